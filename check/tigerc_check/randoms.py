"""Random programs as cases."""
from __future__ import annotations

from dataclasses import replace

from .cases import Case
from .generator.small import generate
from .language.dialect import Dialect
from .rules import print_int

TOPIC = "random"
DESCRIPTION = "random programs, which mix what the other topics try one at a time"


def unwritten(seed: int, dialect: Dialect) -> Case:
    """Its program is written only when its turn comes."""
    return Case(f"{TOPIC}/{seed}", "A random program does what the definition says.", "", "",
                dialect=dialect)


def written(case: Case, strict: bool) -> Case:
    source, given, outcome = generate(case.name, not strict, print_int(), case.dialect)
    return replace(case, given=given).doing(source, outcome)
