"""Where a board is from. One board can be played from several origins, and they all share its scores."""

from dataclasses import dataclass
from datetime import date
from typing import TypeAlias

from gridshift.games.dealer import Level


@dataclass(frozen=True)
class Daily:
    day: date


@dataclass(frozen=True)
class Practice:
    level: Level
    size: int | None = None
    """None unless the player chose a size."""


@dataclass(frozen=True)
class Custom:
    """A board that was typed, edited or opened from a link."""


@dataclass(frozen=True)
class OnPath:
    number: int


@dataclass(frozen=True)
class SecondChance:
    """A position from a game in which the player slipped."""

    goal: str
    idea: str | None = None
    source: str | None = None
    """The board of that game."""


@dataclass(frozen=True)
class Training:
    """A fresh puzzle of Train."""

    rank: int
    goal: str
    par: int
    """The optimum as it was dealt. Ranks go by it, since a backup holds no proofs; stars never do."""
    focus: str | None = None
    """What the player chose to train: the id of this game or of an idea. None is every game in turn."""


Origin: TypeAlias = Daily | Practice | Custom | OnPath | SecondChance | Training

CUSTOM = Custom()


def day_of(origin: Origin) -> date | None:
    return origin.day if isinstance(origin, Daily) else None


def dated(day: date | None) -> Origin:
    """Return the origin of a board that a friend sent, with or without a date."""
    return Daily(day) if day else CUSTOM


def share_attempts(one: Origin, other: Origin) -> bool:
    """Whether two origins continue the same games. A practice board opened as a custom board does."""
    return one == other or (isinstance(one, Practice | Custom) and isinstance(other, Practice | Custom))
