"""Records that only save work: each can be made again from a dealer or from the boards' own records."""

from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar, Self

from gridshift.games.game import Game
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.record import Record
from gridshift.play.values.days import parse_day
from gridshift.play.values.scores import Score
from gridshift.play.values.streaks import Run

RESULTS = "result|"
UNFINISHED = "unfinished|"
LEVEL_RESULTS = "level|"
SUMMARY_KEY = "summary"


def read_score(fields: Fields, game: Game[Any]) -> Score:
    return Score(
        goal=fields.choice("goal", game.rules.goals),
        moves=fields.count("moves"),
        optimal=fields.count("optimal") if fields.has("optimal") else None,
        assisted=fields.flag("assisted"),
        hard=fields.flag("hard"),
    )


@dataclass(frozen=True)
class Dealt(Record):
    """A board dealt ahead. Its slot is a date, or a practice level and size."""

    game: Game[Any]
    slot: str
    board: str

    @staticmethod
    def prefix_for(slot: str) -> str:
        return f"dealt|{slot}|"

    @classmethod
    def key_for(cls, game: Game[Any], slot: str) -> str:
        return f"{cls.prefix_for(slot)}{game.id}"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.slot)

    def to_json(self) -> Json:
        return {"game": self.game.id, "slot": self.slot, "board": self.board}

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        return cls(fields.game(), fields.text("slot"), fields.board())


@dataclass(frozen=True)
class UnfinishedPointer(Record):
    """Points to a board without a date that was left in progress."""

    game: Game[Any]
    board: str

    @property
    def key(self) -> str:
        return f"{UNFINISHED}{self.game.id}|{self.board}|"

    def to_json(self) -> Json:
        return {"game": self.game.id, "board": self.board}

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        return cls(fields.game(), fields.board())


@dataclass(frozen=True)
class DayResult(Record):
    """How one daily went: what the archive and the statistics read."""

    day: date
    game: Game[Any]
    board: str
    keeps_streak: bool
    finishable: bool
    """Begun in time and not won yet, so that a win on the next day would still count."""
    scores: tuple[Score, ...]
    """The player's best for each goal that was won."""

    @staticmethod
    def key_for(game: Game[Any], day: date) -> str:
        return f"{RESULTS}{day.isoformat()}|{game.id}"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.day)

    @property
    def unproven(self) -> bool:
        return any(score.optimal is None for score in self.scores)

    def to_json(self) -> Json:
        return {
            "date": self.day.isoformat(),
            "game": self.game.id,
            "board": self.board,
            "keeps_streak": self.keeps_streak,
            "finishable": self.finishable,
            "scores": [score._asdict() for score in self.scores],
        }

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        game = fields.game()
        scores = tuple(read_score(score, game) for score in fields.records("scores"))
        day, board = fields.day("date"), fields.text("board")
        return cls(day, game, board, fields.flag("keeps_streak"), fields.flag("finishable"), scores)


@dataclass(frozen=True)
class LevelResult(Record):
    """How one level of the Path stands, once a move has been made on it."""

    game: Game[Any]
    number: int
    score: Score | None
    """The player's best for the level's goal."""

    FIRST_FORMAT: ClassVar = 2

    @staticmethod
    def prefix_for(game: Game[Any]) -> str:
        return f"{LEVEL_RESULTS}{game.id}|"

    @property
    def key(self) -> str:
        return f"{self.prefix_for(self.game)}{self.number:03}"

    def to_json(self) -> Json:
        return {"game": self.game.id, "number": self.number, "score": self.score and self.score._asdict()}

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        game = fields.game()
        score = read_score(Fields(fields.data["score"]), game) if fields.has("score") else None
        return cls(game, fields.count("number"), score)


@dataclass(frozen=True)
class Summary(Record):
    """All that a launch needs to know of the years gone by."""

    runs: tuple[Run, ...] = ()
    unproven: frozenset[str] = frozenset()
    """Months with restored scores whose optimum this device has yet to prove."""
    totalled: bool = False
    """Whether the month totals are true. The first release keeps none, and drops this field when it wins."""

    @property
    def key(self) -> str:
        return SUMMARY_KEY

    def to_json(self) -> Json:
        return {
            "runs": [f"{run.first.isoformat()}/{run.last.isoformat()}" for run in self.runs],
            "unproven": sorted(self.unproven),
            **({"totalled": True} if self.totalled else {}),
        }

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        runs = tuple(Run(parse_day(run[:10]), parse_day(run[11:])) for run in fields.texts("runs"))
        return cls(runs, frozenset(fields.texts("unproven")), fields.has("totalled"))
