"""The command tigerc-check."""
from __future__ import annotations

import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from . import graders, report, suite, teacher
from .cases import Case, Result
from .causes import Group, Sorter
from .commands import anchored, local_files
from .judge import Judge
from .minimise import Minimiser
from .options import Options, UsageError, parse
from .patience import Patience
from .processes import Shell, open_shell
from .progress import Progress
from .trouble import Trouble
from .wording import counted, printable

FAILED, TROUBLE, USAGE = 1, 2, 64


def keep(case: Case, folder: Path | None) -> str:
    """The name of the program's new file."""
    if not folder:
        return ""
    name = case.name.replace("/", "-")
    case.write(folder / f"{name}.tig")
    if case.given or "getchar" in case.source:
        (folder / f"{name}.in").write_bytes(case.given)
    else:
        (folder / f"{name}.in").unlink(missing_ok=True)
    return str(folder / f"{name}.tig")


def notes(options: Options, results: list[Result], withheld: list[Case]) -> list[str]:
    found = [report.crashes(results)]
    valid = [result for result in results if result.verdict and not result.case.refused]
    files = local_files(f"{anchored(options.compile or '')} {anchored(options.run or '')}")
    if files and valid and all(result.fault for result in valid):
        found.append(f"Note: commands run in a fresh folder, which has no {files[0]}.\n"
                     f"  Write {Path(files[0]).absolute()} if you mean the file that is here.\n")
    if theirs := [Result(case, None) for case in withheld if case.topic == teacher.TOPIC]:
        found.append(f"Note: only --strict runs {counted(len(theirs), 'program')} of --tests, "
                     "on which compilers may differ.\n"
                     + report.item("Tests", report.names(theirs)))
    silent = [result for result in valid if not result.case.output]
    if silent and not options.compile and options.stage == "run":
        found.append("Note: with --run alone, a program that prints nothing passes even if it is "
                     "refused.\n" + report.item("Tests", report.names(silent)))
    if not options.fail_fast and not all(result.verdict for result in results):
        found.append("Note: too many tests did not finish, so the rest were not run.\n"
                     "  With --timeout, all of them are.\n")
    return [printable(note) for note in found if note]


def examine(options: Options, cases: list[Case], shell: Shell) -> tuple[list[Result], list[Group]]:
    judge = Judge(options.compile and anchored(options.compile),
                  anchored(options.run or "{program}"), options.stage, options.strict, shell,
                  Patience(options.timeout))
    progress = Progress()
    try:
        results = suite.run(cases, options, judge, progress)
        return results, Sorter(results, Minimiser(judge, progress)).sort()
    finally:
        progress.show("")


def prepare_results(options: Options) -> None:
    """A place that cannot be written is better found before the tests than after."""
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    if options.junit:
        options.junit.parent.mkdir(parents=True, exist_ok=True)
        options.junit.write_bytes(b"")


def lacking(cases: list[Case]) -> str:
    """What keeps the first of CASES from running."""
    if not cases:
        return ""
    case = cases[0]
    if case.holds:
        return " without --strict"
    if missing := [flag for flag in case.needs if flag not in case.dialect.flags]:
        return f" without {' and '.join(missing)}"
    return f" with {' or '.join(case.unless)}"


def check(options: Options, tigerc: Path) -> tuple[str, int]:
    """What to print, and the exit status."""
    with open_shell() as shell:
        chosen = suite.written_cases(options, shell, tigerc)
        written = [case for case in chosen if case.holds]
        cases = [case for case in written if options.strict or not case.strict]
        if options.listing:
            return report.listing(suite.topics(options), cases, len(suite.seeds(options))), 0
        if not cases and not suite.seeds(options):
            raise UsageError("these options leave no test to run" + lacking(written or chosen))
        prepare_results(options)
        results, groups = examine(options, cases, shell)
    withheld = [case for case in written if case.strict and not options.strict]
    faults = [report.fault(number, group, keep(group.example.case, options.keep))
              for number, group in enumerate(groups, 1)]
    text = "\n".join([*faults, *notes(options, results, withheld), report.totals(results, groups)])
    if options.junit:
        options.junit.write_bytes(graders.junit(results, groups))
    return graders.tap(results, text) if options.tap else text, FAILED if groups else 0


def complain(message: str, status: int) -> int:
    with suppress(OSError):
        print(f"tigerc-check: error: {printable(message)}", file=sys.stderr)
    return status


def main(version: str, tigerc: Path) -> int:
    """TIGERC is where the compiler of this installation should be."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        text, status = check(parse(sys.argv[1:], version), tigerc)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        with open(1, "w", errors="backslashreplace", closefd=False) as output:
            output.write(text)
        return status
    except UsageError as error:
        return complain(f"{error}\nTry 'tigerc-check --help' for more information.", USAGE)
    except Trouble as trouble:
        return complain(str(trouble), TROUBLE)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return complain(f"{place}{error.strerror or error}", TROUBLE)
    except Exception:  # Python's own status for it would blame the compiler under test.
        return complain(f"a bug in tigerc-check itself:\n{traceback.format_exc()}", TROUBLE)
