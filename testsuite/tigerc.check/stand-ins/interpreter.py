"""Chapters 7 and 8: runs a checked tree, as the code of a compiler with these switches would."""
from __future__ import annotations

from frames import ARGUMENT_REGISTERS, GARBAGE, REGISTERS, Frame
from grammar import COMPARISONS, PLACES, Node
from operators import calculate, compare, constant, wrap
from runtime import Crash, Runtime, check
from switches import ON
from symbols import STRING, Function, Meanings, Variable


class Break(Exception):
    pass


class Interpreter:
    def __init__(self, meanings: Meanings, main: Function, runtime: Runtime) -> None:
        self.meanings = meanings
        self.runtime = runtime
        self.frame = Frame(main, None, None)
        self.literals: dict[str, int] = {}
        self.waiting = 0  # Left operands in this call that wait for a right one.
        self.passed: list[int] = []  # The arguments of the latest call.
        self.copies: dict[Variable, Variable] = {}  # Those that were wrongly coalesced.
        self.deepest = 1000 if "small-stack" in ON else 10010 if "modest-stack" in ON else 1 << 20

    def run(self, node: Node) -> int:
        value: int = getattr(self, "run_" + node.kind)(node)
        return value

    def holds(self, node: Node) -> bool:
        value = self.run(node)
        if "only-1-is-true" in ON:
            return value == 1
        if "condition-tests-a-byte" in ON:
            return value % 256 != 0
        return value > 0 if "negative-is-false" in ON else value != 0

    def run_int(self, node: Node) -> int:
        return constant(int(node.text))

    def run_string(self, node: Node) -> int:
        if node.text not in self.literals:
            self.literals[node.text] = self.runtime.new_string(node.text)
        return self.literals[node.text]

    def run_nil(self, node: Node) -> int:
        return 0

    run_type = run_function = run_nil

    def run_break(self, node: Node) -> int:
        raise Break

    def variable(self, node: Node) -> Variable:
        variable = self.meanings.variables[node]
        return self.copies.get(variable, variable)

    def run_variable(self, node: Node) -> int:
        return self.frame.read(self.variable(node))

    def address(self, node: Node) -> int:
        base = self.run(node.kids[0])
        if node.kind == "field":
            check(base != 0, "a field of nil")
            offset = self.meanings.offsets[node]
            return base + (min(offset, 1) if "field-offset-not-summed" in ON else offset)
        index = self.run(node.kids[1])
        limit = self.runtime.load(base) - ("last-element-out-of-bounds" in ON)
        check(0 <= index < limit, "a subscript is out of bounds")
        if "subscript-evaluated-twice" in ON:
            index = self.run(node.kids[1])
        return base + index + ("elements-overlap-the-length" not in ON)

    def run_field(self, node: Node) -> int:
        return self.runtime.load(self.address(node))

    run_subscript = run_field

    def stored(self, node: Node) -> int:
        """The value of NODE, for a variable or a parameter."""
        value = self.run(node)
        if "records-copied" in ON and node.kind in PLACES and value:
            if fields := self.meanings.types[node].fields:
                return self.runtime.new_record(self.runtime.words[value:value + len(fields)])
        return value

    def run_assign(self, node: Node) -> int:
        place, source = node.kids
        if place.kind == "variable":
            self.frame.assign(self.variable(place), self.stored(source))
        elif "value-before-place" in ON:
            value = self.run(source)
            self.runtime.store(self.address(place), value)
        else:
            address = self.address(place)
            lost = "address-lost-in-call" in ON and source.kind == "call"
            self.runtime.store(GARBAGE if lost else address, self.run(source))
        return 0

    def run_var(self, node: Node) -> int:
        variable, source = self.meanings.variables[node], node.kids[0]
        if "unused-variables-dropped" in ON and variable.last_use == variable.declared:
            return 0
        if "copies-always-coalesced" in ON and source.kind == "variable":
            self.copies[variable] = self.variable(source)
        self.frame.define(variable, self.stored(source))
        return 0

    def run_sequence(self, node: Node) -> int:
        value = 0
        for kid in node.kids:
            if not ("dropped-operators-vanish" in ON and kid.kind == "binary"
                    and kid is not node.kids[-1]):
                value = self.run(kid)
        return value

    run_let = run_sequence

    def run_logic(self, node: Node) -> int:
        left, right = node.kids
        if "bitwise-logic" in ON:
            return self.run(left) & self.run(right) if node.text == "&" else (
                self.run(left) | self.run(right))
        first = self.run(left)
        if bool(first) == (node.text == "|"):
            if ("and-evaluates-both" if node.text == "&" else "or-evaluates-both") in ON:
                self.run(right)
            return first if "or-gives-its-operand" in ON else int(first != 0)
        return int(self.run(right) != 0) if "logic-gives-0-or-1" in ON else self.run(right)

    def read_late(self, node: Node) -> bool:
        """Whether canon wrongly lets NODE commute with the side effects after it."""
        if node.kind not in PLACES:
            return False
        in_memory = node.kind != "variable" or self.variable(node).escapes
        return ("memory-commutes" if in_memory else "temporaries-commute") in ON

    def operands(self, left: Node, right: Node) -> tuple[int, int]:
        if "operands-right-to-left" in ON or self.read_late(left):
            second = self.run(right)
            return self.run(left), second
        first = self.run(left)
        self.waiting += 1
        second = self.run(right)
        self.waiting -= 1
        if "call-result-not-saved" in ON and left.kind == right.kind == "call":
            return second, second
        if "temporaries-never-spilled" in ON and self.waiting >= REGISTERS:
            return GARBAGE, second
        return first, second

    def run_binary(self, node: Node) -> int:
        (left, right), operator = node.kids, node.text
        first, second = self.operands(left, right)
        if left.kind == "int" and right.kind == "variable":
            if ("constant-swapped-in-comparison" if operator in COMPARISONS
                    else "constant-swapped-in-arithmetic") in ON:
                first, second = second, first
        if operator in COMPARISONS:
            fault = {"=": "strings-equal-by-address", "<>": "strings-differ-by-address"}.get(
                operator, "strings-ordered-by-address")
            if self.meanings.types[left] is STRING and fault not in ON:
                first, second = self.runtime.compare(first, second), 0
            elif "records-equal-by-content" in ON and self.meanings.types[left].fields:
                first, second = (value and self.runtime.load(value) for value in (first, second))
            return compare(operator, first, second)
        value = calculate(operator, first, second)
        if operator == "/" and "division-clobbers-a-register" in ON:
            self.frame.clobber(range(2, 3))
        if operator == "*" and left.kind == "variable" and "product-replaces-operand" in ON:
            self.frame.assign(self.variable(left), value)
        return value

    def run_if(self, node: Node) -> int:
        if self.holds(node.kids[0]):
            return self.run(node.kids[1])
        return self.run(node.kids[2]) if len(node.kids) == 3 else 0

    def goes_on(self, body: Node) -> bool:
        """Runs a loop's body, and says whether it ended without a break."""
        try:
            self.run(body)
        except Break:
            if "break-leaves-all-loops" in ON and self.frame.loops > 1:
                raise
            return "break-continues" in ON
        return True

    def run_while(self, node: Node) -> int:
        test, body = node.kids
        self.frame.loops += 1
        if "while-tests-last" not in ON or self.goes_on(body):
            while self.holds(test) and self.goes_on(body):
                pass
        self.frame.loops -= 1
        return 0

    def run_for(self, node: Node) -> int:
        (lower, upper, body), variable = node.kids, self.variable(node)
        limit = self.run(upper) if "upper-bound-first" in ON else 0
        self.frame.define(variable, self.run(lower))
        limit = limit if "upper-bound-first" in ON else self.run(upper)
        limit -= "for-excludes-its-limit" in ON
        self.frame.loops += 1
        going = self.frame.read(variable) <= limit or "for-tests-last" in ON
        while going and self.goes_on(body):
            if "limit-evaluated-each-pass" in ON:
                limit = self.run(upper)
            value = self.frame.read(variable)
            going = wrap(value + 1, 32) <= limit if "for-overflows" in ON else value < limit
            self.frame.define(variable, wrap(value + 1, 32) if "for-overflows" in ON else value + 1)
        self.frame.loops -= 1
        return 0

    def run_record(self, node: Node) -> int:
        step = -1 if "fields-right-to-left" in ON else 1
        fields = [self.run(kid.kids[0]) for kid in node.kids[::step]][::step]
        self.frame.after_call(None)
        if "one-temporary-for-new-records" in ON:
            for kid, value in zip(node.kids, fields):
                if kid.kids[0].kind == "record":
                    return value
        return self.runtime.new_record(fields)

    def run_array(self, node: Node) -> int:
        step = -1 if "value-before-size" in ON else 1
        size, value = [self.run(kid) for kid in node.kids[::step]][::step]
        array = self.runtime.new_array(size, value)
        if "array-value-evaluated-for-each" in ON:
            for index in range(1, size):
                self.runtime.store(array + 1 + index, self.run(node.kids[1]))
        self.frame.after_call(None)
        return array

    def arguments(self, nodes: list[Node]) -> list[int]:
        values = [0] * len(nodes)
        order = sorted(range(len(nodes)), key=lambda index: self.read_late(nodes[index]))
        if "arguments-right-to-left" in ON:
            order.reverse()
        if "stack-arguments-evaluated-backwards" in ON:
            order[ARGUMENT_REGISTERS:] = order[ARGUMENT_REGISTERS:][::-1]
        for index in order:
            node = nodes[index]
            values[index] = self.stored(node)
            if "arguments-moved-one-by-one" in ON and node.kind == "variable":
                source = self.variable(node)
                if source in self.frame.function.parameters and source.index < index:
                    values[index] = values[source.index]
            if node.kind == "call":
                for earlier, value in enumerate(self.passed[:index]):
                    if ("inner-call-overwrites-registers" if earlier < ARGUMENT_REGISTERS
                            else "inner-call-overwrites-stack") in ON:
                        values[earlier] = value
        return values

    def run_call(self, node: Node) -> int:
        function = self.meanings.functions[node]
        self.passed = arguments = self.arguments(node.kids)
        if not function.body:
            self.frame.after_call(None)
            return self.runtime.call(function.name, arguments)
        caller, waiting = self.frame, self.waiting
        self.frame, self.waiting = Frame(function, caller.link_for(function), caller), 0
        if self.frame.calls > self.deepest:
            raise Crash
        self.frame.receive(arguments)
        value = self.run(function.body)
        caller.after_call(self.frame)
        self.frame, self.waiting = caller, waiting
        return value
