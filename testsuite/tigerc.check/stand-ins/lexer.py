"""Chapter 2: text to tokens.  Importing re would take longer than a whole test does."""
from __future__ import annotations

from switches import LEXICAL, ON, Refusal, refuse_if, require

KEYWORDS = "array break do else end for function if in let nil of then to type var while".split()
SYMBOLS = ":= <> <= >= , : ; ( ) [ ] { } . + - * / = < > & |".split()
DIGITS = "0123456789"
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LETTERS = CAPITALS + CAPITALS.lower()
BOOK_ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}
C_ESCAPES = {"r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}


class Lexer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.space = " \t\n" if "plain-text-only" in ON else " \t\n\r\f\v"
        if "tab-is-illegal" in ON:
            self.space = self.space.replace("\t", "")

    def take(self, word: str) -> bool:
        found = self.text.startswith(word, self.at)
        self.at += len(word) if found else 0
        return found

    def take_run(self, characters: str, most: int = -1) -> str:
        start = self.at
        while (self.at < len(self.text) and self.text[self.at] in characters
               and self.at - start != most):
            self.at += 1
        return self.text[start:self.at]

    def take_any(self) -> str:
        self.at += 1
        return self.text[self.at - 1:self.at]

    def tokens(self) -> list[tuple[str, str]]:
        """Each is a kind and a text.  A keyword or a symbol is a kind of its own."""
        tokens = []
        while self.at < len(self.text):
            if self.take("/*"):
                self.comment()
            elif not self.take_run(self.space) and (token := self.token()):
                tokens.append(token)
        return tokens + [("EOF", "")]

    def token(self) -> tuple[str, str] | None:
        first, second = self.text[self.at], self.text[self.at + 1:self.at + 2]
        if first in LETTERS or first == "_" and "leading-underscore" in ON:
            return self.word()
        if first in DIGITS or first == "-" and second.isdigit() and "signed-literals" in ON:
            return "INT", str(self.number())
        if self.take('"'):
            return "STRING", self.string()
        for symbol in SYMBOLS:
            if self.take(symbol):
                return symbol, symbol
        require(False, LEXICAL, "illegal-character-skipped")
        self.at += 1
        return None

    def word(self) -> tuple[str, str]:
        if "keywords-match-first" in ON:
            for keyword in KEYWORDS:
                if not self.text.startswith("int", self.at) and self.take(keyword):
                    return keyword, keyword
        word = self.take_run(LETTERS + DIGITS + ("" if "no-underscores" in ON else "_"))
        if "case-ignored" in ON:
            word = word.lower()
        if "names-cut-short" in ON:
            word = word[:31]
        return word if word in KEYWORDS else "ID", word

    def number(self) -> int:
        sign = -1 if self.take("-") else 1
        digits = self.take_run(DIGITS)
        if "octal-literals" in ON and digits[0] == "0" and max(digits) < "8":
            return sign * int(digits, 8)
        require(int(digits) < 1 << (31 if "32-bit" in ON else 63), LEXICAL, "large-literals-wrap")
        return sign * int(digits)

    def comment(self) -> None:
        depth = 1
        if "comment-shares-its-star" in ON:
            self.at -= 1
        if "greedy-comments" in ON:
            self.at = max(self.at, self.text.rfind("*/"))
        while depth and self.at < len(self.text):
            if self.take("*/"):
                depth -= 1
            elif "flat-comments" not in ON and self.take("/*"):
                depth = 2 if "comments-nest-once" in ON else depth + 1
            elif self.take_any() == '"' and "strings-in-comments" in ON:
                self.string()
        require(depth == 0, LEXICAL, "unclosed-comment-accepted")

    def string(self) -> str:
        value = ""
        while not self.take('"'):
            if "comments-in-strings" in ON and self.take("/*"):
                self.comment()
                continue
            character = self.take_any()
            require(character, LEXICAL, "unclosed-string-accepted")
            if not character:
                break
            require(character not in "\r\n", LEXICAL, "line-end-in-string")
            refuse_if(not " " <= character <= "~", LEXICAL, "plain-text-only")
            value += self.escape() if character == "\\" else character
        if "escapes-translated-twice" in ON:
            value = value.replace("\\n", "\n")
        return value[:255] if "string-buffer-of-256" in ON else value

    def escape(self) -> str:
        if gap := self.take_run(self.space):
            refuse_if("\n" in gap, LEXICAL, "gap-on-one-line")
            if not self.take("\\"):
                raise Refusal(LEXICAL, "a gap in a string is not closed")
            return gap if "gap-kept" in ON else ""
        if digits := self.take_run(DIGITS, -1 if "decimal-escape-greedy" in ON else 3):
            require(len(digits) >= 3, LEXICAL, "short-decimal-escape")
            code = int(digits, 8 if "octal-escapes" in ON and max(digits) < "8" else 10)
            require(code < (128 if "plain-text-only" in ON else 256), LEXICAL, "large-escapes-wrap")
            return chr(code % 256)
        letter = self.take_any()
        if letter == "^":
            return self.control_escape()
        if letter in BOOK_ESCAPES:
            if letter == '"' and "escaped-quote-kept" in ON:
                return '\\"'
            return letter if letter == "t" and "tab-escape-is-t" in ON else BOOK_ESCAPES[letter]
        if "book-only" not in ON:
            if letter in C_ESCAPES:
                return C_ESCAPES[letter]
            if letter == "x" and len(digits := self.take_run(DIGITS + "abcdefABCDEF", 2)) == 2:
                return chr(int(digits, 16))
        require(False, LEXICAL, "unknown-escape-accepted")
        return letter

    def control_escape(self) -> str:
        letter = self.take_any()
        known = CAPITALS if "book-only" in ON else LETTERS + "@[\\]^_?"
        if not letter or letter not in known:
            raise Refusal(LEXICAL, "no such control character")
        return chr((ord(letter.upper()) ^ 64) - ("control-escape-from-0" in ON))
