"""Shape Shift and Light Grid: one back end, with a size and a modulus."""

from functools import partial
from typing import TYPE_CHECKING

from gridshift.games.game import Game
from gridshift.games.tap_grid.dealer import TapDealer as TapDealer
from gridshift.games.tap_grid.lights.dealer import LightDealer
from gridshift.games.tap_grid.lights.rules import LightRules
from gridshift.games.tap_grid.narrator import LightNarrator
from gridshift.games.tap_grid.narrator import TapNarrator as TapNarrator
from gridshift.games.tap_grid.palette import TapPalette
from gridshift.games.tap_grid.rules import TapBoard, TapRules
from gridshift.games.tap_grid.shapes.dealer import ShapeDealer
from gridshift.games.tap_grid.shapes.narrator import ShapeNarrator
from gridshift.games.tap_grid.solver import shortest
from gridshift.games.tap_grid.terms import LIGHT_TERMS, SHAPE_TERMS
from gridshift.words import N_

if TYPE_CHECKING:
    from gridshift.games.coach import Coach

# Translators: the shape on a tile.
SHAPES = TapRules(
    (N_("circle"), N_("triangle"), N_("square"), N_("diamond")),
    sizes=range(4, 5),
    targets=range(4),
    shows_counts=True,
)
# Translators: the states of a light.
LIGHTS = LightRules((N_("off"), N_("on")), sizes=range(3, 8), targets=(0,), shows_counts=False)


def _load_shape_coach() -> "Coach[TapBoard]":
    from gridshift.games.tap_grid.shapes.coach import ShapeCoach

    return ShapeCoach(SHAPES)


SHAPE_SHIFT = Game(
    id="shape-shift",
    name=N_("Shape Shift"),
    move_noun="tap",
    rules=SHAPES,
    search=partial(shortest, SHAPES),
    dealer=ShapeDealer(
        SHAPES,
        size=4,
        week=((5, 5), (5, 6), (6, 6), (6, 7), (7, 7), (7, 8), (8, 8)),
        levels={4: ((5, 5), (6, 7), (8, 8))},
    ),
    narrator=ShapeNarrator(SHAPES),
    palette=TapPalette(
        SHAPES.names,
        4,
        text_key=N_("One digit a cell: 0 circle, 1 triangle, 2 square, 3 diamond. Put a slash between rows."),
    ),
    spare_moves=4,
    aided=False,
    load_coach=_load_shape_coach,
    terms=SHAPE_TERMS,
)


def _load_light_coach() -> "Coach[TapBoard]":
    from gridshift.games.tap_grid.lights.coach import LightCoach

    return LightCoach(LIGHTS)


LIGHT_GRID = Game(
    id="light-grid",
    name=N_("Light Grid"),
    move_noun="tap",
    rules=LIGHTS,
    search=partial(shortest, LIGHTS),
    dealer=LightDealer(
        LIGHTS,
        size=5,
        week=((5, 6), (6, 7), (7, 8), (8, 9), (9, 10), (10, 12), (12, 15)),
        # No 4×4 board needs more than 7 taps, and no 5×5 board more than 15.
        levels={
            3: ((2, 3), (3, 5), (5, 8)),
            4: ((3, 4), (4, 6), (5, 7)),
            5: ((4, 6), (6, 10), (10, 15)),
            6: ((5, 8), (7, 12), (14, 22)),
            7: ((6, 10), (8, 15), (16, 30)),
        },
    ),
    narrator=LightNarrator(LIGHTS),
    palette=TapPalette(
        LIGHTS.names, 5, LIGHTS.sizes, N_("One digit a cell: 0 off, 1 on. Put a slash between rows.")
    ),
    load_coach=_load_light_coach,
    terms=LIGHT_TERMS,
)
