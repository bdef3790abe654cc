"""The rules for ints, conditions and strings."""
from __future__ import annotations

from .context import CONDITIONS, INT, INTS, STRING, STRINGS, Active, Context, let
from .values import (RELATIONS, call, callee, choice, compared, edge, heap_place, literal, mixed,
                     number, plus, target, value, veiled, within)

SHORT_STRINGS = ("", "", "a", "a", "b", "0", " ", "\\n", "\\000", "\\255", "\\x80")
LONG_STRINGS = ("ab", "abc", "ba", "a\\000", "a\\000b", "tiger", "12345678", "123456789",
                "\\200\\t\\\"\\\\", "abcdefghijklmnopq", "abcdefghijklmnopr", "\\^A\\ \\z")
PLAIN_STRINGS = ("", "a", "a", "b", "ab", "abc", "abd", "ba", "0", " ", "Z", "tiger", "123456789",
                 "\\n", "a\\tb", '\\"', "\\\\", "\\065", "%d", "/*")


def divisor(c: Context) -> str:
    power = c.pick((1, -1)) * (1 << c.between(0, 63))
    usual = c.pick((1, -1, 2, 3, 7, 10, 641, 1000000007, -3, -7))
    return literal(c.pick((power, usual, usual, c.between(-40, 40), edge(c), number(c))) or 5)


def dividend(c: Context, size: int) -> str:
    """Often a large one, since a wrong multiplier shows only there."""
    if c.chance(0.5):
        return c.integer(size)
    return veiled(c, edge(c)) if c.chance(0.4) else f"({c.integer(size)} * 6364136223846793005)"


@INTS.rule(10, most=2)
def int_variable(c: Context, size: int) -> str | None:
    return c.variable(INT)


@INTS.rule(3, most=1)
def int_literal(c: Context, size: int) -> str:
    return literal(number(c))


@INTS.rule(0.5, most=1, portable=False)
def veiled_literal(c: Context, size: int) -> str:
    return plus("zero", number(c))


@INTS.rule(4, least=1, most=5)
def int_load(c: Context, size: int) -> str | None:
    return heap_place(c, INT, size)


@INTS.rule(0.3, most=2, effects=True)
def input_byte(c: Context, size: int) -> str:
    return "ord(getchar())"


