"""The command line."""
from __future__ import annotations

import argparse
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from .cases import STAGES
from .language.dialect import Dialect

MOST_DEFAULT_JOBS = 8
USAGE = """\
%(prog)s --compile COMMAND [--run COMMAND] [OPTION]...
       %(prog)s --run COMMAND [OPTION]..."""
DESCRIPTION = """\
Test a Tiger compiler or interpreter, and show where it is wrong.
Each COMMAND runs through the shell in a fresh folder.  In it, {source} stands
for the Tiger file, and {program} for the file that the compiler should make."""
EPILOG = """\
examples:
  %(prog)s --compile 'mycc {source} -o {program}'
  %(prog)s --compile 'mycc {source} -o {program}' --run 'qemu-mips {program}'
  %(prog)s --run 'myinterpreter {source}'
  %(prog)s --stage=parse --compile 'myparser {source}'

The exit status is 0 if all tests pass, 1 if the compiler fails one, 64 for a
wrong command line, and 2 for other trouble."""
VERSION = """\
tigerc-check (tigerc) {}
Copyright (C) 2026 Tigerc maintainers
License MIT.
This is free software: you are free to change and redistribute it.
There is NO WARRANTY, to the extent permitted by law."""


class UsageError(Exception):
    pass


@dataclass(frozen=True)
class Options:
    compile: str | None
    run: str | None
    stage: str
    strict: bool
    std: str | None
    objects: bool
    closures: bool
    only: list[str]
    skip: list[str]
    random: int
    seed: int
    tests: list[Path]
    fail_fast: bool
    jobs: int
    timeout: float | None
    keep: Path | None
    tap: bool
    junit: Path | None
    listing: bool

    @property
    def dialect(self) -> Dialect:
        return Dialect(self.std == "epita", self.objects, self.closures)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def whole(text: str, least: int = 0) -> int:
    if not text.isdecimal() or not least <= int(text) < 10 ** 18:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} up")
    return int(text)


def count(text: str) -> int:
    if whole(text) > 10 ** 6:
        raise argparse.ArgumentTypeError(f"'{text}' is more than a million")
    return whole(text)


def seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds above 0")


def processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def make_parser(version: str) -> Parser:
    parser = Parser("tigerc-check", USAGE, DESCRIPTION, EPILOG, add_help=False,
                    formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument_group("your compiler").add_argument
    add("--compile", metavar="COMMAND", help="compiles {source}; a status other than 0 refuses it")
    add("--run", metavar="COMMAND",
        help="runs {program} (the default), or without --compile interprets {source}")
    add("--stage", choices=STAGES, default="run", help="how far it has got (default: run)")
    add("--strict", action="store_true", help="hold it to all of tigerc's definition of Tiger")
    add = parser.add_argument_group("its dialect").add_argument
    add("--std", choices=("epita",), help="EPITA's rules, with imports and primitives")
    add("-fobjects", dest="objects", action="store_true", help="classes (chapter 14)")
    add("-fclosures", dest="closures", action="store_true", help="functions as values (chapter 15)")
    add = parser.add_argument_group("which tests").add_argument
    for name, verb in (("--only", "run only"), ("--skip", "leave out")):
        add(name, metavar="TOPICS", action="extend", type=lambda text: text.split(","), default=[],
            help=f"{verb} these topics or tests, which commas separate")
    add("--random", metavar="N", type=count, default=100,
        help="how many random programs (default: 100)")
    add("--seed", metavar="N", type=whole, default=1,
        help="the number of the first of them (default: 1)")
    add("--tests", metavar="DIR", action="append", type=Path, default=[],
        help="also the programs in DIR; tigerc gives their results")
    add("--list", dest="listing", action="store_true", help="only list the topics and tests")
    add = parser.add_argument_group("running").add_argument
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--jobs", metavar="N", type=lambda text: whole(text, 1),
        default=min(processors(), MOST_DEFAULT_JOBS),
        help="how many tests at once (default: one to a processor)")
    add("--timeout", metavar="SECONDS", type=seconds,
        help="for each command (default: by the compiler's speed)")
    add = parser.add_argument_group("results").add_argument
    add("--keep", metavar="DIR", type=Path, help="save each fault's program and input in DIR")
    add("--tap", action="store_true", help="print the results as TAP")
    add("--junit", metavar="FILE", type=Path, help="also write them to FILE as JUnit XML")
    add("--help", action="help", help="show this help")
    add("--version", action="version", version=VERSION.format(version), help="show the version")
    return parser


def parse(arguments: list[str], version: str) -> Options:
    options = Options(**vars(make_parser(version).parse_args(arguments)))
    if options.listing:
        return options
    if options.compile is None and options.run is None:
        raise UsageError("give your compiler with --compile, or your interpreter with --run")
    name, first = ("--run", options.run) if options.compile is None else ("--compile",
                                                                          options.compile)
    if "{source}" not in (first or ""):
        raise UsageError(f"the command of {name} must have {{source}}, for the Tiger file")
    if options.run is not None and not options.run.strip():
        raise UsageError("the command of --run is empty")
    return options
