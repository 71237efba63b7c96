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
from gridshift.games.dealer import LEVELS, RANKS
from gridshift.games.game import Game
from gridshift.games.ranks import drill_rank
from gridshift.play.commands.today import keep_day_view
from gridshift.play.model import second_chances
from gridshift.play.model.context import Context
from gridshift.play.model.day import sent_prefixes
from gridshift.play.model.dealing import Supply, UsedUp, daily, practice_supply, puzzle_supply, waiting_board
from gridshift.play.model.place import TODAY_LINK, daily_link
from gridshift.play.model.proving import prove_restored, prove_sent
from gridshift.play.model.table import open_daily_attempt
from gridshift.play.model.training import standings
from gridshift.play.saves.friend_records import FRIENDS
from gridshift.play.saves.index_records import DIGESTS, MONTH_TOTALS, RANK_SLOTS, Dealt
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


def deal_ahead(context: Context, supply: Supply) -> None:
    if not context.store.get(Dealt, supply.key):
        with suppress(UsedUp):
            waiting_board(context, supply)


def deal_ranks_ahead(context: Context) -> None:
    """Deal one puzzle of a rank that the player has, or else may have after the next try."""
    context.store.load(RANK_SLOTS)
    every = sorted(standings(context), key=lambda standing: standing.tries[-1:], reverse=True)
    ranks = [(each.game, each.rank) for each in every]
    for game, rank in ranks + [(each.game, rank) for each in every for rank in each.ranks_in_reach]:
        deal_ahead(context, puzzle_supply(game, rank))
        if context.store.writes():
            return


def look_for_chances(context: Context) -> None:
    """Search one more board for second chances, since Train's button offers only those already found."""
    found = second_chances.survey(context)
    if found.unsearched and len(found.due) < second_chances.MOST_A_DAY:
        second_chances.search(context, found.unsearched[0])


def same_again(practising: PlaceFields | None) -> list[Supply]:
    """Return the supply of the practice board or the drill in play."""
    if not practising:
        return []
    game, rank, idea = find_game(practising["game"]), practising.get("rank"), practising.get("focus")
    if rank and rank in RANKS and idea and idea in game.dealer.drills:
        return [puzzle_supply(game, drill_rank(game, idea, rank), idea)]
    size = practising.get("size")
    return [practice_supply(game, level, size) for level in LEVELS if level == practising.get("level")]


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

    def dealing(supply: Supply) -> Chore:
        return Chore(supply.key, partial(deal_ahead, context, supply))

    ranks = Chore(RANK_SLOTS, partial(deal_ranks_ahead, context), repeats=True)
    return [
        *map(dealing, same_again(practising)),
        *([ranks] if practising and practising.get("rank") else []),
        *dailies_of(0),
        Chore(FRIENDS, partial(prove_sent, context, context.today)),
        panel_of(0),
        panel_of(1),
        Chore(MONTH_TOTALS, partial(prove_restored, context, context.today - RECENT), repeats=True),
        ranks,
        *(dealing(practice_supply(game, level, None)) for level in LEVELS for game in games),
        *(chore for ahead in range(1, DAYS_AHEAD + 1) for chore in dailies_of(ahead)),
        Chore(MONTH_TOTALS, partial(look_for_chances, context), repeats=True),
        Chore(KEPT, partial(drop_other_days, context, context.today + DAYS_AHEAD * DAY)),
        Chore(MONTH_TOTALS, partial(prove_restored, context), repeats=True),
    ]


def do_chore(context: Context, number: int, practising: PlaceFields | None = None) -> NextChore:
    """Start at chore `number`, and name the next. `practising` is the practice board or puzzle in play."""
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
