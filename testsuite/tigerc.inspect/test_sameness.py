"""The compiler in the playground against the native one."""
from __future__ import annotations

import json
import re

import workbench
from browser import Browser
from pages import tigerc, written
from workbench import EXAMPLES, TOP, compiled

# The dialects that the programs of a folder need.
DIALECTS = {"dialects": ["-fobjects", "-fclosures", "-fimports"]}


def open_to_scripts(browser: Browser) -> None:
    """Opens a copy of the page with globals: the menu's `rows', and `compile(words, text)'."""
    if browser.evaluate("'compile' in window"):
        return
    before, rest = workbench.page.read_text().split('<script type="module">', 1)
    script, after = rest.split("</script>", 1)
    script += ("const runner = makeRunner(); window.rows = OPTION_ROWS;"
               "window.compile = (words, text) => runner.run({words, text})"
               ".then(({status, out, err}) => [status, textOf(out), textOf(err)]);")
    browser.open(written("open.html", f'{before}<script type="module">{script}</script>{after}'),
                 "text=0")
    compiled(browser)


def assert_same(browser: Browser, text: str, *words: str) -> None:
    assert browser.evaluate("compile(a, b)", ["-w", *words], text) == [0, tigerc(*words), ""], words


def test_the_assembly_of_every_example_and_benchmark(browser: Browser) -> None:
    open_to_scripts(browser)
    sources = sorted([*EXAMPLES.rglob("*.tig"), *EXAMPLES.rglob("*.tree"),
                      *(TOP / "bench").rglob("*.tig")])
    assert len(sources) > 50
    for source in sources:
        for level in ("-O0", "-O2"):
            assert_same(browser, source.read_text(), level, "-S", "-o", "-",
                        *DIALECTS.get(source.parent.name, []), str(source))


def test_every_choice_of_the_menu(browser: Browser) -> None:
    open_to_scripts(browser)
    rows = browser.evaluate("rows")
    tiger, tac = ([choice[0] for row in rows if language in row["languages"]
                   for choice in row["choices"] if choice[0]] for language in ("tiger", "listing"))
    assert {f"-fno-{line.split()[0]}" for line in tigerc("--list-passes").splitlines()} < {*tiger}
    source = written("sum.tig", "let var s := 0 function add(n: int) = s := s + n\n"
                     "in for i := 1 to 9 do add(i); s end")
    for flag in tiger:
        assert_same(browser, source.read_text(), "-S", "-o", "-", flag, str(source))
    source = written("sum.tac", "a := r1 + 1\nreturn a\n")
    for flag in tac:
        words = ["--listing", "--dump=regalloc", flag, str(source)]
        records = browser.evaluate("compile(a, b)", words, source.read_text())[1]
        story = json.loads(re.findall(r'"data-regalloc-0">(.*)<', records)[0])["text"]
        assert story.startswith("listing") and tigerc(*words).endswith(story), flag
