"""Uses pages of --html in a browser: report.py chromium|firefox TIGERC...

Works in the current folder.  Prints "PASS: NAME" or "FAIL: NAME" for each test.
"""
from __future__ import annotations

import sys
import traceback
from collections.abc import Callable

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


def main() -> None:
    browser_name, *pages.compiler = sys.argv[1:]
    with BROWSERS[browser_name]() as connection:
        browser = Browser(browser_name, connection)
        for name, test in [*vars(test_panes).items(), *vars(test_use).items()]:
            if name.startswith("test_"):
                title = name.removeprefix("test_").replace("_", " ")
                print(f"{verdict_of(test, browser)}: {title}", flush=True)


if __name__ == "__main__":
    main()
