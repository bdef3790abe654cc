"""Where the oracle keeps variables.

Each call, each execution of a let and each pass of a for has a frame of its own, which lasts for as
long as a function value or an object holds it.
"""
from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Frames = tuple[dict[int, Any], ...]  # Of the enclosing scopes, outermost first.
Code = Callable[[Frames], Any]


@dataclass(slots=True)
class Binding:
    level: int  # The index of the frame in which it is declared.
    slots: list[int]  # A variable's, those of a function's parameters, or an attribute's self.
    kind: str = "variable"  # Or function, or attribute.
    body: Code = len

    def enter(self, frames: Frames, values: Iterable[Any]) -> Any:
        """Calls a function.  FRAMES are those of any place in the scope of its declaration."""
        return self.body(frames[:self.level + 1] + (dict(zip(self.slots, values)),))


@dataclass(slots=True)
class Scope:
    level: int
    names: dict[str, Binding]

    def inner(self) -> Scope:
        return Scope(self.level + 1, self.names.copy())

    def has_variable(self, name: str) -> bool:
        return name in self.names and self.names[name].kind != "function"
