"""Today's screen."""

from typing import TypedDict

from gridshift.play.contract.history import DayMark
from gridshift.play.contract.path import PathRow
from gridshift.play.contract.table import TableView, TextLink


class WeekDay(DayMark):
    letter: str


class Unfinished(TextLink):
    reason: str


class DayView(TypedDict):
    """All of Today but its cards."""

    day_name: str
    title: str
    totals: str
    streak: int
    week: list[WeekDay]
    """It ends with today."""
    unfinished: list[Unfinished]
    """At most one board of yesterday's, if winning it would still count for the streak."""
    path: PathRow


class TodayView(DayView):
    cards: list[TableView]
