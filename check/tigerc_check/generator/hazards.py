"""Code that goes to the edge of a run-time failure, and about half of the time over it.

A check that was wrongly removed or moved shows only when it should have failed.
"""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from .context import HAZARDS, INT, STATEMENTS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST, wrap
from .values import RELATIONS, edge, literal, observe, plus, value, veiled


@dataclass
class Indexed:
    """Something with LENGTH valid indices, declared as a, with its length in n."""
    length: int
    declarations: str
    use: Callable[[str], str]  # A statement that needs this index to be valid.
    shorten: str  # A statement after which the last indices are not.


def table(c: Context) -> Indexed:
    length = c.between(1, 8)
    head, shorter = f"var n := {veiled(c, length)}\n", c.between(0, length - 1)
    if c.chance(0.2):
        text = (f'{head}var a := substring("abcdefgh", 0, n)' if c.chance(0.5) else
                f'var a := "{"abcdefgh"[:length]}" var n := size(a)')
        return Indexed(length, text, lambda i: c.pick((
            observe(c, f"ord(substring(a, {i}, 1))"), observe(c, f'(substring(a, {i}, 1) = "c")'),
            f"print(substring(a, {i}, 1))")), f'a := "{"x" * shorter}"')
    new = f"row[{c.pick(('n', 'n', 'n', str(length)))}] of 5"
    name, holder, smaller = "a", f"var a := {new}", f"row[{veiled(c, shorter)}] of 6"
    if c.chance(0.25):
        name, holder = c.pick((
            ("a.items", f"type box = {{items: row}} var a := box{{items = {new}}}"),
            ("a[1]", f"type grid = array of row var a := grid[2] of {new}"),
            ("a", f"var a := if zero then row[n + 9] of 1 else {new}")))
    return Indexed(length, head + holder, lambda i: c.pick((
        observe(c, f"{name}[{i}]"), observe(c, f"{name}[{i}]"), f"{name}[{i}] := {c.integer(2)}",
        f"({name}[{i}]; ())", f"{name}[{i}] := {name}[{i}] + 1", f"{name}[{i}] := noisy(1)")),
        f"{name} := {smaller}")


def slip(c: Context, probability: float = 0.2) -> int:
    return c.pick((-1, 1)) if c.chance(probability) else 0


def near(c: Context, t: Indexed, offset: int) -> str:
    """The length of T plus OFFSET."""
    return plus("n", wrap(offset)) if c.chance(0.7) else veiled(c, t.length + offset)


def counted(c: Context, i: str, first: str, last: str, beyond: str, body: str) -> str:
    """A loop of I over FIRST to LAST, in one of the ways that people write it."""
    stride = c.pick((1, 1, 1, 2, 3))
    up, down = f"{i} := {i} + {stride}", f"{i} := {i} - {stride}"
    return c.pick((
        *[f"for {i} := {first} to {last} do {body}"] * 6,
        let(f"var {i} := {first}", f"while {i} <= {last} do ({body}; {up})"),
        let(f"var {i} := {first}", f"while {i} < {beyond} do ({body}; {up})"),
        let(f"var {i} := {first}", f"while {i} <> {beyond} do ({body}; {up})"),
        let(f"var {i} := {first}", f"while {i} < {last} do ({up}; {body})"),
        let(f"var {i} := {last}", f"while {i} >= {first} do ({body}; {down})"),
        let(f"var {i} := {beyond}", f"while {i} > {first} do ({down}; {body})"),
        let(f"var {i} := {first}", f"while 1 do ({body}; {up}; if {i} > {last} then break)"),
        let(f"var {i} := {first}",
            f"while 1 do ({body}; if {i} {c.pick(('>', '>='))} {last} then break; {up})"),
        let(f"var {i} := {last}",
            f"while 1 do ({body}; if {i} {c.pick(('<', '<='))} {first} then break; {down})")))


@HAZARDS.rule(10)
def sweep(c: Context, size: int) -> str:
    """Subscripts by a loop's counter, which may itself lie far away."""
    t = table(c)
    shift = c.pick((0, 0, 0, 0, 1, -2, LARGEST - t.length + 1, LARGEST - t.length, SMALLEST,
                    edge(c)))
    index = plus("i", wrap(-shift)) if c.chance(0.8) else f"(i - {veiled(c, shift)})"
    other = c.pick((plus(index, 1), plus(index, -1), f"n - 1 - {index}", f"n - {index}",
                    f"{index} * 2", f"{index} / 2", f"{index} * {index}", f"{index} + zero + 1",
                    f"{index} * {literal(c.pick((2**62, 2**61, SMALLEST, -1)))}", "k",
                    f"{index} * k", f"k * {index} + zero", f"k - {index}", f"{index} + k",
                    f"three[k] * {index}", f"{index} * {veiled(c, edge(c))}"))
    late = f"if {index} = {veiled(c, c.between(0, t.length - 1))} then "
    lines = [t.use(index if c.chance(0.65) else other)]
    for _ in range(c.between(0, 2)):
        lines.append(c.pick((
            t.use(other), f"show({index})", f"show({index})", late + "break", late + t.shorten,
            late + "shorten()", late + "n := n + 1", late + t.use(other), "k := k + 1",
            f"if {other} {c.pick(('<', '<='))} n then {t.use(other)}", c.block(3),
            counted(c, "j", plus(index, c.between(0, 1)), "n - 1", "n",
                    sequence(t.use(c.pick(("j", "j", "j + 1", f"j - {index}", f"j + {index}"))))))))
    end = shift + slip(c, 0.4)
    loop = counted(c, "i", veiled(c, shift + slip(c)), near(c, t, end - 1), near(c, t, end),
                   sequence(*c.shuffled(lines)))
    helper = f"function shorten() = {t.shorten}" if "shorten()" in loop else ""
    return let(f"{t.declarations}\nvar k := {veiled(c, c.pick((0, 1, 1, 2)))}\n{helper}", loop)


