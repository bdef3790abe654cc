"""Chapters 5 and 6: checks types, and finds the variables that escape."""
from __future__ import annotations

from grammar import COMPARISONS, Node
from scopes import Scope, distinct, library_scope
from switches import NAMING, ON, TYPE, refuse_if, require
from symbols import ANY, INT, NIL, STRING, UNIT, Function, Meanings, Type, Variable

# The kind of node that a faulty search for escapes does not enter.
BLIND_SPOTS = {"escape-missed-in-subscript": "subscript", "escape-missed-in-record": "record",
               "escape-missed-in-new-array": "array", "escape-missed-in-while": "while",
               "escape-missed-in-declaration": "var"}


def runs(declarations: list[Node]) -> list[list[Node]]:
    """Adjacent types, adjacent functions, and single variables."""
    found: list[list[Node]] = []
    for node in declarations:
        earlier = found if "runs-span-the-let" in ON else found[-1:]
        same = [run for run in earlier if run[0].kind == node.kind != "var"]
        if same:
            same[0].append(node)
        else:
            found.append([node])
    return found


class Checker:
    def __init__(self) -> None:
        self.meanings = Meanings()
        self.scope = library_scope()
        self.main = self.function = Function("", None)
        self.in_loop = False
        self.around: list[str] = []  # The kinds of the nodes around this one, in its function.
        self.clock = 0

    def check(self, node: Node) -> Type:
        self.clock += 1
        self.around.append(node.kind)
        found: Type = getattr(self, "check_" + node.kind)(node)
        self.around.pop()
        self.meanings.types[node] = found.actual()
        return found.actual()

    def expect(self, node: Node, wanted: Type, excuse: str) -> None:
        require(self.check(node).fits(wanted.actual()), TYPE, excuse)

    def check_int(self, node: Node) -> Type:
        return INT

    def check_string(self, node: Node) -> Type:
        return STRING

    def check_nil(self, node: Node) -> Type:
        return NIL

    def check_break(self, node: Node) -> Type:
        require(self.in_loop, NAMING, "break-anywhere")
        return ANY if "break-has-any-type" in ON else UNIT

    def check_variable(self, node: Node) -> Type:
        variable = self.scope.variables.get(node.text)
        if not variable:
            if node.text in self.scope.functions:
                require(False, TYPE, "function-as-value")
            else:
                require(False, NAMING, "undeclared-variable-accepted")
            variable = Variable(self.function, ANY)
        unseen = (any(BLIND_SPOTS[fault] in self.around for fault in ON & BLIND_SPOTS.keys())
                  or "for-variable-never-escapes" in ON and variable.counts
                  or "parameters-never-escape" in ON and variable in variable.owner.parameters)
        variable.escapes |= variable.owner is not self.function and not unseen
        variable.last_use = self.clock
        self.meanings.variables[node] = variable
        return variable.type

    def check_field(self, node: Node) -> Type:
        record = self.check(node.kids[0])
        require(record.kind == "record", TYPE, "field-of-anything")
        self.meanings.offsets[node] = 0
        for offset, (name, field) in enumerate(record.fields):
            if name == node.text:
                self.meanings.offsets[node] = offset
                return field
        require(record.kind != "record", TYPE, "unknown-field-accepted")
        return ANY

    def check_subscript(self, node: Node) -> Type:
        array = self.check(node.kids[0])
        require(array.kind == "array", TYPE, "subscript-of-anything")
        self.expect(node.kids[1], INT, "subscript-unchecked")
        return array.target

    def check_sequence(self, node: Node) -> Type:
        found = [UNIT] + [self.check(kid) for kid in node.kids]
        refuse_if(NIL in found[:-1], TYPE, "nil-always-needs-a-type")
        refuse_if(INT in found[:-1], TYPE, "dropped-values-refused")
        return found[-1]

    def check_logic(self, node: Node) -> Type:
        for kid in node.kids:
            self.expect(kid, INT, "logic-unchecked")
        return INT

    def check_binary(self, node: Node) -> Type:
        left, right = self.check(node.kids[0]), self.check(node.kids[1])
        if node.text not in COMPARISONS:
            if not (left is right is STRING and "strings-added" in ON):
                require(left.fits(INT), TYPE, "left-operand-unchecked")
                require(right.fits(INT), TYPE, "right-operand-unchecked")
            return INT
        require(left.fits(right) or right.fits(left), TYPE, "comparison-unchecked")
        require(left is not NIL or right is not NIL, TYPE, "nil-equals-nil")
        require(left is not UNIT, TYPE, "no-values-compared")
        refuse_if(left is NIL, TYPE, "nil-only-on-the-right")
        if node.text not in ("=", "<>"):
            require(left.kind in ("int", "string", "any"), TYPE, "anything-ordered")
            refuse_if(left is STRING, TYPE, "strings-not-ordered")
        return left if "comparison-has-operand-type" in ON else INT

    def check_assign(self, node: Node) -> Type:
        place, value = node.kids
        wanted = self.check(place)
        self.expect(value, wanted, "assignment-unchecked")
        refuse_if(value.kind == "nil", TYPE, "nil-not-assignable")
        variable = self.meanings.variables.get(place)
        require(not (variable and variable.counts), TYPE, "for-variable-assignable")
        return wanted if "assignment-has-a-value" in ON else UNIT

    def check_if(self, node: Node) -> Type:
        self.expect(node.kids[0], INT, "if-condition-unchecked")
        if len(node.kids) == 2:
            self.expect(node.kids[1], UNIT, "if-then-may-have-a-value")
            return UNIT
        first, second = self.check(node.kids[1]), self.check(node.kids[2])
        require(first.fits(second) or second.fits(first), TYPE, "arms-may-differ")
        refuse_if(first is second is NIL, TYPE, "nil-always-needs-a-type")
        return second if first is NIL and "if-has-type-of-first-arm" not in ON else first

    def loop_head(self, node: Node, excuse: str) -> None:
        was = self.in_loop
        self.in_loop |= "loop-head-is-inside" in ON
        self.expect(node, INT, excuse)
        self.in_loop = was

    def loop_body(self, node: Node, excuse: str) -> None:
        was, self.in_loop = self.in_loop, True
        self.expect(node, UNIT, excuse)
        if "loop-flag-never-cleared" not in ON:
            self.in_loop = was and "loop-flag-cleared-by-inner-loop" not in ON

    def check_while(self, node: Node) -> Type:
        self.loop_head(node.kids[0], "while-condition-unchecked")
        self.loop_body(node.kids[1], "while-body-may-have-a-value")
        return UNIT

    def check_for(self, node: Node) -> Type:
        outer, inner = self.scope, Scope(self.scope)
        variable = self.meanings.variables[node] = Variable(self.function, INT, counts=True)
        inner.add_variable(node.text, variable)
        self.loop_head(node.kids[0], "lower-bound-unchecked")
        if "upper-bound-sees-the-variable" in ON:
            self.scope = inner
        self.loop_head(node.kids[1], "upper-bound-unchecked")
        self.scope = inner
        self.loop_body(node.kids[2], "for-body-may-have-a-value")
        variable.last_use = self.clock
        self.scope = inner if "for-scope-not-ended" in ON else outer
        return UNIT

    def check_call(self, node: Node) -> Type:
        function = self.scope.functions.get(node.text)
        if not function:
            if node.text in self.scope.variables:
                require(False, TYPE, "variable-callable")
            else:
                require(False, NAMING, "undeclared-function-accepted")
            return ANY
        self.meanings.functions[node] = function
        require(len(node.kids) <= len(function.parameters), TYPE, "extra-arguments-accepted")
        require(len(node.kids) >= len(function.parameters), TYPE, "missing-arguments-accepted")
        for index, (kid, parameter) in enumerate(zip(node.kids, function.parameters)):
            skipped = index and "only-first-argument-checked" in ON
            self.expect(kid, ANY if skipped else parameter.type, "arguments-unchecked")
            refuse_if(kid.kind == "nil", TYPE, "nil-is-no-argument")
        return function.result

    def check_record(self, node: Node) -> Type:
        record = self.scope.find_type(node.text).actual()
        require(record.kind == "record", TYPE, "record-of-any-type")
        require(len(node.kids) <= len(record.fields), TYPE, "extra-fields-accepted")
        require(len(node.kids) >= len(record.fields), TYPE, "missing-fields-accepted")
        if "fields-in-any-order" in ON:
            places = {name: place for place, (name, _) in enumerate(record.fields)}
            node.kids.sort(key=lambda kid: places.get(kid.text, 0))
        del node.kids[len(record.fields):]
        for kid, (name, field) in zip(node.kids, record.fields):
            require(kid.text == name, TYPE, "field-names-unchecked")
            self.expect(kid.kids[0], field, "field-values-unchecked")
        return record

    def check_array(self, node: Node) -> Type:
        array = self.scope.find_type(node.text)
        array = array if "array-alias-not-followed" in ON else array.actual()
        require(array.kind == "array", TYPE, "array-of-any-type")
        self.expect(node.kids[0], INT, "array-size-unchecked")
        self.expect(node.kids[1], array.target, "array-value-unchecked")
        return array

    def check_let(self, node: Node) -> Type:
        outer, self.scope = self.scope, Scope(self.scope)
        refuse_if(not distinct([kid for kid in node.kids if kid.kind == "var"]), NAMING,
                  "variable-declared-once")
        for run in runs(node.kids[:-1]):
            if run[0].kind == "type":
                self.scope.declare_types(run)
            elif run[0].kind == "function":
                self.declare_functions(run)
            else:
                self.check(run[0])
        found = self.check(node.kids[-1])
        if "type-scope-not-ended" in ON:
            outer.types = self.scope.types
        if "let-scope-not-ended" not in ON:
            self.scope = outer
        return found

    def check_var(self, node: Node) -> Type:
        variable = self.meanings.variables[node] = Variable(self.function, ANY)
        if "variable-sees-itself" in ON:
            self.scope.add_variable(node.text, variable)
        variable.type = found = self.check(node.kids[0])
        if node.type_name:
            declared = self.scope.find_type(node.type_name).actual()
            require(found.fits(declared), TYPE, "initial-value-unchecked")
            variable.type = found if "declared-type-forgotten" in ON else declared
        else:
            require(found is not NIL, TYPE, "untyped-nil-allowed")
            refuse_if(found is UNIT, TYPE, "variables-need-a-value")
        variable.declared = variable.last_use = self.clock
        self.scope.add_variable(node.text, variable)
        return UNIT

    def declare_functions(self, run: list[Node]) -> None:
        require(distinct(run), NAMING, "duplicate-functions-accepted")
        made = []
        for node in run:
            result = self.scope.find_type(node.type_name) if node.type_name else UNIT
            function = self.meanings.functions[node] = Function(node.text, self.function, result)
            require(distinct(node.kids[:-1]), NAMING, "duplicates-allowed")
            function.parameters = [Variable(function, self.scope.find_type(parameter.type_name))
                                   for parameter in node.kids[:-1]]
            function.body = node.kids[-1]
            made.append(function)
            if "functions-one-at-a-time" not in ON:
                self.scope.add_function(function)
        for node, function in zip(run, made):
            self.scope.add_function(function)
            self.function_body(node, function)

    def function_body(self, node: Node, function: Function) -> None:
        saved = self.scope, self.function, self.in_loop, self.around
        if "parameter-scope-not-ended" not in ON:
            self.scope = Scope(self.scope)
        self.function, self.around = function, []
        self.in_loop &= "break-crosses-functions" in ON
        for parameter, variable in zip(node.kids, function.parameters):
            self.scope.add_variable(parameter.text, variable)
        self.expect(node.kids[-1], function.result,
                    "result-unchecked" if node.type_name else "procedure-may-have-a-value")
        self.scope, self.function, self.in_loop, self.around = saved
        self.in_loop &= "loop-flag-cleared-by-function" not in ON
