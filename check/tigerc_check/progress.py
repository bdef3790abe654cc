"""A line on a terminal that says how far the check has got."""
from __future__ import annotations

import os
import sys
from contextlib import suppress

from .wording import printable

CLEAR_LINE = "\r\x1b[K"


class Progress:
    def __init__(self) -> None:
        self.wanted = os.isatty(2) and os.environ.get("TERM") != "dumb"

    def show(self, text: str) -> None:
        if self.wanted:
            with suppress(OSError):  # The terminal may have gone.
                width = os.get_terminal_size(2).columns or 80
                print(CLEAR_LINE + printable(text)[:width - 1], end="", file=sys.stderr, flush=True)
