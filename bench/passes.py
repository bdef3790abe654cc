#!/usr/bin/env python3
"""Measures what each optimisation is worth: the time of the benchmarks without it."""
from __future__ import annotations

import argparse
import subprocess
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from measure import Command, Table, interleave, measure, parse_arguments
from speed import GROUPS


def slowdowns(source: Path, tigerc: list[str], passes: list[str], rounds: int) -> dict[str, float]:
    """For each of PASSES that changes SOURCE's executable, the time without it over that with."""
    given, expected = (source.with_suffix(suffix).read_bytes() for suffix in (".in", ".out"))
    with TemporaryDirectory() as scratch:
        usual = Path(scratch, "usual")
        measure(Command([*tigerc, source, "-o", usual]))
        commands = {"": Command([usual], given, expected)}
        for name in passes:
            program = Path(scratch, name)
            measure(Command([*tigerc, f"-fno-{name}", source, "-o", program]))
            if program.read_bytes() != usual.read_bytes():
                commands[name] = Command([program], given, expected)
        used = interleave(commands, rounds)
    base = used.pop("").seconds
    return {name: usage.seconds / base for name, usage in used.items()}


def main() -> None:
    sources = {source.stem: source for group in GROUPS.values() for source in group}
    options = parse_arguments(argparse.ArgumentParser(description=__doc__), sources, rounds=3)
    listed = subprocess.check_output([*options.tigerc, "--list-passes"], text=True)
    passes = [line.split()[0] for line in listed.splitlines()]
    results = {program: slowdowns(sources[program], options.tigerc, passes, options.rounds)
               for program in options.names}
    print(f"Time with -fno-PASS over time with it: least of {options.rounds} interleaved runs")
    table = Table("pass", "programs changed", "their mean", "most", "in the program")
    for name in passes:
        ratios = {program: found[name] for program, found in results.items() if name in found}
        if not ratios:
            table.row(name, "0")
            continue
        most = max(ratios, key=ratios.__getitem__)
        table.row(name, str(len(ratios)), f"{geometric_mean(ratios.values()):.2f}",
                  f"{ratios[most]:.2f}", most)


if __name__ == "__main__":
    main()
