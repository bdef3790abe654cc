"""Measures commands side by side, and prints tables.  Every benchmark script uses this."""
from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

Key = TypeVar("Key")


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    given: bytes = b""  # Standard input.
    expected: bytes | None = None  # Standard output, if it is to be checked.


@dataclass(frozen=True)
class Usage:
    seconds: float  # Of CPU time, user and system, with that of child processes.
    megabytes: float  # Peak resident memory of the largest process.


def measure(command: Command) -> Usage:
    """Runs COMMAND once, and stops the script if it fails or prints the wrong thing."""
    with NamedTemporaryFile() as given, NamedTemporaryFile("r") as report:
        Path(given.name).write_bytes(command.given)
        # A child inherits its parent's peak memory, so a small parent comes between: GNU time.
        timed = ["time", "-f", "%M", "-o", report.name, *command.words]
        with subprocess.Popen(timed, stdin=given, stdout=subprocess.PIPE) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, used = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        shown = shlex.join(map(str, command.words))
        if process.returncode != 0:
            sys.exit(f"{shown}: exit status {process.returncode}")
        if command.expected not in (None, output):
            sys.exit(f"{shown}: wrong output {output[:200]!r}")
        return Usage(used.ru_utime + used.ru_stime, int(report.read()) / 1024)


def interleave(commands: Mapping[Key, Command], rounds: int) -> dict[Key, Usage]:
    """Runs COMMANDS in turn, ROUNDS times over.  Gives the least time and the most memory."""
    runs = [{key: measure(command) for key, command in commands.items()} for _ in range(rounds)]
    return {key: Usage(min(run[key].seconds for run in runs),
                       max(run[key].megabytes for run in runs)) for key in commands}


class Table:
    """Markdown, printed a row at a time."""

    def __init__(self, *headings: str) -> None:
        self.widths = [max(len(headings[0]), 16), *(max(len(text), 6) for text in headings[1:])]
        print()
        self.row(*headings)
        self.row(*("-" * (width - 1) + (":" if i else "-") for i, width in enumerate(self.widths)))

    def row(self, name: str, *cells: str) -> None:
        rest = [*cells, *[""] * (len(self.widths) - 1 - len(cells))]
        print("|", " | ".join([name.ljust(self.widths[0]), *map(str.rjust, rest, self.widths[1:])]),
              "|", flush=True)


def parse_arguments(parser: argparse.ArgumentParser, names: Iterable[str],
                    rounds: int) -> argparse.Namespace:
    """Adds the options that all scripts have.  No name on the command line means all NAMES."""
    known = list(names)
    parser.add_argument("names", nargs="*", metavar="NAME", help="any of: " + " ".join(known))
    parser.add_argument("--tigerc", type=shlex.split, default="tigerc",
                        help="the compiler's command")
    parser.add_argument("--rounds", type=int, default=rounds,
                        help=f"runs of each command (default: {rounds})")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error("unknown name: " + " ".join(sorted(unknown)))
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.names = options.names or known
    return options
