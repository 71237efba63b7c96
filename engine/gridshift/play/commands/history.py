"""The archive calendar."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from gridshift.games import GAMES
from gridshift.play.model.context import Context
from gridshift.play.model.day import can_make_up, ledgers_of
from gridshift.play.model.index import read_results
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import archive_link, daily_link, ending_link
from gridshift.play.model.standing import DayStanding, by_day
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.days import DAY, day_name, month_name, month_text, parse_day
from gridshift.play.values.origin import Daily
from gridshift.play.views.day import day_mark, day_title, day_totals
from gridshift.play.views.scores import tell_attempt, tell_progress, tell_score
from gridshift.words import _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.history import ArchiveRow, ArchiveView, CalendarDay, Standing

NOT_PLAYED = DayStanding([])


def archive(context: Context, day: str | None) -> ArchiveView:
    """Return a day's month and that day's results. A future day gives today."""
    chosen = min(parse_day(day), context.today) if day else context.today
    first = chosen.replace(day=1)
    standings = by_day(read_results(context, month_text(first)))
    days = [date.fromordinal(n) for n in range(first.toordinal(), first.toordinal() + 31)]
    days = [each for each in days if each.month == first.month]
    standing = standings.get(chosen, NOT_PLAYED)
    can_count = context.today - chosen == DAY and can_make_up(context)
    return {
        "month": month_name(first),
        "earlier": (first - DAY).isoformat() if first > date.min else None,
        "later": (days[-1] + DAY).isoformat() if days[-1] < context.today else None,
        "first_weekday": first.weekday(),
        "days": [_calendar_day(standings.get(each, NOT_PLAYED), each, context.today) for each in days],
        "date": chosen.isoformat(),
        "link": archive_link(chosen),
        "day_name": day_name(chosen, context.today),
        "verdict": joined(
            *(map(sentence, (day_title(standing), day_totals(standing))) if standing.solved else ()),
            _tell_streak(standing, can_count) if chosen < context.today else None,
        ),
        "results": _rows(context, chosen, standing),
        "ending": ending_link(chosen) if standing.solved else None,
    }


def _results_by_game(standing: DayStanding) -> dict[str, Digest | None]:
    return dict.fromkeys(GAMES) | {result.game.id: result for result in standing.results}


def _standing(result: Digest | None) -> Standing:
    if result is None:
        return "unplayed"
    if not result.scores:
        return "started"
    return "perfect" if any(score.perfect for score in result.scores) else "solved"


def _calendar_day(standing: DayStanding, day: date, today: date) -> CalendarDay:
    return {
        **day_mark(standing, day, today),
        "number": day.day,
        "open": day <= today,
        "standings": [_standing(result) for result in _results_by_game(standing).values()],
    }


def _tell_streak(standing: DayStanding, can_count: bool) -> str | None:
    """Say why a past day does not count for the streak, or return None if it does."""
    if can_count:
        return _("Win any of these today, and this day counts for your streak.")
    if standing.late:
        return _("Late wins do not count for your streak.")
    return None if standing.solved else _("You can still play these. Late wins do not count for your streak.")


def _rows(context: Context, day: date, standing: DayStanding) -> list[ArchiveRow]:
    texts = dict.fromkeys(GAMES, _("Not played."))
    for result in standing.results:
        texts[result.game.id] = joined(*(sentence(tell_score(result.game, score)) for score in result.scores))
    for ledger in ledgers_of(context, [result for result in standing.results if not result.scores]):
        texts[ledger.game.id] = _tell_unsolved(ledger, day)
    return [
        {
            "game": game,
            "link": daily_link(GAMES[game], day),
            "standing": _standing(result),
            "text": texts[game],
        }
        for game, result in _results_by_game(standing).items()
    ]


def _tell_unsolved(ledger: Ledger, day: date) -> str:
    begun = (attempt for attempt in ledger.attempts_from(Daily(day)) if attempt.line.moves)
    latest = max(begun, key=lambda attempt: attempt.order, default=None)
    if latest is None:
        return _("Not solved yet.")
    return (
        sentence(tell_attempt(ledger, latest))
        if latest.ended
        else _("In progress: {progress}.", progress=tell_progress(ledger, latest))
    )
