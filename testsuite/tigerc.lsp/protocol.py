"""The life of a session, bad messages, edits and positions."""
# mypy: allow-untyped-defs, allow-untyped-calls
import subprocess
import unittest

from client import (INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND, NOT_INITIALIZED, PARSE_ERROR,
                    SERVER, Client, Session, frame, span)


class Life(unittest.TestCase):
    def test_nothing_comes_before_initialize(self):
        client = Client()
        client.open("untitled:a", "x")
        self.assertEqual(client.ask("shutdown")["error"]["code"], NOT_INITIALIZED)
        client.send(id=0, method="initialize", params=[])
        self.assertEqual(client.response()["error"]["code"], INVALID_PARAMS)
        self.assertEqual(client.start()["positionEncoding"], "utf-16")
        self.assertEqual(client.ask("initialize")["error"]["code"], INVALID_REQUEST)
        self.assertEqual(client.heard, [])
        client.stop()

    def test_nothing_comes_after_shutdown(self):
        client = Client()
        client.start()
        client.request("shutdown")
        self.assertEqual(client.ask("textDocument/hover")["error"]["code"], INVALID_REQUEST)
        client.notify("exit")
        self.assertEqual(client.process.wait(60), 0)
        client.wait()

    def test_an_end_without_shutdown_is_status_1(self):
        for last in frame(b'{"jsonrpc":"2.0","method":"exit"}'), b"", b"Content-Length: 9\r\n\r\n{":
            client = Client()
            client.start()
            client.write(last)
            self.assertEqual(client.wait(), 1)

    def test_command_line(self):
        for word, status, start in [("--help", 0, "Usage: tigerc-lsp "), ("--stdio", 1, ""),
                                    ("--version", 0, "tigerc-lsp (tigerc) "), ("--what", 64, ""),
                                    ("a.tig", 64, "")]:
            result = subprocess.run([*SERVER, word], input="", capture_output=True, text=True)
            self.assertEqual((result.returncode, result.stdout[:len(start) or None]),
                             (status, start))
            self.assertEqual(word in result.stderr, status == 64)


class BadMessages(Session):
    def refused(self, data, code, id=None):
        self.client.write(data)
        message = self.client.response()
        self.assertEqual((message["id"], message["error"]["code"]), (id, code), data[:80])
        self.assertEqual(self.hover("§1"), "int")

    def test_json(self):
        for body in b"", b"{", b'{"a": 1} x', b'"\xff"', b'{"id": 1,}', b'"\\u12', b'"\\':
            self.refused(frame(body), PARSE_ERROR)
        self.refused(frame(b"[" * 100000), PARSE_ERROR)

    def test_headers(self):
        for data in (b"Content-Type: text\r\n\r\n", b"Content-Length: many\r\n\r\n",
                     b"Content-Length: -1\r\n\r\n", b"Content-Length: 99999999999999999999\r\n\r\n",
                     b"\0\xff\r\n\r\n", b'Content-Length:\r\n\r\n{"id": 1}', b"hello\r\n"):
            self.refused(data, PARSE_ERROR)

    def test_other_headers_are_allowed(self):
        body = b'{"jsonrpc": "2.0", "id": "a", "method": "none"}'
        self.refused(b"content-length:%d\r\nContent-Type: application/vscode-jsonrpc; charset=utf-8"
                     b"\r\n\r\n%s" % (len(body), body), METHOD_NOT_FOUND, "a")

    def test_requests(self):
        for body, id in [(b"1", None), (b"[]", None), (b"null", None), (b"{}", None),
                         (b'{"jsonrpc": "2.0", "id": 7}', 7),
                         (b'{"jsonrpc": "2.0", "id": 7, "method": 1}', 7),
                         (b'{"jsonrpc": "1.0", "id": 7, "method": "shutdown"}', 7),
                         (b'{"jsonrpc": "2.0", "id": {}, "method": "shutdown"}', None)]:
            self.refused(frame(body), INVALID_REQUEST, id)

    def test_parameters(self):
        self.check("let var a := 1 in a end")
        document, here = {"uri": self.uri}, {"line": 0, "character": 8}
        cases: list[tuple[str, dict[str, object]]] = [
            ("hover", {}), ("hover", {"textDocument": document}),
            ("hover", {"textDocument": {"uri": "untitled:closed"}, "position": here}),
            ("definition", {"textDocument": document, "position": {**here, "line": -1}}),
            ("completion", {"textDocument": document, "position": {"line": "0", "character": 8}}),
            ("rename", {"textDocument": document, "position": here, "newName": 1}),
            ("codeAction", {"textDocument": document, "range": span(0, 5, 2)})]
        for method, params in cases:
            answer = self.client.ask("textDocument/" + method, **params)
            self.assertEqual(answer["error"]["code"], INVALID_PARAMS, params)

    def test_a_notification_or_a_response_gets_no_answer(self):
        self.check("1")
        self.client.notify("$/cancelRequest", id=1)
        self.client.send(id=5, result=None)
        self.client.notify("textDocument/didOpen", textDocument=3)
        self.client.notify("textDocument/didClose", textDocument={"uri": "untitled:closed"})
        self.client.change(self.uri, {"text": "x"}, {"range": 1, "text": "y"})
        self.client.notify("textDocument/didSave", textDocument={"uri": self.uri})
        self.assertEqual(self.client.problems(self.uri), [])


