"""The cuts that change several classes at once."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..language.tidy import Edits
from ..language.tree import Node, parent_of, walk


def without_method_parameter(method: Node, index: int, root: Node) -> dict[Node, list[Node]]:
    """A method keeps the types of all that it overrides, so each of its name loses one."""
    edits: dict[Node, list[Node]] = {}
    for node in walk(root):
        if node.kind in ("method", "send") and node.text == method.text \
                and len(node.parts) == len(method.parts):
            edits[node.parts[index + (node.kind == "send")]] = []
    return edits


def simpler_class(node: Node, root: Node) -> Iterator[Edits]:
    """The class becomes its parent, does without one, or gives its members to it."""
    if not (name := parent_of(node)):
        return
    alias = Node("type", node.text, [], annotation=name)
    yield {node: [alias]}
    yield {node: [replace(node, annotation="")]}
    own = {(member.kind, member.text) for member in node.parts}
    for parent in walk(root):
        if parent.kind == "class" and parent.text == name:
            kept = [member for member in parent.parts if (member.kind, member.text) not in own]
            yield {parent: [replace(parent, parts=kept + node.parts)], node: [alias]}
