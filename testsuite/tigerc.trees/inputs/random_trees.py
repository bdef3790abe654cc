"""Usage: random_trees.py FOLDER FIRST COUNT

Write FOLDER/SEED.tree for COUNT seeds, and beside each what it prints, as SEED.out.  That comes
from the evaluator here, which follows docs/trees.md and shares nothing with tigerc.  Odd seeds
have WORD 8.  Jumps go anywhere in a list of statements, so loops have several entries.
"""

import random
import sys
from pathlib import Path
from typing import Any

Tree = tuple[Any, ...]

BINOPS = "PLUS PLUS MINUS MUL DIV AND OR XOR LSHIFT RSHIFT ARSHIFT".split()
RELOPS = "EQ NE LT GT LE GE ULT ULE UGT UGE".split()
SIGNS = {"PLUS": "+", "MINUS": "-", "MUL": "*", "DIV": "/", "EQ": "=", "NE": "<>", "LE": "<="}
NUMBERS = [0, 1, 1, 2, 3, 5, 8, -1, -7, 31, 32, 63, 64, 300, 2**31 - 1, -(2**31), 2**40, -(2**63)]
TEMPS = ["a", "t33", "t34", "%r.1", "rv"]
SLOTS = [-3, -1, 0, 2]


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.word = 8 if seed % 2 else 4
        self.procs: dict[str, tuple[list[Tree], list[Tree]]] = {}
        self.labels = 0
        self.exits: list[str] = []
        for name in ["L0", "tiger_print", "$2.f", "tigermain"]:
            self.add_proc(name)

    def slot(self, index: int) -> Tree:
        return ("MEM", ("PLUS", ("TEMP", "fp"), ("CONST", index * self.word)))

    def add_proc(self, name: str) -> None:
        every = [("TEMP", temp) for temp in TEMPS] + [self.slot(index) for index in SLOTS]
        places = self.random.choices(every, k=self.random.choice([0, 1, 2, 3, 10]))
        body: list[Tree] = [("MOVE", place, ("CONST", 3)) for place in every if place not in places]
        body.append(("MOVE", ("TEMP", "fuel"), ("CONST", 4)))
        body += self.statements(3)
        total: Tree = ("CONST", 0)
        for place in every:
            total = ("PLUS", ("MUL", total, ("CONST", 31)), place)
        body.append(("SHOW", total))
        self.procs[name] = (places, body)

    def label(self) -> str:
        self.labels += 1
        return f"L{self.labels}"

    def place(self, depth: int) -> Tree:
        kind = self.random.randrange(8)
        if kind == 0 and depth > 0:
            return ("ESEQ", self.statements(depth - 1), self.place(depth - 1))
        if kind == 1 and depth > 0:
            offset = ("MUL", ("AND", self.exp(depth - 1), ("CONST", 1)), ("CONST", self.word))
            return ("MEM", ("MINUS", ("TEMP", "fp"), offset))
        if kind < 4:
            return self.slot(self.random.choice(SLOTS))
        return ("TEMP", self.random.choice(TEMPS))

    def exp(self, depth: int) -> Tree:
        kind = self.random.randrange(10)
        if kind < 2:
            return ("CONST", self.random.choice(NUMBERS))
        if kind < 5 or depth <= 0:
            return self.place(depth)
        if kind == 5 and self.procs:
            name = self.random.choice(list(self.procs))
            return ("CALL", name, [self.exp(depth - 2) for _ in self.procs[name][0]])
        binop, left, right = self.random.choice(BINOPS), self.exp(depth - 1), self.exp(depth - 1)
        return (binop, left, ("OR", right, ("CONST", 1)) if binop == "DIV" else right)

    def jump(self, depth: int) -> list[Tree]:
        """It may go back, or leave an ESEQ, but only while there is fuel."""
        fuel, tried, after = ("TEMP", "fuel"), self.label(), self.label()
        ways = [self.random.choice(self.exits), self.random.choice([*self.exits, after, after])]
        self.random.shuffle(ways)
        return [
            ("MOVE", fuel, ("MINUS", fuel, ("CONST", 1))),
            ("CJUMP", "GT", fuel, ("CONST", 0), tried, after),
            ("LABEL", tried),
            ("CJUMP", self.random.choice(RELOPS), self.exp(depth), self.exp(depth), *ways),
            ("LABEL", after),
        ]

    def statements(self, depth: int) -> list[Tree]:
        own = [self.label() for _ in range(self.random.randint(1, 1 + depth))]
        self.exits += own
        result: list[Tree] = []
        for label in own:
            result.append(("LABEL", label))
            kind = self.random.randrange(5)
            if kind < 2:
                result += self.jump(depth - 1)
            elif kind == 2:
                result.append((self.random.choice(["EXP", "SHOW"]), self.exp(depth)))
            else:
                result.append(("MOVE", self.place(depth), self.exp(depth)))
        del self.exits[-len(own):]
        return result

    def spelt(self, word: str) -> str:
        return self.random.choice([word, SIGNS.get(word, word)])

    def text(self, tree: Tree) -> str:
        kind = tree[0]
        if kind in ("TEMP", "CONST", "LABEL"):
            return self.random.choice(["{} {}", "{}({})"]).format(*tree)
        if kind == "ESEQ":
            parts = ",\n".join(map(self.text, tree[1]))
            return f"ESEQ(SEQ({parts}), {self.text(tree[2])})"
        if kind == "CALL":
            return f"CALL({', '.join([f'NAME {tree[1]}', *map(self.text, tree[2])])})"
        if kind == "SHOW":
            return (
                f"SEQ(EXP(CALL(println, CALL(itoa, {self.text(tree[1])}))), MOVE(RV, CONST 9))"
            )
        if kind == "CJUMP":
            left, right = self.text(tree[2]), self.text(tree[3])
            return f"CJUMP({self.spelt(tree[1])}, {left}, {right}, {tree[4]}, {tree[5]})"
        operands = ", ".join(map(self.text, tree[1:]))
        if kind in BINOPS and self.random.randrange(2):
            return f"BINOP({self.spelt(kind)}, {operands})"
        return f"{self.spelt(kind)}({operands})"

    def file(self) -> str:
        lines = [f"WORD {self.word}"]
        for name, (places, body) in self.procs.items():
            lines.append(f"PROC {name}({', '.join(map(self.text, places))})")
            lines += map(self.text, body)
        return "\n".join(lines) + "\n"


