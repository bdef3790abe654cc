"""Cuts a faulty case down for as long as the fault stays.

A cut may give any text at all: the compiler's checker weeds out the invalid, and the oracle says
anew what the rest must do.
"""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from generator import Case, steps_for
from machine import TooLong
from oracle import Oracle
from reader import read
from tree import Node, show, walk
from trial import Fault, Tools, Way

SECONDS = 120
SIMPLEST = ("()", "0", "1", '""', "nil")
NOT_EXPRESSIONS = ("type", "var", "function", "parameter", "initialiser")

Cut = list[tuple[Node, list[Node]]]  # Nodes and their new parts.


def without(node: Node, start: int, count: int = 1) -> tuple[Node, list[Node]]:
    return node, node.parts[:start] + node.parts[start + count:]


def deletions(root: Node, node: Node, i: int) -> Iterator[Cut]:
    """Ways to do without part I of NODE."""
    last = i == len(node.parts) - 1
    if node.kind == "sequence" or node.kind == "let" and not last or node.kind == "if" and i == 2:
        yield [without(node, i)]
    elif node.kind == "function" and not last:
        yield [without(user, i) for user in walk(root)
               if user.kind in ("function", "call") and user.text == node.text]


def stand_ins(part: Node) -> Iterator[Node]:
    if part.kind in NOT_EXPRESSIONS or show(part) in SIMPLEST:
        return
    yield from map(read, SIMPLEST)
    for child in part.parts:
        yield from (inner for inner in (child, *child.parts[:4])
                    if inner.kind not in NOT_EXPRESSIONS)


@dataclass
class Shrinker:
    tools: Tools
    folder: Path
    source: str
    way: Way
    fault: Fault

    def keeps_fault(self, source: str, way: Way) -> bool:
        if self.tools.compile(source, ("-fsyntax-only",), self.folder):
            return False
        try:
            given = self.fault.given
            case = Case(source, {given: Oracle(source).run(given, steps_for(given))})
        except TooLong:
            return False
        fault = self.tools.attempt(case, way, self.folder)
        if not fault or fault.kind != self.fault.kind:
            return False
        self.source, self.way, self.fault = source, way, replace(fault, given=self.fault.given)
        return True

    def try_cut(self, root: Node, cut: Cut) -> bool:
        before = [(node, node.parts) for node, _ in cut]
        for node, parts in cut:
            node.parts = parts
        if self.keeps_fault(show(root.parts[0]) + "\n", self.way):
            return True
        for node, parts in before:
            node.parts = parts
        return False

    def cut_below(self, root: Node, node: Node, deadline: float) -> None:
        """Goes backwards, so that uses go before their declarations."""
        for i in reversed(range(len(node.parts))):
            if monotonic() > deadline or any(self.try_cut(root, cut)
                                             for cut in deletions(root, node, i)):
                continue
            # The body of a let stays a sequence.
            while not (node.kind == "let" and i == len(node.parts) - 1) and any(
                    self.try_cut(root, [(node, [*node.parts[:i], other, *node.parts[i + 1:]])])
                    for other in stand_ins(node.parts[i])):
                pass
            self.cut_below(root, node.parts[i], deadline)

    def shrink(self) -> None:
        """Leaves the smallest source, and the plainest way, that it finds in the time allowed."""
        deadline = monotonic() + SECONDS
        self.keeps_fault(self.source, replace(self.way, collector=""))
        self.keeps_fault(self.source, replace(self.way, profile=None))
        for flag in self.way.flags[1:]:
            flags = tuple(other for other in self.way.flags if other != flag)
            self.keeps_fault(self.source, replace(self.way, flags=flags))
        root, before = Node("program", "", [read(self.source)]), ""
        while before != self.source and monotonic() < deadline:
            before = self.source
            self.cut_below(root, root, deadline)
