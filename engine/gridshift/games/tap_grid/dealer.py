"""Deals backwards from a finished board.

A *band* is the fewest and the most inverse taps of a scramble. Taps can cancel, so a board is kept only if
its optimum is in the band too.
"""

from collections.abc import Mapping
from typing import TypeAlias

from gridshift.games.dealer import LEVELS, Dealer, Level
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.tap_grid.rules import TapBoard, TapRules
from gridshift.games.tap_grid.solver import shortest

Band: TypeAlias = tuple[int, int]


class TapDealer(Dealer[TapBoard]):
    """`week` gives each weekday's band, for dailies of `size`. `levels` maps a size to each level's band."""

    def __init__(
        self, rules: TapRules, *, size: int, week: tuple[Band, ...], levels: Mapping[int, tuple[Band, ...]]
    ) -> None:
        self.rules = rules
        self.size = size
        self.week = week
        self.levels = levels
        self.sizes = tuple(levels) if len(levels) > 1 else ()

    def usual_size(self, level: Level) -> int | None:
        return self.size if self.sizes else None

    def daily(self, rng: Rng, weekday: int) -> Search[TapBoard]:
        return self._deal(rng, self.size, self.week[weekday])

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[TapBoard]:
        size = size or self.size
        return self._deal(rng, size, self.levels[size][LEVELS.index(level)])

    def propose(self, rng: Rng, rank: int) -> Search[tuple[TapBoard, None]]:
        recipe = self.recipes[rank - 1]
        # A dealer without recipes has no range of taps to scramble with.
        taps = recipe.moves if recipe.size else self.week[(rank - 1) * len(self.week) // len(self.recipes)]
        return (yield from self._deal(rng, recipe.size or self.size, taps)), None

    def _deal(self, rng: Rng, size: int, band: Band) -> Search[TapBoard]:
        fewest, most = band
        # `modulus` taps on one cell would cancel, so a cell is drawn at most `modulus - 1` times.
        cells = list(range(size**2)) * (self.rules.modulus - 1)
        while True:
            board = TapBoard(size, (rng.choice(self.rules.targets),) * size**2)
            for cell in rng.shuffled(cells)[: fewest + rng.below(most - fewest + 1)]:
                board = self.rules.tap(board, cell, -1)
            solution = yield from shortest(self.rules, board)
            if solution is not None and len(solution) >= fewest:
                return board
