"""Evaluates classes.  An object is a dict of its attributes, with one more entry for its class."""
from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Any

from .classes import SELF
from .frames import Binding, Code, Frames, Scope
from .machine import Failure
from .scopes import Type
from .semant import Facts
from .tree import Node

if TYPE_CHECKING:
    from .oracle import Oracle

CLASS = ""  # The key of an object's methods, and of the frames that they see.

Initialiser = tuple[str, int, Code]  # An attribute's name, its class's level, and its first value.


class Objects:
    def __init__(self, oracle: Oracle, facts: Facts) -> None:
        self.oracle, self.facts = oracle, facts
        self.initialisers: dict[Type, list[Initialiser]] = defaultdict(list)
        self.methods: dict[Type, dict[str, Binding]] = defaultdict(dict)

    def declare(self, run: list[Node], scope: Scope) -> None:
        for node in run:
            for member in node.parts:
                of = self.facts.types[node]
                if member.kind == "method":
                    self.methods[of][member.text] = self.method(member, scope)
                else:
                    value = self.oracle.build(member.parts[0], scope)
                    self.initialisers[of].append((member.text, scope.level, value))

    def method(self, node: Node, scope: Scope) -> Binding:
        """A function whose first parameter is the receiver."""
        inner = scope.inner()
        slots = [self.oracle.bind(SELF, inner)]
        for name in self.facts.classes.bare[node]:
            if name != SELF:
                inner.names[name] = Binding(inner.level, slots[:1], "attribute")
        slots += [self.oracle.bind(parameter.text, inner) for parameter in node.parts[:-1]]
        return Binding(scope.level, slots, "function", self.oracle.build(node.parts[-1], inner))

    def new(self, node: Node) -> Code:
        @cache  # The class may not be built until after this use of it.
        def members() -> tuple[list[Initialiser], dict[str, Binding]]:
            classes = list(self.facts.types[node].lineage())[::-1]
            return ([initialiser for of in classes for initialiser in self.initialisers[of]],
                    {name: method for of in classes for name, method in self.methods[of].items()})

        def code(frames: Frames) -> Any:
            self.oracle.machine.spend(1)
            initialisers, methods = members()
            made = {name: value(frames[:level + 1]) for name, level, value in initialisers}
            made[CLASS] = methods, frames
            return made
        return code

    def send(self, node: Node, scope: Scope) -> Code:
        receiver, *arguments = self.oracle.each(node.parts, scope)

        def code(frames: Frames) -> Any:
            if (target := receiver(frames)) is None:
                raise Failure(node.token)
            self.oracle.machine.spend(1)
            methods, around = target[CLASS]
            return methods[node.text].enter(around, [target, *[each(frames) for each in arguments]])
        return code
