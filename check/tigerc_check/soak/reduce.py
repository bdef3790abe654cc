"""Finds the plainest way, and then the smallest program, that keeps a fault of tigerc."""
from __future__ import annotations

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from ..language.dialect import Dialect
from ..language.oracle import Oracle, Outcome
from ..shrinker.shrink import Shrinker
from .programs import Case, steps_for
from .trial import Fault, Tools, Way

SECONDS = 120


@dataclass
class Reducer:
    tools: Tools
    folder: Path
    source: str
    dialect: Dialect
    way: Way
    fault: Fault

    def keeps_fault(self, source: str, outcome: Outcome, way: Way) -> bool:
        case = Case(source, self.dialect, {self.fault.given: outcome})
        fault = self.tools.attempt(case, way, self.folder)
        if not fault or fault.kind != self.fault.kind:
            return False
        self.source, self.way, self.fault = source, way, replace(fault, given=self.fault.given)
        return True

    def reduce(self) -> None:
        given = self.fault.given
        whole = Oracle(self.source, self.dialect).run(given, steps_for(given))
        self.keeps_fault(self.source, whole, replace(self.way, collector=""))
        self.keeps_fault(self.source, whole, replace(self.way, profile=None))
        for flag in self.way.flags[1:]:
            flags = tuple(other for other in self.way.flags if other != flag)
            self.keeps_fault(self.source, whole, replace(self.way, flags=flags))
        Shrinker(lambda source, outcome: self.keeps_fault(source, outcome, self.way), given,
                 steps_for(given), False, self.dialect, sys.maxsize,
                 monotonic() + SECONDS).shrink(self.source)
