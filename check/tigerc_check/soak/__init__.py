"""What only the soak of tigerc needs, such as rules that aim at its passes.  Not installed."""
from . import records, appending, remainders, characters, vectors, heaps  # noqa: F401
from . import captives  # noqa: F401
