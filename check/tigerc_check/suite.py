"""Chooses the cases of a check, and runs them."""
from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from time import monotonic

from . import randoms, rules, teacher
from .cases import HANGS, STAGES, Case, Result
from .judge import Judge
from .options import Options, UsageError
from .processes import Shell
from .progress import Progress

MOST_HANGS = 12  # After these, further waiting would teach nothing.


def topics(options: Options) -> dict[str, str]:
    """The description of each that OPTIONS choose."""
    known = rules.topics()
    if options.tests:
        known[teacher.TOPIC] = "the programs of --tests"
    known[randoms.TOPIC] = randoms.DESCRIPTION
    for name in options.only + options.skip:
        if name.partition("/")[0] not in known:
            raise UsageError(f"there is no topic '{name}'; the topics are {', '.join(known)}")
    wanted = {name.partition("/")[0] for name in options.only} or known
    return {name: text for name, text in known.items()
            if name in wanted and name not in options.skip}


def is_chosen(name: str, options: Options) -> bool:
    names = {name, name.partition("/")[0]}
    return bool(not options.only or names & set(options.only)) and not names & set(options.skip)


def written_cases(options: Options, shell: Shell, tigerc: Path) -> list[Case]:
    """With those that need --strict or another dialect."""
    cases = []
    for topic in topics(options):
        if topic == teacher.TOPIC:
            command = teacher.find_tigerc(tigerc)
            cases += [teacher.ask_tigerc(path, case, command, shell) if case.holds else case
                      for folder in options.tests
                      for path, case in teacher.read_programs(folder, options.dialect)]
        elif topic != randoms.TOPIC:
            cases += rules.read_topic(topic, options.dialect)
    for name in options.only + options.skip:
        topic, _, test = name.partition("/")
        if test and topic != randoms.TOPIC and topic in topics(options) and all(
                name != case.name for case in cases):
            raise UsageError(f"there is no test '{name}'; --list names them")
    reached = STAGES[:STAGES.index(options.stage) + 1]
    return [case for case in cases if is_chosen(case.name, options)
            and case.refused in ("", *reached)]


def seeds(options: Options) -> list[int]:
    named = [name.removeprefix(f"{randoms.TOPIC}/") for name in options.only]
    every = {*range(options.seed, options.seed + options.random),
             *(int(name) for name in named if name.isdecimal())}
    return [seed for seed in sorted(every) if is_chosen(f"{randoms.TOPIC}/{seed}", options)]


def control(results: list[Result], judge: Judge) -> list[Result]:
    """A command that can only fail refuses every wrong program, so it must accept a valid one."""
    if not all(result.case.refused for result in results):
        return []
    case = rules.read_topic(next(iter(rules.topics())), results[0].case.dialect)[0]
    result = Result(case, replace(judge, stage=min(judge.stage, "types", key=STAGES.index))(case))
    return [result] if result.fault else []


def run(cases: list[Case], options: Options, judge: Judge, progress: Progress) -> list[Result]:
    """In the order of the cases, however many run at once."""
    cases = [*cases, *(randoms.unwritten(seed, options.dialect) for seed in seeds(options))]
    results: list[Result] = []
    failures = hangs = 0

    def attempt(case: Case) -> Result:
        if case.topic == randoms.TOPIC:
            case = randoms.written(case, options.strict)
        start = monotonic()
        return Result(case, judge(case), monotonic() - start)

    with ThreadPoolExecutor(options.jobs) as pool:
        try:
            for result in pool.map(attempt, cases):
                results.append(result)
                failures += bool(result.fault)
                hangs += result.fault in HANGS
                progress.show(f"{len(results)}/{len(cases)} tests, {failures} failed: "
                              f"{result.case.name}")
                # An autograder sets the limit, and needs a word on every test.
                if failures and options.fail_fast or hangs >= MOST_HANGS and not options.timeout:
                    break
        finally:
            judge.shell.cancelled = True
            pool.shutdown(cancel_futures=True)
            judge.shell.cancelled = False
    results += [Result(case, None) for case in cases[len(results):]]
    return results + control(results, judge)
