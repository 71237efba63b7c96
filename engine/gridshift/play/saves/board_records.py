"""The records that belong to one board. They share a prefix, so one read fetches them all."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Annotated, Any, ClassVar

from gridshift.errors import InputError
from gridshift.games.game import Game, Moves
from gridshift.play.saves.codec import Stored, exactly, one_of
from gridshift.play.saves.field_types import BoardText, Goal, PlayerName, StoredLine, StoredOrigin
from gridshift.play.saves.fields import bad_field
from gridshift.play.saves.lines import replay
from gridshift.play.saves.record import Record, fingerprint
from gridshift.play.values.names import sender_id
from gridshift.play.values.origin import CUSTOM
from gridshift.words import _

BOARDS = "board|"


def board_prefix(game: Game[Any], board: str) -> str:
    return f"{BOARDS}{game.id}|{board}|"


def attempt_prefix(game: Game[Any], board: str) -> str:
    return f"{board_prefix(game, board)}attempt|"


@dataclass(frozen=True)
class Attempt(Record):
    """One go at a board. Once it has ended, nothing but its `order` ever changes."""

    id: str
    line: StoredLine
    origin: StoredOrigin = CUSTOM
    number: int = 1
    order: int = 0
    """Highest on the attempt played last: of its board, or of all levels. Clocks can be set back."""
    mode: Annotated[int, Stored(check=lambda mode, game: one_of(mode, range(len(game.rules.modes) or 1)))] = 0
    cleared: str = ""
    """The code that Reset took off the board, kept for Undo."""
    begun: date | None = None
    ended: date | None = None
    hard_spell: int = 0
    """`Settings.hard_spell`, if hard mode stayed on from the first move to the last; otherwise 0."""
    assisted: bool = False
    afresh: Annotated[date | None, Stored(since=3)] = None
    """On a level with help: the date on which these moves were begun from the start position."""
    took_back: Annotated[bool, Stored(since=3)] = False
    """On a puzzle of Train: whether Undo or Reset took back a move that the guide does not teach."""

    @cached_property
    def key(self) -> str:
        return f"{attempt_prefix(self.line.game, self.line.start_text)}{self.id}"

    @cached_property
    def won(self) -> str | None:
        """The goal that the moves reach. A board that starts out solved is not a win."""
        return self.line.won if self.line.moves else None

    @property
    def in_progress(self) -> bool:
        return bool(self.line.moves) and not self.ended

    def is_copy_of(self, other: "Attempt") -> bool:
        """Whether the two differ at most in `id` and `order`, which a merge may change."""
        return replace(self, id=other.id, order=other.order).to_json() == other.to_json()

    def check(self) -> None:
        line = self.line
        if self.cleared:
            replay(line.game, line.start_text, self.cleared)
        if not re.fullmatch("[0-9a-f]{1,32}", self.id):
            raise bad_field("id")
        if (line.moves and not self.begun) or (self.won and not self.ended):
            raise InputError(_("Its dates do not match its moves."))
        # Only a game without undo can end an attempt without a win.
        if self.ended and not self.won and (line.game.aided or not line.moves):
            raise InputError(_("Its moves do not replay to a win."))


@dataclass(frozen=True)
class Received(Record):
    """A win that somebody sent. The moves are verified; the marks are the sender's word."""

    line: StoredLine
    name: PlayerName = ""
    day: Annotated[date | None, Stored(name="date")] = None
    hard: bool = False
    assisted: bool = False
    unsigned: Annotated[int, Stored(since=2)] = 0
    """Tells apart the senders who gave no name."""

    @property
    def sender(self) -> str:
        return sender_id(self.name, self.unsigned)

    @property
    def id(self) -> str:
        return fingerprint(f"{self.sender}\n{self.line.code}")

    @property
    def precedence(self) -> tuple[date, bool, bool]:
        """Decides which copy is kept if a friend sends the same moves twice. A dated copy wins."""
        return self.day or date.min, not self.assisted, self.hard

    @property
    def key(self) -> str:
        return f"{board_prefix(self.line.game, self.line.start_text)}received|{self.id}"

    def check(self) -> None:
        if not (self.line.moves and self.line.won):
            raise InputError(_("Its moves do not replay to a win."))


@dataclass(frozen=True)
class Help(Record):
    """The goals of a board that the player has had help with."""

    game: Game[Any]
    board: BoardText
    goals: frozenset[Goal] = frozenset()
    dates: Annotated[dict[Goal, date], Stored(since=3)] = field(default_factory=dict)
    """On a level: the date of each goal's latest help. Earlier formats kept none."""

    @property
    def key(self) -> str:
        return f"{board_prefix(self.game, self.board)}help"


@dataclass(frozen=True)
class GivenUp(Record):
    """The player gave this puzzle of Train up. Its first try stays a miss, even if it is won later."""

    game: Game[Any]
    board: BoardText

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return f"{board_prefix(self.game, self.board)}given-up"


Code = Annotated[Moves, Stored(convert=(lambda code, game: tuple(exactly(str, code).split()), " ".join))]


@dataclass(frozen=True)
class Proof(Record):
    """What the solver found on this device. Backups leave it out, so no optimum is taken on trust."""

    game: Game[Any]
    board: BoardText
    solutions: dict[str, Code | None]

    @property
    def key(self) -> str:
        return f"{board_prefix(self.game, self.board)}proof"

    def check(self) -> None:
        if self.solutions.keys() != set(self.game.rules.goals) or any(
            moves is not None and replay(self.game, self.board, " ".join(moves)).won != goal
            for goal, moves in self.solutions.items()
        ):
            raise InputError(_("Its solutions do not replay to their goals."))