class Jump(Exception):
    pass


class Activation:
    """A frame is at address 0, since no other is ever reached."""

    def __init__(self, program: Generator, printed: list[int]) -> None:
        self.program, self.printed = program, printed
        self.bits = 8 * program.word
        self.values: dict[str | int, int] = {"fp": 0}

    def wrap(self, value: int) -> int:
        half = 1 << (self.bits - 1)
        return (value + half) % (2 * half) - half

    def operate(self, name: str, a: int, b: int) -> int:
        count, whole = b % self.bits, 1 << self.bits
        if name == "DIV":
            return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        if name.startswith("U"):
            name, a, b = name[1:], a % whole, b % whole
        return {
            "PLUS": a + b, "MINUS": a - b, "MUL": a * b, "AND": a & b, "OR": a | b, "XOR": a ^ b,
            "LSHIFT": a << count, "RSHIFT": a % whole >> count, "ARSHIFT": a >> count,
            "EQ": a == b, "NE": a != b, "LT": a < b, "GT": a > b, "LE": a <= b, "GE": a >= b,
        }[name]

    def find(self, place: Tree) -> str | int:
        if place[0] == "ESEQ":
            self.run(place[1])
            return self.find(place[2])
        return str(place[1]) if place[0] == "TEMP" else self.value(place[1])

    def value(self, tree: Tree) -> int:
        if tree[0] == "CONST":
            return self.wrap(tree[1])
        if tree[0] in ("TEMP", "MEM", "ESEQ"):
            return self.values[self.find(tree)]
        if tree[0] == "CALL":
            arguments = [self.value(argument) for argument in tree[2]]
            self.values["rv"] = Activation(self.program, self.printed).call(tree[1], arguments)
            return self.values["rv"]
        return self.wrap(self.operate(tree[0], self.value(tree[1]), self.value(tree[2])))

    def do(self, tree: Tree) -> None:
        if tree[0] == "MOVE":
            place = self.find(tree[1])
            self.values[place] = self.value(tree[2])
        elif tree[0] == "CJUMP":
            holds = self.operate(tree[1], self.value(tree[2]), self.value(tree[3]))
            raise Jump(tree[4] if holds else tree[5])
        elif tree[0] == "SHOW":
            self.printed.append(self.value(tree[1]))
            self.values["rv"] = 9
        elif tree[0] == "EXP":
            self.value(tree[1])

    def run(self, statements: list[Tree]) -> None:
        index = 0
        while index < len(statements):
            try:
                self.do(statements[index])
                index += 1
            except Jump as jump:
                if ("LABEL", *jump.args) not in statements:
                    raise
                index = statements.index(("LABEL", *jump.args))

    def call(self, name: str, arguments: list[int]) -> int:
        places, body = self.program.procs[name]
        for place, argument in zip(places, arguments):
            self.values[self.find(place)] = argument
        self.run(body)
        return self.values["rv"]


def main() -> None:
    folder, first = Path(sys.argv[1]), int(sys.argv[2])
    for seed in range(first, first + int(sys.argv[3])):
        program = Generator(seed)
        printed: list[int] = []
        Activation(program, printed).call("tigermain", [0] * 10)
        (folder / f"{seed}.tree").write_text(program.file())
        (folder / f"{seed}.out").write_text("".join(f"{number}\n" for number in printed))


if __name__ == "__main__":
    main()
