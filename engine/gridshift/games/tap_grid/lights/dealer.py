"""Deals practice boards of a wanted grade. Dailies are dealt as in any tap game."""

from gridshift.games.dealer import LEVELS, Level, Recipe
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.tap_grid.dealer import TapDealer
from gridshift.games.tap_grid.rules import TapBoard

BANDS: dict[Level, tuple[int, ...]] = {"easy": (1, 2), "medium": (2, 3), "hard": (4, 5)}
# Of every ten boards, how many the simple player solves perfectly, on average.
GREEDY_TENTHS: dict[Level, int] = {"easy": 8, "medium": 4, "hard": 0}

RECIPES = (
    Recipe(moves=(1, 2), bands=(1, 1), size=5),
    Recipe(moves=(3, 3), bands=(1, 1), size=5),
    Recipe(moves=(4, 4), bands=(1, 1), size=5),
    Recipe(moves=(5, 5), bands=(1, 2), size=5),
    Recipe(moves=(5, 6), bands=(2, 2), size=5),
    Recipe(moves=(5, 6), bands=(2, 3), size=5),
    Recipe(moves=(6, 7), bands=(3, 3), size=5),
    Recipe(moves=(7, 8), bands=(3, 4), size=5),
    Recipe(moves=(8, 9), bands=(4, 4), size=5),
    Recipe(moves=(9, 10), bands=(4, 5), size=5),
    Recipe(moves=(10, 12), bands=(4, 5), size=5),
    Recipe(moves=(12, 15), bands=(5, 5), size=5),
)
DRILLS = {
    "whole-cross": (1, 5),
    "overlap": (1, 5),
    "side-by-side": (2, 5),
    "false-cross": (4, 7),
    "chase": (6, 7),
    "any-side": (6, 7),
    "last-row": (8, 12),
    "cancel": (8, 12),
    "quiet-pattern": (10, 12),
}


class LightDealer(TapDealer):
    recipes = RECIPES
    drills = DRILLS

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[TapBoard]:
        # Imported here, so that a launch loads none of the coach.
        from gridshift.games.tap_grid.lights.grading import grade_of
        from gridshift.games.tap_grid.lights.methods import study
        from gridshift.games.tap_grid.lights.position import Position
        from gridshift.games.tap_grid.lights.reading import greedy_is_perfect, greedy_needs_no_luck

        size = size or self.size
        fewest, most = self.levels[size][LEVELS.index(level)]
        for_greedy = rng.below(10) < GREEDY_TENTHS[level]
        if for_greedy and level == "medium":
            # The simple player solves so few longer boards that finding one would keep the player waiting.
            most = fewest
        while True:
            board = yield from self._deal(rng, size, (fewest, most))
            found = yield from study(Position.of(board))
            perfect = greedy_is_perfect(found.position, len(found.win))
            if perfect != for_greedy or grade_of(found).band not in BANDS[level]:
                continue
            if not (for_greedy and level == "easy") or greedy_needs_no_luck(found.position, len(found.win)):
                return board
