"""A game, put together from its parts. Everything outside `games/` knows a game through these alone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from gridshift.games.dealer import LEVELS, Dealer, Level
from gridshift.games.narrator import Narrator, Question, Report
from gridshift.games.palette import Brush, Palette
from gridshift.games.rng import Rng
from gridshift.games.rules import MAX_BOARD_BYTES, MAX_MOVES, Board, Moves, Note, Rules
from gridshift.games.search import Search
from gridshift.games.terms import NO_TERMS, Terms
from gridshift.words import _, ngettext

if TYPE_CHECKING:
    from gridshift.games.coach import Coach

# Programs written against a release import these from here.
__all__ = [
    "LEVELS",
    "MAX_BOARD_BYTES",
    "MAX_MOVES",
    "Board",
    "Brush",
    "Dealer",
    "Game",
    "Level",
    "Moves",
    "Narrator",
    "Note",
    "Palette",
    "Question",
    "Report",
    "Rules",
    "Solutions",
]

Solutions: TypeAlias = dict[str, Moves | None]
"""A shortest solution for each goal; None where it is proven that there is none."""

MOVE_NOUN = "<move>"


def _plain_coach() -> "Coach[Any]":
    from gridshift.games.coach import Coach

    return Coach()


@dataclass(frozen=True)
class Game(Generic[Board]):
    id: str
    name: str
    move_noun: str
    rules: Rules[Board]
    search: Callable[[Board, str], Search[Moves | None]]
    """A shortest solution to a goal: `()` if it is met, None if it is unreachable. Raises SearchGaveUp."""
    dealer: Dealer[Board]
    narrator: Narrator[Board]
    palette: Palette
    spare_moves: int | None = None
    """Where set, an attempt is lost once it has used the optimum plus this many moves."""
    aided: bool = True
    """Whether undo and hints exist."""
    has_chains: bool = False
    """Whether `rules.chain` has steps to preview."""
    has_axes: bool = True
    """Whether rows, columns and neighbours mean anything."""
    load_coach: Callable[[], "Coach[Board]"] = _plain_coach
    """The coach is loaded by a function, so that a launch need not import it."""
    terms: Terms = field(default=NO_TERMS, hash=False)

    @cached_property
    def coach(self) -> "Coach[Board]":
        return self.load_coach()

    def solve(self, board: Board) -> Search[Solutions]:
        solutions: Solutions = {}
        for goal in self.rules.goals:
            solutions[goal] = yield from self.search(board, goal)
        return solutions

    def daily(self, day: date) -> Search[Board]:
        return self.dealer.daily(Rng(f"{self.id} {day.isoformat()}"), day.weekday())

    def budget(self, solutions: Solutions) -> int | None:
        """Return the most moves that an attempt may use; None without a budget or without a solution."""
        optima = [len(moves) for moves in solutions.values() if moves is not None]
        return min(optima) + self.spare_moves if optima and self.spare_moves is not None else None

    def count(self, moves: int) -> str:
        """Return `1 click` or `4 clicks`."""
        return self.ngettext("{count} <move>", "{count} <move>s", moves)

    def gettext(self, message: str, /, **values: object) -> str:
        """Translate a message in which `<move>` stands for this game's noun: click, tap or move.

        The catalogue holds such a message once for each noun, so that a translator sees whole sentences.
        """
        return _(message.replace(MOVE_NOUN, self.move_noun), **values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """As `gettext`, for a message with a count."""
        forms = (form.replace(MOVE_NOUN, self.move_noun) for form in (singular, plural))
        return ngettext(next(forms), next(forms), count, **values)
