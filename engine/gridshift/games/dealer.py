"""How a game makes its boards: dailies, practice boards and Train's puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Generic, Literal, NamedTuple, TypeAlias

from gridshift.games.rng import Rng
from gridshift.games.rules import MAX_MOVES, Board
from gridshift.games.search import Search

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
LEVEL_BANDS: dict[Level, tuple[int, int]] = {"easy": (1, 2), "medium": (2, 3), "hard": (4, 5)}
"""The lowest and highest band of a level's practice boards."""
RANKS = range(1, 13)
"""Train's steps of difficulty."""


class Recipe(NamedTuple):
    """What the puzzles of one rank are like. Each pair is the least and the most."""

    moves: tuple[int, int] = (1, MAX_MOVES)
    bands: tuple[int, int] = (1, 5)
    size: int = 0
    """The dealer's own measure: rows, colours, or nodes to paint."""


class Dealer(ABC, Generic[Board]):
    """Makes boards that are solvable and not yet solved. It judges them by true optima alone."""

    sizes: tuple[int, ...] = ()
    """The sizes on offer in practice and in the editor; empty where there is only one."""
    recipes: tuple[Recipe, ...] = (Recipe(),) * len(RANKS)
    drills: Mapping[str, tuple[int, int]] = MappingProxyType({})
    """For each idea that can be drilled, the lowest and highest rank at which many puzzles need it."""

    def usual_size(self, level: Level) -> int | None:
        return None

    def size_name(self, size: int) -> str:
        return f"{size}×{size}"

    @abstractmethod
    def daily(self, rng: Rng, weekday: int) -> Search[Board]:
        """Deal a daily board; Monday is 0. Never change how `rng` is used: that would change past boards."""

    @abstractmethod
    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Board]:
        """Deal a practice board. `size` is one of `sizes`, or None for the level's usual size."""

    def propose(self, rng: Rng, rank: int) -> Search[tuple[Board, str | None]]:
        """Return a board and a goal (None for the first) that may fit a rank. `ranks.deal_puzzle` checks."""
        level = LEVELS[(rank - 1) * len(LEVELS) // len(RANKS)]
        return (yield from self.practice(rng, level, None)), None
