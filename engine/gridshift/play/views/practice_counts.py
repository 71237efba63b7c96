"""Practice wins by game and level, for Practice and the statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games import GAMES
from gridshift.games.dealer import LEVELS
from gridshift.play.model.context import Context
from gridshift.play.model.index import read_month_totals
from gridshift.play.model.place import level_name

if TYPE_CHECKING:
    from gridshift.play.contract.practice import PracticeCount


def practice_counts(context: Context) -> dict[str, list[PracticeCount]]:
    """Return the boards won at each level, by game id."""
    months = read_month_totals(context).values()
    return {
        game: [
            {"name": level_name(level), "wins": sum(each[f"{game} practice {level}"] for each in months)}
            for level in LEVELS
        ]
        for game in GAMES
    }
