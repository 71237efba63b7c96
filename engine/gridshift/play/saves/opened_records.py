"""The player's entries in the list of unfinished boards."""

from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar

from gridshift.games.game import Game
from gridshift.play.saves.field_types import BoardText, StoredOrigin
from gridshift.play.saves.record import Record
from gridshift.play.values.days import day_text
from gridshift.play.values.origin import Origin, day_of

OPENED = "opened|"


@dataclass(frozen=True)
class OpenedBoard(Record):
    """A board that was opened and not finished, and that no other screen lists."""

    game: Game[Any]
    board: BoardText
    origin: StoredOrigin
    opened: date
    order: int = 0
    """Sorts the boards of one day: the highest was opened last."""
    removed: bool = False
    """Taken off the list by the player. The record stays, or the board's attempts would list it again."""

    FIRST_FORMAT: ClassVar = 2

    @staticmethod
    def key_for(game: Game[Any], board: str, origin: Origin) -> str:
        return f"{OPENED}{game.id}|{board}|{day_text(day_of(origin)) or 'undated'}"

    @property
    def key(self) -> str:
        return self.key_for(self.game, self.board, self.origin)
