"""The faults that an assembler or a linker would report, in place of making a program."""
from __future__ import annotations

from grammar import Node
from switches import ON, refuse_if
from symbols import Meanings

STATUS = 1
RUNTIME_SYMBOLS = {"main", "tigermain", "malloc", "initArray", "allocRecord", "stringEqual"}


def link(meanings: Meanings) -> None:
    declared = [node for node in meanings.functions if node.kind == "function"]
    names = {node.text for node in declared}
    refuse_if(len(names) < len(declared), STATUS, "labels-are-plain-names")
    refuse_if(names & RUNTIME_SYMBOLS, STATUS, "labels-clash-with-runtime")
    for node in meanings.types:
        refuse_if(node.kind == "string" and '"' in node.text, STATUS, "quotes-not-escaped")
        refuse_if(divides_by_zero(node), STATUS, "folding-divides-by-zero")
        refuse_if(node.kind == "sequence" and any(kid.kind == "break" for kid in node.kids[:-1]),
                  STATUS, "block-after-jump-has-no-label")
    if "library-cannot-be-hidden" in ON:
        for node in declared:
            if node.text in ("size", "ord", "not"):
                meanings.functions[node].body = None


def divides_by_zero(node: Node) -> bool:
    return (node.kind, node.text) == ("binary", "/") and node.kids[1].text == "0"
