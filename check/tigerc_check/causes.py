"""Sorts failures into groups with one likely cause, and finds a small program for each group."""
from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from .cases import HANGS, Kind, Result
from .features import FEATURES, features
from .language.portable import DOUBTS
from .language.reader import read
from .language.scopes import Invalid
from .language.semant import Facts
from .randoms import TOPIC as RANDOM
from .shrinker.cuts import DIGIT_ZERO

SUSPECT_SHARE = 0.5  # Of the programs with a feature, how many must fail for it to be blamed.
MOST_RANDOM_GROUPS = 3
# Whatever the program, these are more likely one fault than several.
ONE_CAUSE = (Kind.ERROR_IGNORED, Kind.NO_PROGRAM, Kind.NO_START, Kind.COMPILER_FLOOD, *HANGS)
FRONT_END = ("2", "3", "4", "5")  # Chapters.
STAGE_NAMES = {"parse": "syntax", "types": "names and types", "run": "linking"}


@dataclass
class Group:
    example: Result  # The first failure, made as small as could be.
    members: list[Result] = field(default_factory=list)  # As they were tried, the first too.
    cause: str = ""
    feature: str = ""


def breach(result: Result) -> str:
    """The rule of names or types that a wrong program breaks, if it is one of those."""
    try:
        if (case := result.case).refused == "types":
            Facts(read(case.source, case.dialect, case.files), case.dialect)
    except Invalid as invalid:
        return str(invalid)
    except DOUBTS:
        pass
    return ""


def used(result: Result) -> tuple[str, ...]:
    return features(result.case, True)


def telling(result: Result) -> list[str]:
    """Its features, best first, without those that only show a number."""
    incidental = ["printint", *["chr"] * (f"chr({DIGIT_ZERO} +" in result.case.source)]
    return [name for name in features(result.case) if name not in incidental]


def explained(result: Result) -> Result:
    """A random program has no rule of its own, so it takes that of its most telling feature."""
    names = telling(result)
    if result.case.topic != RANDOM or not names:
        return result
    feature = FEATURES[names[0]]
    chapter = "2 to 5" if result.fault is Kind.REFUSED else feature.chapter
    rule = f"A random program fails.  The likeliest rule: {feature.rule}"
    return replace(result, case=replace(result.case, rule=rule, chapter=chapter))


class Sorter:
    def __init__(self, results: list[Result], shrink: Callable[[Result], Result]) -> None:
        self.tried = [result for result in results if result.verdict]
        self.left = [result for result in results if result.fault]
        self.shrink = shrink
        self.groups: list[Group] = []
        # A random program has many features that play no part in what it prints.
        valid = [result for result in self.tried
                 if self.left and not result.case.refused and result.case.topic != RANDOM]
        self.having = Counter(name for result in valid for name in used(result))
        self.failing = Counter(name for result in valid if result.fault for name in used(result))

    def take(self, group: Group, belongs: Callable[[Result], object]) -> None:
        taken = [result for result in self.left if belongs(result)]
        group.members += taken
        gone = set(map(id, taken))
        self.left = [result for result in self.left if id(result) not in gone]

    def found(self, first: Result) -> Group:
        group = Group(first if first.case.refused else explained(self.shrink(first)))
        self.groups.append(group)
        self.take(group, lambda result: result is first)
        return group

    def gather_wrong(self, group: Group) -> None:
        """Programs that should have been refused."""
        first = group.example
        stage = [result for result in self.tried if result.case.refused == first.case.refused]
        if len(stage) > 2 and all(result.fault for result in stage):
            group.cause = f"no mistake of {STAGE_NAMES[first.case.refused]} is rightly refused"
            self.take(group, lambda result: result.case.refused == first.case.refused)
        elif first.fault is Kind.WRONG_REFUSAL:
            self.take(group, lambda result: result.verdict and first.verdict and (
                result.verdict.expected == first.verdict.expected))
        elif rule := breach(first):
            group.cause = f"in each, {rule}"
            self.take(group, lambda result: result.fault is first.fault and breach(result) == rule)

    def suspect(self, group: Group) -> str:
        """The feature of the example that goes best with failure."""
        first, names = group.members[0], used(group.example)
        if first.case.topic == RANDOM:
            return next(iter(telling(group.example)), "")
        if "printint" in used(first):
            names += ("printint",)
        return max(names, default="",
                   key=lambda name: (self.failing[name] + 0.5) / (self.having[name] + 1))

    def gather_valid(self, group: Group) -> None:
        first = group.example
        name = group.feature = self.suspect(group)
        blamed = self.failing[name] > max(1, SUSPECT_SHARE * self.having[name])
        if blamed:
            group.cause = (f"{self.failing[name]} of the {self.having[name]} tests that "
                           f"{FEATURES[name].use} fail")

        def belongs(result: Result) -> bool:
            if result.case.refused or name not in used(result):
                return False
            return blamed or result.case.topic == RANDOM or result.fault is first.fault and (
                result.case.topic == first.case.topic or name in telling(result)[:2]
                or set(used(result)) >= set(used(first)))
        self.take(group, belongs)
        if blamed and first.fault is Kind.OUTPUT and first.case.chapter in FRONT_END:
            self.choose_example(group, FEATURES[name].chapter)

    def choose_example(self, group: Group, chapter: str) -> None:
        """A test of the lexer that fails for a wrong <= would name the wrong chapter."""
        apt = [result for result in group.members
               if result.case.chapter == chapter and result.fault is Kind.OUTPUT]
        if apt and chapter not in FRONT_END:
            group.example = self.shrink(apt[0])
            group.members.sort(key=lambda result: result is not apt[0])

    def merge(self, last: Group) -> None:
        """Programs that looked unlike may shrink to the same thing."""
        for group in self.groups[:-1]:
            if group.example.fault is last.example.fault and group.feature == last.feature and (
                    last.example.case.topic == RANDOM
                    or group.example.case.source == last.example.case.source):
                group.members += self.groups.pop().members
                return

    def sort(self) -> list[Group]:
        # The shortest random program is the quickest to shrink.
        self.left.sort(key=lambda result: len(result.case.source) * (result.case.topic == RANDOM))
        shrunk = 0
        while self.left:
            first = self.left[0]
            valid = [group for group in self.groups if not group.example.case.refused]
            if first.case.topic == RANDOM and max(len(valid), shrunk) >= MOST_RANDOM_GROUPS:
                alike = [group for group in valid if group.example.fault is first.fault]
                self.take((alike or valid)[0], lambda result: result is first)
                continue
            shrunk += first.case.topic == RANDOM
            group = self.found(first)
            if first.fault in ONE_CAUSE:
                self.take(group, lambda result: result.fault is first.fault)
            if first.case.refused:
                self.gather_wrong(group)
            else:
                self.gather_valid(group)
                self.merge(group)
        return self.groups
