"""What a valid program uses.  Programs that fail for one reason have a feature in common."""
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .cases import Case
from .language.portable import DOUBTS
from .language.reader import STRING as STRING_LITERAL, read
from .language.scopes import LIBRARY, STRING, VOID
from .language.semant import Facts
from .language.tidy import inert
from .language.tree import Node, parent_of, walk

MANY_ARGUMENTS = 5
MANY_VALUES = 7


@dataclass(frozen=True)
class Feature:
    use: str  # Completes "the programs that ...".
    chapter: str
    rule: str


# The most telling first.
FEATURES = {
    "printint": Feature("print a number", "7", "printint needs calls, if, arithmetic and chr."),
    "import": Feature("import a file", "3", "An import stands for the declarations of its file."),
    "primitive": Feature("declare a primitive", "12", "A primitive with the name and the type of a "
                         "library function is that function."),
    "inner class": Feature("declare a class in a function", "14", "Methods and initialisers share "
                           "the variables around their class, for as long as an object lives."),
    "closure": Feature("take a nested function as a value", "15", "A function shares the variables "
                       "around it, which live for as long as it does."),
    "override": Feature("override a method", "14", "A call finds the method from the class of the "
                        "object."),
    "function value": Feature("take a function as a value", "15", "A call evaluates its callee, "
                              "and then its arguments."),
    "extends": Feature("extend a class", "14", "A class has the members of its ancestors, and fits "
                       "where they do."),
    "method": Feature("declare a method", "14", "In a method, self is the receiver."),
    "attribute": Feature("declare an attribute", "14", "Each new object has attributes of its own, "
                         "from their initialisers."),
    "class": Feature("declare a class", "14", "Each new makes an object of its class."),
    "arguments": Feature("pass many arguments", "6", "Each argument reaches its parameter, also "
                         "when there are more than go in registers."),
    "values": Feature("keep many values live", "11", "A value is kept until its last use, however "
                      "many others are live."),
    "outwards": Feature("call a function declared further out", "6", "A function's static link is "
                        "the frame of the function in which it is declared."),
    "far": Feature("use a variable from several functions out", "6", "A function reaches the "
                   "variables of every function around it."),
    "break": Feature("use break", "7", "A break leaves the nearest loop around it."),
    "order": Feature("have an operand with an effect", "8", "Operands and arguments are evaluated "
                     "from left to right, and a later one does not change an earlier one's value."),
    "escape": Feature("use a variable of an outer function", "6", "A variable that an inner "
                      "function uses escapes, and both functions see the same one."),
    "hiding": Feature("declare one name twice", "5", "A name means its nearest declaration, until "
                      "the scope of that declaration ends."),
    "string order": Feature("order strings", "7", "Strings are ordered as in a dictionary."),
    "string equality": Feature("compare strings", "7", "Strings are equal if their contents are."),
    "identity": Feature("compare records or arrays", "7", "A record or an array is equal only to "
                        "itself."),
    "&": Feature("use &", "7", "a & b is true if both are, and evaluates b only if a is true."),
    "|": Feature("use |", "7", "a | b is true if either is, and evaluates b only if a is false."),
    **{name: Feature(f"call {name}", "12", f"The library's {name} does what its definition says.")
       for name in LIBRARY if name != "print"},
    "for": Feature("use for", "7", "A for loop evaluates its bounds once, and runs for each value "
                   "from the first to the last."),
    "while": Feature("use while", "7", "A while loop runs for as long as its test is not 0."),
    "array": Feature("make an array", "7", "An array keeps what is stored in each element."),
    "record": Feature("make a record", "7", "A record keeps what is stored in each field."),
    "nil": Feature("use nil", "5", "nil belongs to every record type."),
    "type": Feature("declare a type", "5", "A type's name stands for its definition."),
    "/": Feature("divide", "9", "Division drops the remainder, and changes no other value."),
    "*": Feature("multiply", "9", "Multiplication gives the product, and changes no other value."),
    "negate": Feature("negate", "7", "-a is 0 - a, and binds more tightly than any operator."),
    "large": Feature("have a large number", "9", "An int has at least 32 bits."),
    "recursion": Feature("use recursion", "6", "Each call has variables of its own."),
    "result": Feature("return a value", "7", "A call has the value of its function's body."),
    "parameter": Feature("pass an argument", "6", "Each argument reaches its parameter."),
    "function": Feature("declare a function", "6", "A call runs the function, and comes back."),
    **{sign: Feature(f"use {sign}", "7", f"A comparison by {sign} is 1 if it holds, and else 0.")
       for sign in ("<=", ">=", "<>", "<", ">", "=")},
    "-": Feature("subtract", "9", "a - b takes b from a, and changes neither."),
    "+": Feature("add", "9", "a + b is the sum, and changes neither."),
    "assign": Feature("assign", "7", "An assignment changes its place, and no other."),
    "if": Feature("use if", "7", "An if evaluates one arm: the first, unless its test is 0."),
    "var": Feature("declare a variable", "6", "A variable keeps its value until it is assigned."),
    "declarations": Feature("are only declarations", "3", "A program of declarations runs their "
                            "initialisers, and then _main."),
    "comment": Feature("have a comment", "2", "A comment counts as white space."),
    "backslash": Feature("have an escape in a string", "2", "An escape stands for one character."),
    "sequence": Feature("have a sequence", "7", "A sequence runs in order, to its last value."),
    "print": Feature("print", "12", "print writes its string, and nothing else."),
}


