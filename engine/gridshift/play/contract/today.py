"""Today's screen, and a day's ending."""

from typing import TypedDict

from gridshift.play.contract.friends import FriendsTable
from gridshift.play.contract.history import DayKind, DayMark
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
    """At most one link to yesterday's boards, if a win there would still count for the streak."""
    friends: FriendsTable | None
    path: PathRow
    first_levels: dict[str, str]
    """By game, the level that a newcomer's card leads to in place of the daily."""
    hard: bool
    """Whether hard mode is switched on."""
    ending: str | None
    """The link to the day's ending, once every board is solved."""


class TodayView(DayView):
    cards: list[TableView]


class BoardMark(TypedDict):
    """One tile of a day's emblem."""

    name: str
    link: str
    mark: str
    stars: int
    """The board's star and its bonus stars."""
    note: str
    spoken: str


class EndingView(TypedDict):
    date: str
    day_name: str
    kind: DayKind
    title: str
    boards: list[BoardMark]
    remarks: list[str]
    """The streak, and what else was special about the day."""
    spoken: str
    friends: FriendsTable | None
    can_share: bool
    again: TextLink | None
    """A board on which a star can still be earned."""
