"""Starts headless Chromium or Firefox, and speaks just enough of WebDriver BiDi to it."""
from __future__ import annotations

import base64
import contextlib
import http.client
import json
import os
import re
import shutil
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-sync", "--disable-background-networking", "--disable-component-update",
                  "--disable-dev-shm-usage", "--disable-smooth-scrolling",
                  "--host-resolver-rules=MAP * ~NOTFOUND"]

# Its system is dark and Chromium's light, so the two try both settings.
FIREFOX_PREFERENCES = {"ui.systemUsesDarkTheme": 1,
                       "layout.css.prefers-color-scheme.content-override": 0,
                       "general.smoothScroll": False,
                       "layout.frame_rate": 200,
                       "fission.autostart": False,
                       "dom.ipc.processPrelaunch.enabled": False,
                       "network.dns.disabled": True,
                       "network.captive-portal-service.enabled": False,
                       "network.connectivity-service.enabled": False}


class Connection:
    """A WebSocket to the browser.  EVENTS has what the browser has said unasked."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.socket = socket.create_connection(("127.0.0.1", parts.port or 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.reader = self.socket.makefile("rb")
        self.count = 0
        self.events: list[Any] = []
        self.socket.sendall((f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\n"
                             "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                             f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
                             "Sec-WebSocket-Version: 13\r\n\r\n").encode())
        if b" 101 " not in self.reader.readline():
            raise ConnectionError(f"no WebSocket at {url}")
        while self.reader.readline().strip():
            pass

    def close(self) -> None:
        self.reader.close()
        self.socket.close()

    def write(self, message: bytes) -> None:
        """One frame of text.  A client must mask it."""
        size = len(message)
        length = (struct.pack("!B", 0x80 | size) if size < 126 else
                  struct.pack("!BH", 0xfe, size) if size < 65536 else
                  struct.pack("!BQ", 0xff, size))
        masked = bytes(byte ^ 0x55 for byte in message)
        self.socket.sendall(b"\x81" + length + b"\x55" * 4 + masked)

    def read(self) -> bytes:
        message = b""
        while True:
            flags, size = struct.unpack("!BB", self.reader.read(2))
            if size >= 126:
                size = int.from_bytes(self.reader.read(2 if size == 126 else 8), "big")
            message += self.reader.read(size)
            if flags & 0x80:
                return message

    def call(self, method: str, **parameters: object) -> Any:
        self.count += 1
        self.write(json.dumps({"id": self.count, "method": method, "params": parameters}).encode())
        while (reply := json.loads(self.read())).get("id") != self.count:
            self.events.append(reply)
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]


@contextlib.contextmanager
def server(command: list[str], announcement: str) -> Iterator[str]:
    """Runs COMMAND, and gives the first group of its ANNOUNCEMENT once it has printed that."""
    with tempfile.NamedTemporaryFile("w") as log, subprocess.Popen(
            command, stdout=log, stderr=log) as process:
        try:
            while not (found := re.search(announcement, Path(log.name).read_text())):
                if process.poll() is not None:
                    raise ConnectionError(Path(log.name).read_text())
                time.sleep(0.02)
            yield found[1]
        finally:
            process.terminate()


def ask_driver(port: str, method: str, path: str, body: object = None) -> Any:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", int(port))) as connection:
        connection.request(method, path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
    if response.status != 200:
        raise ConnectionError(value["message"])
    return value


@contextlib.contextmanager
def chromium() -> Iterator[Connection]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, server(
            ["chromedriver", "--port=0"], r"successfully on port (\d+)\.") as port:
        flags = [*CHROMIUM_FLAGS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root without it.
        wanted = {"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
                  "webSocketUrl": True}
        session = ask_driver(port, "POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        try:
            with contextlib.closing(Connection(session["capabilities"]["webSocketUrl"])) as link:
                yield link
        finally:
            ask_driver(port, "DELETE", f"/session/{session['sessionId']}")


@contextlib.contextmanager
def firefox() -> Iterator[Connection]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in FIREFOX_PREFERENCES.items()))
        command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile,
                   "--remote-debugging-port=0"]
        with server(command, r"BiDi listening on (\S+)\n") as url, contextlib.closing(
                Connection(f"{url}/session")) as link:
            link.call("session.new", capabilities={})
            yield link


BROWSERS = {"chromium": chromium, "firefox": firefox}
