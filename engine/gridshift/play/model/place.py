"""Which board is meant, where it is from, and the links that lead to it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, cast

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.dealer import LEVEL_BANDS, LEVELS, RANKS, Level
from gridshift.games.game import Game
from gridshift.games.path import PathLevel, path_of
from gridshift.games.rules import MAX_MOVES
from gridshift.games.text import quote
from gridshift.play.saves.field_types import origin_json
from gridshift.play.saves.fields import Fields
from gridshift.play.values.days import day_name
from gridshift.play.values.origin import (
    CUSTOM,
    Daily,
    OnPath,
    Origin,
    Practice,
    SecondChance,
    Training,
    day_of,
)
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields

TODAY_LINK = "#/"
PATH_LINK = "#/path"
PRACTICE_LINK = "#/practice"
TRAIN_LINK = "#/train"


@dataclass(frozen=True)
class Place:
    game: Game[Any]
    board: str
    origin: Origin = CUSTOM

    @property
    def day(self) -> date | None:
        return day_of(self.origin)

    @property
    def path_level(self) -> PathLevel | None:
        return find_level(self.game, self.origin.number) if isinstance(self.origin, OnPath) else None

    @property
    def goal(self) -> str | None:
        """The only goal that counts here, if there is one."""
        if isinstance(self.origin, SecondChance | Training):
            return self.origin.goal
        if level := self.path_level:
            return level.goal
        return self.game.rules.goals[0] if len(self.game.rules.goals) == 1 else None

    @property
    def link(self) -> str:
        match self.origin:
            case Daily(day):
                return daily_link(self.game, day)
            case OnPath(number):
                return level_link(self.game, number)
        return with_query(daily_link(self.game), board=self.board, **origin_json(self.origin))

    @property
    def back_link(self) -> str:
        """The link to the screen that lists this board."""
        match self.origin:
            case OnPath():
                return path_link(self.game)
            case SecondChance() | Training():
                return TRAIN_LINK
            case Practice():
                return PRACTICE_LINK
        return TODAY_LINK

    @property
    def new_board_link(self) -> str:
        if isinstance(self.origin, SecondChance):
            return next_puzzle_link(self.game)
        if isinstance(self.origin, Training):
            return next_puzzle_link(self.game, drilled_idea(self.game, self.origin))
        return new_board_link(
            self.game, self.origin if isinstance(self.origin, Practice) else Practice("medium")
        )

    @property
    def give_up_link(self) -> str:
        return with_query(self.new_board_link, give_up=self.board)

    @property
    def edit_link(self) -> str:
        return with_query(f"#/{self.game.id}/edit", board=self.board)

    def review_link(self, **source: str) -> str:
        return with_query(f"#/{self.game.id}/review", board=self.board, **origin_json(self.origin), **source)

    def name(self, today: date) -> str:
        match self.origin:
            case Daily(day):
                return day_name(day, today)
            case Practice():
                return _("Practice")
            case Training(rank) as training:
                idea = drilled_idea(self.game, training)
                return _(self.game.coach.idea(idea).name) if idea else _("Train, rank {rank}", rank=rank)
            case OnPath(number):
                return _("Level {number}", number=number)
            case SecondChance():
                return _("Second chance")
        return _("Custom board")

    def to_json(self) -> PlaceFields:
        return cast("PlaceFields", {"game": self.game.id, "board": self.board, **origin_json(self.origin)})

    @classmethod
    def from_json(cls, given: PlaceFields) -> Place:
        """Read a link's fields. An unknown practice level, size or goal is ignored, so the board opens."""
        game, fields = find_game(given["game"]), Fields(dict(given))
        if (number := given.get("path_level")) is not None:
            level = find_level(game, number)
            return cls(game, level.board, OnPath(level.number))
        if not fields.has("board"):
            raise InputError(_("That link names no board."))
        board = game.rules.format_board(game.rules.parse_board(fields.text("board")))
        return cls(game, board, Daily(fields.day("date")) if fields.has("date") else _undated(game, given))


def _undated(game: Game[Any], given: PlaceFields) -> Origin:
    if (goal := given.get("retry_goal")) and goal in game.rules.goals:
        ideas = [idea.id for idea in game.coach.ideas]
        idea = next((idea for idea in ideas if idea == given.get("retry_idea")), None)
        # The source goes back into links, so it may hold only the characters of board text.
        source = re.fullmatch(r"[\w/-]{1,200}", given.get("retry_of") or "", re.ASCII)
        return SecondChance(goal, idea, source[0] if source else None)
    rank, goal, par = given.get("rank"), given.get("rank_goal"), given.get("par")
    if rank and rank in RANKS and goal and goal in game.rules.goals and par and par in range(MAX_MOVES):
        focus = given.get("focus")
        return Training(rank, goal, par, focus if focus in (game.id, *game.dealer.drills) else None)
    level = next((level for level in LEVELS if level == given.get("level")), None)
    size = next((size for size in game.dealer.sizes if size == given.get("size")), None)
    return Practice(level, size) if level else CUSTOM


def drilled_idea(game: Game[Any], training: Training) -> str | None:
    return training.focus if training.focus in game.dealer.drills else None


def level_name(level: Level) -> str:
    lowest, highest = LEVEL_BANDS[level]
    return _("Difficulty {lowest}–{highest}", lowest=lowest, highest=highest)


def find_level(game: Game[Any], number: int | str) -> PathLevel:
    """Return the Path's level with this number. Raises InputError."""
    levels = path_of(game.id).levels
    for level in levels:
        if str(level.number) == str(number):
            return level
    raise InputError(
        _(
            "There is no level {number}. {game} has levels 1 to {last}.",
            number=quote(str(number)),
            game=_(game.name),
            last=len(levels),
        )
    )


def daily_link(game: Game[Any], day: date | None = None) -> str:
    """Return a daily's link. A link without a date always leads to today's board."""
    return f"#/{game.id}/{day.isoformat()}" if day else f"#/{game.id}"


def archive_link(day: date) -> str:
    return with_query("#/archive", date=day.isoformat())


def ending_link(day: date) -> str:
    return with_query("#/day", date=day.isoformat())


def level_link(game: Game[Any], number: int) -> str:
    return f"#/{game.id}/level/{number}"


def path_link(game: Game[Any], chapter: str | None = None) -> str:
    return with_query(f"#/{game.id}/path", chapter=chapter)


def chapter_example_link(game: Game[Any], chapter: str) -> str:
    return with_query(path_link(game, chapter), example="open")


def new_board_link(game: Game[Any], practice: Practice) -> str:
    return with_query(f"#/{game.id}/new", level=practice.level, size=practice.size)


def next_puzzle_link(game: Game[Any] | None = None, idea: str | None = None) -> str:
    """Return the link to Train's next puzzle. Without a game, that may be a second chance."""
    return with_query(f"{TRAIN_LINK}/next", game=game.id if game else None, idea=idea)


def with_query(path: str, /, **query: str | int | None) -> str:
    """Add a query to a link. In board text, codes and ids, only a space needs escaping."""
    pairs = [f"{name}={value}".replace(" ", "+") for name, value in query.items() if value is not None]
    return f"{path}{'&' if '?' in path else '?'}{'&'.join(pairs)}" if pairs else path
