"""How a person solves a game. One set of ideas serves its grades, hints, reviews, guide and levels.

idea    A technique that a person can carry out, with a name.
reason  What an idea says of one position. It is computed from that position, and true of it.
band    How hard a person is likely to find a goal, from 1 to 5. It comes from models of simple play.
slip    A move that leaves the goal no nearer.
"""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from gridshift.games.search import Search

Board = TypeVar("Board")

BAND_NAMES = {1: "Gentle", 2: "Mild", 3: "Fair", 4: "Tricky", 5: "Hard"}
"""The command line's words for the bands. The app shows a band as a number of filled pips."""


class Idea(NamedTuple):
    id: str
    """Saved data and other programs hold the id, so it never changes."""
    name: str
    summary: str
    """The technique, in a sentence or two."""


class Reason(NamedTuple):
    idea: str | None
    """None where no idea applies. The text then says only what is known."""
    text: str
    """Whole sentences that read well aloud, and name the cells that they are about."""
    cells: tuple[int, ...] = ()


class Grade(NamedTuple):
    band: int
    ideas: tuple[str, ...] = ()
    """The ideas that a shortest solution needs. The idea that decides the band comes first."""


class Advice(NamedTuple):
    move: str
    """The first move of a shortest solution."""
    reason: Reason | None = None
    """What leads a person towards the move, without naming it. None where no idea applies."""
    fits: tuple[str, ...] = ()
    """Every legal move that does what a hint's reason says. Each begins a shortest solution."""


class Slip(NamedTuple):
    """A slip, and what the solver knows around it."""

    goal: str
    boards: tuple[Any, ...]
    """The start, then the board after each move, ending with the one that the slip left."""
    moves: tuple[str, ...]
    """Every move so far, ending with the slip."""
    best: tuple[str, ...]
    """A shortest solution from just before the slip."""
    best_after: tuple[str, ...] | None
    """A shortest solution from just after it; None if the goal is now out of reach."""
    later_moves: tuple[str, ...] = ()
    """What was played after it."""


class Coach(Generic[Board]):
    """The base coach knows no ideas. In every method, `best` is a shortest solution from `board`."""

    ideas: tuple[Idea, ...] = ()

    def idea(self, idea_id: str) -> Idea:
        return next(idea for idea in self.ideas if idea.id == idea_id)

    def grade(self, board: Board, goal: str, best: tuple[str, ...]) -> Search[Grade]:
        """Grade a goal, the same for any shortest solution `best`. A goal that is already met is band 1."""
        yield 0
        return Grade(min(1 + len(best) // 3, len(BAND_NAMES)))

    def band(self, board: Board, goal: str, best: tuple[str, ...]) -> Search[int]:
        """Return the band of `grade` alone. A coach overrides this where the ideas are slow to find."""
        return (yield from self.grade(board, goal, best)).band

    def advise(self, board: Board, goal: str, best: tuple[str, ...]) -> Search[Advice]:
        """Give a hint for a goal that is not yet met."""
        yield 0
        return Advice(best[0])

    def plan(self, board: Board, goal: str, best: tuple[str, ...]) -> Search[tuple[str, ...]]:
        """Choose the shortest solution for hints to follow, preferring one that the taught method finds."""
        yield 0
        return best

    def advise_along(self, board: Board, goal: str, plan: tuple[str, ...]) -> Search[Advice]:
        """Give the hint for `plan[0]`. `plan` is the unplayed part of a solution that `Coach.plan` chose."""
        return self.advise(board, goal, plan)

    def wins_within(self, board: Board, goal: str, moves: int) -> Search[bool | None]:
        """Say whether a win takes at most `moves`, or return None to leave that to the game's search."""
        yield 0
        return None

    def by_ease(self, board: Board, optima: dict[str, int]) -> Search[list[str]]:
        """Sort the goals that can be reached, the easiest first."""
        yield 0
        return sorted(optima, key=optima.__getitem__)

    def explain(self, slip: Slip) -> Search[Advice]:
        """Give the better move, and say why the move played was a slip. The reason may name both moves."""
        yield 0
        return Advice(slip.best[0])

    def guided_moves(self, board: Board, moves: tuple[str, ...]) -> int:
        """Count the first `moves` that follow the guide's method. Their slips make no second chance."""
        return 0

    def walk_through(self, board: Board, goal: str, best: tuple[str, ...]) -> Search[tuple[Reason, ...]]:
        """List the whole deduction from the start, step by step, in a game that is solved by deduction."""
        yield 0
        return ()

    def aims(self, board: Board) -> Search[tuple[str, ...]]:
        """List the `Rules.aims` that win soonest. `walk_through` works towards the first."""
        yield 0
        return ()

    def simple_play(self, board: Board, goal: str) -> Search[tuple[str, ...]]:
        """List the moves of a player who knows only the first idea. They need not win."""
        yield 0
        return ()


def overall_band(grades: Iterable[Grade]) -> int:
    """Return the band of a whole board: the rounded mean of its goals' bands."""
    bands = [grade.band for grade in grades]
    return int(sum(bands) / len(bands) + 0.5)
