"""Compiles a case in some way, runs it, and compares what happens with the oracle's word."""
from __future__ import annotations

import os
import re
import shlex
import subprocess
from dataclasses import dataclass, replace
from itertools import product, zip_longest
from pathlib import Path
from random import Random

from .programs import Case
from ..language.oracle import Outcome
from .space import HEAP_LIMIT

SOURCE = "case.tig"
REFUSALS = range(2, 6)  # tigerc's statuses for a wrong program.
PROFILE = "case.profile"
CPUS = ("baseline", "avx2", "avx512")  # One that the machine lacks runs as the best that it has.
WRONG_COUNTS = (0, 0, 1, 2, 100, 10 ** 6, 10 ** 12, 2 ** 63 - 1)


@dataclass(frozen=True)
class Profile:
    """Counted by a build with FLAGS, and then made wrong if there is a seed for that."""
    flags: tuple[str, ...]
    wrong: int | None

    def __str__(self) -> str:
        kind = "right" if self.wrong is None else "wrong"
        return f"a {kind} profile from {' '.join(self.flags)}"

    def garble(self, text: str) -> str:
        if self.wrong is None:
            return text
        random = Random(self.wrong)
        return re.sub(r"\b(entered|true|false) \d+",
                      lambda count: f"{count[1]} {random.choice(WRONG_COUNTS)}", text)


@dataclass(frozen=True)
class Way:
    flags: tuple[str, ...]
    collector: str = ""  # TIGER_GC.
    profile: Profile | None = None
    cpus: tuple[str, ...] = ()  # Each run is made with each as TIGER_CPU.

    def __str__(self) -> str:
        parts = (shlex.join(self.flags), self.collector and f"TIGER_GC={self.collector}",
                 self.cpus and f"TIGER_CPU={' and '.join(self.cpus)}", self.profile)
        return ", ".join(str(part) for part in parts if part)


@dataclass(frozen=True)
class Fault:
    kind: str  # Shrinking keeps this the same.
    detail: str
    given: bytes = b""


def choose_methods(random: Random, level: str) -> list[str]:
    flags = [f"-ftraces={random.choice(('book', 'heuristic', 'heuristic'))}",
             f"-ftiling={random.choice(('munch', 'optimum'))}"]
    if level != "-O2":
        flags.append(f"-fnesting={random.choice(('link', 'display', 'lift'))}")
    return flags


def choose_profile(random: Random) -> Profile | None:
    if random.random() < 0.75:
        return None
    level = random.choice(("-O0", "-Og", "-O2"))
    return Profile((level, *choose_methods(random, level)),
                   random.randrange(1000) if random.random() < 0.5 else None)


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
        collector = "stress,verify" if random.random() < 0.6 else ""
        cpus = (random.choice((*CPUS, *CPUS[1:])),) if level == "-O2" else ()
        if i == 0:
            ways.append(Way(tuple(flags), collector, cpus=cpus))
        else:
            ways.append(Way((*flags, *choose_methods(random, level)), collector,
                            choose_profile(random), cpus))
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
        errors += f"{SOURCE}:{outcome.failure}: runtime error: {outcome.message}".encode()
    if (ran.stderr[:len(errors)] if outcome.failure else ran.stderr) != errors:
        return "wrong standard error", first_difference(errors, ran.stderr)
    message = ran.stderr[len(errors):].partition(b"\n")[0]  # Under -g, the calls come after.
    shown = set(map(int, re.findall(rb"-?\d+", message)))
    if not shown.issuperset(outcome.involved):
        return "wrong message", f"{message!r} lacks one of {outcome.involved}"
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
        if not way.profile:
            return self.build_and_run(case, way, folder)
        profile = folder / PROFILE
        profile.unlink(missing_ok=True)
        counting = Way((*way.profile.flags, "-fprofile-generate"))
        if fault := self.build_and_run(case, counting, folder):
            return fault
        profile.write_text(way.profile.garble(profile.read_text()))
        # A warning would mean that the counts were not used.
        flags = (*way.flags, "-fprofile-use", "-Werror=stale-profile")
        return self.build_and_run(case, replace(way, flags=flags), folder)

    def build_and_run(self, case: Case, way: Way, folder: Path) -> Fault | None:
        if fault := self.compile(case.source, case.dialect.flags + way.flags, folder):
            return fault
        environment = {"PATH": os.environ["PATH"]}
        if "-Og" not in way.flags:  # There, a variable keeps its value while it is in scope.
            environment["TIGER_HEAP_LIMIT"] = HEAP_LIMIT
        if way.collector:
            environment["TIGER_GC"] = way.collector
        for cpu, (given, outcome) in product(way.cpus or ("",), case.runs.items()):
            environment["TIGER_CPU"] = cpu
            try:
                ran = self.run([*self.runner, "./a.out"], folder, given, environment)
            except subprocess.TimeoutExpired:
                return Fault("program hangs", "", given)
            kind, detail = compare(outcome, way, ran)
            if kind:
                return Fault(kind, f"with {cpu}, {detail}" if way.cpus[1:] else detail, given)
        return None
