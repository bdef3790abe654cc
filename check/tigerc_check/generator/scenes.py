"""Statements that declare classes or function types of their own, each to try one hard thing.

A scene has fixed names, which end with `_` in its text until `staged` makes them fresh.
"""
from __future__ import annotations

import re
from dataclasses import replace

from .context import STATEMENTS, Context, Table

SCENES = Table()
FIXED_NAME = re.compile(r"\b([a-z]+)_\b")


def staged(c: Context, text: str) -> str:
    serial = c.fresh("")
    return FIXED_NAME.sub(lambda found: found[1] + serial, text)


def aside(c: Context) -> Context:
    """For a hole in a scene's function or member, which runs often and calls little."""
    variables = tuple(replace(v, bounds=None) if v.bounds else v for v in c.variables)
    return replace(c, variables=variables, level=c.level + 1, in_loop=False, repeats=c.repeats * 4,
                   ceiling=min(c.ceiling, 20))


def stirred(c: Context, name: str, *others: str) -> str:
    """An assignment to the int NAME, whose result shows how often it has run."""
    step = c.pick((*others, *others, str(c.between(1, 9))))
    return f"{name} := {name}{'' if c.portable else c.pick(('', ' * 3'))} + {step}"


def churn(c: Context) -> str:
    """At times an allocation, at which the collector may move everything."""
    return c.pick(("()", "sink := row[2] of 0", "sink := row[40] of 0"))


@STATEMENTS.rule(0.6, least=5, effects=True, needs="-fobjects")
@STATEMENTS.rule(0.6, least=5, effects=True, needs="-fclosures")
def scene(c: Context, size: int) -> str | None:
    if c.repeats > 2 or c.level > 2 or c.ceiling < 200:
        return None
    c.program.cost += 150 * c.repeats
    return c.produce(SCENES, size)
