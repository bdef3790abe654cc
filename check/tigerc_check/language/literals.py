"""Writes values as each dialect spells them."""
from __future__ import annotations

from .dialect import Dialect

LARGEST_IN_EPITA = 2**31 - 1
LIMB = 2**30


def int_literal(value: int, dialect: Dialect) -> str:
    """An expression, where no literal may be so large."""
    if not dialect.epita or abs(value) <= LARGEST_IN_EPITA:
        return str(value)
    high, low = divmod(value, LIMB)
    return f"({int_literal(high, dialect)} * {LIMB} + {low})"


def string_literal(value: bytes, dialect: Dialect) -> str:
    def spelt(byte: int) -> str:
        if 32 <= byte < 127 and byte not in b'"\\':
            return chr(byte)
        return "\\n" if byte == 10 else f"\\{byte:03o}" if dialect.epita else f"\\{byte:03}"
    return '"' + "".join(map(spelt, value)) + '"'
