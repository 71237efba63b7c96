"""The statistics. They read a total for each month, and single days only for the last few weeks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from gridshift.games import GAMES
from gridshift.games.path import path_of
from gridshift.play.model.context import Context
from gridshift.play.model.index import read_month_totals, read_results, read_summary
from gridshift.play.model.path_progress import path_prefixes, progress_in
from gridshift.play.model.place import path_link
from gridshift.play.model.totals import MOST_OVER, count_digests, total
from gridshift.play.saves.index_records import DIGESTS, MONTH_TOTALS, Digest
from gridshift.play.values.days import DAY, month_name, month_text
from gridshift.play.values.streaks import current_streak, longest_streak
from gridshift.play.views.practice_counts import practice_counts
from gridshift.play.views.ranks import rank_history
from gridshift.words import _, ngettext

if TYPE_CHECKING:
    from gridshift.play.contract.history import PathCount, Period, StatisticsView, Tally

WEEKS_SHOWN = 5
MONTHS_SHOWN = 12
FEWEST_WINS_TO_COMPARE = 3


def statistics(context: Context) -> StatisticsView:
    """Count the dailies up to today. Each goal counts once, with the player's best score."""
    today = context.today
    recent_months = sorted({month_text(today - ago * DAY) for ago in range(7 * WEEKS_SHOWN)})
    recent_prefixes = (DIGESTS + month for month in recent_months)
    context.store.load(MONTH_TOTALS, *recent_prefixes, *path_prefixes())
    practice = practice_counts(context)
    months = {
        month: counts for month, counts in read_month_totals(context).items() if month < recent_months[0]
    }
    recent: list[Digest] = []
    for month in recent_months:
        results = [result for result in read_results(context, month) if result.day <= today]
        months[month] = count_digests(results)
        recent += results
    weeks = _weeks(recent, today)
    counts: Counter[str] = Counter()
    for month_counts in months.values():
        counts.update(month_counts)
    runs, unproven = read_summary(context).runs, total(counts, "unproven")
    older_wins = total(counts, "won") > sum(total(week, "won") for week in weeks)
    return {
        "streak": current_streak(runs, today),
        "longest_streak": longest_streak(runs, today),
        "complete_days": counts["complete"],
        "perfect_days": counts["perfect"],
        "unproven": unproven,
        "unproven_text": _(
            "Restored boards are being checked for perfect scores: {count} to go.", count=unproven
        )
        if unproven
        else None,
        "all": _tally(counts, GAMES),
        "games": {game: _tally(counts, [game]) for game in GAMES},
        "trend": _tell_trend(*weeks[:2]),
        "weeks": _periods((_week_name(ago), week) for ago, week in enumerate(weeks)),
        "months": _periods((_month_name(month), months[month]) for month in reversed(months))[:MONTHS_SHOWN]
        if older_wins
        else [],
        "practice": practice,
        "train": rank_history(context),
        "path": _path_counts(context),
    }


def _tally(counts: Counter[str], games: Iterable[str]) -> Tally:
    return {
        "played": total(counts, "played", games),
        "won": total(counts, "won", games),
        "perfect": total(counts, "perfect", games),
        "over_optimal": [
            {
                "name": _("{count} or more", count=extra) if extra == MOST_OVER else str(extra),
                "count": total(counts, f"over {extra}", games),
            }
            for extra in range(MOST_OVER + 1)
        ],
        "helped": total(counts, "helped", games),
    }


def _week_name(ago: int) -> str:
    return ngettext("{count} week earlier", "{count} weeks earlier", ago) if ago else _("Last 7 days")


def _weeks(results: list[Digest], today: date) -> list[Counter[str]]:
    """Return the counts of each week, the latest first."""
    return [
        count_digests([result for result in results if (today - result.day).days // 7 == ago])
        for ago in range(WEEKS_SHOWN)
    ]


def _month_name(month: str) -> str:
    return month_name(date.fromisoformat(f"{month}-01"))


def _proven_wins(counts: Counter[str]) -> int:
    """A restored win is neither perfect nor imperfect until its optimum is known."""
    return total(counts, "unaided") + total(counts, "helped")


def _perfect_percent(counts: Counter[str]) -> int:
    """Round down, so that 100 means every win."""
    return 100 * total(counts, "perfect") // _proven_wins(counts)


def _periods(named: Iterable[tuple[str, Counter[str]]]) -> list[Period]:
    """Return a row for each period that has a win."""
    return [
        {
            "name": name,
            "perfect_percent": _perfect_percent(counts),
            "perfect": _("{percent}%", percent=_perfect_percent(counts)),
            "average_over": f"{total(counts, 'extra') / unaided:.1f}"
            if (unaided := total(counts, "unaided"))
            else None,
        }
        for name, counts in named
        if _proven_wins(counts)
    ]


def _tell_trend(this_week: Counter[str], last_week: Counter[str]) -> str:
    if min(map(_proven_wins, (this_week, last_week))) < FEWEST_WINS_TO_COMPARE:
        return _("Win a few daily boards in two weeks running, and this compares the weeks.")
    now, before = _perfect_percent(this_week), _perfect_percent(last_week)
    if now == before:
        return _("{now}% of your wins were perfect in the last 7 days, the same as the week before.", now=now)
    if now > before:
        return _(
            "{now}% of your wins were perfect in the last 7 days, up from {before}% the week before.",
            now=now,
            before=before,
        )
    return _(
        "{now}% of your wins were perfect in the last 7 days, down from {before}% the week before.",
        now=now,
        before=before,
    )


def _path_counts(context: Context) -> dict[str, PathCount]:
    return {
        progress.game.id: {
            "link": path_link(progress.game),
            "levels": len(path_of(progress.game.id).levels),
            "solved": len(progress.scores),
            "perfect": progress.stars,
        }
        for progress in (progress_in(context, game) for game in GAMES.values())
    }
