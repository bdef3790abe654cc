"""Usage: prefixes.py EVERY LONGEST FOLDER...

Types one in EVERY of the programs under the FOLDERs that have at most LONGEST bytes, a character
at a time, with requests at the cut.  Then takes each token out of it in turn.
"""
# mypy: allow-untyped-defs, allow-untyped-calls
import re
import sys
import tempfile
from pathlib import Path

from client import REQUEST_FAILED, Client, end_of

METHODS = ["hover", "completion", "signatureHelp", "definition", "references", "documentSymbol",
           "codeAction", "rename"]
DIALECTS = ["", "-fobjects -fclosures -fimports", "--std=epita -fobjects", "--std=epita"]


def flags_of(path, text, serial):
    """Its own; or else, since any text will do for any dialect, each in turn."""
    found = re.search(r'dg-options "([^"]*)"', text)
    words = re.findall(r"--std=\w+|-f(?:objects|closures|imports)", found[1] if found else "")
    return " ".join(words or [DIALECTS[serial % len(DIALECTS)]]) + f" -Wall -I '{path.parent}'"


def check_ranges(value, end):
    if isinstance(value, dict) and "start" in value:
        start, stop = ((value[key]["line"], value[key]["character"]) for key in ("start", "end"))
        assert (0, 0) <= start <= stop <= (end["line"], end["character"]), value
    elif isinstance(value, (dict, list)):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if key != "changes" and not (isinstance(part, dict) and "uri" in part):
                check_ranges(part, end)


def probe(client, uri, text, cut):
    here = end_of(text[:cut])
    for method in METHODS:
        answer = client.ask("textDocument/" + method, textDocument={"uri": uri}, position=here,
                            range={"start": here, "end": here}, newName="fresh_name")
        assert "result" in answer or (method, answer["error"]["code"]) == ("rename", REQUEST_FAILED)
        assert "internal error" not in str(answer) and "finish.def" not in str(answer), answer
        if method != "definition":
            check_ranges(answer, end_of(text))
    problems = client.diagnostics[uri]
    assert not any("internal error" in problem["message"] for problem in problems), problems
    check_ranges(problems, end_of(text))
    client.heard.clear()


def try_program(client, uri, text):
    client.open(uri, "")
    variants = [(text[:cut], cut) for cut in range(1, len(text) + 1)]
    variants += [(text[:token.start()] + text[token.end():], token.start())
                 for token in re.finditer(r"\w+|:=|\S", text)]
    for variant, cut in variants:
        try:
            client.change(uri, {"text": variant})
            probe(client, uri, variant, cut)
        except (AssertionError, BrokenPipeError):
            print(f"at {cut} of {variant!r}", file=sys.stderr)
            raise
    return len(variants)


def main():
    every, longest = map(int, sys.argv[1:3])
    paths = sorted(path.resolve() for folder in sys.argv[3:] for path in Path(folder).rglob("*.tig")
                   if path.stat().st_size <= longest)[::every]
    client = Client()
    client.start()
    count = 0
    with tempfile.TemporaryDirectory() as folder:
        for serial, path in enumerate(paths):
            text = path.read_bytes().decode(errors="replace")
            Path(folder, "tiger_flags.txt").write_text(flags_of(path, text, serial))
            text = re.sub(r"/\* \{ dg-.*? \} \*/", "", text)
            count += try_program(client, Path(folder, "typed.tig").as_uri(), text)
    client.stop()
    print(f"{count} texts from {len(paths)} programs")


main()
