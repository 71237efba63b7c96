"""Colour Sort: pour tiles from stack to stack until each holds one colour."""

from typing import TYPE_CHECKING

from gridshift.games.colour_sort.dealer import SortDealer
from gridshift.games.colour_sort.narrator import SortNarrator
from gridshift.games.colour_sort.palette import SortPalette
from gridshift.games.colour_sort.rules import SortRules, Stacks
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.colour_sort.terms import TERMS
from gridshift.games.game import Game
from gridshift.words import N_

if TYPE_CHECKING:
    from gridshift.games.coach import Coach

RULES = SortRules()


def _load_coach() -> "Coach[Stacks]":
    from gridshift.games.colour_sort.coach import SortCoach

    return SortCoach()


COLOUR_SORT = Game(
    id="colour-sort",
    name=N_("Colour Sort"),
    move_noun="move",
    rules=RULES,
    search=shortest,
    dealer=SortDealer(),
    narrator=SortNarrator(RULES),
    palette=SortPalette(),
    has_axes=False,
    load_coach=_load_coach,
    terms=TERMS,
)