@INTS.rule(10, least=2)
def arithmetic(c: Context, size: int) -> str:
    count = c.between(2, min(size, 4))
    text = c.integer(size // count)
    for _ in range(count - 1):
        text += f" {c.pick('+++--*')} {c.integer(size // count)}"
    return f"({text})"


@INTS.rule(3, least=2, most=8)
def scaled(c: Context, size: int) -> str:
    """The shapes of address arithmetic, and products that become shifts."""
    factor = literal(c.pick((2, 4, 8, 3, 5, 9, 16, -1, 0, 1, -8, edge(c))))
    a, b, k = c.integer(size // 2), c.integer(size // 2), literal(number(c))
    return c.pick((f"({a} + {b} * {factor} + {k})", f"({a} - {factor} * {b})", f"({k} - {a})",
                   f"(({a} + {k}) * {factor} + {b})", f"({a} + {k} - {literal(edge(c))})",
                   f"(-{a} + {b})", f"({a} - -{b})"))


@INTS.rule(2, least=2, most=8, portable=False)
def constant_division(c: Context, size: int) -> str:
    second = c.pick(("", "", "", f" / {divisor(c)}", f" * {divisor(c)}"))
    return f"({dividend(c, size - 1)} / {divisor(c)}{second})"


@INTS.rule(1, least=2, portable=False)
def variable_division(c: Context, size: int) -> str:
    a, d = dividend(c, size // 2), c.fresh("d")
    return c.pick((f"({a} / ({c.integer(size // 2)} * 2 + 1))",
                   f"({a} / {plus('zero', c.pick((-1, -1, 2, 7, 2**32, -2**31)))})",
                   let(f"var {d} := {c.integer(size // 2)}", f"if {d} then {a} / {d} else 1")))


@INTS.rule(2, least=2, most=8, portable=False)
def remainder(c: Context, size: int) -> str:
    """a - a / b * b, and what only looks like it."""
    a, b = c.fresh("a"), c.fresh("b")
    constant = divisor(c)
    by, d = c.pick(((constant, constant), (constant, b), (f"({c.integer()} * 2 - 1)", b)))
    return let(f"var {a} := {dividend(c, size - 1)} var {b} := {by}", c.pick((
        f"{a} - {a} / {d} * {d}", f"{a} - {a} / {d} * {d}", f"{a} - {d} * ({a} / {d})",
        f"{a} - {a} / {d} * {d} {c.pick(RELATIONS)} {c.between(0, 1)}", f"{a} / {d} * {d} = {a}",
        f"{a} - {a} / {d} * {d} + {a} / {d}", f"{a} - {a} / {d} * {divisor(c)}",
        f"{a} - ({a} := {a} + 1; {a}) / {d} * {d}", f"{a} - {a} / {d} * ({b} := {b} + 2; {b})")))


@INTS.rule(2, least=2, most=8)
def small_division(c: Context, size: int) -> str:
    return f"({within(c, 0, c.pick((20, 200)), size - 1)} / {within(c, 1, 9, size // 2)})"


@INTS.rule(2, least=2, most=8)
def truth(c: Context, size: int) -> str:
    return c.truth(size)


@INTS.rule(2, least=3)
def int_choice(c: Context, size: int) -> str:
    return choice(c, INT, size)


@INTS.rule(1.5, least=2, most=6)
def selection(c: Context, size: int) -> str:
    """Candidates for conditional moves."""
    a, b = c.variable(INT) or "1", c.integer(0)
    arms = c.pick(((a, b), (b, a), (f"-{a}", a), (plus(a, 1), a), ("1", "0"), ("0", "1"),
                   (f"{a} - {b}", literal(number(c)))))
    return f"(if {a} {c.pick(RELATIONS)} {b} then {arms[0]} else {arms[1]})"


@INTS.rule(1, least=4, portable=False)
def ladder(c: Context, size: int) -> str:
    """Tests of one value whose answers follow from each other, unless something wraps."""
    x, y, base = c.fresh("x"), c.fresh("y"), edge(c) if c.chance(0.7) else 0

    def test() -> str:
        k = literal(base + c.between(-2, 2))
        left, right = c.pick(((x, k), (x, k), (x, y), (y, x), (plus(x, c.between(-2, 2)), k),
                              (plus(x, c.between(-2, 2)), c.pick((x, y))), (f"{x} - {y}", "0"),
                              (f"{x} * {c.pick((2, 4, -1))}", "0"), (f"-{x}", k), (k, y),
                              (f"{x} / 2", x), (f"{x} - {x} / 4 * 4", "0")))
        return f"{left} {c.pick(RELATIONS)} {right}"

    def tree(depth: int) -> str:
        if depth == 0:
            return f"({test()}) + {c.between(0, 50) * 2}"
        return f"(if {test()} then {tree(depth - 1)} else {tree(c.between(0, depth - 1))})"
    return let(f"var {x} := {within(c, base - 2, base + 2, 2)} "
               f"var {y} := {plus('zero', c.pick((base, base, -base)) + c.between(-2, 2))}",
               tree(2))


@INTS.rule(2, least=4)
def effect_in_operand(c: Context, size: int) -> str:
    return f"({c.block(size // 2)}; {c.integer(size // 2)})"


@INTS.rule(2.5, least=3)
def overtaken(c: Context, size: int) -> str | None:
    """An operand that a later one changes."""
    if not (place := target(c, INT)):
        return None
    function = callee(c, INT) if c.chance(0.4) else None
    change = call(c, function, 1) if function else f"({place} := {c.integer(size - 2)}; {place})"
    return f"({place} {c.pick('+-*<')} {change} {c.pick('+-')} {place})"


@INTS.rule(6, least=2)
def int_call(c: Context, size: int) -> str | None:
    function = callee(c, INT)
    return call(c, function, size) if function else None


@INTS.rule(0.4, least=6)
def deep_operands(c: Context, size: int) -> str:
    """Every left operand waits in a register for the innermost."""
    text = c.integer(size // 2)
    for _ in range(c.between(4, 16)):
        text = f"({c.integer(c.between(1, 2))} {c.pick('+-')} {text})"
    return text


@INTS.rule(2, least=2, most=6)
def string_measure(c: Context, size: int) -> str:
    if not c.portable and c.chance(0.25):
        return f"strcmp({c.string(size // 2)}, {c.string(size // 2)})"
    return f"{c.pick(('ord', 'size'))}({c.string(size)})"


@INTS.rule(0.5, least=4, portable=False)
def string_scan(c: Context, size: int) -> str:
    s, i, h = c.fresh("s"), c.fresh("i"), c.fresh("h")
    byte = f"substring({s}, {i}, 1)"
    term = c.pick((f"ord({byte})", mixed(c, [f'({byte} {c.pick(RELATIONS)} "a")', i])))
    c.program.cost += c.repeats * 20
    return let(f"var {s} := {c.string(size - 2)} var {h} := 0",
               f"for {i} := 0 to size({s}) - 1 do {h} := {h} * 31 + {term}", h)


@CONDITIONS.rule(8)
def comparison(c: Context, size: int) -> str:
    relation = c.pick(RELATIONS if c.chance(0.3) else RELATIONS[:4])
    return f"({c.integer((size + 1) // 2)} {relation} {c.integer(size // 2)})"


@CONDITIONS.rule(4, most=3)
def varying(c: Context, size: int) -> str:
    """A test that goes both ways, where there is a counter to test."""
    counters = [(v.name, v.bounds) for v in c.variables if v.bounds]
    if counters:
        name, bounds = c.pick_late(counters)
        return f"({name} {c.pick(RELATIONS)} {veiled(c, c.between(*bounds))})"
    x = c.variable(INT) or "zero"
    if c.portable:
        return f"({x} {c.pick(RELATIONS)} {c.between(0, 5)})"
    return f"({x} - {x} / 2 * 2 {c.pick(('=', '<>'))} 0)"


@CONDITIONS.rule(5, least=2)
def chain(c: Context, size: int) -> str:
    count = c.between(2, min(size, 4))
    text = c.condition(size // count)
    for _ in range(count - 1):
        text += f" {c.pick('&|')} {c.condition(size // count)}"
    return f"({text})"


@CONDITIONS.rule(1.5)
def any_int(c: Context, size: int) -> str:
    return c.integer(size) if c.chance(0.6) else f"not({c.truth(size - 1)})"


@CONDITIONS.rule(2)
def string_comparison(c: Context, size: int) -> str:
    a, b = c.shuffled((c.string(size), c.string(size // 2) if c.chance(0.5) else
                       f'"{c.pick(PLAIN_STRINGS if c.portable else SHORT_STRINGS)}"'))
    if not c.portable and c.chance(0.1):
        return f"streq({a}, {b})"
    return f"({a} {c.pick((*RELATIONS, '=', '<>'))} {b})"


@CONDITIONS.rule(1.5)
def identity(c: Context, size: int) -> str | None:
    of = c.pick(c.program.types)
    if not (typed := heap_place(c, of) if c.chance(0.5) else c.variable(of)):
        return None
    other = "nil" if of.solid and c.chance(0.5) else value(c, of, size - 1)
    if isinstance(of.solid or of, Active):
        return compared(c, of, typed, c.pick(("=", "<>")), other)
    a, b = c.shuffled((typed, other))
    return f"({a} {c.pick(('=', '<>'))} {b})"


@STRINGS.rule(4, most=2)
def string_literal(c: Context, size: int) -> str:
    return f'"{c.pick(PLAIN_STRINGS if c.portable else c.pick((SHORT_STRINGS, LONG_STRINGS)))}"'


@STRINGS.rule(6, most=3)
def string_place(c: Context, size: int) -> str | None:
    return heap_place(c, STRING, size) if c.chance(0.4) else c.variable(STRING)


@STRINGS.rule(0.5, most=2, effects=True)
def input_string(c: Context, size: int) -> str:
    return "getchar()"


@STRINGS.rule(2, least=1)
def converted(c: Context, size: int) -> str:
    if c.portable:
        return f"chr({within(c, *c.pick(((97, 122), (97, 99), (48, 57))), size - 1)})"
    if c.chance(0.4):
        return f"itoa({c.integer(size - 1)})"
    return f"chr({within(c, *c.pick(((0, 255), (97, 99), (48, 57), (250, 255))), size - 1)})"


@STRINGS.rule(3, least=2)
def joined(c: Context, size: int) -> str:
    return f"clip(concat({c.string(size // 2)}, {c.string(size // 2)}))"


@STRINGS.rule(2, least=2)
def part(c: Context, size: int) -> str:
    s = c.fresh("s")
    first, count = c.pick((("0", "1"), (f"size({s}) - 1", "1"), ("1", f"size({s}) - 1"),
                           (f"modulo({c.integer()}, size({s}))", c.pick("110")),
                           ("0", f"size({s})"), (f"size({s})", "0"), ("0", f"size({s}) / 2")))
    guard = c.pick((f'{s} = ""', f"size({s}) = 0", f"ord({s}) < 0"))
    return let(f"var {s} := {c.string(size - 1)}",
               f"if {guard} then {s} else substring({s}, {first}, {count})")


@STRINGS.rule(3, least=2)
def computed_string(c: Context, size: int) -> str:
    if c.chance(0.6) and (function := callee(c, STRING)):
        return call(c, function, size)
    return choice(c, STRING, size) if c.chance(0.6) else f"({c.block(size - 1)}; {c.string()})"
