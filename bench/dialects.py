#!/usr/bin/env python3
"""Times programs with classes beside twins in C++, and those with closures beside OCaml's."""
from __future__ import annotations

import argparse
import shlex
import shutil
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from measure import Command, Table, interleave, measure, parse_arguments

SOURCES = sorted((Path(__file__).resolve().parent / "dialects").glob("*.tig"))
TWINS = {".cc": "g++ -O2", ".ml": "ocamlopt"}


def build(words: list[str], source: Path, folder: Path) -> Command:
    """Compiles a copy of SOURCE, since ocamlopt writes beside it."""
    program = folder / source.name.replace(".", "-")
    measure(Command([*words, shutil.copy(source, folder), "-o", program]))
    return Command([program], *(source.with_suffix(s).read_bytes() for s in (".in", ".out")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flags", type=shlex.split, default="-O2", help="as in --flags=-O0")
    options = parse_arguments(parser, [source.stem for source in SOURCES], rounds=5)
    if missing := [name for name in TWINS.values() if not shutil.which(name.split()[0])]:
        raise SystemExit("The twins need " + " and ".join(missing) + ".")
    tigerc = [*options.tigerc, "-fobjects", "-fclosures", *options.flags]
    table = Table("program", "Tiger s", "MB", "twin    ", "twin s", "MB", "ratio")
    ratios = []
    with TemporaryDirectory() as folder:
        for source in (source for source in SOURCES if source.stem in options.names):
            twin = next(path for suffix in TWINS if (path := source.with_suffix(suffix)).exists())
            commands = {"tiger": build(tigerc, source, Path(folder)),
                        "twin": build(TWINS[twin.suffix].split(), twin, Path(folder))}
            tiger, other = interleave(commands, options.rounds).values()
            ratios.append(tiger.seconds / other.seconds)
            table.row(source.stem, f"{tiger.seconds:.3f}", f"{tiger.megabytes:.0f}",
                      TWINS[twin.suffix], f"{other.seconds:.3f}", f"{other.megabytes:.0f}",
                      f"{ratios[-1]:.2f}")
    table.row("geometric mean", *[""] * 5, f"{geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
