"""A game's own words for the screens that all games share. Each text is translated where it is shown."""

from collections.abc import Mapping
from typing import NamedTuple

from gridshift.words import N_, _


class Terms(NamedTuple):
    typed: Mapping[str, tuple[str, ...]] = {}
    """The `typed_words` for each kind, goal and mode, by id. One that is left out is typed as its id."""
    cell_nouns: tuple[str, ...] = ()
    """The `typed_words` that ask about one cell."""
    cell_prefixes: tuple[str, ...] = ()
    """The `typed_words` that may go with a cell's number, on a board without rows and columns."""
    code_letters: str = ""
    """The letters that a typed move may have apart from its cell."""
    labels: Mapping[str, str] = {}
    """Each goal and mode as a heading, by id."""
    key_names: Mapping[str, str] = {}
    """This game's own wording for rows of the list of keys, by action."""
    board_role: str = ""
    """What a screen reader calls a board without rows and columns."""
    preview_help: str = N_("Point at a cell, or tap it once, to see what it reaches.")
    aim_help: str = N_("Dots count each cell’s steps to your aim.")
    best_aim: str = N_("The best aim is {aim}.")
    equal_aims: str = N_("These aims are equally good: {aims}.")
    goal_question: str = N_("Which goal are you trying for?")
    other_goal_won: str = N_("Another goal won")
    all_goals_perfect: str = N_("Every goal perfect")

    def label(self, goal_or_mode: str) -> str:
        return _(self.labels.get(goal_or_mode, goal_or_mode.capitalize()))


NO_TERMS = Terms()
