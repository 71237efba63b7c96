"""Records that only save work: each can be made again from a dealer or from the boards' own records."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from gridshift.games.game import Game
from gridshift.play.days import parse_day
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.store import Record
from gridshift.play.scores import Score
from gridshift.play.streaks import Run

RESULTS = "result|"
UNFINISHED = "unfinished|"
SUMMARY_KEY = "summary"


@dataclass(frozen=True)
class Dealt(Record):
    """A board dealt ahead. Its slot is a date, or a practice level and size."""

    game: Game[Any]
    slot: str
    board: str

    @staticmethod
    def key_for(game: Game[Any], slot: str) -> str:
        return f"dealt|{slot}|{game.id}"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.slot)

    def to_json(self) -> Json:
        return {"game": self.game.id, "slot": self.slot, "board": self.board}

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        return cls(fields.game(), fields.text("slot"), fields.board())


@dataclass(frozen=True)
class Unfinished(Record):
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
    """Begun in time and left unfinished, so that a win on the next day would still count."""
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
        scores = tuple(
            Score(
                goal=score.choice("goal", game.rules.goals),
                moves=score.count("moves"),
                optimal=score.count("optimal") if score.has("optimal") else None,
                assisted=score.flag("assisted"),
                hard=score.flag("hard"),
            )
            for score in fields.records("scores")
        )
        day, board = fields.day("date"), fields.text("board")
        return cls(day, game, board, fields.flag("keeps_streak"), fields.flag("finishable"), scores)


@dataclass(frozen=True)
class Summary(Record):
    """All that a launch needs to know of the years gone by."""

    runs: tuple[Run, ...] = ()
    unproven: frozenset[str] = frozenset()
    """Months with restored scores whose optimum this device has yet to prove."""

    @property
    def key(self) -> str:
        return SUMMARY_KEY

    def to_json(self) -> Json:
        return {
            "runs": [f"{run.first.isoformat()}/{run.last.isoformat()}" for run in self.runs],
            "unproven": sorted(self.unproven),
        }

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        runs = tuple(Run(parse_day(run[:10]), parse_day(run[11:])) for run in fields.texts("runs"))
        return cls(runs, frozenset(fields.texts("unproven")))
