#!/usr/bin/env python3
"""Runs one Tiger program in the oracle, for its standard output and exit status.

Usage: evaluate.py [--std=epita] [-fobjects] [-fclosures] FILE
The program is printed, read again and checked first, so that the suite tests those steps too.
"""
from __future__ import annotations

import sys
from pathlib import Path

from tigerc_check.language.dialect import Dialect
from tigerc_check.language.imports import imported_files
from tigerc_check.language.oracle import Oracle
from tigerc_check.language.reader import read
from tigerc_check.language.semant import Facts
from tigerc_check.language.tree import show

RECURSION_LIMIT = 100000


def main(path: Path, dialect: Dialect) -> int:
    sys.setrecursionlimit(RECURSION_LIMIT)
    text = path.read_bytes().decode("latin-1")
    files = imported_files(text, path.parent)
    source = show(read(text, dialect, files))
    tree = read(source, dialect, files)
    oracle = Oracle(source, dialect, tree, Facts(tree, dialect))
    outcome = oracle.run(sys.stdin.buffer.read(), sys.maxsize)
    sys.stdout.buffer.write(outcome.output)
    return outcome.status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[-1]), Dialect.of(sys.argv[1:-1])))
