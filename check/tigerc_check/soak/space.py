"""Code that makes one large array after another, each when the rule of space says that the last
one is dead.  The heap has room for only one, so a compiler that keeps a dead one fails.
"""
from __future__ import annotations

from ..generator.context import Context, Table, let, sequence
from ..generator.values import veiled

BALLAST = 300_000  # Elements.
HEAP_LIMIT = "4M"
HOLDERS = Table()


def ballast(c: Context) -> str:
    return f"row[{veiled(c, BALLAST)}] of {c.between(1, 9)}"


def read(c: Context, array: str) -> str:
    return f"show({array}[{veiled(c, c.between(0, 2))}])"


def reader(c: Context, array: str) -> tuple[str, str]:
    """A function that makes the variable ARRAY escape, and a call of it."""
    f = c.fresh("peek")
    body = c.pick((f"{array}[n]", f"if n = 0 then {array}[0] else 1 + {f}(n - 1)"))
    return f"function {f}(n: int): int = {body}", f"{f}({veiled(c, 2)})"


def episode(c: Context, size: int) -> str:
    """Needs the room for one array, and gives it back."""
    if size <= 0:
        return let(f"var a := {ballast(c)}", read(c, "a"))
    return c.produce(HOLDERS, size)


@HOLDERS.rule(1)
def last_read(c: Context, size: int) -> str:
    """Still in scope, and perhaps among more variables than the allocator will follow."""
    a = c.fresh("a")
    crowd = [c.fresh("s") for _ in range(c.pick((0, 0, 60, 70)))]
    pointers = c.chance(0.5)
    declarations = "".join(f"\nvar {s} := " + ("row[1] of zero" if pointers else "noisy(zero)")
                           for s in crowd)
    total = " + ".join(["0", *(f"{s}[0]" if pointers else s for s in crowd)])
    after = episode(c, size - 1)
    use = c.pick((sequence(read(c, a), after),
                  f"if zero then {read(c, a)} else {after}",
                  sequence(f"for i := 0 to {veiled(c, 1)} do {read(c, a)}", after),
                  sequence(f"while 1 do ({read(c, a)}; if zero = 0 then break)", after)))
    return let(f"var {a} := {ballast(c)}{declarations}", f"show({total})", f"show({total})", use,
               f"show({total})")


@HOLDERS.rule(1)
def scope_ends(c: Context, size: int) -> str:
    a = c.fresh("a")
    function, call = reader(c, a)
    declarations = f"var {a} := {ballast(c)}\n{function}"
    inner = c.pick((
        let(declarations, f"show({call})"), f"show({let(declarations, call)})",
        f"if {let(declarations, f'{call} > 3')} then show(1)",
        f"while 1 do {let(declarations, f'show({call})', 'if zero = 0 then break')}",
        f"for i := 0 to {veiled(c, 1)} do {let(declarations, f'show({call})')}"))
    return sequence(inner, episode(c, size - 1))


@HOLDERS.rule(1)
def function_returns(c: Context, size: int) -> str:
    a, f = c.fresh("a"), c.fresh("hold")
    function, call = reader(c, a)
    again = c.pick(("", f"if depth > 0 then {f}({a}, depth - 1)"))
    return let(f"function {f}({a}: row, depth: int) =\n" + let(function, again, f"show({call})"),
               f"{f}({ballast(c)}, {veiled(c, 1)})", episode(c, size - 1))


@HOLDERS.rule(1)
def overwritten(c: Context, size: int) -> str:
    """The place stays in scope, and is assigned in a loop that then needs the room."""
    a = c.fresh("a")
    place, declaration = c.pick((
        (a, f"var {a} := {ballast(c)}"),
        (f"{a}.items", f"type box = {{items: row}} var {a} := box{{items = {ballast(c)}}}")))
    function, call = reader(c, place)
    return let(f"{declaration}\n{function}", f"show({call})",
               f"for i := 0 to {veiled(c, 0)} do ({place} := three; {episode(c, size - 1)})",
               f"show({call})")
