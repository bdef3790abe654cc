"""Reads a valid Tiger program, held as one character to a byte, into a tree."""
from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice

from .dialect import PLAIN, Dialect
from .imports import Files, located
from .tree import PRECEDENCE, UNARY, Node, walk

STRING = r'"(?:[^"\\]|\\\s+\\|\\\^.|\\.)*"'
TOKEN = re.compile(rf"[A-Za-z_]\w*|\d+|{STRING}|:=|->|<[>=]|>=|[!-~]", re.ASCII)
STRING_OR_COMMENT = re.compile(rf"{STRING}|/\*", re.ASCII)
COMMENT_MARK = re.compile(r"/\*|\*/")
ESCAPE = re.compile(r"\\(\d{3}|x..|\^.|\s+\\|.)", re.ASCII)
NAMED_ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\'))
SPACED = re.compile(r" (?=[:,})])|(?<=[{(]) ")
STARTS = ("", "type", "var", "function", "class", "primitive", "import")  # Of declarations.


def blank_comments(source: str) -> str:
    at = 0
    while "/*" in source and (found := STRING_OR_COMMENT.search(source, at)):
        at = found.end()
        if found[0] == "/*":
            depth = 1
            for mark in COMMENT_MARK.finditer(source, at):
                depth += 1 if mark[0] == "/*" else -1
                at = mark.end()
                if depth == 0:
                    break
            source = source[:found.start()] + " " * (at - found.start()) + source[at:]
    return source


def position(source: str, token: int, dialect: Dialect) -> str:
    """LINE:COLUMN of the token with this number."""
    start = next(islice(TOKEN.finditer(blank_comments(source)), token, None)).start()
    lines = re.split(r"\r\n?|\n\r?" if dialect.epita else r"\r\n?|\n",
                     source[:start].encode("latin-1").decode("utf-8-sig", "replace"))
    return f"{len(lines)}:{len(lines[-1].expandtabs()) + 1}"


def string_value(literal: str, dialect: Dialect) -> bytes:
    def meaning(found: re.Match[str]) -> str:
        escape = found[1]
        if escape[0].isdigit():
            return chr(int(escape, 8 if dialect.epita else 10))
        if escape[0] == "x":
            return chr(int(escape[1:], 16))
        if escape[0] == "^":
            return chr(ord(escape[1].upper()) ^ 64)
        return "" if escape[0].isspace() else NAMED_ESCAPES[escape]
    return ESCAPE.sub(meaning, literal[1:-1]).encode("latin-1")


