"""Statements that aim at the faults of a first compiler, such as a static link one level off."""
from __future__ import annotations

from dataclasses import replace

from .context import Context, Table, let, sequence
from .values import RELATIONS, literal, mixed, within

THEMES = Table()
# Every place where an int can stand, since a walk over the tree may forget any one of them.
HOLES = (
    "show(@)", "show(-@)", "show(1 + @)", "show(@ - 1)", "show(three[@ > 0])", "three[@ > 0] := 4",
    "(three[0] := @; show(three[0]))", "if @ > 0 then show(1)", "if 1 then show(@)",
    "if 0 then () else show(@)", "show(if @ > 0 & 1 then 1 else 2)", "if 0 | @ then show(3)",
    "for k := @ to 9 do show(k)", "for k := 1 to @ do show(k)", "for k := 1 to 2 do show(@)",
    "let var k := 0 in while k < @ do (show(k); k := k + 1) end", "while 1 do (show(@); break)",
    "let var k := @ in show(k) end", "let var k := 1 in show(k); show(@) end", "show((0; @))",
    "let var k := row[@] of 5 in show(k[0]) end", "let var k := row[2] of @ in show(k[1]) end",
    "let type box = {a: int, b: int} var k := box{a = 1, b = @} in show(k.b) end",
    "let var k := 0 in k := @; show(k) end", "print(chr(@ + 64))",
    "let function pick(a: int, b: int): int = b in show(pick(0, @)) end")


def body_of(c: Context, parameters: list[str]) -> Context:
    inner = replace(c, level=c.level + 1, in_loop=False)
    for name in parameters:
        inner = inner.declare(name)
    return inner


def heading(name: str, parameters: list[str]) -> str:
    return f"function {name}({', '.join(f'{p}: int' for p in parameters)}): int ="


@THEMES.rule(4)
def tower(c: Context, size: int) -> str:
    """Nested functions that use each level's variables, and call inwards, across and outwards."""
    fuel = c.fresh("fuel")

    def storey(c: Context, depth: int, around: list[str], owned: list[str]) -> tuple[str, str]:
        name, parameter, local = c.fresh("f"), c.fresh("a"), c.fresh("v")
        inner = body_of(c, [parameter])
        declarations = [f"var {local} := {parameter} + {c.between(1, 9)}"]
        inner, around = inner.declare(local), [*around, name]
        owned = [*owned, parameter, local]
        changed, calls = c.pick(owned), []
        if depth and c.chance(0.4):
            around.append(c.fresh("f"))
            declarations.append(f"{heading(around[-1], ['n'])} n + {c.pick(owned)}")
        if depth:
            text, child = storey(inner, depth - 1, around, owned)
            declarations.append(text)
            calls.append(f"show({child}({inner.integer(0)}))")
        if not depth or c.chance(0.3):
            calls.append(f"if {fuel} > 0 then ({fuel} := {fuel} - 1; "
                         f"show({c.pick(around)}({c.pick(owned)} + 1)))")
        lines = c.shuffled([*calls, f"{changed} := {changed} + {c.between(1, 5)}"])
        result = mixed(c, c.shuffled(owned)[:3] + [local])
        return f"{heading(name, [parameter])} {let(' '.join(declarations), *lines, result)}", name
    text, name = storey(c, c.between(1, 4), [], [])
    return let(f"var {fuel} := {c.between(1, 3)} {text}", f"show({name}({c.integer(0)}))")


@THEMES.rule(4)
def lone_escape(c: Context, size: int) -> str:
    """A variable that escapes by one use alone, in a function that may itself stand anywhere."""
    x, f, owner, first = c.fresh("x"), c.fresh("f"), c.fresh("f"), c.between(1, 4)
    use = c.pick(HOLES).replace("@", x)
    kind = c.pick(("var", "var", "parameter", "for"))
    if kind != "for" and c.chance(0.3):
        use = f"{x} := {first + 2}"
    if c.chance(0.2):
        use = sequence(let(f"var {x} := 7", f"show({x})"), use)
    if c.chance(0.3):
        use = let(f"function {f}_in() = {use}", f"{f}_in()")
    change = f"{x} := {x} + 1" if kind != "for" and c.chance(0.5) else ""
    text = let(f"function {f}() = {use}", change, f"{f}()")
    if c.chance(0.5):
        text = c.pick(HOLES).replace("@", f"({text}; 2)")
    text = sequence(text, f"show({x})")
    if kind == "parameter":
        return let(f"function {owner}({x}: int) = {text}", f"{owner}({first})")
    return (let(f"var {x} := {first}", text) if kind == "var" else
            f"for {x} := {first} to {first + 1} do {text}")


