#!/usr/bin/env python3
"""Times Tiger programs beside their twins in C, built in three ways, and in OCaml if installed."""
from __future__ import annotations

import argparse
import os
import shlex
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from measure import Command, Table, Usage, interleave, measure, parse_arguments

HERE = Path(__file__).resolve().parent
GROUPS = {group: sorted((HERE / group).glob("*.tig"))
          for group in ("kernels", "applications", "hard")}
# For each value of TIGER_CPU, the -march that allows C the same instructions.
ARCHITECTURES = {"baseline": "x86-64", "avx2": "x86-64-v3", "avx512": "x86-64-v4"}
PLAIN_C = "gcc -O2"
C_COMPILERS = (PLAIN_C, "gcc -O3", "clang -O3")


@dataclass(frozen=True)
class Ratios:
    to_plain: float
    to_fastest: float


def build(source: Path, tigerc: list[str], architecture: str, folder: Path) -> dict[str, Command]:
    """The command that runs SOURCE or its twin, for each compiler."""
    compilers: dict[str, list[str | Path]] = {"tiger": [*tigerc, source]}
    for name in C_COMPILERS:
        tuning = [] if name == PLAIN_C else [f"-march={architecture}"]
        compilers[name] = [*name.split(), "-w", *tuning, source.with_suffix(".c")]
    if source.with_suffix(".ml").exists() and shutil.which("ocamlopt"):
        # ocamlopt writes beside its source.
        compilers["ocaml"] = ["ocamlopt", shutil.copy(source.with_suffix(".ml"), folder)]
    given, expected = (source.with_suffix(suffix).read_bytes() for suffix in (".in", ".out"))
    commands = {}
    for name, words in compilers.items():
        program = folder / f"{source.stem}-{name.replace(' ', '')}"
        measure(Command([*words, "-o", program]))
        commands[name] = Command([program], given, expected)
    return commands


def ratios_of(used: dict[str, Usage]) -> Ratios:
    tiger = used["tiger"].seconds
    return Ratios(tiger / used[PLAIN_C].seconds,
                  tiger / min(used[name].seconds for name in C_COMPILERS))


def cells(used: dict[str, Usage]) -> list[str]:
    tiger, ratios = used["tiger"], ratios_of(used)
    return [f"{tiger.seconds:.3f}", f"{tiger.megabytes:.0f}",
            *(f"{used[name].seconds:.3f}" for name in C_COMPILERS),
            f"{used[PLAIN_C].megabytes:.0f}", f"{ratios.to_plain:.2f}", f"{ratios.to_fastest:.2f}",
            f"{tiger.seconds / used['ocaml'].seconds:.2f}" if "ocaml" in used else ""]


def new_table(title: str) -> Table:
    return Table(title, "Tiger s", "MB", *C_COMPILERS, "C MB", f"to {PLAIN_C}", "to fastest",
                 "to OCaml")


def summarise(table: Table, ratios: list[Ratios]) -> None:
    summaries: dict[str, Callable[[list[float]], float]] = {"geometric mean": geometric_mean,
                                                            "worst": max}
    for name, summary in summaries.items():
        table.row(name, *[""] * (3 + len(C_COMPILERS)),
                  f"{summary([each.to_plain for each in ratios]):.2f}",
                  f"{summary([each.to_fastest for each in ratios]):.2f}")


def report(group: str, sources: list[Path], options: argparse.Namespace,
           folder: Path) -> list[Ratios]:
    table = new_table(group)
    ratios = []
    for source in sources:
        used = interleave(build(source, options.tigerc + options.flags, options.march, folder),
                          options.rounds)
        ratios.append(ratios_of(used))
        table.row(source.stem, *cells(used))
    summarise(table, ratios)
    return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flags", type=shlex.split, default="-O2", help="as in --flags=-O0")
    parser.add_argument("--cpu", choices=ARCHITECTURES, help="hold Tiger and C alike to this")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the executables here")
    programs = [source.stem for sources in GROUPS.values() for source in sources]
    options = parse_arguments(parser, [*GROUPS, *programs], rounds=5)
    if not shutil.which("clang"):
        raise SystemExit("The twins need clang as well as gcc.")
    options.march = ARCHITECTURES.get(options.cpu, "native")
    if options.cpu:
        os.environ["TIGER_CPU"] = options.cpu
    print(f"tigerc {shlex.join(options.flags)}, and -O3 with -march={options.march}: least CPU "
          f"time of {options.rounds} interleaved runs, and peak resident memory")
    ratios = []
    with TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for group, sources in GROUPS.items():
            if chosen := [s for s in sources if group in options.names or s.stem in options.names]:
                ratios += report(group, chosen, options, folder)
    summarise(new_table(f"all {len(ratios)}"), ratios)


if __name__ == "__main__":
    main()
