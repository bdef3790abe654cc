"""How long to wait for a command."""
from __future__ import annotations

from dataclasses import dataclass

FIRST_SECONDS = 20  # A compiler may be slow to start for the first time.
SLOW_FACTOR = 10


@dataclass
class Patience:
    """Unless the user sets a limit it follows the compiler's speed, or every endless loop would
    cost as much as the slowest of compilers needs."""
    fixed: float | None
    slowest: float = 0  # Of the commands that finished.
    hung: bool = False

    def short(self) -> float:
        """Enough once a hang is known, and for the small programs of a shrinker."""
        return min(0.2 + 3 * self.slowest, self.usual()) if self.slowest else self.usual()

    def usual(self) -> float:
        return self.fixed or (4 + 10 * self.slowest if self.slowest else FIRST_SECONDS)

    def seconds(self, slow: bool) -> float:
        if self.fixed:
            return self.fixed
        if slow:
            return SLOW_FACTOR * self.usual()
        return self.short() if self.hung else self.usual()

    def learn(self, seconds: float, hung: bool) -> None:
        if hung:
            self.hung = True
        else:
            self.slowest = max(self.slowest, seconds)
