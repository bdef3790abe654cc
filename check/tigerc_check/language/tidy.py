"""Takes from a valid tree what makes no difference to it.  Trees are copied, never changed."""
from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from .dialect import Dialect
from .semant import Facts
from .tree import Node, walk

INERT_CALLS = ("ord", "chr", "size", "substring", "concat", "not")

Edits = Mapping[Node, Sequence[Node]]  # What takes the place of each node: none, one or several.


def edited(node: Node, edits: Edits) -> Node:
    return replace(node, parts=[edited(new, edits) for part in node.parts
                                for new in edits.get(part, (part,))])


def inert(node: Node) -> bool:
    return not any(inner.kind in ("assign", "break", "send", "apply", "new")
                   or inner.kind == "call" and inner.text not in INERT_CALLS
                   for inner in walk(node))


def prune(root: Node, dialect: Dialect) -> Node:
    """Without the declarations that nothing needs."""
    facts = Facts(root, dialect)
    spare = {node for node in walk(root)
             if node.kind in ("type", "function", "class", "method", "primitive")
             or node.kind in ("var", "attribute") and inert(node)}
    types = [node for node in spare if node.kind in ("type", "class")]
    methods = [node for node in spare if node.kind == "method"]
    work = [root]
    while work:
        node = work.pop()
        work += [part for part in node.parts if part not in spare]
        needed = [facts.declarations[node]] if node in facts.declarations else []
        if node in facts.classes.dispatched:
            needed += [method for method in methods if method.text == node.text]
        named = node.text if node.kind in ("record", "array", "new") else node.annotation
        if named:
            needed += [of for of in types if of.text in re.findall(r"\w+\b(?!:)", named)]
        work += [declaration for declaration in needed if declaration in spare]
        spare.difference_update(needed)
    return edited(root, dict.fromkeys(spare, ()))


def flatten(node: Node, is_body: bool = False) -> Node:
    """Without needless sequences and lets.  The body of a let stays a sequence."""
    parts = [flatten(part, node.kind == "let" and part is node.parts[-1]) for part in node.parts]
    if node.kind == "sequence" and parts:
        ending = parts[-1].parts if parts[-1].kind == "sequence" else parts[-1:]
        parts = [inner for part in parts[:-1]
                 for inner in (part.parts if part.kind == "sequence" else [part])]
        parts += ending or ([Node("sequence", "", [])] if parts else [])
        if len(parts) == 1 and not is_body:
            return parts[0]
    elif node.kind == "let" and len(parts) == 1:
        return flatten(parts[0])
    elif node.kind == "let" and [part.kind for part in parts[-1].parts] == ["let"]:
        parts = parts[:-1] + parts[-1].parts[0].parts
    return replace(node, parts=parts)
