"""The page in the hands of a new user: addresses, small windows, the keyboard and the optimiser."""
from __future__ import annotations

import re
from pathlib import Path

from browser import DOWN, ENTER, LAPTOP, PHONE, PROJECTOR, RIGHT, Browser
from pages import (PASSES, SHAPES, lit, listing, marked, open_to_scripts, page_of, pane, rows,
                   source_line, steps_of, tigerc, toggle, written)

FEW = "--registers=4"

# The least contrast, as WCAG has it, of the text of the elements A against what is behind it.
CONTRAST = """Math.min(...all(a).map((element) => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  let [behind, opacity] = [null, 1];
  for (let each = element; each; each = each.parentElement) {
    const style = getComputedStyle(each);
    if (parts(style.backgroundColor)[3] !== 0) behind ??= parts(style.backgroundColor);
    opacity *= style.opacity;
  }
  const ink = parts(getComputedStyle(element).color)
    .map((part, i) => part * opacity + behind[i] * (1 - opacity));
  const [p, q] = [ink, behind].map((colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const c = colour[i] / 255;
    return sum + weight * (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  }, 0.05));
  return Math.max(p / q, q / p);
}))"""


def step_number(function: str, start: str) -> int:
    return next(n for n, step in enumerate(steps_of(function, FEW), 1) if step.startswith(start))


def lies_within(inner: dict[str, float], outer: dict[str, float]) -> bool:
    return (all(inner[side] >= outer[side] - 1 for side in ("left", "top"))
            and all(inner[side] <= outer[side] + 1 for side in ("right", "bottom")))


def view_of(browser: Browser) -> list[str]:
    return browser.texts(".pane h2, .title code, .story, [data-stage=source] .lit")


