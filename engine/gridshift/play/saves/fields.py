"""Reading JSON that may have been damaged or edited: each field is checked as it is taken."""

import json
from datetime import date
from typing import Any, TypeAlias, TypeVar

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.play.values.days import parse_day
from gridshift.words import _

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

LARGEST_COUNT = 2**31


class FromNewerVersion(InputError):
    """The record is not damaged: a later release wrote it."""


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def to_text(data: object) -> str:
    return _ENCODER.encode(data)


def bad_field(name: str) -> InputError:
    # Translators: {field} is the English name of a field in a saved file.
    return InputError(_("Its '{field}' is missing or not valid.", field=name))


class Fields:
    """A JSON object. Every method raises InputError if its field is missing or of the wrong kind."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise InputError(_("It is not in the form that Gridshift saves."))
        self.data: Json = data

    @classmethod
    def parse(cls, text: str) -> "Fields":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError(_("It is cut short or garbled.")) from None
        return cls(data)

    def take(self, name: str, kind: type[T]) -> T:
        value = self.data.get(name)
        # An exact match, because True is an int too.
        if type(value) is not kind:
            raise bad_field(name)
        return value

    def text(self, name: str) -> str:
        return self.take(name, str)

    def count(self, name: str) -> int:
        value = self.take(name, int)
        if not 0 <= value < LARGEST_COUNT:
            raise bad_field(name)
        return value

    def texts(self, name: str) -> tuple[str, ...]:
        values = self.take(name, list)
        if not all(isinstance(value, str) for value in values):
            raise bad_field(name)
        return tuple(values)

    def has(self, name: str) -> bool:
        return self.data.get(name) is not None

    def day(self, name: str) -> date:
        return parse_day(self.text(name))

    def day_or_none(self, name: str) -> date | None:
        return self.day(name) if self.has(name) else None

    def game(self) -> Game[Any]:
        game = GAMES.get(self.text("game"))
        if game is None:
            raise FromNewerVersion(_("It is for a game that this version does not have."))
        return game
