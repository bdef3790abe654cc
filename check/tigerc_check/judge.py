"""Gives one case to the compiler under test, and judges what it does."""
from __future__ import annotations

import re
import signal
from dataclasses import dataclass, replace
from pathlib import Path

from .cases import Case, Kind, Verdict
from .commands import SOURCE, expand, programs
from .patience import Patience
from .processes import SHELL_NAME, Ran, Shell
from .trouble import Trouble
from .wording import contrast, quoted, shown, signal_name

SPARE_OUTPUT = 1 << 16  # How much more than it should a program may print.
REFUSAL_STATUSES = {"parse": (2, 3), "types": (4, 5), "run": (1,)}
CRASH_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGABRT,
                 signal.SIGTRAP)
UNCAUGHT = re.compile(rb"Traceback \(most recent|Exception in thread|panicked at|^panic: |"
                      rb"Fatal error: exception|[Uu]n(caught|handled) exception", re.MULTILINE)
ERROR = re.compile(rb"(?<!no )(?<!0 )\berror\b(?!s?:? 0\b)|\b(undefined|undeclared|mismatch|illegal"
                   rb"|unbound|unexpected|unterminated|unclosed|[a-z]+error:)", re.IGNORECASE)
NOT_STARTED = re.compile(rf"^{SHELL_NAME}: (?:(?:line )?\d+: )?(?:exec: )?(.*?): (.*)",
                         re.MULTILINE)
REFUSAL = "a refusal, with a status other than 0"


def crash(ran: Ran) -> str:
    """How RAN crashed, if it did.  A shell reports signal N as status 128 + N."""
    if ran.status < 0 or ran.status - 128 in CRASH_SIGNALS:
        return f"a crash, by {signal_name(-ran.status if ran.status < 0 else ran.status - 128)}"
    if ran.status and UNCAUGHT.search(ran.errors):
        return f"a crash, by an uncaught exception (status {ran.status})"
    return ""


def not_started(ran: Ran) -> re.Match[str] | None:
    """The file that the shell could not start, and why."""
    return NOT_STARTED.search(shown(ran.errors)) if ran.status in (126, 127) else None


def stopped(ran: Ran, seconds: float) -> str:
    if ran.limit == "time":
        return f"no end after {seconds:.3g} s (--timeout sets the limit)"
    return "so much output that it was stopped"


