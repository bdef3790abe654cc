"""Mixes classes and function types into the program's types, where every rule finds them."""
from __future__ import annotations

from dataclasses import replace

from .classes import NEW_COST, Class, declare_class
from .closures import FunctionType, declare_function_type
from .context import STATEMENTS, VOID, Active, Context, let
from .datatypes import declare_holder
from .declarations import DEEPEST_LEVEL, call_the_rest, declare_variable
from .values import added, affordable, call, conclude, consume, indirect_callees, target


def with_class(c: Context, parent: Class | None, size: int) -> tuple[str, Class, Context]:
    text, of = declare_class(c, parent, size)
    return text, of, replace(c, classes=(*c.classes, of))


def classes(c: Context) -> list[Class]:
    return [of for of in c.classes if isinstance(of, Class)]


def any_class(c: Context) -> Class:
    return c.pick_late(classes(c))


def declare_line(c: Context, parent: Class | None, size: int) -> tuple[list[str], Context]:
    """Classes that each extend the last, at times with the youngest first."""
    texts = []
    for _ in range(c.pick((1, 1, 2, 3))):
        text, parent, c = with_class(c, parent, size)
        texts.append(text)
    return texts[::-1] if c.chance(0.3) else texts, c


def declare_active_types(c: Context, most: int) -> tuple[list[str], Context]:
    """Up to MOST hierarchies and as many function types, and records or arrays that hold them."""
    kinds = ["class"] * c.dialect.objects + ["function"] * c.dialect.closures
    texts = []
    for kind in c.shuffled([kind for kind in kinds for _ in range(c.between(1, most))]):
        if kind == "class":
            more, c = declare_line(c, None, most)
            root = classes(c)[-1].lineage[-1]
            c.program.types += [root, *[root.optional] * c.chance(0.5),
                                *(heir for heir in root.heirs(c) if c.chance(0.25))]
            texts += more
        else:
            texts.append(declare_function_type(c))
        if c.chance(0.5):
            active = [of for of in c.program.types if isinstance(of, Active)]
            held = [c.pick_late(active), *(c.any_type() for _ in range(c.pick((0, 0, 1, 2))))]
            texts.append(declare_holder(c, held))
    return texts, c


def declare_heirs(c: Context, size: int) -> tuple[list[str], Context]:
    """Classes whose methods see all that has been declared since their ancestors."""
    return declare_line(c, any_class(c), size) if c.classes and c.chance(0.4) else ([], c)


@STATEMENTS.rule(5, least=1, most=9, effects=True, needs="-fobjects")
@STATEMENTS.rule(5, least=1, most=9, effects=True, needs="-fclosures")
def call_indirectly(c: Context, size: int) -> str | None:
    function = affordable(c, indirect_callees(c), None)
    return consume(c, call(c, function, size), function.result) if function else None


@STATEMENTS.rule(1.5, least=6, effects=True, needs="-fobjects")
def local_class(c: Context, size: int) -> str | None:
    """A class that sees a variable of this scope, and may leave it in a place of an ancestor."""
    if c.level >= DEEPEST_LEVEL - 1 or not c.classes or c.ceiling <= NEW_COST:
        return None
    variable, inner = declare_variable(c, 1)
    text, of, inner = with_class(inner, any_class(c) if c.chance(0.85) else None, size // 3)
    o = c.fresh("o")
    inner = inner.declare(o, of, writable=False)
    places = [place for ancestor in of.lineage[1:] if (place := target(inner, ancestor))]
    return let(f"{variable}\n{text}\nvar {o} := new {of.name}",
               f"{c.pick(places)} := {o}" if places else "", *inner.statements(size // 3),
               conclude(inner, added(inner, c), VOID, "()"))


@STATEMENTS.rule(2, least=5, effects=True, needs="-fclosures")
def local_functions(c: Context, size: int) -> str | None:
    """Functions that share this scope's variables, of which some leave it and some are called."""
    kinds = [of for of in c.program.types if isinstance(of, FunctionType) and
             of.signature.cost < c.ceiling]
    if c.level >= DEEPEST_LEVEL or not kinds:
        return None
    text, inner = declare_variable(c, 1)
    lines = []
    for of in (c.pick(kinds) for _ in range(c.between(1, 3))):
        declaration, function = of.declare(inner, size // 3)
        text += f"\n{declaration}"
        inner = replace(inner, functions=(*inner.functions, function))
        if c.chance(0.7) and (place := target(inner, of)):
            lines.append(f"{place} := {function.name}")
    lines += inner.statements(size // 3)
    return let(text, *c.shuffled(lines + call_the_rest(inner, c)),
               conclude(inner, added(inner, c), VOID, "()"))
