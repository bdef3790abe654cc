"""The rule of space for closures and objects: they keep only what their code names."""
from __future__ import annotations

from ..generator.context import Context, let
from ..generator.scenes import staged
from ..generator.values import veiled
from .space import HOLDERS, ballast, episode


@HOLDERS.rule(3, needs="-fclosures")
def sibling_closure(c: Context, size: int) -> str:
    """One closure lives on, and the array belongs to another of the same scope."""
    change = c.pick(("()", "a_ := a_"))
    maker = let(f"var a_ := {ballast(c)} var n_ := 5\n"
                f"function big_(): int = ({change}; a_[n_])\n"
                "function small_(): int = (n_ := n_ + 1; n_)",
                c.pick(("show(big_())", "show(run_(big_))")), "small_")
    return staged(c, let(
        f"function run_(f_: () -> int): int = f_()\nfunction make_(): () -> int = {maker}\n"
        f"var kept_ := {c.pick((maker, 'make_()'))}",
        episode(c, size - 1), "show(kept_())"))


@HOLDERS.rule(2, needs="-fclosures")
def dropped_closure(c: Context, size: int) -> str:
    maker = let(f"var a_ := {ballast(c)} function f_(i_: int): int = a_[i_]", "f_")
    return staged(c, let(
        f"function make_(): int -> int = {maker}\nvar kept_ := make_()",
        f"show(kept_({veiled(c, 1)}))", "kept_ := not", episode(c, size - 1), "show(kept_(0))"))


@HOLDERS.rule(3, needs="-fobjects")
def dropped_object(c: Context, size: int) -> str:
    """The array is an attribute or a variable around the class, of an object that is replaced."""
    around, member = c.pick(((f"var a_ := {ballast(c)}", "method get(i_: int): int = a_[i_]"),
                             ("", f"var a := {ballast(c)} method get(i_: int): int = self.a[i_]")))
    maker = let(f"{around} class big_ extends base_ {{{member}}}", "new big_")
    return staged(c, let(
        f"class base_ {{method get(i_: int): int = i_}}\nfunction make_(): base_ = {maker}\n"
        "var kept_ := make_()", f"show(kept_.get({veiled(c, 1)}))", "kept_ := new base_",
        episode(c, size - 1), "show(kept_.get(2))"))


@HOLDERS.rule(2, needs="-fobjects")
def unnamed_by_methods(c: Context, size: int) -> str:
    """The object lives on, and only a function beside its class names the array."""
    maker = let(f"var a_ := {ballast(c)} var n_ := 5\nfunction peek_(): int = a_[n_]\n"
                "class small_ extends base_ {method get(): int = (n_ := n_ + 1; n_)}",
                "show(peek_())", "new small_")
    return staged(c, let(
        f"class base_ {{method get(): int = 0}}\nfunction make_(): base_ = {maker}\n"
        "var kept_ := make_()", episode(c, size - 1), "show(kept_.get())"))
