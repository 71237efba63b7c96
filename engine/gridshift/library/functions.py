"""One function for each puzzle command. They take text as people type it.

Bad input raises `errors.InputError`, and an argument of the wrong type raises TypeError. A search that
reaches its limit raises `errors.SearchGaveUp`, so a None in a result always means that a goal is proven to be
out of reach.
"""

import datetime
from collections.abc import Callable, Iterator
from itertools import count
from numbers import Integral
from typing import Any, TypeVar

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.analysis import Outlook, explain_slip, first_hint, slip_numbers, suggest_goals
from gridshift.games.coach import Reason
from gridshift.games.game import Game, Moves
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.ranks import deal_puzzle
from gridshift.games.rng import Rng
from gridshift.games.search import Search, finish
from gridshift.library.checking import checks_types
from gridshift.library.choices import (
    goal_to_review,
    read_date,
    read_goal,
    read_level,
    read_rank,
    read_seed,
    read_size,
)
from gridshift.library.results import (
    Daily,
    Dealt,
    Grade,
    Graded,
    Hinted,
    Level,
    Puzzle,
    Replayed,
    Reviewed,
    Slip,
    Solved,
)

T = TypeVar("T")


@checks_types
def solve(game: str, board: str) -> Solved:
    """Find a shortest solution for each goal."""
    found = find_game(game)
    start = found.rules.parse_board(board)
    solutions = finish(found.solve(start))
    return Solved(
        board=found.rules.format_board(start),
        optimal={goal: _length(moves) for goal, moves in solutions.items()},
        budget=found.budget(solutions),
        solutions={goal: None if moves is None else " ".join(moves) for goal, moves in solutions.items()},
    )


@checks_types
def replay(game: str, board: str, code: str) -> Replayed:
    """Play a code on a board. No budget applies."""
    line = Line.parse(find_game(game), board, code)
    rules, narrator = line.game.rules, line.game.narrator
    steps = rules.chain(line.boards[-2], line.moves[-1]) if line.moves else []
    columns = rules.grid(line.board).columns
    chain = [narrator.cell_name(cell, columns) for cell, _ in steps]
    return Replayed(rules.format_board(line.board), len(line.moves), line.won, chain)


@checks_types
def daily(game: str, date: str | datetime.date | None = None) -> Daily:
    """Deal a date's board, by default the local today's. Text is YYYY-MM-DD."""
    found, day = find_game(game), read_date(date)
    dealt = _prove(found, finish(found.daily(day)))
    return Daily(day.isoformat(), dealt.board, dealt.optimal, dealt.budget)


@checks_types
def grade(game: str, board: str) -> Graded:
    """Say how hard a person is likely to find each goal, going by models of simple play."""
    found = find_game(game)
    start = found.rules.parse_board(board)
    grades: dict[str, Grade | None] = dict.fromkeys(found.rules.goals)
    for goal, best in finish(found.solve(start)).items():
        if best is not None:
            judged = finish(found.coach.grade(start, goal, best))
            grades[goal] = Grade(judged.band, list(judged.ideas))
    return Graded(found.rules.format_board(start), grades)


@checks_types
def review(
    game: str,
    board: str,
    code: str,
    goal: str | None = None,
    *,
    progress: Callable[[float], object] | None = None,
) -> Reviewed:
    """Say how far the goal was after each move, and why each slip was one. No budget applies.

    `goal` may be left out if the code wins, or if the game has only one. `progress` is called often, with
    the share of the work that is done, from 0 to 1.
    """
    line = Line.parse(find_game(game), board, code)
    goal = goal_to_review(line) if goal is None else read_goal(line.game, goal)

    def run(search: Search[T], steps_done: int) -> T:
        """Finish a search, reporting progress. Each position has two steps: solving, and explaining."""
        while True:
            if progress:
                progress(steps_done / (2 * len(line.boards)))
            try:
                next(search)
            except StopIteration as stop:
                result: T = stop.value
                return result

    # `analysis.analyse` hides a search that gives up, and the library must raise SearchGaveUp.
    best: dict[Any, Moves | None] = {}
    for number, position in enumerate(line.boards):
        if position not in best:
            best[position] = run(line.game.search(position, goal), number)
    outlooks = [Outlook(best[position]) for position in line.boards]
    slips = []
    for number in slip_numbers(outlooks):
        slip = run(explain_slip(line, goal, outlooks, number), len(line.boards) + number)
        slips.append(Slip(number, slip.reason.idea, slip.reason.text, slip.best))
    return Reviewed(goal, [_length(outlook.best) for outlook in outlooks], slips)


@checks_types
def hint(game: str, board: str, goal: str | None = None) -> Hinted:
    """Give the app's hint for a board. `goal` is by default the one that the app suggests."""
    line = Line.parse(find_game(game), board)
    if goal is None:
        solutions = finish(line.game.solve(line.board))
        goal = finish(suggest_goals(line.game, line.board, solutions))[0]
        best = solutions[goal]
    else:
        goal = read_goal(line.game, goal)
        best = finish(line.game.search(line.board, goal))
    if not best:
        why = "There is no win from here." if best is None else "The board is already won."
        return Hinted(line.start_text, goal, _length(best), None, why, [], None)
    advice = finish(first_hint(line.game, line.board, goal, best))
    reason = advice.reason or Reason(None, f"You can win in {line.game.count(len(best))}.")
    return Hinted(line.start_text, goal, len(best), reason.idea, reason.text, list(advice.fits), advice.move)


@checks_types
def levels(game: str) -> list[Level]:
    """List the levels of the game's Path, in order."""
    return [
        Level(level.number, level.chapter, level.board, level.goal, level.optimal)
        for level in path_of(find_game(game).id).levels
    ]


@checks_types
def deal(
    game: str,
    level: str | None = None,
    size: int | Integral | str | None = None,
    seed: object = None,
    *,
    rank: int | Integral | str | None = None,
) -> Dealt:
    """Deal a board of a level (`easy`, `medium`, `hard`), or a `Puzzle` of a rank (1 to 12).

    Within one version, a seed repeats its board.
    """
    return next(deals(game, level, size, seed, rank=rank))


@checks_types
def deals(
    game: str,
    level: str | None = None,
    size: int | Integral | str | None = None,
    seed: object = None,
    *,
    rank: int | Integral | str | None = None,
) -> Iterator[Dealt]:
    """Deal boards without end. The first is the board that `deal` gives."""
    found, rng = find_game(game), read_seed(seed)
    if rank is not None:
        if level is not None or size is not None:
            raise InputError("A rank sets the difficulty and the size, so give no level or size with it.")
        chosen_rank = read_rank(rank)
        return (_puzzle(found, rng, chosen_rank) for _ in count())
    if level is None:
        raise InputError("Give a level or a rank.")
    chosen = read_level(level), read_size(found, size)
    return (_prove(found, finish(found.dealer.practice(rng, *chosen))) for _ in count())


def _puzzle(game: Game[Any], rng: Rng, rank: int) -> Puzzle:
    board, goal, _best = finish(deal_puzzle(game, rng, rank))
    dealt = _prove(game, board)
    return Puzzle(dealt.board, dealt.optimal, dealt.budget, goal)


def _prove(game: Game[Any], dealt_board: Any) -> Dealt:
    solutions = finish(game.solve(dealt_board))
    optimal = {goal: len(moves) for goal, moves in solutions.items() if moves is not None}
    return Dealt(game.rules.format_board(dealt_board), optimal, game.budget(solutions))


def _length(moves: Moves | None) -> int | None:
    return None if moves is None else len(moves)
