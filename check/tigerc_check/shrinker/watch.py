"""Finds which parts of a program run, and what values they have."""
from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from typing import Any

from ..language.frames import Code, Frames, Scope
from ..language.machine import Exit, Failure, TooLong
from ..language.oracle import Oracle
from ..language.semant import Facts
from ..language.tree import Node

MOST_VALUES = 3


class Watcher(Oracle):
    def __init__(self, tree: Node, facts: Facts, given: bytes, steps: int) -> None:
        self.reached: set[Node] = set()
        self.values: dict[Node, list[int | bytes]] = defaultdict(list)  # The first that differ.
        super().__init__("", facts.dialect, tree, facts)
        self.machine.start(given, steps)
        with suppress(Exit, Failure, TooLong, RecursionError):
            self.main(({},))

    def build(self, node: Node, scope: Scope) -> Code:
        code, values = super().build(node, scope), self.values[node]

        def watched(frames: Frames) -> Any:
            self.reached.add(node)
            value = code(frames)
            if isinstance(value, (int, bytes)) and len(values) < MOST_VALUES \
                    and value not in values:
                values.append(value)
            return value
        return watched