def test_a_bookmark_and_back_and_forward(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=crowd&stages=colouring")
    browser.focus("input")
    browser.press(RIGHT * 3)
    assert browser.evaluate("location.hash") == "#function=crowd&stages=colouring&step=3"
    first = view_of(browser)
    browser.travel("location.hash = 'function=scale&stages=tree,colouring&line=7&step=5'")
    second = view_of(browser)
    assert "step 5 of" in second[-1] and "CONST 1234" in lit(browser, "tree")
    toggle(browser, "asm")
    third = view_of(browser)
    for way, view in ("back", second), ("back", first), ("forward", second), ("forward", third):
        browser.travel(f"history.{way}()")
        assert view_of(browser) == view


def test_old_and_wrong_addresses(browser: Browser) -> None:
    browser.open(page_of(SHAPES, "-O2"), "function=3&stages=tree,promote&line=16")
    assert browser.texts(".pane h2") == ["source", "tree", "recursion"]
    assert "CALL(NAME length" in lit(browser, "tree")
    browser.travel("location.hash = 'function=99&stages=gone,colouring&line=999&step=1e9&file=%'")
    assert browser.texts(".title code") == ["", "main"] and not browser.texts(".lit")


def test_two_functions_of_one_name(browser: Browser) -> None:
    source = written("twins.tig", "(let function f() = print_int(1111) in f() end;\n"
                                  " let function f() = print_int(2222) in f() end)")
    browser.open(page_of(source), "stages=tree")
    browser.press("]]")
    browser.reload()
    assert "2222" in "".join(listing(browser, "tree"))


def test_the_colouring_has_room_in_small_windows(browser: Browser) -> None:
    for size in PROJECTOR, PHONE:
        browser.open(page_of(SHAPES, "-O2", FEW), "stages=colouring", size)
        assert browser.boxes("header")[0]["height"] < 80
        frame = browser.boxes(f'{pane("colouring")} .scroller')[0]
        assert min(frame["width"], frame["height"]) >= 250
        assert lies_within(frame, {"left": 0, "top": 0, "right": size[0], "bottom": size[1]})
        assert all(lies_within(dot, frame) for dot in browser.boxes(".dot"))
        toggle(browser, "asm")
        assert "main:" in browser.texts_in_sight(f'{pane("asm")} .row')


def test_a_potential_spill_is_explained_in_full(browser: Browser) -> None:
    step = step_number("crowd", "potential spill")
    browser.open(page_of(SHAPES, FEW), f"function=crowd&stages=tree,asm,colouring&step={step}")
    for size in LAPTOP, PROJECTOR, PHONE:
        browser.resize(size)
        browser.settle()
        assert browser.texts(".story")[0].endswith("may yet find a colour.")
        assert browser.evaluate("one(a).scrollHeight <= one(a).clientHeight", ".story"), size


def test_the_keyboard_goes_from_an_instruction_to_its_line(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=scale&stages=canon,munch,flow")
    index = next(n for n, text in enumerate(listing(browser, "munch")) if "$1234" in text)
    browser.focus(f'{pane("munch")} .scroller')
    browser.press(DOWN * (index + 1))
    assert "i * 1234" in lit(browser, "source") and "CONST 1234" in lit(browser, "canon")
    browser.press(RIGHT + ENTER)
    assert [name.split(".")[0] for name in marked(browser, "canon")] == ["i"]
    browser.focus(f'{pane("flow")} .scroller')
    browser.press(DOWN + ENTER)
    assert [name.split(".")[0] for name in marked(browser, "canon")] == ["total"]
    browser.press(DOWN)
    assert "for i := 1" in lit(browser, "source")


def test_a_change_of_function_keeps_the_focus(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=crowd&stages=colouring")
    browser.focus("input")
    browser.press("[" + RIGHT)
    assert browser.has_focus("input") and browser.texts(".title code") == ["", "scale"]
    assert "step 1 of" in browser.texts(".story")[0]


def test_an_inlined_function_shows_in_its_callers(browser: Browser) -> None:
    browser.open(page_of(PASSES, "-O2"), "stages=tree,traces,asm")
    browser.click(source_line(3))
    menu = f'{pane("asm")} [aria-label="Caller"]'
    assert sorted(browser.texts(f"{menu} option")) == ["in even", "in main"]
    for caller in "main", "even":
        browser.choose(menu, f"in {caller}")
        assert browser.texts(".title code") == ["", "mix", caller, caller]
        assert "CONST 7777" in lit(browser, "traces") and "$7777" in lit(browser, "asm")
    browser.click(source_line(4))
    assert browser.texts(".notice")[0].startswith("Nothing is left of unused")


def test_two_passes_show_what_changed(browser: Browser) -> None:
    browser.open(page_of(PASSES, "-O2"), "function=sum&stages=inline,gvn")
    removed, added = rows(browser, "inline", "removed"), rows(browser, "gvn", "added")
    assert 'CALL print("never")' in removed and any("CJUMP GE(n." in row for row in added)
    assert not any("9999" in row for row in removed + added)
    assert not any(row.startswith("L") for row in added), "a block keeps its label"
    browser.click(f'{pane("inline")} .row:has(.comment) .label')
    heads = [browser.texts(f"{pane(stage)} .row:has(.comment):has(.marked) + .row")[0]
             for stage in ("inline", "gvn")]
    assert all(re.match(r" *total\.\d+ = PHI", head) for head in heads)


def test_a_pass_alone_shows_what_it_moved(browser: Browser) -> None:
    browser.open(page_of(PASSES, "-O2"), "function=main&stages=licm")
    assert [row.split(", ")[-1] for row in rows(browser, "licm", "added")] == ["9999)"]


def test_a_mark_follows_a_block_out_of_ssa_form(browser: Browser) -> None:
    browser.open(page_of(PASSES, "-O2"), "function=main&stages=barriers,traces,asm&line=3")
    browser.click(f'{pane("barriers")} .row:has(.comment) .label')
    head = re.findall(r"LABEL L(\d+) .*heads a loop", "\n".join(listing(browser, "traces")))[0]
    assert marked(browser, "barriers") != {f"L{head}"}, "the test needs a block that is renumbered"
    assert marked(browser, "traces") == {f"L{head}"} and marked(browser, "asm") == {f".L0_{head}"}


def test_a_label_is_marked_in_the_assembly(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=scale&stages=traces,asm")
    browser.click(f'{pane("traces")} [data-word="L2"]')
    assert marked(browser, "asm") == {".L1_2"}


def test_reasons_are_in_sight(browser: Browser) -> None:
    for function, stages, reason in (("crowd", "tree,canon", "; lifted out of an expression"),
                                     ("scale", "blocks,traces", "; negated: its true label")):
        browser.open(page_of(SHAPES), f"function={function}&stages={stages}", PROJECTOR)
        listed = f'{pane(stages.split(",")[1])} .scroller'
        assert any(text.startswith(reason) for text in browser.texts(f"{listed} .comment"))
        frame = browser.boxes(listed)[0]
        for box in browser.boxes(f"{listed} .row:has(.comment) span span"):
            assert frame["left"] <= box["left"] and box["right"] <= frame["right"] <= PROJECTOR[0]


def test_a_stage_opens_in_sight_of_a_wide_source(browser: Browser) -> None:
    browser.open(page_of(SHAPES))
    browser.click('[aria-label="Widen or narrow source"]')
    toggle(browser, "colouring")
    toggle(browser, "canon")
    source, canon = browser.boxes(pane("source"))[0], browser.boxes(pane("canon"))[0]
    assert LAPTOP[0] / 2 < source["right"] <= canon["left"] + 1 and canon["right"] <= LAPTOP[0] + 1
    assert browser.texts_in_sight(f'{pane("canon")} .row')


def test_pointing_outside_main(browser: Browser) -> None:
    browser.open(page_of(SHAPES))
    browser.point(source_line(7))
    assert "CONST 1234" in lit(browser, "tree") and "$1234" in lit(browser, "asm")
    assert browser.texts("#status")[0].startswith("Line 7 is in scale")
    browser.point(source_line(2))
    assert listing(browser, "tree")[0].startswith("function main")
    assert browser.texts(f'{pane("asm")} .title span') == ["nothing from line 2"]


def test_strings_over_lines_and_with_accents(browser: Browser) -> None:
    source = written("strings.tig", '(print("one\\\n  \\"); print("\\^\\");\n'
                                    'if 1 then print("café 中 \\\\195\\\\169"))')
    stages = ["tokens", "ast", "forms", "tree", "flow"]
    browser.open(page_of(source), "stages=" + ",".join(stages))
    assert browser.texts(f'{pane("source")} .keyword') == ["if", "then"]
    assert browser.texts(f'{pane("source")} .string')[:3] == ['"one\\', '  \\"', '"\\^\\"']
    for stage in stages:
        assert '"café 中 \\\\195\\\\169"' in browser.texts(pane(stage))[0], stage


def long_function() -> Path:
    """Of 1,500 lines, with 40 variables live throughout."""
    lines = [f"var x{n} := ord(getchar())" for n in range(40)] + ["in"]
    lines += [f"if x{n % 40} > {n} then x{n * 7 % 40} := x{n * 3 % 40} * {n + 70000} + x0 * x1;"
              for n in range(1459)]
    return written("long.tig", "let " + "\n".join(lines) + " print_int(x0) end")


def test_a_long_function_costs_only_what_is_in_sight(browser: Browser) -> None:
    open_to_scripts(browser, page_of(long_function()), "stages=liveness,flow&line=1500")
    for stage in "liveness", "flow":
        assert "71458" in lit(browser, stage), stage
    assert len(browser.texts(".row, .block")) < 600
    assert browser.evaluate("one(a).textContent.length", pane("liveness")) < 200_000

    # A step must not go through all the edges again.
    browser.evaluate("""window.reads = 0, page.load({has: own.has, get(name, id) {
      const record = own.get(name, id);
      for (const round of record?.rounds ?? []) {
        const {edges} = round;
        Object.defineProperty(round, "edges", {get: () => (window.reads++, edges)});
      }
      return record;
    }})""")
    toggle(browser, "colouring")
    reads = browser.evaluate("reads")
    browser.focus("input")
    browser.press(RIGHT * 3)
    assert browser.evaluate("reads") == reads > 0
    assert re.search(r"step 3 of .*showing \d+ of \d{4}", browser.texts(".story")[0])
    browser.click('[aria-label="Last step"]')
    assert browser.texts(".node.coloured") == browser.texts(".node")


def test_the_heading_has_the_registers_and_each_pass_a_purpose(browser: Browser) -> None:
    browser.open(page_of(SHAPES, "-O2", FEW), "stages=gvn,gvn-2,gvn-3")
    assert browser.texts("#level") == ["-O2 --registers=4"]
    first, *repeats = browser.texts(".deck .title span")
    assert first in tigerc("--list-passes") and len({first, *repeats}) == 3


def test_light_and_dark_can_be_read(browser: Browser) -> None:
    def is_dark() -> bool:
        colour = browser.evaluate("getComputedStyle(document.body).backgroundColor")
        return all(int(part) < 128 for part in re.findall(r"\d+", colour))

    browser.open(page_of(PASSES, "-O2"), "function=sum&stages=inline,gvn,colouring&line=11&step=9")
    assert browser.texts(".elsewhere") and browser.texts(".added") and browser.texts(".lit")
    system_is_dark = browser.name == "firefox"
    for dark in system_is_dark, not system_is_dark:
        assert is_dark() == dark
        assert browser.evaluate(CONTRAST, ".row span, header *, .title *, .note *, text") >= 4.5
        browser.click("#theme")


def test_a_constrained_move_shows_beside_its_edge(browser: Browser) -> None:
    step = step_number("crowd", "constrained")
    browser.open(page_of(SHAPES, FEW), f"function=crowd&stages=colouring&step={step}")
    assert browser.evaluate("""(() => {
      const [move, edges] = [one(a), one(b)];
      const at = (part) => move.getPointAtLength(move.getTotalLength() * part);
      const along = [0.3, 0.4, 0.5, 0.6, 0.7].filter((part) => edges.isPointInStroke(at(part)));
      return move.getTotalLength() > 0 && edges.getTotalLength() > 0 && along.length < 2;
    })()""", ".focus-move", ".focus-edges")
