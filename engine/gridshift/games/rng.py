"""The dealers' random numbers.

`random`'s methods may change between Python versions, and a released daily board never may, so this is
SplitMix64 seeded by FNV-1a: integer arithmetic only, the same on every interpreter.
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

WORD = (1 << 64) - 1


class Rng:
    """A stream of numbers that depends on its seed text alone."""

    def __init__(self, seed: str) -> None:
        self._state = 0xCBF29CE484222325
        for byte in seed.encode():
            self._state = (self._state ^ byte) * 0x100000001B3 & WORD

    def word(self) -> int:
        """Return the next 64 bits."""
        self._state = mixed = self._state + 0x9E3779B97F4A7C15 & WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & WORD
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        """Return a number from 0 to `bound - 1`. Bounds here are tiny beside 2**64, so the bias is too."""
        return self.word() % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
