#!/usr/bin/env python3
"""Runs one Tiger program in the oracle, with real streams, after printing and reading it again.

The suite's own programs go through this, which tests the reader, the printer and the oracle.
"""
from __future__ import annotations

import sys
from pathlib import Path

from oracle import Oracle
from reader import read
from tree import show

STEPS = 10**6


def main(path: str) -> int:
    outcome = Oracle(show(read(Path(path).read_bytes().decode("latin-1")))).run(
        sys.stdin.buffer.read(), STEPS)
    sys.stdout.buffer.write(outcome.output)
    return outcome.status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
