"""Shrinks the failures of one check, within one allowance of work."""
from __future__ import annotations

from dataclasses import dataclass, field, replace
from time import monotonic

from .cases import HANGS, STEPS, Result
from .judge import Judge
from .language.oracle import Outcome
from .language.portable import DOUBTS, vouch
from .progress import Progress
from .randoms import TOPIC as RANDOM
from .shrinker.shrink import Shrinker

SECONDS = 120
TRIES = 260  # Of the compiler under test, in all.
TRIES_FOR_A_RULE = 40
HANG_COST = 4  # In tries.
SMALL_ENOUGH = 6  # Lines.  A program as its author wrote it shows its rule best.


def lines(result: Result) -> int:
    return len(result.case.source.splitlines())


@dataclass
class Minimiser:
    judge: Judge
    progress: Progress
    tries: int = TRIES
    deadline: float = field(default_factory=lambda: monotonic() + SECONDS)

    def __call__(self, failure: Result) -> Result:
        case, best, portable = failure.case, failure, not self.judge.strict
        written = case.topic != RANDOM
        if written and lines(failure) <= SMALL_ENOUGH or case.files:
            return failure
        try:
            if vouch(case.source, case.given, STEPS, portable, case.dialect).output != case.output:
                return failure
        except DOUBTS:
            return failure

        def fails(source: str, outcome: Outcome) -> bool:
            nonlocal best
            self.progress.show(f"shrinking {case.name}: {lines(best)} lines")
            if not outcome.output and not self.judge.compile:
                return False  # It could not be told from a refusal.
            smaller = case.doing(source, outcome)
            if "getchar" not in source:
                smaller = replace(smaller, given=b"")
            verdict = self.judge(smaller, self.judge.patience.short())
            if verdict.fault in HANGS:
                shrinker.tries -= HANG_COST
            if verdict.fault is failure.fault:
                best = Result(smaller, verdict)
            return verdict.fault is failure.fault

        allowed = min(self.tries, TRIES_FOR_A_RULE) if written else max(self.tries, TRIES // 3)
        shrinker = Shrinker(fails, case.given, STEPS, portable, case.dialect, allowed,
                            self.deadline)
        shrinker.shrink(case.source, rename=not written)
        self.tries -= allowed - shrinker.tries
        if written and lines(best) >= lines(failure):
            return failure
        if failure.fault in HANGS:  # A busy machine can make a short wait look like one.
            best = Result(best.case, self.judge(best.case, 4 * self.judge.patience.short()))
        return best if best.fault is failure.fault else failure
