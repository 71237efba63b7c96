"""Records that only save work: the index (see `model.index`), and what dealers and searches found."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, ClassVar, NamedTuple

from gridshift.games import GAMES
from gridshift.games.dealer import Level
from gridshift.games.game import Game
from gridshift.play.saves.codec import Stored, one_of
from gridshift.play.saves.field_types import BoardText, Goal
from gridshift.play.saves.record import Record
from gridshift.play.values.days import parse_day
from gridshift.play.values.rating import Try
from gridshift.play.values.scores import Score
from gridshift.play.values.streaks import Run

INDEX = "index|"
DIGESTS = f"{INDEX}digest|"
MONTH_TOTALS = f"{INDEX}month|"
SUMMARY_KEY = f"{INDEX}summary"
CHANCES = "chances|"
RANK_SLOTS = "dealt|rank "

LEVELS_GROUP = "levels"
UNFINISHED_GROUP = "unfinished"
SENT_GROUPS = "sent|"
"""The scores that friends sent are grouped under this and the date of their daily, if they have one."""
TRAIN_GROUP = "train "
"""With a month after it, the group of Train's puzzles that were begun in that month."""

OLD_RELEASE_SIGNS = ("summary", *(f"view|{game}|" for game in GAMES))
"""A release of format 1 or 2 writes under one of these at every move or restore, and ignores this index."""
OLD_INDEX = (
    *OLD_RELEASE_SIGNS,
    *("result|", "level|", "practised|", "unfinished|", "month|", "slips|"),
    *("bookmarks", "openings", "indexed"),
)


class PastGame(NamedTuple):
    goal: Goal
    code: str


class SentScore(NamedTuple):
    sender: str
    score: Score


class Retry(NamedTuple):
    """An attempt at a second chance."""

    day: date
    source: str | None
    won: Goal | None
    """None also for a win with help on the day of the first attempt."""
    moves: int


@dataclass(frozen=True)
class Digest(Record):
    """What the screens need to know of one board. `model.digests` makes it, with a copy for each group."""

    group: str
    """A daily's date, the month in which the board was last played, or one of the named groups."""
    game: Game[Any]
    board: str
    played: date
    """The last date on which an attempt began or ended."""
    scores: tuple[Score, ...] = ()
    """The player's best for each goal that was won."""
    practice_win: Level | None = None
    """The practice level at which the board was first won."""
    doubtful: tuple[PastGame, ...] = ()
    """The finished games that are not known to be optimal. Second chances are looked for in these."""
    doubtful_on: date | None = None
    """The date on which those games ended, unless they ended on several."""
    last_daily: date | None = None
    keeps_streak: bool = False
    """In a date's group: whether that daily was won in time."""
    sent: tuple[SentScore, ...] = ()
    """In a group of sent scores: each of them."""
    last_level: tuple[int, ...] = ()
    """In the levels' group: the `order` and the level's number of the last attempt from the Path."""
    first_try: Try | None = None
    """For a puzzle of Train that was no drill."""
    retries: tuple[Retry, ...] = ()

    FIRST_FORMAT: ClassVar = 3

    @staticmethod
    def key_for(group: str, game: Game[Any], board: str = "") -> str:
        return f"{DIGESTS}{group}|{game.id}|{board}"

    @property
    def key(self) -> str:
        return self.key_for(self.group, self.game, self.board)

    @property
    def is_daily(self) -> bool:
        return self.group.count("-") == 2 and not self.sent

    @property
    def day(self) -> date:
        """The date of a daily's copy, or of the daily that scores were sent for."""
        return parse_day(self.group.removeprefix(SENT_GROUPS))

    @property
    def unproven(self) -> bool:
        return any(score.optimal is None for score in (*self.scores, *(sent.score for sent in self.sent)))


@dataclass(frozen=True)
class MonthTotals(Record):
    """The digests of a month and of its dates, counted as `model.totals` says."""

    month: str
    counts: dict[str, int]
    outdated_by: str | None = None
    """The seed of the last command that changed one of the month's digests, or None if the counts hold.

    A seed is new each time, so a tab that was counting meanwhile finds the text changed, and counts again.
    """

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return MONTH_TOTALS + self.month


@dataclass(frozen=True)
class Summary(Record):
    """The little that a launch or a move needs to know of all the digests."""

    version: int
    runs: tuple[Run, ...] = ()
    level_order: int = 0
    """The highest `order` of any attempt at a level or a puzzle of Train."""
    trained: frozenset[str] = frozenset()
    """Each game and month with a try in Train, as `GAME YYYY-MM`."""

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return SUMMARY_KEY


class Chance(NamedTuple):
    """One stage of a second chance: the position before a slip, or the last moves of a win from there."""

    board: BoardText
    goal: Goal
    idea: Annotated[
        str | None,
        Stored(check=lambda idea, game: one_of(idea, [None, *(each.id for each in game.coach.ideas)])),
    ]
    optimal: int


@dataclass(frozen=True)
class Chances(Record):
    """The second chances that a search found in some games of one board."""

    month: str
    game: Game[Any]
    board: str
    games: tuple[PastGame, ...]
    found: tuple[tuple[Chance, ...], ...] = ()
    """The stages of each, the shortest first."""

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return f"{CHANCES}{self.month}|{self.game.id}|{self.board}"


@dataclass(frozen=True)
class Dealt(Record):
    """A board dealt ahead. Its slot is a date, a practice level and size, or a rank and an idea."""

    game: Game[Any]
    slot: str
    board: BoardText
    goal: Annotated[Goal | None, Stored(since=3)] = None

    @staticmethod
    def prefix_for(slot: str) -> str:
        return f"dealt|{slot}|"

    @classmethod
    def key_for(cls, game: Game[Any], slot: str) -> str:
        return f"{cls.prefix_for(slot)}{game.id}"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.slot)
