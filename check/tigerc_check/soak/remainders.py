"""Rules for scalar loops: remainders about their modulus, divisors that vary or are powers of two,
recurrences through memory, walks down columns, and more variables than registers.

The loops sum into a variable of their own, since the passes for them take only loops without calls.
"""
from __future__ import annotations

from ..generator.context import HAZARDS, STATEMENTS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST, wrap
from ..generator.values import edge, literal, number, observe, plus, veiled


def mod(a: str, b: str) -> str:
    return f"({a} - {a} / {b} * {b})"


def divisor(c: Context) -> int:
    size = c.pick((c.between(1, 12), 1 << c.between(0, 63), 65537, 1000000007, edge(c), number(c),
                   c.pick((1, 2, LARGEST, SMALLEST))))
    return wrap(size * c.pick((1, 1, 1, -1))) or 3


def about(c: Context, m: int) -> int:
    """A dividend at which some way of dividing by M might change."""
    centre = c.pick((0, m, m, 2 * m, 2 * m, -m, -m, -2 * m, m // 2, SMALLEST, LARGEST // m * m,
                     number(c)))
    return wrap(centre + c.between(-1, 1))


def table(name: str, numbers: list[int]) -> tuple[str, str]:
    """The declaration of an array, and the statement that fills it."""
    return (f"var {name} := row[{len(numbers)}] of 0",
            sequence(*(f"{name}[{i}] := {literal(n)}" for i, n in enumerate(numbers))))


def summed(c: Context, declarations: str, *lines: str) -> str:
    """LINES add to `sum'.  At times they are in a function, inside the declarations."""
    if c.chance(0.3):
        name = c.fresh("f")
        declarations += (f" function {name}(again: int) = "
                         f"(if again then {name}(0); {sequence(*lines)})")
        lines = (f"{name}(zero)",)
    total = c.fresh("total")
    return let(f"var {total} := " + let(f"var sum := 0 {declarations}", *lines, "sum"),
               observe(c, total))


def add(text: str) -> str:
    return f"sum := sum * 3 + {text}"


def is_cheap(c: Context) -> bool:
    c.program.cost += 40 * c.repeats
    return c.repeats <= 2


@STATEMENTS.rule(2, least=4, effects=True)
def remainders_of_sums(c: Context, size: int) -> str | None:
    m, term = divisor(c), c.pick((0, 1, -1, number(c)))
    declaration, fill = table("a", [wrap(about(c, m) - term) for _ in range(6)])
    dividend = c.pick(("x + y", "x + y", "x - (0 - y)", "x - y", "x - y + m", "x + 1", "x * 2",
                       f"{mod('x', 'm')} + m", f"{mod('x', 'm')} + {mod('y', 'm')}",
                       f"{mod('x', 'm')} - {mod('y', 'm')}"))
    step = let(f"var x := a[i] var y := {plus('zero', term)} var n := {dividend}",
               add(mod("n", "m")))
    return summed(c, f"var m := {veiled(c, m)} {declaration}", fill,
                  f"for i := 0 to {veiled(c, 5)} do {step}") if is_cheap(c) else None


@STATEMENTS.rule(2, least=4, effects=True)
def variable_divisors(c: Context, size: int) -> str | None:
    """One that stays the same in the loop, or nearly; an element; or one that doubles."""
    m = divisor(c)
    first, fill = table("a", [*(about(c, m) for _ in range(5)), SMALLEST])
    last = c.pick((SMALLEST, -1))
    second, fill_more = table("b", [*(c.pick((m, divisor(c))) for _ in range(5)), last])
    start, by, change = c.pick((
        *[(plus("zero", m), "m", ""), (plus("zero", m), "b[i]", "")] * 2,
        (plus("zero", m), "m", "if i = 2 then m := b[i]"),
        (c.pick(("zero", plus("zero", m))), "m", ""),
        (literal(c.pick((1, 3, -1, 2 ** 59, 2 ** 61))), "m", f"m := m * {c.pick((2, 2, 4, 6))}")))
    n = c.pick(("a[i]", "a[i]", "(i + 61)"))
    quotient = f"{n} / {by}"
    use = add(c.pick((quotient, mod(n, by), f"{quotient} + {mod(n, by)}",
                      mod(f"({quotient})", "2"))))
    loop = f"for i := 0 to 5 + zero do {sequence(f'if {by} <> 0 then {use}', change)}"
    return summed(c, f"var m := {start} {first} {second}", fill, fill_more,
                  loop) if is_cheap(c) else None


