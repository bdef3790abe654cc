"""What the generator knows at one point of the program that it writes, and its tables of rules.

A rule takes a context and a size, and gives source text, or None where it does not apply.  The
text of a value is a primary or stands in parentheses, so that it fits any hole.  Programs do not
fail by accident, because a type promises more than Tiger's does: an array has a least length, and
a record is nil only if its type is the optional twin.
"""
from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from random import Random
from typing import TypeVar

from ..language.dialect import PLAIN, Dialect

T = TypeVar("T")
MOST_REPEATS = 40  # Of one piece of code, in one call of its function.
NO_CEILING = 10**9


@dataclass(eq=False)
class Type:
    name: str
    fields: dict[str, Type] | None = None
    element: Type | None = None
    length: int = 0  # The least, of an array.
    solid: Type | None = None  # Of an optional record: the same without nil.
    # The ways to a place of each type inside a value: fields' names, and arrays to subscript.
    routes: dict[Type, list[tuple[str | Type, ...]]] = field(default_factory=dict)


class Active(Type, ABC):
    """A function type or a class: its values hold code, and it knows how to make and use them.

    Any code may stand behind a call of one, so the type fixes what the call costs.  That code calls
    only what costs less, and so it cannot come back to itself.
    """

    @abstractmethod
    def construct(self, c: Context, size: int, given: dict[str, str]) -> str:
        """A value that is not nil."""

    @abstractmethod
    def callees(self, c: Context, place: str) -> list[Function]:
        """What can be called through the value in PLACE."""

    @abstractmethod
    def compared(self, c: Context, place: str, sign: str, other: str) -> str:
        """An int that evaluates PLACE and then OTHER, and depends on how they differ."""


INT, STRING, VOID = Type("int"), Type("string"), Type("")


@dataclass(slots=True)
class Variable:
    name: str
    type: Type
    level: int
    writable: bool
    bounds: tuple[int, int] | None = None


@dataclass(slots=True)
class Function:
    name: str
    parameters: list[Type]
    result: Type
    pure: bool
    fuel: int = 0  # If recursive, the most for a first argument that counts down.
    cost: int = 0
    called: bool = False


Production = Callable[["Context", int], str | None]


@dataclass(frozen=True)
class Rule:
    produce: Production
    weight: float
    least: int
    most: int
    effects: bool
    portable: bool
    needs: tuple[str, ...]


@dataclass(eq=False)
class Table:
    rules: list[Rule] = field(default_factory=list)

    def rule(self, weight: float, least: int = 0, most: int = 1000, effects: bool = False,
             portable: bool = True, needs: str = "") -> Callable[[Production], Production]:
        """Enters a rule for sizes from LEAST to MOST.  One with EFFECTS is not for pure code, and
        one that is not PORTABLE needs more than all correct compilers share.  NEEDS has the options
        of its dialect."""
        def enter(produce: Production) -> Production:
            self.rules.append(Rule(produce, weight, least, most, effects, portable,
                                   tuple(needs.split())))
            return produce
        return enter


INTS, CONDITIONS, STRINGS, STATEMENTS, HAZARDS = Table(), Table(), Table(), Table(), Table()


class Program:
    """What all the contexts of one program share."""

    def __init__(self, seed: str, portable: bool = False, dialect: Dialect = PLAIN) -> None:
        self.random = Random(seed).random
        self.dialect = dialect
        self.portable = portable  # Rules only aim at that; the oracle has the last word.
        self.types: list[Type] = []  # Those that the program declares.
        self.serial = 0
        self.cost = 0  # An estimate of the operations that the current function runs.
        self.tastes: dict[Rule, float] = {}
        self.decks: dict[tuple[Table, int], tuple[list[Rule], list[float]]] = {}

    def draw(self, table: Table, size: int) -> Rule:
        """Each program favours some rules and shuns others, so that rare mixtures come up."""
        size = min(size, 16)
        if (table, size) not in self.decks:
            flags = set(self.dialect.flags)
            usable = [rule for rule in table.rules if flags.issuperset(rule.needs)]
            for rule in usable:
                if rule not in self.tastes:
                    self.tastes[rule] = rule.weight * (0.05, 1, 1, 1, 4)[int(self.random() * 5)]
            rules = [rule for rule in usable if rule.least <= size <= rule.most
                     and (rule.portable or not self.portable)]
            self.decks[table, size] = rules, list(accumulate(self.tastes[rule] for rule in rules))
        rules, sums = self.decks[table, size]
        return rules[bisect(sums, self.random() * sums[-1])]


