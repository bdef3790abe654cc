"""A window of a browser, used as a person would use it."""
from __future__ import annotations

import base64
import itertools
import json
from pathlib import Path
from typing import Any

from bidi import Connection

TAB, ENTER, ESCAPE, END, HOME = "\ue004", "\ue007", "\ue00c", "\ue010", "\ue011"
BACKSPACE, CONTROL = "\ue003", "\ue009"
LEFT, UP, RIGHT, DOWN = "\ue012", "\ue013", "\ue014", "\ue015"

# In CSS pixels.  The projector has 1280 by 720, at a zoom of 150%.
LAPTOP, PROJECTOR, PHONE = (1440, 800), (853, 480), (360, 720)

MOST_VISITS = 3

# What an expression may use.  Observers run after a frame, so two bring the page to rest.
HELPERS = """
const all = (selector) => [...document.querySelectorAll(selector)];
const one = (selector) => {
  if (all(selector).length === 0) throw new Error(`there is no ${selector}`);
  return all(selector)[0];
};
const frame = () => new Promise(requestAnimationFrame);
const rest = () => frame().then(frame);
const seen = (element) => {
  const box = element.getBoundingClientRect();
  const y = box.top + box.height / 2;
  const x = box.left + Math.min(box.width / 2, 6);
  return element.contains(document.elementFromPoint(x, y)) && [Math.round(x), Math.round(y)];
};
"""


class Browser:
    """Elements are named by CSS selectors."""

    def __init__(self, name: str, connection: Connection) -> None:
        self.name = name
        self.connection = connection
        self.context = connection.call("browsingContext.create", type="tab")["context"]
        self.size = (0, 0)
        self.visits = itertools.count()
        connection.call("session.subscribe", events=["log.entryAdded"], contexts=[self.context])

    def call(self, method: str, **parameters: object) -> Any:
        return self.connection.call(method, context=self.context, **parameters)

    def evaluate(self, expression: str, *arguments: object) -> Any:
        """The ARGUMENTS are a and b.  A promise is awaited."""
        script = (f"(async (a, b) => {{ {HELPERS} return JSON.stringify(await ({expression})"
                  f" ?? null); }})(...{json.dumps(arguments)})")
        reply = self.connection.call("script.evaluate", expression=script, awaitPromise=True,
                                     target={"context": self.context})
        if reply["type"] == "exception":
            raise RuntimeError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def settle(self) -> None:
        self.evaluate("rest()")

    def wait_for(self, condition: str, *arguments: object) -> None:
        """The time-out is only for a test that has failed."""
        self.evaluate("(async () => { for (const start = Date.now(); !(" + condition + ");"
                      " await frame()) if (Date.now() > start + 60000) throw new Error("
                      f"{json.dumps(f'never {condition}')}); }})()", *arguments)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.call("browsingContext.setViewport", viewport={"width": size[0], "height": size[1]})
        self.size = size

    def open(self, page: Path, fragment: str = "", size: tuple[int, int] = LAPTOP) -> None:
        """Loads PAGE anew, even if it is the one that is open."""
        self.act("pointer", [{"type": "pointerMove", "x": 0, "y": 0}], settle=False)
        self.resize(size)
        # Firefox at times calls a navigation complete while the tab has another document.
        assert any(self.visit(page, fragment) for _ in range(MOST_VISITS)), f"{page} did not load"
        self.settle()

    def visit(self, page: Path, fragment: str) -> bool:
        """Says whether PAGE is now the tab's document."""
        query = f"?{next(self.visits)}"
        self.call("browsingContext.navigate", url=f"{page.resolve().as_uri()}{query}#{fragment}",
                  wait="complete")
        try:
            return bool(self.evaluate("location.search === a && document.readyState === b",
                                      query, "complete"))
        except RuntimeError:  # The document went away under the question.
            return False

    def reload(self) -> None:
        self.call("browsingContext.reload", wait="complete")
        self.settle()

    def travel(self, statement: str) -> None:
        """Runs a STATEMENT that changes the address, and waits until the page has heard."""
        self.evaluate("new Promise((done) => { addEventListener('hashchange', done, {once: true});"
                      f" {statement}; }}).then(rest)")

    def texts(self, selector: str) -> list[str]:
        return list(self.evaluate("all(a).map((element) => element.textContent)", selector))

    def texts_in_sight(self, selector: str) -> list[str]:
        return list(self.evaluate("all(a).filter(seen).map((each) => each.textContent)", selector))

    def boxes(self, selector: str) -> list[dict[str, float]]:
        return list(self.evaluate("all(a).map((each) => each.getBoundingClientRect())", selector))

    def act(self, device: str, actions: list[dict[str, object]], settle: bool = True) -> None:
        self.call("input.performActions",
                  actions=[{"type": device, "id": device, "actions": actions}])
        if settle:
            self.settle()

    def move_to(self, selector: str) -> dict[str, object]:
        """A move to the left end of an element, which is scrolled to if need be."""
        place = self.evaluate("seen(one(a)) || (one(a).scrollIntoView({block: 'center',"
                              " inline: 'start'}), rest().then(() => seen(one(a))))", selector)
        assert place, f"{selector} is out of reach"
        return {"type": "pointerMove", "x": place[0], "y": place[1], "duration": 0}

    def point(self, selector: str) -> None:
        self.act("pointer", [self.move_to(selector)])

    def click(self, selector: str) -> None:
        self.act("pointer", [self.move_to(selector), {"type": "pointerDown", "button": 0},
                             {"type": "pointerUp", "button": 0}])

    def choose(self, menu: str, text: str) -> None:
        """Picks from a menu, whose list is no part of the page and so cannot be clicked."""
        self.evaluate("(one(a).value = [...one(a).options].find((each) => each.text.trim() === b)"
                      ".value, one(a).dispatchEvent(new Event('change')), rest())", menu, text)

    def focus(self, selector: str) -> None:
        self.evaluate("one(a).focus()", selector)

    def has_focus(self, selector: str) -> bool:
        return bool(self.evaluate("document.activeElement.matches(a)", selector))

    def press(self, keys: str, settle: bool = True) -> None:
        self.act("key", [{"type": way, "value": key} for key in keys
                         for way in ("keyDown", "keyUp")], settle)

    def press_with(self, modifier: str, key: str) -> None:
        self.act("key", [{"type": way, "value": each} for way, each in (
            ("keyDown", modifier), ("keyDown", key), ("keyUp", key), ("keyUp", modifier))])

    def complaints(self) -> list[str]:
        """What the console has had since the last call."""
        events, self.connection.events = self.connection.events, []
        return [event["params"]["text"] for event in events]

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("browsingContext.captureScreenshot")["data"]))
