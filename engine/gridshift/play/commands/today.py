"""Today's screen."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.games import GAMES, find_game
from gridshift.play.model.context import Context
from gridshift.play.model.day import can_make_up, day_standing, ledgers_of, sent_prefixes, streak_at_risk
from gridshift.play.model.dealing import dailies, daily
from gridshift.play.model.index import read_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.newcomer import first_level_link
from gridshift.play.model.path_progress import path_prefixes
from gridshift.play.model.place import TODAY_LINK, archive_link, daily_link, ending_link
from gridshift.play.model.table import open_daily_attempt
from gridshift.play.saves.index_records import DIGESTS, Dealt
from gridshift.play.values.days import DAY, day_name, week_to, weekday_letter
from gridshift.play.values.origin import Daily
from gridshift.play.values.streaks import current_streak
from gridshift.play.views.cache import keep
from gridshift.play.views.day import day_mark, day_title, day_totals
from gridshift.play.views.friends import friends_table
from gridshift.play.views.path_row import path_row
from gridshift.play.views.table import keep_table_view
from gridshift.words import _, ngettext

if TYPE_CHECKING:
    from gridshift.play.contract.table import TableView
    from gridshift.play.contract.today import DayView, TodayView, Unfinished


def today(context: Context) -> TodayView:
    """Return the day's boards, and how the day and the week stand."""
    day, tomorrow = context.today, context.today + DAY
    next_morning = replace(context, today=tomorrow)
    results = (f"{DIGESTS}{each}" for each in [*week_to(day), tomorrow])
    context.store.load(
        Dealt.prefix_for(day.isoformat()),
        *results,
        *path_prefixes(),
        *sent_prefixes(context, day),
        *sent_prefixes(next_morning, tomorrow),
    )
    cards = keep_cards(context)
    # Keep tomorrow's view too, so that the next morning's launch can paint it.
    keep_day_view(next_morning)
    return {**keep_day_view(context), "cards": cards}


def keep_cards(context: Context) -> list[TableView]:
    day = context.today
    return [keep_table_view(open_daily_attempt(ledger, day)) for ledger in dailies(context, day)]


def keep_day_view(context: Context) -> DayView:
    return keep(context, TODAY_LINK, lambda: day_view(context))


def card(context: Context, game: str) -> TableView:
    """Return one of today's boards. Only other programs ask for it: the shell uses `today`."""
    return keep_table_view(open_daily_attempt(daily(context, find_game(game), context.today), context.today))


def day_view(context: Context) -> DayView:
    day = context.today
    context.store.load(
        *(f"{DIGESTS}{each}" for each in week_to(day)), *path_prefixes(), *sent_prefixes(context, day)
    )
    standing, streak = day_standing(context, day), current_streak(read_summary(context).runs, day)
    unfinished = _make_up(context)
    invitation = _("Solve one to keep your streak") if streak else _("Solve one to start a streak")
    first_levels = {game.id: link for game in standing.untouched if (link := first_level_link(context, game))}
    if len(first_levels) == len(GAMES):
        invitation = _("Each begins with a short lesson")
    if unfinished:
        invitation = _("Yesterday can still count")
    boards = ngettext("{count} board for today", "{count} boards for today", len(GAMES))
    return {
        "day_name": day_name(day, day),
        "title": day_title(standing) if standing.solved else boards,
        "totals": day_totals(standing) if standing.solved else invitation,
        "streak": streak,
        "week": [
            {**day_mark(day_standing(context, each), each, day), "letter": weekday_letter(each)}
            for each in week_to(day)
        ],
        "unfinished": unfinished,
        "friends": friends_table(context, day),
        "path": path_row(context),
        "first_levels": first_levels,
        "hard": context.settings.hard,
        "ending": ending_link(day) if standing.complete else None,
    }


def _make_up(context: Context) -> list[Unfinished]:
    """Offer yesterday's boards if that day can still count, and the player has a streak or a game there."""
    if not can_make_up(context):
        return []
    yesterday, at_risk = context.today - DAY, streak_at_risk(context)

    def ended(ledger: Ledger) -> bool:
        latest = ledger.latest(Daily(yesterday))
        return bool(latest and latest.ended)

    if begun := min(ledgers_of(context, day_standing(context, yesterday).results), key=ended, default=None):
        name, link = _(begun.game.name), daily_link(begun.game, yesterday)
        if ended(begun):
            text = _("Try yesterday’s {game} again", game=name)
        else:
            text = _("Finish yesterday’s {game}", game=name)
    elif at_risk:
        text, link = _("Play one of yesterday’s boards"), archive_link(yesterday)
    else:
        return []
    reason = _("Win it today, and it counts for your streak")
    if at_risk:
        reason = ngettext(
            "Win it today to save your {count}-day streak",
            "Win it today to save your {count}-day streak",
            at_risk,
        )
    return [{"text": text, "reason": reason, "link": link}]
