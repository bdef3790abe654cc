"""Puts whole programs together, with their inputs and what they must do.

The first byte of input chooses a part: the main body, one of the hazards, or a test of space.  So
one executable can meet several failures.  The second gives `zero`, which hides constants from the
compiler.
"""
from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from random import Random

from ..generator.context import HAZARDS, INT, STRING, Active, Context, Program, Type, let, sequence
from ..generator.datatypes import declare_types
from ..generator.declarations import call_the_rest, declare_functions, declare_variable
from ..generator.dialects import declare_active_types, declare_heirs
from ..generator.epita import respelt, whole
from ..generator.prelude import prelude
from ..generator.scenes import SCENES
from ..generator.values import call, consume, mixed
from ..language.dialect import Dialect
from ..language.machine import BYTES_TO_A_STEP, TooLong
from ..language.oracle import Oracle, Outcome
from .space import BALLAST, episode

STEPS = 6000
HAZARD_COUNT = 4
SPACE_PART = HAZARD_COUNT + 1
SPACE_STEPS = STEPS + 12 * BALLAST * 8 // BYTES_TO_A_STEP
PART = 'var part := ord(getchar()) - ord("0")'
# Some passes take only loops without calls, so some programs print nothing until the end.
SHOW = ('(print_int(i); print("\\n"))', "trail := trail * 31 + i")
# The compiler knows a range for the first, and nothing of the other.
ZERO = ('ord(getchar()) - ord("0")', 'strcmp(getchar(), "0")')
# How often each comes up.
DIALECTS = {"-fobjects -fclosures": 40, "-fobjects": 16, "-fclosures": 16, "--std=epita": 3,
            "--std=epita -fobjects": 10, "--std=epita -fclosures": 5,
            "--std=epita -fobjects -fclosures": 10}


@dataclass(frozen=True)
class Case:
    source: str
    dialect: Dialect
    runs: dict[bytes, Outcome]  # By input.


def padding(c: Context) -> list[str]:
    """At times so many fields that the optimiser runs out of alias classes, and shares them."""
    if not c.chance(0.05):
        return []
    fields = ", ".join(f"m{i}: int" for i in range(c.between(420, 460)))
    return [f"type wide = {{{fields}}}"]


def dump(text: str, of: Type, depth: str) -> str:
    """A statement that prints all of a value, to some depth."""
    if of in (INT, STRING):
        return f"{'show' if of is INT else 'println'}({text})"
    return f"dump_{of.name}({text}, {depth})"


def dumper(c: Context, of: Type) -> str:
    if isinstance(of, Active):
        parts = [dump(f"x.{name}", held, "depth - 1") for name, held in (of.fields or {}).items()
                 if (held.solid or held) in (INT, STRING, *c.program.types)]
        calls = sequence(*(consume(c, call(c, f, 0), f.result) for f in of.callees(c, "x")[:2]))
        body = sequence(*parts, f"if depth > 1 then {calls}")
        body = f"if x <> nil then {body}" if of in c.classes else body
    elif of.element:
        body = f"for i := 0 to {of.length - 1} do {dump('x[i]', of.element, 'depth - 1')}"
    else:
        body = "if x <> nil then " + sequence(*(dump(f"x.{name}", held, "depth - 1")
                                                for name, held in (of.fields or {}).items()))
    return f"function dump_{of.name}(x: {of.name}, depth: int) = if depth > 0 then {body}"


def write_program(c: Context) -> str:
    outer, texts = c, [PART, prelude(c, c.pick(SHOW), c.pick(ZERO)), *padding(c), *declare_types(c)]
    more, c = declare_active_types(c, 2)
    texts += more + [dumper(c, of) for of in c.program.types if not of.solid]
    for of in (INT, INT, STRING, *c.program.types):
        text, c = declare_variable(c, c.between(1, 2), of)
        texts.append(text)
    scale = c.pick((20, 35, 50, 80)) * (4 if c.chance(0.03) else 1)
    has_scenes = c.dialect.objects or c.dialect.closures
    if has_scenes:  # They take the place of other code, so that a program costs about the same.
        scale //= 2
    for _ in range(c.between(1, 3) if has_scenes else c.between(2, 5)):
        text, c = declare_functions(c, c.pick((3, 6, scale // 2, scale, scale)))
        more, c = declare_heirs(c, 4)
        texts += [text, *more]
        if c.chance(0.3):
            text, c = declare_variable(c, 3)
            texts.append(text)
    lines = [c.block(scale) for _ in range(2)]
    lines = c.shuffled(lines + call_the_rest(c, outer))
    if has_scenes:
        lines = c.shuffled(lines + [c.produce(SCENES, 6) for _ in range(2)])
    lines += [dump(variable.name, variable.type, "3") for variable in c.variables]
    parts = [sequence(*lines), *(c.produce(HAZARDS, 8) for _ in range(HAZARD_COUNT)),
             episode(c, 2)]
    for i, text in enumerate(parts):
        if c.chance(0.4):
            texts.append(f"function part{i}() =\n{text}")
            parts[i] = f"part{i}()"
    summary = mixed(c, [variable.name for variable in c.variables if variable.type is INT])
    chosen = [f"if part = {i} then\n{text}" for i, text in enumerate(parts)]
    top, body = "\n".join(texts), [*chosen, "print_int(trail)", f"print_int({summary})", summary]
    if c.chance(0.25):  # Then no variable belongs to the outermost level.
        again = c.pick(("", ' + (if getchar() = "never" then main() else 0)'))
        top, body = f"function main(): int =\n{let(top, *body)}", [f"main(){again}"]
    return respelt(whole(c, top, *body), c.dialect) + "\n"


def steps_for(given: bytes) -> int:
    return SPACE_STEPS if given.startswith(b"%d" % SPACE_PART) else STEPS


def choose_dialect(seed: int, share: float) -> Dialect:
    """SHARE of the seeds have one, and which does not depend on SHARE."""
    random = Random(f"dialect {seed}")
    flags = random.choices(list(DIALECTS), list(DIALECTS.values()))[0].split()
    return Dialect.of(flags if random.random() < share else ())


def generate(seed: int, dialect: Dialect) -> Case:
    """The same case for the same seed.  A program that runs too long gives way to another."""
    for attempt in count():
        c = Context(Program(f"{seed}.{attempt}", dialect=dialect))
        source = write_program(c)
        data = bytes(c.pick(b"0000123aab \n\0\x80\xff") for _ in range(c.between(0, 30)))
        oracle = Oracle(source, dialect)
        try:
            inputs = [b"%d0%s" % (part, data) for part in range(SPACE_PART + 1)]
            return Case(source, dialect,
                        {given: oracle.run(given, steps_for(given)) for given in inputs})
        except TooLong:
            continue
    raise AssertionError
