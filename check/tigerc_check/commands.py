"""The user's command lines, and their placeholders."""
from __future__ import annotations

import os
import re
import shlex
from pathlib import Path

from .trouble import Trouble

SOURCE, PROGRAM = "prog.tig", "prog"
PLACEHOLDER = re.compile(r"\{source\}|\{program\}")
PIECE = re.compile(rf"{PLACEHOLDER.pattern}|\\.|.", re.DOTALL)
FIRST_WORD = re.compile(r"\s*(?!/)([\w.+-]*/[\w./+-]*)(?=\s|$)")


def expand(command: str, folder: Path) -> str:
    """Each placeholder becomes one word for the shell, also where the user has put it in quotes."""
    paths = {"{source}": folder / SOURCE, "{program}": folder / PROGRAM}
    text = quote = ""
    for piece in PIECE.findall(command):
        if piece in paths:
            piece = quote + shlex.quote(str(paths[piece])) + quote
        elif piece == quote or quote == "'" and piece == "\\'":
            quote = ""
        elif not quote and piece in ("'", '"'):
            quote = piece
        text += piece
    return text


def anchored(command: str) -> str:
    """COMMAND, with a first word such as ./mycc made to work in any folder."""
    # With no placeholder, as in ./a.out, the word is what the compiler makes.
    if not (word := FIRST_WORD.match(command)) or not PLACEHOLDER.search(command):
        return command
    if not os.path.exists(word[1]):
        raise Trouble(f"{word[1]}: no such file")
    return shlex.quote(os.path.abspath(word[1])) + command[word.end():]


def local_files(command: str) -> list[str]:
    """The words of COMMAND that name a file here, which a fresh folder will not have."""
    words = re.findall(r"(?<![^\s=<])[\w.][\w./+-]*(?![^\s;&|)])", command)
    return [word for word in words if word.strip(".") and os.path.exists(word)]


def programs(command: str, folder: Path) -> list[Path]:
    """The files that COMMAND names with {program}, such as {program}.s."""
    return [folder / (PROGRAM + suffix) for suffix in re.findall(r"\{program\}([\w.-]*)", command)]