@THEMES.rule(3)
def many_arguments(c: Context, size: int) -> str:
    """More than fit in registers, of which some escape, change, or are themselves such calls."""
    f, g, count = c.fresh("f"), c.fresh("f"), c.pick((4, 5, 6, 7, 8, 9, 10, 12, 17))
    names = [c.fresh("a") for _ in range(count)]
    inner, some = body_of(c, names), c.shuffled(names[-3:] + names[:2])
    body = sequence(c.pick(("", f"show({names[-1]})", f"{some[0]} := {some[1]} + 1",
                            inner.block(2))),
                    mixed(c, names))
    if c.chance(0.4):
        body = let(f"function {g}(): int = {mixed(c, some[:3])}", f"{g}() + {body}")
    if c.chance(0.3):
        again = ", ".join([f"{names[0]} - 1", *names[2:], names[1]])
        body = f"if {names[0]} > 0 & {names[0]} < 4 then {f}({again}) - {some[0]} else {body}"

    def call(depth: int) -> str:
        arguments = [str(i + 1) if c.chance(0.7) else c.integer(1) for i in range(count)]
        if depth:
            arguments[c.between(0, count - 1)] = c.pick((call(depth - 1), f"noisy({count})"))
        return f"{f}({', '.join(arguments)})"
    return let(f"{heading(f, names)} {body}", f"show({call(c.between(0, 1))})")


@THEMES.rule(3)
def many_values(c: Context, size: int) -> str:
    """More live values than registers, across a loop, a division, or a call that has as many."""
    def crowd(c: Context, seed: str, between: str) -> str:
        names = [c.fresh("w") for _ in range(c.pick((5, 8, 12, 16, 22, 34)))]
        a, b, d = c.shuffled(names)[:3]
        work = c.pick((f"{a} := {b} * {b} / ({d} * {d} + 1)", f"{a} := {b} - {d}",
                       f"for k := 1 to 3 do ({a} := {b} + k; {b} := {d}; {d} := {a})"))
        return let(" ".join(f"var {name} := {seed} + {i + 1}" for i, name in enumerate(names)),
                   *c.shuffled((between, work)), mixed(c, c.shuffled(names)))

    def waiting(seed: str, last: str) -> str:
        for i in range(c.pick((4, 8, 14, 20, 34))):
            last = f"({seed} * {i + 2} {c.pick('+-')} {last})"
        return last
    f, g = c.fresh("f"), c.fresh("f")
    callee = crowd(c, "n", "") if c.chance(0.3) else waiting("n", "n")
    body = crowd(c, "n", f"show({g}(n))") if c.chance(0.6) else waiting("n", f"{g}(n + 1)")
    return let(f"{heading(g, ['n'])} {callee}\n{heading(f, ['n'])} {body}",
               f"show({f}({c.between(1, 5)}))")


@THEMES.rule(3)
def effects_in_order(c: Context, size: int) -> str:
    """Operands and arguments, of which each may print or change what the others read."""
    x, bump, f = c.fresh("x"), c.fresh("f"), c.fresh("f")
    place = c.pick((x, x, "three[1]"))
    escapes = c.chance(0.5)

    def operand(depth: int) -> str:
        if depth and c.chance(0.7):
            a, b = operand(depth - 1), operand(depth - 1)
            return c.pick((f"({a} {c.pick('+-*')} {b})", f"({a} {c.pick(RELATIONS)} {b})",
                           f"{f}({a}, {b}, {operand(0)})",
                           f"(if {a} {c.pick('&|')} {b} then {operand(0)} else 5)"))
        change = f"{bump}()" if escapes else f"({place} := {place} + 2; {c.between(0, 3)})"
        return c.pick((place, place, f"noisy({c.between(0, 3)})", change, change))
    return let(f"var {x} := {c.between(0, 3)}\n"
               f"function {bump}(): int = ({place} := {place} + 1; {place})\n"
               f"{heading(f, ['a', 'b', 'c'])} a * 4 + b * 2 + c",
               *(f"show({operand(depth)})" for depth in (2, 1, 1)), f"show({place})")


@THEMES.rule(3)
def loops_and_breaks(c: Context, size: int) -> str:
    """Loops within loops, with a break before, in or after the inner one."""
    def loop(c: Context, depth: int) -> str:
        i, low = c.fresh("i"), c.between(-1, 2)
        high = low + c.pick((-1, 0, 2, 2, 3, 3))
        inner = c.loop(4).declare(i, bounds=(low, max(low, high)))
        stop = c.pick(("break", "break", f"(show({i}); break; show(0))",
                       let(f"var k := {i}", "break"), "show(1 + (break; 2))"))
        lines = [f"show({i})", f"if {i} {c.pick(('=', '>'))} {low + c.between(0, 2)} then {stop}"]
        if depth and c.chance(0.25):
            f = c.fresh("f")
            lines.append(let(f"function {f}() = {loop(body_of(inner, []), depth - 1)}", f"{f}()"))
        elif depth:
            lines.append(loop(inner, depth - 1))
        lines = c.shuffled(lines)
        if c.chance(0.4):
            return let(f"var {i} := {low}",
                       f"while {i} <= {high} do {sequence(*lines, f'{i} := {i} + 1')}")
        limit = c.fresh("n")
        last, change = c.pick(((str(high), ""), (f"noisy({high})", ""),
                               (limit, f"{limit} := {limit} - 1")))
        return let(f"var {limit} := {high}",
                   f"for {i} := {low} to {last} do {sequence(*lines, change)}")
    return loop(c, c.between(1, 2))


