"""A newcomer meets each game through its first levels, and then plays today's board."""

from typing import Any

from gridshift.games.game import Game
from gridshift.play.model.context import Context
from gridshift.play.model.index import stored_summary
from gridshift.play.model.path_progress import progress_in
from gridshift.play.model.place import Place, level_link
from gridshift.play.saves.settings import Introduced

FIRST_LEVELS = 3


def is_returning(context: Context) -> bool:
    """Whether the player won a daily before today."""
    summary = stored_summary(context)
    return bool(summary and any(run.first < context.today for run in summary.runs))


def is_introduced(context: Context, game: Game[Any]) -> bool:
    """Whether the player has finished a board of the game, read its rules, or skipped its first levels."""
    return context.store.get(Introduced, Introduced(game).key) is not None


def needs_first_levels(context: Context, game: Game[Any]) -> bool:
    return not is_introduced(context, game) and not is_returning(context)


def first_level_link(context: Context, game: Game[Any]) -> str | None:
    """Link to the next unsolved one of a game's first levels, if the player still needs them."""
    if not needs_first_levels(context, game):
        return None
    unsolved = set(range(1, FIRST_LEVELS + 1)) - progress_in(context, game).scores.keys()
    return level_link(game, min(unsolved)) if unsolved else None


def note_finished(context: Context, place: Place) -> None:
    """Record that the player knows the game, unless more of its first levels are to come."""
    if not place.path_level or place.path_level.number >= FIRST_LEVELS:
        context.store.put(Introduced(place.game))
