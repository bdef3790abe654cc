"""Small whole programs, for a compiler that is not yet finished."""
from __future__ import annotations

import re
from itertools import count

from ..language.dialect import Dialect
from ..language.oracle import Outcome
from ..language.portable import DOUBTS, vouch
from ..language.reader import read
from ..language.tidy import prune
from ..language.tree import show
from .context import HAZARDS, INT, STRING, Context, Program
from .datatypes import declare_types
from .declarations import call_the_rest, declare_functions, declare_variable
from .dialects import declare_active_types
from .epita import respelt, whole
from .prelude import prelude
from .scenes import SCENES
from .themes import THEMES
from .values import digest

STEPS = 3000
MOST_TEXT = 4000  # Without the prelude.  Twice that in a dialect, where more goes unused.
SHOW = '(printint(i); print("\\n"))'


def write_parts(c: Context) -> tuple[list[str], list[str]]:
    """Declarations and statements."""
    outer, texts = c, declare_types(c)
    more, c = declare_active_types(c, 1)
    texts += more
    for of in (INT, INT, STRING, *c.shuffled(c.program.types)[:3]):
        text, c = declare_variable(c, c.between(0, 1), of)
        texts.append(text)
    if c.chance(0.6):
        lines = [c.produce(THEMES, 8) for _ in range(c.between(2, 4))]
    else:
        for _ in range(c.between(0, 2)):
            text, c = declare_functions(c, c.pick((3, 5, 8, 12)))
            texts.append(text)
        lines = c.shuffled(c.statements(c.pick((8, 12, 18))) + call_the_rest(c, outer))
    if c.dialect.objects or c.dialect.closures:
        lines = c.shuffled([*lines[:2], c.produce(SCENES, 3)])
    used = set(re.findall(r"\w+", " ".join(lines + [text for text in texts if text[0] == "f"])))
    lines += [f"show({digest(c, variable)})" for variable in c.variables if variable.name in used]
    if not c.portable and c.chance(0.3):
        lines.append(c.produce(HAZARDS, 4))
    return texts, lines


def generate(seed: str, portable: bool, print_int: str,
             dialect: Dialect) -> tuple[str, bytes, Outcome]:
    """A program, its input and what it must do.  PRINT_INT declares printint."""
    for attempt in count():
        c = Context(Program(f"{seed}.{attempt}", portable, dialect))
        texts, lines = write_parts(c)
        if sum(map(len, texts + lines)) > MOST_TEXT * (2 if dialect.flags else 1):
            continue
        # printint cannot negate the smallest int.
        start = prelude(c, SHOW if portable else SHOW.replace("printint", "print_int"), "0")
        draft = respelt(whole(c, "\n".join([print_int, start, *texts]), *lines), dialect)
        source = show(prune(read(draft, dialect), dialect)) + "\n"
        given = bytes(c.pick(b"0123abz \n") for _ in range(c.between(0, 8) * ("getchar" in source)))
        try:
            outcome = vouch(source, given, STEPS, portable, dialect)
        except DOUBTS:
            continue
        if outcome.output:
            return source, given, outcome
    raise AssertionError
