"""Function types, and their values."""
from __future__ import annotations

from dataclasses import replace

from .bodies import any_signature, deferred, deferred_body
from .context import INT, STRING, VOID, Active, Context, Function, Type, let
from .declarations import DEEPEST_LEVEL, enter
from .values import call, consume, value

# Those that no argument makes fail.  The prelude's and the library's are alike as values.
TOTAL = {(INT, INT): ("not", "noisy"), (INT, VOID): ("show",), (STRING, INT): ("size", "ord"),
         (STRING, VOID): ("print",), (STRING, STRING): ("clip",), (STRING,): ("getchar",),
         (VOID,): ("flush",)}


def spelt(c: Context, parameters: list[str], result: str) -> str:
    """A function type, with or without the parentheses that it can spare."""
    lone = len(parameters) == 1 and parameters[0].isidentifier() and c.chance(0.7)
    return f"{parameters[0] if lone else '(' + ', '.join(parameters) + ')'} -> {result or '()'}"


class FunctionType(Active):
    def __init__(self, signature: Function) -> None:
        super().__init__(signature.name)
        self.signature = signature

    def text(self, c: Context) -> str:
        def part(of: Type) -> str:
            return of.text(c) if isinstance(of, FunctionType) and c.chance(0.5) else of.name
        text = spelt(c, list(map(part, self.signature.parameters)), part(self.signature.result))
        return f"({text})" if c.chance(0.1) else text

    def declared(self, c: Context) -> list[str]:
        """The functions in scope that have this type."""
        own = self.signature
        return [*TOTAL.get((*own.parameters, own.result), ()),
                *(f.name for f in c.functions if f.parameters == own.parameters
                  and f.result is own.result and not f.fuel and f.cost <= own.cost)]

    def declare(self, c: Context, size: int) -> tuple[str, Function]:
        function = replace(self.signature, name=c.fresh("f"), called=False)
        outer = deferred(c, function.cost)
        heading, inner = enter(outer, function)
        size = size if c.level < DEEPEST_LEVEL else 0
        return heading + deferred_body(inner, outer, function.result, size), function

    def construct(self, c: Context, size: int, given: dict[str, str]) -> str:
        if (names := self.declared(c)) and c.chance(0.3 if size else 0.6):
            return c.pick_late(names)
        own = ""
        if size and c.chance(0.5):
            name = c.fresh("v")
            own, c = f"var {name} := {c.integer()}\n", c.declare(name)
        text, function = self.declare(c, size)
        direct = size > 2 and function.cost < c.ceiling and not c.pure_from and c.chance(0.3)
        return let(own + text, consume(c, call(c, function, 0), function.result) if direct else "",
                   function.name)

    def callees(self, c: Context, place: str) -> list[Function]:
        return [replace(self.signature, name=f"({place})" if c.chance(0.1) else place)]

    def compared(self, c: Context, place: str, sign: str, other: str) -> str:
        a, b, own = c.fresh("g"), c.fresh("g"), self.signature
        result = "1"
        if own.cost < c.ceiling and not c.pure_from:
            c.program.cost += 2 * c.repeats * own.cost
            arguments = ", ".join(value(c, of, 0) for of in own.parameters)
            first, second = f"{a}({arguments})", f"{b}({arguments})"
            alike = own.result in (INT, STRING)
            result = f"{first} {sign} {second}" if alike else f"{first}; {second}; 1"
        return let(f"var {a} := {place} var {b} := {other}", result)


def declare_function_type(c: Context) -> str:
    signature = any_signature(c, c.fresh("code"))
    if c.chance(0.3):
        *signature.parameters, signature.result = c.pick(list(TOTAL))
    of = FunctionType(signature)
    c.program.types.append(of)
    return f"type {of.name} = {of.text(c)}"
