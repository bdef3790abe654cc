"""The playground in the hands of a student and of a teacher."""
from __future__ import annotations

import re
from pathlib import Path

from browser import (BACKSPACE, CONTROL, DOWN, ENTER, ESCAPE, LAPTOP, PHONE, PROJECTOR, RIGHT,
                     TAB, Browser)
from pages import BACK_STAGES, listing, lit, pane, tigerc, toggle, written
from test_use import CONTRAST
from workbench import (EXAMPLES, compiled, ending, follow, link_to, paste, problems, run,
                       set_options, setting, start, text_of, type_at)

QUEENS = EXAMPLES / "queens.tig"
TWICE = "let\n  function twice(n: int): int = n + n\nin\n  print_int(twice(21))\nend"


def dump(stage: str, function: str, *arguments: str | Path) -> list[str]:
    """As a pane has it: without the heading and the empty line after."""
    return tigerc(f"--dump={stage}", f"--function={function}", *arguments).split("\n")[1:-2]


def assembly(browser: Browser) -> str:
    return "\n".join(listing(browser, "asm"))


def open_stage(browser: Browser, stage: str) -> None:
    toggle(browser, stage)
    browser.wait_for("all(a).length > 0", f"{pane(stage)} .scroller")


def test_text_alone_shows_the_assembly_at_every_size(browser: Browser) -> None:
    for size in (PHONE, PROJECTOR, LAPTOP):
        assert start(browser, "text=print_int(40+2)%20/*%20%C3%A9%20*/", size)
        assert text_of(browser) == "print_int(40+2) /* é */"
        assert "call tiger_print_int" in "".join(browser.texts_in_sight(f"{pane('asm')} .row"))
        controls = "#examples, .title > [popovertarget], #run, #stop, #fold"
        assert len(browser.texts_in_sight(controls)) == 6
        assert browser.evaluate("document.documentElement.scrollWidth") == size[0]
        assert browser.texts("#output, #ending") == ["", ""]


def test_the_stages_follow_the_typing_and_the_caret(browser: Browser) -> None:
    assert follow(browser, link_to(TWICE))
    assert type_at(browser, 4, 21, "77") and "$2177" in lit(browser, "asm")
    assert type_at(browser, 1, 1, ENTER + DOWN)
    assert browser.texts(f"{pane('asm')} .title code") == ["twice"]
    assert "PLUS" in lit(browser, "tree") and "function twice" in lit(browser, "source")
    browser.point('.CodeMirror [data-line="5"] pre')
    assert "$2177" in lit(browser, "asm")
    browser.click('.CodeMirror [data-line="3"] .CodeMirror-linenumber')
    assert "line=3" in browser.evaluate("location.hash")


def test_errors_are_underlined_and_the_stages_go_stale(browser: Browser) -> None:
    assert follow(browser, link_to('let var idle := 1 in\n\tprint("é😀\t");\tprint("z") end'))
    assert browser.texts(".underlined.warning") == ["idle"]
    before = assembly(browser)
    assert not type_at(browser, 2, 20, BACKSPACE)
    assert browser.texts(".underlined.error") == ["prnt"]
    assert re.match(r"2:\d+ error: .*'prnt'", browser.texts_in_sight("#problems .error")[0])
    badge = "getComputedStyle(one('main'), '::after').content"
    assert assembly(browser) == before and "Out of date" in browser.evaluate(badge)
    words = "#problems :is(b, code, button), .editor [class^=cm-], #run, #fold"
    assert browser.evaluate(CONTRAST, words) >= 4.5
    browser.click("#problems .error button")
    browser.press(RIGHT * 2 + "i")
    assert compiled(browser) and browser.texts(".underlined.error") == []
    assert browser.evaluate(badge) == "none"