@dataclass(slots=True)
class Context:
    program: Program
    variables: tuple[Variable, ...] = ()
    functions: tuple[Function, ...] = ()
    level: int = 0
    pure_from: int = 0  # In a pure function, its level: only variables from there on change.
    in_loop: bool = False
    repeats: int = 1
    ceiling: int = NO_CEILING  # Only what costs less may be called.
    classes: tuple[Type, ...] = ()  # Those in scope whose declarations have ended.

    @property
    def dialect(self) -> Dialect:
        return self.program.dialect

    @property
    def portable(self) -> bool:
        return self.program.portable

    def chance(self, probability: float) -> bool:
        return self.program.random() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self.program.random() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.program.random() * len(choices))]

    def pick_late(self, choices: Sequence[T]) -> T:
        """Prefers the last choices, which are the innermost declarations."""
        return choices[-1 - int(self.program.random() ** 2 * len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.program.random())

    def fresh(self, prefix: str) -> str:
        self.program.serial += 1
        return f"{prefix}{self.program.serial}"

    def declare(self, name: str, of: Type = INT, writable: bool = True,
                bounds: tuple[int, int] | None = None) -> Context:
        visible = [variable for variable in self.variables if variable.name != name]
        visible.append(Variable(name, of, self.level, writable and not bounds, bounds))
        return Context(self.program, tuple(visible), self.functions, self.level, self.pure_from,
                       self.in_loop, self.repeats, self.ceiling, self.classes)

    def loop(self, trips: int) -> Context:
        return replace(self, in_loop=True, repeats=self.repeats * max(1, trips))

    def initialiser(self) -> Context:
        """For what may become a variable's first value, which under EPITA no break may leave."""
        return replace(self, in_loop=False) if self.in_loop and self.dialect.epita else self

    def trips(self, most: int = 7) -> int:
        return max(1, min(self.between(2, most), MOST_REPEATS // self.repeats))

    def any_type(self) -> Type:
        return self.pick((INT, INT, INT, INT, STRING, *[self.pick(self.program.types)] * 3))

    def variable(self, of: Type) -> str | None:
        names = [v.name for v in self.variables if v.type is of or v.type is of.solid]
        return self.pick_late(names) if names else None

    def assignable(self, of: Type) -> str | None:
        names = [v.name for v in self.variables
                 if v.type is of and v.writable and v.level >= self.pure_from]
        return self.pick_late(names) if names else None

    def produce(self, table: Table, size: int) -> str:
        self.program.cost += self.repeats
        size, c = max(size, 0), self if table is STATEMENTS else self.initialiser()
        while True:
            rule = self.program.draw(table, size)
            if not (rule.effects and self.pure_from) and (text := rule.produce(c, size)):
                return text

    def integer(self, size: int = 1) -> str:
        return self.produce(INTS, size)

    def condition(self, size: int = 2) -> str:
        return self.produce(CONDITIONS, size)

    def truth(self, size: int = 2) -> str:
        """A condition as a value.  Compilers differ on the values of & and |."""
        text = self.condition(size)
        if self.portable and ("&" in text or "|" in text):
            return f"(if {text} then 1 else 0)"
        return text

    def string(self, size: int = 1) -> str:
        return self.produce(STRINGS, size)

    def statements(self, size: int) -> list[str]:
        lines: list[str] = []
        while size > 0 or not lines:
            share = self.between(min(size, 3), size) if self.chance(0.7) else min(size, 4)
            lines.append(self.produce(STATEMENTS, share))
            size -= share
        return lines

    def block(self, size: int) -> str:
        return sequence(*self.statements(size))


def sequence(*lines: str) -> str:
    return "(" + ";\n".join(filter(None, lines)) + ")"


def let(declarations: str, *lines: str) -> str:
    return f"let {declarations}\nin " + ";\n".join(filter(None, lines)) + " end"
