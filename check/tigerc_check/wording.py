"""Puts bytes, statuses and numbers into words that are safe on a terminal and in XML."""
from __future__ import annotations

import re
import signal
from os.path import commonprefix

COLOURS = re.compile(r"\x1b\[[0-9;]*[mK]")
ESCAPES = {ord("\n"): "\\n", ord("\t"): "\\t", ord('"'): '\\"', ord("\\"): "\\\\"}
QUOTED_BYTES = 64
CONTEXT_BYTES = 24


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def shown(data: bytes) -> str:
    text = data.decode(errors="backslashreplace").replace("\r\n", "\n")
    return printable(COLOURS.sub("", text))


def quoted(data: bytes, start: int = 0) -> str:
    """A part of DATA as a Tiger string."""
    part = data[start:start + QUOTED_BYTES]
    text = "".join(ESCAPES.get(b) or (chr(b) if 32 <= b < 127 else f"\\{b:03}") for b in part)
    return f'{"..." * (start > 0)}"{text}"{"..." * (len(data) > start + len(part))}'


def contrast(expected: bytes, got: bytes) -> tuple[str, str]:
    """The two, around their first difference."""
    same = len(commonprefix([expected, got]))
    start = same - CONTEXT_BYTES if same > QUOTED_BYTES - CONTEXT_BYTES // 2 else 0
    return quoted(expected, start), quoted(got, start) if got else "no output"


def signal_name(number: int) -> str:
    return next((known.name for known in signal.Signals if known == number), f"signal {number}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