def test_every_stage_opens_even_while_the_text_is_wrong(browser: Browser) -> None:
    assert follow(browser, link_to(TWICE, "options=-O2", "stages="))
    assert not type_at(browser, 1, 1, "?")
    browser.wait_for("location.hash.includes('text=%3F')")
    browser.travel(f"location.hash = 'stages={','.join(BACK_STAGES)},parse,flow,colouring&'"
                   " + location.hash.replace(/^#|stages=[^&]*/g, '')")
    browser.wait_for("all('.deck .scroller').length === a", len(BACK_STAGES) + 3)
    source = written("twice.tig", TWICE)
    for stage in BACK_STAGES:
        assert listing(browser, stage) == dump(stage, "main", "-O2", source), stage
    assert "shift" in listing(browser, "parse")[0] and browser.texts(".block, .story") != []


def test_running_with_input_and_by_the_keyboard(browser: Browser) -> None:
    assert follow(browser, "example=calculator.tig")
    type_at(browser, 1, 1, TAB + ESCAPE + TAB)
    assert text_of(browser).startswith("  /*") and not browser.has_focus(".editor *")
    browser.click("#input")
    browser.press("2*(3+4)" + ENTER)
    browser.press_with(CONTROL, ENTER)
    assert ending(browser) == ["14\n", "exit status 0"]
    assert follow(browser, link_to('(print("é\\n"); print_int(1 / ord(getchar())))', "input=%00"))
    assert run(browser) == ["é\nprogram.tig:1:28: runtime error: division by zero\n",
                            "exit status 120"]
    assert follow(browser, link_to("let function f(): int = 1 + f() in f() end"))
    assert "stack overflow" in run(browser)[0]


def test_stopping_a_loop_and_a_flood(browser: Browser) -> None:
    for text, last in (('(print("on\\n"); while 1 do ())', "on\n"),
                       ('while 1 do print("y\\n")', "is not shown.\n")):
        assert follow(browser, link_to(text))
        browser.click("#run")
        browser.wait_for("one('#output').textContent.endsWith(a)", last)
        assert type_at(browser, 1, 1, " ") and browser.texts("#ending") == ["running…"]
        browser.click("#stop")
        output, how = ending(browser)
        assert how == "stopped" and len(output) < 201000 and browser.has_focus("#run")
    assert paste(browser, "'exit(3)'") and run(browser) == ["", "exit status 3"]


def test_a_shared_link_has_the_program_the_settings_and_the_view(browser: Browser) -> None:
    assert follow(browser, link_to(TWICE, "function=twice", "stages=canon,asm", "input=a%26b"))
    assert set_options(browser, ("Registers", "5"), ("Outer variables", "display"))
    assert type_at(browser, 2, 38, " /* #%&+ */")
    state = "[one('#level').textContent, one('#input').value, all('.title h2, .title code')" \
            ".map((each) => each.textContent)]"
    before = [text_of(browser), assembly(browser), browser.evaluate(state)]
    assert "-O0 --registers=5 -fnesting=display" in before[2]
    browser.click('.title > [popovertarget="share"]')
    browser.wait_for("one('#share input').value !== ''")
    assert start(browser, browser.evaluate("one('#share input').value").split("#", 1)[1])
    assert [text_of(browser), assembly(browser), browser.evaluate(state)] == before


def test_a_link_stays_text_and_has_only_the_options_of_the_menu(browser: Browser) -> None:
    markup = "</script><img src=x onerror=alert(1)>"
    options = "options=--help,-S,-O2,-fnesting=lift,-fno-gvn,-fno-such,--registers=99"
    assert follow(browser, link_to(f'print("{markup}")', options, "language=constructor"))
    assert browser.texts("#level") == ["-O2 -fno-gvn"] and browser.texts("#ending") == [""]
    assert run(browser)[0] == markup and markup in "".join(listing(browser, "tree"))
    assert not follow(browser, link_to(f'import "{markup}"', "options=-fimports"))
    assert "no such file" in problems(browser)[0] and browser.texts("img") == []
    assert markup in "".join(browser.texts(".underlined"))
    assert follow(browser, "function=1&stages=tree,promote&line=12&step=%")
    assert browser.texts(".title code")[1:] == ["safe"] and "columnOf" in lit(browser, "source")


