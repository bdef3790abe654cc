"""Values of any type, places, calls, and the ways in which values reach the output."""
from __future__ import annotations

from collections.abc import Sequence

from .context import INT, STRING, VOID, Active, Context, Function, Type, Variable, let
from ..language.machine import LARGEST, SMALLEST, wrap

RELATIONS = ("<", "<=", ">", ">=", "=", "<>")
CALL_ALLOWANCE = 700  # The most operations to spend on one call site.


def literal(value: int) -> str:
    value = wrap(value)
    if value == SMALLEST:
        return f"(-{LARGEST} - 1)"
    return f"(-{-value})" if value < 0 else str(value)


def plus(text: str, offset: int) -> str:
    if offset == 0:
        return text
    return f"({text} - {-offset})" if SMALLEST < offset < 0 else f"({text} + {literal(offset)})"


def edge(c: Context) -> int:
    """A number beside a power of two, most often one where an encoding or int itself ends."""
    if c.portable:
        return c.pick((1, -1)) * (1 << c.pick((7, 8, 11, 12, 15, 16, 20))) + c.between(-2, 2)
    power = c.pick((7, 8, 15, 16, 31, 31, 32, 32, 62, 63, 63, 63, 63, c.between(0, 63)))
    return wrap(c.pick((1, -1)) * (1 << power) + c.between(-2, 2))


def number(c: Context) -> int:
    if c.chance(0.9 if c.portable else 0.7):
        return c.between(-2, 10)
    if c.portable or c.chance(0.5):
        return edge(c)
    return wrap(c.between(0, 2**32) * c.between(0, 2**32)) >> c.between(0, 58)


def veiled(c: Context, value: int) -> str:
    """VALUE, half of the time in a form that the compiler cannot know."""
    hidden = c.chance(0.1 if c.portable else 0.5)
    return plus("zero", wrap(value)) if hidden else literal(value)


def within(c: Context, low: int, high: int, size: int = 1) -> str:
    """An int from LOW to HIGH."""
    fitting = [(v.name, *v.bounds) for v in c.variables
               if v.bounds and v.bounds[1] - v.bounds[0] <= high - low]
    if fitting and c.chance(0.7 if size < 3 else 0.3):
        name, least, most = c.pick_late(fitting)
        spare = c.between(0, high - low - (most - least))
        if c.chance(0.2):
            return f"({literal(most + low + spare)} - {name})"
        inside = low <= least and most <= high
        return name if inside and c.chance(0.6) else plus(name, wrap(low - least + spare))
    if size <= 1 and c.chance(0.7):
        return veiled(c, c.between(low, high))
    if high > low and c.chance(0.15):
        return plus(f"({c.truth(size)} <> 0)", c.between(low, high - 1))
    if size >= 3 and c.chance(0.3):
        return f"({c.initialiser().block(size - 1)}; {within(c, low, high)})"
    if c.chance(0.2):
        t, a, b = c.fresh("t"), literal(low), literal(high)
        return let(f"var {t} := {c.integer(size)}",
                   f"if {t} < {a} then {a} else if {t} > {b} then {b} else {t}")
    return plus(f"modulo({c.integer(size)}, {high - low + 1})", low)


def follow(c: Context, start: Variable, of: Type, size: int) -> str:
    steps = c.pick(start.type.routes[of])
    return start.name + "".join(f".{step}" if isinstance(step, str) else
                                f"[{within(c, 0, step.length - 1, size // len(steps))}]"
                                for step in steps)


def heap_place(c: Context, of: Type, size: int = 1) -> str | None:
    starts = [variable for variable in c.variables if of in variable.type.routes]
    return follow(c, c.pick_late(starts), of, size) if starts else None


def target(c: Context, of: Type, size: int = 1) -> str | None:
    """A place that may be assigned here."""
    in_heap = not c.pure_from and c.chance(0.45)
    return (heap_place(c, of, size) if in_heap else None) or c.assignable(of)


def call(c: Context, function: Function, size: int, fuel: str = "") -> str:
    function.called = True
    c.program.cost += c.repeats * function.cost
    share = size // (len(function.parameters) + 1)
    arguments = [value(c, parameter, share) for parameter in function.parameters]
    if function.fuel:
        arguments.insert(0, fuel or within(c, 1, function.fuel))
    return f"{function.name}({', '.join(arguments)})"


def callee(c: Context, result: Type | None, pure: bool = False) -> Function | None:
    """A function that may be called here at a bearable cost."""
    if (c.dialect.objects or c.dialect.closures) and c.chance(0.55) and not pure:
        if function := affordable(c, indirect_callees(c), result):
            return function
    return affordable(c, c.functions, result, pure)


