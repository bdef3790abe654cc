"""The scenes and hazards of classes."""
from __future__ import annotations

from functools import partial

from .classes import heading
from .context import HAZARDS, Context, let, sequence
from .scenes import SCENES, aside, churn, staged, stirred
from .values import mixed, veiled

scene = partial(SCENES.rule, needs="-fobjects")
BASE = "class base_ {method get(): int = 0} type bases_ = array of base_"


def own(c: Context, attribute: str) -> str:
    """An attribute of the receiver, in one of the ways that the dialect allows."""
    return f"self.{attribute}" if c.dialect.epita or c.chance(0.4) else attribute


def declared(c: Context, name: str, parent: str, *members: str) -> str:
    return heading(c, name, parent) + " {" + "\n".join(filter(None, members)) + "}"


@scene(4)
def hierarchy(c: Context, size: int) -> str:
    """A deep or wide tree of classes in any order, called through each of its static types."""
    count = c.between(2, 4) if size < 5 else c.pick((3, 5, 8, 14))
    names, shape = [f"{letter}kind_" for letter in "abcdefghijklmn"[:count]], c.between(0, 2)
    lineages: list[list[int]] = []
    texts = []
    for i, name in enumerate(names):
        line = [i, *lineages[(i - 1, 0, c.between(0, i - 1))[shape]]] if i else [0]
        lineages.append(line)
        members = [f"var m{i} := {c.between(1, 99)}"] if not i or c.chance(0.7) else [
            f"var m{i} := size(\"{'x' * i}\")", f"var pad{i} := row[1] of {i}"]
        for level in (level for level in range(3) if not i or c.chance(0.4)):
            used = own(c, f"m{c.pick(line)}")
            rest = f"self.m{c.between(0, level - 1)}(x_ + {i})" if level else "x_"
            members.append(f"method m{level}(x_: int): int = " + c.pick((
                f"{used} + {rest}", f"({stirred(c, used)}; {rest})", f"{i * 100} - {rest}")))
        texts.append(declared(c, name, names[line[1]] if i else "", *members))

    def narrow() -> str:
        a, b = c.pick(lineages), c.pick(lineages)
        common = [i for i in a if i in b]
        typed = c.pick(("", f": {names[c.pick(common)]}"))
        return let(f"var o_{typed} := if {c.condition(1)} then new {names[a[0]]} "
                   f"else new {names[b[0]]}", f"show(o_.m{c.between(0, 2)}(1))",
                   f"show(o_.m{0 if typed else common[0]})", "all_[0] := o_")
    return staged(c, let(
        "\n".join(c.pick((texts, c.shuffled(texts)))) + f"\ntype kinds_ = array of {names[0]}\n"
        f"var all_ := kinds_[{count}] of new {names[0]}",
        *(f"all_[{i}] := new {name}" for i, name in enumerate(names) if i and c.chance(0.85)),
        *(narrow() for _ in range(c.between(0, 2))),
        f"for i_ := 0 to {count - 1} do show(all_[i_].m2(i_) + all_[i_].m{c.between(0, 1)}(0))"))


@scene(4)
def outliving(c: Context, size: int) -> str:
    """A class of a function or of a loop's body, whose objects keep the variables of that time."""
    def get() -> str:
        terms = c.shuffled(("n_", "i_", "all_", "peek_()", own(c, "first")))[:c.between(1, 3)]
        again = let(f"var twin_ := new {c.pick(('local', 'heir'))}_", "twin_.first")
        return "method get(): int = " + sequence(
            stirred(c, c.pick(("n_", "all_"))), mixed(c, terms + [again] * c.chance(0.3)))
    first = c.pick(("n_", "i_", f"({stirred(c, 'n_')}; n_)", "peek_()"))
    local = declared(c, "local_", "base_", f"var first := {first}", get())
    heir = declared(c, "heir_", "local_", c.pick(("", "var second := n_")), c.pick(("", get())))
    further = let("var more_ := i_ + 5\n" + declared(
        c, "last_", "heir_", "method get(): int = (more_ := more_ + n_; more_ + self.first)"),
        "new last_")
    made = c.pick(("new local_", "new heir_", "if i_ = 1 then new heir_ else new local_", further,
                   let(f"function build_(): base_ = {further}", "build_()")))
    inside = let(f"var n_ := i_ * 10\nfunction peek_(): int = n_ + 1\n{local}\n{heir}",
                 f"kept_[i_] := ({made})", churn(c), stirred(c, "n_"),
                 "kept_[i_ + 3] := new local_", c.pick(("show(kept_[0].get())", "()")), "show(n_)")
    fill = c.pick((
        f"for i_ := 0 to {veiled(c, 2)} do {inside}",
        let(f"function fill_(i_: int) = {inside}", "fill_(0)", f"fill_({veiled(c, 2)})"),
        let(f"function fill_(i_: int) = (if i_ > 0 then fill_(i_ - 1); {inside})", "fill_(2)")))
    return staged(c, let(f"{BASE}\nvar kept_ := bases_[6] of new base_ var all_ := 0", fill,
                         "for j_ := 0 to 5 do show(kept_[j_].get())", "show(all_)"))