class Edits(Session):
    def wrong(self):
        return [problem["range"] for problem in self.client.problems(self.uri)]

    def test_diagnostics_come_before_the_next_answer(self):
        self.check("1")
        for version in range(2, 12):
            self.client.change(self.uri, {"text": "x" if version % 2 else "1"}, version=version)
            self.assertEqual(len(self.wrong()), version % 2)
            self.assertEqual(self.client.heard[-1]["params"]["version"], version)

    def test_changes_apply_in_turn(self):
        self.check('(print("😀");\r\n one;\r two)')
        self.assertEqual(self.wrong(), [span(1, 1, 4), span(2, 1, 4)])
        self.client.change(self.uri, {"range": span(0, 13, 13), "text": " zero;\n"},
                           {"range": {"start": span(2, 1, 1)["start"], "end": span(3, 1, 1)["end"]},
                            "text": ""})
        self.assertEqual(self.wrong(), [span(0, 14, 18), span(2, 1, 4)])

    def test_a_position_beyond_a_line_is_its_end(self):
        self.check("(a\r\n)")
        self.client.change(self.uri, {"range": span(0, 99, 99), "text": "bc"})
        self.assertEqual(self.wrong(), [span(0, 1, 4)])

    def test_closing_clears(self):
        self.assertEqual(len(self.check("x")), 1)
        self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})
        self.assertEqual(self.wrong(), [])

    def test_encodings(self):
        for offered, chosen, column in [([], "utf-16", 9), (["utf-8", "utf-16"], "utf-8", 12),
                                        (["latin-1", "utf-32"], "utf-32", 8)]:
            capabilities = self.restart({"general": {"positionEncodings": offered}})
            self.assertEqual(capabilities["positionEncoding"], chosen)
            self.check('("é😀";\t x)')
            self.assertEqual(self.wrong(), [span(0, column, column + 1)])
            self.client.change(self.uri, {"range": span(0, column, column + 1), "text": "1"})
            self.assertEqual(self.wrong(), [])

    def test_odd_characters(self):
        for text, column in ("\ufeff x", 2), ('("\0"; x)', 6), ('("\ud83d"; x)', 6):
            self.check(text)
            self.assertEqual(self.wrong(), [span(0, column, column + 1)])

    def test_uris(self):
        self.flags("-fimports")
        self.save("é +%/lib.tih", "var one := 1")
        uri = self.folder.as_uri() + "/%c3%A9%20%2B%25/main.tig"
        found = self.at("definition", 'let import "lib.tih" in §one end', uri)
        self.assertEqual(found["uri"], self.folder.as_uri() + "/%C3%A9%20%2B%25/lib.tih")
        found = self.at("definition", "let var a := 1 in §a end", "untitled:Untitled-1")
        self.assertEqual(found, {"uri": "untitled:Untitled-1", "range": span(0, 8, 9)})

    def test_deep_text(self):
        for text in ("let function f() = " * 5000 + "§print", "1" + "+1" * 50000 + "+§size",
                     "(" * 50000 + "§print"):
            self.assertIn("(s: string)", self.hover(text))
        self.assertEqual(self.at("documentSymbol", "let function f() = " * 5000)[0]["name"], "f")
        self.assertIn("nesting is deeper", self.check("(" * 100100)[0]["message"])
