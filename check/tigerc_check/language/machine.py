"""What a running Tiger program sees of the world: input, output, the library and failures."""
from __future__ import annotations

from collections.abc import Callable
from io import BytesIO
from typing import Any

LARGEST = 2**63 - 1
SMALLEST = -2**63
BYTES_TO_A_STEP = 256


class Failure(Exception):
    """A run-time error at the token with this number, and the ints that its message must show."""

    def __init__(self, token: int, *values: int, message: str = "") -> None:
        self.token = token
        self.values = values
        self.message = message


class BadArgument(Exception):
    """A library function failed; its caller knows where."""


class Exit(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class TooLong(Exception):
    """The program used up its steps."""


def wrap(value: int) -> int:
    return (value - SMALLEST) % 2**64 + SMALLEST


def divide(a: int, b: int) -> int:
    return wrap(a // b if (a < 0) == (b < 0) else -(-a // b))


def character(code: int) -> bytes:
    if not 0 <= code <= 255:
        raise BadArgument
    return bytes([code])


def substring(s: bytes, first: int, count: int) -> bytes:
    if first < 0 or count < 0 or first + count > len(s):
        raise BadArgument
    return s[first:first + count]


def leave(status: int) -> None:
    raise Exit(status % 256)


class Machine:
    def __init__(self) -> None:
        self.start(b"", 0)
        self.library: dict[str, Callable[..., Any]] = {
            "print": lambda s: self.output.extend(s),
            "print_err": lambda s: self.errors.extend(s),
            "println": lambda s: self.output.extend(s + b"\n"),
            "print_int": lambda i: self.output.extend(b"%d" % i),
            "printi": lambda i: self.output.extend(b"%d" % i),
            "itoa": lambda i: b"%d" % i,
            "flush": lambda: None,
            "getchar": lambda: self.input.read(1),
            "ord": lambda s: s[0] if s else -1,
            "chr": character,
            "size": len,
            "substring": substring,
            "concat": self.concat,
            "strcmp": lambda a, b: (a > b) - (a < b),
            "streq": lambda a, b: int(a == b),
            "not": lambda i: int(i == 0),
            "exit": leave,
        }

    def start(self, given: bytes, steps: int) -> None:
        self.input = BytesIO(given)
        self.output = bytearray()
        self.errors = bytearray()
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooLong

    def concat(self, a: bytes, b: bytes) -> bytes:
        self.spend((len(a) + len(b)) // BYTES_TO_A_STEP)
        return a + b
