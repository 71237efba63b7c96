"""A day in words and as a mark, for Today and the archive."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from gridshift.play.model.standing import DayStanding
from gridshift.play.values.days import day_name
from gridshift.words import _, in_series, ngettext, pgettext

if TYPE_CHECKING:
    from gridshift.play.contract.history import DayKind, DayMark


def day_kind(standing: DayStanding) -> DayKind:
    if standing.stars == len(standing.games):
        return "perfect" if standing.perfect else "starred"
    if standing.complete:
        return "complete"
    if standing.solved:
        return "won"
    return "started" if standing.results else "unplayed"


def _tell_solved(standing: DayStanding) -> str:
    return _("{solved} of {total} solved", solved=standing.solved, total=len(standing.games))


def day_title(standing: DayStanding) -> str:
    if standing.complete:
        return _("A perfect day") if standing.perfect else _("Day complete")
    return _tell_solved(standing)


def tell_stars(standing: DayStanding) -> list[str]:
    """Return labels: `3 of 4 stars`, and then `1 bonus star` if there is any."""
    stars = ngettext(
        "{stars} of {count} star", "{stars} of {count} stars", len(standing.games), stars=standing.stars
    )
    bonus = ngettext("{count} bonus star", "{count} bonus stars", standing.bonus)
    return [stars, bonus] if standing.bonus else [stars]


def tell_streak(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def day_totals(standing: DayStanding) -> str:
    """Sum up a day that has a win."""
    if standing.over is None:
        return _("The best scores are being worked out")
    labels = [_("Every puzzle in the fewest moves")] if standing.perfect else tell_stars(standing)
    if standing.over:
        labels.append(ngettext("{count} move over", "{count} moves over", standing.over))
    return " · ".join([*labels, *[_("hard mode")] * standing.hard])


def day_mark(standing: DayStanding, day: date, today: date) -> DayMark:
    kind = day_kind(standing)
    words: dict[DayKind, str] = {
        "unplayed": _("not played"),
        "started": _("played, none solved"),
        "won": _tell_solved(standing),
        "complete": pgettext("a day", "complete"),
        "starred": _("a star on every board"),
        "perfect": pgettext("a day", "perfect"),
    }
    return {
        "date": day.isoformat(),
        "kind": kind,
        "share_solved": standing.solved / len(standing.games),
        "late": standing.late,
        "label": in_series(
            [day_name(day, today), words[kind], *[_("too late for the streak")] * standing.late]
        ),
    }
