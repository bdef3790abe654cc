"""Uses pages of --html in a browser: report.py chromium|firefox TIGERC...

Works in the current folder.  Prints "PASS: NAME" or "FAIL: NAME" for each test.
"""
from __future__ import annotations

import sys
import traceback
from collections.abc import Callable
from types import ModuleType

import pages
import test_panes
import test_use
from bidi import BROWSERS
from browser import Browser


def verdict_of(test: Callable[[Browser], None], browser: Browser) -> str:
    try:
        test(browser)
    except (AssertionError, RuntimeError, LookupError):
        traceback.print_exc()
        print(*browser.complaints(), file=sys.stderr)
        return "FAIL"
    complaints = browser.complaints()
    sys.stderr.writelines(f"{complaint}\n" for complaint in complaints)
    return "FAIL" if complaints else "PASS"


def run_tests(browser_name: str, *modules: ModuleType) -> None:
    with BROWSERS[browser_name]() as connection:
        browser = Browser(browser_name, connection)
        for name, test in [item for module in modules for item in vars(module).items()]:
            if name.startswith("test_"):
                title = name.removeprefix("test_").replace("_", " ")
                print(f"{verdict_of(test, browser)}: {title}", flush=True)


if __name__ == "__main__":
    pages.compiler = sys.argv[2:]
    run_tests(sys.argv[1], test_panes, test_use)
