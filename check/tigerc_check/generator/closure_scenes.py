"""The scenes and hazards of functions as values."""
from __future__ import annotations

from functools import partial

from .context import HAZARDS, Context, let, sequence
from .scenes import SCENES, aside, churn, staged, stirred
from .values import mixed, veiled

scene = partial(SCENES.rule, needs="-fclosures")
THUNKS = "type thunk_ = () -> int type thunks_ = array of thunk_ function none_(): int = 0"


@scene(3)
def shared_variable(c: Context, size: int) -> str:
    """Two functions and their parent assign one variable, which each call of the parent makes."""
    own = c.pick(("n_", "start_"))
    middle = c.pick(("@", "@", let("function deeper_(): pair_ = @", "deeper_()")))
    both = let(f"function add_(by_: int) = {stirred(c, own, 'by_')}\n"
               f"function get_(): int = {own} + {aside(c).integer(1)}",
               c.pick(("add_(1)", stirred(c, own), "()")), "pair_{add = add_, get = get_}")
    maker = let(f"var n_ := start_ * 2 var made_ := {middle.replace('@', both)}",
                churn(c), stirred(c, own), c.pick(("made_.add(2)", "()")), f"show({own})", "made_")

    def use() -> str:
        p, q = c.pick(("a_", "b_")), c.pick(("a_", "b_"))
        return c.pick((f"{p}.add({c.integer(1)})", f"show({p}.get())", churn(c),
                       f"show({p}.get() + ({q}.add(3); {p}.get()))",
                       f"for i_ := 1 to 3 do ({p}.add(i_); show({q}.get()))"))
    return staged(c, let(
        "type pair_ = {add: int -> (), get: () -> int}\n"
        f"function make_(start_: int): pair_ = {maker}\n"
        f"var a_ := make_({veiled(c, 1)}) var b_ := make_({c.integer(1)})",
        *(use() for _ in range(c.between(3, 5))), "show(a_.get())", "show(b_.get())"))


@scene(3)
def each_pass(c: Context, size: int) -> str:
    """Closures of one loop, which share what is outside it and nothing that is inside."""
    count = c.between(2, 4)
    changed = stirred(c, c.pick(("own_", "all_")), "i_")
    terms = mixed(c, c.shuffled(("i_", "own_", "all_"))[:c.between(1, 3)])
    earlier = c.pick(("", "", " + before_()"))
    inside = let(f"var own_ := {c.pick(('0', 'i_', c.integer(1)))} var before_ := last_\n"
                 f"function f_(): int = ({c.pick((changed, '()'))}; {terms}{earlier})",
                 "kept_[i_] := f_", "last_ := f_", churn(c),
                 c.pick((changed, "show(f_())", "show(kept_[0]())", "()")),
                 c.pick(("", "", f"if i_ = {veiled(c, count - 2)} then break")))
    loop = c.pick((
        f"for i_ := 0 to {veiled(c, count - 1)} do {inside}",
        f"for k_ := 0 to 1 do for i_ := k_ to {count - 1} do {inside}",
        let("var i_ := 0", f"while i_ < {count} do ({inside}; i_ := i_ + 1)")))
    return staged(c, let(
        f"{THUNKS}\nvar kept_ := thunks_[{count}] of none_ var last_ := none_ var all_ := 0",
        loop, *[f"for j_ := 0 to {count - 1} do show(kept_[j_]())"] * c.between(1, 2),
        "show(all_)"))


@scene(3)
def older_activation(c: Context, size: int) -> str:
    """A recursive parent hands its closures down, up and aside, so the latest is not theirs."""
    helper = c.pick(("x_", "peek_()"))
    body = c.pick((f"{helper} + n_", f"{helper} + above_()",
                   f"if fuel_ > 0 then (fuel_ := fuel_ - 1; dive_(n_ - 1, f_)() + {helper}) "
                   f"else {helper}"))
    lines = c.shuffled(("show(above_())", stirred(c, "x_"), "kept_[modulo(n_, 3)] := f_", churn(c),
                        f"if n_ > 0 then below_ := dive_(n_ - 1, {c.pick(('f', 'above'))}_)"))
    inner = let(f"var x_ := n_ * 10 var below_ := above_\n"
                f"function peek_(): int = x_\n"
                f"function f_(): int = ({stirred(c, 'x_')}; {body})",
                *lines, f"show({helper})",
                c.pick(("f_", "below_", "if n_ = 1 then f_ else below_")))
    return staged(c, let(
        f"{THUNKS}\nvar kept_ := thunks_[3] of none_ var fuel_ := 2\n"
        f"function dive_(n_: int, above_: thunk_): thunk_ = {inner}",
        f"show(dive_({veiled(c, c.between(1, 3))}, none_)())",
        "for j_ := 0 to 2 do show(kept_[j_]())"))


