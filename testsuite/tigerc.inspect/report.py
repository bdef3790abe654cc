"""Uses pages of --html in a browser: report.py TIGERC...

Works in the current folder.  Prints "PASS: NAME" or "FAIL: NAME" for each test.
"""
from __future__ import annotations

import itertools
import os
import re
import subprocess
import sys
import traceback
from pathlib import Path

from browser import DOWN, END, ENTER, ESCAPE, HOME, RIGHT, TAB, UP, Browser, chromium

SHAPES = Path(__file__).resolve().parent / "inputs/shapes.tig"
PAGE = Path("page.html")
FRONT_STAGES = ["tokens", "parse", "ast", "types", "escapes"]
BACK_STAGES = ["forms", "tree", "rewrites", "canon", "blocks", "traces", "munch", "liveness",
               "regalloc", "asm"]


def tigerc(*arguments: str | Path) -> str:
    return subprocess.check_output([*sys.argv[1:], *arguments], text=True)


def open_page(browser: Browser, source: Path, fragment: str = "", *flags: str) -> None:
    tigerc(f"--html={PAGE}", *flags, source)
    browser.open(PAGE, fragment)


def pane(stage: str) -> str:
    return f'[data-stage="{stage}"]'


def source_line(line: int) -> str:
    return f'{pane("source")} [data-line="{line}"]'


def listing(browser: Browser, stage: str) -> list[str]:
    """All the lines of a pane, whether or not they have been painted yet."""
    return list(browser.evaluate(
        "[...document.querySelectorAll(arguments[0])].flatMap((chunk) => chunk.children.length"
        " ? [...chunk.children].map((row) => row.textContent) : chunk.textContent.split('\\n'))",
        f"{pane(stage)} .chunk"))


def lit(browser: Browser, stage: str) -> str:
    return "\n".join(browser.texts(f"{pane(stage)} .lit"))


def toggle(browser: Browser, stage: str) -> None:
    labels = browser.texts("#stages button")
    title = browser.evaluate("document.querySelectorAll('#stages button')[arguments[0]].title",
                             labels.index(stage))
    browser.click(f'#stages [title="{title}"]')


def test_each_stage_shows_its_dump(browser: Browser) -> None:
    open_page(browser, SHAPES, "function=1&stages=")
    for stage in FRONT_STAGES + BACK_STAGES:
        toggle(browser, stage)
        assert browser.texts(".pane h2") == ["source", stage]
        if stage in FRONT_STAGES:
            dump = tigerc(f"--dump={stage}", SHAPES).splitlines()
        else:
            dump = tigerc(f"--dump={stage}", "--function=scale", SHAPES).splitlines()[1:-1]
        assert listing(browser, stage) == dump, stage
        browser.click(f'[aria-label="Close {stage}"]')
    assert listing(browser, "source") == SHAPES.read_text().splitlines()


def test_the_optimiser_has_its_stages(browser: Browser) -> None:
    open_page(browser, SHAPES, "", "-O2")
    passes = [line.split()[0] for line in tigerc("--list-passes").splitlines()]
    assert set(passes + BACK_STAGES) <= set(browser.texts("#stages button"))
    assert browser.texts("#level") == ["-O2"]
    idle = browser.texts(".idle")
    assert "inline" not in idle and "divide" in idle  # The program calls, but never divides.


def test_pointing_lights_every_stage(browser: Browser) -> None:
    stages = [stage for stage in FRONT_STAGES + BACK_STAGES + ["flow"] if stage != "escapes"]
    open_page(browser, SHAPES, "function=1&stages=" + ",".join(stages))
    for line, own, other in (7, "1234", "4321"), (8, "4321", "1234"):
        for stage in stages:
            browser.evaluate("arguments[0].scrollIntoView()", browser.find(pane(stage)))
            browser.point("h1")
            assert not browser.texts(".lit")
            browser.point(source_line(line))
            assert own in lit(browser, stage) and other not in lit(browser, stage), stage


def test_pointing_at_code_lights_its_source(browser: Browser) -> None:
    open_page(browser, SHAPES, "function=1&stages=asm")
    browser.point(f'{pane("asm")} [data-line="7"]')
    assert "i * 1234" in lit(browser, "source")


