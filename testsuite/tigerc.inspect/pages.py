"""Makes pages of --html in the current folder, and reads what their panes show."""
from __future__ import annotations

import functools
import itertools
import re
import subprocess
from pathlib import Path

from browser import Browser

INPUTS = Path(__file__).resolve().parent / "inputs"
SHAPES, PASSES = INPUTS / "shapes.tig", INPUTS / "passes.tig"
FRONT_STAGES = ["tokens", "parse", "ast", "types", "escapes"]
BACK_STAGES = ["forms", "tree", "rewrites", "canon", "blocks", "traces", "munch", "liveness",
               "regalloc", "asm"]

compiler: list[str] = []  # The command, which report.py fills in.
numbers = itertools.count()


@functools.cache
def tigerc(*arguments: str | Path) -> str:
    return subprocess.check_output([*compiler, "-w", *arguments], text=True)


@functools.cache
def page_of(*arguments: str | Path) -> Path:
    page = Path(f"page-{next(numbers)}.html")
    tigerc(f"--html={page}", *arguments)
    return page


def written(name: str, text: str) -> Path:
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def open_to_scripts(browser: Browser, page: Path, fragment: str, *others: Path) -> None:
    """Opens a copy of PAGE with globals: the `page', its `own' records, and the `records' of each
    of OTHERS."""
    script, rest = page.read_text().split("</script>", 1)
    texts = ", ".join(repr(other.read_text()).replace("<", "\\x3c") for other in others)
    script += ("window.page = page; window.own = embeddedRecords(document);"
               f"window.records = [{texts}].map((text) => embeddedRecords("
               "new DOMParser().parseFromString(text, 'text/html')));")
    browser.open(written("open.html", f"{script}</script>{rest}"), fragment)


def pane(stage: str) -> str:
    return f'[data-stage="{stage}"]'


def source_line(line: int) -> str:
    return f'{pane("source")} [data-place="{line}"]'


def listing(browser: Browser, stage: str) -> list[str]:
    """All the lines of a pane, whether or not they have been painted yet."""
    return list(browser.evaluate(
        "all(a).flatMap((chunk) => chunk.children.length"
        " ? [...chunk.children].map((row) => row.textContent) : chunk.textContent.split('\\n'))",
        f"{pane(stage)} .chunk"))


def rows(browser: Browser, stage: str, kind: str) -> list[str]:
    return [text.strip() for text in browser.texts(f"{pane(stage)} .row.{kind}")]


def lit(browser: Browser, stage: str) -> str:
    """What is lit and in sight."""
    return "\n".join(browser.texts_in_sight(f"{pane(stage)} .lit"))


def marked(browser: Browser, stage: str) -> set[str]:
    return set(browser.texts(f"{pane(stage)} .marked"))


def toggle(browser: Browser, stage: str) -> None:
    browser.click(f'#stages [name="{stage}"]')


def steps_of(function: str, *flags: str) -> list[str]:
    """The allocator's first round on a function of SHAPES."""
    dump = tigerc("--dump=regalloc", f"--function={function}", *flags, SHAPES)
    first_round = re.split(r"(?m)^ *round \d+.*\n", dump)[1]
    return re.findall(r"(?m)^ {6}(?!.* interferes \{)(.*)", first_round.split("  result\n")[0])
