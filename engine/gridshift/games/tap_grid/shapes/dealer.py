"""Deals practice boards of a wanted grade."""

from gridshift.games.game import Level
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.tap_grid.dealer import TapDealer
from gridshift.games.tap_grid.rules import TapBoard

# Each deal draws one band. Crossing out alone wins every board of band 1, some of band 2 and none above.
PRACTICE_BANDS: dict[Level, tuple[int, ...]] = {"easy": (1, 1, 1, 2), "medium": (2, 3), "hard": (4, 5)}


class ShapeDealer(TapDealer):
    """Scrambles as `TapDealer` does, until a practice board has the band that was drawn for it."""

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[TapBoard]:
        # A launch imports the dealer, and has no use for the coach's modules.
        from gridshift.games.tap_grid.shapes.routes import survey

        band = rng.choice(PRACTICE_BANDS[level])
        while True:
            board = yield from super().practice(rng, level, size)
            if (yield from survey(board)).route.band == band:
                return board