def test_a_click_holds_a_line_and_chooses_its_function(browser: Browser) -> None:
    open_page(browser, SHAPES)
    assert listing(browser, "tree")[0].startswith("function main")
    browser.point(source_line(16))
    browser.act("pointer", [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")])
    browser.point(source_line(2))
    assert listing(browser, "tree")[0].startswith("function length")
    assert "CALL(NAME length" in lit(browser, "tree")
    browser.send("/refresh", {})
    browser.settle()
    assert "CALL(NAME length" in lit(browser, "tree")


def test_the_menu_chooses_a_function(browser: Browser) -> None:
    open_page(browser, SHAPES)
    browser.click('option[value="2"]')
    assert listing(browser, "tree")[0].startswith("function crowd")
    open_page(browser, SHAPES, "", "--function=length")
    assert [name.strip() for name in browser.texts("option")] == ["length (line 15)"]


def test_a_click_marks_a_temporary(browser: Browser) -> None:
    open_page(browser, SHAPES, "function=1&stages=canon,munch")
    browser.click(f'{pane("canon")} [data-word^="total."]')
    marked = browser.texts(f'{pane("munch")} .marked')
    assert marked and all(name.startswith("total.") for name in marked)


def test_the_keyboard_is_enough(browser: Browser) -> None:
    open_page(browser, SHAPES, "stages=tree")
    browser.press("]")
    assert listing(browser, "tree")[0].startswith("function scale")
    browser.press(DOWN * 5 + UP)
    assert "i * 1234" in lit(browser, "source") and "CONST 1234" in lit(browser, "tree")
    browser.press(ESCAPE)
    assert not browser.texts(".lit")
    browser.press(TAB * 5 + ENTER)  # Past the menu, the theme, "tokens" and "parse".
    assert browser.texts(".pane h2") == ["source", "ast", "tree"]


def test_the_flow_graph_has_every_block_and_jump(browser: Browser) -> None:
    open_page(browser, SHAPES, "function=1&stages=flow")
    traces = tigerc("--dump=traces", "--function=scale", SHAPES)
    assert browser.texts(".block .heading") == re.findall(r"LABEL (L\d+)", traces)
    for way in "true", "false":
        assert len(browser.texts(f".jump.{way}")) == traces.count("CJUMP(")
    assert len(browser.texts(".jump.back")) == 1
    boxes = browser.evaluate("[...document.querySelectorAll('.box')]"
                             ".map((box) => box.getBoundingClientRect().toJSON())")
    for a, b in itertools.combinations(boxes, 2):
        assert (max(a["left"], b["left"]) > min(a["right"], b["right"])
                or max(a["top"], b["top"]) > min(a["bottom"], b["bottom"]))
    browser.click('[aria-label="Zoom in"]')
    assert browser.evaluate("arguments[0].getBoundingClientRect().width",
                            browser.find(".box")) > boxes[0]["width"]


def test_the_slider_tells_the_story_of_the_allocator(browser: Browser) -> None:
    open_page(browser, SHAPES, "function=2&stages=colouring", "--registers=4")
    dump = tigerc("--dump=regalloc", "--function=crowd", "--registers=4", SHAPES)
    first_round = re.split(r"(?m)^ *round \d+.*\n", dump)[1]
    steps = re.findall(r"(?m)^ {6}(?!.* interferes \{)(.*)", first_round)
    assert any(step.startswith("actual spill") for step in steps)
    browser.click("input")
    browser.press(HOME)
    for step in steps:
        browser.press(RIGHT)
        assert browser.texts(".story strong") == [step]
        if step.startswith("simplify"):
            name = step.split()[1].rstrip(",")
            assert browser.texts(".stack")[0].startswith(f"stack, top first: {name}")
    assert browser.texts(".node.spilled")
    browser.press(END)
    assert browser.texts(".node.coloured") == browser.texts(".node")
    graph = tigerc("--graph=interference", "--function=crowd", "--registers=4", SHAPES)
    assert (sorted(browser.texts(".node:has(circle)"))
            == sorted(re.findall(r'label="(\S+ %\w+)"', graph)))


def test_light_and_dark(browser: Browser) -> None:
    def is_dark() -> bool:
        colour = browser.evaluate("getComputedStyle(document.body).backgroundColor")
        return all(int(part) < 128 for part in re.findall(r"\d+", colour))

    open_page(browser, SHAPES)
    browser.prefer("dark")
    assert is_dark()
    browser.prefer("light")
    assert not is_dark()
    browser.click("#theme")
    assert is_dark()


def test_text_stays_text(browser: Browser) -> None:
    markup = "</script><!--<img src=x onerror='document.title=1'>&amp;"
    source = Path(os.fsdecode(b"\"'<b>&lt;\xe9 \xc3\xa9.tig"))
    source.write_bytes(b'\xef\xbb\xbf(print("' + markup.encode() + b'\\"\\\\");\r\n'
                       b'print("\xc3\xa9 \xe9 \xed\xa0\xa1 \x00 \xe2\x80\xa8");\r'
                       b"/* /* */ */ flush())")
    open_page(browser, source, "stages=" + ",".join(FRONT_STAGES + BACK_STAGES + ["flow"]))
    assert browser.texts("#file") == ["\"'<b>&lt;\xe9 \xe9.tig"]
    assert listing(browser, "source") == [f'(print("{markup}\\"\\\\");',
                                          'print("\xe9 \xe9 \xed\xa0\xa1 \u2400 \u2028");',
                                          "/* /* */ */ flush())"]
    assert markup in "\n".join(listing(browser, "tree"))
    assert not browser.texts("img, b") and "tig" in browser.evaluate("document.title")


def test_a_function_of_a_thousand_lines(browser: Browser) -> None:
    source = Path("long.tig")
    lines = [f"if x > {n} then x := ord(getchar()) - x else x := x * {n + 70000};"
             for n in range(1000)]
    source.write_text("\n".join(["let var x := ord(getchar()) in", *lines, "print_int(x) end"]))
    open_page(browser, source, "stages=tree,asm,flow,colouring")
    assert len(browser.texts(".row, .block")) < 1000, "only what is near the window is painted"
    browser.evaluate("arguments[0].scrollTo(0, 1e6)", browser.find(f'{pane("source")} .scroller'))
    browser.settle()
    browser.point(source_line(1001))
    for stage in "tree", "asm", "flow":
        assert "70999" in lit(browser, stage), stage
        top = browser.evaluate("arguments[0].getBoundingClientRect().top",
                               browser.find(f"{pane(stage)} .lit"))
        assert 0 < top < 900, stage
    browser.click('[aria-label="Last step"]')
    assert browser.texts(".node.coloured") == browser.texts(".node")
    assert re.search(r"showing 100 of \d{4}", browser.texts(".story")[0])


def test_each_file_has_its_own_lines(browser: Browser) -> None:
    open_page(browser, SHAPES.with_name("zoo.tig"), "stages=tree", "-fimports", "-fobjects",
              "-fclosures", f"--prelude={SHAPES.with_name('prelude.tih')}")
    menu = [name.strip() for name in browser.texts("#function option")]
    assert {"main (line 2)", "twice (prelude.tih:2)", "Animal.new (animals.tih:2)"} <= set(menu)
    browser.click(f'#function [value="{menu.index("Animal.legs (animals.tih:4)")}"]')
    assert listing(browser, "source") == SHAPES.with_name("animals.tih").read_text().splitlines()
    assert {"class", "method"} <= set(browser.texts(f'{pane("source")} .keyword'))
    browser.point(f'{pane("source")} [data-place="5"]')
    assert "CONST 4444" in lit(browser, "tree")
    assert "CONST 4444" in "".join(browser.texts(f'{pane("tree")} [data-place="animals.tih:5"]'))


def main() -> None:
    with chromium() as browser:
        for name, test in list(globals().items()):
            if not name.startswith("test_"):
                continue
            verdict = "PASS"
            try:
                test(browser)
                complaints = browser.complaints()
                assert not complaints, complaints
            except (AssertionError, RuntimeError):
                traceback.print_exc()
                verdict = "FAIL"
            print(f"{verdict}: {name.removeprefix('test_').replace('_', ' ')}")


if __name__ == "__main__":
    main()
