"""Usage: textmate.py EXTENSION FILE.  Print the class of each character, as in colours.txt.

This follows as much of TextMate's rules as the extension's grammar uses."""

import json
import re
import sys
from pathlib import Path
from typing import Any, Iterator

Rule = dict[str, Any]

CLASSES = {"comment": "c", "string": "s", "constant.character": "e", "invalid": "x",
           "keyword.control": "k", "keyword.other": "k", "constant": "n", "support.type": "t",
           "support.function": "l", "entity.name.function": "f"}


def class_of(rule: Rule) -> str:
    return next((c for scope, c in CLASSES.items() if rule.get("name", "").startswith(scope)), ".")


def rules_in(rule: Rule, grammar: Rule) -> Iterator[Rule]:
    for inner in rule["patterns"] if "patterns" in rule else []:
        if "include" in inner:
            inner = grammar["repository"][inner["include"][1:]]
        yield from [inner] if "match" in inner or "begin" in inner else rules_in(inner, grammar)


def classify(line: str, stack: list[Rule]) -> str:
    classes = ""
    while True:
        top = stack[-1]
        choices = [(top["end"], top, "end")] if "end" in top else []
        choices += [(rule[key], rule, key) for rule in rules_in(top, stack[0])
                    for key in ("match", "begin") if key in rule]
        found = [(match, rule, key) for pattern, rule, key in choices
                 if (match := re.compile(pattern).search(line, len(classes)))]
        if not found:
            return classes.ljust(len(line), class_of(top))
        match, rule, key = min(found, key=lambda each: each[0].start())
        classes = classes.ljust(match.start(), class_of(top)).ljust(match.end(), class_of(rule))
        for group, capture in rule.get("captures", {}).items():
            start, end = match.span(int(group))
            classes = classes[:start] + class_of(capture) * (end - start) + classes[end:]
        if key == "begin":
            stack.append(rule)
        elif key == "end":
            stack.pop()


def main(extension: Path, source: Path) -> None:
    parts = json.loads((extension / "package.json").read_text())["contributes"]
    language, = (each for each in parts["languages"] if source.suffix in each["extensions"])
    entry, = (each for each in parts["grammars"] if each["language"] == language["id"])
    json.loads((extension / language["configuration"]).read_text())
    stack = [json.loads((extension / entry["path"]).read_text())]
    assert stack[0]["scopeName"] == entry["scopeName"]
    for line in source.read_text().splitlines():
        print("".join(" " if c == " " else k for c, k in zip(line, classify(line, stack))))


main(Path(sys.argv[1]), Path(sys.argv[2]))
