"""The reports for a program: TAP and JUnit XML."""
from __future__ import annotations

import re
from itertools import groupby
from xml.etree import ElementTree

from .cases import Result
from .causes import Group
from .report import details
from .wording import printable

NOT_RUN = "the check ended before this test"


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def comments(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())


def tap(results: list[Result], report: str) -> str:
    """REPORT, which is for a reader, follows as comments."""
    text = f"TAP version 13\n1..{len(results)}\n"
    for number, result in enumerate(results, 1):
        name = re.sub(r"[\\#]", r"\\\g<0>", one_line(result.case.name))
        if not result.verdict:
            text += f"ok {number} - {name} # SKIP {NOT_RUN}\n"
        elif result.fault:
            text += f"not ok {number} - {name}\n" + comments(result.fault.value)
        else:
            text += f"ok {number} - {name}\n"
    return text + comments(report)


def summary(results: list[Result]) -> dict[str, str]:
    return {"tests": str(len(results)), "errors": "0",
            "failures": str(sum(bool(result.fault) for result in results)),
            "skipped": str(sum(not result.verdict for result in results)),
            "time": f"{sum(result.seconds for result in results):.3f}"}


def junit(results: list[Result], groups: list[Group]) -> bytes:
    examples = {group.members[0].case.name: group.example for group in groups}
    root = ElementTree.Element("testsuites", summary(results), name="tigerc-check")
    for topic, run in groupby(results, lambda result: result.case.topic):
        own = list(run)
        suite = ElementTree.SubElement(root, "testsuite", summary(own), name=topic)
        for result in own:
            test = ElementTree.SubElement(suite, "testcase", classname=topic,
                                          name=one_line(result.case.name),
                                          time=f"{result.seconds:.3f}")
            if not result.verdict:
                ElementTree.SubElement(test, "skipped", message=NOT_RUN)
            elif result.fault:
                failure = ElementTree.SubElement(test, "failure", message=result.fault.value,
                                                 type=result.fault.name.lower())
                failure.text = details(examples.get(result.case.name, result))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
