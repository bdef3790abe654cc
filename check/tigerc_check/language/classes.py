"""Checks classes and the uses of their members."""
from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from .scopes import OBJECT, Entry, Invalid, Scope, Type, require
from .tree import Node, parent_of, runs

if TYPE_CHECKING:
    from .semant import Facts

SELF = "self"

Members = dict[Type, dict[str, Entry]]  # Each class's own, as far as they are known yet.


def inherited(members: Members, of: Type, name: str) -> Entry | None:
    return next((members[owner][name] for owner in of.lineage() if name in members[owner]), None)


class Classes:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.attributes: Members = defaultdict(dict)
        self.methods: Members = defaultdict(dict)
        self.ended = {OBJECT}
        self.bare: dict[Node, list[str]] = {}  # The attributes that each method has in scope.
        self.dispatched: set[Node] = set()  # The sends that call a method, and not a field.

    def attribute(self, use: Node, of: Type) -> Type:
        entry = inherited(self.attributes, of, use.text)
        if not entry or not entry.declaration:
            raise Invalid("a class has no such member known")
        self.facts.declarations[use] = entry.declaration
        return entry.type

    def method(self, send: Node, of: Type) -> Entry | None:
        if entry := inherited(self.methods, of, send.text):
            self.dispatched.add(send)
        return entry

    def declare(self, run: list[Node], scope: Scope) -> None:
        """The names of RUN are in SCOPE already."""
        nodes = {scope.types[node.text]: node for node in run}
        for of, node in nodes.items():
            parent = scope.type(parent_of(node)) if parent_of(node) else OBJECT
            require(parent.kind == "class", "a class extends what is no class")
            require(of not in parent.lineage(), "a class is its own ancestor")
            require(parent in nodes or parent in self.ended, "a parent's declaration has not ended")
            of.parent, self.facts.types[node] = parent, of
            self.facts.levels[node] = scope.level
        for last in nodes:
            for of in reversed([of for of in last.lineage() if of not in self.ended]):
                for kind, members in runs(nodes[of].parts):
                    getattr(self, f"declare_{kind}s")(members, of, scope)
                self.ended.add(of)

    def declare_attributes(self, run: list[Node], of: Type, scope: Scope) -> None:
        for node in run:
            require(not inherited(self.attributes, of, node.text), "two attributes have one name")
            held = self.facts.initialised(node, scope.nested())
            self.facts.types[node], self.facts.levels[node] = held, scope.level + 1
            self.attributes[of][node.text] = Entry(held, None, node)

    def declare_methods(self, run: list[Node], of: Type, scope: Scope) -> None:
        for node in run:
            entry = self.facts.heading(node, scope)
            require(node.text not in self.methods[of], "two methods of a class have one name")
            overridden = inherited(self.methods, of, node.text) or entry
            require(self.facts.type_of(overridden) is self.facts.type_of(entry),
                    "a method overrides one of other types")
            self.methods[of][node.text] = entry
        bare = {} if self.facts.dialect.epita else {
            name: entry for owner in of.lineage() for name, entry in self.attributes[owner].items()}
        for node in run:
            self.bare[node], inner = list(bare), scope.nested()
            inner.values.update(bare | {SELF: Entry(of, None, node)})
            self.facts.body(node, self.methods[of][node.text], inner)
