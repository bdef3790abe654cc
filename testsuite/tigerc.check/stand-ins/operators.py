"""Chapter 9: what the instructions for Tiger's operators compute."""
from __future__ import annotations

from runtime import Crash, check
from switches import ON

# An operator that a fault selects in place of another.
MISTAKES = {"<=": ("less-or-equal-is-less", "<"), ">": ("greater-is-greater-or-equal", ">=")}
OUTCOMES = {"=": (0,), "<>": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


def wrap(value: int, bits: int = 0) -> int:
    half = 1 << (bits or (32 if "32-bit" in ON else 64)) - 1
    return (value + half) % (2 * half) - half


def constant(value: int) -> int:
    return wrap(value, 16 if "immediates-of-16-bits" in ON else 0)


def compare(operator: str, left: int, right: int) -> int:
    if operator in MISTAKES and MISTAKES[operator][0] in ON:
        operator = MISTAKES[operator][1]
    if "unsigned-comparison" in ON:
        left, right = left % (1 << 64), right % (1 << 64)
    if "comparison-by-subtraction" in ON:
        left, right = wrap(left - right, 32), 0
    holds = (left > right) - (left < right) in OUTCOMES[operator]
    return -holds if "true-is-minus-one" in ON else int(holds)


def divide(left: int, right: int) -> int:
    check(right != 0, "division by zero")
    if not right:
        raise Crash
    if "division-rounds" in ON:
        return round(left / right)
    if "floor-division" in ON or (left < 0) == (right < 0):
        return left // right
    return -(-left // right)


def calculate(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return wrap(left + right)
    if operator == "-":
        return wrap(left - right)
    return wrap(left * right if operator == "*" else divide(left, right))
