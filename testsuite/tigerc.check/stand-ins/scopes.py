"""Chapter 5: the two name spaces, and the declarations of types."""
from __future__ import annotations

from grammar import Node
from switches import NAMING, ON, TYPE, refuse_if, require
from symbols import ANY, INT, STRING, UNIT, Function, Type, Variable

BOOK_LIBRARY = ("print s>", "flush >", "getchar >s", "ord s>i", "chr i>s", "size s>i",
                "substring sii>s", "concat ss>s", "not i>i", "exit i>")
MORE_LIBRARY = ("print_err s>", "println s>", "print_int i>", "printi i>", "itoa i>s",
                "strcmp ss>i", "streq ss>i")


def distinct(nodes: list[Node]) -> bool:
    return len({node.text for node in nodes}) == len(nodes)


class Scope:
    def __init__(self, outer: Scope | None = None) -> None:
        self.types: dict[str, Type] = dict(outer.types) if outer else {}
        self.variables: dict[str, Variable] = dict(outer.variables) if outer else {}
        self.functions: dict[str, Function] = dict(outer.functions) if outer else {}

    def add_variable(self, name: str, variable: Variable) -> None:
        self.variables[name] = variable
        if "functions-apart-from-variables" not in ON:
            self.functions.pop(name, None)
        if "one-name-space" in ON:
            self.types.pop(name, None)

    def add_function(self, function: Function) -> None:
        self.functions[function.name] = function
        if "functions-apart-from-variables" not in ON:
            self.variables.pop(function.name, None)

    def find_type(self, name: str, excuse: str = "undeclared-type-accepted") -> Type:
        if "int-is-built-in" in ON and name == "int":
            return INT
        require(name in self.types, NAMING, excuse)
        return self.types.get(name, ANY)

    def declare_types(self, run: list[Node]) -> None:
        require(distinct(run), NAMING, "duplicate-types-accepted")
        made = [Type(node.kids[0].kind, node.text) for node in run]
        if "types-one-at-a-time" not in ON:
            self.types.update({new.name: new for new in made})
        for node, new in zip(run, made):
            self.types[new.name] = new
            definition = node.kids[0]
            if new.kind != "record":
                new.target = self.find_type(definition.type_name)
                continue
            require(distinct(definition.kids), NAMING, "duplicates-allowed")
            new.fields = [(field.text, self.find_type(field.type_name, "field-types-unchecked"))
                          for field in definition.kids]
        for new in made[:1] if "cycle-sought-from-first-type" in ON else made:
            require(new.actual() is not ANY, TYPE, "type-cycle-accepted")
            refuse_if(new.kind == "array" and new.target is new, TYPE, "array-cycle-refused")
            if new.kind == "alias" and "alias-is-a-new-type" in ON:
                old = new.actual()
                new.kind, new.target, new.fields = old.kind, old.target, old.fields


def library_scope() -> Scope:
    scope = Scope()
    scope.types = {"int": INT, "string": STRING}
    letters = {"i": INT, "s": STRING, "": UNIT}
    for entry in BOOK_LIBRARY + (() if "book-only" in ON else MORE_LIBRARY):
        name, signature = entry.split()
        parameters, result = signature.split(">")
        function = Function(name, None, letters[result])
        function.parameters = [Variable(function, letters[letter]) for letter in parameters]
        scope.add_function(function)
    return scope
