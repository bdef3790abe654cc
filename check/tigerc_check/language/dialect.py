"""Which Tiger a program is in."""
from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

FLAGS = ("--std=epita", "-fobjects", "-fclosures")


@dataclass(frozen=True)
class Dialect:
    epita: bool = False  # With it come imports, primitives and programs of declarations.
    objects: bool = False
    closures: bool = False

    @staticmethod
    def of(flags: Collection[str]) -> Dialect:
        if unknown := set(flags) - set(FLAGS):
            raise ValueError(f"{min(unknown)} is none of {', '.join(FLAGS)}")
        return Dialect(*(flag in flags for flag in FLAGS))

    @property
    def flags(self) -> tuple[str, ...]:
        chosen = (self.epita, self.objects, self.closures)
        return tuple(flag for flag, is_on in zip(FLAGS, chosen) if is_on)

    def function_key(self, name: str) -> str:
        """What a scope calls the function NAME: the name, if variables share its name space."""
        return f"{name}()" if self.epita and not self.closures else name


PLAIN = Dialect()
