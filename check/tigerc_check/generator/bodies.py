"""The code behind a function value or a method, which may run long after it was declared."""
from __future__ import annotations

from dataclasses import replace

from .context import INT, STRING, VOID, Context, Function, Type, sequence
from .values import added, call, callee, conclude, value

COSTS = (12, 12, 40, 40, 110)


def any_signature(c: Context, name: str) -> Function:
    def some_type() -> Type:
        return c.pick((INT, INT, c.any_type(), c.pick_late(c.program.types)))
    count = c.between(6, 10) if c.chance(0.08) else c.pick((0, 0, 1, 1, 1, 2, 3))
    parameters = [c.pick((INT, INT, STRING)) if count > 3 else some_type() for _ in range(count)]
    return Function(name, parameters, c.pick((INT, INT, VOID, some_type(), some_type())), False,
                    cost=c.pick(COSTS))


def deferred(c: Context, ceiling: int) -> Context:
    """A loop's counter may be out of its bounds by the time that the code runs."""
    variables = tuple(replace(v, bounds=None) if v.bounds else v for v in c.variables)
    return replace(c, variables=variables, ceiling=ceiling, in_loop=False, repeats=1)


def deferred_body(inner: Context, outer: Context, result: Type, size: int) -> str:
    """Often it changes a variable that it shares, and at times it ends with a call."""
    before, lines = inner.program.cost, []
    if (shared := outer.assignable(INT)) and shared in (
            v.name for v in inner.variables if v.type is INT and v.writable) and inner.chance(0.5):
        lines.append(f"{shared} := {shared} + {inner.integer(0)}")
    if size >= 4:
        lines += inner.statements(size // 2)
    if inner.chance(0.3) and (last := callee(inner, result)):
        lines.append(call(inner, last, size // 2))
    else:
        parameters = [v for v in added(inner, outer) if v.name[0] == "v"]
        end = "()" if result is VOID and size < 2 else value(inner, result, size // 2)
        lines.append(conclude(inner, parameters if size else [], result, end))
    inner.program.cost = before
    return sequence(*lines)
