"""Small records that are used as values, and the few uses that show them not to be.

The program's own types are compared and assigned all over, so these rules declare theirs.
"""
from __future__ import annotations

from dataclasses import dataclass, field

from ..generator.context import HAZARDS, INT, STATEMENTS, STRING, Context, Type, let, sequence
from ..generator.values import veiled

COLLECT = "sink := row[2] of i"
LENGTH = 3  # Of each array.


@dataclass
class Scene:
    """Records of some kinds, and the places and functions that give each."""
    c: Context
    nil_chance: float
    places: dict[Type, list[str]] = field(default_factory=dict)
    functions: dict[Type, list[tuple[str, list[Type]]]] = field(default_factory=dict)

    def place(self, of: Type) -> str:
        c = self.c
        index = c.pick((f"modulo(i, {LENGTH})", veiled(c, c.between(0, LENGTH - 1))))
        return c.pick(self.places[of]).replace("#", "i" if c.chance(0.08) else index)

    def inside(self, text: str, of: Type) -> tuple[str, Type]:
        name, held = self.c.pick(list((of.fields or {}).items()))
        return f"{text}.{name}", held

    def number(self, text: str, of: Type) -> str:
        """An int from somewhere in TEXT."""
        while of.fields:
            text, of = self.inside(text, of)
        return text if of is INT else f"size({text})"

    def new(self, of: Type, depth: int) -> str:
        return of.name + "{" + ", ".join(f"{name} = {self.value(held, depth - 1)}"
                                         for name, held in (of.fields or {}).items()) + "}"

    def value(self, of: Type, depth: int = 2) -> str:
        c = self.c
        if of is STRING:
            return c.pick(('"abc"', "itoa(i * 1234)"))
        if of is INT:
            kinds = [kind for kind in self.places if self.places[kind]]
            if not kinds or c.chance(0.4):
                return c.pick(("i", f"i * {c.between(2, 99)}", veiled(c, c.between(0, 99))))
            kind = c.pick(kinds)
            return f"{self.number(self.place(kind), kind)} + {c.between(1, 9)}"
        if c.chance(self.nil_chance):
            return f"(if i = {c.between(0, 4)} then nil else {self.value(of, depth - 1)})"
        if depth > 0 and self.functions.get(of) and c.chance(0.3):
            name, parameters = c.pick(self.functions[of])
            arguments = "".join(f", {self.value(kind, depth - 1)}" for kind in parameters)
            return f"{name}({veiled(c, c.between(0, 2))}{arguments})"
        if depth > 0 and c.chance(0.15):
            return (f"(if i > {c.between(0, 2)} then {self.value(of, depth - 1)} "
                    f"else {self.value(of, depth - 1)})")
        return self.place(of) if self.places.get(of) and c.chance(0.55) else self.new(of, depth)

    def add(self, text: str, of: Type) -> None:
        self.places.setdefault(of, []).append(text)

    def copy(self) -> Scene:
        return Scene(self.c, self.nil_chance, {of: [*at] for of, at in self.places.items()},
                     self.functions)


def declare_kinds(c: Context) -> list[Type]:
    kinds: list[Type] = []
    for _ in range(c.between(1, 3)):
        held = (*[INT] * 7, STRING, *kinds * 3)
        count = c.pick((1, 2, 2, 2, 3, 3, 4, 8))
        kinds.append(Type(c.fresh("kind"), {f"f{i}": c.pick(held) for i in range(count)}))
    return kinds


def definition(of: Type) -> str:
    fields = ", ".join(f"{name}: {held.name}" for name, held in (of.fields or {}).items())
    return f"type {of.name} = {{{fields}}}"


def holder(s: Scene, of: Type) -> str:
    """Declares a variable, an owner or an array, with places for records of the kind OF."""
    c, name = s.c, s.c.fresh("h")
    if c.chance(0.4):
        text, places = f"var {name}: {of.name} := {s.value(of)}", [name]
    elif c.chance(0.5):
        owner = Type(f"{name}_type", dict(c.shuffled(
            (("a", of), ("b", of), ("n", INT), ("s", STRING)))))
        text, places = f"{definition(owner)} var {name} := {s.new(owner, 2)}", [
            f"{name}.a", f"{name}.b"]
        s.add(name, owner)
    else:
        first = "nil" if c.chance(s.nil_chance * 3) else s.value(of)
        length = f"{LENGTH} - zero" if c.chance(0.97) else veiled(c, -2)
        new = f"{name}_type[{length}] of {first}"
        if c.chance(0.7):  # Then its length must be read from it.
            new = f"if zero then {name}_type[9] of {s.value(of)} else {new}"
        text, places = f"type {name}_type = array of {of.name} var {name} := {new}", [f"{name}[#]"]
    for place in places:
        s.add(place, of)
    return text


def function(s: Scene, kinds: list[Type]) -> str:
    """It is recursive, and so keeps its calls."""
    c, name, result = s.c, s.c.fresh("make"), s.c.pick(kinds)
    parameters = [c.pick(kinds) for _ in range(c.between(0, 3))]
    inner = s.copy()
    for i, kind in enumerate(parameters):
        inner.add(f"p{i}", kind)
    heading = "(i: int" + "".join(f", p{i}: {kind.name}" for i, kind in enumerate(parameters))
    heading += f"): {result.name}"
    other = c.pick((name, f"{name}_too"))
    again = f"{other}(i - 1" + "".join(f", {inner.value(kind, 1)}" for kind in parameters) + ")"
    last, before = inner.value(result, 1), statement(inner, 0)
    inner.add("got", result)
    nested = f"function peek(i: int): int = if i then peek(0) else {inner.number('got', result)}"
    second = f"{name}(0" + "".join(f", {inner.value(kind, 1)}" for kind in parameters) + ")"
    step = c.pick((again, sequence(before, again),
                   let(f"var got := {again}", statement(inner, 0), "got"),
                   let(f"var got := {again} var next := {second}",
                       c.pick(("got", "next", inner.value(result, 1)))),
                   let(f"var got := {again} {nested}", "show(peek(1))", "got")))
    s.functions.setdefault(result, []).append((name, parameters))
    passed = "".join(f", p{i}" for i in range(len(parameters)))
    return (f"function {name}{heading} = if i <= 0 then {last} else {step}\n"
            f"function {name}_too{heading} = {name}(i{passed})")


