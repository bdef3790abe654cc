"""Chapter 12: the heap and the library.  Every value is a word, so faults do what they would."""
from __future__ import annotations

import sys

from switches import ON

FAILURE_STATUS = 120
HEAP_START = 64  # Lower addresses are not mapped.
LARGEST_OBJECT = 1 << 22


class Crash(Exception):
    """What would be a segmentation fault."""


class Exit(Exception):
    def __init__(self, status: int) -> None:
        super().__init__()
        self.status = status


def check(condition: bool, message: str) -> None:
    if not condition and "no-run-time-checks" not in ON:
        print("runtime error:", message, file=sys.stderr)
        raise Exit(FAILURE_STATUS)


class Runtime:
    """A string or an array is its length, and then a word for each character or element."""

    def __init__(self) -> None:
        self.words = [0] * HEAP_START
        self.output = ""
        self.character = self.new_string("?")

    def load(self, address: int) -> int:
        if not HEAP_START <= address < len(self.words):
            raise Crash
        return self.words[address]

    def store(self, address: int, value: int) -> None:
        self.load(address)
        self.words[address] = value

    def allocate(self, contents: list[int]) -> int:
        self.words += contents
        if "small-heap" in ON and len(self.words) > 4096:
            raise Crash
        return len(self.words) - len(contents)

    def new_record(self, fields: list[int]) -> int:
        if "records-too-small" in ON:
            fields = fields[:(len(fields) + 1) // 2]
        return self.allocate(fields or ([] if "empty-records-take-no-room" in ON else [0]))

    def new_array(self, size: int, value: int) -> int:
        check(size >= ("empty-array-fails" in ON), "bad array size")
        if size > LARGEST_OBJECT:
            raise Crash
        elements = [0 if "arrays-start-as-zeros" in ON else value] * size
        if "last-element-not-initialised" in ON:
            elements[-1:] = [0]
        return self.allocate([size] + (elements[1:] if "arrays-one-short" in ON else elements))

    def new_string(self, text: str) -> int:
        if "strings-end-at-zero" in ON:
            text = text.partition("\0")[0]
        return self.allocate([len(text), *text.encode("latin-1")])

    def text(self, string: int) -> str:
        codes = self.words[string + 1:string + 1 + self.load(string)]
        return bytes(code % 256 for code in codes).decode("latin-1")

    def compare(self, left: int, right: int) -> int:
        first, second = self.text(left), self.text(right)
        if "shorter-string-is-less" in ON and len(first) != len(second):
            return len(first) - len(second)
        if "strings-compared-to-shorter-length" in ON:
            first, second = first[:len(second)], second[:len(first)]
        return (first > second) - (first < second)

    def call(self, name: str, arguments: list[int]) -> int:
        result: int | None = getattr(self, "tiger_" + name)(*arguments)
        return result or 0

    def tiger_print(self, string: int) -> None:
        text = self.text(string)
        self.output += text.replace("%%", "%") if "print-is-printf" in ON else text
        if len(self.output) > 4096:
            self.tiger_flush()

    def tiger_flush(self) -> None:
        sys.stdout.buffer.write(self.output.encode("latin-1"))
        sys.stdout.buffer.flush()
        self.output = ""

    def tiger_getchar(self) -> int:
        text = sys.stdin.buffer.read(1).decode("latin-1")
        while "getchar-skips-space" in ON and text.isspace():
            text = sys.stdin.buffer.read(1).decode("latin-1")
        return self.new_string(text or ("\xff" if "end-of-input-is-a-character" in ON else ""))

    def tiger_ord(self, string: int) -> int:
        if not self.load(string):
            return 0 if "ord-of-empty-is-0" in ON else -1
        code = self.load(string + 1)
        return code - 256 if code > 127 and "signed-characters" in ON else code

    def tiger_chr(self, code: int) -> int:
        check(0 <= code < 256, "bad argument of chr")
        if "chr-reuses-its-buffer" in ON:
            self.store(self.character + 1, code)
            return self.character
        return self.new_string(chr(code % 256))

    def tiger_size(self, string: int) -> int:
        return self.load(string)

    def tiger_substring(self, string: int, first: int, count: int) -> int:
        text = self.text(string)
        check(0 <= first and 0 <= count and first + count <= len(text)
              and not (first == len(text) and "substring-at-end-fails" in ON), "bad substring")
        return self.new_string(text[first:count if "substring-takes-an-end" in ON
                                    else first + count])

    def tiger_concat(self, left: int, right: int) -> int:
        if "concat-returns-the-empty-one" in ON and not self.load(left):
            return left
        return self.new_string(self.text(left) + self.text(right))

    def tiger_not(self, value: int) -> int:
        return value ^ 1 if "not-flips-a-bit" in ON else int(value == 0)

    def tiger_exit(self, status: int) -> None:
        if "exit-loses-output" in ON:
            self.output = ""
        raise Exit(0 if "exit-status-ignored" in ON else status)

    def tiger_print_err(self, string: int) -> None:
        sys.stderr.buffer.write(self.text(string).encode("latin-1"))

    def tiger_println(self, string: int) -> None:
        self.output += self.text(string) + "\n"

    def tiger_print_int(self, value: int) -> None:
        self.output += str(value)

    tiger_printi = tiger_print_int

    def tiger_itoa(self, value: int) -> int:
        return self.new_string(str(value))

    def tiger_strcmp(self, left: int, right: int) -> int:
        return self.compare(left, right)

    def tiger_streq(self, left: int, right: int) -> int:
        return int(self.compare(left, right) == 0)
