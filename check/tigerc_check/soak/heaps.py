"""Objects that the collector treats apart: long rows of integers, and those that are born old."""
from __future__ import annotations

from ..generator.context import STATEMENTS, Context, let
from ..generator.values import observe


@STATEMENTS.rule(0.3, most=7)
def replaced_rows(c: Context, size: int) -> str | None:
    """Rows about as long as the shortest that is aligned, which die out of order.  Under stress
    there are enough for some to be born old, and for the rest to slide."""
    if c.repeats > 1:
        return None
    c.program.cost += 1500
    cell, cells, a, i, k = map(c.fresh, ("cell", "cells", "a", "i", "k"))
    count, least = c.between(2, 5), c.between(120, 130)
    return let(
        f"type {cell} = {{items: row, name: string}} type {cells} = array of {cell}\n"
        f'var {a} := {cells}[{count}] of {cell}{{items = row[{least}] of 1, name = ""}}',
        f"for {i} := 1 to {c.between(30, 45)} do "
        f"{a}[modulo({i} * {i} / 3, {count})] := {cell}{{"
        f"items = row[{least} + modulo({i}, 13)] of {i}, name = itoa({i} + 9)}}",
        f"for {k} := 0 to {count - 1} do "
        + observe(c, f"({a}[{k}].items[0] + {a}[{k}].items[{least - 1}] + ord({a}[{k}].name))"))
