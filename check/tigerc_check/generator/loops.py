"""The rules for loops.  Each has a counter that nothing else assigns, so each ends."""
from __future__ import annotations

from dataclasses import replace

from .context import INT, STATEMENTS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST
from .values import (RELATIONS, call, callee, construct, consume, edge, heap_place, literal,
                     observe, plus, value, veiled, within)


def span(c: Context) -> tuple[int, int]:
    trips = c.trips()
    far = () if c.portable else (LARGEST, SMALLEST)
    low = c.pick((0, 0, 0, 0, 1, 1, -2, *far, edge(c) - 1))
    low = max(SMALLEST, min(low, LARGEST - trips + 1))
    return low, low + trips - 1


@STATEMENTS.rule(6, least=5)
def for_loop(c: Context, size: int) -> str:
    i, (low, high) = c.fresh("i"), span(c)
    first = within(c, low, high) if c.chance(0.15) else veiled(c, low)
    last = within(c, low, high, c.between(1, 3)) if c.chance(0.25) else veiled(c, high)
    inner = c.loop(high - low + 1).declare(i, bounds=(low, high))
    return f"for {i} := {first} to {last} do\n{inner.block(size - 2)}"


@STATEMENTS.rule(3, least=5)
def while_loop(c: Context, size: int) -> str:
    """Counts up or down, by a stride, and at times through the end of int."""
    i, (low, high), stride = c.fresh("i"), span(c), c.pick((1, 1, 1, 2, 3))
    inner = c.loop(high - low + 1).declare(i, bounds=(low, high))
    if low - stride < SMALLEST or high + stride > LARGEST or c.chance(0.15):
        start, stride, test = c.pick(((low, 1, f"{i} <> {veiled(c, high + 1)}"),
                                      (high, -1, f"{i} - {veiled(c, low)} >= 0")))
    else:
        start, stride, test = c.pick(((low, stride, f"{i} <= {veiled(c, high)}"),
                                      (low, stride, f"{i} < {veiled(c, high + 1)}"),
                                      (high, -stride, f"{i} >= {veiled(c, low)}"),
                                      (high, -stride, f"{veiled(c, low - 1)} < {i}")))
    if c.chance(0.2):
        outside = replace(inner, in_loop=c.in_loop)
        test += f" & ({outside.condition(3)} | {i} = {literal(start)})"
    body = sequence(*inner.statements(size - 2), f"{i} := {plus(i, stride)}")
    return let(f"var {i} := {veiled(c, start)}", f"while {test} do\n{body}", observe(c, i))


@STATEMENTS.rule(1.5, least=4, most=12, portable=False)
def wrapping_loop(c: Context, size: int) -> str:
    """A counter that may step over its limit and round the end of int, until a second stops it."""
    i, turns, stride = c.fresh("i"), c.fresh("k"), c.pick((1, 1, 2, 3, 1000))
    end, sign, relations = c.pick(((LARGEST, 1, ("<", "<=")), (SMALLEST, -1, (">", ">="))))
    first = end - sign * c.between(0, 3)
    test = f"{i} {c.pick(relations)} {veiled(c, end - sign * c.between(0, 1))}"
    look = observe(c, f"({i} {c.pick(RELATIONS[:4])} {literal(c.pick((0, first)))})")
    step, stop = f"{i} := {plus(i, sign * stride)}", f"{turns} := {turns} + 1"
    stop += f"; if {turns} > {veiled(c, 4)} then break"
    return let(f"var {i} := {veiled(c, first)} var {turns} := 0",
               c.pick((f"while {test} do {sequence(*c.shuffled((look, step, stop)))}",
                       f"while 1 do ({look}; {stop}; {step}; if not({test}) then break)")),
               observe(c, turns))