def statement(s: Scene, depth: int) -> str:
    c, of = s.c, s.c.pick(list(s.places))
    a, b = s.place(of), s.place(of)
    if c.chance(0.1):
        member, held = s.inside(a, of)
        change = f"{member} := {s.value(held, depth)}"
        return c.pick((f"show({a} = {b})", change, sequence(f"if i > 1 then {a} := {b}", c.pick(
            (f"show({a} <> {b})", f"({change}; {show_all(b, of)})")))))
    if c.chance(0.5):
        return f"{a} := {s.value(of, depth)}"
    return c.pick((
        COLLECT, f"show({a} <> nil)", f"if nil <> {a} then show({s.number(a, of)})",
        let(f"var t := {s.value(of)}", show_all("t", of)),
        let(f"var t := {a}", f"{a} := {b}", f"{b} := t"),
        let(f"var t := {a}", f"{a} := {s.new(of, 1)}", COLLECT, f"show({s.number('t', of)})")))


def show_all(text: str, of: Type) -> str:
    if not of.fields:
        return f"show({text})" if of is INT else f"print({text})"
    return f"if {text} <> nil then " + sequence(
        *(show_all(f"{text}.{name}", held) for name, held in list(of.fields.items())[:4]))


@HAZARDS.rule(7)
def values(c: Context, size: int) -> str:
    """Records go round a loop, through calls, and in and out of memory; some may be nil."""
    kinds, s = declare_kinds(c), Scene(c, c.pick((0, 0, 0.02, 0.08)))
    texts = [*map(definition, kinds), "var i := zero"]
    texts += [holder(s, c.pick(kinds)) for _ in range(c.between(1, 4))]
    texts += [function(s, kinds) for _ in range(c.between(0, 2))]
    texts += [holder(s, c.pick(kinds)) for _ in range(c.between(0, 2))]
    body = sequence(*(statement(s, 2) for _ in range(c.between(2, 6))))
    return let("\n".join(texts), f"for i := 0 to {veiled(c, 3)} do {body}",
               *(show_all(s.place(of), of) for of in s.places for _ in range(2)))


@HAZARDS.rule(2)
@STATEMENTS.rule(0.5, least=4, effects=True)
def building(c: Context, size: int) -> str:
    """New records are assigned before and after a second holder gets them, if one ever does."""
    def step(depth: int) -> str:
        r, other = c.shuffled("pq")
        if depth > 0 and c.chance(0.35):
            return c.pick((f"if {r}.x > i then {steps(depth - 1)} else {steps(depth - 1)}",
                           f"for i := 1 to {veiled(c, 2)} do {steps(depth - 1)}"))
        if c.chance(0.2):
            return c.pick((f"kept := {r}", f"show(kept = {r})", f"{r}.next := {other}",
                           f"{r}.next := {r}", f"(show(kept = {r}); kept := {r})",
                           f"for j := zero to 1 do (show(kept = {r}); kept := {r})",
                           f"kept := if i = 1 then {r} else kept"))
        return c.pick((f"{r}.x := {r}.x * 3 + i", f"{r}.y := {other}.x + {r}.y + 1",
                       f"show({r}.y)", f"{r}.next := kept", "kept.x := kept.x + 5",
                       f"show({r}.next.x)", COLLECT))

    def steps(depth: int) -> str:
        return sequence(*(step(depth) for _ in range(c.between(1, depth + 2))))

    new = "cell{x = i, y = 2, next = kept}"
    c.program.cost += 40 * c.repeats
    return let("type cell = {x: int, y: int, next: cell}\n"
               "var kept := cell{x = 0, y = 0, next = nil}",
               f"for i := 0 to {veiled(c, 1)} do " +
               let(f"var p := {new} var q := {new}", steps(2), "show(p.x + q.y)"),
               "show(kept.x + kept.y)")


@HAZARDS.rule(1)
def absent(c: Context, size: int) -> str:
    """A record with a string and an array may be nil, and a loop looks inside if it is not."""
    uses = ("size(r.text)", "ord(r.text)", "r.cells[i]", "r.cells[0]", "r.next.n")
    use = c.pick(uses)
    step = c.pick((f"if r <> nil then sum := sum + {use}", f"(show(i); sum := sum + {use})",
                   f"sum := sum + (if r <> nil then {use} else 1)",
                   "if r <> nil then r.cells[i + 1] := r.cells[i] + 1"))
    new = "parcel{text = itoa(k * 99), cells = row[22] of k, next = tag{n = k}}"
    return let("type tag = {n: int} type parcel = {text: string, cells: row, next: tag}\n"
               "var sum := 0",
               f"for k := 0 to {veiled(c, 2)} do " +
               let(f"var r := if k = {c.between(0, 2)} then nil else {new}",
                   f"for i := 0 to {veiled(c, c.pick((2, 20)))} do {step}"),
               "show(sum)")
