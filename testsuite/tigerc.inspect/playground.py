"""Uses the playground in a browser: playground.py chromium|firefox PAGE TIGERC...

Works in the current folder.  Prints "PASS: NAME" or "FAIL: NAME" for each test.
"""
from __future__ import annotations

import sys
from pathlib import Path

import pages
import test_playground
import test_sameness
import workbench
from report import run_tests

if __name__ == "__main__":
    workbench.page, pages.compiler = Path(sys.argv[2]), sys.argv[3:]
    run_tests(sys.argv[1], test_playground, test_sameness)
