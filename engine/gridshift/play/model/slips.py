"""Searches a board's past games for second chances.

A chance is a board of its own, never the start of a game or a level. So help inside it marks nothing else.
"""

from contextlib import suppress
from typing import Any

from gridshift.errors import InputError, SearchGaveUp
from gridshift.games.analysis import analyse, explain_slip, first_hint, slip_numbers
from gridshift.games.game import Game, Moves
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import Search, limited
from gridshift.play.saves.index_records import Chance, Chances

MOST_MOVES_SEARCHED = 40
MOST_PAUSES_FOR_START = 1_500
MOST_PAUSES_FOR_GAME = 15_000
"""A game is passed over if a search pauses more often than this, so that it holds up no other board."""
FIRST_LENGTH = 2
MOST_STAGES = 4


def find_chances(record: Chances) -> Search[tuple[tuple[Chance, ...], ...]]:
    found: list[tuple[Chance, ...]] = []
    for goal, code in record.games:
        with suppress(InputError, SearchGaveUp):
            line = Line.parse(record.game, record.board, code).first(MOST_MOVES_SEARCHED)
            yield from limited(line.game.search(line.boards[0], goal), MOST_PAUSES_FOR_START)
            found += yield from limited(_chances_in(line, goal), MOST_PAUSES_FOR_GAME)
    return tuple(dict.fromkeys(filter(None, found)))


def _chances_in(line: Line, goal: str) -> Search[list[tuple[Chance, ...]]]:
    """Find the first and the last slip. A position that needs more moves than the start is left out."""
    game, found = line.game, []
    outlooks = yield from analyse(line, goal)
    guided = game.coach.guided_moves(line.boards[0], line.moves)
    numbers = [number for number in slip_numbers(outlooks) if number > guided]
    for number in dict.fromkeys(numbers[:1] + numbers[-1:]):
        best = outlooks[number - 1].best or ()
        if len(best) <= len(outlooks[0].best or ()):
            slip = yield from explain_slip(line, goal, outlooks, number)
            found.append((yield from _stages(line.first(number - 1), goal, best, slip.reason.idea)))
    return found


def stage_lengths(optimal: int) -> list[int]:
    """List how many moves each stage takes: two at first, rising evenly to the whole position."""
    first = min(FIRST_LENGTH, optimal)
    return sorted({first + (optimal - first) * stage // (MOST_STAGES - 1) for stage in range(MOST_STAGES)})


def _stages(before_slip: Line, goal: str, best: Moves, whole_idea: str | None) -> Search[tuple[Chance, ...]]:
    game, stages = before_slip.game, []
    plan = yield from game.coach.plan(before_slip.board, goal, best)
    for length in stage_lengths(len(plan)):
        position, idea = before_slip.play(*plan[:-length]).board, whole_idea
        if length < len(plan):
            reason = (yield from first_hint(game, position, goal, plan[-length:])).reason
            idea = reason.idea if reason else None
        if board := _own_board(game, position, before_slip.start_text):
            stages.append(Chance(board, goal, idea, length))
    return tuple(stages)


def _own_board(game: Game[Any], position: Any, start: str) -> str | None:
    """Return the position to retry, rotated if it is a start or a level. A symmetric one gives None."""
    rules, taken = game.rules, {start, *(level.board for level in path_of(game.id).levels)}
    texts = (rules.format_board(form) for form in (position, rules.turned(position)))
    return next((text for text in texts if text not in taken), None)
