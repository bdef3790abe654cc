"""Takes apart the text of a type, as the reader spaces it."""
from __future__ import annotations

from functools import cache

NO_VALUE = "()"


def split(text: str, separator: str) -> list[str]:
    """At each SEPARATOR that is in no parentheses."""
    pieces: list[str] = []
    for piece in text.split(separator) if text else ():
        if pieces and pieces[-1].count("(") > pieces[-1].count(")"):
            pieces[-1] += separator + piece
        else:
            pieces.append(piece)
    return pieces


def fields_of(definition: str) -> list[tuple[str, str]]:
    """The names and types in the annotation of a record type."""
    fields = split(definition[1:-1], ", ") if definition.startswith("{") else []
    return [(name, of) for name, _, of in (field.partition(": ") for field in fields)]


@cache
def signature_of(text: str) -> tuple[str, ...]:
    """The parameters and then the result of a function type.  Nothing for any other."""
    first, *rest = split(text, " -> ")
    if not rest:
        return signature_of(text[1:-1]) if text[0] == "(" else ()
    return (*(split(first[1:-1], ", ") if first[0] == "(" else [first]), " -> ".join(rest))
