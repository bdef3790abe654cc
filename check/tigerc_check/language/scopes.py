"""Types, the library's signatures, and what a name may stand for."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from .tree import Node


class Invalid(Exception):
    """The program breaks a rule.  The text names the rule, and nothing of the program."""


@dataclass(eq=False)
class Type:
    kind: str  # int, string, void, nil, record, array, function or class.
    name: str = ""
    fields: dict[str, Type] = field(default_factory=dict)  # An array has one, with no name.
    signature: tuple[Type, ...] = ()  # Of a function: its parameters, then its result.
    parent: Type | None = None

    def lineage(self) -> Iterator[Type]:
        """This type, and then its ancestors."""
        of: Type | None = self
        while of:
            yield of
            of = of.parent


INT, STRING, VOID, NIL = Type("int", "int"), Type("string", "string"), Type("void"), Type("nil")
OBJECT = Type("class", "Object")


@dataclass(frozen=True)
class Entry:
    type: Type  # Of a variable, or of a function's result.
    parameters: tuple[Type, ...] | None = None
    declaration: Node | None = None  # None in the library.


BOOK_LIBRARY = {
    "print": Entry(VOID, (STRING,)), "flush": Entry(VOID, ()), "getchar": Entry(STRING, ()),
    "ord": Entry(INT, (STRING,)), "chr": Entry(STRING, (INT,)), "size": Entry(INT, (STRING,)),
    "substring": Entry(STRING, (STRING, INT, INT)), "concat": Entry(STRING, (STRING, STRING)),
    "not": Entry(INT, (INT,)), "exit": Entry(VOID, (INT,))}
LIBRARY = BOOK_LIBRARY | {
    "print_err": Entry(VOID, (STRING,)), "println": Entry(VOID, (STRING,)),
    "print_int": Entry(VOID, (INT,)), "printi": Entry(VOID, (INT,)), "itoa": Entry(STRING, (INT,)),
    "strcmp": Entry(INT, (STRING, STRING)), "streq": Entry(INT, (STRING, STRING))}
NOT_IN_EPITA = ("printi", "println", "itoa")


@dataclass(frozen=True)
class Scope:
    types: dict[str, Type]
    values: dict[str, Entry]
    level: int = 0  # How many functions enclose it.
    in_loop: bool = False

    def inner(self) -> Scope:
        return Scope(self.types.copy(), self.values.copy(), self.level, self.in_loop)

    def nested(self) -> Scope:
        """For a function, a method or an attribute's initialiser."""
        return Scope(self.types, self.values.copy(), self.level + 1)

    def type(self, name: str) -> Type:
        require(name in self.types, "a type is not declared")
        return self.types[name]


def require(holds: object, breach: str) -> None:
    if not holds:
        raise Invalid(breach)


def fits(given: Type, wanted: Type) -> bool:
    return given is wanted or (wanted.kind in ("record", "class") if given is NIL else
                               wanted in given.lineage())


def distinct(names: list[str], what: str) -> None:
    require(len(set(names)) == len(names), f"two {what} have one name")


def joined(one: Type, other: Type) -> Type | None:
    """The nearest type that both fit."""
    return next((of for of in (*one.lineage(), other) if fits(one, of) and fits(other, of)), None)
