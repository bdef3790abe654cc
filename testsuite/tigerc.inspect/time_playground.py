#!/usr/bin/env python3
"""Times the playground, from an edit to the frame that shows its stages; and its longest pauses."""
from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

import workbench
from bidi import BROWSERS
from browser import Browser
from workbench import EDITOR, TOP, compiled, link_to, problems, start

LINES = 200
SETTINGS = ("options=-O0", "options=-O2", "options=-O0&versus=-O2")
HUGE = {"functions": 2000, "straight": 1500, "branches": 1000, "elseif": 1000, "sum": 5000}

EDIT = f"""(async () => {{
  const start = performance.now();
  {EDITOR}.replaceRange(" ", {{line: 0, ch: 0}});
  await new Promise((done) =>
    new MutationObserver(done).observe(one("main"), {{attributeFilter: ["data-state"]}}));
  await frame();
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}})()"""

WATCH = """(() => {
  let last = performance.now();
  window.pause = 0;
  setInterval(() => {
    window.pause = Math.max(window.pause, performance.now() - last);
    last = performance.now();
  }, 5);
})()"""


def generated(shape: str, size: int) -> str:
    return subprocess.check_output(
        [sys.executable, "-B", TOP / "bench" / "bigprog.py", shape, str(size)], text=True)


def time_edits(browser: Browser, edits: int) -> None:
    text = generated("functions", LINES)
    for setting in SETTINGS:
        if not start(browser, link_to(text, setting, "stages=tree,asm")):
            sys.exit(problems(browser)[0])
        times = [browser.evaluate(EDIT) for _ in range(edits)]
        print(f"{browser.name:9}{len(text.splitlines())} lines  {setting:24}"
              f"median {statistics.median(times):4.0f} ms  most {max(times):4.0f} ms")


def time_pauses(browser: Browser) -> None:
    for shape, size in HUGE.items():
        text = generated(shape, size)
        start(browser, "text=0&stages=tree,asm,flow,colouring")
        browser.evaluate(WATCH)
        browser.evaluate(f"{EDITOR}.setValue(a)", text)
        outcome = "shown" if compiled(browser) else problems(browser)[0]
        print(f"{browser.name:9}{shape:16}{len(text.splitlines()):6} lines  "
              f"longest pause {browser.evaluate('window.pause'):5.0f} ms  {outcome}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="playground.html")
    parser.add_argument("--browser", choices=BROWSERS, action="append")
    parser.add_argument("--edits", type=int, default=15, help="at each setting; 0 for none")
    parser.add_argument("--huge", action="store_true", help="also paste huge programs")
    options = parser.parse_args()
    workbench.page = options.page
    for name in options.browser or BROWSERS:
        with BROWSERS[name]() as connection:
            browser = Browser(name, connection)
            if options.edits > 0:
                time_edits(browser, options.edits)
            if options.huge:
                time_pauses(browser)


if __name__ == "__main__":
    main()
