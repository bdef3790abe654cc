"""The syntax tree that the oracle evaluates and the shrinker cuts, and its printing."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

PRECEDENCE = {"|": 1, "&": 2, "=": 3, "<>": 3, "<": 3, "<=": 3, ">": 3, ">=": 3,
              "+": 4, "-": 4, "*": 5, "/": 5}
COMPARISON = 3
UNARY = 6
WIDTH = 68
OPEN_ENDED = ("assign", "if", "while", "for", "array")  # They reach as far right as they can.
DECLARATIONS = ("type", "var", "function", "class", "attribute", "method", "primitive", "import")
CALLS = ("call", "send", "apply")
RUN_OF = {"class": "type", "primitive": "function"}  # The kinds that join the run of another.
PLACES = ("variable", "field", "subscript")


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
    class attribute method  name           members; as var; as function
    new                     class
    send                    member's name  receiver, then arguments
    apply                                  callee, then arguments
    primitive import        name; literal  parameters; the file's declarations
    declarations                           those of a program that has nothing else
    """
    kind: str
    text: str
    parts: list[Node]
    token: int = 0  # Where a failure is reported.
    annotation: str = ""  # What a declaration says of its type, or a class before its brace.


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def runs(declarations: list[Node]) -> Iterator[tuple[str, list[Node]]]:
    """The adjacent declarations of each kind, with an import's runs in its place."""
    for kind, run in groupby(declarations, lambda node: RUN_OF.get(node.kind, node.kind)):
        if kind == "import":
            for node in run:
                yield from runs(node.parts)
        else:
            yield kind, list(run)


def parent_of(declaration: Node) -> str:
    """The name of the class that a class extends, if it gives one."""
    return declaration.annotation.partition("extends ")[2]


def indent(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")


def fits(text: str) -> bool:
    return len(text) <= WIDTH and "\n" not in text


def hang(head: str, body: str) -> str:
    return f"{head} {body}" if fits(head + body) else f"{head}\n{indent(body)}"


def beside(*pieces: str) -> str:
    """PIECES in a row, with the later lines of each under its first."""
    text = ""
    for piece in pieces:
        text += piece.replace("\n", "\n" + " " * (len(text) - text.rfind("\n") - 1))
    return text


def listed(items: list[str], separator: str) -> str:
    """As many of ITEMS to a line as fit."""
    lines = items[:1]
    for item in items[1:]:
        if fits(f"{lines[-1]}{separator} {item}"):
            lines[-1] += f"{separator} {item}"
        else:
            lines.append(item)
    return f"{separator}\n".join(lines)


def operand(node: Node, least: int) -> str:
    """NODE, in parentheses if it binds less tightly than LEAST."""
    if node.kind in OPEN_ENDED:
        binds = 0
    else:
        binds = PRECEDENCE[node.text] if node.kind == "binary" else UNARY
    return beside("(", show(node), ")") if binds < least else show(node)


def takes_else(node: Node) -> bool:
    """Whether NODE ends with an if, which a reader may give the next else to."""
    return node.kind == "if" or node.kind in OPEN_ENDED and takes_else(node.parts[-1])


def show_let(node: Node) -> str:
    lines = []
    for short, run in groupby(map(show, node.parts[:-1]),
                              lambda text: text.startswith("var") and len(text) < WIDTH // 3):
        texts = list(run)
        lines += [listed(texts, " ").replace(" \n", "\n")] if short and len(texts) > 3 else texts
    head = beside("let ", "\n".join(lines)).rstrip()
    body = listed([show(part) for part in node.parts[-1].parts], ";")
    tail = f"in {body} end" if fits(body) else beside("in ", body) + "\nend"
    return head + (" " if fits(head + tail) else "\n") + tail


def show_class(node: Node) -> str:
    keyword = "type" if node.annotation.startswith("=") else "class"
    head = f"{keyword} {node.text} {node.annotation}".rstrip()
    members = "\n".join(map(show, node.parts))
    if not members or fits(head + members):
        return f"{head} {{{members}}}"
    return f"{head} {{\n{indent(members)}\n}}"


def show_call(callee: str, arguments: list[Node]) -> str:
    return beside(callee, "(", listed([show(part) for part in arguments], ","), ")")


def show(node: Node) -> str:
    """Source text that parses to NODE."""
    text, parts = node.text, node.parts
    typed = f": {node.annotation}" if node.annotation else ""
    match node.kind:
        case "field":
            return f"{show(parts[0])}.{text}"
        case "subscript":
            return beside(show(parts[0]), "[", show(parts[1]), "]")
        case "assign":
            return hang(f"{show(parts[0])} :=", show(parts[1]))
        case "negate":
            return beside("-", operand(parts[0], UNARY))
        case "binary":
            level = PRECEDENCE[text]
            left = operand(parts[0], level + (level == COMPARISON))
            right = operand(parts[1], level + 1)
            if fits(left.rpartition("\n")[2] + right):
                return f"{left} {text} {right}"
            return f"{left}\n" + beside(f"{text} ", right)
        case "call":
            return show_call(text, parts)
        case "send":
            return show_call(f"{show(parts[0])}.{text}", parts[1:])
        case "apply" if parts[0].kind in (*CALLS, "subscript", "sequence"):
            return show_call(show(parts[0]), parts[1:])
        case "apply":
            return show_call(beside("(", show(parts[0]), ")"), parts[1:])
        case "new" | "import":
            return f"{node.kind} {text}"
        case "class":
            return show_class(node)
        case "declarations":
            return "\n".join(map(show, parts))
        case "primitive":
            return show_call(f"primitive {text}", parts) + typed
        case "record":
            return beside(f"{text}{{", listed([show(part) for part in parts], ","), "}")
        case "initialiser":
            return beside(f"{text} = ", show(parts[0]))
        case "array":
            return beside(f"{text}[", show(parts[0]), "] of ", operand(parts[1], UNARY))
        case "if" if len(parts) == 2:
            return hang(beside("if ", show(parts[0]), " then"), show(parts[1]))
        case "if":
            then = hang(beside("if ", show(parts[0]), " then"),
                        operand(parts[1], takes_else(parts[1])))
            otherwise = hang("else", show(parts[2]))
            return then + (" " if fits(then + otherwise) else "\n") + otherwise
        case "while":
            return hang(beside("while ", show(parts[0]), " do"), show(parts[1]))
        case "for":
            return hang(beside(f"for {text} := ", show(parts[0]), " to ", show(parts[1]), " do"),
                        show(parts[2]))
        case "sequence":
            return beside("(", listed([show(part) for part in parts], ";"), ")")
        case "let":
            return show_let(node)
        case "type":
            return f"type {text} = {node.annotation}"
        case "var" | "attribute":
            return hang(f"var {text}{typed} :=", show(parts[0]))
        case "function" | "method":
            return hang(f"{show_call(f'{node.kind} {text}', parts[:-1])}{typed} =", show(parts[-1]))
    return text + typed
