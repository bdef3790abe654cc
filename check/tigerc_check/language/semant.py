"""Checks the names and types of a tree, so that no compiler need be trusted to."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby

from .tree import PLACES, Node, fields_of


class Invalid(Exception):
    """The program breaks a rule.  The text names the rule, and nothing of the program."""


@dataclass(eq=False)
class Type:
    kind: str  # int, string, void, nil, record or array.
    name: str = ""
    fields: dict[str, Type] = field(default_factory=dict)  # An array has one, with no name.


INT, STRING, VOID, NIL = Type("int", "int"), Type("string", "string"), Type("void"), Type("nil")


@dataclass(frozen=True)
class Entry:
    type: Type  # Of a variable, or of a function's result.
    parameters: tuple[Type, ...] | None = None
    declaration: Node | None = None  # None in the library.


BOOK_LIBRARY = {
    "print": Entry(VOID, (STRING,)), "flush": Entry(VOID, ()), "getchar": Entry(STRING, ()),
    "ord": Entry(INT, (STRING,)), "chr": Entry(STRING, (INT,)), "size": Entry(INT, (STRING,)),
    "substring": Entry(STRING, (STRING, INT, INT)), "concat": Entry(STRING, (STRING, STRING)),
    "not": Entry(INT, (INT,)), "exit": Entry(VOID, (INT,))}
LIBRARY = BOOK_LIBRARY | {
    "print_err": Entry(VOID, (STRING,)), "println": Entry(VOID, (STRING,)),
    "print_int": Entry(VOID, (INT,)), "printi": Entry(VOID, (INT,)), "itoa": Entry(STRING, (INT,)),
    "strcmp": Entry(INT, (STRING, STRING)), "streq": Entry(INT, (STRING, STRING))}


@dataclass(frozen=True)
class Scope:
    types: dict[str, Type]
    values: dict[str, Entry]
    level: int = 0  # How many functions enclose it.
    in_loop: bool = False

    def inner(self) -> Scope:
        return replace(self, types=self.types.copy(), values=self.values.copy())

    def type(self, name: str) -> Type:
        require(name in self.types, "a type is not declared")
        return self.types[name]


def require(holds: object, breach: str) -> None:
    if not holds:
        raise Invalid(breach)


def fits(given: Type, wanted: Type) -> bool:
    return given is wanted or given is NIL and wanted.kind == "record"


def distinct(names: list[str], what: str) -> None:
    require(len(set(names)) == len(names), f"two {what} have one name")


class Facts:
    """What checking learns of a valid program.  Raises Invalid for any other."""

    def __init__(self, root: Node) -> None:
        self.types: dict[Node, Type] = {}  # Of expressions and variables' declarations.
        self.declarations: dict[Node, Node] = {}  # Of variables and calls, but for the library.
        self.levels: dict[Node, int] = {}
        self.check(root, Scope({"int": INT, "string": STRING}, LIBRARY))

    def check(self, node: Node, scope: Scope) -> Type:
        checker: Callable[[Node, Scope], Type] = getattr(self, f"check_{node.kind}")
        self.types[node], self.levels[node] = checker(node, scope), scope.level
        return self.types[node]

    def expect(self, node: Node, scope: Scope, wanted: Type, what: str) -> None:
        require(fits(self.check(node, scope), wanted), f"{what} has the wrong type")

    def look_up(self, node: Node, scope: Scope) -> Entry:
        require(node.text in scope.values, "a variable or function is not declared")
        entry = scope.values[node.text]
        if entry.declaration:
            self.declarations[node] = entry.declaration
        return entry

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
        require(entry.parameters is None, "a function is used as a variable")
        return entry.type

    def check_field(self, node: Node, scope: Scope) -> Type:
        record = self.place(node.parts[0], scope)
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
        declaration = self.declarations.get(node.parts[0])
        require(not declaration or declaration.kind != "for", "a for variable is assigned")
        return VOID

    def check_negate(self, node: Node, scope: Scope) -> Type:
        self.expect(node.parts[0], scope, INT, "an operand")
        return INT

    def check_binary(self, node: Node, scope: Scope) -> Type:
        left, right = (self.check(part, scope) for part in node.parts)
        if node.text in ("=", "<>"):
            require(left is not NIL or right is not NIL, "a nil has no known type")
            require(left is not VOID, "what has no value is compared")
            require(fits(left, right) or fits(right, left), "different types are compared")
        elif node.text in ("<", "<=", ">", ">="):
            require(left is right, "different types are compared")
            require(left in (INT, STRING), "what has no order is compared by order")
        else:
            require(left is right is INT, "an operand has the wrong type")
        return INT

    def check_call(self, node: Node, scope: Scope) -> Type:
        entry = self.look_up(node, scope)
        if entry.parameters is None:
            raise Invalid("a variable is called")
        require(len(node.parts) == len(entry.parameters), "a call has too few or many arguments")
        for argument, wanted in zip(node.parts, entry.parameters):
            self.expect(argument, scope, wanted, "an argument")
        return entry.type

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
        require(fits(then, otherwise) or fits(otherwise, then), "the arms of an if differ in type")
        return otherwise if then is NIL else then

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
        scope = scope.inner()
        for kind, run in groupby(node.parts[:-1], lambda declaration: declaration.kind):
            getattr(self, f"declare_{kind}s")(list(run), scope)
        return self.check(node.parts[-1], scope)

    def declare_vars(self, run: list[Node], scope: Scope) -> None:
        for node in run:
            given = self.check(node.parts[0], scope)
            wanted = scope.type(node.annotation) if node.annotation else given
            require(wanted is not NIL, "a nil has no known type")
            require(fits(given, wanted), "a variable's first value has the wrong type")
            self.bind(node, scope, wanted)

    def declare_types(self, run: list[Node], scope: Scope) -> None:
        distinct([node.text for node in run], "types of a group")
        aliases = {node.text: node.annotation for node in run if node.annotation.isidentifier()}
        made = [node for node in run if node.text not in aliases]
        for node in made:
            kind = "record" if node.annotation[0] == "{" else "array"
            scope.types[node.text] = Type(kind, node.text)
        for name, target in aliases.items():
            for _ in aliases:
                target = aliases.get(target, target)
            require(target not in aliases, "a cycle of types has no record or array")
            scope.types[name] = scope.type(target)
        for node in made:
            new = scope.types[node.text]
            held = (fields_of(node.annotation) if new.kind == "record" else
                    [("", node.annotation.split()[-1])])
            distinct([name for name, _ in held], "fields")
            new.fields = {name: scope.type(of) for name, of in held}

    def declare_functions(self, run: list[Node], scope: Scope) -> None:
        distinct([node.text for node in run], "functions of a group")
        for node in run:
            distinct([parameter.text for parameter in node.parts[:-1]], "parameters")
            scope.values[node.text] = Entry(
                scope.type(node.annotation) if node.annotation else VOID,
                tuple(scope.type(parameter.annotation) for parameter in node.parts[:-1]), node)
            self.levels[node] = scope.level
        for node in run:
            inner = Scope(scope.types, scope.values.copy(), scope.level + 1)
            for parameter in node.parts[:-1]:
                self.bind(parameter, inner, scope.type(parameter.annotation))
            self.expect(node.parts[-1], inner, scope.values[node.text].type, "a function's body")
