"""Variables, functions, recursion and the let expressions that hold them."""
from __future__ import annotations

from dataclasses import dataclass, replace

from .context import INT, INTS, STATEMENTS, STRING, VOID, Context, Function, Type, let, sequence
from .values import (added, call, callee, conclude, construct, consume, digest, literal, mixed,
                     number, observe, value, within)

DEEPEST_LEVEL = 5


def declare_variable(c: Context, size: int, of: Type | None = None) -> tuple[str, Context]:
    of = of or c.any_type()
    name = c.fresh("v")
    if c.chance(0.1):
        name = c.pick([v.name for v in c.variables if v.name[0] == "v"] or [name])
    if of is INT and c.chance(0.15):
        return f"var {name} := {literal(number(c))}", c.declare(name, writable=c.chance(0.4))
    if of is INT and c.chance(0.15):
        high = c.between(1, 5)
        return f"var {name} := {within(c, 0, high, size)}", c.declare(name, bounds=(0, high))
    typed = f": {of.name}" if of.solid or of in c.classes or c.chance(0.2) else ""
    return f"var {name}{typed} := {value(c, of, size)}", c.declare(name, of, c.chance(0.85))


def signature(c: Context, result: Type | None = None, pure: bool | None = None) -> Function:
    count = c.between(7, 12) if c.chance(0.1) else c.between(0, 3)
    pure = bool(c.pure_from) or (c.chance(0.3) if pure is None else pure)
    result = result or (VOID if not pure and c.chance(0.3) else c.any_type())
    return Function(c.fresh("f"), [c.any_type() for _ in range(count)], result, pure)


def enter(c: Context, function: Function, fuel: str = "",
          keyword: str = "function") -> tuple[str, Context]:
    """The heading of FUNCTION, and the context of its body."""
    level = c.level + 1
    # A function within a pure one may assign that one's variables, which nothing outside sees.
    inner = replace(c, level=level, in_loop=False, repeats=1,
                    pure_from=c.pure_from or (level if function.pure else 0))
    parameters = []
    if fuel:
        parameters.append(f"{fuel}: int")
        inner = inner.declare(fuel, writable=False)
    for of in function.parameters:
        name = c.fresh("v")
        parameters.append(f"{name}: {of.name}")
        inner = inner.declare(name, of, c.chance(0.6))
    result = "" if function.result is VOID else f": {function.result.name}"
    return f"{keyword} {function.name}({', '.join(parameters)}){result} =\n", inner


def plain_function(c: Context, size: int) -> tuple[str, Context]:
    function, before = signature(c), c.program.cost
    heading, inner = enter(c, function)
    of = function.result
    if size >= 8:
        body = scope(inner, of, size, c)
    elif of is not VOID and c.chance(0.3) and (other := callee(inner, of)):
        body = call(inner, other, size)
    else:
        body = sequence(conclude(inner, added(inner, c), of, value(inner, of, size)))
    function.cost, c.program.cost = c.program.cost - before, before
    return heading + body, replace(c, functions=(*c.functions, function))


def tree_recursion(c: Context) -> tuple[str, Context]:
    """A small function like Fibonacci's, whose last call may become a jump with an accumulator."""
    function = Function(c.fresh("f"), [INT], INT, bool(c.pure_from) or c.chance(0.5),
                        fuel=4, cost=200)
    n, x, usual = c.fresh("n"), c.fresh("x"), c.pick("++*")
    inner = replace(c, level=c.level + 1, in_loop=False, pure_from=c.level + 1)
    inner = inner.declare(n, writable=False).declare(x, writable=False)

    def again() -> str:
        return f"{function.name}({n} - {c.between(1, 2)}, {inner.integer(c.between(1, 2))})"

    def arm() -> str:
        terms = [again(), again(), *(inner.integer() for _ in range(c.between(0, 2)))]
        if not function.pure and c.chance(0.3):
            terms.append(f"noisy({n})")
        text, *rest = c.shuffled(terms)
        for term in rest:
            text += f" {c.pick(usual * 7 + '+*-')} {term}"
        return c.pick((text, text, text, text, again()))
    body = c.pick((arm(), f"if {inner.condition(1)} then {arm()} else {arm()}"))
    return (f"function {function.name}({n}: int, {x}: int): int =\n"
            f"if {n} <= 0 then {x} * 2 + 1 else {body}",
            replace(c, functions=(*c.functions, function)))


