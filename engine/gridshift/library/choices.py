"""Reads the arguments that are neither boards nor codes. Each function raises InputError."""

import re
import secrets
from collections.abc import Hashable, Sequence
from datetime import date
from typing import Any, TypeVar

from gridshift.errors import InputError
from gridshift.games.dealer import LEVELS, RANKS, Level
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.rng import Rng
from gridshift.games.text import normalise, quote
from gridshift.words import all_of

Word = TypeVar("Word", bound=str)


def read_date(given: str | date | None) -> date:
    """Read a date. None is today, in the local time zone."""
    if given is None:
        return date.today()
    if isinstance(given, date):
        # A datetime is a date too, and its time must not reach the dealer's seed.
        return date(given.year, given.month, given.day)
    match = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", normalise(given), re.ASCII)
    if not match:
        raise InputError(f"{quote(given)} is not a date like 2026-12-25.")
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise InputError(f"The calendar has no {match[0]}.") from None


def read_goal(game: Game[Any], given: str) -> str:
    return _one_of(game.rules.goals, given, f"{game.name} has no goal {quote(given)}.")


def goal_to_review(line: Line) -> str:
    """Return the goal that the line wins, or else the game's only goal."""
    goals = line.game.rules.goals
    if not line.won and len(goals) > 1:
        raise InputError(f"The code does not win, so name the goal to review. {_choices(goals)}")
    return line.won or goals[0]


def read_level(given: str) -> Level:
    return _one_of(LEVELS, given, f"There is no level {quote(given)}.")


def read_rank(given: object) -> int:
    return int(_one_of(list(map(str, RANKS)), str(given), f"There is no rank {quote(str(given))}."))


def read_size(game: Game[Any], given: object) -> int | None:
    """Return one of the dealer's sizes, or None for the usual one."""
    if given is None:
        return None
    sizes = game.dealer.sizes or (game.palette.blank(None).columns,)
    size = _one_of(list(map(str, sizes)), str(given), f"{game.name} has no size {quote(str(given))}.")
    return int(size) if game.dealer.sizes else None


def read_seed(given: object) -> Rng:
    """Start random numbers from the text of a seed, or by chance for None. Raises TypeError."""
    kind = type(given)
    # A plain object's text holds its address, which would deal other boards on the next run.
    is_plain_object = kind.__repr__ is object.__repr__ and kind.__str__ is object.__str__
    if is_plain_object or not isinstance(given, Hashable):
        raise TypeError(f"argument 'seed' must be str or int or None, not {kind.__name__}")
    # `ascii` lets any text be a seed, even an argument whose bytes were not valid Unicode.
    return Rng(secrets.token_hex() if given is None else ascii(str(given)))


def _one_of(words: Sequence[Word], given: str, refusal: str) -> Word:
    for word in words:
        if word == normalise(given).lower():
            return word
    raise InputError(f"{refusal} {_choices(words)}")


def _choices(words: Sequence[str]) -> str:
    return f"The choices are {all_of(words)}." if len(words) > 1 else f"The only one is {words[0]}."
