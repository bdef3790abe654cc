"""Each pane shows what the compiler did, and follows the others."""
from __future__ import annotations

import itertools
import os
import re
from pathlib import Path

from browser import DOWN, END, ENTER, ESCAPE, RIGHT, TAB, UP, Browser
from pages import (BACK_STAGES, FRONT_STAGES, INPUTS, SHAPES, lit, listing, marked,
                   open_to_scripts, page_of, pane, source_line, steps_of, tigerc, toggle, written)

ZOO = (INPUTS / "zoo.tig", "-fimports", "-fobjects", "-fclosures",
       f"--prelude={INPUTS / 'prelude.tih'}")


def test_each_stage_shows_its_dump(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=1&stages=" + ",".join(BACK_STAGES + FRONT_STAGES))
    assert browser.texts(".pane h2") == ["source", *FRONT_STAGES, *BACK_STAGES]
    for stage in FRONT_STAGES:
        assert listing(browser, stage) == tigerc(f"--dump={stage}", SHAPES).splitlines(), stage
    for stage in BACK_STAGES:
        dump = tigerc(f"--dump={stage}", "--function=scale", SHAPES)
        assert listing(browser, stage) == dump.splitlines()[1:-1], stage
    assert listing(browser, "source") == SHAPES.read_text().splitlines()
    browser.click('[aria-label="Close tokens"]')
    assert browser.texts(".pane h2")[1] == "parse" and browser.has_focus('[name="tokens"]')


def test_pointing_lights_every_stage(browser: Browser) -> None:
    stages = [stage for stage in FRONT_STAGES + BACK_STAGES + ["flow"] if stage != "escapes"]
    browser.open(page_of(SHAPES), "function=1&stages=" + ",".join(stages))
    for line, own, other in (7, "1234", "4321"), (8, "4321", "1234"):
        browser.point(source_line(line))
        for stage in stages:
            text = "".join(browser.texts(f"{pane(stage)} .lit"))
            assert own in text and other not in text, stage
        browser.point("h1")
        assert not browser.texts(".lit")


def test_the_optimiser_has_its_stages(browser: Browser) -> None:
    browser.open(page_of(SHAPES, "-O2"))
    passes = [line.split()[0] for line in tigerc("--list-passes").splitlines()]
    assert set(passes + BACK_STAGES) <= set(browser.texts("#stages button"))
    assert browser.texts("#level") == ["-O2"]
    idle = browser.texts(".idle")
    assert "inline" not in idle and "divide" in idle  # The program calls, but never divides.
    assert not browser.texts_in_sight(".idle")
    browser.click("#more")
    toggle(browser, "divide")
    assert browser.texts(f'{pane("divide")} .note') == ["This pass leaves main as it was."]
    dump = tigerc("-O2", "--dump=divide", "--function=main", SHAPES)
    assert listing(browser, "divide") == dump.splitlines()[1:-1]


def test_pointing_at_code_lights_its_source(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=1&stages=asm")
    browser.point(f'{pane("asm")} [data-line="7"]')
    assert "i * 1234" in lit(browser, "source")


def test_a_click_holds_a_line_and_chooses_its_function(browser: Browser) -> None:
    browser.open(page_of(SHAPES))
    assert listing(browser, "tree")[0].startswith("function main")
    browser.click(source_line(16))
    browser.point(source_line(2))
    assert listing(browser, "tree")[0].startswith("function length")
    assert "CALL(NAME length" in lit(browser, "tree")
    browser.reload()
    assert "CALL(NAME length" in lit(browser, "tree")


def test_the_menu_chooses_a_function(browser: Browser) -> None:
    browser.open(page_of(SHAPES))
    browser.choose("#function", "crowd (line 12)")
    assert listing(browser, "tree")[0].startswith("function crowd")
    browser.open(page_of(SHAPES, "--function=length"))
    assert [name.strip() for name in browser.texts("#function option")] == ["length (line 15)"]


def test_a_click_marks_a_temporary(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=1&stages=canon,munch")
    browser.click(f'{pane("canon")} [data-word^="total."]')
    assert [name.split(".")[0] for name in marked(browser, "munch")] == ["total"]


def test_the_keyboard_is_enough(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "stages=tree")
    browser.press("]")
    assert listing(browser, "tree")[0].startswith("function scale")
    browser.press(DOWN * 5 + UP)
    assert "i * 1234" in lit(browser, "source") and "CONST 1234" in lit(browser, "tree")
    browser.press(ESCAPE)
    assert not browser.texts(".lit")
    browser.press(TAB * 6 + ENTER)  # Past the menu, the help, the theme, "tokens" and "parse".
    assert browser.texts(".pane h2") == ["source", "ast", "tree"]


def test_the_flow_graph_has_every_block_and_jump(browser: Browser) -> None:
    browser.open(page_of(SHAPES), "function=1&stages=flow")
    traces = tigerc("--dump=traces", "--function=scale", SHAPES)
    assert browser.texts(".block .heading") == re.findall(r"LABEL (L\d+)", traces)
    for way in "true", "false":
        assert len(browser.texts(f".jump.{way}")) == traces.count("CJUMP(")
    assert len(browser.texts(".jump.back")) == 1
    boxes = browser.boxes(".box")
    for a, b in itertools.combinations(boxes, 2):
        assert (max(a["left"], b["left"]) > min(a["right"], b["right"])
                or max(a["top"], b["top"]) > min(a["bottom"], b["bottom"]))
    browser.click('[aria-label="Zoom in"]')
    assert browser.boxes(".box")[0]["width"] > boxes[0]["width"]


def test_the_slider_tells_the_story_of_the_allocator(browser: Browser) -> None:
    browser.open(page_of(SHAPES, "--registers=4"), "function=2&stages=colouring")
    steps = steps_of("crowd", "--registers=4")
    assert any(step.startswith("actual spill") for step in steps)
    browser.focus("input")
    for step in steps:
        browser.press(RIGHT, settle=False)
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


def test_text_stays_text(browser: Browser) -> None:
    markup = "</script><!--<img src=x onerror='document.title=1'>&amp;"
    source = Path(os.fsdecode(b"\"'<b>&lt;\xe9 \xc3\xa9.tig"))
    source.write_bytes(b'\xef\xbb\xbf(print("' + markup.encode() + b'\\"\\\\");\r\n'
                       b'print("\xc3\xa9 \xe9 \xed\xa0\xa1 \x00 \xe2\x80\xa8");\r'
                       b"/* /* */ */ flush())")
    browser.open(page_of(source), "stages=" + ",".join(FRONT_STAGES + BACK_STAGES + ["flow"]))
    assert browser.texts("#file") == ["\"'<b>&lt;\xe9 \xe9.tig"]
    assert listing(browser, "source") == [f'(print("{markup}\\"\\\\");',
                                          'print("\xe9 \xe9 \xed\xa0\xa1 \u2400 \u2028");',
                                          "/* /* */ */ flush())"]
    assert markup in "\n".join(listing(browser, "tree"))
    assert not browser.texts("img, b") and "tig" in browser.evaluate("document.title")


def test_each_file_has_its_own_lines(browser: Browser) -> None:
    browser.open(page_of(*ZOO), "stages=tree")
    menu = {name.strip() for name in browser.texts("#function option")}
    assert {"main (line 2)", "twice (prelude.tih:2)", "Animal.new (animals.tih:2)"} <= menu
    browser.choose('[aria-label="File"]', "animals.tih")
    browser.click(source_line(5))
    browser.reload()
    assert browser.evaluate("location.hash").endswith("&line=5&file=animals.tih")
    assert listing(browser, "source") == (INPUTS / "animals.tih").read_text().splitlines()
    assert "pairs * 4444" in lit(browser, "source") and "CONST 4444" in lit(browser, "tree")
    places = browser.evaluate("all(a).map((row) => row.dataset.place)", f'{pane("tree")} .lit')
    assert set(places) == {"animals.tih:5"}


def test_classes_and_closures(browser: Browser) -> None:
    browser.open(page_of(*ZOO), "stages=layouts,tree")
    assert {"import", "new"} <= set(browser.texts(f'{pane("source")} .keyword'))
    browser.click(source_line(6))
    assert browser.texts(f'{pane("tree")} .title code') == ["add"]
    assert "3333" in lit(browser, "tree")
    browser.choose("#function", "Bird.new (animals.tih:7)")
    assert "ALLOC(Bird" in "".join(listing(browser, "tree"))
    own = browser.texts(f'{pane("source")} .row:not(.elsewhere)')
    assert own == ["class Bird extends Animal {"]
    browser.open(page_of(written("plain.tig", "let var class := 1 in class end")))
    assert browser.texts(f'{pane("source")} .keyword') == ["let", "var", "in", "end"]


def test_the_strings_and_lines_of_epita(browser: Browser) -> None:
    source = written("epita.tig", '(print("two\nlines");\n\rprint_int(4321))')
    browser.open(page_of(source, "--std=epita"), "stages=tree&line=3")
    assert browser.texts(f'{pane("source")} .string') == ['"two', 'lines"']
    assert lit(browser, "source") == "print_int(4321))" and "4321" in lit(browser, "tree")


def test_a_tree_file(browser: Browser) -> None:
    trees = written("shapes.tree", tigerc("--emit-tree=canon", SHAPES))
    line = next(n for n, text in enumerate(trees.read_text().splitlines(), 1) if "1234" in text)
    browser.open(page_of(trees), f"stages=asm&line={line}")
    assert "$1234" in lit(browser, "asm")
    assert "MOVE" in browser.texts(f'{pane("source")} .keyword')


def test_new_records_keep_the_choices(browser: Browser) -> None:
    text = SHAPES.read_text().replace("1234", "5678").replace("list}", "list} function f() = ()")
    open_to_scripts(browser, page_of(SHAPES), "text=x&function=scale&stages=asm,colouring&step=3",
                    page_of(written("edited.tig", text), "--registers=5"))
    browser.click(source_line(7))
    browser.evaluate("(page.load(records[0]), rest())")
    assert "$5678" in lit(browser, "asm") and "i * 5678" in lit(browser, "source")
    assert re.search(r"step 3 of .*K\s=\s5", browser.texts(".story")[0])
    assert "text=x" in browser.evaluate("location.hash")
