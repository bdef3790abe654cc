#!/usr/bin/env python3
# flake8: noqa: E501
"""Prints a large, valid, deterministic program for measuring how compile time scales.

Each prints one checksum that depends on the first byte of standard input (run it with the input at its end).
`functions-c N` is `functions N` in C and prints the same checksum.
"""
from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

Lines = Iterator[str]
Twin = tuple[str, str]  # the same code in Tiger and in C
SEED = "ord(getchar()) + 12346"

# Statements over s and t, the array a of 16 and the list p. Values stay small, so the C never overflows.
STATEMENTS: list[Twin] = [
    ("for i := 0 to 15 do\n  s := s + a[i] * {k} + i;",
     "for (long i = 0; i <= 15; i++)\n  s += a[i] * {k} + i;"),
    ("for i := 1 to {j} do\n  a[i] := (a[i - 1] + a[i] + {c}) / 2 - i;",
     "for (long i = 1; i <= {j}; i++)\n  a[i] = (a[i - 1] + a[i] + {c}) / 2 - i;"),
    ("for i := 0 to {j} do\n  if a[i] > t then\n    s := s + a[i] - t\n  else\n    t := t - {k};",
     "for (long i = 0; i <= {j}; i++)\n  if (a[i] > t)\n    s += a[i] - t;\n  else\n    t -= {k};"),
    ("if s > t & a[{j}] <> {c} then\n  s := s - t / {k}\nelse\n  t := t + s / {k} + {c};",
     "if (s > t && a[{j}] != {c})\n  s -= t / {k};\nelse\n  t += s / {k} + {c};"),
    ("while t > {c} do (\n  s := s + t - t / {k} * {k};\n  t := t / {k}\n);",
     "while (t > {c}) {{\n  s += t % {k};\n  t /= {k};\n}}"),
    ("q := p;\nwhile q <> nil do (\n  s := s + q.key * {k} + q.value;\n  q := q.next\n);",
     "q = p;\nwhile (q != NULL) {{\n  s += q->key * {k} + q->value;\n  q = q->next;\n}}"),
    ("p := node{{key = {c}, value = t, next = p}};", "p = new_node({c}, t, p);"),
    ("p.value := (p.value + a[{j}] + {c}) / 2;\nt := t + p.value;",
     "p->value = (p->value + a[{j}] + {c}) / 2;\nt += p->value;"),
    ("a[{j}] := s - s / {c} * {c};\ns := s + t * {k};", "a[{j}] = s % {c};\ns += t * {k};"),
]
FUNCTION: Twin = (
    "function {name}(depth: int, x: int, a: ints, list: node): int =\n"
    "  let var s := x + {c}\n      var t := x * {k}\n      var p := list\n      var q := list\n  in\n{body}\n"
    "    s := s + t + p.value;\n    s - s / 1000003 * 1000003\n  end",
    "static long {name}(long depth, long x, long *a, struct node *list) {{\n"
    "    long s = x + {c};\n    long t = x * {k};\n    struct node *p = list;\n    struct node *q = list;\n\n{body}\n"
    "    s += t + p->value;\n    return s % 1000003;\n}}")
CALL: Twin = ("if depth > 0 then\n  s := s + {0}(depth - 1, x + 1, a, p) - {1}(0, x, a, list);",
              "if (depth > 0) {{\n  s += {0}(depth - 1, x + 1, a, p);\n  s -= {1}(0, x, a, list);\n}}")
DRIVER: Twin = ("function {name}(depth: int, x: int, a: ints, list: node): int = (\n{body}\n    x\n  )",
                "static long {name}(long depth, long x, long *a, struct node *list) {{\n{body}\n    return x;\n}}")
DRIVE: Twin = ("    x := {0}(depth, x, a, list);", "    x = {0}(depth, x, a, list);")
HEAD: Twin = (
    "let\ntype ints = array of int\ntype node = {key: int, value: int, next: node}",
    "#include <stdio.h>\n#include <stdlib.h>\n\nstruct node { long key, value; struct node *next; };\n\n"
    "static struct node *new_node(long key, long value, struct node *next) {\n"
    "    struct node *n = malloc(sizeof *n);\n    n->key = key;\n    n->value = value;\n    n->next = next;\n"
    "    return n;\n}")
TAIL: Twin = (
    f"var seed := {SEED}\nin\n"
    '  print_int({0}(1, seed, ints[16] of seed, node{{key = 1, value = seed, next = nil}}));\n  print("\\n")\nend',
    "int main(void) {{\n    long seed = getchar() + 12346, a[16];\n    for (int i = 0; i < 16; i++)\n"
    '        a[i] = seed;\n    printf("%ld\\n", {0}(1, seed, a, new_node(1, seed, NULL)));\n    return 0;\n}}')


