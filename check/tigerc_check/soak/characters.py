"""Scanners: strings of at most one byte in every kind of place, rows of tests of one character,
keywords, and substrings that are only looked at."""
from __future__ import annotations

from ..generator.context import HAZARDS, Context, let, sequence
from ..language.machine import LARGEST, SMALLEST
from ..generator.values import RELATIONS, literal, veiled

CODES = (0, 1, 10, 32, 47, 48, 57, 58, 65, 96, 97, 98, 122, 127, 128, 254, 255)
WORDS = ((97, 98), (97, 97), (97, 98, 0), (97, 98, 97), (0, 0), (255, 128), (98, 97, 255, 48),
         (97,) * 10, (97,) * 9 + (98,), (97,) * 17, (97,) * 16 + (255,), (97,), (0,), (255,), ())


def quoted(*codes: int) -> str:
    return '"' + "".join(f"\\{code:03}" for code in codes) + '"'


def hidden(c: Context, *codes: int) -> str:
    """A string, at times in a form that the compiler cannot know."""
    return quoted(*codes) if c.chance(0.3) else f'(if zero then "??" else {quoted(*codes)})'


def short(c: Context) -> str:
    return '""' if c.chance(0.15) else quoted(c.pick(CODES))


def char_test(c: Context, string: str | None, code: str) -> str:
    """A condition on one character, which is at hand as a STRING, or only as its CODE."""
    def compared(relation: str, bound: int) -> str:
        if string is None or not -1 <= bound <= 255 or c.chance(0.3):
            return f"{code} {relation} {literal(bound)}"
        other = quoted(bound) if bound >= 0 else '""'
        return f"{string} {relation} {other}" if c.chance(0.9) else f"{other} {relation} {string}"

    def part() -> str:
        low, high = sorted(c.pick((*CODES, -1, -1, -2, 256)) for _ in range(2))
        return c.pick((compared("=", low), compared("=", high), compared("=", c.pick(CODES)),
                       f"{compared('>=', low)} & {compared('<=', high)}",
                       f"{compared('>', low)} & {compared('<', high)}",
                       f"{compared('<>', low)} & {compared(c.pick(RELATIONS), high)}"))
    return "(" + " | ".join(part() for _ in range(c.between(1, 4))) + ")"


def dispatch(c: Context, string: str | None, code: str) -> str:
    """An int that tells which of several tests holds first."""
    if c.chance(0.15):
        tests = [f"{code} = {k} | {code} = {k + 3}" for k in c.shuffled(CODES)[:c.between(7, 11)]]
    else:
        tests = [char_test(c, string, code) for _ in range(c.between(1, 4))]
    arms = (c.pick((str(i), str(i), "1", f"noisy({i})")) for i in range(len(tests)))
    return "(" + "".join(f"if {test} then {arm} else " for test, arm in zip(tests, arms)) + "-1)"


def home(c: Context) -> tuple[str, str]:
    """Declarations, and a place among them that holds a short string."""
    first = c.pick((short(c), "chr(zero)"))
    texts = "type texts = array of string "
    return c.pick((
        (f"var ch := {first}", "ch"), (f"var ch := {first}", "ch"),
        (f"type box = {{n: int, ch: string, s: string}} "
         f'var box := box{{n = 1, ch = {first}, s = concat("a", "b")}}', "box.ch"),
        (f"{texts} var texts := texts[2] of {first}", "texts[zero + 1]"),
        (f"{texts} type grid = array of texts var grid := grid[2] of texts[2] of {first}",
         "grid[1][zero]"),
        (f'{texts} var texts := texts[2] of {c.pick((first, quoted(97, 98)))} var other := texts',
         "other[1]")))


@HAZARDS.rule(5)
def scanner(c: Context, size: int) -> str:
    """Reads to the end and beyond.  At times a longer string gets in among the characters."""
    codes = [c.pick(CODES) for _ in range(c.between(2, 12))]
    declarations, ch = home(c)
    source = c.pick(("peek()", "peek()", "peek()", "getchar()", "substring(text, at, 1)",
                     "chr(ord(peek()) + 1)", "again(peek(), 2)",
                     f"if at = 2 then {c.pick((short(c), quoted(97, 0)))} else peek()"))
    uses = [f"show({dispatch(c, ch, f'ord({ch})')})", f"show(kind({ch}))", f"print({ch})",
            f"show(size({ch}))", f"show(ord({ch}))", f"println({ch})",
            f"show(strcmp({ch}, {short(c)}))", f"show({ch} {c.pick(RELATIONS)} peek())",
            f"show({ch} {c.pick(RELATIONS)} {hidden(c, *c.pick(WORDS))})",
            f"kept := concat(kept, {ch})", f"show(kind({c.pick((short(c), 'kept'))}))",
            f"while {char_test(c, 'peek()', 'ord(peek())')} & peek() <> \"\" do at := at + 1"]
    return let(f'var text := {hidden(c, *codes)} var at := {c.pick(("0", "zero"))} var kept := ""\n'
               f"{declarations}\n"
               'function peek(): string = if at < size(text) then substring(text, at, 1) else ""\n'
               "function again(s: string, n: int): string =\n"
               "  let var held := s function get(): string = held\n"
               f"  in if n > 0 then (again({short(c)}, n - 1); ()); get() end\n"
               f"function advance() = ({ch} := {source}; at := at + 1)\n"
               f"function kind(s: string): int = {dispatch(c, 's', 'ord(s)')}",
               f"for i := 0 to {veiled(c, len(codes) + 1)} do " +
               sequence(*c.shuffled(["advance()", *c.shuffled(uses)[:c.between(1, 4)]])),
               "show(at)", "println(kept)")