@scene(3)
def mutual(c: Context, size: int) -> str:
    """A run of functions that call and pass each other.  Only some are values, and each names
    only some of the variables that it needs."""
    names, variables = [f"{letter}_" for letter in "fghp"[:c.between(2, 4)]], ("x_", "y_", "z_")
    texts = []
    for name in names:
        other, own = c.pick(names), c.pick(variables)
        again = c.pick((f"{other}(n_ - 1)", f"{other}(n_ - 1)", f"pass_({other}, n_ - 1)",
                        f"(if n_ > 2 then {other} else {c.pick(names)})(n_ - 1)",
                        let(f"function inner_(): int = {other}(n_ - 1) + {own}", "inner_()")))
        step = c.pick((again, f"{own} + {again}", f"({stirred(c, own)}; {churn(c)}; {again})"))
        texts.append(f"function {name}(n_: int): int = if n_ <= 0 then {own} else {step}")
    group = let(f"var y_ := x_ + 1 var z_ := {c.between(2, 9)}\n" + "\n".join(texts),
                c.pick((f"show({c.pick(names)}(2))", "()")),
                f"if x_ > 1 then {names[0]} else {c.pick(names)}")
    return staged(c, let(
        "function pass_(to_: int -> int, n_: int): int = to_(n_)\n"
        f"function make_(x_: int): int -> int = {group}\n"
        f"var a_ := make_({veiled(c, 1)}) var b_ := make_({veiled(c, 5)})",
        *(f"show({f}_({veiled(c, c.between(1, 5))}))" for f in "aba")))


@scene(2)
def callee_first(c: Context, size: int) -> str:
    """An argument changes the place that the callee came from."""
    place = c.pick(("v_", "r_.f", "a_[k_]"))
    change = f"({c.pick((f'{place} := two_', 'turn_()'))}; noisy(3))"
    uses = (f"{place}({change}, {c.integer(1)})", f"({place})(1, {change})",
            f"(show(1); {place})({change}, noisy(4))", f"pick_(noisy(2))({change}, 5)",
            f"a_[noisy(k_)]((k_ := 1 - k_; 6), {change})", f"{place}({place}(1, {change}), 2)",
            f"(if {c.condition(1)} then {place} else two_)(7, {change})",
            "curried_(noisy(1))(noisy(2))(noisy(3), noisy(4))")
    return staged(c, let(
        "type op_ = (int, int) -> int type ops_ = array of op_ type box_ = {f: op_}\n"
        "function one_(x_: int, y_: int): int = x_ + y_ * 2\n"
        "function two_(x_: int, y_: int): int = x_ * 10 - y_\n"
        "var v_ := one_ var r_ := box_{f = one_} var a_ := ops_[2] of one_ var k_ := 0\n"
        "function turn_() = (v_ := two_; r_ := box_{f = two_}; a_ := ops_[2] of two_)\n"
        f"function pick_(n_: int): op_ = (show(n_ + 1); {place})\n"
        "function curried_(n_: int): int -> op_ = (show(n_ + 5); pick_)",
        *(sequence(f"{place} := one_", f"show({c.pick(uses)})") for _ in range(2)),
        f"show({place}(1, 1))"))


@scene(2)
def library_values(c: Context, size: int) -> str:
    signature, names, use = c.pick((
        ("string -> int", ("size", "ord"), f"show(@({c.string(1)}))"),
        ("int -> int", ("not", "noisy"), f"show(@({c.integer(1)}))"),
        ("string -> ()", ("print",), f"@({c.string(1)})"),
        ("int -> string", ("chr",), f"print(@({veiled(c, c.between(65, 90))}))"),
        ("() -> string", ("getchar",), "show(ord(@()))"),
        ("(string, string) -> string", ("concat",), f'print(@(@("<", {c.string(1)}), ">"))'),
        ("(string, int, int) -> string", ("substring",), f'print(@("abcdef", {veiled(c, 1)}, 3))'),
        *[("(string, string) -> int", ("strcmp", "streq"), f'show(@("ab", {c.string(1)}))'),
          ("int -> string", ("itoa",), f"print(@({c.integer(1)}))")] * (not c.portable)))
    places = ("v_", "r_.f", "a_[0]", "a_[1]", "same_(v_)", f"({c.pick(names)})")
    return staged(c, let(
        f"type f_ = {signature} type box_ = {{f: {signature}}} type fs_ = array of {signature}\n"
        f"function same_(x_: f_): {signature} = x_\n"
        f"var v_ := {c.pick(names)} var r_ := box_{{f = {c.pick(names)}}} var a_ := fs_[2] of v_",
        f"a_[1] := {c.pick(names)}", *(use.replace("@", c.pick(places)) for _ in range(3))))


