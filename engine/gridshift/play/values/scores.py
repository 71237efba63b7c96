"""A score: how it ranks, and how it is put into words."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gridshift.games.game import Game
from gridshift.words import _, in_series, ngettext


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
    def merit(self) -> tuple[int, bool]:
        """What decides between two players. Lowest is best: fewest moves, then without help."""
        return self.moves, self.assisted

    @property
    def sort_key(self) -> tuple[int, bool, bool]:
        """What orders one player's wins: `merit`, and then hard mode first."""
        return *self.merit, not self.hard

    @property
    def over(self) -> int | None:
        """Moves beyond the optimum, once that is proven."""
        return None if self.optimal is None else self.moves - self.optimal

    @property
    def conditions(self) -> list[str]:
        """List how the win was played, as phrases for a series."""
        return [_("with help")] * self.assisted + [_("hard mode")] * self.hard

    @property
    def marks(self) -> list[str]:
        """List what is special about the score, as phrases for a series."""
        return [_("perfect")] * self.perfect + self.conditions

    def phrase(self, game: Game[Any]) -> str:
        """Return a label: `All blue in 4 clicks, perfect`, `Solved in 5 taps`."""
        if len(game.rules.goals) > 1:
            win = win_label(game, self.goal, self.moves)
        else:
            win = game.ngettext("Solved in {count} <move>", "Solved in {count} <move>s", self.moves)
        return in_series([win, *self.marks])


def all_hard(scores: Sequence[Score]) -> bool:
    return bool(scores) and all(score.hard for score in scores)


def best_of(scores: Iterable[Score]) -> Score | None:
    """Return the score that marks a board: the nearest to its goal's optimum, and then by `sort_key`."""
    return min(scores, key=lambda score: (score.over is None, score.over, *score.sort_key[1:]), default=None)


def count_stars(boards: Iterable[Iterable[Score]]) -> int:
    """Count the boards that have a perfect goal."""
    return sum(any(score.perfect for score in scores) for scores in boards)


def board_mark(scores: Iterable[Score]) -> str:
    """Return ★ for a perfect goal, +2 for two moves over, ✓ for any other win, or a dash."""
    best = best_of(scores)
    if best is None:
        return "–"
    return "★" if best.perfect else f"+{best.over}" if best.over else "✓"


def tell_mark(scores: Iterable[Score]) -> str:
    """Put `board_mark` into words."""
    best = best_of(scores)
    if best is None:
        return _("not solved")
    if best.over:
        return ngettext("{count} over", "{count} over", best.over)
    return _("perfect") if best.perfect else _("solved with help") if best.assisted else _("solved")


def win_label(game: Game[Any], goal: str, moves: int) -> str:
    victory = game.narrator.victory(goal)
    # Translators: {victory} is the heading of a win, such as "All blue" or "Sorted".
    return game.ngettext(
        "{victory} in {count} <move>", "{victory} in {count} <move>s", moves, victory=victory
    )


def goal_label(game: Game[Any], goal: str) -> str | None:
    """Return a goal's heading, or None in a game with only one goal."""
    return game.terms.label(goal) if len(game.rules.goals) > 1 else None