@HAZARDS.rule(7)
def pipeline(c: Context, size: int) -> str:
    """Loops in a row without calls, over long arrays that may be one: fills, copies that overlap,
    and sums, each using what the last left behind."""
    length = c.between(260, 300) if c.chance(0.15) else c.between(14, 45)

    def stage() -> str:
        to, source, reach = c.pick("ab"), c.pick("ab"), c.pick((0, 1, 1, 2, 3, 4, 5, 9))
        here, there = c.shuffled(("i", c.pick((plus("i", reach), f"i + {veiled(c, reach)}"))))
        body = c.pick((
            *[f"{to}[{here}] := {source}[{there}]"] * 5,
            *[f"{to}[{here}] := {c.pick(('sum', 'k', c.integer(0)))}"] * 2,
            f"sum := sum * 3 + {source}[{there}]", f"{to}[i] := ({source}[{there}] + k) - sum",
            f"sum := sum + {source}[(i + k) - {veiled(c, 2)}]", f"sum := (sum + k) - {source}[i]",
            f"(t := a; a := b; b := t; sum := sum + {to}[i])", f"(t := {source}; t[i] := i + sum)"))
        end = -reach - c.between(0, 3) + (4 if c.chance(0.04) else 0)
        loop = counted(c, "i", veiled(c, c.between(0, 3)), plus("n", end - 1), plus("n", end), body)
        return loop + c.pick(("", "", "; a := t", "; b := a", "; k := 2 - (sum = 1)"))
    return let(f"var n := {veiled(c, length)} var k := {veiled(c, 2)} var sum := zero\n"
               f"var a := row[n] of 0 var b := row[{c.pick(('n', veiled(c, length + 1)))}] of 7\n"
               "var t := if zero then a else b",
               "for i := 0 to n - 1 do (a[i] := i * i; b[i] := -i)",
               *(stage() for _ in range(c.between(2, 4))),
               "for i := 0 to n - 1 do sum := sum * 31 + a[i] * 7 + b[i]", "show(sum)")


