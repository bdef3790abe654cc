"""The report for a reader."""
from __future__ import annotations

import textwrap
from collections import Counter

from .cases import Case, Result
from .causes import Group
from .wording import counted, printable, quoted, shown

WIDTH = 79
LABEL_WIDTH = 12
MOST_SOURCE_LINES = 60
MOST_PRINTED_LINES = 8
LONGEST_LINE = 200
MOST_NAMES = 6
CHAPTERS = {
    "2": "Lexical Analysis", "3": "Parsing", "4": "Abstract Syntax", "5": "Semantic Analysis",
    "6": "Activation Records", "7": "Translation to Intermediate Code",
    "8": "Basic Blocks and Traces", "9": "Instruction Selection", "10": "Liveness Analysis",
    "11": "Register Allocation", "12": "Putting It All Together", "13": "Garbage Collection",
    "14": "Object-Oriented Languages", "15": "Functional Programming Languages"}


def item(label: str, text: str, fill: bool = True) -> str:
    """Nothing if there is no TEXT."""
    lines = text.splitlines()
    if fill:
        lines = textwrap.wrap(text, WIDTH - LABEL_WIDTH, break_on_hyphens=False,
                              break_long_words=False)
    return "".join(f"{'' if i else f'  {label}:':{LABEL_WIDTH}}{line}".rstrip() + "\n"
                   for i, line in enumerate(lines))


def abridged(text: str, most: int) -> str:
    """The first and the last lines, since a message may stand at either end."""
    lines = [line[:LONGEST_LINE] + "..." * (len(line) > LONGEST_LINE) for line in text.splitlines()]
    if len(lines) > most + 1:
        lines[most // 2:-most // 2] = ["..."]
    return "\n".join(lines)


def names(results: list[Result]) -> str:
    more = f" and {len(results) - MOST_NAMES} more" if len(results) > MOST_NAMES else ""
    return ", ".join(result.case.name for result in results[:MOST_NAMES]) + more


def chapter(case: Case) -> str:
    title = f", {CHAPTERS[case.chapter]}" if case.chapter in CHAPTERS else ""
    return case.chapter and f"chapter {case.chapter}{title}"


def excerpt(source: str) -> str:
    return abridged(shown(source.encode("latin-1")), MOST_SOURCE_LINES)


def details(result: Result) -> str:
    case, verdict = result.case, result.verdict
    assert verdict
    source = excerpt(case.source)
    return printable(
        item("Rule", case.rule) + item("Look at", chapter(case))
        + item("Program", source or "(an empty file)", fill=False)
        + "".join(item("Imports", f"/* {name} */\n{excerpt(text)}", fill=False)
                  for name, text in case.files)
        + item("Input", quoted(case.given) if case.given else "", fill=False)
        + item("Expected", verdict.expected, fill=False) + item("Got", verdict.got, fill=False)
        + item("It said", abridged(verdict.printed, MOST_PRINTED_LINES), fill=False))


def fault(number: int, group: Group, kept: str) -> str:
    example, others = group.example, group.members[1:]
    assert example.fault
    text = f"Fault {number}: {example.fault.value} ({example.case.name})\n" + details(example)
    if others:
        text += item("Also", f"{counted(len(others), 'other failure')}, likely with the same "
                             f"cause: {names(others)}")
        text += item("Pattern", group.cause)
    return printable(text + item("Kept in", kept, fill=False))


def crashes(results: list[Result]) -> str:
    crashed = [result for result in results if result.verdict and result.verdict.crash]
    if not crashed or not (first := crashed[0].verdict):
        return ""
    return printable(
        f"Note: the refusal was a crash in {counted(len(crashed), 'test')}.  That passes, but is "
        "likely a bug.\n"
        + item("Tests", names(crashed)) + item("Got", first.crash)
        + item("It said", abridged(first.printed, MOST_PRINTED_LINES), fill=False))


def totals(results: list[Result], groups: list[Group]) -> str:
    tried = [result for result in results if result.verdict]
    failed = Counter(result.case.topic for result in tried if result.fault)
    text = f"{len(tried) - failed.total()} passed, {failed.total()} failed"
    if len(tried) < len(results):
        text += f", {len(results) - len(tried)} not run"
    if not failed:
        return text + "\n"
    sizes = Counter(result.case.topic for result in tried)
    by_topic = ", ".join(f"{topic}~{count}/{sizes[topic]}" for topic, count in failed.items())
    line = textwrap.fill(f"Failures by topic: {by_topic}", WIDTH, subsequent_indent="  ",
                         break_on_hyphens=False)
    return f"{line.replace('~', ' ')}\n{text}; {counted(len(groups), 'likely cause')}\n"


def listing(topics: dict[str, str], cases: list[Case], random_count: int) -> str:
    text = ""
    for topic, description in topics.items():
        own = [case for case in cases if case.topic == topic]
        if number := random_count if topic == "random" else len(own):
            text += f"{topic}: {description} ({counted(number, 'test')})\n"
        for case in own:
            text += f"  {case.name}: {case.rule}{case.chapter and f' (chapter {case.chapter})'}\n"
    return printable(text)
