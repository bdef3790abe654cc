"""A client of the server that TIGERC_LSP names, and a base for tests that use it.

In a test's text, § is the cursor, and «these» mark the ranges that an answer must have.
"""
# mypy: allow-untyped-defs, allow-untyped-calls
import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

SERVER = shlex.split(os.environ["TIGERC_LSP"])
PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS = -32700, -32600, -32601, -32602
NOT_INITIALIZED, REQUEST_FAILED = -32002, -32803
CAPABILITIES = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
                                 "rename": {"prepareSupport": True}}}


def frame(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def end_of(text):
    """The position after TEXT, in UTF-16."""
    lines = re.split("\r\n|\r|\n", text)
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def span(line, first, last):
    return {"start": {"line": line, "character": first}, "end": {"line": line, "character": last}}


def plain(marked):
    return re.sub("[§«»]", "", marked)


def places(marked, sign):
    return [end_of(plain(marked[:found.start()])) for found in re.finditer(sign, marked)]


def ranges(marked):
    return [{"start": a, "end": b} for a, b in zip(places(marked, "«"), places(marked, "»"))]


class Client:
    def __init__(self):
        self.process = subprocess.Popen(SERVER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.serial = 0
        self.heard = []
        self.diagnostics = {}

    def write(self, data):
        self.input.write(data)
        self.input.flush()

    def send(self, **message):
        self.write(frame(json.dumps({"jsonrpc": "2.0", **message}).encode()))

    def notify(self, method, **params):
        self.send(method=method, params=params)

    def receive(self):
        header = re.fullmatch(rb"Content-Length: (\d+)\r\n", self.output.readline())
        assert header and self.output.readline() == b"\r\n", "no message came"
        message = json.loads(self.output.read(int(header[1])).decode())
        assert message["jsonrpc"] == "2.0"
        return message

    def response(self):
        while "method" in (message := self.receive()):
            self.heard.append(message)
            if message["method"] == "textDocument/publishDiagnostics":
                self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        assert ("result" in message) != ("error" in message), message
        return message

    def ask(self, method, **params):
        self.serial += 1
        self.send(id=self.serial, method=method, params=params)
        message = self.response()
        assert message["id"] == self.serial, message
        return message

    def request(self, method, **params):
        message = self.ask(method, **params)
        assert "result" in message, message
        return message["result"]

    def start(self, capabilities=CAPABILITIES):
        result = self.request("initialize", processId=None, rootUri=None, capabilities=capabilities)
        self.notify("initialized")
        return result["capabilities"]

    def open(self, uri, text):
        self.notify("textDocument/didOpen",
                    textDocument={"uri": uri, "languageId": "tiger", "version": 1, "text": text})

    def change(self, uri, *changes, version=2):
        self.notify("textDocument/didChange", textDocument={"uri": uri, "version": version},
                    contentChanges=changes)

    def problems(self, uri):
        """Those of all edits so far: they come before the next answer."""
        self.ask("$/nothing")
        return self.diagnostics[uri]

    def wait(self):
        self.input.close()
        status = self.process.wait(60)
        self.output.close()
        return status

    def stop(self):
        assert self.request("shutdown") is None
        self.notify("exit")
        assert self.wait() == 0


class Session(unittest.TestCase):
    """Each test has a server and a folder.  The folder's own options hide any above it."""
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.uri = (self.folder / "main.tig").as_uri()
        self.flags("")
        self.client = Client()
        self.client.start()
        self.addCleanup(lambda: self.client.stop())

    def restart(self, capabilities):
        self.client.stop()
        self.client = Client()
        return self.client.start(capabilities)

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else plain(text).encode())
        return path.as_uri()

    def flags(self, text):
        return self.save("tiger_flags.txt", text)

    def check(self, marked, uri=None):
        self.client.open(uri or self.uri, plain(marked))
        return self.client.problems(uri or self.uri)

    def ask(self, method, marked, uri=None, **params):
        self.client.open(uri or self.uri, plain(marked))
        if "§" in marked:
            params["position"] = places(marked, "§")[0]
        return self.client.ask("textDocument/" + method, textDocument={"uri": uri or self.uri},
                               **params)

    def at(self, method, marked, uri=None, **params):
        message = self.ask(method, marked, uri, **params)
        self.assertIn("result", message)
        return message["result"]

    def hover(self, marked, uri=None):
        result = self.at("hover", marked, uri)
        return result and result["contents"]["value"]

    def offered(self, marked, uri=None):
        """The names, without the keywords."""
        result = self.at("completion", marked, uri) or {"items": []}
        return sorted(item["label"] for item in result["items"] if item["kind"] != 14)

    def keywords(self, marked):
        return {i["label"] for i in self.at("completion", marked)["items"] if i["kind"] == 14}

    def signature(self, marked):
        result = self.at("signatureHelp", marked)
        return result and (result["signatures"][0]["label"], result["activeParameter"])