@HAZARDS.rule(7)
def guarded(c: Context, size: int) -> str:
    """A subscript under a guard that is right or nearly so, tried with ever worse values."""
    t = table(c)
    low = c.pick(("x >= 0", "x >= 0", "x > -1", "0 <= x", "x >= -1", "x + 1 > 0", "not(x < 0)",
                  "1"))
    high = c.pick(("x < n", "x < n", "n > x", "x <= n - 1", "x <= n", "x + 1 <= n", "x + 1 < n",
                   "x - n < 0", "x * 2 < n", f"x < {t.length + slip(c, 0.5)}", "x <> n"))
    use = t.use(c.pick(("x", "x", "x", "x + 1", "x - 1", "n - x", "n - x - 1", "x * 2", "x / 2")))
    body = c.pick((
        *[f"if {low} & {high} then {use}"] * 4, f"if {low} | {high} then {use}",
        f"if not({low}) | not({high}) then () else {use}",
        f"if {low} & {high} then ({c.pick(('x := x + 1', t.shorten))}; {use})",
        f"(if {low} & {high} then show(1) else show(2); {use})",
        f"({t.use('x')}; {use})", t.use("x - x / n * n"),
        t.use(f"x - x / {t.length + c.between(0, 1)} * {t.length + c.between(0, 1)}"),
        f"(if x < 0 then x := -x; {t.use('x - x / n * n')})",
        f"if x >= 0 then {t.use(f'(x * {c.pick((3, 31))} + 1) - (x * 31 + 1) / n * n')}",
        f"if x >= 0 then (x := x + {c.between(1, 3)}; {t.use('x - x / n * n')})",
        t.use("if x < 0 then 0 else if x > n then n else x"), t.use(f"x {c.pick(RELATIONS)} 0")))
    worse = c.shuffled((-1, t.length, t.length - 1, LARGEST, SMALLEST, 2**32, 2**62, -t.length - 1))
    tries = [veiled(c, x) for x in (0, t.length // 2, *worse[:4])]
    if c.chance(0.5):
        return let(f"{t.declarations}\nfunction probe(x: int) = {body}",
                   *(f"probe({x})" for x in tries))
    chosen = "".join(f"if i = {i} then {x} else " for i, x in enumerate(tries))
    return let(t.declarations, f"for i := 0 to 5 do {let(f'var x := {chosen}0', 'show(i)', body)}")


@HAZARDS.rule(2)
def search(c: Context, size: int) -> str:
    """Indices that move by other steps than one constant."""
    t = table(c)
    return let(f"{t.declarations}\nvar low := {veiled(c, slip(c))} "
               f"var high := {near(c, t, c.between(-1, 1))}",
               f"while low {c.pick(('<', '<='))} high do " + let(
                   "var middle := " + c.pick(("(low + high) / 2", "low + (high - low) / 2")),
                   t.use(c.pick(("middle", "middle", "middle + 1", "low", "high"))),
                   f"if middle < {veiled(c, c.pick((-1, 99, 99, 2)))} then low := middle + 1 "
                   "else high := middle - 1"))


@HAZARDS.rule(4)
def nil_field(c: Context, size: int) -> str:
    use = c.pick((observe(c, "p.key"), "p.key := noisy(2)", "(p.key; ())", "show(p.next.key)",
                  "p.next := cell{key = noisy(3), next = p.next}", "show(key(p))", "(key(p); ())"))
    move = c.pick(("p := p.next", "advance()", "p.next := nil", "if i = 2 then p := nil",
                   "if i = 1 then advance()", "p := if i < 2 then p else nil"))
    body = c.pick((f"({use}; {move})", f"(show(i); {move}; {use})", f"({use}; {move}; {use})",
                   f"if p <> nil then ({move}; {use})", f"if p <> nil | i = 3 then ({use}; {move})",
                   f"if p = nil then {use} else {move}", f"(show(i); {use})"))
    return let("type cell = {key: int, next: cell}\nvar p: cell := nil\n"
               "function advance() = p := p.next\nfunction key(q: cell): int = q.key",
               f"for i := 1 to {veiled(c, c.between(0, 4))} do p := cell{{key = i, next = p}}",
               f"for i := 0 to {veiled(c, c.between(0, 4))} do {body}")


def failing(c: Context, x: str) -> str:
    """An int that fails when X is 0, and not when it is 1 to 3."""
    return c.pick((
        f"({c.integer()} / {x})", f"(0 / {x})", f"({x} / {x})", f"(7 - 7 / {x} * {x})",
        f"three[{x} - 1]", f"three[3 - {x}]", f"ord(chr({x} - 1))", f"size(chr(256 - {x}))",
        f'ord(substring("abc", 3 - {x}, 1))', f'size(substring("abc", 0, {x} - 1))',
        f'size(substring("abc", {x} - 1, 0))', f'size(substring("abc", 1, ({x} = 0) * {LARGEST}))',
        f'ord(substring("abc", ({x} = 0) * {LARGEST}, 1))', f"ord(chr(({x} = 0) * {2**32}))",
        f"((row[{x} - 1] of {c.pick(('0', 'noisy(4)'))}) = three)",
        f"(if {x} then 1 else (exit({c.integer()}); 2))"))


@HAZARDS.rule(7)
def in_order(c: Context, size: int) -> str:
    """Failures whose value is unused, or invariant, among other failures and output."""
    x = c.pick(("x", "x", "(3 - i)", "(3 - i)", "zero", "0"))
    a, b = failing(c, x), failing(c, x)
    line = c.pick((
        f"({a}; ())", f"show({a} * 0)", let(f"var unused := {a}", "show(5)"), f"show({a} - {a})",
        f"show({a} + {b})", f"show({a} + noisy(6))", f"show(noisy(7) + {a})", f"if {a} then ()",
        f"three[{x} - 1] := {a}", f"show(second({a}, {b}))", f"(quiet({x}); ())",
        f"show(if i > 1 then {a} else 0)", f"show({a} & 0)", f"(row[{x} - 1] of {a}; ())",
        let(f"var early := {a}", "show(8)", "show(early)"),
        let(f"var early := {a}", f"if i > 5 then show(early) else show({b})"),
        f"for j := {a} to -9 do ()", f"for j := 1 to 2 do ({a}; ())", f"show(down({x}, 2))"))
    helpers = {"second": "(a: int, b: int): int = b", "quiet": f"(x: int): int = {failing(c, 'x')}",
               "down": "(x: int, n: int): int = if n = 0 then noisy(9) else " +
                       " + ".join(c.shuffled((failing(c, "x"), "down(x, n - 1)")))}
    used = "".join(f"\nfunction {name}{rest}" for name, rest in helpers.items() if name in line)
    return let(f"var x := {veiled(c, c.between(0, 1))}{used}",
               f"for i := 0 to {veiled(c, 3)} do " +
               sequence(*c.shuffled((line, c.pick(("show(i)", "", c.block(3)))))))


@STATEMENTS.rule(0.04, most=7, effects=True, portable=False)
def reckless(c: Context, size: int) -> str:
    """A failure in the midst of ordinary code."""
    if c.chance(0.5):
        return observe(c, failing(c, f"modulo({value(c, INT, size)}, 4)"))
    return replace(c, in_loop=False).produce(HAZARDS, size)
