"""Read a SARIF log as a review tool would, and print each result with the text that it marks."""

import json
import re
import sys
from typing import Any
from urllib.parse import unquote_to_bytes, urljoin, urlsplit


def marked_text(run: Any, location: Any) -> str:
    """Follow the location's URI to its file, and cut its region out."""
    artifact = location["physicalLocation"]["artifactLocation"]
    assert artifact == run["artifacts"][0]["location"]
    uri = artifact["uri"]
    assert re.fullmatch(r"(file://)?([\w/.~-]|%[0-9A-F]{2})+", uri, re.ASCII)
    if "uriBaseId" in artifact:
        uri = urljoin(run["originalUriBaseIds"][artifact["uriBaseId"]]["uri"], uri)
    assert urlsplit(uri).scheme == "file"
    with open(unquote_to_bytes(urlsplit(uri).path), "rb") as source:
        text = source.read().decode("utf-8-sig", "surrogateescape")
    starts = [0] + [end.end() for end in re.finditer("|".join(run["newlineSequences"]), text)]
    region = location["physicalLocation"]["region"]
    assert run["columnKind"] == "unicodeCodePoints"
    begin = starts[region["startLine"] - 1] + region["startColumn"] - 1
    end = starts[region["endLine"] - 1] + region["endColumn"] - 1
    return ascii(text[begin:end])


def message(holder: Any) -> str:
    """The text with its placeholders filled, of which there must be none."""
    return ascii(holder["message"]["text"].format())[1:-1]


def main() -> None:
    log = json.loads(sys.stdin.buffer.read().decode("utf-8"))
    assert log["version"] == "2.1.0" and log["$schema"].endswith("sarif-schema-2.1.0.json")
    (run,) = log["runs"]
    assert run["tool"]["driver"]["name"] == "tigerc"
    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert len(set(rules)) == len(rules)
    for result in run["results"]:
        assert rules[result["ruleIndex"]] == result["ruleId"]
        (location,) = result["locations"]
        print(result["level"], result["ruleId"], marked_text(run, location), message(result))
        for note in result.get("relatedLocations", []):
            print(" note", marked_text(run, note), message(note))
    (invocation,) = run["invocations"]
    for notification in invocation["toolExecutionNotifications"]:
        print(message(notification))
    print("succeeded" if invocation["executionSuccessful"] else "failed")


main()
