"""Compiles a case in some way, runs it, and compares what happens with the oracle's word."""
from __future__ import annotations

import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from random import Random

from generator import Case
from oracle import Outcome
from space import HEAP_LIMIT

SOURCE = "case.tig"
REFUSALS = range(2, 6)  # tigerc's statuses for a wrong program.


@dataclass(frozen=True)
class Way:
    flags: tuple[str, ...]
    collector: str = ""  # TIGER_GC.

    def __str__(self) -> str:
        return shlex.join(self.flags) + (f", TIGER_GC={self.collector}" if self.collector else "")


@dataclass(frozen=True)
class Fault:
    kind: str  # Shrinking keeps this the same.
    detail: str
    given: bytes = b""


def choose_ways(seed: int, count: int, passes: list[str]) -> list[Way]:
    """The first way is the full optimiser, which users get; the others vary everything."""
    random = Random(seed)
    ways = []
    for i in range(count):
        level = "-O2" if i == 0 else random.choice(("-O0", "-O0", "-O0", "-Og", *["-O2"] * 6))
        flags = [level]
        if i > 0 and level == "-O2":
            share = random.choice((0.1, 0.3, 0.7))
            flags += [f"-fno-{name}" for name in passes if random.random() < share]
        if random.random() < (0.6 if i else 0.25):
            flags.append(f"--registers={random.randint(4, random.choice((6, 14)))}")
        flags += [flag for flag, chance in (("--verify", 0.5), ("-fexit-value", 0.2), ("-g", 0.05))
                  if random.random() < chance]
        ways.append(Way(tuple(flags), "stress,verify" if random.random() < 0.6 else ""))
    return ways


def first_difference(wanted: bytes, got: bytes) -> str:
    lines = zip_longest(wanted.splitlines(True), got.splitlines(True), fillvalue=b"")
    return next(f"line {number} is {b[:100]!r}, not {a[:100]!r}"
                for number, (a, b) in enumerate(lines, 1) if a != b)


def compare(outcome: Outcome, way: Way, ran: subprocess.CompletedProcess[bytes]) -> tuple[str, str]:
    """The kind of fault and its details; the kind is empty if there is none."""
    status = outcome.status
    if "-fexit-value" in way.flags and outcome.value is not None:
        status = outcome.value % 256
    if ran.returncode != status:
        return "wrong status", f"{ran.returncode}, not {status}; {ran.stderr[-200:]!r}"
    if ran.stdout != outcome.output:
        return "wrong output", first_difference(outcome.output, ran.stdout)
    errors = outcome.errors
    if outcome.failure:
        errors += f"{SOURCE}:{outcome.failure}: runtime error: ".encode()
    if (ran.stderr[:len(errors)] if outcome.failure else ran.stderr) != errors:
        return "wrong standard error", first_difference(errors, ran.stderr)
    shown = set(map(int, re.findall(rb"-?\d+", ran.stderr[len(errors):])))
    if not shown.issuperset(outcome.involved):
        return "wrong message", f"{ran.stderr[len(errors):]!r} lacks one of {outcome.involved}"
    return "", ""


@dataclass(frozen=True)
class Tools:
    compiler: list[str]
    runner: list[str]  # What starts a compiled program, such as an emulator.
    seconds: float

    def passes(self) -> list[str]:
        listing = subprocess.run([*self.compiler, "--list-passes"], check=True, text=True,
                                 stdout=subprocess.PIPE).stdout
        return [line.split()[0] for line in listing.splitlines()]

    def run(self, command: list[str], folder: Path, given: bytes = b"",
            environment: dict[str, str] | None = None) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, cwd=folder, input=given, env=environment,
                              capture_output=True, timeout=self.seconds)

    def compile(self, source: str, flags: tuple[str, ...], folder: Path) -> Fault | None:
        (folder / SOURCE).write_text(source, "latin-1")
        try:
            built = self.run([*self.compiler, *flags, SOURCE], folder)
        except subprocess.TimeoutExpired:
            return Fault("compiler hangs", "")
        if built.returncode == 0:
            return None
        return Fault("refused" if built.returncode in REFUSALS else "compiler fails",
                     f"status {built.returncode}; {built.stderr[:300].decode('latin-1')}")

    def attempt(self, case: Case, way: Way, folder: Path) -> Fault | None:
        if fault := self.compile(case.source, way.flags, folder):
            return fault
        environment = {"PATH": os.environ["PATH"]}
        if "-Og" not in way.flags:  # There, a variable keeps its value while it is in scope.
            environment["TIGER_HEAP_LIMIT"] = HEAP_LIMIT
        if way.collector:
            environment["TIGER_GC"] = way.collector
        for given, outcome in case.runs.items():
            try:
                ran = self.run([*self.runner, "./a.out"], folder, given, environment)
            except subprocess.TimeoutExpired:
                return Fault("program hangs", "", given)
            kind, detail = compare(outcome, way, ran)
            if kind:
                return Fault(kind, detail, given)
        return None