def height(node: Node) -> int:
    """About how many values wait while NODE is evaluated."""
    return max((i + height(part) for i, part in enumerate(node.parts)), default=0) \
        if node.kind == "binary" else 0


def of_use(node: Node, facts: Facts) -> Iterator[str]:
    """NODE is a variable or a call."""
    if not (declaration := facts.declarations.get(node)):
        yield from (node.text, "function value")[:1 + (node.kind == "variable")]
        return
    distance = facts.levels[node] - facts.levels[declaration]
    if declaration.kind in ("attribute", "method"):
        return
    if node.kind == "variable" and declaration.kind == "function":
        yield from ("function value", "closure")[:1 + facts.levels[declaration]]
    elif declaration.kind not in ("function", "primitive"):
        yield from ("escape", "far")[:distance]
    elif node.text == "printint":
        yield node.text
    elif node in walk(declaration):
        yield from ("recursion", "outwards")[:distance]
    elif distance:
        yield "outwards"


def of_class(node: Node, facts: Facts) -> Iterator[str]:
    own, *ancestors = (facts.classes.methods[of] for of in facts.types[node].lineage())
    if parent_of(node):
        yield "extends"
    if any(own.keys() & methods.keys() for methods in ancestors):
        yield "override"
    if facts.levels[node]:
        yield "inner class"


def of_node(node: Node, facts: Facts) -> Iterator[str]:
    yield node.kind
    if node.kind in ("variable", "call"):
        yield from of_use(node, facts)
    if node.kind in ("binary", "call") and node.text not in ("&", "|") and len(node.parts) > 1 \
            and not all(map(inert, node.parts[1:])) and node.parts[0].kind != "int":
        yield "order"
    if node.kind == "binary":
        of = facts.types[node.parts[0]]
        if of is STRING:
            yield "string equality" if node.text in ("=", "<>") else "string order"
        else:
            yield node.text if of.kind == "int" else "identity"
        if height(node) >= MANY_VALUES:
            yield "values"
    elif node.kind == "int" and int(node.text) >= 1 << 11:
        yield "large"
    elif node.kind == "let" and sum(part.kind == "var" for part in node.parts) >= MANY_VALUES:
        yield "values"
    elif node.kind == "class":
        yield from of_class(node, facts)
    elif node.kind == "function":
        if len(node.parts) > MANY_ARGUMENTS:
            yield "arguments"
        if facts.types[node.parts[-1]] is not VOID:
            yield "result"


@cache
def features(case: Case, with_printer: bool = False) -> tuple[str, ...]:
    """In the order of FEATURES.  WITH_PRINTER counts what only printint uses."""
    source, found = case.source, set()
    if "/*" in re.sub(STRING_LITERAL, "", source):
        found.add("comment")
    if "\\" in source:
        found.add("backslash")
    try:
        root = read(source, case.dialect, case.files)
        facts = Facts(root, case.dialect)
        printer = {inner for node in walk(root)
                   if node.kind == "function" and node.text == "printint" for inner in walk(node)}
        nodes = [node for node in walk(root) if with_printer or node not in printer]
        found.update(name for node in nodes for name in of_node(node, facts))
    except DOUBTS:
        return ()
    names = [node.text for node in nodes if node.kind in ("var", "function", "for")]
    if len(set(names)) < len(names):
        found.add("hiding")
    return tuple(name for name in FEATURES if name in found)
