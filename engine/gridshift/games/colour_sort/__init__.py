"""Colour Sort: pour tiles from stack to stack until each holds one colour."""

from gridshift.games.colour_sort.dealer import SortDealer
from gridshift.games.colour_sort.narrator import SortNarrator
from gridshift.games.colour_sort.palette import SortPalette
from gridshift.games.colour_sort.rules import SortRules
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.game import Game

RULES = SortRules()

COLOUR_SORT = Game(
    id="colour-sort",
    name="Colour Sort",
    move_noun="move",
    rules=RULES,
    search=shortest,
    dealer=SortDealer(),
    narrator=SortNarrator(RULES),
    palette=SortPalette(),
    has_axes=False,
)
