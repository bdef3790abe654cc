"""Chapters 3 and 4: tokens to a tree, by recursive descent."""
from __future__ import annotations

from switches import ON, SYNTAX, Refusal, refuse_if, require

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
PLACES = ("variable", "field", "subscript")
# How a fault changes the precedence of some operators.
PRECEDENCE_FAULTS = {
    "times-as-loose-as-plus": {"*": 4, "/": 4},
    "times-tighter-than-divide": {"*": 6},
    "and-as-loose-as-or": {"&": 1},
    "and-tighter-than-comparison": {"&": 4},
}
RIGHT_GROUPING_FAULTS = {"-": "minus-groups-right", "/": "divide-groups-right"}


class Node:
    """TEXT is a name, an operator or a literal; TYPE_NAME is the one that follows a colon."""

    def __init__(self, kind: str, text: str = "", kids: list[Node] | None = None,
                 type_name: str = "") -> None:
        self.kind = kind
        self.text = text
        self.kids = kids or []
        self.type_name = type_name


class Parser:
    def __init__(self, tokens: list[tuple[str, str]]) -> None:
        self.tokens = tokens[::-1]
        self.precedence = {"|": 1, "&": 2, **dict.fromkeys(COMPARISONS, 3),
                           "+": 4, "-": 4, "*": 5, "/": 5}
        for fault in ON & PRECEDENCE_FAULTS.keys():
            self.precedence.update(PRECEDENCE_FAULTS[fault])

    def peek(self) -> str:
        return self.tokens[-1][0]

    def take(self, kind: str) -> bool:
        return self.peek() == kind and bool(self.tokens.pop())

    def expect(self, kind: str) -> str:
        if self.peek() != kind:
            raise Refusal(SYNTAX, f"expected {kind}, found {self.peek()}")
        return self.tokens.pop()[1]

    def more(self, separator: str, closer: str, so_far: list[Node]) -> bool:
        """Whether a list has another item."""
        if self.take(closer):
            return False
        if so_far:
            self.expect(separator)
            excuse = "trailing-comma" if separator == "," else "trailing-semicolon"
            return not (excuse in ON and self.take(closer))
        return True

    def expressions(self, separator: str, closer: str) -> list[Node]:
        found: list[Node] = []
        while self.more(separator, closer, found):
            found.append(self.expression())
        return found

    def program(self) -> Node:
        tree = self.expression()
        require(self.peek() == "EOF", SYNTAX, "text-after-program")
        return tree

    def expression(self, least: int = 1) -> Node:
        left = self.operand()
        while (level := self.precedence.get(operator := self.peek(), 0)) >= least:
            self.take(operator)
            refuse_if(self.peek() == "if", SYNTAX, "if-is-no-operand")
            right = self.expression(level + (RIGHT_GROUPING_FAULTS.get(operator) not in ON))
            left = Node("logic" if operator in "&|" else "binary", operator, [left, right])
            require(operator not in COMPARISONS or self.peek() not in COMPARISONS, SYNTAX,
                    "comparisons-chain")
        return left

    def last_expression(self, fault: str) -> Node:
        """One that reaches as far right as it can."""
        return self.operand() if fault in ON else self.expression()

    def operand(self) -> Node:
        kind = self.peek()
        if kind in ("INT", "STRING", "nil", "break"):
            return Node(kind.lower(), self.expect(kind))
        if self.take("-"):
            refuse_if(self.peek() == "-", SYNTAX, "one-unary-minus")
            negated = self.expression(4) if "loose-unary-minus" in ON else self.operand()
            return Node("binary", "-", [Node("int", "0"), negated])
        if self.take("("):
            refuse_if(self.peek() == ")", SYNTAX, "no-empty-sequence")
            return Node("sequence", "", self.expressions(";", ")"))
        if self.take("if"):
            return self.conditional()
        if self.take("while"):
            return Node("while", "", [self.before("do"), self.expression()])
        if self.take("for"):
            name = self.expect("ID")
            self.expect(":=")
            return Node("for", name, [self.before("to"), self.before("do"), self.expression()])
        if self.take("let"):
            declarations = []
            while not self.take("in"):
                declarations.append(self.declaration())
            refuse_if(not declarations, SYNTAX, "let-needs-a-declaration")
            refuse_if(self.peek() == "end", SYNTAX, "let-needs-a-body")
            body = Node("sequence", "", self.expressions(";", "end"))
            return Node("let", "", [*declarations, body])
        return self.named(self.expect("ID"))

    def before(self, closer: str) -> Node:
        found = self.expression()
        self.expect(closer)
        return found

    def conditional(self) -> Node:
        test, arm = self.before("then"), self.expression()
        if self.take("else"):
            return Node("if", "", [test, arm, self.last_expression("else-binds-tightly")])
        if "else-goes-to-outer-if" in ON and arm.kind == "if" and len(arm.kids) == 3:
            return Node("if", "", [test, arm, arm.kids.pop()])
        return Node("if", "", [test, arm])

    def named(self, name: str) -> Node:
        if self.take("("):
            return Node("call", name, self.expressions(",", ")"))
        if self.take("{"):
            fields: list[Node] = []
            while self.more(",", "}", fields):
                field = self.expect("ID")
                self.expect("=")
                fields.append(Node("initial", field, [self.expression()]))
            return Node("record", name, fields)
        place = Node("variable", name)
        while self.peek() in (".", "["):
            if self.take("."):
                place = Node("field", self.expect("ID"), [place])
                continue
            refuse_if(place.kind == "subscript", SYNTAX, "one-subscript-only")
            self.take("[")
            index = self.before("]")
            if place.kind == "variable" and self.take("of"):
                return Node("array", name, [index, self.last_expression("of-binds-tightly")])
            place = Node("subscript", "", [place, index])
        return Node("assign", "", [place, self.expression()]) if self.take(":=") else place

    def annotation(self) -> str:
        return self.expect("ID") if self.take(":") else ""

    def fields(self, closer: str) -> list[Node]:
        found: list[Node] = []
        while self.more(",", closer, found):
            name = self.expect("ID")
            self.expect(":")
            found.append(Node("typed", name, [], self.expect("ID")))
        return found

    def declaration(self) -> Node:
        if self.take("var"):
            name, type_name = self.expect("ID"), self.annotation()
            self.expect(":=")
            return Node("var", name, [self.expression()], type_name)
        if self.take("function"):
            name = self.expect("ID")
            self.expect("(")
            parameters, type_name = self.fields(")"), self.annotation()
            self.expect("=")
            return Node("function", name, [*parameters, self.expression()], type_name)
        self.expect("type")
        name = self.expect("ID")
        self.expect("=")
        return Node("type", name, [self.type_expression()])

    def type_expression(self) -> Node:
        if self.take("{"):
            refuse_if(self.peek() == "}", SYNTAX, "record-needs-a-field")
            return Node("record", "", self.fields("}"))
        if self.take("array"):
            self.expect("of")
            return Node("array", "", [], self.expect("ID"))
        return Node("alias", "", [], self.expect("ID"))
