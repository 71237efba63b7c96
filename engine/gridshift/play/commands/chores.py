"""Work for idle moments, so that the player never waits for it.

A command passes over the chores that have nothing to do, and stops after the first that changes something.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from gridshift.errors import SearchGaveUp
from gridshift.games import GAMES, find_game
from gridshift.games.game import LEVELS, Game, Level
from gridshift.play.commands.today import keep_day_view
from gridshift.play.model.context import Context
from gridshift.play.model.day import sent_prefixes
from gridshift.play.model.dealing import daily, next_practice, practice_slot
from gridshift.play.model.place import TODAY_LINK, daily_link
from gridshift.play.model.proving import prove_restored, prove_sent
from gridshift.play.model.table import open_daily_attempt
from gridshift.play.saves.friend_records import FRIENDS
from gridshift.play.saves.index_records import DIGESTS, MONTH_TOTALS, Dealt
from gridshift.play.values.days import DAY
from gridshift.play.views.cache import KEPT, drop_other_days, kept_key, kept_reply, load_stamped
from gridshift.play.views.table import keep_table_view

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.settings import NextChore

DAYS_AHEAD = 7
RECENT = 31 * DAY
"""Restored stars of these last days are proven before boards are dealt ahead, and older ones after."""


class Chore(NamedTuple):
    reads: str
    """The prefix that tells whether there is anything to do."""
    do: Callable[[], object]
    repeats: bool = False
    """Whether it does its work a piece at a time."""


def prepare_daily(context: Context, game: Game[Any], day: date) -> None:
    """Deal a daily, and keep its view for its date. Grading is slow, so it waits until the day before."""
    then, is_near = replace(context, today=day), day - context.today <= DAY
    kept = kept_reply(then, daily_link(game, day))
    if kept is None or (is_near and not kept["grade"]):
        context.store.load(Dealt.key_for(game, day.isoformat()), f"{DIGESTS}{day}")
        ledger = daily(then, game, day)
        if is_near:
            with suppress(SearchGaveUp):
                ledger.grade()
        keep_table_view(open_daily_attempt(ledger, day))


def practice_chore(context: Context, game: Game[Any], level: Level, size: int | None) -> Chore:
    key = Dealt.key_for(game, practice_slot(game, level, size))
    return Chore(key, lambda: context.store.get(Dealt, key) or next_practice(context, game, level, size))


def all_chores(context: Context, practising: PlaceFields | None) -> list[Chore]:
    """Return the chores, the most pressing first."""
    games = GAMES.values()

    def dailies_of(ahead: int) -> list[Chore]:
        day = context.today + ahead * DAY
        return [
            Chore(kept_key(day, daily_link(game, day)), partial(prepare_daily, context, game, day))
            for game in games
        ]

    def panel_of(ahead: int) -> Chore:
        then = replace(context, today=context.today + ahead * DAY)
        return Chore(
            kept_key(then.today, TODAY_LINK), lambda: kept_reply(then, TODAY_LINK) or keep_day_view(then)
        )

    same_again = [
        practice_chore(context, find_game(practising["game"]), level, practising.get("size"))
        for level in LEVELS
        if practising and level == practising.get("level")
    ]
    return [
        *same_again,
        *dailies_of(0),
        Chore(FRIENDS, partial(prove_sent, context)),
        panel_of(0),
        panel_of(1),
        Chore(MONTH_TOTALS, partial(prove_restored, context, context.today - RECENT), repeats=True),
        *(practice_chore(context, game, level, None) for level in LEVELS for game in games),
        *(chore for ahead in range(1, DAYS_AHEAD + 1) for chore in dailies_of(ahead)),
        Chore(KEPT, partial(drop_other_days, context, context.today + DAYS_AHEAD * DAY)),
        Chore(MONTH_TOTALS, partial(prove_restored, context), repeats=True),
    ]


def do_chore(context: Context, number: int, practising: PlaceFields | None = None) -> NextChore:
    """Start at chore `number`, and name the next. `practising` is the practice board in play."""
    chores = all_chores(context, practising)
    # From the top, most chores have nothing to do, so all their records are fetched in one trip.
    if number == 0:
        context.store.load(
            *(chore.reads for chore in chores if not chore.reads.startswith(KEPT)),
            KEPT,
            *sent_prefixes(context, context.today),
        )
    kept = (chore.reads for chore in chores[number:] if chore.reads.startswith(KEPT))
    load_stamped(context, (key for key in kept if not context.store.missing(key)))
    for at, chore in enumerate(chores[number:], number):
        if context.store.missing(chore.reads):
            context.store.load(*(later.reads for later in chores[at : at + 1 if at == number else None]))
        chore.do()
        if context.store.writes():
            return {"next": at if chore.repeats else at + 1}
    return {"next": None}
