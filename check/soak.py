#!/usr/bin/env python3
"""Tests tigerc with random programs.  Prints a line for each fault, and then exits with 1."""
from __future__ import annotations

import argparse
import os
import shlex
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

from tigerc_check.language.dialect import Dialect
from tigerc_check.soak.programs import choose_dialect, generate
from tigerc_check.soak.reduce import Reducer
from tigerc_check.soak.trial import CPUS, Fault, Tools, Way, choose_ways

HANG_SECONDS = 1  # While shrinking, a hang is the fault that is sought, so it must be cheap.
SEEDS_TO_A_REPORT = 1000


@dataclass(frozen=True)
class Dialects:
    fixed: Dialect | None
    share: float

    def __call__(self, seed: int) -> Dialect:
        return self.fixed or choose_dialect(seed, self.share)


@dataclass(frozen=True)
class Soak:
    dialects: Dialects
    tools: Tools
    passes: list[str]
    ways: int
    flags: list[str] | None
    cpus: tuple[str, ...]

    def test(self, seed: int) -> tuple[int, tuple[Way, Fault] | None]:
        case = generate(seed, self.dialects(seed))
        with TemporaryDirectory() as folder:
            for way in choose_ways(seed, self.ways, self.passes):
                if self.flags is not None:
                    way = replace(way, flags=tuple(self.flags))
                if self.cpus and "-O2" in way.flags:
                    way = replace(way, cpus=self.cpus)
                if fault := self.tools.attempt(case, way, Path(folder)):
                    return seed, (way, fault)
        return seed, None

    def results(self, seeds: range, jobs: int) -> Iterator[tuple[int, tuple[Way, Fault] | None]]:
        with Pool(jobs) as pool:
            yield from pool.imap(self.test, seeds)

    def keep(self, seed: int, way: Way, fault: Fault, folder: Path) -> None:
        """Writes the program, its input and a shrunken program to FOLDER."""
        source = generate(seed, self.dialects(seed)).source
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{seed}-whole.tig").write_text(source)
        (folder / f"{seed}.in").write_bytes(fault.given)
        tools = replace(self.tools, seconds=HANG_SECONDS) if "hangs" in fault.kind else self.tools
        with TemporaryDirectory() as scratch:
            small = Reducer(tools, Path(scratch), source, self.dialects(seed), way, fault)
            small.reduce()
        (folder / f"{seed}.tig").write_text(small.source)
        print(f"  {folder}/{seed}.tig < {seed}.in ({self.described(seed, small.way)}): "
              f"{small.fault.detail}")

    def described(self, seed: int, way: Way) -> Way:
        return replace(way, flags=self.dialects(seed).flags + way.flags)


def command(text: str) -> list[str]:
    """Tools run in a scratch folder, so a word that names a file here must say where it is."""
    return [os.path.abspath(word) if "/" in word and os.path.exists(word) else word
            for word in shlex.split(text)]


def dialect(text: str) -> Dialect:
    return Dialect.of(text.split())


def machine_cpus() -> tuple[str, ...]:
    """The values of TIGER_CPU that differ here."""
    flags = set(Path("/proc/cpuinfo").read_text().split())
    return CPUS[:3 if {"avx512f", "avx512dq"} <= flags else 2 if "avx2" in flags else 1]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--tigerc", type=command, default="tigerc", help="the compiler's command")
    add("--runner", type=command, default="", help="a command that starts compiled programs")
    add("--first", type=int, default=0, help="the first seed")
    add("--count", type=int, default=1000, help="how many seeds")
    add("--ways", type=int, default=2, help="how many ways to compile each program")
    add("--flags", type=shlex.split, help="compile with these, in place of random flags")
    add("--dialects", type=float, default=0, metavar="SHARE",
        help="the share of the seeds, from 0 to 1, that get a dialect at random")
    add("--dialect", type=dialect, metavar="FLAGS", help="the dialect of every seed")
    add("--every-cpu", action="store_true", help="run with each TIGER_CPU that this machine has")
    add("--jobs", type=int, default=1, help="how many seeds at once")
    add("--seconds", type=float, default=20, help="the time allowed to one command")
    add("--failures", type=int, default=5, help="stop after this many")
    add("--keep", type=Path, metavar="FOLDER", help="shrink what fails, and put it here")
    add("--print", type=int, metavar="SEED", help="only print the program of this seed")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    dialects = Dialects(options.dialect, options.dialects)
    if options.print is not None:
        print(generate(options.print, dialects(options.print)).source, end="")
        return 0
    tools = Tools(options.tigerc, options.runner, options.seconds)
    cpus = machine_cpus() if options.every_cpu else ()
    soak = Soak(dialects, tools, tools.passes(), options.ways, options.flags, cpus)
    passed = failed = 0
    for seed, found in soak.results(range(options.first, options.first + options.count),
                                    options.jobs):
        if found:
            failed += 1
            way, fault = found
            print(f"FAIL: seed {seed} ({soak.described(seed, way)}): {fault.kind}: {fault.detail}",
                  flush=True)
            if options.keep:
                soak.keep(seed, way, fault, options.keep)
            if failed == options.failures:
                break
        else:
            passed += 1
            if passed % SEEDS_TO_A_REPORT == 0:
                print(f"{passed} passed so far", file=sys.stderr, flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
