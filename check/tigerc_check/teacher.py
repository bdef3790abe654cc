"""A teacher's own programs, whose right results come from tigerc."""
from __future__ import annotations

import os
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

from .cases import Case
from .language.dialect import Dialect
from .language.oracle import FAILURE_STATUS
from .processes import Ran, Shell
from .rules import calls_exit, read_program
from .trouble import Trouble
from .wording import shown

TOPIC = "tests"
SECONDS = 60
MOST_OUTPUT = 64 << 20
REFUSALS = {2: "parse", 3: "parse", 4: "types", 5: "types"}


def find_tigerc(beside: Path) -> str:
    if found := shutil.which(os.environ.get("TIGERC") or beside):
        return os.path.abspath(found)
    raise Trouble(f"--tests needs tigerc, and {os.environ.get('TIGERC') or beside} is not there")


def read_programs(folder: Path, dialect: Dialect) -> list[tuple[Path, Case]]:
    if not folder.is_dir():
        raise Trouble(f"--tests: {folder} is not a folder")
    paths = sorted(path for path in folder.rglob("*.tig") if not path.is_dir())
    if not paths:
        raise Trouble(f"--tests: {folder} holds no .tig file")
    names = [f"{TOPIC}/{path.relative_to(folder).with_suffix('')}" for path in paths]
    return [(path, read_program(path, name, dialect)) for path, name in zip(paths, names)]


def ask_tigerc(path: Path, case: Case, tigerc: str, shell: Shell) -> Case:
    """CASE with its results."""
    def run(options: str) -> Ran:
        command = shlex.join((tigerc, "-w", *case.dialect.flags))
        ran = shell.run(f"exec {command} {options} prog.tig", folder, SECONDS, case.given,
                        MOST_OUTPUT)
        if ran.limit:
            raise Trouble(f"{path}: with tigerc itself it goes past the limit of {ran.limit}")
        return ran

    with shell.folder() as folder:
        case.write(folder / "prog.tig")
        # An exit status cannot tell a refusal from a call of exit, so it is first only built.
        built = run("-o prog")
        if built.status in REFUSALS:
            message = shown(built.errors).partition("\n")[0].partition("error: ")[2]
            return replace(case, refused=REFUSALS[built.status], status=built.status,
                           rule=case.rule or f"{path} must be refused: {message}.")
        if built.status:
            raise Trouble(f"{path}: tigerc failed: {shown(built.errors).strip()}")
        ran = run("--run")
    failed = ran.status == FAILURE_STATUS and b"runtime error: " in ran.errors
    case = replace(case, refused="", output=ran.output, status=ran.status,
                   strict=case.strict or failed,
                   rule=case.rule or f"{path} must do what it does with tigerc.")
    return replace(case, exits=not failed and (ran.status != 0 or calls_exit(case)))
