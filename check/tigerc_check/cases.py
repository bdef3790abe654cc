"""A test, and what may come of it."""
from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from .language.dialect import PLAIN, Dialect
from .language.imports import Files
from .language.oracle import Outcome

STAGES = ("parse", "types", "run")
STEPS = 20000  # The most that the oracle spends on a program.


@dataclass(frozen=True)
class Case:
    name: str  # TOPIC/NAME.
    rule: str
    chapter: str  # Empty if it is not known.
    source: str  # One character to a byte.
    given: bytes = b""
    refused: str = ""  # The first stage that must refuse it.
    output: bytes = b""
    status: int | None = None  # None if the definition gives it none of its own.
    exits: bool = False  # By a call of exit, so that every compiler must give the status.
    messages: tuple[bytes, ...] = ()  # What --strict looks for on standard error.
    strict: bool = False  # Correct compilers may differ on it.
    slow: bool = False  # It does far more work than the others, whose times say little of it.
    dialect: Dialect = PLAIN  # That of the check.
    files: Files = ()  # What it imports.
    needs: tuple[str, ...] = ()  # It holds only with all of these options,
    unless: tuple[str, ...] = ()  # and only with none of these.

    @property
    def topic(self) -> str:
        return self.name.partition("/")[0]

    @property
    def holds(self) -> bool:
        flags = set(self.dialect.flags)
        return flags.issuperset(self.needs) and flags.isdisjoint(self.unless)

    def write(self, path: Path) -> None:
        """The program, and beside it what it imports."""
        for name, text in (*self.files, (path.name, self.source)):
            (path.parent / name).parent.mkdir(parents=True, exist_ok=True)
            (path.parent / name).write_bytes(text.encode("latin-1"))

    def doing(self, source: str, outcome: Outcome) -> Case:
        """This case with another program."""
        failure = f":{outcome.failure}: runtime error: {outcome.message}" if outcome.failure else ""
        return replace(self, source=source, output=outcome.output, status=outcome.status,
                       exits=outcome.exited, messages=(outcome.errors, failure.encode()))


class Kind(Enum):
    """Of a fault.  Shrinking keeps it."""
    ACCEPTED = "a wrong program is accepted"
    ERROR_IGNORED = "an error is printed, but the status is 0"
    WRONG_REFUSAL = "a wrong program is refused with the wrong status"
    REFUSED = "a valid program is refused"
    COMPILER_CRASH = "the compiler crashes"
    COMPILER_HANG = "the compiler does not finish"
    COMPILER_FLOOD = "the compiler prints without end"
    NO_PROGRAM = "no program is made"
    NO_START = "the program cannot be started"
    CRASH = "the program crashes"
    HANG = "the program does not finish"
    FLOOD = "the program prints without end"
    OUTPUT = "the output is wrong"
    STATUS = "the exit status is wrong"
    MESSAGE = "standard error is wrong"


HANGS = (Kind.COMPILER_HANG, Kind.HANG)


@dataclass(frozen=True)
class Verdict:
    fault: Kind | None = None
    expected: str = ""
    got: str = ""
    printed: str = ""  # By the compiler, and on standard error by the program.
    crash: str = ""  # How a compiler crashed that was right to refuse.


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: Verdict | None  # None if the check ended before this case.
    seconds: float = 0

    @property
    def fault(self) -> Kind | None:
        return self.verdict.fault if self.verdict else None