@scene(3)
def within_a_method(c: Context, size: int) -> str:
    """Functions and classes in a method, which use its receiver and its parameter."""
    count = "me_.count" if c.dialect.epita else c.pick(("count", "me_.count"))
    direct = count if c.dialect.epita else c.pick((count, "self.count"))
    inner = declared(c, "inner_", "base_", f"var seen := {direct} + by_",
                     "method get(): int = " + sequence(
                         stirred(c, count, "by_"), stirred(c, "by_"),
                         mixed(c, [own(c, "seen"), c.pick((count, "step_()"))])))
    body = let(f"var me_ := self\n"
               f"function step_(): int = ({stirred(c, direct)}; {direct})\n{inner}",
               c.pick(("show(step_())", "()")), "new inner_")
    outer = declared(c, "outer_", "", f"var count := {aside(c).integer(1)}",
                     f"method view(by_: int): base_ = {body}")
    return staged(c, let(
        f"{BASE}\n{outer}\nvar a_ := new outer_ var b_ := new outer_\n"
        f"var p_ := a_.view(1) var q_ := {c.pick('ab')}_.view({veiled(c, 20)})",
        *(c.pick(("show(p_.get())", "show(q_.get())", churn(c), "a_.count := 3"))
          for _ in range(4)), "show(a_.count + p_.get() + a_.count)", "show(b_.count)"))


@scene(3)
def initialisers(c: Context, size: int) -> str:
    """They run in order at each new, and may allocate, or make objects of their own class."""
    def first() -> str:
        return c.pick(("tick_()", "n_", f"({churn(c)}; tick_())", aside(c).integer(2),
                       "let var t_ := n_ in n_ := t_ + 2; t_ end"))
    names = c.shuffled(("a", "b", "text", "cells", "twin"))
    values = {"text": 'concat("t", chr(65 + modulo(tick_(), 9)))', "cells": "row[2] of tick_()",
              "twin": "if fuel_ > 0 then (fuel_ := fuel_ - 1; new young_) else nil"}
    members = [f"var {name}{': old_' if name == 'twin' else ''} := "
               f"{values.get(name) or first()}" for name in names]
    cut = c.between(0, len(members))
    classes = (declared(c, "old_", "", *members[:cut]),
               declared(c, "young_", "old_", *members[cut:]))
    return staged(c, let(
        f"var n_ := 0 var fuel_ := {veiled(c, c.between(0, 2))}\n"
        "function tick_(): int = (n_ := n_ + 1; noisy(n_))\n" + "\n".join(c.shuffled(classes)),
        c.pick(("new young_", "new old_", "()")), "for i_ := 1 to 2 do " + let(
            "var o_ := new young_", "show(o_.a * 10 + o_.b)", "print(o_.text)", "show(o_.cells[1])",
            "show(o_.twin = nil)")))