@STATEMENTS.rule(1.5, least=4, effects=True)
def recurrent_remainders(c: Context, size: int) -> str | None:
    """A variable whose range follows by induction, or just does not."""
    m = literal(c.pick((2, 3, 8, 10, 1000003, 2 ** 31 - 1, 2 ** 62 + 1, -7)))
    factor = literal(c.pick((1, 1, 2, 31, 48271, 2 ** 40, -1)))
    linear = f"(x * {factor} + {c.pick(('1', 'i', '-1', '-i', '0'))})"
    step = c.pick((f"x / {m}", f"x / {m}", f"x / {m} - 1", mod(linear, m), mod(linear, m),
                   f"if i = zero + 2 then {literal(number(c))} else {mod(linear, m)}"))
    look = add(c.pick((mod("x", m), mod("x", "4"), "x / 4", "(x < 0)")))
    loop = let(f"var x := {c.pick((veiled(c, number(c)), plus('j', c.between(-9, 9))))}",
               f"for i := 0 to 4 + zero do ({look}; x := {step})", add("x"))
    return summed(c, "", f"for j := 0 to 1 + zero do {loop}") if is_cheap(c) else None


def recurrence(c: Context, reach: int) -> str:
    """Loads what an earlier trip stored, or nearly.  It stays in bounds if REACH is 2."""
    declaration, fill = table("a", [c.between(-9, 9) for _ in range(9)])
    step, base = c.pick((1, 1, -1, 2)), c.pick(("i", "i", "i + zero"))
    stored, loaded = c.pick((
        *[(f"a[{base}]", f"a[{base} - ({c.pick((step, step, step, 0, -step))})]")] * 4,
        ("a[zero + 3]", "a[zero + 3]"), ("r.f", "r.f"), ("v", "v")))
    alias = "s.f" if stored == "r.f" else c.pick(("b[i]", "b[3]"))
    other = c.pick(("", f"{alias} := i", add(alias)))
    store = f"{stored} := {c.pick((loaded, 'sum'))} * 3 + i"
    lines = c.shuffled((c.pick((store, store, f"if i <> zero + 4 then {store}")), other,
                        c.pick((add(loaded), f"if i > zero + 2 then {add(loaded)}"))))
    first, test = (reach, f"i <= {8 - reach} + zero") if step > 0 else (8 - reach, f"i >= {reach}")
    record = "cell{f = 1}" if reach == 2 or c.chance(0.5) else "if zero then cell{f = 1} else nil"
    return summed(c, f"type cell = {{f: int}} var v := 2 {declaration} var r: cell := {record} "
                  f"var s := if zero then cell{{f = 2}} else r var b := if zero then three else a",
                  fill, let(f"var i := {veiled(c, first)}",
                            f"while {test} do {sequence(*lines, f'i := i + ({step})')}"),
                  add("a[3] + a[6] + v"))


def columns(c: Context, short: bool) -> str:
    """Walks down the columns of ragged rows.  If SHORT, one may be too short, or come to be."""
    width = c.between(1, 3)
    lengths = [width + c.between(0, 1) for _ in range(5)]
    first, last = c.between(0, 1), c.between(2, 4)
    lengths[c.pick((first, last, c.between(0, 4)))] -= c.between(0, 1) if short else 0
    fill = sequence(*(f"g[{k}] := row[{n}] of {k}" for k, n in enumerate(lengths)))
    use = c.pick((add("g[k][j]"), "g[k][j] := g[k][j] + k; " + add("g[k][j]")))
    walk = c.pick((f"for k := low to high do ({use})",
                   let("var k := low var end_ := high + 1",
                       f"while k < end_ do ({use}; k := k + 1)")))
    change = f"g[{last}] := row[{width - short}] of 9" if c.chance(0.2) else ""
    start = -1 if short and c.chance(0.1) else 0
    return summed(c, f"type grid = array of row var g := grid[5] of three "
                  f"var low := {veiled(c, first)} var high := {plus('zero', last)}", fill,
                  f"for j := {veiled(c, start)} to zero + {width - 1} do {sequence(walk, change)}")


@STATEMENTS.rule(3, least=4, effects=True)
def through_memory(c: Context, size: int) -> str | None:
    if not is_cheap(c):
        return None
    return recurrence(c, 2) if c.chance(0.8) else columns(c, False)


@HAZARDS.rule(2)
def through_memory_to_the_edge(c: Context, size: int) -> str:
    return recurrence(c, c.between(0, 1)) if c.chance(0.4) else columns(c, True)


@STATEMENTS.rule(1, least=4, effects=True)
def crowded_loop(c: Context, size: int) -> str | None:
    """Variables that pass their values on, in chains and in cycles, with wide constants."""
    names = [f"v{i}" for i in range(c.pick((4, 7, 16)))]
    lines = [f"{name} := " + c.pick((
        c.pick(names), c.pick(names), f"{name} + {c.pick(names)}", f"{c.pick(names)} + {name}",
        f"{c.pick(names)} + {c.pick(names)}", plus(name, number(c)),
        f"{name} * {literal(edge(c))} + {literal(edge(c))}")) for name in c.shuffled(names)]
    loop = f"for i := 0 to zero + 2 do {sequence(*lines)}"
    return summed(c, " ".join(f"var {name} := {veiled(c, number(c))}" for name in names), loop,
                  *map(add, names)) if is_cheap(c) else None
