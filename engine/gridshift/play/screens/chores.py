"""Work for idle moments, so that the player never waits for it. One chore a command."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from gridshift.errors import SearchGaveUp
from gridshift.games import GAMES, find_game
from gridshift.games.game import LEVELS, Game
from gridshift.play.context import Context
from gridshift.play.days import DAY
from gridshift.play.dealing import daily, next_practice
from gridshift.play.ledger import Ledger
from gridshift.play.results import index_board, read_results, read_summary
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.index_records import Summary
from gridshift.play.saves.view_cache import DAYS_AHEAD, drop_views, is_current, view_key
from gridshift.play.screens.table import daily_table
from gridshift.play.screens.table_view import keep_table_view


def prepare_daily(context: Context, game: Game[Any], day: date) -> None:
    if not is_current(context, view_key(game, day)):
        keep_table_view(daily_table(daily(context, game, day), day))


def prove_restored(context: Context) -> bool:
    """Prove the optimum of one restored result, latest month first. False once none is left."""
    summary = read_summary(context)
    if not summary.unproven:
        return False
    month = max(summary.unproven)
    for result in read_results(context, month):
        if result.unproven:
            ledger = Ledger(context, result.game, result.board)
            try:
                ledger.prove()
            except SearchGaveUp:
                continue
            if index_board(ledger):
                return True
    context.store.put(Summary(summary.runs, summary.unproven - {month}))
    return True


def do_chore(context: Context, number: int, practising: Json | None = None) -> Json:
    """Do one chore, and name the next. `practising` is the place of the practice board in play."""
    games = GAMES.values()
    days = [context.today + ahead * DAY for ahead in range(DAYS_AHEAD + 1)]
    chores: list[Callable[[], object]] = [
        partial(deal_same_again, context, practising),
        *(partial(prepare_daily, context, game, days[0]) for game in games),
        *(partial(next_practice, context, game, level, None) for level in LEVELS for game in games),
        *(partial(prepare_daily, context, game, day) for day in days[1:] for game in games),
        partial(drop_views, context, stale_only=True),
    ]
    if number < len(chores):
        chores[number]()
        return {"next": number + 1}
    return {"next": number if prove_restored(context) else None}


def deal_same_again(context: Context, place: Json | None) -> None:
    if place and place["level"]:
        next_practice(context, find_game(place["game"]), Fields(place).choice("level", LEVELS), place["size"])
