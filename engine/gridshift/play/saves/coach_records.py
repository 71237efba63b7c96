"""A board's records that serve the coach and the tools to think with. They share the board's prefix."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple

from gridshift.games.coach import BAND_NAMES
from gridshift.games.game import Game
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.codec import Stored, one_of
from gridshift.play.saves.field_types import BoardText, Goal
from gridshift.play.saves.fields import bad_field
from gridshift.play.saves.lines import start_of
from gridshift.play.saves.record import Record

Aim = Annotated[str, Stored(check=lambda aim, game: one_of(aim, game.rules.aims))]
Cell = Annotated[int, Stored(convert=(lambda text, game: int(text), str))]
NoteId = Annotated[str, Stored(check=lambda note, game: one_of(note, [each.id for each in game.rules.notes]))]


@dataclass(frozen=True)
class Workings(Record):
    """What the player has noted and chosen on a board. None of it changes a score."""

    game: Game[Any]
    board: BoardText
    goal: Goal | None = None
    aim: Aim | None = None
    notes: dict[Cell, NoteId] = field(default_factory=dict)
    """The id of each noted cell's note."""
    before_undo: str = ""
    """The code as it was before a run of undos, for Redo."""
    seconds: int = 0
    tried: Annotated[tuple[str, ...], Stored(since=3)] = ()
    """The codes of the openings that were played and taken back."""

    FIRST_FORMAT: ClassVar = 2

    @cached_property
    def key(self) -> str:
        return f"{board_prefix(self.game, self.board)}workings"

    def __post_init__(self) -> None:
        # Equal notes must give equal stored texts.
        object.__setattr__(self, "notes", dict(sorted(self.notes.items())))

    def check(self) -> None:
        rules, start = self.game.rules, start_of(self.game, self.board).board
        if not self.notes.keys() <= set(range(len(rules.grid(start).values))):
            raise bad_field("notes")
        if " ".join(rules.parse_moves(start, self.before_undo)) != self.before_undo:
            raise bad_field("before_undo")


class GoalGrade(NamedTuple):
    goal: Goal
    band: Annotated[int, Stored(check=lambda band, game: one_of(band, BAND_NAMES))]
    ideas: tuple[str, ...]


@dataclass(frozen=True)
class Grades(Record):
    """The grade of each goal that can be reached. It only saves work."""

    game: Game[Any]
    board: BoardText
    grades: tuple[GoalGrade, ...]

    FIRST_FORMAT: ClassVar = 2

    @staticmethod
    def key_for(game: Game[Any], board: str) -> str:
        return f"{board_prefix(game, board)}grades"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.board)


@dataclass(frozen=True)
class Suggestion(Record):
    """A board's goals, from the one that the taught method wins most easily. It only saves work."""

    game: Game[Any]
    board: BoardText
    goals: tuple[Goal, ...]

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return f"{board_prefix(self.game, self.board)}suggestion"

    def check(self) -> None:
        if sorted(self.goals) != sorted(self.game.rules.goals):
            raise bad_field("goals")
