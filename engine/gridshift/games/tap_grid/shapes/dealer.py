"""Deals practice boards of a wanted grade."""

from gridshift.games.dealer import Level, Recipe
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.tap_grid.dealer import TapDealer
from gridshift.games.tap_grid.rules import TapBoard

# Each deal draws one band. Crossing out alone wins every board of band 1, some of band 2 and none above.
PRACTICE_BANDS: dict[Level, tuple[int, ...]] = {"easy": (1, 1, 1, 2), "medium": (2, 3), "hard": (4, 5)}

RECIPES = (
    Recipe(moves=(1, 2), bands=(1, 1), size=4),
    Recipe(moves=(3, 3), bands=(1, 1), size=4),
    Recipe(moves=(4, 4), bands=(1, 1), size=4),
    Recipe(moves=(5, 5), bands=(1, 1), size=4),
    Recipe(moves=(5, 5), bands=(1, 2), size=4),
    Recipe(moves=(5, 6), bands=(2, 2), size=4),
    Recipe(moves=(5, 6), bands=(2, 3), size=4),
    Recipe(moves=(6, 6), bands=(3, 3), size=4),
    Recipe(moves=(6, 7), bands=(3, 4), size=4),
    Recipe(moves=(7, 7), bands=(4, 4), size=4),
    Recipe(moves=(7, 8), bands=(4, 5), size=4),
    Recipe(moves=(8, 8), bands=(5, 5), size=4),
)
DRILLS = {
    "cross": (1, 1),
    "overlap": (1, 3),
    "repeat": (2, 12),
    "cross-out": (1, 3),
    "last-place": (2, 12),
    "aim": (3, 12),
    "count": (4, 7),
    "trial": (6, 12),
    "round": (7, 12),
}


class ShapeDealer(TapDealer):
    """Scrambles as `TapDealer` does, until a practice board has the band that was drawn for it."""

    recipes = RECIPES
    drills = DRILLS

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[TapBoard]:
        # A launch imports the dealer, and has no use for the coach's modules.
        from gridshift.games.tap_grid.shapes.routes import survey

        band = rng.choice(PRACTICE_BANDS[level])
        while True:
            board = yield from super().practice(rng, level, size)
            if (yield from survey(board)).route.band == band:
                return board
