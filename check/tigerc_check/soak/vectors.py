"""Loops of the kinds that the vectoriser takes, and of kinds that it must not.

Their arrays may be one and the same, their subscripts may overlap, and they may fail half-way.  The
lengths cover every remainder of the vector widths, on both sides of where vectors start to pay.
"""
from __future__ import annotations

from dataclasses import dataclass

from ..generator.context import HAZARDS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST
from ..generator.values import RELATIONS, edge, literal, number, plus, veiled

ARRAYS = ("a", "a", "b", "b", "d", "m[r]", "m[1]", "box.items")
PLACES = ("s", "t", "u", "outer", "box.total", "other.total")
TEXT = "the quick brown fox \\255\\128 jumps " * 7
DECLARATIONS = """\
type grid = array of row
type holder = {{items: row, total: int}}
var n := {n} var k := {k} var r := {r} var x := {x} var j := 0
var s := {s} var t := {t} var u := zero var outer := {outer} var text := "{text}"
var a := row[n] of 0 var spacer := row[{gap}] of 0 var b := row[n] of 0 var d := row[n] of 0
var m := grid[2] of {row}
var box := holder{{items = {items}, total = 1}}
var other := if zero then nil else {other}
function min(p: int, q: int): int = if p < q then p else q
function max(p: int, q: int): int = if p >= q then p else q
function abs(p: int): int = if p < 0 then -p else p
function look(depth: int) = if depth > 0 then (look(depth - 1); show(outer))"""


@dataclass
class Body:
    """Writes code for a counter i that, less SHIFT, stays REACH from both ends of the arrays."""
    c: Context
    length: int
    reach: int
    shift: int
    plain: bool  # Then it has nothing that is sure to keep the loop scalar.

    def fixed(self) -> str:
        return veiled(self.c, self.c.between(0, self.length - 1))

    def subscript(self) -> str:
        c, i = self.c, plus("i", -self.shift)
        if c.chance(0.08):
            return self.fixed()
        if c.chance(0.08):
            return c.pick((f"n - 1 - {i}", f"n - 1 - {i}", "j"))
        if c.chance(0.55):
            return i
        offset = c.pick((self.reach, -self.reach, c.between(-self.reach, self.reach)))
        return c.pick((plus(i, offset), plus(i, offset), f"{i} + k", f"{i} - k"))

    def element(self) -> str:
        return f"{self.c.pick(ARRAYS)}[{self.subscript()}]"

    def leaf(self) -> str:
        c = self.c
        if c.chance(0.65):
            return self.element()
        if not self.plain and c.chance(0.3):
            return c.pick(PLACES)
        return c.pick(("i", "i", "j", "x", "k", literal(number(c)), literal(edge(c)),
                       f"ord(substring(text, {self.subscript()}, 1))"))

    def value(self, size: int) -> str:
        c = self.c
        if size <= 0:
            return self.leaf()
        left, right = self.value(size - 1), self.value(size - 2)
        by = literal(c.pick((2, 3, 4, 7, 9, 10, -5, -8, 1000000007, edge(c), number(c))) or 1)
        return c.pick((
            f"({left} + {right})", f"({left} + {right})", f"({left} - {right})",
            f"({left} * {right})", f"({left} * {by})", f"({left} / {by})", f"modulo({left}, {by})",
            f"min({left}, {right})", f"max({left}, {right})", f"abs({left})",
            f"({left} {c.pick(RELATIONS)} {right})",
            f"(if {self.condition()} then {left} else {right})"))

    def condition(self) -> str:
        c = self.c
        if c.chance(0.2):
            return f"({self.condition()} {c.pick('&|')} {self.condition()})"
        return f"{self.value(c.pick((0, 0, 1)))} {c.pick(RELATIONS)} {self.leaf()}"

    def guarded(self) -> str:
        """An access that only its test keeps within the array, or away from nil."""
        c, i = self.c, plus("i", -self.shift)
        far = veiled(c, self.reach + c.between(1, 20))
        return c.pick((f"if {i} >= {far} then b[{i}] := a[{i} - {far}] + x else b[{i}] := a[{i}]",
                       f"if {i} >= {far} then s := s + a[{i} - {far}]",
                       f"if {i} + {far} < n then a[{i} + {far}] := {self.leaf()}",
                       f"if {i} < zero then s := s + m[{veiled(c, 2 ** 40)}][{i}]",
                       f"if {i} < zero then other.total := other.total + 1"))

    def overlapping(self) -> str:
        """Little besides accesses that may be close in one array."""
        c, i = self.c, plus("i", -self.shift)
        near = min(self.reach, c.pick((1, 3, 25)))
        p, q, r = (f"{c.pick(('a', 'b', 'm[r]', 'box.items'))}"
                   f"[{i} + {veiled(c, c.between(-near, near))}]" for _ in range(3))
        return c.pick((f"{p} := {q} * 3 + i", f"{p} := {q} - {r}", f"{p} := i; {q} := {r} + 1",
                       f"d[{i}] := i; {p} := i + x; s := s + {q} * i"))

    def overrunning(self) -> str:
        """Fails near one end, if the test holds there."""
        c = self.c
        far = veiled(c, c.pick((1, -1)) * (self.reach + c.between(1, 12)))
        element = f"{c.pick(ARRAYS)}[{plus('i', -self.shift)} + {far}]"
        use = c.pick((f"s := s + {element}", f"{element} := x"))
        return f"if d[{plus('i', -self.shift)}] {c.pick(RELATIONS)} x then {use}"

    def loop_body(self) -> str:
        c = self.c
        if c.chance(0.35):
            return sequence(self.overrunning() if c.chance(0.25) else self.overlapping())
        return sequence(*(self.statement(2) for _ in range(c.pick((1, 1, 1, 2, 2, 3)))))

    def reduction(self) -> str:
        c = self.c
        to = c.pick(PLACES) if c.chance(0.85) else f"{c.pick(ARRAYS)}[{self.fixed()}]"
        term, item = self.value(c.between(0, 2)), self.element()
        return c.pick((
            f"{to} := {to} + {term}", f"{to} := {term} + {to} - {item}", f"{to} := {to} + 1",
            f"{to} := min({to}, {term})", f"{to} := max({term}, {to})",
            f"if {item} {c.pick(RELATIONS[:4])} {to} then {to} := {item}",
            f"if {self.condition()} then {to} := {c.pick(('0', '1', 'x'))}",
            f"{to} := {term}" if self.plain or c.chance(0.3) else
            c.pick((f"{to} := {term} - {to}", f"{to} := max({to}, {item}) + 1",
                    f"{to} := {to} + {to} + {item}"))))

    def statement(self, size: int) -> str:
        c = self.c
        if size > 0 and c.chance(0.3):
            otherwise = f" else ({self.statement(size - 1)})" if c.chance(0.4) else ""
            return f"if {self.condition()} then ({self.statement(size - 1)}){otherwise}"
        if c.chance(0.1):
            return self.guarded()
        if c.chance(0.45):
            return self.reduction()
        target = self.element()
        if c.chance(0.15):
            return f"if {self.condition()} then {target} := {self.leaf()} else {target} := x"
        return f"{target} := {self.value(c.between(0, 3))}"


