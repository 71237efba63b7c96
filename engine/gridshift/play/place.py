"""Which board is meant, and the links that lead to it."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games.game import LEVELS, Game, Level
from gridshift.play.days import day_name, day_text
from gridshift.play.saves.fields import Fields, Json


@dataclass(frozen=True)
class Place:
    """A daily has a day, a practice board a level and perhaps a chosen size, any other board neither."""

    game: Game[Any]
    board: str
    day: date | None = None
    level: Level | None = None
    size: int | None = None

    @property
    def link(self) -> str:
        if self.day:
            return f"#/{self.game.id}/{self.day.isoformat()}"
        return with_query(f"#/{self.game.id}", board=self.board, level=self.level, size=self.size)

    @property
    def new_board_link(self) -> str:
        return with_query(f"#/{self.game.id}/new", level=self.level or "medium", size=self.size)

    @property
    def edit_link(self) -> str:
        return with_query(f"#/{self.game.id}/edit", board=self.board)

    def review_link(self, **source: str) -> str:
        place = {"board": self.board, "date": day_text(self.day), "level": self.level, "size": self.size}
        return with_query(f"#/{self.game.id}/review", **place, **source)

    def name(self, today: date) -> str:
        if self.day:
            return day_name(self.day, today)
        return f"{self.level.capitalize()} practice" if self.level else "Custom board"

    def to_json(self) -> Json:
        return {
            "game": self.game.id,
            "board": self.board,
            "date": day_text(self.day),
            "level": self.level,
            "size": self.size,
        }

    @classmethod
    def from_json(cls, fields: Fields) -> "Place":
        """From a link. An unknown level or size is left out, since only the board matters."""
        if not fields.has("board"):
            raise InputError("That link names no board.")
        game = fields.game()
        level = next((level for level in LEVELS if level == fields.data.get("level")), None)
        size = next((size for size in game.dealer.sizes if size == fields.data.get("size")), None)
        return cls(game, fields.board(), fields.day_or_none("date"), level, size)


def with_query(path: str, **query: str | int | None) -> str:
    """Board text, ids and levels hold nothing that needs escaping in a fragment."""
    pairs = [f"{name}={value}" for name, value in query.items() if value is not None]
    return f"{path}{'&' if '?' in path else '?'}{'&'.join(pairs)}" if pairs else path
