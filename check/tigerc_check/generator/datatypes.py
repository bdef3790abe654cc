"""The record and array types of a program."""
from __future__ import annotations

from .context import INT, STRING, Context, Type

LONGEST_ROUTE = 3


def find_routes(of: Type) -> None:
    """Those of the types that OF holds are known, since only an optional one can come later."""
    steps: list[tuple[str | Type, Type]] = [(of, of.element)] if of.element else []
    for step, held in [*steps, *(of.fields or {}).items()]:
        of.routes.setdefault(held, []).append((step,))
        for inner, routes in held.routes.items():
            for route in routes:
                if len(route) < LONGEST_ROUTE:
                    of.routes.setdefault(inner, []).append((step, *route))


def declare_holder(c: Context, held: list[Type]) -> str:
    """A record type with a field of each type of HELD, or an array of the one."""
    if len(held) == 1:
        of = Type(c.fresh("array"), element=held[0], length=c.between(1, 4))
        text = f"array of {held[0].name}"
    else:
        of = Type(c.fresh("record"), {f"m{i}": field for i, field in enumerate(held)})
        text = "{" + ", ".join(f"m{i}: {field.name}" for i, field in enumerate(held)) + "}"
    find_routes(of)
    c.program.types.append(of)
    return f"type {of.name} = {text}"


def declare_types(c: Context) -> list[str]:
    records = [Type(c.fresh("record"), {}) for _ in range(c.between(1, 2))]
    optional = [Type(record.name, solid=record) for record in records]
    arrays = [Type(c.fresh("array"), length=c.between(1, 7)) for _ in range(c.between(1, 3))]
    known, texts = [INT, STRING, *optional], []
    for of in c.shuffled(records + arrays):
        if of in arrays:
            of.element = INT if of is arrays[0] else c.pick_late(known)
            text = f"array of {of.element.name}"
        else:
            held = [INT, optional[records.index(of)]] if of is records[0] else []
            held += [c.pick((INT, c.pick(known), known[-1])) for _ in range(c.between(0, 4))]
            held = held or [INT] * c.portable
            of.fields = {f"m{i}": field for i, field in enumerate(c.shuffled(held))}
            text = "{" + ", ".join(f"{name}: {t.name}" for name, t in of.fields.items()) + "}"
        if c.chance(0.15):
            texts.append(f"type {of.name}_itself = {text}")
            text = f"{of.name}_itself"
        texts.append(f"type {of.name} = {text}")
        find_routes(of)
        known.append(of)
    c.program.types = known[2:]
    return c.shuffled(texts)