@scene(3)
def small_objects(c: Context, size: int) -> str:
    """Objects that could be kept in registers or copied, and the few uses that forbid it."""
    mutable = c.chance(0.4)
    make = ("let var p_ := new point_ in p_.x := x_; p_.y := y_; p_ end" if mutable else
            "(nextx_ := x_; nexty_ := y_; new point_)")
    point = declared(
        c, "point_", "", "var x := nextx_", "var y := nexty_",
        f"method at(x_: int, y_: int): point_ = {make}",
        f"method plus(o_: point_): point_ = self.at({own(c, 'x')} + o_.x, {own(c, 'y')} - o_.y)",
        f"method sum(): int = {own(c, 'x')} * 3 + {own(c, 'y')}", "method same(): point_ = self")
    heir = declared(c, "heir_", "point_", "var z := nextx_ + 1",
                    c.pick(("", f"method sum(): int = {own(c, 'z')}")))
    rare = c.pick(("()", "()", "show(a_ = b_)", "show(t_ <> kept_[0])", "kept_[1].x := i_",
                   "if i_ = 2 then b_ := new heir_", "t_.y := 7", "if i_ = 3 then kept_[0] := nil"))
    steps = ("a_ := a_.plus(t_)", "b_ := t_.same()", "kept_[modulo(i_, 2)] := t_", "b_ := a_",
             "a_ := if i_ > 2 then t_ else b_", "show(t_.sum())", "t_ := t_.plus(t_)", churn(c))
    body = let("var t_ := b_.at(i_, a_.y)", *c.shuffled((*c.shuffled(steps)[:3], rare)))
    return staged(c, let(
        f"var nextx_ := 1 var nexty_ := 2\n{point}\n{heir}\ntype points_ = array of point_\n"
        "var a_ := new point_ var b_ := a_.at(3, 4) var kept_ := points_[2] of a_",
        f"for i_ := 1 to {veiled(c, 4)} do {body}",
        "show(a_.sum())", "show(b_.sum())", "show(kept_[1].sum())"))


@scene(3)
def appended(c: Context, size: int) -> str:
    """A string attribute grows through two types, while other places hold what it was."""
    def piece() -> str:
        return c.pick(('"ab"', "chr(97 + i_)", '"a longer piece"'))
    text, first = own(c, "text"), c.pick(("start_", '""'))
    classes = (
        declared(c, "log_", "", f"var text := {first}",
                 f"method add(s_: string) = {text} := concat({text}, s_)",
                 f"method get(): string = {text}"),
        declared(c, "copy_", "log_", 'var old := ""', c.pick((
            "", f"method add(s_: string) = ({own(c, 'old')} := {text}; "
                f"{text} := concat({text}, s_))"))))
    steps = (f"a_.add({piece()})", f"b_.add({piece()})", f"a_.text := concat(a_.text, {piece()})",
             f"b_.text := concat(b_.text, {piece()})", "held_ := a_.get()", "held_ := b_.text",
             "b_.text := a_.text", f"held_ := concat(held_, {piece()})", "b_.old := b_.text",
             f'a_.text := concat(a_.text, (b_.add({piece()}); "!"))')
    return staged(c, let(
        'var start_ := concat("st", chr(zero + 97)) var held_ := ""\n' + "\n".join(classes)
        + "\nvar b_ := new copy_ var a_: log_ := " + c.pick(("b_", "new log_", "new copy_")),
        f"for i_ := 0 to {veiled(c, 3)} do {sequence(c.pick(steps[:4]), *c.shuffled(steps)[:3])}",
        *(f'print({place}); print("\\n")'
          for place in ("a_.text", "b_.text", "b_.old", "held_", "start_"))))


@scene(3)
def two_views(c: Context, size: int) -> str:
    """One attribute, through the types of a parent, a child and a method's receiver."""
    kind, new, look = c.pick((("int", "@", "@"), ("int", "@", "@"), ("row", "row[1] of @", "@[0]")))
    places = ("up_.x", "down_.x", "side_.x")

    def step() -> str:
        a, b, number = c.pick(places), c.pick(places), f"i_ + {c.between(1, 50)}"
        change = c.pick((f"{b} := {new.replace('@', number)}", f"{b[:-2]}.set({number})"))
        return f"show({look.replace('@', a)} + ({change}; {look.replace('@', a)}))"
    setter = f"method set(n_: int) = {own(c, 'x')} := {new}"
    same = "up_ = let var o_: parent_ := down_ in o_ end" if c.dialect.epita else "up_ = down_"
    return staged(c, let("\n".join((
        declared(c, "parent_", "", f"var x: {kind} := {new.replace('@', '1')}",
                 setter.replace("@", "n_")),
        declared(c, "child_", "parent_", "var y := 2", c.pick(("", setter.replace("@", "-n_")))),
        declared(c, "other_", "parent_", 'var y := "y"'),
        "function work_(up_: parent_, down_: child_, side_: other_) = "
        f"for i_ := 1 to {veiled(c, 2)} do {sequence(step(), step(), f'show({same})')}",
        "var a_ := new child_ var b_ := new other_")),
        *c.shuffled(("work_(a_, a_, b_)", "work_(b_, a_, b_)", "work_(new parent_, a_, b_)"))[:2]))