def functions(n: int, r: Random, language: int = 0) -> Lines:
    """Ordinary functions, most with several callers, under a tree of drivers that runs each of them."""
    def numbers() -> dict[str, int]:
        return {"c": r.randint(100, 9999), "j": r.randint(1, 15), "k": r.randint(2, 9)}

    yield HEAD[language]
    names: list[str] = []
    lines = 0
    while lines < n or not names:
        parts = [(CALL[0].format(names[-1], other := r.choice(names)), CALL[1].format(names[-1], other))] if names else []
        wanted = r.randint(3, 17)
        while (length := sum(tiger.count("\n") + 1 for tiger, _ in parts)) < wanted:
            (tiger, c), values = r.choice(STATEMENTS), numbers()
            parts.insert(r.randint(0, len(parts)), (tiger.format(**values), c.format(**values)))
        names.append(f"f{len(names)}")
        body = "\n".join("    " + line for part in parts for line in part[language].split("\n"))
        yield FUNCTION[language].format(name=names[-1], body=body, **numbers())
        lines += length + FUNCTION[0].count("\n") + 1
    while len(names) > 1:
        groups = [names[i:i + 16] for i in range(0, len(names), 16)]
        names = [f"run_{group[0]}" for group in groups]
        for name, group in zip(names, groups):
            yield DRIVER[language].format(name=name, body="\n".join(map(DRIVE[language].format, group)))
    yield TAIL[language].format(names[0])


def program(*parts: str | Lines) -> Lines:
    """`parts` declare work(seed: int): int."""
    yield "let"
    for part in parts:
        yield from [part] if isinstance(part, str) else part
    yield f'in\n  print_int(work({SEED}));\n  print("\\n")\nend'


def odd(r: Random) -> int:
    """Multiplying by an odd number loses nothing."""
    return r.randrange(3, 1000, 2)


def work(r: Random, variables: int, body: Lines) -> Lines:
    """One function over odd, unrelated v0, v1, ... and h; every variable ends up in its result."""
    yield "function work(seed: int): int = let\n  var h := seed"
    for i in range(variables):
        yield f"  var v{i} := (h := h * 6364136223846793005 + h / 4294967296 + {odd(r)}; h * 2 + 1)"
    yield "in"
    yield from body
    yield from (f"  h := h * 31 + v{i};" for i in range(variables))
    yield "  h\nend"


def update(r: Random, variables: int) -> str:
    a, b, c = (f"v{i}" for i in r.sample(range(variables), 3))
    return f"{a} := " + r.choice([f"{a} + {b} * {c}", f"{a} * {odd(r)} + {b}", f"{b} - {a} + {odd(r)}",
                                  f"{a} - {b} / {odd(r)}", f"{a} + {b} - {c}"])


def straight(n: int, r: Random) -> Lines:
    return program(work(r, 40, (f"  {update(r, 40)};" for _ in range(n))))


def branches(n: int, r: Random) -> Lines:
    def branch() -> str:
        a, b, c = (f"v{i}" for i in r.sample(range(16), 3))
        first, second = update(r, 16), update(r, 16)
        return r.choice([f"if {a} < {b} then {first}", f"if {a} > {b} then {first} else {second}",
                         f"if {a} > 0 & {b} < {c} | {c} < {a} then {first} else {second}",
                         f"for i := 0 to ({a} > {b}) + 1 do ({first}; h := h + i)",
                         f"let var k := {a} in while k > 1000 do (k := k / 1000003; {first}) end"])
    return program(work(r, 16, (f"  {branch()};" for _ in range(n))))


def live(n: int, r: Random) -> Lines:
    """Each variable is made from earlier ones before the call, and used after it in the opposite order."""
    return program("function work(seed: int): int = let\n  var v0 := seed",
                   (f"  var v{i} := v{i - 1} * {odd(r)} + v{r.randrange(i)} / 8" for i in range(1, n)),
                   "  var h := ord(getchar())\nin", (f"  h := h * 31 + v{i};" for i in reversed(range(n))), "  h\nend")


def nest(n: int, r: Random) -> Lines:
    opens = [f"(v{r.randrange(8)} {'+*-*'[i % 4]}" for i in range(n)]
    return program(work(r, 8, iter(["  h :=", *opens, "seed", *[")" * min(80, n - i) for i in range(0, n, 80)], ";"])))


