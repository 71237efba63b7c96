"""Practice wins by game and level, for Practice and the statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games import GAMES
from gridshift.games.game import LEVELS
from gridshift.play.model.context import Context
from gridshift.play.model.place import level_name
from gridshift.play.model.results import require_full_index
from gridshift.play.saves.progress_records import INDEXED_KEY, PRACTICE_WINS, PracticeWin

if TYPE_CHECKING:
    from gridshift.play.contract.practice import PracticeCount

PRACTICE_COUNT_PREFIXES = (INDEXED_KEY, PRACTICE_WINS)


def practice_counts(context: Context) -> dict[str, list[PracticeCount]]:
    """By game id, the boards won at each level. Counting keys spares reading the records."""
    context.store.load(*PRACTICE_COUNT_PREFIXES)
    require_full_index(context)
    return {
        game.id: [
            {"name": level_name(level), "wins": len(context.store.keys(PracticeWin.prefix_for(game, level)))}
            for level in LEVELS
        ]
        for game in GAMES.values()
    }
