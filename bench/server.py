#!/usr/bin/env python3
"""Times tigerc-lsp on edits of a long file, and watches its memory.  Fails if a bound is passed."""
from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import sys
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from time import perf_counter

from bigprog import functions
from measure import Table

SLOWEST_MS = 100
MOST_GROWTH = 1.02

# What is typed at the start of the middle function's body, and the request that follows it.
EDITS = {
    "a correct edit": ("print_int(1); ", "hover"),
    "a misspelt name": ("pritn_int(1); ", "hover"),
    "an open bracket": ("print_int(", "hover"),
    "signature help": ("print_int(", "signatureHelp"),
    "completion": ("print_int(pri", "completion"),
}


class Editor:
    def __init__(self, command: list[str], path: Path, text: str) -> None:
        self.process = Popen(command, stdin=PIPE, stdout=PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.document = {"uri": path.as_uri()}
        self.line = text.count("\n", 0, text.index(" in\n", len(text) // 2)) + 1
        self.typed = ""
        self.request("initialize", capabilities={})
        self.send(method="textDocument/didOpen",
                  params={"textDocument": {**self.document, "version": 1, "text": text}})
        self.request("textDocument/hover", textDocument=self.document, position=self.at(0))

    def send(self, **message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def request(self, method: str, **params: object) -> object:
        self.send(id=1, method=method, params=params)
        while True:
            length = int(self.output.readline().split(b":")[1])
            self.output.readline()
            if "id" in (message := json.loads(self.output.read(length))):
                return message["result"]

    def at(self, character: int) -> dict[str, int]:
        return {"line": self.line, "character": character}

    def edit(self, typed: str, method: str) -> float:
        """Puts TYPED in place of the last edit.  Gives the milliseconds until the answer."""
        change = {"range": {"start": self.at(0), "end": self.at(len(self.typed))}, "text": typed}
        self.typed = typed
        cursor = self.at(0 if method == "hover" else len(typed))
        start = perf_counter()
        self.send(method="textDocument/didChange",
                  params={"textDocument": self.document, "contentChanges": [change]})
        result = self.request("textDocument/" + method, textDocument=self.document, position=cursor)
        elapsed = (perf_counter() - start) * 1000
        assert ("print_int" in str(result)) == ("print_int" in typed), result
        return elapsed

    def mebibytes(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(field + r":\s*(\d+)", status)[0]) / 1024

    def processor_ms(self) -> float:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        self.request("shutdown")
        self.send(method="exit")
        self.process.wait()


def time_edits(editor: Editor, rounds: int) -> bool:
    table = Table("edit, then request", "median, ms", "slowest, ms", "processor, ms")
    medians = []
    for name, edit in EDITS.items():
        before = editor.processor_ms()
        times = [editor.edit(*edit) for _ in range(rounds)]
        used = (editor.processor_ms() - before) / rounds
        medians.append(median(times))
        table.row(name, f"{medians[-1]:.0f}", f"{max(times):.0f}", f"{used:.0f}")
    return max(medians) <= SLOWEST_MS


def watch_memory(editor: Editor, edits: int) -> bool:
    table = Table("after edit", "resident, MiB", "peak, MiB")
    peaks = []
    kinds = list(EDITS.values())
    for count in range(1, edits + 1):
        editor.edit(*kinds[count % len(kinds)])
        if count in (edits // 10, edits // 2, edits):
            peaks.append(editor.mebibytes("VmHWM"))
            table.row(str(count), f"{editor.mebibytes('VmRSS'):.1f}", f"{peaks[-1]:.1f}")
    return peaks[-1] <= peaks[0] * MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", type=shlex.split, default="tigerc-lsp", help="its command")
    parser.add_argument("--lines", type=int, default=10000, help="of the file (default: 10000)")
    parser.add_argument("--rounds", type=int, default=30, help="of each edit (default: 30)")
    parser.add_argument("--edits", type=int, default=1000, help="for the memory (default: 1000)")
    options = parser.parse_args()
    text = "\n".join(functions(options.lines, Random(1))) + "\n"
    print(f"{len(text.splitlines())} lines, {len(text)} bytes, with -Wall")
    with TemporaryDirectory() as folder:
        Path(folder, "tiger_flags.txt").write_text("-Wall\n")
        editor = Editor(options.server, Path(folder, "long.tig"), text)
        is_fast = time_edits(editor, options.rounds)
        is_steady = watch_memory(editor, options.edits)
        editor.close()
    if not is_fast:
        sys.exit(f"a median is above {SLOWEST_MS} ms")
    if not is_steady:
        sys.exit("the memory grows")


if __name__ == "__main__":
    main()
