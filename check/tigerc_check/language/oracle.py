"""Says what a program must do, by evaluating its tree.  It shares nothing with the compiler.

Each node becomes a closure once, and the closures run for each input.  A record is a dict, an
array a list, a string bytes, nil None and a function a Python function.
"""
from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from .dialect import Dialect
from .frames import Binding, Code, Frames, Scope
from .machine import (BYTES_TO_A_STEP, LARGEST, SMALLEST, BadArgument, Exit, Failure, Machine,
                      TooLong, divide, wrap)
from .objects import Objects
from .reader import position, read, string_value
from .semant import Facts
from .tree import Node, runs

FAILURE_STATUS = 120
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
EPITA_MESSAGES = {"chr": "chr: character out of range",
                  "substring": "substring: arguments out of bounds"}


@dataclass(frozen=True)
class Outcome:
    output: bytes
    errors: bytes  # Without the message of a failure.
    status: int
    value: int | None = None  # Of a program of type int that reaches its end.
    failure: str | None = None  # LINE:COLUMN.
    involved: tuple[int, ...] = ()  # In the failure.
    exited: bool = False  # By a call of exit.
    message: str = ""  # How the message of the failure starts, where the definition says.


class Break(Exception):
    pass


class Oracle:
    def __init__(self, source: str, dialect: Dialect, tree: Node | None = None,
                 facts: Facts | None = None) -> None:
        """Only a dialect needs the FACTS of the tree, so no other program is checked here."""
        tree = tree or read(source, dialect)
        self.source, self.dialect = source, dialect
        if dialect.flags:
            self.facts = facts or Facts(tree, dialect)
            self.objects = Objects(self, self.facts)
        self.functions: dict[Node, Binding] = {}
        self.machine = Machine()
        self.slots = count()
        self.builders: dict[str, Callable[[Node, Scope], Code]] = {
            name.removeprefix("build_"): getattr(self, name)
            for name in vars(Oracle) if name.startswith("build_")}
        self.main = self.build(tree, Scope(0, {}))

    def run(self, given: bytes, steps: int) -> Outcome:
        """Raises TooLong after about STEPS calls and iterations."""
        self.machine.start(given, steps)
        status, value, failure, exited, message = 0, None, None, False, ""
        involved: tuple[int, ...] = ()
        try:
            value = self.main(({},))
        except Exit as stop:
            status, exited = stop.status, True
        except Failure as stop:
            status, failure = FAILURE_STATUS, position(self.source, stop.token, self.dialect)
            involved, message = stop.values, stop.message
        except RecursionError:
            raise TooLong from None
        return Outcome(bytes(self.machine.output), bytes(self.machine.errors), status,
                       value if isinstance(value, int) else None, failure, involved, exited,
                       message)

    def build(self, node: Node, scope: Scope) -> Code:
        return self.builders[node.kind](node, scope)

    def each(self, nodes: list[Node], scope: Scope) -> list[Code]:
        return [self.build(node, scope) for node in nodes]

    def bind(self, name: str, scope: Scope) -> int:
        slot = next(self.slots)
        scope.names[name] = Binding(scope.level, [slot])
        return slot

    def build_int(self, node: Node, scope: Scope) -> Code:
        value = int(node.text)
        return lambda frames: value

    def build_string(self, node: Node, scope: Scope) -> Code:
        value = string_value(node.text, self.dialect)
        return lambda frames: value

    def build_nil(self, node: Node, scope: Scope) -> Code:
        return lambda frames: None

    def build_variable(self, node: Node, scope: Scope) -> Code:
        binding = scope.names.get(node.text)
        if not binding:
            function = self.library(node)
            return lambda frames: function
        if binding.kind == "function":
            return self.closure(binding)
        if binding.kind == "attribute":
            return self.build_field(node, scope)
        level, slot = binding.level, binding.slots[0]
        return lambda frames: frames[level][slot]

    def closure(self, function: Binding) -> Code:
        def code(frames: Frames) -> Callable[..., Any]:
            def call(*values: Any) -> Any:
                self.machine.spend(1)
                return function.enter(frames, values)
            return call
        return code

    def place(self, node: Node, scope: Scope) -> Callable[[Frames], tuple[Any, Any]]:
        """Code that finds and checks an lvalue, and gives its container and its key."""
        if node.kind == "variable":
            binding = scope.names[node.text]
            if binding.kind == "attribute":
                return lambda frames: (frames[binding.level][binding.slots[0]], node.text)
            return lambda frames: (frames[binding.level], binding.slots[0])
        base, *index = self.each(node.parts, scope)

        def field(frames: Frames) -> tuple[Any, Any]:
            record = base(frames)
            if record is None:
                raise Failure(node.token)
            return record, node.text

        def element(frames: Frames) -> tuple[Any, Any]:
            array, i = base(frames), index[0](frames)
            if not 0 <= i < len(array):
                raise Failure(node.token, i, len(array))
            return array, i
        return element if index else field

    def build_field(self, node: Node, scope: Scope) -> Code:
        place = self.place(node, scope)

        def load(frames: Frames) -> Any:
            container, key = place(frames)
            return container[key]
        return load

    build_subscript = build_field

    def build_assign(self, node: Node, scope: Scope) -> Code:
        place, value = self.place(node.parts[0], scope), self.build(node.parts[1], scope)

        def store(frames: Frames) -> None:
            container, key = place(frames)
            container[key] = value(frames)
        return store

    def build_negate(self, node: Node, scope: Scope) -> Code:
        value = self.build(node.parts[0], scope)
        return lambda frames: wrap(-value(frames))

    def build_binary(self, node: Node, scope: Scope) -> Code:
        left, right = self.build(node.parts[0], scope), self.build(node.parts[1], scope)
        if node.text in ARITHMETIC:
            apply = ARITHMETIC[node.text]
            return lambda frames: (n if SMALLEST <= (n := apply(left(frames), right(frames)))
                                   <= LARGEST else wrap(n))
        if node.text in ORDER:
            holds = ORDER[node.text]
            return lambda frames: 1 if holds(left(frames), right(frames)) else 0
        if node.text in ("&", "|") and self.dialect.epita:
            right = self.equality(False, right, lambda frames: 0)
        if node.text == "&":
            return lambda frames: right(frames) if left(frames) else 0
        if node.text == "|":
            return lambda frames: 1 if left(frames) else right(frames)
        return self.quotient(node, left, right) if node.text == "/" else \
            self.equality(node.text == "=", left, right)

    @staticmethod
    def quotient(node: Node, left: Code, right: Code) -> Code:
        def code(frames: Frames) -> int:
            a, b = left(frames), right(frames)
            if b == 0:
                raise Failure(node.token)
            return divide(a, b)
        return code

    @staticmethod
    def equality(wanted: bool, left: Code, right: Code) -> Code:
        def code(frames: Frames) -> int:
            a, b = left(frames), right(frames)
            same = a == b if isinstance(a, (int, bytes)) else a is b
            return 1 if same == wanted else 0
        return code

    def library(self, node: Node) -> Callable[..., Any]:
        """The function that NODE names, which fails at that name."""
        function = self.machine.library[node.text]

        def placed(*values: Any) -> Any:
            try:
                return function(*values)
            except BadArgument:
                if self.dialect.epita:
                    raise Failure(node.token, message=EPITA_MESSAGES[node.text]) from None
                raise Failure(node.token, *(len(v) if isinstance(v, bytes) else v
                                            for v in values)) from None
        return placed

    def applied(self, callee: Node, operands: list[Node], scope: Scope) -> Code:
        function, arguments = self.build(callee, scope), self.each(operands, scope)
        return lambda frames: function(frames)(*[argument(frames) for argument in arguments])

    def build_apply(self, node: Node, scope: Scope) -> Code:
        return self.applied(node.parts[0], node.parts[1:], scope)

    def build_send(self, node: Node, scope: Scope) -> Code:
        if node in self.facts.classes.dispatched:
            return self.objects.send(node, scope)
        field = Node("field", node.text, node.parts[:1], node.token)
        return self.applied(field, node.parts[1:], scope)

    def build_new(self, node: Node, scope: Scope) -> Code:
        return self.objects.new(node)

    def build_call(self, node: Node, scope: Scope) -> Code:
        callee = scope.names.get(self.dialect.function_key(node.text))
        if callee and callee.kind != "function":
            return self.applied(Node("variable", node.text, []), node.parts, scope)
        arguments = self.each(node.parts, scope)
        if not callee:
            function = self.library(node)
            return lambda frames: function(*[argument(frames) for argument in arguments])
        return self.direct_call(callee, arguments)

    def direct_call(self, callee: Binding, arguments: list[Code]) -> Code:
        passed, machine = list(zip(callee.slots, arguments)), self.machine

        def call(frames: Frames) -> Any:
            machine.spend(1)
            frame = {slot: argument(frames) for slot, argument in passed}
            return callee.body(frames[:callee.level + 1] + (frame,))
        return call

    def build_record(self, node: Node, scope: Scope) -> Code:
        fields = [(part.text, self.build(part.parts[0], scope)) for part in node.parts]
        return lambda frames: {name: value(frames) for name, value in fields}

    def build_array(self, node: Node, scope: Scope) -> Code:
        size, initial = self.each(node.parts, scope)

        def code(frames: Frames) -> Any:
            length, value = size(frames), initial(frames)
            if length < 0:
                raise Failure(node.token, length)
            self.machine.spend(length * 8 // BYTES_TO_A_STEP)
            return [value] * length
        return code

    def build_sequence(self, node: Node, scope: Scope) -> Code:
        return self.in_order(self.each(node.parts, scope))

    @staticmethod
    def in_order(parts: list[Code]) -> Code:
        def code(frames: Frames) -> Any:
            value = None
            for part in parts:
                value = part(frames)
            return value
        return code

    def build_if(self, node: Node, scope: Scope) -> Code:
        test, then, *rest = self.each(node.parts, scope)
        otherwise = rest[0] if rest else self.in_order([])
        return lambda frames: then(frames) if test(frames) else otherwise(frames)

    def build_break(self, node: Node, scope: Scope) -> Code:
        def code(frames: Frames) -> None:
            raise Break
        return code

    def build_while(self, node: Node, scope: Scope) -> Code:
        test, body = self.each(node.parts, scope)

        def code(frames: Frames) -> None:
            while test(frames):  # A break in the test belongs to an outer loop.
                self.machine.spend(1)
                try:
                    body(frames)
                except Break:
                    break
        return code

    def build_for(self, node: Node, scope: Scope) -> Code:
        first, last = self.each(node.parts[:2], scope)
        inner = scope.inner()
        slot = self.bind(node.text, inner)
        body = self.build(node.parts[2], inner)

        def code(frames: Frames) -> None:
            for i in range(first(frames), last(frames) + 1):
                self.machine.spend(1)
                try:
                    body(frames + ({slot: i},))
                except Break:
                    break
        return code

    def build_let(self, node: Node, scope: Scope) -> Code:
        scope = scope.inner()
        steps = self.declare(node.parts[:-1], scope)
        return self.in_new_frame(steps, self.build(node.parts[-1], scope))

    def build_declarations(self, node: Node, scope: Scope) -> Code:
        scope = scope.inner()
        steps = self.declare(node.parts, scope)
        main = self.functions.get(self.facts.declarations.get(node, node))
        return self.in_new_frame(steps, lambda frames: main.enter(frames, ()) if main else None)

    @staticmethod
    def in_new_frame(steps: list[Code], body: Code) -> Code:
        def code(frames: Frames) -> Any:
            frames += ({},)
            for step in steps:
                step(frames)
            return body(frames)
        return code

    def declare(self, declarations: list[Node], scope: Scope) -> list[Code]:
        steps: list[Code] = []
        for kind, run in runs(declarations):
            if kind == "var":
                steps += [self.declare_variable(declaration, scope) for declaration in run]
            elif kind == "function":
                self.declare_functions(run, scope)
            elif self.dialect.objects:
                self.objects.declare(run, scope)
        return steps

    def declare_variable(self, node: Node, scope: Scope) -> Code:
        value = self.build(node.parts[0], scope)
        slot = self.bind(node.text, scope)

        def code(frames: Frames) -> None:
            frames[-1][slot] = value(frames)
        return code

    def declare_functions(self, run: list[Node], scope: Scope) -> None:
        for node in run:
            key = self.dialect.function_key(node.text)
            if node.kind == "primitive":  # If it is used, it is the library's.
                scope.names.pop(key, None)
            else:
                slots = [next(self.slots) for _ in node.parts[:-1]]
                scope.names[key] = self.functions[node] = Binding(scope.level, slots, "function")
        for node in run:
            if function := self.functions.get(node):
                inner = scope.inner()
                for parameter, slot in zip(node.parts, function.slots):
                    inner.names[parameter.text] = Binding(inner.level, [slot])
                function.body = self.build(node.parts[-1], inner)
