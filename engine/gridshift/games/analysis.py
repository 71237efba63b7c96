"""Hints and reviews: how far the goal is from a position, what to do there, and why a move was a slip."""

from itertools import pairwise
from typing import Any, NamedTuple

from gridshift.errors import SearchGaveUp
from gridshift.games.coach import Advice, Reason, Slip
from gridshift.games.game import Game, Moves, Solutions
from gridshift.games.line import Line
from gridshift.games.search import Search
from gridshift.words import _, captioned, joined


class Outlook(NamedTuple):
    """The best that can be done from a position."""

    best: Moves | None
    """None if the goal is out of reach, or if the search gave up."""
    known: bool = True


class ExplainedSlip(NamedTuple):
    number: int
    """The move's number, from 1."""
    reason: Reason
    best: str
    """The better move."""


def look_ahead(line: Line, goal: str) -> Search[Outlook]:
    try:
        return Outlook((yield from line.game.search(line.board, goal)))
    except SearchGaveUp:
        return Outlook(None, known=False)


def suggest_goals(game: Game[Any], board: Any, solutions: Solutions) -> Search[list[str]]:
    """Sort the goals: one that is already met, then from the easiest, then those that cannot be reached."""
    optima = {goal: len(best) for goal, best in solutions.items() if best is not None}
    if len(optima) < 2 or game.rules.won(board):
        easiest = sorted(optima, key=optima.__getitem__)
    else:
        easiest = yield from game.coach.by_ease(board, optima)
    return [*easiest, *(goal for goal in solutions if goal not in optima)]


def first_hint(game: Game[Any], board: Any, goal: str, best: Moves) -> Search[Advice]:
    """Give the hint for a position where the coach has no plan yet. `best` is a shortest solution."""
    try:
        plan = yield from game.coach.plan(board, goal, best)
        return (yield from game.coach.advise_along(board, goal, plan))
    except SearchGaveUp:
        return Advice(best[0])


def moves_on_track(line: Line, goal: str, best: Moves) -> Search[int]:
    """Count the first moves of an unfinished line that begin a shortest solution, such as `best`."""

    def on_track(count: int) -> Search[bool]:
        board, left = line.boards[count], len(best) - count
        if line.moves[:count] == best[:count]:
            return True
        if (verdict := (yield from line.game.coach.wins_within(board, goal, left))) is not None:
            return verdict
        rest = yield from line.game.search(board, goal)
        return rest is not None and len(rest) <= left

    # No move can bring a line back on track, so the first wrong move is found by halving.
    good, bad = 0, min(len(line.moves) + 1, len(best))
    count = bad - 1
    while bad - good > 1:
        good, bad = (count, bad) if (yield from on_track(count)) else (good, count)
        count = (good + bad) // 2
    return good


def analyse(line: Line, goal: str) -> Search[list[Outlook]]:
    """Return the outlook at the start and after each move."""
    outlooks: list[Outlook] = []
    for count in range(len(line.moves) + 1):
        best = outlooks[-1].best if outlooks else None
        if best and best[0] == line.moves[count - 1]:
            found = Outlook(best[1:])
        else:
            found = yield from look_ahead(line.first(count), goal)
        # If the player's remaining moves are a shortest solution, show those and not the solver's.
        if line.won == goal and found.best is not None and len(found.best) == len(line.moves) - count:
            found = Outlook(line.moves[count:])
        outlooks.append(found)
        yield 1
    return outlooks


def slip_numbers(outlooks: list[Outlook]) -> list[int]:
    """Return the number, from 1, of each move that is proven to bring the goal no nearer."""
    return [
        number
        for number, (before, after) in enumerate(pairwise(outlooks), 1)
        if before.best and after.known and (after.best is None or len(after.best) >= len(before.best))
    ]


def explain_slip(line: Line, goal: str, outlooks: list[Outlook], number: int) -> Search[ExplainedSlip]:
    """Explain move `number`, which is one of `slip_numbers`."""
    played, best, best_after = line.first(number), outlooks[number - 1].best, outlooks[number].best
    assert best
    slip = Slip(goal, played.boards, played.moves, best, best_after, line.moves[number:])
    advice = yield from line.game.coach.explain(slip)
    if advice.reason:
        return ExplainedSlip(number, advice.reason, advice.move)
    # The coach names no fault, so the slip is explained by the hint that would have avoided it.
    better = yield from first_hint(line.game, played.boards[-2], goal, best)
    narrator = line.game.narrator
    cost = _("After {move}, the goal is no nearer.", move=narrator.move(played.moves[-1]))
    if better.reason:
        text = joined(cost, captioned(_("Instead"), better.reason.text))
        return ExplainedSlip(number, better.reason._replace(text=text), better.move)
    start = _("A shortest solution starts with {move} instead.", move=narrator.move(better.move))
    return ExplainedSlip(number, Reason(None, joined(cost, start)), better.move)


def explain_slips(line: Line, goal: str, outlooks: list[Outlook]) -> Search[list[ExplainedSlip]]:
    slips = []
    for number in slip_numbers(outlooks):
        slips.append((yield from explain_slip(line, goal, outlooks, number)))
    return slips
