#!/usr/bin/env python3
"""Times Tiger programs beside their twins in C (gcc -O2) and OCaml (ocamlopt, if installed)."""
from __future__ import annotations

import argparse
import shlex
import shutil
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from measure import Command, Table, Usage, interleave, measure, parse_arguments

HERE = Path(__file__).resolve().parent
GROUPS = {group: sorted((HERE / group).glob("*.tig")) for group in ("kernels", "applications")}


def build(source: Path, tigerc: list[str], folder: Path) -> dict[str, Command]:
    """The command that runs SOURCE or its twin, for each language."""
    compilers: dict[str, list[str | Path]] = {"tiger": [*tigerc, source],
                                              "c": ["gcc", "-O2", source.with_suffix(".c")]}
    if source.with_suffix(".ml").exists() and shutil.which("ocamlopt"):
        # ocamlopt writes beside its source.
        compilers["ocaml"] = ["ocamlopt", shutil.copy(source.with_suffix(".ml"), folder)]
    given, expected = (source.with_suffix(suffix).read_bytes() for suffix in (".in", ".out"))
    commands = {}
    for language, words in compilers.items():
        program = folder / f"{source.stem}-{language}"
        measure(Command([*words, "-o", program]))
        commands[language] = Command([program], given, expected)
    return commands


def beside(tiger: Usage, twin: Usage) -> list[str]:
    return [f"{twin.seconds:.3f}", f"{twin.megabytes:.0f}", f"{tiger.seconds / twin.seconds:.2f}"]


def report(group: str, sources: list[Path], tigerc: list[str], rounds: int, folder: Path) -> None:
    table = Table(group, "Tiger s", "MB", "C s", "MB", "ratio", "OCaml s", "MB", "ratio")
    ratios = {}
    for source in sources:
        used = interleave(build(source, tigerc, folder), rounds)
        tiger = used.pop("tiger")
        ratios[source.stem] = tiger.seconds / used["c"].seconds
        table.row(source.stem, f"{tiger.seconds:.3f}", f"{tiger.megabytes:.0f}",
                  *(cell for twin in used.values() for cell in beside(tiger, twin)))
    table.row("geometric mean", *[""] * 4, f"{geometric_mean(ratios.values()):.2f}")
    table.row("worst", *[""] * 4, f"{max(ratios.values()):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flags", type=shlex.split, default="-O2", help="as in --flags=-O0")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the executables here")
    programs = [source.stem for sources in GROUPS.values() for source in sources]
    options = parse_arguments(parser, [*GROUPS, *programs], rounds=5)
    print(f"tigerc {shlex.join(options.flags)}: least CPU time of {options.rounds} interleaved "
          "runs, and peak resident memory")
    with TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for group, sources in GROUPS.items():
            if chosen := [s for s in sources if group in options.names or s.stem in options.names]:
                report(group, chosen, options.tigerc + options.flags, options.rounds, folder)


if __name__ == "__main__":
    main()
