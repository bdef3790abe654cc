"""The part of Tiger on which all correct compilers agree, and an oracle that keeps to it.

docs/checking.md lists what is left out.
"""
from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from .dialect import Dialect
from .frames import Code, Frames, Scope
from .machine import TooLong
from .oracle import Break, Oracle, Outcome
from .reader import ESCAPE, read
from .scopes import BOOK_LIBRARY, NIL, VOID, Invalid
from .semant import Facts
from .tree import PLACES, Node

LARGEST = 2**31 - 1
PLAIN_BYTES = re.compile(rb"[\t\n -~]*")
PLAIN_SOURCE = re.compile(r"[\n -~]*")
BOOK_ESCAPE = re.compile(r'[nt"\\]|\d{3}|\^[A-Z]|\s+\\')
OPEN_ORDER = "an order of evaluation that the book leaves open"
WORLD = object()  # What input and output change.

Access = tuple[object, object, bool]  # A container, a key in it, and whether it is written.


class Unportable(Exception):
    """Correct compilers may differ on the program."""


def avoid(happens: object, what: str) -> None:
    if happens:
        raise Unportable(what)


def check_text(node: Node, facts: Facts, tested: bool = False, in_head: bool = False) -> None:
    """TESTED says that only the truth of NODE matters, and IN_HEAD that it is in a loop's head."""
    types, kind, epita = facts.types, node.kind, facts.dialect.epita
    logical = kind == "binary" and node.text in ("&", "|")
    avoid(logical and not tested and not epita, "the value of & or |")
    avoid(kind == "break" and in_head, "break in a loop's head")
    avoid(kind in ("var", "attribute") and types[node] is VOID, "a variable with no value")
    avoid(kind == "if" and types[node] is NIL
          or kind == "sequence" and any(types[part] is NIL for part in node.parts[:-1]),
          "an untyped nil")
    avoid(kind == "int" and int(node.text) > LARGEST, "a value past 32 bits")
    if not epita:  # Its manual has every function and escape that is valid under it.
        avoid(kind in ("call", "variable") and node not in facts.declarations
              and node.text not in BOOK_LIBRARY, "a function that the book lacks")
        avoid(kind == "string" and not all(map(BOOK_ESCAPE.fullmatch, ESCAPE.findall(node.text))),
              "an escape that the book lacks")
    for i, part in enumerate(node.parts):
        check_text(part, facts, logical or kind in ("if", "while") and i == 0,
                   part is not node.parts[-1] if kind in ("while", "for") else in_head)


def plain(value: Any) -> Any:
    if isinstance(value, int):
        avoid(abs(value) > LARGEST, "a value past 32 bits")
    elif isinstance(value, bytes):
        avoid(not PLAIN_BYTES.fullmatch(value), "a byte that is not text")
    return value


