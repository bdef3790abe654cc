"""What names stand for: types, variables and functions."""
from __future__ import annotations

from grammar import Node
from switches import ON


class Type:
    def __init__(self, kind: str, name: str = "") -> None:
        self.kind = kind
        self.name = name
        self.target = self  # Of an alias, or the elements of an array.
        self.fields: list[tuple[str, Type]] = []

    def actual(self) -> Type:
        """ANY for a cycle of aliases."""
        seen: list[Type] = []
        found = self
        while found.kind == "alias" and found not in seen:
            seen.append(found)
            found = found.target
        return ANY if found.kind == "alias" else found

    def shape(self) -> list[tuple[str, str]]:
        parts = self.fields if self.kind == "record" else [("", self.target)]
        return [(name, part.actual().name) for name, part in parts]

    def fits(self, wanted: Type) -> bool:
        if self is wanted or ANY in (self, wanted):
            return True
        if self is NIL:
            return (wanted.kind == "record" or "nil-fits-anything" in ON
                    or wanted.kind == "array" and "nil-fits-arrays" in ON)
        if self.kind != wanted.kind or self.kind not in ("record", "array"):
            return False
        structural = "structural-records" if self.kind == "record" else "structural-arrays"
        return (structural in ON and self.shape() == wanted.shape()
                or "types-equal-by-name" in ON and self.name == wanted.name)


# ANY is what a check that was left out lets through.
INT, STRING, NIL, UNIT, ANY = (Type(kind, kind) for kind in ("int", "string", "nil", "unit", "any"))


class Function:
    def __init__(self, name: str, parent: Function | None, result: Type = UNIT) -> None:
        self.name = name
        self.depth: int = parent.depth + 1 if parent else 0
        self.result = result
        self.parameters: list[Variable] = []
        self.variables: list[Variable] = []  # The parameters come first.
        self.body: Node | None = None  # The library's functions have none.


class Variable:
    def __init__(self, owner: Function, type: Type, counts: bool = False) -> None:
        self.owner = owner
        self.type = type
        self.counts = counts  # It is the variable of a for.
        self.escapes = False
        self.index = len(owner.variables)
        self.declared = self.last_use = 0  # Places in the text, in no particular unit.
        owner.variables.append(self)


class Meanings:
    """What the checker tells the interpreter about the nodes of a tree."""

    def __init__(self) -> None:
        self.types: dict[Node, Type] = {}
        self.variables: dict[Node, Variable] = {}
        self.functions: dict[Node, Function] = {}
        self.offsets: dict[Node, int] = {}