@dataclass(frozen=True)
class Judge:
    compile: str | None
    run: str
    stage: str
    strict: bool
    shell: Shell
    patience: Patience

    def __call__(self, case: Case, seconds: float | None = None) -> Verdict:
        with self.shell.folder() as folder:
            case.write(folder / SOURCE)
            verdict = self.try_in(folder, case, seconds or self.patience.seconds(case.slow))
        # The folder is gone, and its name would make each report differ from the last.
        return replace(verdict, printed=verdict.printed.replace(f"{folder}/", "").strip("\n"))

    def start(self, command: str, folder: Path, seconds: float, case: Case | None = None) -> Ran:
        """Runs a compiler, or with a CASE its program."""
        ran = self.shell.run(expand(command, folder), folder, seconds, case.given if case else b"",
                             len(case.output) + SPARE_OUTPUT if case and not case.refused else None)
        # What the compiler should have made is its fault; any other command is the user's.
        if (missing := not_started(ran)) and not missing[1].startswith(("./", str(folder))):
            raise Trouble(f"cannot run {missing[1]}: {missing[2]}")
        self.patience.learn(ran.seconds, ran.limit == "time")
        return ran

    def try_in(self, folder: Path, case: Case, seconds: float) -> Verdict:
        first = self.start(self.compile or self.run, folder, seconds,
                           None if self.compile else case)
        printed = shown(first.output + first.errors)
        if not self.compile and not case.refused and self.stage == "run":
            return replace(self.judge_run(case, first, seconds), printed=shown(first.errors))
        if first.limit:
            kind = Kind.COMPILER_HANG if first.limit == "time" else Kind.COMPILER_FLOOD
            return Verdict(kind, REFUSAL if case.refused else "status 0", stopped(first, seconds),
                           printed)
        if case.refused:
            return replace(self.judge_refusal(case, first), printed=printed)
        ran_rightly = not self.compile and case.output and first.output == case.output
        if first.status and not ran_rightly:
            return Verdict(Kind.COMPILER_CRASH if crash(first) else Kind.REFUSED,
                           "status 0, since the program is valid",
                           crash(first) or f"status {first.status}", printed)
        if self.stage != "run":
            return Verdict()
        return self.try_program(folder, case, seconds, printed)

    def try_program(self, folder: Path, case: Case, seconds: float, printed: str) -> Verdict:
        wanted = programs(self.run, folder)
        absent = wanted and not any(path.exists() for path in wanted)
        ran = self.start(self.run, folder, seconds, case)
        verdict, missing = self.judge_run(case, ran, seconds), not_started(ran)
        # A command that runs may also link, and so make the program itself.
        if absent and verdict.fault and not any(path.exists() for path in wanted):
            return self.no_program(folder, wanted[0].name, printed)
        if missing and not (folder / missing[1]).exists():
            return self.no_program(folder, Path(missing[1]).name, printed)
        if missing:
            verdict = Verdict(Kind.NO_START, "an executable, or a --run command that can start it",
                              f"{Path(missing[1]).name}: {missing[2]}")
        return replace(verdict, printed=printed + shown(ran.errors))

    @staticmethod
    def no_program(folder: Path, name: str, printed: str) -> Verdict:
        made = sorted(path.name for path in folder.glob("*") if path.name != SOURCE)
        got = "status 0, but no program was made"
        if ERROR.search(printed.encode()):
            got += ", and an error was printed with status 0"
        if made:
            got += f"; the folder has {', '.join(made[:6])}"
        return Verdict(Kind.NO_PROGRAM, f"a program in the file {name}", got, printed)

    def judge_refusal(self, case: Case, ran: Ran) -> Verdict:
        if ran.status == 0:
            if ERROR.search(ran.output + ran.errors):
                return Verdict(Kind.ERROR_IGNORED, REFUSAL, "an error was printed with status 0")
            return Verdict(Kind.ACCEPTED, REFUSAL, "status 0")
        statuses = (case.status,) if case.status else REFUSAL_STATUSES[case.refused]
        if self.strict and ran.status not in statuses:
            return Verdict(Kind.WRONG_REFUSAL, f"status {' or '.join(map(str, statuses))}",
                           crash(ran) or f"status {ran.status}")
        return Verdict(crash=crash(ran))

    def judge_run(self, case: Case, ran: Ran, seconds: float) -> Verdict:
        expected, got = contrast(case.output, ran.output)
        after = f", after {got}" if ran.output else ""
        if ran.limit:
            return Verdict(Kind.HANG if ran.limit == "time" else Kind.FLOOD, expected,
                           stopped(ran, seconds) + after)
        # After the right output, a status that looks like a crash may be the program's value.
        if ran.status < 0 or ran.output != case.output and crash(ran):
            return Verdict(Kind.CRASH, expected, crash(ran) + after)
        if ran.output != case.output:
            if not self.compile and ran.status and not ran.output:
                return Verdict(Kind.REFUSED, expected, f"no output, and status {ran.status}")
            if not self.compile and not ran.status and ERROR.search(ran.errors):
                got += "; an error was printed with status 0"
            return Verdict(Kind.OUTPUT, expected, got)
        if (self.strict or case.exits) and ran.status != (case.status or 0):
            return Verdict(Kind.STATUS, f"status {case.status or 0}",
                           crash(ran) or f"status {ran.status}")
        for message in case.messages if self.strict else ():
            if message not in ran.errors:
                return Verdict(Kind.MESSAGE, f"{quoted(message)} on standard error",
                               quoted(ran.errors))
        return Verdict()
