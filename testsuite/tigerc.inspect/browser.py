"""Just enough of the WebDriver protocol to use a local page in headless Chromium."""
from __future__ import annotations

import base64
import contextlib
import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
TAB, ENTER, ESCAPE, END, HOME = "\ue004", "\ue007", "\ue00c", "\ue010", "\ue011"
UP, RIGHT, DOWN = "\ue013", "\ue014", "\ue015"

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"]


class Browser:
    """One window.  Elements are named by CSS selectors."""

    def __init__(self, port: int, profile: str) -> None:
        self.port = port
        self.session = "/session"
        flags = [*FLAGS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root without it.
        wanted = {"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
                  "goog:loggingPrefs": {"browser": "WARNING"}}
        self.session += "/" + self.send("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def send(self, path: str, body: object = None, method: str = "POST") -> Any:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, self.session + path,
                               json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value["message"])
        return value

    def devtools(self, command: str, **parameters: object) -> None:
        self.send("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def evaluate(self, expression: str, *arguments: object) -> Any:
        return self.send("/execute/sync", {"script": f"return {expression}", "args": arguments})

    def settle(self) -> None:
        """Waits until the page has drawn what has scrolled into sight."""
        self.evaluate("(async () => { for (let i = 0; i < 4; i++) "
                      "await new Promise(requestAnimationFrame); })()")

    def open(self, page: Path, fragment: str = "", size: tuple[int, int] = (1600, 900)) -> None:
        self.send("/url", {"url": "about:blank"})
        self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                      deviceScaleFactor=1, mobile=False)
        self.send("/url", {"url": f"{page.resolve().as_uri()}#{fragment}"})
        self.settle()

    def prefer(self, scheme: str) -> None:
        self.devtools("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.settle()

    def find(self, selector: str) -> Any:
        return self.send("/element", {"using": "css selector", "value": selector})

    def texts(self, selector: str) -> list[str]:
        return list(self.evaluate("[...document.querySelectorAll(arguments[0])]"
                                  ".map((element) => element.textContent)", selector))

    def act(self, device: str, actions: list[dict[str, object]]) -> None:
        self.send("/actions", {"actions": [{"type": device, "id": device, "actions": actions}]})
        self.settle()

    def point(self, selector: str) -> None:
        """Moves the pointer to the left end of an element, which must be in sight."""
        box = self.evaluate("arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        self.act("pointer", [{"type": "pointerMove", "x": round(box["x"] + 6),
                              "y": round(box["y"] + box["height"] / 2)}])

    def click(self, selector: str) -> None:
        self.send(f"/element/{self.find(selector)[ELEMENT]}/click", {})
        self.settle()

    def press(self, keys: str) -> None:
        self.act("key", [{"type": way, "value": key} for key in keys
                         for way in ("keyDown", "keyUp")])

    def complaints(self) -> list[str]:
        """The errors and warnings of the console since the last call."""
        return [entry["message"] for entry in self.send("/se/log", {"type": "browser"})]

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.send("/screenshot", method="GET")))


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with tempfile.TemporaryDirectory() as profile, subprocess.Popen(
            ["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True) as driver:
        try:
            started = (re.search(r"successfully on port (\d+)", line)
                       for line in driver.stdout or [])
            browser = Browser(int(next(filter(None, started))[1]), profile)
            try:
                yield browser
            finally:
                browser.send("", method="DELETE")
        finally:
            driver.terminate()