@scene(3)
def downward(c: Context, size: int) -> str:
    """Closures that are only passed down, and so need no heap, but for one that may be kept."""
    leak = c.pick(("()", "()", f"if i_ = {veiled(c, 1)} then kept_ := f_"))
    inner = aside(c).declare("x_", writable=False)
    calls = ("each_(f_, 2)", "each_(twice_(f_), 1)", "show(f_(k_))", "show(twice_(f_)(k_))",
             let("var g_ := if k_ > 1 then f_ else not", "show(g_(4))"))
    body = let("var local_ := k_\nfunction f_(x_: int): int = " + sequence(
        stirred(c, c.pick(("sum_", "local_")), "x_", "k_"), f"local_ + {inner.integer(2)}"),
        c.pick(calls), stirred(c, "local_"), c.pick(calls), "show(sum_ + local_)")
    return staged(c, let(
        "var kept_ := not var sum_ := 0\n"
        f"function each_(f_: int -> int, n_: int) = for i_ := 0 to n_ do ({leak}; show(f_(i_)))\n"
        "function twice_(f_: int -> int): int -> int = "
        + let("function g_(x_: int): int = f_(f_(x_))", "g_"),
        f"for k_ := 1 to {veiled(c, 2)} do {body}", "show(kept_(1))"))


@scene(2)
def continuations(c: Context, size: int) -> str:
    """Calls through values in tail position, with arguments that change places."""
    names = [f"{letter}_" for letter in "abcdeghjlm"[:c.pick((1, 2, 3, 6, 7, 8, 10))]]
    parameters = ", ".join(f"{name}: int" for name in names)
    moved = ", ".join(c.shuffled([f"{names[0]} + n_", *names[1:]]))
    step = let(f"function next_({parameters}): int = ({churn(c)}; k_({moved}))",
               "walk_(n_ - 1, next_)")
    first = ", ".join(veiled(c, i) for i in range(len(names)))
    return staged(c, let(
        f"type rest_ = ({', '.join(['int'] * len(names))}) -> int\n"
        f"function done_({parameters}): int = {mixed(c, names)}\n"
        f"function walk_(n_: int, k_: rest_): int = if n_ = 0 then k_({first}) else {step}",
        f"show(walk_({veiled(c, c.between(1, 6))}, done_))"))


@scene(2)
def only_holder(c: Context, size: int) -> str:
    """A chain of closures, each the only holder of a young object in a variable that it assigns."""
    kind, new, look = c.pick((("row", "row[2] of @", "held_[1]"),
                              ("string", 'concat(chr(65 + @), "ab")', "ord(held_)"),
                              ("thunk_", let("function g_(): int = @", "g_"), "held_()")))
    renew = c.pick(("()", "held_ := " + new.replace("@", "n_ + 1")))
    link = let(f"var held_: {kind} := {new.replace('@', 'n_')}\n"
               f"function f_(): int = {look} + ({renew}; {churn(c)}; rest_()) + {look}", "f_")
    return staged(c, let(
        f"{THUNKS}\nfunction link_(n_: int, rest_: thunk_): thunk_ = {link}\nvar chain_ := none_",
        f"for i_ := 1 to {veiled(c, c.between(2, 9))} do (chain_ := link_(i_, chain_); {churn(c)})",
        "show(chain_())", churn(c), "show(chain_())"))


@HAZARDS.rule(5, needs="-fclosures")
def failing_value(c: Context, size: int) -> str:
    """A library function fails where it was named, and it is named in several places."""
    signature, name, use = c.pick((
        ("int -> string", "chr", f"@(i_ + {veiled(c, c.between(252, 255))})"),
        ("(string, int, int) -> string", "substring",
         f"@(\"abcd\", i_, {veiled(c, c.between(1, 4))})")))
    callee = c.pick(("a_[i_]", "v_", f"(if i_ = 1 then {name} else v_)", "get_()"))
    return staged(c, let(
        f"type fs_ = array of {signature} var v_ := {name} var a_ := fs_[3] of {name}\n"
        f"function get_(): {signature} = {name}", f"a_[{c.between(0, 2)}] := {name}",
        f"for i_ := 0 to 2 do (show(ord({use.replace('@', callee)})); v_ := a_[i_])"))


@HAZARDS.rule(4, needs="-fclosures")
def failing_callee(c: Context, size: int) -> str:
    """The callee's place is checked before the arguments, and a closure shortens an array."""
    use, spoil = c.pick((("r_.f(noisy(i_))", "r_ := nil"),
                         ("a_[i_](noisy(i_))", "a_ := fs_[1] of not"),
                         ("r_.f(cells_[i_]) + cells_[i_]", "cells_ := row[1] of 0")))
    return staged(c, let(
        "type box_ = {f: int -> int} type fs_ = array of int -> int\n"
        "var r_ := box_{f = not} var a_ := fs_[3] of not var cells_ := row[3] of 7\n"
        "var calls_ := 0 function f_(x_: int): int = (calls_ := calls_ + 1; "
        f"if calls_ = {veiled(c, c.between(1, 5))} then {spoil}; x_)",
        "r_.f := f_", "a_ := fs_[3] of f_", f"for i_ := 0 to 2 do show({use})"))
