"""Colour Sort's ideas, and the coach that uses them. docs/ideas/colour-sort.md defines each one exactly."""

from contextlib import suppress

from gridshift.errors import SearchGaveUp
from gridshift.games.coach import Advice, Coach, Grade, Idea, Slip
from gridshift.games.colour_sort.hints import best_hint, hint_for
from gridshift.games.colour_sort.judge import Judge
from gridshift.games.colour_sort.pours import pour_of
from gridshift.games.colour_sort.rules import Stacks
from gridshift.games.colour_sort.simple_player import band, pours_played
from gridshift.games.colour_sort.slips import explain_pour
from gridshift.games.colour_sort.solver import disorder, shortest
from gridshift.games.game import Moves
from gridshift.games.search import Search
from gridshift.words import N_

HINT_POSITIONS = 2_000
PLAN_POSITIONS = 500
GRADE_POSITIONS = 20_000

IDEAS = (
    Idea(
        "join",
        N_("Join a colour"),
        N_(
            "Tiles of one colour that lie together are a block. A good move joins a whole block to "
            "its colour."
        ),
    ),
    Idea(
        "home",
        N_("Start a stack"),
        N_(
            "Every colour must end up at the bottom of a stack. Give empty stacks to the colours "
            "that are not at the bottom of any."
        ),
    ),
    Idea(
        "clear",
        N_("Empty a stack"),
        N_("A colour at the bottom of two stacks needs only one. Join the two, and you gain an empty stack."),
    ),
    Idea(
        "gather",
        N_("Make a bigger block"),
        N_("Join a colour even on top of a mixed stack. The bigger block still leaves in one move."),
    ),
    Idea(
        "direction",
        N_("Join the right way round"),
        N_("When two blocks can join either way round, look at what each way uncovers."),
    ),
    Idea(
        "space",
        N_("Win the space back"),
        N_(
            "Before you fill an empty stack, work out how you will empty another. That tells you "
            "which colour should have it."
        ),
    ),
    Idea(
        "wait",
        N_("Let a match wait"),
        N_(
            "A match can use up room that other tiles need, or make a block too big to fit anywhere. "
            "Then leave it for later."
        ),
    ),
    Idea(
        "park",
        N_("Park and dig"),
        N_(
            "Parking puts a colour in an empty stack although it is already at the bottom of another. "
            "It takes an extra move, so make it uncover something that you need."
        ),
    ),
    Idea(
        "lift",
        N_("Borrow a stack"),
        N_(
            "Empty the only stack with a colour at the bottom, by moving that colour onto a match. "
            "It takes an extra move, but gives you an empty stack."
        ),
    ),
    Idea(
        "split",
        N_("Split a block"),
        N_(
            "When a block fits nowhere whole, share it between two stacks. It takes an extra move, "
            "but no empty stack."
        ),
    ),
)
"""The easiest first."""


class SortCoach(Coach[Stacks]):
    ideas = IDEAS

    def grade(self, board: Stacks, goal: str, best: Moves) -> Search[Grade]:
        """List an idea only if it is proven to be needed."""
        judge, idle, needed = Judge(GRADE_POSITIONS), len(best) - disorder(board), []
        for idea in IDEAS:
            with suppress(SearchGaveUp):
                if (yield from judge.needs(idea.id, board, idle)):
                    needed.append(idea.id)
        return Grade((yield from band(board, len(best))), tuple(reversed(needed)))

    def band(self, board: Stacks, goal: str, best: Moves) -> Search[int]:
        return band(board, len(best))

    def advise(self, board: Stacks, goal: str, best: Moves) -> Search[Advice]:
        try:
            return (yield from best_hint(Judge(HINT_POSITIONS), board, len(best) - disorder(board)))
        except SearchGaveUp:
            return (yield from self.advise_along(board, goal, best))

    def plan(self, board: Stacks, goal: str, best: Moves) -> Search[Moves]:
        """Take the most inviting best pour each time, for as long as that is quick to prove."""
        judge, idle = Judge(PLAN_POSITIONS), len(best) - disorder(board)
        moves: Moves = ()
        with suppress(SearchGaveUp):
            while len(moves) < len(best):
                pour = yield from judge.most_inviting_best(board, idle)
                board, idle, moves = pour.played_on(board), idle - pour.is_idle, (*moves, pour.move)
        return best if moves == best[: len(moves)] else moves + ((yield from shortest(board)) or ())

    def advise_along(self, board: Stacks, goal: str, plan: Moves) -> Search[Advice]:
        return hint_for(Judge(HINT_POSITIONS), board, len(plan) - disorder(board), pour_of(board, plan[0]))

    def explain(self, slip: Slip) -> Search[Advice]:
        board, move, lost = slip.boards[-2], slip.moves[-1], slip.best_after is None
        return (yield from explain_pour(Judge(HINT_POSITIONS), board, move, slip.best, lost=lost))

    def simple_play(self, board: Stacks, goal: str) -> Search[Moves]:
        moves = []
        for pour in pours_played(board):
            moves.append(pour.move)
            yield 1
        return tuple(moves)
