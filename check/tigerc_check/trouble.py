"""The ways in which a check ends with no word on the compiler under test."""


class Trouble(Exception):
    """Something other than that compiler is at fault.  The text says what."""


class Interrupted(Exception):
    """A signal, or an early end of the check, stopped a command."""