@THEMES.rule(3)
def one_name(c: Context, size: int) -> str:
    """One name for variables, functions and types in scopes that nest and follow each other."""
    name = c.fresh("n")

    def scope(outer: str, depth: int) -> str:
        k = c.between(1, 99)
        head, use = c.pick((
            (f"var {name} := {outer} + {k}", name), (f"function {name}(): int = {k}", f"{name}()"),
            (f'var {name} := "{"x" * (k % 7)}"', f"size({name})"), ("for", name), ("", name),
            (f"type {name} = array of int var {name} := {name}[1] of {outer}", f"{name}[0]"),
            (f"type {name} = {{{name}: int}} var {name} := {name}{{{name} = {k}}}",
             f"{name}.{name}")))
        f = c.fresh("f")
        inside = [scope(use, depth - 1) for _ in range(c.between(1, 2) if depth else 0)]
        body = sequence(*inside, f"show({use})")
        if head == "for":
            return f"for {name} := {outer} to {outer} do {body}"
        if not head:
            return let(f"function {f}({name}: int) = {body}", f"{f}({outer} + 1)")
        if c.chance(0.3):  # The function must go on seeing the declaration before it.
            return let(f"{head} function {f}() = {body} var {name} := 0", f"{f}()")
        return let(head, body)
    return scope("1", 2)


@THEMES.rule(2)
def text_work(c: Context, size: int) -> str:
    """Strings that are equal, or nearly so, but were made in different ways."""
    s, t, word = c.fresh("s"), c.fresh("s"), c.pick(("abcab", "tigers", "aaaaaaaaaab", "Zz09z"))

    def piece() -> str:
        first = c.between(0, 3)
        count = c.between(0, len(word) - first)
        part, cut = word[first:first + count], c.between(0, count)
        return c.pick((f'"{part}"', f"substring({s}, {first}, {count})", c.string(1),
                       f'concat("{part[:cut]}", "{part[cut:]}")', f"chr(ord({s}))"))
    return let(f'var {s} := "{word}" var {t} := {piece()}',
               *(f"show({c.pick((t, piece()))} {c.pick(RELATIONS)} {piece()})" for _ in range(4)),
               f"for k := 1 to {within(c, 1, 3)} do {t} := concat({piece()}, {t})",
               f"print({t})", f"show(size({t}))", f"show(ord({piece()}))")


@THEMES.rule(2)
def conditions(c: Context, size: int) -> str:
    """Tests that show which of their parts ran, as jumps and as values."""
    def test(depth: int) -> str:
        if depth == 0:
            a, b = f"noisy({c.between(-1, 2)})", literal(c.between(-1, 2))
            return c.pick((a, "0", "1", f"not({a})", f"{a} {c.pick(RELATIONS)} {b}",
                           f"{b} {c.pick(RELATIONS)} {a}"))
        a, b = test(depth - 1), test(c.between(0, depth - 1))
        return c.pick((f"{a} & {b}", f"{a} | {b}", f"({a}) & ({b})", f"({a}) | ({b})",
                       f"(if {a} then {test(0)} else {test(0)})"))
    return sequence(*(c.pick((f"if {test(2)} then show(7)", f"show(if {test(2)} then 8 else 9)",
                              f"while {test(1)} do (show(6); break)", f"show({test(0)})"))
                      for _ in range(3)))


@THEMES.rule(3)
def shared_objects(c: Context, size: int) -> str:
    """Records and arrays that several places hold, changed through one and read through another."""
    node, nodes, p, q, a, make = map(c.fresh, ("node", "nodes", "p", "q", "a", "f"))
    fields = {f"m{i}": "k" if i == 0 else f"k + {i}" for i in range(c.pick((1, 2, 3, 9)))}
    order = c.shuffled([*fields, "next"])
    new = node + "{" + ", ".join(f"{name} = {fields.get(name, 'rest')}" for name in order) + "}"
    body = c.pick((new, f"if k < 0 then nil else {new}", f"if k >= 0 then {new} else nil"))

    def holder() -> str:
        return c.pick((p, q, f"{a}[{c.between(0, 2)}]", f"{a}[three[0] > 0]"))

    def number() -> str:
        return f"{holder()}{c.pick(('', '', '.next'))}.{c.pick(list(fields))}"
    steps = [c.pick((f"{number()} := {c.between(10, 99)}", f"{number()} := {number()} + 1",
                     f"{holder()} := {holder()}", f"{holder()}.next := {holder()}",
                     f"{holder()} := {make}({c.between(1, 9)}, {holder()})",
                     f"show({holder()} {c.pick(('=', '<>'))} {c.pick((holder(), 'nil'))})"))
             for _ in range(c.between(3, 6))]
    types = ", ".join(f"{name}: {'int' if name in fields else node}" for name in order)
    return let(f"type {nodes} = array of {node} type {node} = {{{types}}}\n"
               f"function {make}(k: int, rest: {node}): {node} = {body}\n"
               f"var {p} := {make}(1, {make}(20, nil)) var {q} := {make}(1, {p})\n"
               f"var {a} := {nodes}[3] of {make}(40, {q})",
               *steps, *(f"show({number()})" for _ in range(4)))