def elseif(n: int, r: Random) -> Lines:
    """Which arms run depends on the input: all up to N = 100, then 100 spread evenly, so the run stays linear."""
    step = -(-n // 100)
    return program("function choose(x: int, h: int): int =",
                   (f"  if x = {i} then h * {odd(r)} + {r.randrange(10**6)} else" for i in range(n)), "  h + 1",
                   f"function work(seed: int): int = let var h := seed in\n  for i := 0 to {n // step} do\n"
                   f"    h := choose(seed - 12345 + {n} - i * {step}, h);\n  h\nend")


def long_sum(n: int, r: Random) -> Lines:
    return program(work(r, 40, iter(["  h := h", *(f"  + v{r.randrange(40)}" for _ in range(n - 1)), ";"])))


def lets(n: int, r: Random) -> Lines:
    """Each function assigns its parent's variable and reads one nearby; the innermost reads the outermost's."""
    return program("function work(seed: int): int = let var v0 := seed",
                   (f"function f{i}(x: int): int = let var v{i} := x * {odd(r)} + v{max(0, i - r.randint(1, 3))}"
                    for i in range(1, n + 1)),
                   f"in v{n - 1} := v{n - 1} + 1; v{n} + v0 end",
                   (f"in {f'v{i - 1} := v{i - 1} + v{i}; ' if i else ''}f{i + 1}(v{i} + {odd(r)}) * 3 + v{i} end"
                    for i in reversed(range(n))))


def types(n: int, r: Random) -> Lines:
    """One cycle of record, array, alias, record, ...; a value of every type is built and then read."""
    ring = [(i, i + 3 if i + 3 < n else 0) for i in range(0, n, 3)]
    return program(
        (f"type t{i} = {{value: int, kids: t{i + 1}, other: t{r.choice(ring)[0]}}}\n"
         f"type t{i + 1} = array of t{i + 2}\ntype t{i + 2} = t{j}" for i, j in ring),
        (f"function make{i}(x: int): t{i} = t{i}{{value = x, kids = t{i + 1}[1] of "
         f"{f'make{j}(x * {odd(r)} + 1)' if j else 'nil'}, other = nil}}\n"
         f"function sum{i}(r: t{i}): int = if r = nil then 0 else r.value + 31 * sum{j}(r.kids[0])" for i, j in ring),
        "function work(seed: int): int = sum0(make0(seed))")


def found(n: int, r: Random) -> Lines:
    """A flag in place of `return`, tested before each of N cases."""
    return program("function work(seed: int): int =\n  let var r := 0 in",
                   (f"if r = 0 & seed = {12345 + n - 1 - i} then r := {odd(r)};" for i in range(n)), "r end")


def counters(n: int, r: Random) -> Lines:
    """One loop with N induction variables and as many branches."""
    return program("function work(seed: int): int =\n  let var hits := 0",
                   (f"var c{i} := {odd(r)}" for i in range(n)), "in for k := 12330 to seed do (",
                   (f"c{i} := c{i} + 1; if c{i} = seed then (flush(); hits := hits + 1);" for i in range(n)),
                   "()); hits + c0 end")


def classes(n: int, r: Random) -> Lines:
    """For -fobjects: a chain of N classes, each of which adds, overrides and is made."""
    return program("class C0 { method value(x: int): int = x }",
                   (f"class C{i} extends C{i - 1} {{ var a{i} := {odd(r)} method m{i}(): int = a{i}\n"
                    f"  method value(x: int): int = x * {odd(r)} + self.m{i}() }}" for i in range(1, n)),
                   (f"function make{i}(): C0 = new C{i}" for i in range(n)),
                   "function step(c: C0, x: int): int = c.value(x)",
                   (f"function use{i}(x: int): int = step(make{i}(), {f'use{i - 1}(x)' if i else 'x'})" for i in range(n)),
                   f"function work(seed: int): int = use{n - 1}(seed)")


def closures(n: int, r: Random) -> Lines:
    """For -fclosures: N closures of one type, each of which holds the one before."""
    return program((f"function wrap{i}(f: int -> int, k: int): int -> int =\n"
                    f"  let function g(x: int): int = (k := k + 1; f(x) * {odd(r)} + k)\n"
                    f"  in {f'wrap{i - 1}(g, k)' if i else 'g'} end" for i in range(n)),
                   f"function work(seed: int): int = wrap{n - 1}(not, seed)(seed)")


SHAPES: dict[str, Callable[[int, Random], Lines]] = {
    "functions": functions, "functions-c": partial(functions, language=1), "straight": straight, "branches": branches,
    "live": live, "nest": nest, "elseif": elseif, "sum": long_sum, "lets": lets, "types": types,
    "found": found, "counters": counters, "classes": classes, "closures": closures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("n", type=int)
    args = parser.parse_args()
    print("\n".join(SHAPES[args.shape](max(1, args.n), Random(1))))


if __name__ == "__main__":
    main()
