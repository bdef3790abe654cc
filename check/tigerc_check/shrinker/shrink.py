"""Cuts a program down for as long as it stays valid and its fault stays.

The oracle weeds out invalid cuts, and says anew what each of the others must do.  Only then does
the compiler under test see one, since its time is what counts.
"""
from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from time import monotonic

from ..language.dialect import Dialect
from ..language.oracle import Outcome
from ..language.portable import DOUBTS, vouch
from ..language.reader import read
from ..language.semant import Facts
from ..language.tidy import Edits, edited, flatten, prune
from ..language.tree import Node, show, walk
from .cuts import Cuts
from .names import renamed


class Spent(Exception):
    pass


@dataclass
class Shrinker:
    """The last program for which FAILS gave true is the smallest."""
    fails: Callable[[str, Outcome], bool]
    given: bytes
    steps: int
    portable: bool
    dialect: Dialect
    tries: int  # How many more times FAILS may be called.
    deadline: float
    tidy: bool = True  # Whether each cut takes with it all that it leaves unused.
    seen: set[str] = field(default_factory=set)
    cuts: Cuts = field(init=False)

    def __post_init__(self) -> None:
        self.serials = count(1)

    def adopt(self, root: Node) -> None:
        """A node's token becomes a serial number, by which its copies are known."""
        for node in walk(root):
            node.token = node.token if node.token < 0 else -next(self.serials)
        self.cuts = Cuts(root, self.dialect, self.given, self.steps)

    def ask(self, source: str) -> bool:
        if source in self.seen:
            return False  # It failed to fail, or would lead back to where we were.
        self.seen.add(source)
        try:
            outcome = vouch(source, self.given, self.steps, self.portable, self.dialect)
        except DOUBTS:
            return False
        self.tries -= 1
        return self.fails(source, outcome)

    def attempt(self, edits: Edits, last: bool = False) -> bool:
        if not last and (self.tries <= 0 or monotonic() > self.deadline):
            raise Spent
        try:
            root = edited(self.cuts.root, edits)
            if self.tidy:
                root = flatten(prune(root, self.dialect), is_body=True)
            Facts(root, self.dialect)
        except DOUBTS:
            return False
        if not self.ask(text(root)):
            return False
        self.adopt(root)
        return True

    def largest(self, visited: set[int], spared: Node | None) -> Node | None:
        sizes: dict[Node, int] = {}

        def measure(node: Node) -> int:
            if node is spared:
                return 0
            sizes[node] = 1 + sum(map(measure, node.parts))
            return sizes[node]
        measure(self.cuts.root)
        del sizes[self.cuts.root]
        left = [node for node in reversed(sizes) if node.token not in visited]
        return max(left, key=sizes.__getitem__) if left else None

    def round(self, spare_printer: bool = True) -> bool:
        """Tries each node, largest first.  Says whether anything went."""
        visited: set[int] = set()
        before = self.cuts
        while node := self.largest(visited, self.cuts.printer if spare_printer else None):
            if not any(self.attempt(edits) for edits in self.cuts.of(node)):
                visited.add(node.token)
        return self.cuts is not before

    def drop_printer(self) -> bool:
        tidy, self.tidy = self.tidy, True
        dropped = any(self.attempt(edits, last=True) for edits in self.cuts.without_printer())
        self.tidy = tidy
        return dropped

    def shrink(self, source: str, rename: bool = True) -> None:
        root = Node("sequence", "", [read(source, self.dialect)])
        self.adopt(root)
        with suppress(Spent):
            # Printing alone may lose a fault of the lexer or the parser.
            if text(root) != source and not self.ask(text(root)):
                return
            self.seen.add(text(root))
            tidied = text(flatten(prune(root, self.dialect), is_body=True))
            self.tidy = tidied == text(root) or self.attempt({})
            self.attempt(self.cuts.unreached())
            while self.round():
                pass
            if not self.drop_printer():
                self.tidy = not self.tidy
            while self.round(spare_printer=False):
                pass
        self.drop_printer()
        if rename:
            short = renamed(text(self.cuts.root), self.cuts.root)
            self.ask(show(read(short, self.dialect)) + "\n")


def text(root: Node) -> str:
    return show(root.parts[0] if len(root.parts) == 1 else root) + "\n"
