"""Ranks in words: on Train, in the statistics and after a puzzle."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from gridshift.games.dealer import RANKS
from gridshift.games.game import Game
from gridshift.play.model.context import Context
from gridshift.play.model.place import Place, next_puzzle_link
from gridshift.play.model.training import Standing, standing_in, standings
from gridshift.play.values.days import DAY
from gridshift.play.values.origin import Training
from gridshift.words import _, joined, ngettext

if TYPE_CHECKING:
    from gridshift.play.contract.train import RankHistory, RankRow

DAYS_AGO = (90, 30, 7)
RECENT_TRIES = 30


def rank_row(standing: Standing, today: date) -> RankRow:
    game = standing.game
    return {
        "game": game.id,
        "rank": standing.rank,
        "label": _("Rank {rank} of {total}", rank=standing.rank, total=len(RANKS)),
        "text": joined(_tell_trend(standing, today), _tell_next(standing)),
        "link": next_puzzle_link(game),
        "drills": [
            {"text": _(idea.name), "link": next_puzzle_link(game, idea.id)}
            for idea in game.coach.ideas
            if idea.id in game.dealer.drills
        ],
    }


def _tell_trend(standing: Standing, today: date) -> str | None:
    earlier_tries = sum(each.day < today.replace(day=1) for each in standing.tries)
    gain = standing.rank - standing.history[earlier_tries]
    return ngettext("Up {count} this month.", "Up {count} this month.", gain) if gain > 0 else None


def _tell_next(standing: Standing) -> str:
    if standing.in_play:
        return _("A puzzle is unfinished.")
    game, (fewest, most) = standing.game, standing.game.dealer.recipes[standing.rank - 1].moves
    if fewest == most:
        return game.ngettext("Next: {count} <move>.", "Next: {count} <move>s.", most)
    return game.ngettext(
        "Next: {fewest} to {count} <move>.", "Next: {fewest} to {count} <move>s.", most, fewest=fewest
    )


def tell_task(game: Game[Any], training: Training) -> str:
    return game.ngettext(
        "Rank {rank}. Win in {count} <move>.",
        "Rank {rank}. Win in {count} <move>s.",
        training.par,
        rank=training.rank,
    )


def tell_new_rank(context: Context, place: Place) -> str | None:
    """Say how this board's first try changed the rank, if it was the game's latest try."""
    standing = standing_in(context, place.game)
    if standing.last_board != place.board or standing.rank == standing.rank_before_last_try:
        return None
    if standing.rank > standing.rank_before_last_try:
        return _("You are up to rank {rank}.", rank=standing.rank)
    return _("Your first try takes you back to rank {rank}.", rank=standing.rank)


def rank_history(context: Context) -> RankHistory:
    now = standings(context)
    columns = [*(standings(context, context.today - ago * DAY) for ago in DAYS_AGO), now]
    return {
        "columns": [*(ngettext("{count} day ago", "{count} days ago", ago) for ago in DAYS_AGO), _("Now")],
        "ranks": {
            row[0].game.id: [each.rank if each.tries else None for each in row]
            for row in zip(*columns, strict=True)
        },
        "recent": {
            each.game.id: [round(rank / len(RANKS), 2) for rank in each.history[1:][-RECENT_TRIES:]]
            for each in now
        },
    }
