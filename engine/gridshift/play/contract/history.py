"""The archive and the statistics."""

from typing import Literal, TypeAlias, TypedDict

from gridshift.play.contract.practice import PracticeCount
from gridshift.play.contract.train import RankHistory

Standing: TypeAlias = Literal["unplayed", "started", "solved", "perfect"]


DayKind: TypeAlias = Literal["unplayed", "started", "won", "complete", "starred", "perfect"]


class DayMark(TypedDict):
    """How a whole day went."""

    date: str
    kind: DayKind
    share_solved: float
    late: bool
    """Won, but not in time for the streak."""
    label: str


class CalendarDay(DayMark):
    number: int
    open: bool
    standings: list[Standing]


class ArchiveRow(TypedDict):
    game: str
    link: str
    standing: Standing
    text: str


class ArchiveView(TypedDict):
    month: str
    earlier: str | None
    later: str | None
    first_weekday: int
    days: list[CalendarDay]
    date: str
    """The chosen one."""
    link: str
    day_name: str
    verdict: str
    """How the chosen day went, and what a win on it would count for."""
    results: list[ArchiveRow]
    ending: str | None
    """The link to the chosen day's ending, once that day has a win."""


class ChartBar(TypedDict):
    name: str
    count: int


class Tally(TypedDict):
    played: int
    won: int
    perfect: int
    over_optimal: list[ChartBar]
    """The wins without help."""
    helped: int


class Period(TypedDict):
    name: str
    perfect_percent: int
    perfect: str
    average_over: str | None
    """Of the wins without help."""


class PathCount(TypedDict):
    link: str
    levels: int
    solved: int
    perfect: int


class StatisticsView(TypedDict):
    streak: int
    longest_streak: int
    complete_days: int
    perfect_days: int
    unproven: int
    unproven_text: str | None
    all: Tally
    games: dict[str, Tally]
    trend: str
    weeks: list[Period]
    months: list[Period]
    """Empty until the wins reach back beyond the weeks."""
    train: RankHistory
    practice: dict[str, list[PracticeCount]]
    path: dict[str, PathCount]