@STATEMENTS.rule(2, least=6)
def flag_loop(c: Context, size: int) -> str:
    """What stands for return in Tiger: a flag, or a break from an endless loop."""
    i, flag, trips = c.fresh("i"), c.fresh("flag"), c.trips()
    inner = c.loop(trips).declare(i, bounds=(1, trips)).declare(flag, writable=False)
    up, down = c.pick((("1", "0"), ("1", "0"), ("0", "1"), ("7", "0")))
    going = c.pick((f"{flag} = {up}", f"{flag} <> {down}", flag if down == "0" else f"not({flag})"))
    stop = f"{flag} := {down}"
    test, last = c.pick(((f"{going} & {i} < {trips}", ""),
                         (going, f"if {i} >= {trips} then {stop}"),
                         ("1", f"if not({going}) | {i} = {trips} then break")))
    body = sequence(f"{i} := {i} + 1", inner.block(size // 3),
                    f"if {inner.condition()} then {stop}",
                    f"if {going} then {inner.block(size // 3)}", last)
    return let(f"var {i} := 0 var {flag} := {up}", f"while {test} do\n{body}",
               observe(c, f"(if {going} then {i} else -{i})"))


@STATEMENTS.rule(2, least=5)
def promoted(c: Context, size: int) -> str | None:
    """A place that could stay in a register for the loop, but for calls, aliases and breaks."""
    place = heap_place(c, INT) if not c.pure_from and c.chance(0.4) else c.assignable(INT)
    if not place:
        return None
    i, trips = c.fresh("i"), c.trips()
    inner = c.loop(trips).declare(i, bounds=(0, trips - 1))
    function = callee(inner, None)
    other = consume(inner, call(inner, function, 1), function.result) if function else "()"
    lines = c.shuffled((f"{place} := {place} + {inner.integer(2)}",
                        c.pick((other, f"if {inner.condition(1)} then {other}", "")),
                        c.pick((f"if {i} = {veiled(c, trips - 2)} then break", "")),
                        inner.block(size - 4) if c.chance(0.5) else ""))
    return sequence(f"for {i} := 0 to {veiled(c, trips - 1)} do {sequence(*lines)}",
                    observe(c, place))


@STATEMENTS.rule(1.5, least=4, most=12, portable=False)
def never_reached(c: Context, size: int) -> str:
    """An invariant that would fail if it were moved out of the loop or above its test."""
    i, bad, of = c.fresh("i"), c.fresh("bad"), c.pick(c.program.types)
    cases = [(f":= {veiled(c, 0)}", f"{c.integer()} / {bad}", bad),
             (f":= {veiled(c, c.pick((-1, 3, 2**40, edge(c) | 64)))}", f"three[{bad}]",
              f"{bad} >= 0 & {bad} < 3"),
             (f":= {veiled(c, 2**40)}", f'ord(substring("abc", {bad}, 1))', f"{bad} < 3"),
             (f":= {veiled(c, -2**40)}", f"ord(chr({bad}))", f"{bad} > 0")]
    for name, held in (of.fields or {}).items():
        if held is INT:
            cases += [(f": {of.name} := if zero then {value(c, of)} else nil", f"{bad}.{name}",
                       f"{bad} <> nil")] * 2
    declaration, failing, safe = c.pick(cases)
    use = observe(c, f"({failing} + {i})")
    return let(f"var {bad} {declaration}", c.pick((
        f"for {i} := 1 to zero do {use}",
        let(f"var {i} := zero", f"while {i} > 0 do ({use}; {i} := {i} - 1)"),
        f"for {i} := 0 to 2 do if {safe} then {use}",
        f"for {i} := 0 to 2 do (if {i} = zero then break; {use})",
        f"for {i} := 0 to 2 do {observe(c, f'(if {safe} then {failing} else {i})')}")))


@STATEMENTS.rule(3, least=5)
def over_array(c: Context, size: int) -> str | None:
    of = c.pick(c.program.types)
    if not of.element or c.repeats > 8 or not (array := c.variable(of)):
        return None
    i, reach = c.fresh("i"), c.between(0, min(2, of.length - 1))
    inner = c.loop(of.length).declare(i, bounds=(0, of.length - 1 - reach))
    here, there = c.shuffled((f"{array}[{i}]", f"{c.variable(of)}[{plus(i, reach)}]"))
    new = f"{there} + {inner.integer(2)}" if of.element is INT else value(inner, of.element, 3)
    lines = c.shuffled(("" if c.pure_from else f"{here} := {new}",
                        consume(inner, there, of.element),
                        inner.block(size - 4) if size > 6 else ""))
    return f"for {i} := 0 to {veiled(c, of.length - 1 - reach)} do {sequence(*lines)}"


@STATEMENTS.rule(2, least=6)
def over_list(c: Context, size: int) -> str | None:
    """Builds a list, and walks it for a bounded way, since stores may close a cycle."""
    of = c.pick(c.program.types)
    links = [name for name, held in (of.fields or {}).items() if held.solid is of]
    if not links:
        return None
    link, head, i, p, trips = c.pick(links), c.fresh("list"), c.fresh("i"), c.fresh("p"), c.trips()
    counted = c.loop(trips).declare(i, bounds=(0, trips))
    inner = counted.declare(p, of, writable=False)
    body = sequence(consume(inner, p, of), inner.block(size - 4), f"{head} := {p}.{link}")
    cell = construct(counted, of, 4, {link: head})
    return let(f"var {head}: {of.name} := nil",
               f"for {i} := 1 to {veiled(c, trips)} do {head} := {cell}",
               let(f"var {i} := 0", f"while {head} <> nil & {i} <= {trips} do " +
                   let(f"var {p} := {head}", body, f"{i} := {i} + 1")))
