"""Turns what the rules write, which is the book's Tiger, into EPITA's."""
from __future__ import annotations

import re

from ..language.dialect import PLAIN, Dialect
from ..language.literals import int_literal, string_literal
from ..language.reader import STRING, string_value
from .context import Context, let, sequence

RENAMED = {"printi": "print_int", "itoa": "digits"}
DIFFERENT = re.compile(rf"{STRING}|\b(?:\d{{10,}}|{'|'.join(RENAMED)})\b", re.ASCII)
FUNCTION = re.compile(r"\bf(\d+)\(")
STAND_INS = """
function println(s: string) = (print(s); print("\\n"))
function digits(i: int): string =
  let var n := modulo(i, 90) in substring("012345678901234567", n / 9, 1 + n - n / 9 * 9) end"""
PRIMITIVES = ("print(s: string)", "size(s: string): int", "chr(code: int): string",
              "concat(a: string, b: string): string", "print_int(i: int)",
              "substring(s: string, first: int, n: int): string")


def stand_ins(c: Context) -> str:
    """For the functions that the library lacks, and at times for some that it has."""
    return STAND_INS + "".join(f"\nprimitive {text}" for text in PRIMITIVES if c.chance(0.1))


def respelt(source: str, dialect: Dialect) -> str:
    def spelling(found: re.Match[str]) -> str:
        if found[0].isdigit():
            return int_literal(int(found[0]), dialect)
        if found[0] in RENAMED:
            return RENAMED[found[0]]
        return string_literal(string_value(found[0], PLAIN), dialect)
    if not dialect.epita:
        return source
    if not dialect.closures:  # A function takes what is often the name of its first parameter.
        source = FUNCTION.sub(lambda found: f"v{int(found[1]) + 1}(", source)
    return DIFFERENT.sub(spelling, source)


def whole(c: Context, declarations: str, *lines: str) -> str:
    """A program: a let, or under EPITA at times only declarations."""
    if c.dialect.epita and c.chance(0.5):
        return f"{declarations}\nfunction _main() =\n{sequence(*lines, '()')}"
    return let(declarations, *lines)
