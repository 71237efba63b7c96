"""How a whole day's boards stand."""

from datetime import date

from gridshift.play.model.context import Context
from gridshift.play.model.index import read_digests, read_results, read_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.standing import DayStanding
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import DIGESTS, SENT_GROUPS, Digest
from gridshift.play.values.days import DAY, FRIENDS_LEAD, week_to
from gridshift.play.values.streaks import current_streak, streak_on


def day_standing(context: Context, day: date) -> DayStanding:
    return DayStanding(read_results(context, day.isoformat()))


def ledgers_of(context: Context, results: list[Digest]) -> list[Ledger]:
    """Return the boards' ledgers, fetching their records in one trip."""
    context.store.load(*(board_prefix(result.game, result.board) for result in results))
    return [Ledger(context, result.game, result.board) for result in results]


def sent_prefixes(context: Context, day: date) -> list[str]:
    """Return what `sent_around` reads. A friend's today may be ahead of the player's."""
    ahead = range(1, FRIENDS_LEAD.days + 1) if day == context.today else ()
    return [
        f"{DIGESTS}{SENT_GROUPS}{each}" for each in [*week_to(day), *(day + days * DAY for days in ahead)]
    ]


def sent_around(context: Context, day: date) -> list[Digest]:
    """Return the digests of the scores that friends sent for the week that ends with this day."""
    prefixes = sent_prefixes(context, day)
    context.store.load(*prefixes)
    groups = (prefix.removeprefix(DIGESTS) for prefix in prefixes)
    return [digest for group in groups for digest in read_digests(context, group)]


def can_make_up(context: Context) -> bool:
    """Tell whether yesterday has no win yet, so that a win on one of its boards would make it count."""
    return not streak_on(read_summary(context).runs, context.today - DAY)


def streak_at_risk(context: Context) -> int:
    """Return the length of the streak that ends unless yesterday is made up today, or 0."""
    return current_streak(read_summary(context).runs, context.today - DAY) if can_make_up(context) else 0
