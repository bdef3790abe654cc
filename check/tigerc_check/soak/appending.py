"""Strings that grow by concat while other names may still hold them.

An append in place is wrong only if a second holder looks afterwards.  So this mixes appends with
every way of making a holder, and prints all the holders at the end.
"""
from __future__ import annotations

from dataclasses import dataclass

from ..generator.context import HAZARDS, STATEMENTS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST
from ..generator.values import veiled

DECLARATIONS = """\
type sheet = {text: string, note: string}
type shelf = array of string
var s := {first} var t := "" var u := "uu" var g := {first} var h := ""
var p := sheet{text = "", note = "n"}
var q := if {same} then p else sheet{text = "q", note = ""}
var a := shelf[3] of {first} var j := {j} var k := 0"""
LOCALS = ("s", "s", "t", "u")
SHARED = ("g", "g", "h", "p.text", "p.text", "q.text", "p.note", "a[0]", "a[j]")
# Each takes a string x and a count n, and gives a string.  @ stands for a piece, and # for a place.
HELPERS = (
    "concat(x, @)", "concat(concat(x, @), @)", "if n > 0 then concat(x, @) else x", "x",
    "(# := concat(#, @); x)", "(# := concat(#, x); #)", "(# := x; concat(x, @))",
    "(# := concat(#, @); itoa(size(x)))", "(print(x); # := concat(#, @); print(x); @)",
    'let var old := # in # := ""; concat(old, @) end', "concat(#, @)", "substring(x, 0, size(x))",
    "let var r := x in for i := 0 to n do r := concat(r, @); r end",
    "let var r := concat(x, @) in # := r; r end", "(print(#); concat(x, @))",
    "let var r := x function more() = r := concat(r, @) in more(); # := r; more(); r end")
RECURSIONS = (
    "SELF(concat(x, @), n - 1)", "concat(SELF(x, n - 1), @)",
    "concat(SELF(concat(x, @), n - 1), x)", "(# := concat(#, @); concat(x, SELF(#, n - 1)))",
    "let var r := x function more() = r := concat(r, SELF(@, n - 1)) in more(); more(); r end")


