"""Gives a generated program short names, in the order of their declarations."""
from __future__ import annotations

import re
from itertools import chain, count

from ..language.tree import Node, walk

SERIAL_NAME = re.compile(r"\b(?!m\d)[a-z]+\d+(?:_[a-z]+)?\b")
LETTERS = {"function": "fghpq", "type": "tu", "for": "ijk", "class": "ABCDEFG",
           "": "abcdexyzmnrsvw"}


def renamed(source: str, root: Node) -> str:
    """SOURCE is the text of ROOT.  Names that were the same stay the same."""
    taken = set(re.findall(r"\w+", source))
    names: dict[str, str] = {}
    for node in walk(root):
        if node.kind in ("type", "var", "function", "parameter", "for", "class") \
                and SERIAL_NAME.fullmatch(node.text) and node.text not in names:
            letters = LETTERS.get(node.kind, LETTERS[""])
            names[node.text] = next(
                name for name in chain(letters, (f"{letters[0]}{i}" for i in count(1)))
                if name not in taken)
            taken.add(names[node.text])
    return SERIAL_NAME.sub(lambda found: names.get(found[0], found[0]), source)
