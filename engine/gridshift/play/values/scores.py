"""A score: how it ranks, and how it is put into words."""

from typing import Any, NamedTuple

from gridshift.games.game import Game
from gridshift.words import _, in_series


class Score(NamedTuple):
    goal: str
    moves: int
    optimal: int | None
    """None until the optimum is proven."""
    assisted: bool
    hard: bool

    @property
    def perfect(self) -> bool:
        return self.moves == self.optimal and not self.assisted

    @property
    def rank(self) -> tuple[int, bool, bool]:
        """Lowest is best: fewest moves, then unassisted, then in hard mode."""
        return self.moves, self.assisted, not self.hard

    @property
    def over(self) -> int | None:
        """Moves beyond the optimum, once that is proven."""
        return None if self.optimal is None else self.moves - self.optimal

    @property
    def marks(self) -> list[str]:
        """List what is special about the score, as phrases for a series."""
        marks = [(_("perfect"), self.perfect), (_("with help"), self.assisted), (_("hard mode"), self.hard)]
        return [mark for mark, applies in marks if applies]

    def phrase(self, game: Game[Any]) -> str:
        """Return a label: `All blue in 4 clicks, perfect`, `Solved in 5 taps`."""
        if len(game.rules.goals) > 1:
            win = win_label(game, self.goal, self.moves)
        else:
            win = game.ngettext("Solved in {count} <move>", "Solved in {count} <move>s", self.moves)
        return in_series([win, *self.marks])


def win_label(game: Game[Any], goal: str, moves: int) -> str:
    victory = game.narrator.victory(goal)
    # Translators: {victory} is the heading of a win, such as "All blue" or "Sorted".
    return game.ngettext(
        "{victory} in {count} <move>", "{victory} in {count} <move>s", moves, victory=victory
    )


def goal_label(game: Game[Any], goal: str) -> str | None:
    """Return a goal's heading, or None in a game with only one goal."""
    return game.terms.label(goal) if len(game.rules.goals) > 1 else None
