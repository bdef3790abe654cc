#!/usr/bin/env python3
"""What each of the book's methods costs: time, instructions and jumps taken, over the default's."""
from __future__ import annotations

import argparse
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from os import cpu_count
from pathlib import Path
from statistics import geometric_mean
from subprocess import check_output
from tempfile import TemporaryDirectory

from measure import Command, Table, interleave, measure, parse_arguments
from speed import GROUPS, HERE

PROFILE = "-fprofile-use"
METHODS = {"-O0": ("-fnesting=display", "-fnesting=lift", "-ftraces=book", PROFILE,
                   "-ftiling=optimum"),
           "-O2": ("-ftraces=book", PROFILE, "-ftiling=munch")}
PROGRAMS = {source.stem: source for sources in GROUPS.values() for source in sources}
# Each is written to show one method, so it has a row to itself and is not in the means.
SHOWCASES = {source.stem: source for source in sorted((HERE / "methods").glob("*.tig"))}

# Callgrind is fifty times slower, so it counts on these inputs.  Any other program has its own.
SHORT_INPUTS = {
    "avl": "1618033 4000 40000", "bignum": "1500 10000 20000 3000", "change": "271828 200 1000",
    "compress": "2828427 20000 5", "dijkstra": "1414213 3000 6 6",
    "dynamic": "2645751 200 8 300 5000", "graphs": "2236067 2000 20",
    "hashtable": "1732050 20 40000", "life": "2449489 60 80 40", "processor": "20261 300 60",
    "interpreter": "(def f (if (< a 2) a (+ (call f (- a 1) 0) (call f (- a 2) 0)))) (call f 22 0)",
    "sudoku": "3141592 2", "tape": "100", "bintrees": "4 12", "calls": "28 7 3 6",
    "fannkuch": "2 7 8", "matmul": "20240611 100 4", "mergesort": "31415926 10000 2",
    "nqueens": "3 8 9 10", "quicksort": "987654321 50000 2", "sieve": "60000 20",
    "strings": "27182818 4000", "vm": "1500", "floyd": "100 4", "heat": "1000 2000",
    "invoice": "150 300 50", "lexer": "4000 10", "ntt": "998244353 3 10 40", "percolate": "250 52",
    "ranges": "4000 1200", "springs": "100 4000"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    instructions: float
    jumps: float

    def over(self, other: Cost) -> Cost:
        return Cost(*(a / b for a, b in zip(astuple(self), astuple(other))))

    def cells(self) -> list[str]:
        return [f"{value:.2f}" for value in astuple(self)]


def count(program: Path, given: bytes, expected: bytes) -> tuple[int, int]:
    """The instructions that PROGRAM runs, and the jumps that it takes besides calls and returns."""
    counts = program.with_name(program.name + ".counts")
    measure(Command(["valgrind", "-q", "--tool=callgrind", "--collect-jumps=yes",
                     "--dump-instr=yes", f"--callgrind-out-file={counts}", program],
                    given, expected))
    text = counts.read_text()
    return (int(re.findall(r"^totals: (\d+)", text, re.MULTILINE)[0]),
            sum(map(int, re.findall(r"^(?:jump|jcnd)=(\d+)", text, re.MULTILINE))))


def compare(source: Path, level: str, tigerc: list[str], rounds: int,
            folder: Path) -> dict[str, Cost]:
    """The cost of SOURCE with each method, over its cost with none named."""
    given, expected = (source.with_suffix(suffix).read_bytes() for suffix in (".in", ".out"))
    profile = folder / f"{source.stem}.profile"

    def build(*flags: str) -> Path:
        program = folder / f"program{''.join(flag.split('/')[0] for flag in flags)}"
        measure(Command([*tigerc, *flags, source, "-o", program]))
        return program

    if not profile.exists():
        measure(Command([build("-O2", f"-fprofile-generate={profile}")], given, expected))
    programs = {"": build(level)} | {
        method: build(level, f"{method}={profile}" if method == PROFILE else method)
        for method in METHODS[level]}
    used = interleave({method: Command([program], given, expected)
                       for method, program in programs.items()}, rounds)
    short = SHORT_INPUTS.get(source.stem, given.decode()).encode() + b"\n"
    output = check_output([programs[""]], input=short)
    with ThreadPoolExecutor(cpu_count()) as pool:
        counts = pool.map(lambda program: count(program, short, output), programs.values())
    costs = {method: Cost(used[method].seconds, *pair) for method, pair in zip(programs, counts)}
    return {method: costs[method].over(costs[""]) for method in METHODS[level]}


def report(level: str, names: list[str], tigerc: list[str], rounds: int, folder: Path) -> None:
    costs = {name: compare((PROGRAMS | SHOWCASES)[name], level, tigerc, rounds, folder)
             for name in names}
    table = Table(f"at {level}".ljust(32), "time", "instructions", "jumps taken", "slowest")
    for method in METHODS[level]:
        if usual := {name: costs[name][method] for name in names if name in PROGRAMS}:
            means = Cost(*map(geometric_mean, zip(*map(astuple, usual.values()))))
            slowest = max(usual, key=lambda name: usual[name].seconds)
            table.row(method, *means.cells(), f"{usual[slowest].seconds:.2f} in {slowest}")
        for name in names:
            if name in SHOWCASES:
                table.row(f"{method} on {name}", *costs[name][method].cells())


def main() -> None:
    options = parse_arguments(argparse.ArgumentParser(description=__doc__),
                              [*PROGRAMS, *SHOWCASES], rounds=3)
    if not shutil.which("valgrind"):
        raise SystemExit("The counts need valgrind.")
    print(f"Each method over the default: geometric means, with the least CPU time of "
          f"{options.rounds} interleaved runs")
    with TemporaryDirectory() as folder:
        for level in METHODS:
            report(level, options.names, options.tigerc, options.rounds, Path(folder))


if __name__ == "__main__":
    main()
