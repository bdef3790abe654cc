"""The rules for statements other than loops."""
from __future__ import annotations

from dataclasses import replace

from .context import INT, INTS, STATEMENTS, STRING, VOID, Context, Type, let, sequence
from .values import (added, call, callee, compared, conclude, construct, consume, edge, heap_place,
                     literal, number, observe, target, value, within)


@STATEMENTS.rule(10, most=7)
def update(c: Context, size: int) -> str | None:
    if not (place := target(c, INT, size // 3)):
        return None
    operand = c.integer(size)
    return f"{place} := " + c.pick((f"{place} + {operand}", f"{place} - {operand}", operand,
                                    f"{operand} + {place} * 3", f"{operand} - {place}",
                                    f"{place} + {literal(number(c))}"))


@STATEMENTS.rule(6, most=7)
def assign_pointer(c: Context, size: int) -> str | None:
    of = c.pick((STRING, *c.program.types))
    place = target(c, of, size // 3)
    return place and f"{place} := {value(c, of, size)}"


@STATEMENTS.rule(4, most=7)
def observe_int(c: Context, size: int) -> str:
    return observe(c, c.integer(size))


@STATEMENTS.rule(1.5, most=7, effects=True)
def write(c: Context, size: int) -> str:
    if c.portable:
        return f"print({c.string(size)})" if c.chance(0.9) else "flush()"
    if c.chance(0.3):
        return c.pick((f"print_int({c.integer(size)})", f"printi({c.integer(size)})", "flush()"))
    return f"{c.pick(('print', 'print', 'println', 'println', 'print_err'))}({c.string(size)})"


@STATEMENTS.rule(6, least=2, most=9)
def call_any(c: Context, size: int) -> str | None:
    function = callee(c, None)
    return consume(c, call(c, function, size), function.result) if function else None


@STATEMENTS.rule(0.5, least=2, most=7)
def drop(c: Context, size: int) -> str:
    return f"({value(c, c.any_type(), size)}; ())"


@STATEMENTS.rule(0.2, least=4, portable=False)
def no_value(c: Context, size: int) -> str:
    u = c.fresh("u")
    return let(f"var {u} := {c.initialiser().block(size // 2)}",
               f"{u} := {c.block(size // 2)}", u)


@STATEMENTS.rule(6, least=4)
def conditional(c: Context, size: int) -> str:
    test = c.condition(c.between(1, 4))
    if c.chance(0.5):
        return f"if {test} then {c.block(min(size - 2, 8))}"
    return f"if {test} then {c.block(size // 2 - 1)} else {c.block(size // 2 - 1)}"


@STATEMENTS.rule(2, most=7)
def leave_loop(c: Context, size: int) -> str | None:
    if not c.in_loop:
        return None
    before = c.statements(size // 2) if c.chance(0.4) else []
    return f"if {c.condition(1)} & {c.condition(size // 2)} then {sequence(*before, 'break')}"


@STATEMENTS.rule(1, least=3, most=9)
def swap(c: Context, size: int) -> str | None:
    """Copies in a cycle, which leaving SSA must not lose."""
    of, t = c.any_type(), c.fresh("t")
    places = [place for _ in range(c.between(2, 4)) if (place := target(c, of))]
    if not places:
        return None
    return let(f"var {t}: {of.name} := {places[0]}",
               *(f"{a} := {b}" for a, b in zip(places, [*places[1:], t])))


@STATEMENTS.rule(3, least=4)
def reload(c: Context, size: int) -> str | None:
    """The same load or pure call twice, around something that may change its answer."""
    of = c.any_type()
    function = callee(c, of, pure=True) if c.chance(0.4) else None
    if not (text := call(c, function, 0) if function else target(c, of)):
        return None
    other, procedure = target(c, of), callee(c, None)
    if procedure and c.chance(0.4):
        middle = f"({call(c, procedure, 1)}; ())"
    else:
        middle = f"{other} := {value(c, of, 2)}" if other and c.chance(0.7) else c.block(size - 3)
    if c.chance(0.3):
        middle = f"if {c.condition()} then {middle}"
    t = c.fresh("t")
    first = value(c, of, 2) if not function and c.chance(0.3) else None
    return let(f"var {t}: {of.name} := {first or text}", f"{text} := {t}" if first else "", middle,
               observe(c, compared(c, of, t, "=", text)), consume(c, text, of))


@STATEMENTS.rule(3, least=4)
def overtaken_value(c: Context, size: int) -> str | None:
    """A value of any type, in any list of operands, whose place a later operand changes."""
    of, pair, f, r = c.any_type(), c.fresh("pair"), c.fresh("f"), c.fresh("r")
    if not (place := target(c, of)):
        return None
    change = f"{place} := {value(replace(c, in_loop=False), of, size // 2)}"
    helper = f"function {f}(): {of.name} = ({change}; {place})"
    later = c.pick((f"({change}; {place})", f"{f}()"))
    fields, gap = f"a: {of.name}, b: int, c: {of.name}", c.integer(c.between(0, 3))
    uses = [observe(c, compared(c, of, place, "=", later)),
            let(f"function {pair}({fields}): {of.name} = a",
                consume(c, f"{pair}({place}, {gap}, {later})", of)),
            let(f"type {pair} = {{{fields}}}\n"
                f"var {r} := {pair}{{a = {place}, b = {gap}, c = {later}}}",
                consume(c, f"{r}.a", of))][:2 if c.portable else 3]
    if of.element and not c.pure_from:
        element = value(c, of.element)
        uses += [consume(c, f"{place}[({later}; 0)]", of.element),
                 let(f"var {r} := {place}", f"{place}[0] := ({later}; {element})",
                     consume(c, f"{r}[0]", of.element))][c.portable:]
    return let(helper, c.pick(uses)) if later == f"{f}()" else c.pick(uses)


@STATEMENTS.rule(2, least=4, effects=True)
def alias(c: Context, size: int) -> str | None:
    """Stores through one name for an object, between loads through another."""
    of = c.pick(c.program.types)
    if not (original := c.variable(of)) or not of.routes:
        return None
    twin, held = c.fresh("p"), c.pick(list(of.routes))
    route = "".join(f".{step}" if isinstance(step, str) else f"[{within(c, 0, step.length - 1)}]"
                    for step in c.pick(of.routes[held]))
    same = c.pick((original, f"if zero then {value(c, of)} else {original}"))
    a, b = c.shuffled((original + route, twin + route))
    return let(f"var {twin} := {same}",
               f"{a} := {value(c, held)}" if c.chance(0.5) else consume(c, a, held),
               f"{b} := {value(c, held, size // 2)}", consume(c, a, held))


@STATEMENTS.rule(2, least=4, effects=True)
def old_to_young(c: Context, size: int) -> str | None:
    """A new object that only an older one holds, read after further allocation."""
    of, junk = c.pick(c.program.types), c.pick(c.program.types)
    if not (place := heap_place(c, of)):
        return None
    return sequence(f"{place} := {construct(c, of, size // 2)}",
                    consume(c, construct(c, junk, 1), junk), consume(c, place, of))


@STATEMENTS.rule(1, least=4, effects=True, portable=False)
def store_in_new(c: Context, size: int) -> str | None:
    """Stores in an object that is new, but may have been promoted while the value was made."""
    of, p, f, n = c.pick(c.program.types), c.fresh("p"), c.fresh("f"), c.fresh("n")
    held = [(f".{name}", t) for name, t in (of.fields or {}).items() if t in c.program.types]
    if of.element in c.program.types and of.element:
        held = [(f"[{c.between(0, of.length - 1)}]", of.element)]
    if not held:
        return None
    step, young = c.pick(held)
    declarations = f"var {p} := {construct(c, of, 1)}"
    made = construct(replace(c, in_loop=False), young, size // 2)
    if c.chance(0.5):  # Recursion keeps the allocation behind a call.
        declarations = (f"function {f}({n}: int): {young.name} =\n"
                        f"if {n} then ({f}({n} - 1); {f}({n} - 1)) else {made}\n{declarations}")
        made = f"{f}(zero)"
    return let(declarations, f"{p}{step} := {made}",
               consume(c, "itoa(zero + 1000)", STRING), consume(c, p + step, young))


@STATEMENTS.rule(0.2, most=7, portable=False)
def garbage(c: Context, size: int) -> str | None:
    """Enough to fill the nursery when nothing forces a collection, or one large object."""
    if c.repeats > 1:
        return None
    c.program.cost += 600
    count, length = c.pick(((150, 250), (2, 20000)))
    return f"for {c.fresh('i')} := 1 to {count} do sink := row[{length}] of 0"


@STATEMENTS.rule(2, least=4)
def unless_nil(c: Context, size: int) -> str | None:
    of, p = c.pick(c.program.types), c.fresh("p")
    if not of.solid:
        return None
    inner = c.declare(p, of.solid)
    body = sequence(conclude(inner, added(inner, c), VOID, inner.block(size - 2)))
    return let(f"var {p}: {of.name} := {value(c, of, 2)}",
               c.pick((f"if {p} <> nil then {body}", f"if nil = {p} then () else {body}")))


def switch(c: Context, of: Type, size: int) -> str:
    """An if chain on one value, in a loop that visits every arm and both sides of them."""
    base, step = c.pick((0, 0, 0, 1, -3, 48, edge(c) - 4)), c.pick((1, 1, 1, 2))
    count = c.between(3, 8) if c.chance(0.3) else c.between(9, 13)  # A table needs eight.
    keys = [base + step * i for i in range(count) if c.chance(0.85)] or [base]
    if c.chance(0.3):
        keys = c.shuffled([*keys, c.pick((c.pick(keys), number(c), base + 2**32))])
    i, x = c.fresh("i"), c.fresh("x")
    inner = c.loop(3).declare(i, bounds=(-1, count))
    spell, subject = literal, f"{i} * {step} + {literal(base)}"
    if c.chance(0.15):
        subject += f" + ({i} = {c.between(0, count)}) * {literal(c.pick((2**32, 2**63)))}"
    if c.chance(0.25):
        spell, subject = (lambda key: f'"\\{key % 256:03}"'), f"chr(modulo({subject}, 256))"
        subject = f'if {i} < 0 then "{c.pick(("", "01"))}" else {subject}'
    text = ""
    for key in keys:
        test = c.pick((*[f"{x} = {spell(key)}"] * 36, f"{spell(key)} = {x}", f"{x} < {spell(key)}",
                       f"{x} = {spell(key)} | {x} = {spell(key + 3)}",
                       f"({x} := {spell(key + 1)}; 0)"))
        text += f"if {test} then {value(inner, of, size // len(keys))}\nelse "
    text = consume(inner, f"({text}{value(inner, of)})", of)
    c.program.cost += c.repeats * 8 * count
    return f"for {i} := -1 to {count} do {let(f'var {x} := {subject}', text)}"


@STATEMENTS.rule(1.2, least=8, portable=False)
def any_switch(c: Context, size: int) -> str | None:
    return switch(c, c.pick((VOID, INT, INT, c.any_type())), size) if c.repeats <= 6 else None


@INTS.rule(0.6, least=8)
def pressure(c: Context, size: int) -> str:
    """More live values than there are registers, across whatever comes between."""
    inner, declarations = c, []
    for _ in range(c.between(6, 18) if c.portable or c.chance(0.9) else c.between(55, 75)):
        name, of = c.fresh("w"), c.any_type()
        declarations.append(f"var {name}: {of.name} := {value(inner, of, 2)}")
        inner = inner.declare(name, of)
    return let("\n".join(declarations), inner.block(size),
               conclude(inner, c.shuffled(added(inner, c)), INT, "1"))


@STATEMENTS.rule(1, least=8)
def large_int(c: Context, size: int) -> str:
    return observe(c, c.integer(size))