def stage(c: Context, length: int) -> str:
    """One loop, with j as a second counter."""
    reach = min(c.pick((0, 1, 1, 2, 3, 4, 7, 8, 9, 15, 17, 23, 24, 25)), (length - 12) // 3)
    shift = c.pick((0, 0, 0, 0, 0, 1, -3, LARGEST - length, SMALLEST + 1))
    writer = Body(c, length, reach, shift, c.chance(0.85))
    slips = [c.pick((1, 1, 2, 9)) if c.chance(0.04) else -c.between(0, 2) for _ in range(2)]
    low, high = reach - slips[0], length - 1 - reach + slips[1]
    first, last = veiled(c, shift + low), c.pick((veiled(c, shift + high),
                                                  plus("n", shift + high - length)))
    body = writer.loop_body()
    if "j" in body:
        body = sequence(body, "j := j + 1")
    up, down = "i := i + 1", "i := i - 1"
    loop = c.pick((
        *[f"for i := {first} to {last} do {body}"] * 5,
        let(f"var i := {first}", f"while i <= {last} do ({body}; {up})", "show(i)"),
        let(f"var i := {first}", f"while i < {last} do ({body}; {up})", "show(i)"),
        let(f"var i := {last}", f"while i >= {first} do ({body}; {down})", "show(i)"),
        let(f"var i := {last}", f"while i > {first} do ({down}; {body})"),
        let(f"var i := {first}",
            f"while 1 do ({writer.statement(0)}; if i >= {last} then break; {body}; {up})")))
    return sequence(f"j := zero; k := {veiled(c, c.pick((reach, c.between(0, reach))))}", loop,
                    "show(s + t * 3 + u * 5 + j + box.total * 7 + other.total)", "look(zero + 1)")


@HAZARDS.rule(12)
def vector_loops(c: Context, size: int) -> str:
    length = c.between(70, 150) if c.chance(0.55) else c.between(14, 70)
    s, t, outer, x = (veiled(c, number(c)) for _ in range(4))
    declarations = DECLARATIONS.format(
        n=veiled(c, length), k="zero", r=veiled(c, c.between(0, 1)), x=x, s=s, t=t, outer=outer,
        text=TEXT, gap=c.between(0, 7), row=c.pick("abd"), items=c.pick("abd"),
        other=c.pick(("box", "holder{items = a, total = 2}")))
    fills = ("i * i - 900", "modulo(i * 37, 11) - 5", f"i * {literal(number(c) | 1)} * i + x",
             "(i + 1) * 6364136223846793005", f"modulo(i, 3) + {literal(edge(c))}",
             f"modulo(i * i, 5) + {LARGEST - 2}")
    fill = sequence(*(f"{name}[i] := {c.pick(fills)}" for name in "abd"))
    shares = [f"if zero = 0 then {c.pick(('b := a', 'd := b', 'm[0] := d', 'm[1] := a', '()'))}"
              for _ in range(2)]
    return let(declarations, f"for i := 0 to n - 1 do {fill}", *shares,
               *(stage(c, length) for _ in range(c.between(2, 4))),
               "for i := 0 to n - 1 do u := u * 31 + a[i] * 7 + b[i] * 3 + d[i] + m[0][i] + m[1][i]"
               " + box.items[i] * 11", "show(u)")