def test_a_reload_and_an_example_lose_no_typing(browser: Browser) -> None:
    assert follow(browser, link_to("print_int(1)"))
    browser.evaluate("void (history.replaceState = () => {})")  # As if the reload came at once.
    type_at(browser, 1, 12, "23")
    browser.reload()
    assert compiled(browser) and text_of(browser) == "print_int(123)"
    type_at(browser, 1, 14, "4")
    browser.choose("#examples", "queens.tig")
    assert compiled(browser) and text_of(browser) == QUEENS.read_text()
    browser.travel("history.back()")
    assert compiled(browser) and text_of(browser) == "print_int(1234)"
    browser.choose("#examples", "hello.tig")
    type_at(browser, 1, 1, "")
    browser.press_with(CONTROL, "z")
    assert compiled(browser) and text_of(browser) == "print_int(1234)"


def test_two_settings_side_by_side(browser: Browser) -> None:
    assert follow(browser, "example=queens.tig&function=place&stages=tree,asm")
    assert set_options(browser, ("Compare", None), ("Registers, second setting", "4"))
    assert browser.texts_in_sight(f"{pane('asm')} .title mark") == ["-O0", "-O2 --registers=4"]
    for version, flags in enumerate((["-O0"], ["-O2", "--registers=4"])):
        shown = listing(browser, f'asm"][data-version="{version}')
        assert shown == dump("asm", "place", *flags, QUEENS)
    type_at(browser, 25, 1, DOWN)
    assert all(browser.texts_in_sight(f'{pane("asm")}[data-version="{n}"] .lit') for n in (0, 1))
    open_stage(browser, "ssa")
    assert browser.texts(f"{pane('ssa')} .title mark") == ["-O2 --registers=4"]
    assert set_options(browser, ("Compare", None))
    assert browser.texts(".deck h2") == ["tree", "asm"]


def test_dialects(browser: Browser) -> None:
    shapes = EXAMPLES / "dialects" / "shapes.tig"
    assert not follow(browser, link_to(shapes.read_text(), "stages=layouts"))
    assert "-fobjects" in "".join(problems(browser))
    assert set_options(browser, ("Classes", None))
    assert "class" in browser.texts(".cm-keyword") and "Shape" in str(listing(browser, "layouts"))
    assert run(browser)[0] == tigerc("-fobjects", "--interpret=tree", shapes)
    browser.choose("#examples", "primes.tig")
    assert compiled(browser) and browser.texts("#level") == ["-O0 -fclosures"]
    assert follow(browser, link_to('function _main() = print("\\101")', "options=--std=epita"))
    assert run(browser)[0] == "A"


def test_tree_files(browser: Browser) -> None:
    assert follow(browser, "example=hello.tig")
    browser.choose("#examples", "factorial.tree")
    assert compiled(browser) and run(browser) == ["3628800\n", "exit status 0"]
    assert listing(browser, "canon") == dump("canon", "factorial", EXAMPLES / "factorial.tree")
    assert not follow(browser, link_to("JUMP(NAME away)", "language=tree"))
    assert "away" in "".join(browser.texts(".underlined.error"))


def test_listings(browser: Browser) -> None:
    text = (EXAMPLES / "gcd.tac").read_text() + "; mine\n"
    assert not follow(browser, link_to(text))
    assert set_options(browser, ("Language", "Three-address code"), ("Registers", "3"))
    assert browser.texts("#stages button") == ["liveness", "regalloc", "colouring"]
    assert "K\xa0=\xa03" in browser.texts(".story")[0] and not browser.texts_in_sight("#run")
    assert browser.texts(setting("Level")) == []
    open_stage(browser, "regalloc")
    for stage in ("liveness", "regalloc"):
        native = tigerc("--listing", "--registers=3", f"--dump={stage}", written("mine.tac", text))
        assert listing(browser, stage) == native.splitlines()


def test_programs_beyond_the_browser_get_a_message(browser: Browser) -> None:
    assert follow(browser, link_to("1"))
    assert not paste(browser, "'-\\n'.repeat(90000) + '1'")
    assert "too deeply nested" in problems(browser)[0]
    paste(browser, "'1\\n'.repeat(500001)")
    assert "at most 1,000,000 characters" in problems(browser)[0]
    assert paste(browser, "'print_int(5)'") and problems(browser) == []
