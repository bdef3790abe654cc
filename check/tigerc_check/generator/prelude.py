"""The declarations that any rule may use."""
from __future__ import annotations

from .context import Context
from .epita import stand_ins

PRELUDE = """\
type row = array of int
var zero := {zero}
var three := row[3] of 1
var sink := three
var trail := 0
function show(i: int) = {show}
function noisy(i: int): int = (show(i); i)
function modulo(a: int, b: int): int = {modulo}
function clip(s: string): string = if size(s) > 24 then substring(s, size(s) - 17, 17) else s"""
MODULO = "let var r := a - a / b * b in if r < 0 then r + b else r end"
PORTABLE_MODULO = "if a < 0 then modulo(-a, b) else a - a / b * b"


def prelude(c: Context, show: str, zero: str) -> str:
    """SHOW is a statement that takes the int i towards the output, and ZERO is worth 0."""
    text = PRELUDE.format(show=show, zero=zero, modulo=PORTABLE_MODULO if c.portable else MODULO)
    return text + stand_ins(c) if c.dialect.epita else text
