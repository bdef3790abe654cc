"""The syntax tree that the oracle evaluates and the shrinker cuts, and its printing."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

PRECEDENCE = {"|": 1, "&": 2, "=": 3, "<>": 3, "<": 3, "<=": 3, ">": 3, ">=": 3,
              "+": 4, "-": 4, "*": 5, "/": 5}
COMPARISON = 3
UNARY = 6
WIDTH = 80


@dataclass(slots=True, eq=False)
class Node:
    """One shape for every construct, so that the shrinker needs no case for each.

    kind                    text           parts
    int string nil break    as written
    variable parameter      name
    field initialiser       field's name   record; value
    subscript assign                       array, index; place, value
    negate binary           operator       operands
    call record array       name           arguments; initialisers; size, value
    if while sequence                      as written
    for                     variable       first, last, body
    let                                    declarations, then a sequence
    type var function       name           none; value; parameters, then the body
    """
    kind: str
    text: str
    parts: list[Node]
    token: int = 0  # Where a failure is reported.
    annotation: str = ""  # What a declaration says of its type.


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def indent(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")


def fits(text: str) -> bool:
    return len(text) <= WIDTH and "\n" not in text


def hang(head: str, body: str) -> str:
    return f"{head} {body}" if fits(head + body) else f"{head}\n{indent(body)}"


def operand(node: Node, least: int) -> str:
    """NODE, in parentheses if it binds less tightly than LEAST."""
    if node.kind in ("assign", "if", "while", "for", "array"):
        binds = 0
    else:
        binds = PRECEDENCE[node.text] if node.kind == "binary" else UNARY
    return f"({show(node)})" if binds < least else show(node)


def show(node: Node) -> str:
    """Source text that parses to NODE."""
    text, parts = node.text, node.parts
    typed = f": {node.annotation}" if node.annotation else ""
    match node.kind:
        case "field":
            return f"{show(parts[0])}.{text}"
        case "subscript":
            return f"{show(parts[0])}[{show(parts[1])}]"
        case "assign":
            return f"{show(parts[0])} := {show(parts[1])}"
        case "negate":
            return "-" + operand(parts[0], UNARY)
        case "binary":
            level = PRECEDENCE[text]
            left = operand(parts[0], level + (level == COMPARISON))
            return f"{left} {text} {operand(parts[1], level + 1)}"
        case "call":
            return f"{text}({', '.join(map(show, parts))})"
        case "record":
            return f"{text}{{{', '.join(map(show, parts))}}}"
        case "initialiser":
            return f"{text} = {show(parts[0])}"
        case "array":
            return f"{text}[{show(parts[0])}] of {show(parts[1])}"
        case "if" if len(parts) == 2:
            return hang(f"if {show(parts[0])} then", show(parts[1]))
        case "if":
            then = hang(f"if {show(parts[0])} then", operand(parts[1], 1))
            otherwise = hang("else", show(parts[2]))
            return then + (" " if fits(then + otherwise) else "\n") + otherwise
        case "while":
            return hang(f"while {show(parts[0])} do", show(parts[1]))
        case "for":
            return hang(f"for {text} := {show(parts[0])} to {show(parts[1])} do", show(parts[2]))
        case "sequence":
            items = [show(part) for part in parts]
            body = "; ".join(items) if fits("; ".join(items)) else ";\n".join(items)
            return "(" + body.replace("\n", "\n ") + ")"
        case "let":
            declarations = "\n".join(map(show, parts[:-1]))
            body = ";\n".join(map(show, parts[-1].parts))
            return f"let\n{indent(declarations)}\nin\n{indent(body)}\nend"
        case "type":
            return f"type {text} = {node.annotation}"
        case "var":
            return hang(f"var {text}{typed} :=", show(parts[0]))
        case "function":
            parameters = ", ".join(map(show, parts[:-1]))
            return hang(f"function {text}({parameters}){typed} =", show(parts[-1]))
    return text + typed
