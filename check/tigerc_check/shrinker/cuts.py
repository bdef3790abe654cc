"""The smaller programs that might stand for a program.  They need not be valid."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..language.annotations import fields_of
from ..language.dialect import Dialect
from ..language.literals import int_literal, string_literal
from ..language.reader import read
from ..language.scopes import INT, NIL, STRING, VOID, Type, fits
from ..language.semant import Facts
from ..language.tidy import Edits, edited
from ..language.tree import CALLS, DECLARATIONS, Node, walk
from .members import simpler_class, without_method_parameter
from .watch import Watcher

PRINTER = "printint"
RIGHT, WRONG, DIGIT_ZERO = '"right\\n"', '"wrong\\n"', "48"
MOST_HOISTED = 4
MOST_CONSIDERED = 40
PLAINEST = {VOID: "()", INT: "0", STRING: '""'}


def call(name: str, argument: Node) -> Node:
    return Node("call", name, [argument])


def let(declarations: list[Node], body: Node) -> Node:
    return Node("let", "", [*declarations, Node("sequence", "", [body])])


def below(node: Node) -> Iterator[Node]:
    """The nodes within NODE, nearest first."""
    queue = list(node.parts)
    for inner in queue:
        yield inner
        queue += inner.parts


class Cuts:
    """Of ROOT, whose one part is the program, so that even that can be replaced."""

    def __init__(self, root: Node, dialect: Dialect, given: bytes, steps: int) -> None:
        self.root, self.facts = root, Facts(root, dialect)
        self.run = Watcher(root, self.facts, given, steps)
        self.parents = {part: node for node in walk(root) for part in node.parts}
        self.uses: dict[Node, list[Node]] = {}
        for use, declaration in self.facts.declarations.items():
            self.uses.setdefault(declaration, []).append(use)
        self.printer = next((node for node in walk(root)
                             if node.kind == "function" and node.text == PRINTER), None)

    def constant(self, value: int | bytes) -> Node:
        if isinstance(value, bytes):
            return Node("string", string_literal(value, self.facts.dialect), [])
        return read(int_literal(value, self.facts.dialect))

    def type_of(self, node: Node) -> Type | None:
        """None for what is no expression, or is the place of an assignment."""
        parent = self.parents[node]
        if node.kind in (*DECLARATIONS, "parameter", "initialiser") or (
                parent.kind == "assign" and node is parent.parts[0]):
            return None
        return self.facts.types[node]

    def is_body(self, node: Node) -> bool:
        return self.parents[node].kind == "let" and node.kind == "sequence"

    def instead(self, node: Node, other: Node) -> Edits:
        other = edited(other, {})
        return {node: [Node("sequence", "", [other]) if self.is_body(node) else other]}

    def unreached(self) -> Edits:
        """Code that never runs becomes as plain as its type allows."""
        edits: dict[Node, list[Node]] = {}
        for node, parent in self.parents.items():
            if parent.kind == "if" and parent in self.run.reached and node not in self.run.reached \
                    and node.parts and (of := self.facts.types[node]) in PLAINEST \
                    and not (self.printer and self.within(node, self.printer)):
                edits[node] = [read(PLAINEST[of])]
        return edits

    def within(self, node: Node, outer: Node) -> bool:
        while node is not outer and node in self.parents:
            node = self.parents[node]
        return node is outer

    def of(self, node: Node) -> Iterator[Edits]:
        """The boldest first."""
        parent = self.parents[node]
        if parent.kind == "sequence" and parent is not self.root or node.kind in DECLARATIONS \
                or parent.kind == "if" and node in parent.parts[2:]:
            yield {node: []}
        if node.kind == "parameter":
            yield from self.without_parameter(node, parent)
        elif node.kind in ("var", "attribute"):
            yield from self.without_variable(node)
        elif node.kind == "class":
            yield from simpler_class(node, self.root)
        elif node.kind == "declarations":
            yield from self.as_let(node)
        elif node.kind == "type":
            yield from self.simpler_type(node)
        elif (of := self.type_of(node)) and not self.is_scaffolding(node):
            yield from self.simpler_expression(node, of)

    def without_parameter(self, node: Node, function: Node) -> Iterator[Edits]:
        index, uses = function.parts.index(node), self.uses.get(node, [])
        users = self.uses.get(function, [])
        if function.kind == "method":
            edits = without_method_parameter(function, index, self.root)
        elif all(user.kind == "call" for user in users):
            edits = {user.parts[index]: [] for user in (function, *users)}
        else:
            return  # It is a value, and must keep its type.
        value = next((value for use in uses for value in self.run.values[use]), 0)
        yield {use: [self.constant(value)] for use in uses} | edits

    def without_variable(self, node: Node) -> Iterator[Edits]:
        uses = self.uses.get(node, [])
        stores = [self.parents[use] for use in uses if not self.type_of(use)]
        loads = [use for use in uses if self.type_of(use)]
        gone: dict[Node, list[Node]] = {node: [], **{store: [read("()")] for store in stores}}
        values = self.run.values[node.parts[0]]
        if uses and (values or not loads):
            yield {use: [self.constant((self.run.values[use] or values)[0])]
                   for use in loads} | gone
        first = node.parts[0]
        if loads and not stores and (len(loads) == 1 or first.kind == "variable"):
            yield {use: [edited(first, {})] for use in loads} | gone
        if node.annotation:
            yield {node: [replace(node, annotation="")]}

    def as_let(self, program: Node) -> Iterator[Edits]:
        if main := self.facts.declarations.get(program):
            yield {program: [let([part for part in program.parts if part is not main],
                                 main.parts[-1])]}

    def simpler_type(self, node: Node) -> Iterator[Edits]:
        if node.annotation.isidentifier():
            yield {node: []} | {other: [replace(other, text=node.text)] for other in self.parents
                                if other.kind in ("type", "class")
                                and other.text == node.annotation}
        fields = fields_of(node.annotation)
        selected = {other.text for other in self.parents if other.kind in ("field", "send")}
        unused = [name for name, _ in fields if name not in selected][:len(fields) - 1]
        for dropped in [unused] * (len(unused) > 1) + [[name] for name in unused]:
            kept = ", ".join(f"{name}: {of}" for name, of in fields if name not in dropped)
            yield {node: [replace(node, annotation=f"{{{kept}}}")]} | {
                part: [] for part, record in self.parents.items() if record.kind == "record"
                and self.facts.types[record].name == node.text and part.text in dropped}

    def simpler_expression(self, node: Node, of: Type) -> Iterator[Edits]:
        if node.kind in ("sequence", "let"):
            yield from self.halves(node)
        if node.kind == "int" and int(node.text) > 99:
            yield {node: [self.constant(1)]}
        if self.is_body(node) or node.kind in ("int", "string", "nil", "break") \
                or node.kind == "negate" and node.parts[0].kind == "int":
            return
        if of in (INT, STRING):
            for value in self.run.values[node][:2] or [0 if of is INT else b""]:
                if (constant := self.constant(value)).kind != "binary":  # That would only grow.
                    yield {node: [constant]}
        elif of is VOID and node.parts and self.parents[node].kind != "sequence":
            yield {node: [read("()")]}
        elif of.kind in ("record", "class"):
            yield {node: [read("nil")]}
            if of.kind == "class" and node.kind != "new":
                yield {node: [Node("new", of.name, [])]}
        for other in islice(self.hoisted(node, of), MOST_HOISTED):
            yield self.instead(node, other)
        if node.kind == "for":
            first = Node("var", node.text, node.parts[:1])
            yield self.instead(node, let([first], node.parts[2]))
        elif node.kind == "call" and len(self.uses.get(
                function := self.facts.declarations.get(node, node), [])) == 1:
            arguments = [Node("var", parameter.text, [argument], annotation=parameter.annotation)
                         for parameter, argument in zip(function.parts, node.parts)]
            if function.kind == "function" and function is not self.printer:
                yield {function: []} | dict(self.instead(node, let(arguments, function.parts[-1])))
        elif node.kind == "let" and self.parents[node].kind == "sequence":
            yield from self.lifted(node)

    def halves(self, node: Node) -> Iterator[Edits]:
        parts = node.parts if node.kind == "sequence" else node.parts[:-1]
        if len(parts) >= 4:
            yield dict.fromkeys(parts[len(parts) // 2:], ())
            yield dict.fromkeys(parts[:len(parts) // 2], ())

    def hoisted(self, node: Node, wanted: Type) -> Iterator[Node]:
        """Parts of NODE that can stand for it.  A statement may just print one of its values."""
        parent = self.parents[node]
        dropped = parent.kind == "sequence" and node is not parent.parts[-1]
        for inner in islice(below(node), MOST_CONSIDERED):
            of = self.type_of(inner)
            if not of or of is NIL or not self.stands_alone(inner, node):
                continue
            if fits(of, wanted) or dropped and inner.kind in CALLS and (
                    inner.kind != "call" or inner in self.facts.declarations):
                if inner.parts or inner.kind in ("variable", "call", "break", "new"):
                    yield inner
            elif wanted is VOID and (inner.parts or inner.kind in ("variable", "call")):
                name = "print" if of is STRING else PRINTER if of is INT and self.printer else ""
                if name and (node.text != name or inner is not node.parts[0]):
                    yield call(name, inner)

    def stands_alone(self, inner: Node, outer: Node) -> bool:
        """Whether INNER needs no declaration of the rest of OUTER."""
        return not any(self.within(declaration, outer) and not self.within(declaration, inner)
                       for use in walk(inner) if (declaration := self.facts.declarations.get(use)))

    def lifted(self, node: Node) -> Iterator[Edits]:
        """The declarations of a let join those of the let whose body it is in."""
        body = self.parents[node]
        if body in self.parents and self.is_body(body):
            yield {body: [*node.parts[:-1], edited(body, {node: node.parts[-1].parts})]}

    def without_printer(self) -> Iterator[Edits]:
        """Says only whether a number is right, or prints one digit, which takes fewer lines."""
        if not self.printer:
            return
        calls = [use for use in self.uses.get(self.printer, [])
                 if use.kind == "call" and not self.within(use, self.printer)]

        def judged(number: Node) -> Node:
            right = self.constant((self.run.values[number] or [0])[0])
            test = Node("binary", "=", [number, right])
            return Node("if", "", [test, read(RIGHT), read(WRONG)])

        def digit(number: Node) -> Node:
            return call("chr", Node("binary", "+", [read(DIGIT_ZERO), number]))

        def apt(number: Node) -> Node:
            return judged(number) if len(self.run.values[number]) <= 1 else digit(number)
        for text in (apt, digit):
            yield {use: [call("print", text(use.parts[0]))] for use in calls}

    def is_scaffolding(self, node: Node) -> bool:
        """Whether NODE stands for the printer.  Cut, it would print "wrong" when all is right."""
        test = self.parents[node] if node.kind in ("int", "negate") else node
        whole = self.parents.get(test, test)
        return whole.kind == "if" and test is whole.parts[0] and whole.parts[1].text == RIGHT \
            or node.text == DIGIT_ZERO