@HAZARDS.rule(2)
def classes(c: Context, size: int) -> str:
    """Tests that suit characters, of integers that may be none."""
    far = c.pick((LARGEST, SMALLEST, 2**32 + 48, -2**32, 257, -3))
    near = c.pick((*CODES, -1, 256))
    x = c.pick((f"i + {literal(near - 6)}", f"if i = 3 then {literal(far)} else i * 16 - 17",
                "if i < 4 then i - 3 else i + 247"))
    return (f"for i := 0 to {veiled(c, 12)} do " +
            let(f"var x := {x}", f"show({dispatch(c, None, 'x')})"))


@HAZARDS.rule(5)
def words(c: Context, size: int) -> str:
    """Substrings that are or nearly are keywords, up to the very end of a text and past it."""
    pieces = [c.pick(WORDS) for _ in range(c.between(2, 5))]
    codes = [code for piece in pieces for code in piece]
    cuts = [(sum(map(len, pieces[:i])), len(piece)) for i, piece in enumerate(pieces)]
    cuts += [(first, max(0, n - 1)) for first, n in cuts[:2]] + [(len(codes), 0)]
    if c.chance(0.3):
        cuts.append(c.pick(((len(codes) + 1, 0), (0, len(codes) + 1), (-1, 1), (1, -1),
                            (1, LARGEST), (len(codes), 1), (SMALLEST, SMALLEST))))

    def word() -> str:
        like = list(c.pick(pieces if c.chance(0.7) else WORDS))
        if like and c.chance(0.3):
            like[c.pick((-1, c.between(0, len(like) - 1)))] = c.pick(CODES)
        return quoted(*like) if c.chance(0.75) else hidden(c, *like)

    def chosen(which: int) -> str:
        return "".join(f"if i = {i} then {literal(cut[which])} else "
                       for i, cut in enumerate(cuts)) + "0"
    keywords = "".join(f"if w = {word()} then {i} else " for i in range(c.between(1, 5)))
    uses = [f"show({keywords}-1)", f"show({keywords}-1)", f"show({word()} <> w)", "print(w)",
            "println(w)", "show(size(w))", "show(ord(w))", f"show(strcmp({word()}, w))",
            f"show(w {c.pick(RELATIONS)} {c.pick((word(), short(c)))})",
            f"show(w {c.pick(RELATIONS)} substring(text, 0, size(w)))",
            f"show(w = chr({c.pick(CODES)} + zero))", 'text := concat(text, "!")',
            "for j := 0 to size(w) - 1 do show(ord(substring(w, j, 1)))",
            f"if i > 2 then print(substring(w, {c.between(0, 2)}, 1))"]
    return let(f"var text := {hidden(c, *codes)}",
               f"for i := 0 to {veiled(c, len(cuts) - 1)} do " +
               let(f"var w := substring(text, {chosen(0)}, {chosen(1)})",
                   *c.shuffled(uses)[:c.between(1, 3)]))


@HAZARDS.rule(3)
def position(c: Context, size: int) -> str:
    """A counter in a record that may have a second name, stepped on some ways round a loop."""
    steps = ["p.at := p.at + 1", "q.at := q.at * 2 + 1", "if i = 1 then p.at := i",
             "if p.at > 2 then q.at := p.at - 3", "q.at := i", "p.sum := p.sum * 3 + p.at",
             "p.at := p.at + q.at", "at := at + p.at", "if at > 4 then at := 1",
             c.pick(("step()", "if i = 2 then step()", "if i = 2 then q := p", 'print(".")'))]
    return let("type scanner = {at: int, sum: int} var p := scanner{at = zero, sum = 1}\n"
               f"var q := if zero = {c.pick('001')} then p else scanner{{at = 1, sum = 2}}\n"
               "var at := zero\n"
               "function step() = if zero then step() else (p.at := p.at + 5; at := at + 1)",
               "p.at := zero + 1",
               f"for i := 0 to zero + 4 do {sequence(*c.shuffled(steps)[:c.between(2, 5)])}",
               "step()", "show(p.at + p.sum * 7 + q.at * 31 + at * 101)")