def affordable(c: Context, functions: Sequence[Function], result: Type | None,
               pure: bool = False) -> Function | None:
    allowance = min(CALL_ALLOWANCE // c.repeats // (c.level + 1), c.ceiling - 1)
    choices = [f for f in functions if (result is None or f.result in (result, result.solid))
               and (f.pure or not (pure or c.pure_from)) and f.cost <= allowance]
    return c.pick_late(choices) if choices else None


def indirect_callees(c: Context) -> list[Function]:
    """Methods and function values, each with the text before its arguments as its name."""
    places = [(variable.name, variable.type) for variable in c.variables]
    of = c.pick(c.program.types)
    if isinstance(of, Active) and (place := heap_place(c, of)):
        places += [(place, of)] * 3
    return [function for place, of in places if isinstance(of, Active)
            for function in of.callees(c, place)]


def compared(c: Context, of: Type, place: str, sign: str, other: str) -> str:
    """PLACE and OTHER compared by SIGN, or as nearly so as their type allows."""
    if isinstance(solid := of.solid or of, Active):
        return solid.compared(c, place, sign, other)
    return f"({place} {sign} {other})"


def construct(c: Context, of: Type, size: int, given: dict[str, str] | None = None) -> str:
    if isinstance(solid := of.solid or of, Active):
        return solid.construct(c, size, given or {})
    if of.element:
        length = within(c, of.length, of.length + 2)
        return f"({of.name}[{length}] of {value(c, of.element, size - 1)})"
    fields = (of.solid or of).fields or {}
    share = size // (len(fields) + 1)
    return of.name + "{" + ", ".join(f"{name} = {(given or {}).get(name) or value(c, held, share)}"
                                     for name, held in fields.items()) + "}"


def value(c: Context, of: Type, size: int = 1) -> str:
    if of is INT:
        return c.integer(size)
    if of is STRING:
        return c.string(size)
    c = c.initialiser()
    if of is VOID:
        return c.block(size)
    c.program.cost += c.repeats
    if of.solid and c.chance(0.15):
        return "nil"
    if size >= 2 and c.chance(0.4) and (function := callee(c, of)):
        return call(c, function, size)
    if size >= 3 and c.chance(0.25):
        return choice(c, of, size)
    if size >= 4 and c.chance(0.25):
        return f"({c.block(size // 2)}; {value(c, of, size // 2)})"
    if c.chance(0.25 if size < 2 else 0.7) and size > 0:
        return construct(c, of, size)
    return ((heap_place(c, of, size) if c.chance(0.35) else None) or c.variable(of)
            or ("nil" if of.solid else construct(c, of, 0)))


def choice(c: Context, of: Type, size: int) -> str:
    share = size // 3
    test, then, otherwise = c.condition(share), value(c, of, share), value(c, of, share)
    if c.dialect.epita and of.solid and otherwise.rstrip(")").endswith("nil"):
        otherwise = construct(c, of, 0)  # Both arms may not be nil.
    return f"(if {test} then {then} else {otherwise})"


def digest(c: Context, variable: Variable) -> str:
    """A cheap int that depends on what VARIABLE holds."""
    name, of = variable.name, variable.type
    if of is INT:
        return name
    if of is STRING:
        return f"(size({name}) + ord({name}))"
    if isinstance(of, Active) and (not of.routes or c.chance(0.6)):
        if function := affordable(c, of.callees(c, name), INT):
            return call(c, function, 0)
    if INT in of.routes:
        return follow(c, variable, INT, 0)
    if STRING in of.routes:
        return f"ord({follow(c, variable, STRING, 0)})"
    if of.solid and INT in of.solid.routes:
        solid = Variable(name, of.solid, variable.level, False)
        return f"(if {name} = nil then 1 else {follow(c, solid, INT, 0)})"
    return compared(c, of, name, "=", value(c, of, 0))


def mixed(c: Context, terms: list[str]) -> str:
    """An int that changes with each of TERMS."""
    most = 3 if c.portable else 20
    weighted = (term if c.chance(0.3) else f"{term} * {c.between(1, most) * 2 + 1}"
                for term in terms)
    return "(" + (" + ".join(weighted) or "0") + ")"


def observe(c: Context, text: str) -> str:
    """A statement that takes the int TEXT towards the output."""
    if (c.pure_from or c.chance(0.5)) and (total := c.assignable(INT)):
        if c.portable:
            return f"{total} := {text} - {total}"
        return f"{total} := {total} * {c.pick((3, 5, 31))} + {text}"
    return f"({text}; ())" if c.pure_from else f"show({text})"


def consume(c: Context, text: str, of: Type) -> str:
    """A statement that evaluates TEXT and observes its value."""
    if of is VOID:
        return text
    if of is INT:
        return observe(c, text)
    held = Variable(c.fresh("t"), of, c.level, False)
    return let(f"var {held.name}: {of.name} := {text}", observe(c, digest(c, held)))


def conclude(c: Context, variables: list[Variable], of: Type, result: str) -> str:
    """The end of a sequence: RESULT, of type OF, and a last look at VARIABLES."""
    if not variables:
        return result
    summary = mixed(c, [digest(c, variable) for variable in variables])
    if of is INT and (c.pure_from or c.chance(0.7)):
        return f"{result} + {summary}"
    last = observe(c, summary) if c.pure_from else f"show({summary})"
    return f"{result};\n{last}" if of is VOID else f"{last};\n{result}"


def added(inner: Context, outer: Context) -> list[Variable]:
    known = set(map(id, outer.variables))
    return [variable for variable in inner.variables if id(variable) not in known]
