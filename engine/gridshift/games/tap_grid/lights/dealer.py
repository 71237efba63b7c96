"""Deals practice boards of a wanted grade. Dailies are dealt as in any tap game."""

from gridshift.games.game import LEVELS, Level
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.tap_grid.dealer import TapDealer
from gridshift.games.tap_grid.rules import TapBoard

BANDS: dict[Level, tuple[int, ...]] = {"easy": (1, 2), "medium": (2, 3), "hard": (4, 5)}
# Of every ten boards, how many the simple player solves perfectly, on average.
GREEDY_TENTHS: dict[Level, int] = {"easy": 8, "medium": 4, "hard": 0}


class LightDealer(TapDealer):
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
