"""A stand-in for a student's compiler, for the tests of tigerc-check.

Usage: stand_in.py [+SWITCH]... SOURCE [-o PROGRAM]

It runs SOURCE, or with -o checks it and writes a script that runs it.  With no switch it follows
tigerc's definition; the files "liberties" and "faults" list the switches.
"""
from __future__ import annotations

import resource
import sys

from grammar import Parser
from interpreter import Break, Interpreter
from lexer import Lexer
from linker import link
from runtime import Crash, Exit, Runtime
from semant import Checker
from switches import ON, Refusal

CRASH_STATUS = 139  # As a shell reports a segmentation fault.


def quote(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'"


def write_program(source: str, program: str) -> None:
    import os  # Only compiling waits for this.
    switches = ["+" + switch for switch in sorted(ON - {"talkative"})]
    words = [sys.executable, "-S", os.path.abspath(__file__), *switches, os.path.abspath(source)]
    with open(source + ".run" if "output-beside-source" in ON else program, "w") as script:
        script.write(f"#!/bin/sh\nexec {' '.join(map(quote, words))}\n")
        os.fchmod(script.fileno(), 0o755)


def main(source: str, _option: str = "", program: str = "") -> int:
    if "talkative" in ON:
        print(f"compiling {source}: error checking is on",
              file=sys.stdout if program else sys.stderr)
    with open(source, encoding="latin-1", newline="") as file:
        text = file.read()
    checker, runtime = Checker(), Runtime()
    try:
        tree = Parser(Lexer(text).tokens()).program()
        checker.check(tree)
        link(checker.meanings)
    except Refusal as refusal:
        print(f"{source}: error: {refusal}", file=sys.stderr)
        return 0 if "errors-exit-with-0" in ON else 1 if "one-status" in ON else refusal.status
    if program:
        write_program(source, program)
        return 0
    try:
        value = Interpreter(checker.meanings, checker.main, runtime).run(tree)
        status = value + 1 if "status-is-left-in-a-register" in ON else 0
    except Exit as stop:
        status = stop.status
    except (Crash, Break):
        return CRASH_STATUS
    runtime.tiger_flush()
    return status % 256


if __name__ == "__main__":
    # Before Python 3.11, each of its calls takes some of the machine's stack.
    resource.setrlimit(resource.RLIMIT_STACK, (resource.getrlimit(resource.RLIMIT_STACK)[1],) * 2)
    sys.setrecursionlimit(1 << 24)
    ON.update(word[1:] for word in sys.argv if word.startswith("+"))
    sys.exit(main(*(word for word in sys.argv[1:] if not word.startswith("+"))))
