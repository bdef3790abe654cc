#!/usr/bin/env python3
"""Tries tigerc-check on stand-ins, and prints a line for each: PASS or FAIL, its name, and why.

A right one must pass.  A wrong one must be caught by the topic that "faults" gives it.
"""
from __future__ import annotations

import argparse
import compileall
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
LONGEST_MEDIAN = 15


def rows(name: str) -> list[list[str]]:
    lines = (HERE / name).read_text().splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def report(passed: bool, name: str, detail: str) -> bool:
    print(f"{'PASS' if passed else 'FAIL'} {name}: {detail}", flush=True)
    return passed


class Matrix:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.lengths: list[int] = []
        # A copy can have its bytecode beside it, and so starts several times as fast.
        shutil.copytree(HERE, folder / "code", copy_function=shutil.copyfile)
        (folder / "code").chmod(0o755)
        compileall.compile_dir(folder / "code", quiet=1)

    def check(self, switches: list[str], *more: str) -> tuple[int, list[str]]:
        """The status of tigerc-check, and the tests that failed."""
        words = [sys.executable, "-S", str(self.folder / "code/stand_in.py")]
        command = shlex.join(words + ["+" + switch for switch in switches]) + " {source}"
        if "output-beside-source" in switches:
            how = ["--compile", command + " -o unused", "--run", "{source}.run"]
        elif self.options.compile:
            how = ["--compile", command + " -o {program}"]
        else:
            how = ["--run", command]
        ran = subprocess.run([self.options.checker, *how, "--tap", "--random", self.options.random,
                              *more], stdout=subprocess.PIPE, text=True, check=False)
        return ran.returncode, re.findall(r"^not ok \d+ - (.*)", ran.stdout, re.MULTILINE)

    def right(self, name: str, switches: list[str], *more: str) -> bool:
        status, failed = self.check(switches, *more)
        return report(status == 0, name, " ".join([f"status {status}", *failed]))

    def wrong(self, fault: str, topic: str) -> bool:
        kept = self.folder / fault
        only = [] if self.options.any_topic else ["--only", topic]
        status, failed = self.check([fault], "--fail-fast", "--keep", str(kept), *only)
        lengths = [len(path.read_bytes().splitlines()) for path in kept.glob("*.tig")]
        if status != 1 or not lengths:
            return report(False, fault, f"not caught (status {status})")
        self.lengths.append(lengths[0])
        return report(True, fault, f"caught by {failed[0]}, in {lengths[0]} lines")


def main() -> int:
    right: dict[str, list[str]] = {}
    for name, *switches in rows("liberties"):
        right.setdefault(name, []).extend(switches)
    marked = {fault: topic for topic, *faults in rows("faults") for fault in faults}
    topics = {fault.lstrip("*"): topic for fault, topic in marked.items()}
    groups = {"right": list(right), "wrong": list(topics),
              "starred": [fault[1:] for fault in marked if fault.startswith("*")]}

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checker", help="the path of tigerc-check")
    parser.add_argument("names", nargs="*", default=["strict", "right", "wrong"],
                        help="stand-ins, or right, wrong, starred or strict (default: all)")
    parser.add_argument("--random", default="0", help="how many random programs (default: 0)")
    parser.add_argument("--compile", action="store_true", help="compile first, and then run")
    parser.add_argument("--any-topic", action="store_true", help="let any topic catch a fault")
    options = parser.parse_intermixed_args()
    names = [name for word in options.names for name in groups.get(word, [word])]
    if unknown := set(names) - {"strict", *right, *topics}:
        parser.error(f"no such stand-in: {', '.join(sorted(unknown))}")

    with tempfile.TemporaryDirectory() as folder:
        matrix = Matrix(options, Path(folder))
        # The stand-in's run-time errors have no positions, which strict random programs ask for.
        passed = [matrix.right(name, [], "--strict", "--skip", "random") if name == "strict"
                  else matrix.right(name, right[name]) if name in right
                  else matrix.wrong(name, topics[name]) for name in names]
    if lengths := matrix.lengths:
        median = statistics.median(lengths)
        passed.append(report(median <= LONGEST_MEDIAN, "the median length",
                             f"{median:g} lines, of {len(lengths)}; at most {max(lengths)}"))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
