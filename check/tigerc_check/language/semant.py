"""Checks the names and types of a tree, so that no compiler need be trusted to."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from .annotations import NO_VALUE, fields_of, signature_of
from .classes import Classes
from .dialect import Dialect
from .scopes import (INT, LIBRARY, NIL, NOT_IN_EPITA, OBJECT, STRING, VOID, Entry, Invalid, Scope,
                     Type, distinct, fits, joined, require)
from .tree import PLACES, Node, runs

MAIN = "_main"


def outermost(dialect: Dialect) -> Scope:
    types = [INT, STRING] + [OBJECT] * dialect.objects
    return Scope({of.name: of for of in types},
                 {dialect.function_key(name): entry for name, entry in LIBRARY.items()
                  if not (dialect.epita and name in NOT_IN_EPITA)})


def suits_c(primitive: Entry) -> bool:
    return primitive.type in (INT, STRING, VOID) and all(
        of in (INT, STRING) or of.kind == "array" and of.fields[""] is INT
        for of in primitive.parameters or ())


class Facts:
    """What checking learns of a valid program.  Raises Invalid for any other."""

    def __init__(self, root: Node, dialect: Dialect) -> None:
        self.dialect = dialect
        self.types: dict[Node, Type] = {}  # Of expressions and variables' declarations.
        self.declarations: dict[Node, Node] = {}  # Of each use of a name, but for the library.
        self.levels: dict[Node, int] = {}
        self.foreign: set[Node] = set()  # The primitives that only C could supply.
        self.classes = Classes(self)
        # Two function types with one signature are the same type.
        self.function_type = cache(lambda *signature: Type("function", signature=signature))
        self.check(root, outermost(dialect))

    def check(self, node: Node, scope: Scope) -> Type:
        checker: Callable[[Node, Scope], Type] = getattr(self, f"check_{node.kind}")
        of = self.types[node] = checker(node, scope)
        self.levels[node] = scope.level
        return of

    def expect(self, node: Node, scope: Scope, wanted: Type, what: str) -> None:
        require(fits(self.check(node, scope), wanted), f"{what} has the wrong type")

    def look_up(self, node: Node, scope: Scope) -> Entry:
        key = self.dialect.function_key(node.text) if node.kind == "call" else node.text
        require(key in scope.values, "a variable or function is not declared")
        entry = scope.values[key]
        if entry.declaration:
            require(entry.declaration not in self.foreign, "a primitive is not supplied")
            self.declarations[node] = entry.declaration
        return entry

    def resolve(self, text: str, named: Callable[[str], Type]) -> Type:
        """The type that an annotation stands for.  No annotation stands for no value."""
        if text in ("", NO_VALUE):
            return VOID
        if signature := signature_of(text):
            return self.function_type(*(self.resolve(part, named) for part in signature))
        return named(text.strip("()"))

    def type_of(self, entry: Entry) -> Type:
        if entry.parameters is None:
            return entry.type
        return self.function_type(*entry.parameters, entry.type)

    def bind(self, node: Node, scope: Scope, of: Type) -> None:
        scope.values[node.text] = Entry(of, None, node)
        self.types[node], self.levels[node] = of, scope.level

    def place(self, node: Node, scope: Scope) -> Type:
        require(node.kind in PLACES, "an expression stands where a place must")
        return self.check(node, scope)

    def check_int(self, node: Node, scope: Scope) -> Type:
        return INT

    def check_string(self, node: Node, scope: Scope) -> Type:
        return STRING

    def check_nil(self, node: Node, scope: Scope) -> Type:
        return NIL

    def check_break(self, node: Node, scope: Scope) -> Type:
        require(scope.in_loop, "a break is in no loop of its function")
        return VOID

    def check_variable(self, node: Node, scope: Scope) -> Type:
        entry = self.look_up(node, scope)
        require(entry.parameters is None or self.dialect.closures,
                "a function is used as a variable")
        if self.dialect.epita and entry.declaration and entry.declaration.kind == "method":
            require(scope.level == self.levels[entry.declaration] + 1, "self is used further in")
        return self.type_of(entry)

    def check_field(self, node: Node, scope: Scope) -> Type:
        return self.field(node, self.place(node.parts[0], scope))

    def field(self, node: Node, record: Type) -> Type:
        if record.kind == "class":
            return self.classes.attribute(node, record)
        require(record.kind == "record", "a field is taken of what is no record")
        require(node.text in record.fields, "a record has no such field")
        return record.fields[node.text]

    def check_subscript(self, node: Node, scope: Scope) -> Type:
        array = self.place(node.parts[0], scope)
        require(array.kind == "array", "what is no array has a subscript")
        self.expect(node.parts[1], scope, INT, "a subscript")
        return array.fields[""]

    def check_assign(self, node: Node, scope: Scope) -> Type:
        self.expect(node.parts[1], scope, self.place(node.parts[0], scope), "an assigned value")
        if node.parts[0].kind == "variable":
            entry = self.look_up(node.parts[0], scope)
            kind = entry.declaration.kind if entry.declaration else ""
            require(entry.parameters is None, "a function is assigned")
            require(kind != "for", "a for variable is assigned")
            require(kind != "method", "self is assigned")
        return VOID

    def check_negate(self, node: Node, scope: Scope) -> Type:
        self.expect(node.parts[0], scope, INT, "an operand")
        return INT

    def check_binary(self, node: Node, scope: Scope) -> Type:
        left, right = (self.check(part, scope) for part in node.parts)
        if node.text in ("=", "<>"):
            require(left is not NIL or right is not NIL, "a nil has no known type")
            require(left is not VOID or self.dialect.epita, "what has no value is compared")
            require(left.kind != "function", "functions are compared")
            require(not self.dialect.epita or left is right or NIL in (left, right),
                    "different types are compared")
            require(fits(left, right) or fits(right, left), "different types are compared")
        elif node.text in ("<", "<=", ">", ">="):
            require(left is right, "different types are compared")
            require(left in (INT, STRING), "what has no order is compared by order")
        else:
            require(left is right is INT, "an operand has the wrong type")
        return INT

    def check_call(self, node: Node, scope: Scope) -> Type:
        return self.called(self.type_of(self.look_up(node, scope)), node.parts, scope)

    def check_apply(self, node: Node, scope: Scope) -> Type:
        return self.called(self.check(node.parts[0], scope), node.parts[1:], scope)

    def check_send(self, node: Node, scope: Scope) -> Type:
        receiver = self.place(node.parts[0], scope)
        method = self.classes.method(node, receiver)
        callee = self.type_of(method) if method else self.field(node, receiver)
        return self.called(callee, node.parts[1:], scope)

    def called(self, callee: Type, arguments: list[Node], scope: Scope) -> Type:
        require(callee.kind == "function", "a variable is called")
        require(len(arguments) == len(callee.signature) - 1, "a call has too few or many arguments")
        for argument, wanted in zip(arguments, callee.signature):
            self.expect(argument, scope, wanted, "an argument")
        return callee.signature[-1]

    def check_new(self, node: Node, scope: Scope) -> Type:
        require(scope.type(node.text).kind == "class", "a new object has no class")
        return scope.type(node.text)

    def check_record(self, node: Node, scope: Scope) -> Type:
        record = scope.type(node.text)
        require(record.kind == "record", "a new record has no record type")
        require([part.text for part in node.parts] == list(record.fields),
                "a new record does not name its fields in order")
        for part in node.parts:
            self.expect(part.parts[0], scope, record.fields[part.text], "a new record's field")
        return record

    def check_array(self, node: Node, scope: Scope) -> Type:
        array = scope.type(node.text)
        require(array.kind == "array", "a new array has no array type")
        self.expect(node.parts[0], scope, INT, "a new array's size")
        self.expect(node.parts[1], scope, array.fields[""], "a new array's element")
        return array

    def check_sequence(self, node: Node, scope: Scope) -> Type:
        return [VOID, *(self.check(part, scope) for part in node.parts)][-1]

    def check_if(self, node: Node, scope: Scope) -> Type:
        self.expect(node.parts[0], scope, INT, "a condition")
        if len(node.parts) == 2:
            require(self.check(node.parts[1], scope) is VOID, "an if without else has a value")
            return VOID
        then, otherwise = (self.check(part, scope) for part in node.parts[1:])
        if not (common := joined(then, otherwise)):
            raise Invalid("the arms of an if differ in type")
        require(common is not NIL or not self.dialect.epita, "a nil has no known type")
        return common

    def loop_body(self, node: Node, scope: Scope) -> Type:
        require(self.check(node, replace(scope, in_loop=True)) is VOID, "a loop's body has a value")
        return VOID

    def check_while(self, node: Node, scope: Scope) -> Type:
        self.expect(node.parts[0], scope, INT, "a condition")
        return self.loop_body(node.parts[1], scope)

    def check_for(self, node: Node, scope: Scope) -> Type:
        for bound in node.parts[:2]:
            self.expect(bound, scope, INT, "a bound")
        scope = scope.inner()
        self.bind(node, scope, INT)
        return self.loop_body(node.parts[2], scope)

    def check_let(self, node: Node, scope: Scope) -> Type:
        return self.check(node.parts[-1], self.declare(node.parts[:-1], scope))

    def check_declarations(self, node: Node, scope: Scope) -> Type:
        self.declare(node.parts, scope)
        if mains := [function for kind, run in runs(node.parts) if kind == "function"
                     for function in run if function.text == MAIN]:
            main = self.declarations[node] = mains[-1]
            require(main.kind == "function" and len(main.parts) == 1 and not main.annotation,
                    f"{MAIN} is not a procedure without parameters")
        return VOID

    def declare(self, declarations: list[Node], scope: Scope) -> Scope:
        scope = scope.inner()
        for kind, run in runs(declarations):
            getattr(self, f"declare_{kind}s")(run, scope)
        return scope

    def initialised(self, node: Node, scope: Scope) -> Type:
        """The type of a variable or an attribute."""
        given = self.check(node.parts[0], scope)
        wanted = self.resolve(node.annotation, scope.type) if node.annotation else given
        require(wanted is not NIL, "a nil has no known type")
        require(fits(given, wanted), "a variable's first value has the wrong type")
        return wanted

    def declare_vars(self, run: list[Node], scope: Scope) -> None:
        seen = replace(scope, in_loop=False) if self.dialect.epita else scope
        for node in run:
            self.bind(node, scope, self.initialised(node, seen))

    def declare_types(self, run: list[Node], scope: Scope) -> None:
        distinct([node.text for node in run], "types of a group")
        aliases: dict[str, str] = {}  # Function types too: they are not new.
        for node in run:
            if node.kind == "class":
                scope.types[node.text] = Type("class", node.text)
            elif node.annotation.startswith(("{", "array of ")):
                kind = "record" if node.annotation[0] == "{" else "array"
                scope.types[node.text] = Type(kind, node.text)
            else:
                aliases[node.text] = node.annotation
        made = [node for node in run if node.kind == "type" and node.text not in aliases]
        self.declare_aliases(aliases, scope)
        for node in made:
            new = scope.types[node.text]
            held = (fields_of(node.annotation) if new.kind == "record" else
                    [("", node.annotation.removeprefix("array of "))])
            distinct([name for name, _ in held], "fields")
            new.fields = {name: self.resolve(of, scope.type) for name, of in held}
        self.classes.declare([node for node in run if node.kind == "class"], scope)

    def declare_aliases(self, left: dict[str, str], scope: Scope) -> None:
        begun: set[str] = set()

        def named(name: str) -> Type:
            if name in left:
                require(name not in begun, "a cycle of types has no record or array")
                begun.add(name)
                scope.types[name] = self.resolve(left[name], named)
                del left[name]
            return scope.type(name)
        for name in list(left):
            named(name)

    def heading(self, node: Node, scope: Scope) -> Entry:
        """Of a function, a primitive or a method."""
        parameters = [part for part in node.parts if part.kind == "parameter"]
        distinct([parameter.text for parameter in parameters], "parameters")
        self.levels[node] = scope.level
        return Entry(self.resolve(node.annotation, scope.type),
                     tuple(self.resolve(part.annotation, scope.type) for part in parameters), node)

    def body(self, node: Node, entry: Entry, inner: Scope) -> None:
        for parameter, of in zip(node.parts, entry.parameters or ()):
            self.bind(parameter, inner, of)
        self.expect(node.parts[-1], inner, entry.type, "a function's body")

    def declare_functions(self, run: list[Node], scope: Scope) -> None:
        distinct([node.text for node in run], "functions of a group")
        entries = {node: self.heading(node, scope) for node in run}
        for node, entry in entries.items():
            scope.values[self.dialect.function_key(node.text)] = entry
            if node.kind == "primitive" \
                    and LIBRARY.get(node.text) != replace(entry, declaration=None):
                require(suits_c(entry), "a primitive has a type that C cannot take")
                self.foreign.add(node)
        for node, entry in entries.items():
            if node.kind == "function":
                self.body(node, entry, scope.nested())
