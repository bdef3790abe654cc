"""Reads a valid Tiger program, held as one character to a byte, into a tree."""
from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice

from .tree import PRECEDENCE, UNARY, Node

STRING = r'"(?:[^"\\]|\\\s+\\|\\\^.|\\.)*"'
TOKEN = re.compile(rf"[A-Za-z]\w*|\d+|{STRING}|:=|<[>=]|>=|[!-~]", re.ASCII)
STRING_OR_COMMENT = re.compile(rf"{STRING}|/\*", re.ASCII)
COMMENT_MARK = re.compile(r"/\*|\*/")
ESCAPE = re.compile(r"\\(\d{3}|x..|\^.|\s+\\|.)", re.ASCII)
NAMED_ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\'))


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


def position(source: str, token: int) -> str:
    """LINE:COLUMN of the token with this number."""
    start = next(islice(TOKEN.finditer(blank_comments(source)), token, None)).start()
    lines = re.split(r"\r\n?|\n", source[:start].encode("latin-1").decode("utf-8-sig", "replace"))
    return f"{len(lines)}:{len(lines[-1].expandtabs()) + 1}"


def string_value(literal: str) -> bytes:
    def meaning(found: re.Match[str]) -> str:
        escape = found[1]
        if escape[0].isdigit():
            return chr(int(escape))
        if escape[0] == "x":
            return chr(int(escape[1:], 16))
        if escape[0] == "^":
            return chr(ord(escape[1].upper()) ^ 64)
        return "" if escape[0].isspace() else NAMED_ESCAPES[escape]
    return ESCAPE.sub(meaning, literal[1:-1]).encode("latin-1")


class Reader:
    def __init__(self, source: str) -> None:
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
                return parts[0] if len(parts) == 1 else Node("sequence", "", parts)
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
                parts = []
                while not self.accept("in"):
                    parts.append(self.declaration())
                body = Node("sequence", "", self.several(self.expression, ";", "end"))
                return Node(token, "", [*parts, body])
        if token[0].isalpha():
            return self.named(token)
        return Node("string" if token[0] == '"' else "int", token, [])

    def named(self, name: str) -> Node:
        start = self.at - 1
        node = Node("variable", name, [])
        while (token := self.tokens[self.at]) in ("(", "{", ".", "[", ":="):
            at = self.at
            self.at += 1
            if token == "(":
                return Node("call", name, self.several(self.expression, ",", ")"), start)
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

    def annotation(self) -> str:
        return self.take() if self.accept(":") else ""

    def parameter(self) -> Node:
        return Node("parameter", self.take(), [], annotation=self.annotation())

    def declaration(self) -> Node:
        node = Node(self.take(), self.take(), [])
        if node.kind == "type":
            self.expect("=")
            start = self.at
            while self.tokens[self.at] not in ("type", "var", "function", "in"):
                self.at += 1
            spaced = " ".join(self.tokens[start:self.at])
            node.annotation = re.sub(r" (?=[:,}])|(?<={) ", "", spaced)
            return node
        if node.kind == "function":
            self.expect("(")
            node.parts = self.several(self.parameter, ",", ")")
        node.annotation = self.annotation()
        node.parts.append(self.after("=" if node.kind == "function" else ":="))
        return node


def read(source: str) -> Node:
    """Raises SyntaxError for some mistakes only: it is no judge of syntax."""
    reader = Reader(source)
    try:
        program = reader.expression()
    except IndexError:
        raise SyntaxError("the program ends too soon") from None
    reader.expect("")
    return program
