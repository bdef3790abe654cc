#!/usr/bin/env python3
"""Times tigerc from source to executable: beside gcc, and as programs grow tenfold."""
from __future__ import annotations

import argparse
from pathlib import Path
from random import Random
from subprocess import DEVNULL, check_output
from tempfile import TemporaryDirectory

from bigprog import SHAPES
from measure import Command, Table, interleave, measure, parse_arguments

LEVELS = ("-O0", "-O2")
SIZES = {"functions": 10000, "straight": 5000, "branches": 2000, "live": 500, "elseif": 1000,
         "sum": 5000, "types": 2000, "nest": 300, "lets": 90, "found": 3000, "counters": 2000,
         "classes": 1000, "closures": 1000, "imports-deep": 500, "imports-wide": 1000}
OPTIONS = {"classes": "-fobjects", "closures": "-fclosures", "imports": "-fimports"}


def write_imports(shape: str, size: int, source: Path) -> None:
    """SIZE files, of which each imports the one before, or the program imports them all."""
    imports = [f'import "{source.stem}-{i}.tih"\n' for i in range(size)]
    is_deep = shape == "imports-deep"
    for i in range(size):
        source.with_name(f"{source.stem}-{i}.tih").write_text(
            (imports[i - 1] if is_deep and i > 0 else "")
            + f"function f{i}(x: int): int = {f'f{i - 1}(x)' if i else 'x'} * 3 + {i}\n")
    source.write_text("".join(imports[-1:] if is_deep else imports)
                      + f"function _main() = print_int(f{size - 1}(ord(getchar())))\n")


def write(shape: str, size: int, folder: Path) -> Path:
    source = folder / f"{shape}-{size}.{'c' if shape.endswith('-c') else 'tig'}"
    if shape.startswith("imports"):
        write_imports(shape, size, source)
    else:
        source.write_text("\n".join(SHAPES[shape](size, Random(1))) + "\n")
    return source


def executable(source: Path, level: str) -> Path:
    return source.with_name(source.stem + level)


def compiling(compiler: list[str], level: str, source: Path) -> Command:
    dialect = [option for shape, option in OPTIONS.items() if source.name.startswith(shape)]
    return Command([*compiler, *dialect, level, source, "-o", executable(source, level)])


def check_agreement(programs: list[Path]) -> None:
    """A fast compilation counts only if its result is right."""
    expected = check_output([programs[0]], stdin=DEVNULL)
    for program in programs[1:]:
        measure(Command([program], expected=expected))


def against_gcc(tigerc: list[str], rounds: int, folder: Path) -> None:
    functions = write("functions", SIZES["functions"], folder)
    straight = write("straight", SIZES["straight"], folder)
    twin = write("functions-c", SIZES["functions"], folder)
    table = Table(f"against gcc on {twin.stem}", "tigerc s", "MB", "gcc s", "MB", "ratio")
    for level in LEVELS:
        used = interleave({source: compiling(["gcc"] if source == twin else tigerc, level, source)
                           for source in (functions, straight, twin)}, rounds)
        check_agreement([executable(twin, level), executable(functions, level)])
        gcc = used.pop(twin)
        for source, ours in used.items():
            table.row(f"{source.stem} {level}", f"{ours.seconds:.3f}", f"{ours.megabytes:.0f}",
                      f"{gcc.seconds:.3f}", f"{gcc.megabytes:.0f}",
                      f"{ours.seconds / gcc.seconds:.2f}")


def growth(tigerc: list[str], shapes: list[str], rounds: int, folder: Path) -> None:
    table = Table("ten times the size of", "s", "then s", "ratio", "MB", "then MB", "ratio")
    for shape in shapes:
        sources = [write(shape, SIZES[shape] * factor, folder) for factor in (1, 10)]
        for level in LEVELS:
            small, large = interleave({source: compiling(tigerc, level, source)
                                       for source in sources}, rounds).values()
            table.row(f"{sources[0].stem} {level}", f"{small.seconds:.3f}", f"{large.seconds:.3f}",
                      f"{large.seconds / small.seconds:.1f}", f"{small.megabytes:.0f}",
                      f"{large.megabytes:.0f}", f"{large.megabytes / small.megabytes:.1f}")
        for source in sources:
            check_agreement([executable(source, level) for level in LEVELS])


def main() -> None:
    options = parse_arguments(argparse.ArgumentParser(description=__doc__), ["gcc", *SIZES], 3)
    print(f"Source to executable: least CPU time of {options.rounds} interleaved runs, and peak "
          "resident memory")
    with TemporaryDirectory() as folder:
        if "gcc" in options.names:
            against_gcc(options.tigerc, options.rounds, Path(folder))
        if shapes := [shape for shape in SIZES if shape in options.names]:
            growth(options.tigerc, shapes, options.rounds, Path(folder))


if __name__ == "__main__":
    main()
