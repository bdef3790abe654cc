#!/usr/bin/env python3
"""Runs one Tiger program in the oracle, for its standard output and exit status.

The program is printed, read again and checked first, so that the suite tests those steps too.
"""
from __future__ import annotations

import sys
from pathlib import Path

from tigerc_check.language.portable import vouch
from tigerc_check.language.reader import read
from tigerc_check.language.tree import show

RECURSION_LIMIT = 100000


def main(path: str) -> int:
    sys.setrecursionlimit(RECURSION_LIMIT)
    source = show(read(Path(path).read_bytes().decode("latin-1")))
    outcome = vouch(source, sys.stdin.buffer.read(), sys.maxsize, portable=False)
    sys.stdout.buffer.write(outcome.output)
    return outcome.status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
