"""Chapters 6, 10 and 11: where variables live, on a machine with x86-64's numbers of registers."""
from __future__ import annotations

from runtime import Crash
from switches import ON
from symbols import Function, Variable

GARBAGE = 0x5a5a5a
ARGUMENT_REGISTERS = 5  # One more has the static link.
CALLEE_SAVES = 5
REGISTERS = 14


class Frame:
    """A variable's index is its slot if it escapes, and otherwise its register.  Those from
    REGISTERS on are spilled, and those from CALLEE_SAVES on need saving across a call."""

    def __init__(self, function: Function, link: Frame | None, caller: Frame | None) -> None:
        self.function = function
        self.link = link
        self.calls: int = caller.calls + 1 if caller else 0
        self.loops = 0  # How many are running in this call.
        self.slots: dict[int, int] = {}
        self.registers: dict[int, int] = {}
        self.spills: dict[int, int] = {}
        if caller and caller.function is function:
            if "spills-are-global" in ON:
                self.spills = caller.spills
            if "escaping-variables-are-global" in ON:
                self.slots = caller.slots

    def outward(self, hops: int) -> Frame:
        frame = self
        for _ in range(hops):
            if not frame.link:
                raise Crash
            frame = frame.link
        return frame

    def link_for(self, callee: Function) -> Frame:
        hops = self.function.depth - callee.depth + 1
        if callee is self.function:
            hops -= "recursion-passes-own-frame" in ON
        elif hops == 1:
            hops -= "sibling-gets-own-frame" in ON
        return self.outward(min(hops, 1) if "call-follows-one-link" in ON else hops)

    def home(self, variable: Variable) -> tuple[dict[int, int], int]:
        if variable.escapes:
            hops = self.function.depth - variable.owner.depth
            frame = self.outward(min(hops, 2) if "at-most-two-links" in ON else hops)
            formals = variable.owner.parameters
            overlaps = "locals-overlap-parameters" in ON and variable not in formals
            return frame.slots, variable.index - overlaps * len(formals)
        if variable.owner is not self.function:
            return {}, 0
        if variable.index < REGISTERS:
            return self.registers, variable.index
        if "spills-overlap-escapes" in ON:
            return self.slots, variable.index - REGISTERS
        return self.spills, REGISTERS if "spills-share-a-slot" in ON else variable.index

    def read(self, variable: Variable) -> int:
        table, key = self.home(variable)
        return table.get(key, GARBAGE)

    def define(self, variable: Variable, value: int) -> None:
        table, key = self.home(variable)
        table[key] = value
        if "liveness-ignores-loops" in ON and variable.declared:
            for other in self.function.variables:
                if 0 < other.declared < other.last_use < variable.declared:
                    self.registers[other.index] = value

    def assign(self, variable: Variable, value: int) -> None:
        table, key = self.home(variable)
        if not (table is self.spills and "spills-stored-only-once" in ON
                or variable.owner is not self.function and "outer-variables-copied" in ON):
            table[key] = value

    def clobber(self, registers: range) -> None:
        self.registers.update(dict.fromkeys(registers, GARBAGE))

    def after_call(self, callee: Frame | None) -> None:
        """CALLEE is None for the runtime."""
        if ("caller-saves-clobbered" if callee else "runtime-clobbers-registers") in ON:
            self.clobber(range(CALLEE_SAVES, REGISTERS))
        if callee and "callee-save-not-restored" in ON and CALLEE_SAVES - 1 in callee.registers:
            self.clobber(range(CALLEE_SAVES - 1, CALLEE_SAVES))

    def receive(self, arguments: list[int]) -> None:
        stacked = arguments[ARGUMENT_REGISTERS:]
        if "stack-arguments-reversed" in ON:
            stacked.reverse()
        if "stack-arguments-off-by-one" in ON:
            stacked.insert(0, GARBAGE)
        if "seventh-argument-lost" in ON:
            stacked[1:2] = [GARBAGE]
        if "stack-misaligned" in ON and len(stacked) % 2:
            raise Crash
        for variable, value in zip(self.function.parameters,
                                   arguments[:ARGUMENT_REGISTERS] + stacked):
            if not (variable.escapes and variable.index >= ARGUMENT_REGISTERS
                    and "escaping-stack-argument-lost" in ON):
                self.define(variable, value)
