"""Streaks. A run is a stretch of days that all count; storing runs keeps ten years as small as one."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from gridshift.play.values.days import DAY


class Run(NamedTuple):
    first: date
    last: date

    def length_on(self, today: date) -> int:
        """A day won ahead of time counts only when it comes."""
        return max(0, (min(self.last, today) - self.first).days + 1)


def with_days(runs: Iterable[Run], days: Iterable[date]) -> tuple[Run, ...]:
    """Return the runs, in order, with these days added."""
    merged: list[Run] = []
    for run in sorted([*runs, *(Run(day, day) for day in days)]):
        if merged and run.first - merged[-1].last <= DAY:
            merged[-1] = Run(merged[-1].first, max(merged[-1].last, run.last))
        else:
            merged.append(run)
    return tuple(merged)


def current_streak(runs: Iterable[Run], today: date) -> int:
    """Today is not missed until it is over, so a run that ended yesterday still stands."""
    return max((run.length_on(today) for run in runs if today - run.last <= DAY), default=0)


def streak_on(runs: Iterable[Run], day: date) -> int:
    """Return the streak that this day brought the player to, or 0 if the day does not count."""
    return next((run.length_on(day) for run in runs if run.first <= day <= run.last), 0)


def longest_streak(runs: Iterable[Run], today: date) -> int:
    return max((run.length_on(today) for run in runs), default=0)
