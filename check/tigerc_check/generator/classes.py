"""Classes, and their objects."""
from __future__ import annotations

from dataclasses import replace

from .bodies import any_signature, deferred, deferred_body
from .closures import FunctionType
from .context import INT, STRING, Active, Context, Function, Type, let
from .datatypes import find_routes
from .declarations import enter
from .values import observe, value

NEW_COST = 30  # The ceiling of an initialiser, but in a class with no parent.


class Class(Active):
    def __init__(self, name: str, parent: Class | None) -> None:
        self.attributes: dict[str, Type] = dict(parent.attributes) if parent else {}
        super().__init__(name, self.attributes)
        self.methods: list[Function] = list(parent.methods) if parent else []
        self.lineage: list[Class] = [self, *(parent.lineage if parent else ())]
        self.optional = Type(name, solid=self)

    def heirs(self, c: Context) -> list[Class]:
        return [of for of in c.classes if isinstance(of, Class) and self in of.lineage[1:]]

    def construct(self, c: Context, size: int, given: dict[str, str]) -> str:
        made = c.pick_late([self, *(self.heirs(c) if c.ceiling > NEW_COST else ())])
        c.program.cost += c.repeats * len(made.attributes)
        if size >= 6 and c.level < 3 and self in c.classes and c.ceiling > NEW_COST \
                and c.chance(0.3):
            text, local = declare_class(c, made, size // 2)
            return let(text, f"new {local.name}")
        if size and not given and self.attributes and c.chance(0.4):
            name = c.pick(list(self.attributes))
            given = {name: value(c, self.attributes[name], size - 1)}
        if not given:
            return f"new {made.name}"
        o = c.fresh("o")
        return let(f"var {o} := new {made.name}",
                   *(f"{o}.{name} := {text}" for name, text in given.items()), o)

    def callees(self, c: Context, place: str) -> list[Function]:
        return [replace(method, name=f"{place}.{method.name}") for method in self.methods]

    def compared(self, c: Context, place: str, sign: str, other: str) -> str:
        if c.dialect.epita:  # Both sides need the same class.
            a, b = c.fresh("o"), c.fresh("o")
            return let(f"var {a}: {self.name} := {place} var {b}: {self.name} := {other}",
                       f"{a} {sign} {b}")
        return f"({place} {sign} {other})"

    def declare_attribute(self, c: Context) -> tuple[str, str, Type]:
        """Its text, name and type.  Siblings share names, and so do attributes and methods."""
        of = c.pick((INT, INT, STRING, c.any_type(), c.pick_late(c.program.types), self.optional))
        if not self.lineage[1:] and is_costly(of):
            of = INT
        name = f"{'k' if isinstance(of, FunctionType) else 'm'}{len(self.attributes)}"
        inner = replace(deferred(c, NEW_COST if self.lineage[1:] else 0), level=c.level + 1)
        before = c.program.cost
        first = "nil" if of is self.optional else value(inner, of, c.between(0, 2))
        if of is INT and not c.pure_from and c.chance(0.2):
            first = f"noisy({first})"
        c.program.cost = before
        typed = f": {of.name}" if of not in (INT, STRING) or c.chance(0.2) else ""
        return f"var {name}{typed} := {first}", name, of

    def declare_method(self, c: Context, method: Function, size: int) -> str:
        outer = deferred(c, method.cost)
        # Under EPITA no nested function may use self, and rules nest them at will.
        receiver = c.fresh("this") if c.dialect.epita else "self"
        for name, of in () if c.dialect.epita else self.attributes.items():
            outer = outer.declare(name, of)
        outer = outer.declare(receiver, self, writable=False)
        heading, inner = enter(outer, method, keyword="method")
        body = deferred_body(inner, outer, method.result, size)
        if not c.dialect.epita:
            return heading + body
        own = [f"self.{name}" for name, of in self.attributes.items() if of is INT]
        return heading + let(f"var {receiver} := self", observe(inner, c.pick(own)) if own else "",
                             body)

    def declare_methods(self, c: Context, names: list[Function], size: int) -> list[str]:
        self.routes.clear()
        find_routes(self)
        return [self.declare_method(c, method, size) for method in c.shuffled(names)]


def is_costly(of: Type) -> bool:
    """Whether making a value may run the initialisers of a class that has a parent."""
    if isinstance(of, Class):
        return len(of.lineage) > 1
    return any(isinstance(held, Class) and len(held.lineage) > 1 for held in of.routes)


def heading(c: Context, name: str, parent: str) -> str:
    extends = f" extends {parent or 'Object'}" if parent or c.chance(0.1) else ""
    return f"type {name} = class{extends}" if c.chance(0.25) else f"class {name}{extends}"


def declare_class(c: Context, parent: Class | None, size: int) -> tuple[str, Class]:
    """Attributes and runs of methods take turns, so that members become known one by one."""
    of, members = Class(c.fresh("kind"), parent), []
    overridden = [method for method in of.methods if c.chance(0.6)]
    for turn in range(c.pick((1, 1, 2))):
        for _ in range(c.between(turn or not parent, 2)):
            text, name, held = of.declare_attribute(c)
            of.attributes[name] = held
            members.append(text)
        count = len(of.methods)
        of.methods += [any_signature(c, f"m{count + i}")
                       for i in range(c.between(1, 2) if not parent else c.between(0, 1))]
        members += of.declare_methods(c, overridden + of.methods[count:], size)
        overridden = []
    return "\n".join((heading(c, of.name, parent.name if parent else "") + " {", *members, "}")), of