class PortableOracle(Oracle):
    """Raises Unportable at the first step whose result may differ between correct compilers."""

    def __init__(self, source: str, tree: Node, facts: Facts) -> None:
        self.accesses: list[Access] = []
        self.watchers = 0  # How many lists of unordered parts are being evaluated.
        self.operands: dict[Node, Code] = {}
        super().__init__(source, facts.dialect, tree, facts)

    def note(self, container: object, key: object, written: bool) -> None:
        if self.watchers:
            self.accesses.append((container, key, written))

    def build(self, node: Node, scope: Scope) -> Code:
        if node in self.operands:
            return self.operands[node]
        if node.kind == "record":
            self.unordered([part.parts[0] for part in node.parts], scope)
        elif node.kind in ("for", "array"):
            self.unordered(node.parts[:2], scope)
        elif node.kind == "binary" and node.text in ("/", "=", "<>"):
            self.watch_operands(node, scope)
        elif node.kind in PLACES and (node.parts or scope.has_variable(node.text)):
            return self.load(node, scope)
        elif node.kind == "assign":
            return self.store(node, scope)
        code = super().build(node, scope)
        if node.kind == "string":
            plain(code(()))
        return (lambda frames: plain(code(frames))) if node.kind == "binary" else code

    def place(self, node: Node, scope: Scope) -> Callable[[Frames], tuple[Any, Any]]:
        self.unordered(node.parts, scope)  # An array, and its index.
        return super().place(node, scope)

    def load(self, node: Node, scope: Scope) -> Code:
        place = self.place(node, scope)

        def code(frames: Frames) -> Any:
            container, key = place(frames)
            self.note(container, key, False)
            return container[key]
        return code

    def store(self, node: Node, scope: Scope) -> Code:
        place, value = self.place(node.parts[0], scope), self.build(node.parts[1], scope)
        if node.parts[0].parts:
            place, value = self.in_any_order([place, value])

        def code(frames: Frames) -> None:
            container, key = place(frames)
            container[key] = value(frames)
            self.note(container, key, True)
        return code

    def library(self, node: Node) -> Callable[..., Any]:
        name, function = node.text, super().library(node)

        def watched(*values: Any) -> Any:
            avoid(name == "exit" and self.watchers, OPEN_ORDER)
            if name in ("print", "print_int", "getchar"):
                self.note(WORLD, name == "getchar", True)
            return plain(function(*values))
        return watched

    def watch_operands(self, node: Node, scope: Scope) -> None:
        def watched(code: Code) -> Code:
            def operand(frames: Frames) -> Any:
                value = code(frames)
                avoid(node.text == "/" and value < 0, "dividing a negative")
                # With nothing to hold, two of them may be at one address.
                avoid(value == {} or value == [], "the identity of an empty record or array")
                return value
            return operand
        for part in node.parts:
            self.operands[part] = watched(self.build(part, scope))

    def unordered(self, parts: list[Node], scope: Scope) -> None:
        if len(parts) > 1:
            self.operands.update(zip(parts, self.in_any_order([self.build(part, scope)
                                                               for part in parts])))

    def in_any_order(self, parts: list[Code]) -> list[Code]:
        """PARTS, checking that none of them writes what another reads or writes."""
        earlier: list[list[Access]] = []  # For each evaluation of the list that is under way.

        def watched(index: int, code: Code) -> Code:
            def operand(frames: Frames) -> Any:
                if index == 0:
                    earlier.append([])
                start = len(self.accesses)
                self.watchers += 1
                try:
                    value = code(frames)
                except Break:
                    raise Unportable(OPEN_ORDER) from None
                self.watchers -= 1
                own = self.accesses[start:]
                if not self.watchers:
                    self.accesses.clear()
                avoid(clash(own, earlier[-1]) or clash(earlier[-1], own), OPEN_ORDER)
                earlier[-1] += own
                if index == len(parts) - 1:
                    earlier.pop()
                return value
            return operand
        return [watched(index, code) for index, code in enumerate(parts)]


def clash(writer: list[Access], other: list[Access]) -> bool:
    written = {(id(container), key) for container, key, writes in writer if writes}
    return any((id(container), key) in written for container, key, _ in other)


def vouch(source: str, given: bytes, steps: int, portable: bool, dialect: Dialect) -> Outcome:
    """What SOURCE must do.  Raises one of DOUBTS if the oracle cannot say."""
    tree = read(source, dialect)
    facts = Facts(tree, dialect)
    if not portable:
        return Oracle(source, dialect, tree, facts).run(given, steps)
    avoid(not PLAIN_SOURCE.fullmatch(source), "a byte that is not text")
    avoid(facts.types[tree] is NIL, "an untyped nil")
    check_text(tree, facts)
    outcome = PortableOracle(source, tree, facts).run(given, steps)
    avoid(outcome.failure, "a run-time failure")
    avoid(not outcome.output, "no output")
    return outcome


# The oracle's own stack ends long before recursion is 10,000 deep.
DOUBTS = (SyntaxError, Invalid, Unportable, TooLong, RecursionError)
