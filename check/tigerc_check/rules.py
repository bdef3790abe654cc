"""Reads the conformance programs: TOPIC/NAME.tig with a header comment, and its other files."""
from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .cases import STAGES, STEPS, Case
from .language.dialect import FLAGS, Dialect
from .language.imports import imported_files
from .language.portable import DOUBTS, vouch
from .trouble import Trouble

FOLDER = Path(__file__).parent.parent / "rules"
HEADER = re.compile(r"/\*\s*Chapters? ([^:\n]+):(.*?)\*/\n?", re.DOTALL)
SOME_FLAGS = rf"(?: *(?:{'|'.join(FLAGS)}))+"
VALUES = {"refused": "|".join(STAGES), "status": r"\d+", "strict": "yes", "slow": "yes",
          "needs": SOME_FLAGS, "unless": SOME_FLAGS}
KEY = re.compile(rf"^\s*({'|'.join(VALUES)}):\s*(\S*(?: +-\S+)*)", re.MULTILINE)
PRINT_INT = re.compile(r"^( *)@PRINT_INT@ *$", re.MULTILINE)


def read_text(path: Path) -> str:
    """One character to a byte.  A CR stays unless the first line shows that it ends every line."""
    text = path.read_bytes().removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    return text.replace("\r\n", "\n") if text.partition("\n")[0].endswith("\r") else text


def beside(path: Path, suffix: str) -> bytes:
    other = path.with_suffix(suffix)
    return other.read_bytes() if other.exists() else b""


def print_int() -> str:
    """The declaration of printint."""
    text = read_text(FOLDER / "printint.tig")
    return text[text.index("function printint"):].rstrip()


def topics() -> dict[str, str]:
    """The description of each, simplest first."""
    lines = (line.split(None, 1) for line in read_text(FOLDER / "topics").splitlines())
    return {words[0]: words[-1] for words in lines if words}


def read_program(path: Path, name: str, dialect: Dialect) -> Case:
    """Says nothing yet of what it must print."""
    text = read_text(path)
    case = Case(name, "", "", text, beside(path, ".in"), dialect=dialect,
                files=imported_files(text, path.parent) if dialect.epita else ())
    if header := HEADER.match(text):
        keys = dict(KEY.findall(header[2]))
        for key, value in keys.items():
            if not re.fullmatch(VALUES[key], value):
                raise Trouble(f"{path}: '{value}' is no value for '{key}'")
        rule = " ".join(KEY.split(header[2])[0].encode("latin-1").decode(errors="replace").split())
        case = replace(case, rule=rule, chapter=header[1], source=text[header.end():],
                       refused=keys.get("refused", ""), strict="strict" in keys,
                       slow="slow" in keys, needs=tuple(keys.get("needs", "").split()),
                       unless=tuple(keys.get("unless", "").split()),
                       status=int(keys["status"]) if "status" in keys else None)
    return replace(case, source=PRINT_INT.sub(
        lambda found: found[1] + print_int().replace("\n", "\n" + found[1]), case.source))


def calls_exit(case: Case) -> bool:
    if case.holds and not case.refused and "exit" in case.source:
        with suppress(*DOUBTS):
            return vouch(case.source, case.given, STEPS, False, case.dialect).exited
    return False


def read_topic(topic: str, dialect: Dialect) -> list[Case]:
    cases = []
    for path in sorted((FOLDER / topic).glob("*.tig")):
        case = read_program(path, f"{topic}/{path.stem}", dialect)
        if not case.rule:
            raise Trouble(f"{path}: no comment gives its chapter and its rule")
        cases.append(replace(case, output=beside(path, ".out"), exits=calls_exit(case),
                             messages=tuple(beside(path, ".err").splitlines())))
    return cases
