#!/usr/bin/env python3
"""Runs the programs of gc/, each hard on the collector in its own way, against their limits."""
from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from subprocess import check_call, run
from tempfile import TemporaryDirectory

from measure import Command, Table, interleave, parse_arguments

MOST_GROWTH = 15  # In time, for ten times the size.
RECORD_BYTES = 24
NODE_BYTES = 32


@dataclass(frozen=True)
class Shape:
    size: int
    most_megabytes: float
    answer: Callable[[int], int]
    is_linear: bool = True


SHAPES = {
    "short-lived": Shape(300_000_000, 32, lambda n: n // 100 * 5050),
    "long-list": Shape(20_000_000, 3 * 20_000_000 * RECORD_BYTES / 2**20,
                       lambda n: n * (n + 1) // 2),
    "old-array": Shape(5_000_000, 700, lambda n: 12 * n + n * (n - 1) // 2),
    "big-tree": Shape(15_000_000, 2 * 15_000_000 * NODE_BYTES / 2**20,
                      lambda n: n * (n + 1) // 2),
    "deep-stack": Shape(8_000_000, 2000, lambda n: 43 * n),
    "large-arrays": Shape(4000, 200, lambda n: n * n),
    "large-temporaries": Shape(30_000, 100, lambda n: 121 * n + n * (n + 1) // 2),
    "concat": Shape(2_000_000, 3 * 2_000_000 * 100 / 2**20, lambda n: 100 * n + 99),
    "prepend": Shape(20_000, 200, lambda n: 100 * n + 99, is_linear=False),
}


def longest_pause(program: Path, size: int, rounds: int) -> float:
    """In milliseconds, the least of ROUNDS runs.  A major collection follows a minor one at once,
    so this adds the longest of each."""
    reports = [run([program], input=str(size), env={**os.environ, "TIGER_GC": "stats"},
                   capture_output=True, text=True, check=True).stderr for _ in range(rounds)]
    return min(sum(map(int, re.findall(r"longest (\d+) us", report))) for report in reports) / 1000


def main() -> None:
    options = parse_arguments(argparse.ArgumentParser(description=__doc__), SHAPES, 3)
    print(f"The collector: least CPU time of {options.rounds} interleaved runs, peak resident "
          "memory, and the longest pause")
    table = Table("shape", "full size", "tenth s", "full s", "ratio", "MB", "limit", "pause ms",
                  "holds")
    failed = []
    with TemporaryDirectory() as folder:
        for name in options.names:
            shape, program = SHAPES[name], Path(folder, name)
            # Flattened, old-array would keep its records in the array and collect nothing.
            check_call([*options.tigerc, "-fno-flatten", Path(__file__).parent / f"gc/{name}.tig",
                        "-o", program])
            tenth, full = interleave({n: Command([program], b"%d" % n, b"%d" % shape.answer(n))
                                      for n in (shape.size // 10, shape.size)},
                                     options.rounds).values()
            growth = full.seconds / tenth.seconds
            holds = (full.megabytes <= shape.most_megabytes
                     and (growth <= MOST_GROWTH or not shape.is_linear))
            table.row(name, str(shape.size), f"{tenth.seconds:.3f}", f"{full.seconds:.3f}",
                      f"{growth:.1f}", f"{full.megabytes:.0f}", f"{shape.most_megabytes:.0f}",
                      f"{longest_pause(program, shape.size, options.rounds):.1f}",
                      "yes" if holds else "NO")
            if not holds:
                failed.append(name)
    if failed:
        sys.exit("over the limit: " + " ".join(failed))


if __name__ == "__main__":
    main()