@dataclass
class Scene:
    c: Context
    places: list[str]  # Few, so that they meet.
    helpers: list[str]

    def place(self) -> str:
        return self.c.pick(self.places)

    def byte(self) -> str:
        return self.c.pick(('"x"', '" "', "chr(65 + k)", "chr(zero)", 'substring("pqr", j, 1)'))

    def plain_piece(self) -> str:
        c = self.c
        if c.chance(0.5):
            return self.byte()
        return c.pick(('""', '"ab"', '"wxyz"', '"seventeen letters"', "getchar()", "itoa(k * 37)",
                       '(if k > 2 then "" else "e")', 'substring("abc", 0, j)'))

    def piece(self) -> str:
        if self.c.chance(0.75):
            return self.plain_piece()
        return self.c.pick((self.place(), self.place(), self.call(self.place())))

    def call(self, argument: str) -> str:
        return f"{self.c.pick(self.helpers)}({argument}, {veiled(self.c, self.c.between(0, 2))})"

    def chain(self, pieces: list[str]) -> str:
        if len(pieces) == 1:
            return pieces[0]
        cut = self.c.between(1, len(pieces) - 1)
        return f"concat({self.chain(pieces[:cut])}, {self.chain(pieces[cut:])})"

    def longer(self, start: str) -> str:
        return self.chain([start, *(self.piece() for _ in range(self.c.pick((1, 1, 1, 2, 3))))])

    def test(self) -> str:
        return self.c.pick(("k - k / 2 * 2", "k > 1", "zero", "j", f"size({self.place()}) > 5"))

    def append(self) -> str:
        x, y = self.place(), self.place()
        return self.c.pick((
            *[f"{x} := {self.longer(x)}"] * 7, f"{x} := {self.call(x)}", f"{x} := {self.call(y)}",
            f"{x} := {self.longer(y)}", f"{x} := {self.longer(self.call(x))}",
            f"{x} := (if {self.test()} then {self.longer(x)} else {self.c.pick((x, y))})",
            f"{x} := {self.chain([self.piece(), x])}",
            let(f"var old := {y}", f"{x} := {self.longer(x)}",
                self.c.pick(("print(old)", f"{y} := {self.longer('old')}", f"{y} := old"))),
            let(f"var old := {y} var now := {self.longer(x)}",
                self.c.pick(("print(old)", f"print({y})", "show(size(old))", "k := k + 1",
                             f"print({self.call(self.byte())})",
                             f"if {self.test()} then {y} := old")),
                self.c.pick((f"{x} := now", f"{x} := now", f"if {self.test()} then {x} := now",
                             f"{x} := old; {y} := {self.longer('now')}"))),
            let(f"var n := size({x}) var row := row[n] of 1", f"{x} := {self.longer(x)}",
                f"if n > 0 then show(row[n - {self.c.pick(('1', '1', '1', '(k < 3)'))}])",
                f"if size({x}) > n then print(substring({x}, n, 1))")))

    def move(self) -> str:
        """Takes an open string out of a field, while another name for the record may be in use."""
        c = self.c
        meanwhile = c.pick(("print(old)", "print(old)", "show(size(old))", "print(other.text)",
                            "print(p.text)", f"now := (if {self.test()} then old else now)", ""))
        back = c.pick(("one.text := now", "one.text := now", "other.text := now",
                       'one.text := old; t := concat(now, ".")',
                       f"if {self.test()} then one.text := now"))
        return let(f"var one := p var other := if {veiled(c, 1)} then p else q",
                   f"for i := 0 to {veiled(c, 1)} do one.text := concat(one.text, {self.byte()})",
                   let(f"var old := other.text var now := concat(one.text, {self.plain_piece()})",
                       meanwhile, back), "print(one.text)")

    def short(self) -> str:
        """A chain that may come to less than two bytes, which is then known by its address."""
        pieces = ['"x"', 'substring("x", 0, j)', 'substring("x", 0, zero)', "itoa(j)"]
        chain = self.chain(self.c.shuffled(pieces)[:2] + [pieces[2]])
        return let(f"var made := {chain}", 'show((made = "x") + (made = "") + (made = "0"))')

    def hold(self) -> str:
        x, y = self.place(), self.place()
        return self.c.pick((
            f"{x} := {y}", f"{x} := {y}", f'{x} := concat("", {y})', f'{x} := concat({y}, "")',
            f"{x} := substring({y}, 0, size({y}))", f"q := sheet{{text = {x}, note = {y}}}",
            f"a := shelf[3] of {x}", "q := p", "j := 1 - j", f'{x} := ""', f'{x} := ""',
            f"{x} := (if {self.test()} then {x} else {y})", f"print({x})", f"show(size({x}))",
            f'show({x} = {self.c.pick((y, self.byte(), chr(34) * 2))})', f"show({x} < {y})",
            let(f"var old := {x}", f"{x} := {y}", f"{y} := old")))

    def pad(self) -> str:
        c, x = self.c, self.place()
        body = f"{x} := {self.chain(c.shuffled((x, self.byte())))}"
        low = c.pick((0, 0, 1, -2, LARGEST - 25, SMALLEST + 3))
        first, last = veiled(c, low), veiled(c, low + c.pick((-2, -1, 0, 1, 2, 3, 17, 20)))
        width, less = veiled(c, c.pick((SMALLEST, 0, 1, 2, 7, 19, 40))), c.pick(("<", "<="))
        return c.pick((
            f"while size({x}) {less} {width} do {body}", f"for i := {first} to {last} do {body}",
            f"while 1 do ({body}; if size({x}) > {width} then break)",
            let(f"var i := {first} var m := 0",
                f"while i {less} {last} do ({body}; i := i + 1; m := m - 3)", "show(i + m)"),
            let(f"var i := {last}", f"while {first} {less} i do (i := i - 1; {body})", "show(i)")))

    def lines(self, count: int, depth: int) -> str:
        return sequence(*(self.line(depth) for _ in range(count)))

    def line(self, depth: int) -> str:
        c = self.c
        if depth < 2 and c.chance(0.25):
            body = self.lines(c.between(1, 3), depth + 1)
            return c.pick((f"for i := 0 to {veiled(c, 2)} do ({body}; k := k + 1)",
                           f"for i := 0 to {veiled(c, 1)} do ({body}; k := k + 1)",
                           f"if {self.test()} then {body}"))
        return c.pick((self.append, self.append, self.append, self.append, self.hold, self.hold,
                       self.pad, c.pick((self.move, self.short))))()

    def helper(self, name: str) -> str:
        """One that is recursive is not inlined."""
        c, body = self.c, self.c.pick(HELPERS)
        if c.chance(0.6):
            body = f"if n <= 0 then {body} else {c.pick(RECURSIONS).replace('SELF', name)}"
        body = body.replace("#", c.pick([x for x in self.places if x in SHARED]))
        while "@" in body:
            body = body.replace("@", self.plain_piece(), 1)
        return f"function {name}(x: string, n: int): string = {body}"


@HAZARDS.rule(12)
def holders(c: Context, size: int) -> str:
    places = [c.pick(SHARED), *(c.pick(c.pick((LOCALS, SHARED))) for _ in range(c.between(1, 3)))]
    scene = Scene(c, places, [c.fresh("grow") for _ in range(c.between(1, 2))])
    declarations = DECLARATIONS
    for hole, text in (("first", c.pick(('""', '"f"', '"first"'))),
                       ("j", veiled(c, c.between(0, 1))), ("same", veiled(c, c.between(0, 1)))):
        declarations = declarations.replace("{" + hole + "}", text)
    clipped = [f"if size({x}) > 300 then {x} := clip({x})" for x in sorted(set(places))]
    rounds = sequence(scene.lines(c.between(2, min(size, 6)), 1), "k := k + 1", *clipped)
    return let("\n".join((declarations, *map(scene.helper, scene.helpers))),
               scene.lines(c.between(1, 2), 1), f"for round := 1 to {veiled(c, 3)} do {rounds}",
               *(f"println({x})" for x in sorted(set(places))))


@STATEMENTS.rule(0.3, least=6, effects=True)
def holders_in_the_midst(c: Context, size: int) -> str | None:
    return holders(c, 3) if c.repeats == 1 else None