def hold(c: Context, text: str, of: Type) -> tuple[str, str]:
    """The declaration of a variable that keeps the value of TEXT, and that value again."""
    name = c.fresh("r")
    if of is not VOID:
        return f"var {name}: {of.name} := {text}", name
    return (f"var {name} := ({text}; 0)", "()") if c.portable else (f"var {name} := {text}", name)


@dataclass
class Recursion:
    """Writes the part of a body that calls its own group again, with less fuel."""
    group: list[Function]
    fuel: str
    forks: int  # How many more times the calls may double.

    def expression(self, c: Context, size: int) -> str:
        of = self.group[0].result
        if size <= 2:
            return call(c, c.pick(self.group), c.pick((0, 0, 8)), f"{self.fuel} - 1")
        ways = [self.branch, self.after_statements, self.before_statements, self.accumulate,
                self.accumulate]
        if c.level < DEEPEST_LEVEL:
            ways += [self.through_inner] * 2
        if self.forks:
            ways += [self.fork] * 3
        return c.pick(ways)(c, of, size)

    def branch(self, c: Context, of: Type, size: int) -> str:
        other = self.expression(c, size // 3) if c.chance(0.7) else value(c, of, size // 3)
        a, b = c.shuffled((self.expression(c, size // 2), other))
        return f"(if {c.condition()} then {a} else {b})"

    def after_statements(self, c: Context, of: Type, size: int) -> str:
        return sequence(c.block(size // 2), self.expression(c, size // 2))

    def before_statements(self, c: Context, of: Type, size: int) -> str:
        text, inner = declare_variable(c, 2)
        holder, result = hold(c, self.expression(inner, size // 2), of)
        return let(f"{text}\n{holder}",
                   inner.block(size // 3), conclude(inner, added(inner, c), of, result))

    def accumulate(self, c: Context, of: Type, size: int) -> str:
        rest = self.expression(c, size // 3)
        if of is INT:
            a, b = c.shuffled((c.pick((self.fuel, c.integer(), c.integer(3))), rest))
            return f"({a} {c.pick('++*--' if c.portable else '++++***--&|')} {b})"
        if of is STRING:
            return f"concat({rest}, chr({within(c, 97, 122)}))"
        fields = (of.solid or of).fields or {}
        links = [name for name, held in fields.items() if held.solid is (of.solid or of)]
        return construct(c, of, 2, {c.pick(links): rest}) if links else rest

    def fork(self, c: Context, of: Type, size: int) -> str:
        self.forks -= 1
        if c.chance(0.3):
            i = c.fresh("i")
            inner = c.loop(2).declare(i, bounds=(0, 1))
            again = consume(inner, self.expression(inner.initialiser(), size // 2), of)
            return sequence(f"for {i} := 0 to 1 do {again}", value(c, of))
        a, b = self.expression(c, size // 3), self.expression(c, size // 3)
        return f"({a} {c.pick('++-*')} {b})" if of is INT else sequence(consume(c, a, of), b)

    def through_inner(self, c: Context, of: Type, size: int) -> str:
        """An inner function that calls its parent again, while both use the parent's variable."""
        shared, held = c.fresh("e"), c.any_type()
        owner = c.declare(shared, held)
        function = signature(c, of, pure=False)
        heading, inner = enter(owner, function)
        change = f"{shared} := " + (f"{shared} * 3 + {self.fuel}" if held is INT else
                                    value(inner, held, 2))
        look, rest = consume(inner, shared, held), self.expression(inner, size - 3)
        if c.chance(0.5):
            body = sequence(*c.shuffled((look, c.pick((change, "")))), rest)
        else:
            holder, result = hold(c, sequence(c.pick((change, "")), rest), of)
            body = let(holder, *c.shuffled((look, c.pick((change, "")))), result)
        use = call(owner, function, 2)
        if c.chance(0.6):
            use = conclude(owner, added(owner, c), of, use)
        return let(f"var {shared}: {held.name} := {value(c, held, 2)}\n{heading}{body}", use)


def recursive_functions(c: Context, size: int) -> tuple[str, Context]:
    first = signature(c)
    group = [first] + [signature(c, first.result, first.pure) for _ in range(c.pick((0, 0, 1, 2)))]
    forks, texts, before = c.pick((0, 0, 1)), [], c.program.cost
    for function in group:
        function.fuel = 3 if forks else 6
    for function in group:
        fuel, of, share = c.fresh("n"), function.result, size // len(group)
        heading, inner = enter(c, function, fuel)
        outer_let = c.chance(0.35)
        text, inner = declarations(inner, share // 2) if outer_let else ("", inner)
        again = Recursion(group, fuel, forks).expression(inner, c.pick((0, 3, 8, share, share)))
        base = sequence(conclude(inner, added(inner, c), of, value(inner, of)))
        body = c.pick((f"if {fuel} <= 0 then {base}\nelse {again}",
                       f"if {fuel} = 0 then {base}\nelse {again}",
                       f"if {fuel} > 0 then {again}\nelse {base}"))
        if outer_let:
            last = conclude(inner, added(inner, c), of, f"({body})") if c.chance(0.5) else body
            body = let(text, *call_the_rest(inner, c), last)
        texts.append(heading + body)
    cost, c.program.cost = (c.program.cost - before) * (8 if forks else 4) // len(group), before
    for function in group:
        function.cost = cost
    first.called = False  # Its own calls do not count.
    return "\n".join(texts), replace(c, functions=(*c.functions, *group))


def declare_functions(c: Context, size: int) -> tuple[str, Context]:
    recursive = c.chance(0.5 if c.level == 0 else 0.15) and c.repeats == 1
    if recursive and c.chance(0.25):
        return tree_recursion(c)
    return recursive_functions(c, size) if recursive else plain_function(c, size)


def declarations(c: Context, size: int) -> tuple[str, Context]:
    texts = []
    for _ in range(c.between(1, 3)):
        text, c = declare_variable(c, c.between(1, 3))
        texts.append(text)
    while size >= 3 and c.level < DEEPEST_LEVEL and c.chance(0.65):
        share = c.between(2, size)
        text, c = declare_functions(c, share) if c.chance(0.85) else declare_variable(c, 2)
        texts.append(text)
        size -= share
    return "\n".join(texts), c


def call_the_rest(c: Context, outer: Context) -> list[str]:
    """Calls for the functions that C adds to OUTER and that nothing calls yet."""
    return [consume(c, call(c, function, 3), function.result)
            for function in c.functions[len(outer.functions):] if not function.called]


def scope(c: Context, of: Type, size: int, outer: Context) -> str:
    """A let expression that ends with a look at all that it adds to OUTER."""
    text, inner = declarations(c, size // 2)
    lines = inner.statements(size // 2)
    result = "()" if of is VOID else value(inner, of, 2)
    return let(text, *c.shuffled(lines + call_the_rest(inner, c)),
               conclude(inner, added(inner, outer), of, result))


@STATEMENTS.rule(1.5, least=7, effects=True, portable=False)
def roots(c: Context, size: int) -> str | None:
    """A frame full of pointers, some escaping, each of which is young at some collection."""
    if c.repeats > 2 or c.level >= DEEPEST_LEVEL:
        return None
    of = c.pick(c.program.types)
    function = Function(c.fresh("f"), [of] * c.pick((0, 1, 2, 8)), VOID, pure=False)
    heading, inner = enter(c, function)
    lines = []
    for _ in range(c.between(1, 5) if c.chance(0.9) else 60):
        name = c.fresh("w")
        lines.append(f"var {name}: {of.name} := {value(inner, of, 0)}")
        inner = inner.declare(name, of)
    held = c.shuffled([v for v in added(inner, c) if v.writable])[:8]
    peek, c = c.fresh("f"), replace(c, in_loop=False)
    captured = held[:c.between(0, len(held))]
    lines.append(f"function {peek}() = show({mixed(c, [digest(c, v) for v in captured])})")
    steps = [f"{v.name} := {construct(c, of, 0)};\n" +
             c.pick(("itoa(zero + 99)", "row[1] of 0", construct(inner, of, 0))) for v in held]
    body = let("\n".join(lines), *steps, f"{peek}()", conclude(inner, added(inner, c), VOID, "()"))
    return let(heading + body, call(c, function, size), call(c, function, 0))


@INTS.rule(2, least=6)
def int_let(c: Context, size: int) -> str:
    return scope(c, INT, size - 2, c)


@STATEMENTS.rule(3, least=7)
def statement_let(c: Context, size: int) -> str:
    return scope(c, VOID, size - 2, c) if c.chance(0.8) else observe(c, scope(c, INT, size - 2, c))
