"""The switches that make the stand-in right in another way, or wrong, and how it refuses."""
from __future__ import annotations

LEXICAL, SYNTAX, NAMING, TYPE = 2, 3, 4, 5

ON: set[str] = set()


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def require(condition: object, status: int, excuse: str) -> None:
    """Refuses the program unless CONDITION holds, or the switch EXCUSE has left out this check."""
    if not condition and excuse not in ON:
        raise Refusal(status, f"the program breaks a rule ({excuse})")


def refuse_if(condition: object, status: int, switch: str) -> None:
    """A check that the definition does not ask for, and that only SWITCH makes."""
    if condition and switch in ON:
        raise Refusal(status, f"the program is not supported ({switch})")
