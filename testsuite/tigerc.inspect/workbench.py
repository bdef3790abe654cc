"""The controls of the playground."""
from __future__ import annotations

from pathlib import Path
from urllib.parse import quote

from browser import LAPTOP, Browser

TOP = Path(__file__).resolve().parents[2]
EXAMPLES = TOP / "examples"
EDITOR = "one('.CodeMirror').CodeMirror"

page = Path()  # playground.py fills this in.


def link_to(text: str, *others: str) -> str:
    return "&".join([*others, f"text={quote(text)}"])


def compiled(browser: Browser) -> bool:
    """Waits for the compiler, and says whether the stages are those of the text."""
    browser.wait_for("['current', 'stale'].includes(one('main').dataset.state)")
    browser.settle()
    return bool(browser.evaluate("one('main').dataset.state === 'current'"))


def start(browser: Browser, fragment: str, size: tuple[int, int] = LAPTOP) -> bool:
    browser.open(page, fragment, size)
    return compiled(browser)


def follow(browser: Browser, fragment: str) -> bool:
    """Opens a link in the tab of a playground, which is quicker than to load it again."""
    if not browser.evaluate(f"location.href.startsWith(a) && innerWidth === {LAPTOP[0]}",
                            page.resolve().as_uri()):
        return start(browser, fragment)
    browser.evaluate("(history.pushState(null, '', '#'), window.wanted = a)", fragment)
    browser.travel("location.replace(`#${wanted}`)")
    return compiled(browser)


def text_of(browser: Browser) -> str:
    return str(browser.evaluate(f"{EDITOR}.getValue()"))


def type_at(browser: Browser, line: int, column: int, keys: str) -> bool:
    browser.evaluate(f"({EDITOR}.focus(), {EDITOR}.setCursor(a - 1, b - 1))", line, column)
    browser.press(keys)
    return compiled(browser)


def paste(browser: Browser, expression: str) -> bool:
    """Replaces the text with the value of an EXPRESSION in JavaScript."""
    browser.evaluate(f"{EDITOR}.setValue({expression})")
    return compiled(browser)


def problems(browser: Browser) -> list[str]:
    return browser.texts("#problems li")


def setting(label: str) -> str:
    return f'#settings [aria-label="{label}"]'


def set_options(browser: Browser, *changes: tuple[str, str | None]) -> bool:
    """Each change is a row's label and a choice, or None for a box to click."""
    browser.click('.title > [popovertarget="settings"]')
    for label, choice in changes:
        if choice is None:
            browser.click(setting(label))
        else:
            browser.choose(setting(label), choice)
    browser.click("#settings > button")
    return compiled(browser)


def ending(browser: Browser) -> list[str]:
    """Waits for a run to end, and gives its output and how it ended."""
    browser.wait_for("one('#stop').disabled")
    return browser.texts("#output") + browser.texts("#ending")


def run(browser: Browser) -> list[str]:
    browser.click("#run")
    return ending(browser)