@scene(2)
def linked(c: Context, size: int) -> str:
    """A list whose end is of another class, walked by calls in tail position and by others."""
    names = [f"{letter}_" for letter in "abcdeghjl"[:c.pick((1, 1, 2, 6, 7, 9))]]
    walk = f"method walk({', '.join(f'{name}: int' for name in names)}): int ="
    rest, held = own(c, "rest"), own(c, "held")
    onward = f"{rest}.walk({', '.join(c.shuffled([f'{names[0]} + {held}[0]', *names[1:]]))})"
    body = c.pick((onward, f"({churn(c)}; {onward})", f"{onward} + {held}[0]"))
    return staged(c, let("\n".join((
        declared(c, "list_", "", f"{walk} {mixed(c, names)}"),
        "var head_ := new list_ var n_ := 0",
        declared(c, "cell_", "list_", "var rest := head_", "var held := row[1] of n_",
                 f"{walk} {body}"))),
        f"for i_ := 1 to {veiled(c, c.between(1, 9))} do "
        + sequence("n_ := i_", "head_ := new cell_", churn(c)),
        f"show(head_.walk((head_ := new list_; 1){', 2' * (len(names) - 1)}))"))


@scene(3, needs="-fobjects -fclosures")
def callbacks(c: Context, size: int) -> str:
    """Functions that keep a receiver, and attributes that are functions."""
    me = "me_" if c.dialect.epita else c.pick(("me_", "self"))
    count = f"{me}.count" if c.dialect.epita or c.chance(0.5) else "count"
    adder = let("var n_ := 0 function f_(x_: int): int = (n_ := n_ + x_; n_)", "f_")
    first = c.pick(("not", adder))
    button = declared(
        c, "button_", "", "var count := 0", f"var hook := {first}",
        f"method press(x_: int): int = ({stirred(c, own(c, 'count'))}; {own(c, 'hook')}(x_))",
        "method bound(by_: int): int -> int = " + let(
            f"var me_ := self function f_(x_: int): int = ({stirred(c, count, 'by_')}; "
            f"{c.pick((count, f'{me}.twice(x_)'))})", "f_"),
        f"method twice(x_: int): int = x_ * 2 + {own(c, 'count')}")
    heir = declared(c, "heir_", "button_", "method twice(x_: int): int = -x_",
                    c.pick(("", "method hook(x_: int): int = 77")))
    steps = ("a_.hook := b_.bound(2)", "b_.hook := a_.bound(3)", "show(a_.press(4))",
             "show(b_.press(5))", "show(a_.hook((a_.hook := not; 6)))", "show(b_.hook(7))",
             "show((b_.hook)(8))", "show(b_.bound(1)(9))", "a_ := b_", churn(c))
    return staged(c, let(f"{button}\n{heir}\nvar a_ := new button_ var b_ := new heir_",
                         *(c.pick(steps) for _ in range(6)), "show(a_.press(1) + b_.count)"))


@HAZARDS.rule(9, needs="-fobjects")
def nil_receiver(c: Context, size: int) -> str:
    """The check comes before the arguments, also where the method is known or ignores self."""
    place = c.pick(("o_", "a_[1]", "keeper_.next"))
    use = c.pick((f"show({place}.get(noisy(i_)))", f"{place}.idle()", f"show({place}.x)",
                  f"{place}.x := noisy(i_)", f"show({place}.get(({place} := nil; i_)))",
                  "show(keeper_.relay(i_))"))
    change = c.pick((f"{place} := nil", "keeper_.drop()"))
    spoil = f"if i_ = {veiled(c, c.between(0, 4))} then {change}"
    return staged(c, let("\n".join((
        declared(c, "thing_", "", "var x := 1", "var next: thing_ := nil", "method idle() = ()",
                 f"method get(n_: int): int = {c.pick(('n_', own(c, 'x')))}",
                 f"method relay(n_: int): int = {own(c, 'next')}.get(noisy(n_))",
                 f"method drop() = {own(c, 'next')} := nil"),
        declared(c, "heir_", "thing_", c.pick(("", "method get(n_: int): int = -n_"))),
        "type things_ = array of thing_ var o_: thing_ := new heir_ var keeper_ := new thing_",
        f"var a_ := things_[2] of new {c.pick(('thing', 'heir'))}_")), "keeper_.next := o_",
        f"for i_ := 0 to {veiled(c, 2)} do {sequence(*c.shuffled((use, spoil)))}"))