class Reader:
    def __init__(self, source: str, dialect: Dialect, files: dict[str, str], path: str) -> None:
        self.dialect, self.files, self.path = dialect, files, path
        self.tokens: list[str] = [*TOKEN.findall(blank_comments(source)), ""]
        self.at = 0

    def take(self) -> str:
        self.at += 1
        return self.tokens[self.at - 1]

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def expect(self, token: str) -> None:
        if self.tokens[self.at] != token:
            raise SyntaxError(f"expected {token!r} at {' '.join(self.tokens[self.at:][:9])!r}")
        self.at += 1

    def after(self, token: str) -> Node:
        self.expect(token)
        return self.expression()

    def several(self, item: Callable[[], Node], separator: str, close: str) -> list[Node]:
        if self.accept(close):
            return []
        items = [item()]
        while self.accept(separator):
            items.append(item())
        self.expect(close)
        return items

    def until(self, close: str, item: Callable[[], Node]) -> list[Node]:
        items = []
        while not self.accept(close):
            items.append(item())
        return items

    def expression(self, least: int = 1) -> Node:
        left = self.primary()
        while (level := PRECEDENCE.get(self.tokens[self.at], 0)) >= least:
            at = self.at
            self.at += 1
            left = Node("binary", self.tokens[at], [left, self.expression(level + 1)], at)
        return left

    def primary(self) -> Node:
        token = self.tokens[self.at]
        self.at += 1
        match token:
            case "(":
                parts = self.several(self.expression, ";", ")")
                return self.applied(parts[0] if len(parts) == 1 else Node("sequence", "", parts))
            case "new" if self.dialect.objects:
                return Node(token, self.take(), [])
            case "-":
                return Node("negate", token, [self.expression(UNARY)])
            case "nil" | "break":
                return Node(token, token, [])
            case "if":
                parts = [self.expression(), self.after("then")]
                if self.accept("else"):
                    parts.append(self.expression())
                return Node(token, "", parts)
            case "while":
                return Node(token, "", [self.expression(), self.after("do")])
            case "for":
                name = self.take()
                return Node(token, name, [self.after(":="), self.after("to"), self.after("do")])
            case "let":
                parts = self.until("in", self.declaration)
                body = Node("sequence", "", self.several(self.expression, ";", "end"))
                return Node(token, "", [*parts, body])
        if token[0].isalpha() or token[0] == "_":
            return self.named(token)
        if token[0] == '"' and self.dialect.epita:  # Printing would indent a raw line break.
            token = token.replace("\n", "\\n")
        return Node("string" if token[0] == '"' else "int", token, [])

    def applied(self, node: Node) -> Node:
        while self.accept("("):
            node = Node("apply", "", [node, *self.several(self.expression, ",", ")")])
        return node

    def call(self, callee: Node) -> Node:
        arguments = self.several(self.expression, ",", ")")
        if callee.kind == "subscript":
            return Node("apply", "", [callee, *arguments])
        return Node("send" if callee.parts else "call", callee.text, callee.parts + arguments,
                    callee.token)

    def named(self, name: str) -> Node:
        start = self.at - 1
        node = Node("variable", name, [], start)
        while (token := self.tokens[self.at]) in ("(", "{", ".", "[", ":="):
            at = self.at
            self.at += 1
            if token == "(":
                return self.applied(self.call(node))
            if token == "{":
                return Node("record", name, self.several(self.initialiser, ",", "}"))
            if token == ":=":
                return Node("assign", "", [node, self.expression()])
            if token == ".":
                node = Node("field", self.take(), [node], at)
                continue
            index = self.expression()
            self.expect("]")
            if self.accept("of"):
                return Node("array", name, [index, self.expression()], start)
            node = Node("subscript", "", [node, index], at)
        return node

    def initialiser(self) -> Node:
        return Node("initialiser", self.take(), [self.after("=")])

    def skip_type(self) -> None:
        depth = 0
        while True:
            token = self.take()
            depth += (token in ("(", "{")) - (token in (")", "}"))
            if not depth and token not in ("array", "of") and not self.accept("->"):
                return

    def type(self) -> str:
        start = self.at
        self.skip_type()
        if self.at == start + 1:
            return self.tokens[start]
        return SPACED.sub("", " ".join(self.tokens[start:self.at]))

    def annotation(self) -> str:
        return self.type() if self.accept(":") else ""

    def parameter(self) -> Node:
        return Node("parameter", self.take(), [], annotation=self.annotation())

    def class_body(self, name: str, heading: list[str]) -> Node:
        if self.accept("extends"):
            heading += ["extends", self.take()]
        self.expect("{")
        return Node("class", name, self.until("}", self.member), annotation=" ".join(heading))

    def member(self) -> Node:
        node = self.declaration()
        node.kind = "attribute" if node.kind == "var" else node.kind
        return node

    def imported(self, literal: str) -> list[Node]:
        path = located(literal[1:-1], self.path)
        if path not in self.files:
            raise SyntaxError(f"{path} is missing, or imports itself")
        others = {other: text for other, text in self.files.items() if other != path}
        reader = Reader(self.files[path], self.dialect, others, path)
        declarations = reader.until("", reader.declaration)
        for node in walk(Node("", "", declarations)):
            node.token = self.at - 1  # A failure in another file is placed only at its import.
        return declarations

    def declaration(self) -> Node:
        node = Node(self.take(), self.take(), [])
        match node.kind:
            case "import":
                node.parts = self.imported(node.text)
            case "class":
                return self.class_body(node.text, [])
            case "type":
                self.expect("=")
                if self.dialect.objects and self.accept("class"):
                    return self.class_body(node.text, ["=", "class"])
                node.annotation = self.type()
            case "var":
                node.annotation = self.annotation()
                node.parts = [self.after(":=")]
            case _:
                self.expect("(")
                node.parts = self.several(self.parameter, ",", ")")
                node.annotation = self.annotation()
                if node.kind != "primitive":
                    node.parts.append(self.after("="))
        return node

    def program(self) -> Node:
        if self.dialect.epita and self.tokens[0] in STARTS:
            return Node("declarations", "", self.until("", self.declaration))
        program = self.expression()
        self.expect("")
        return program


def read(source: str, dialect: Dialect = PLAIN, files: Files = ()) -> Node:
    """Raises SyntaxError for some mistakes only: it is no judge of syntax."""
    try:
        return Reader(source, dialect, dict(files), "").program()
    except IndexError:
        raise SyntaxError("the program ends too soon") from None
