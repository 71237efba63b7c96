"""The fewest pours.

Call the number of runs, less the number of colours that lie at the bottom of some stack, the *disorder*.
It is zero exactly when the board is won, and a pour either lowers it by one (*useful*) or leaves it as it is
(*idle*). A solution's length is therefore the disorder plus its idle pours, and the shortest has the fewest
of those. So the search follows useful pours as deep as they go; then it allows one idle pour, then two, and
so on. This is A* with the disorder as its bound, and it needs no priority queue.

A *position* is a board with its stacks sorted: their order changes no distance.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from gridshift.errors import SearchGaveUp
from gridshift.games.colour_sort.rules import HEIGHT, Stacks, move_text, shift, tiles_moved, top_run
from gridshift.games.game import Moves
from gridshift.games.search import Search

Position: TypeAlias = Stacks

MAX_POSITIONS = 300_000
DEAD_END_POSITIONS = 40


def shortest(board: Stacks, goal: str = "solved", limit: int | None = MAX_POSITIONS) -> Search[Moves | None]:
    """A shortest solution, or None. Raises SearchGaveUp once it holds more than `limit` positions."""
    start = position_of(board)
    parents: dict[Position, Position | None] = {start: None}
    seeds: Iterator[tuple[Position, int]] = iter([(start, disorder(start))])
    while True:
        # Everything that takes the same number of idle pours to reach, by its disorder.
        layer: dict[int, list[Position]] = {}
        for seed in seeds:
            pending = [seed]
            while pending:
                position, left = pending.pop()
                if left == 0:
                    return _moves_to(position, board, parents)
                if limit is not None and len(parents) > limit:
                    raise SearchGaveUp(
                        f"The search gave up at its limit of {limit:,} positions. "
                        "The board may still have a solution."
                    )
                layer.setdefault(left, []).append(position)
                for child in successors(position, useful=True):
                    if child not in parents:
                        parents[child] = position
                        pending.append((child, left - 1))
                yield 1
        if not layer:
            return None
        seeds = _after_idle_pour(layer, parents)


def _after_idle_pour(layer, parents):
    for left in sorted(layer):
        for position in layer[left]:
            for child in successors(position, useful=False):
                if child not in parents:
                    parents[child] = position
                    yield child, left


def is_dead_end(board: Stacks) -> bool:
    """Whether no useful pour can ever be made again. True is proven; False only means that it is not plain."""
    seen = {position_of(board)}
    pending = list(seen)
    while pending:
        position = pending.pop()
        if len(seen) > DEAD_END_POSITIONS or any(successors(position, useful=True)):
            return False
        fresh = set(successors(position, useful=False)) - seen
        seen |= fresh
        pending += fresh
    return disorder(board) > 0


def position_of(board: Stacks) -> Position:
    return tuple(sorted(board))


def disorder(board: Stacks) -> int:
    runs = sum(1 + sum(a != b for a, b in pairwise(stack)) for stack in board if stack)
    return runs - len({stack[0] for stack in board if stack})


def successors(position: Position, *, useful: bool) -> Iterator[Position]:
    """The other positions that one useful pour leads to, or one idle pour."""
    bottoms = [stack[0] for stack in position if stack]
    open_tops: dict[str, list[int]] = {}
    for index, stack in enumerate(position):
        if 0 < len(stack) < HEIGHT:
            open_tops.setdefault(stack[-1], []).append(index)
    # Empty stacks sort first, and one is as good as another.
    has_empty = not position[0]
    for source, stack in enumerate(position):
        if not stack or not (has_empty or stack[-1] in open_tops):
            continue
        colour, run = stack[-1], top_run(stack)
        whole = run == len(stack)
        for destination in open_tops.get(colour, ()):
            room = HEIGHT - len(position[destination])
            # Two runs become one if all fits, but that gains nothing if a colour loses its only bottom place.
            gains = run <= room and not (whole and bottoms.count(colour) == 1)
            if destination != source and gains == useful:
                yield position_of(shift(position, source, destination, min(run, room)))
        # A whole stack poured into an empty one is the same position again.
        if has_empty and not whole and (colour not in bottoms) == useful:
            yield position_of(shift(position, source, 0, run))


def _moves_to(end: Position, board: Stacks, parents: dict[Position, Position | None]) -> Moves:
    """The search forgot which stack is which, so find each of its steps again on the real board."""
    path = []
    while (parent := parents[end]) is not None:
        path.append(end)
        end = parent
    moves = []
    for position in reversed(path):
        move, board = next((move, after) for move, after in pours(board) if position_of(after) == position)
        moves.append(move)
    return tuple(moves)


def pours(board: Stacks) -> Iterator[tuple[str, Stacks]]:
    """Every legal move, with the board after it."""
    for source, tiles in enumerate(board):
        for destination, under in enumerate(board):
            if source != destination and (count := tiles_moved(tiles, under)):
                yield move_text(source, destination), shift(board, source, destination, count)
