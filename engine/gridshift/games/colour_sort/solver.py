"""The fewest pours.

Call the number of runs, less the number of colours that lie at the bottom of some stack, the *disorder*.
It is zero exactly when the board is won, and a pour either lowers it by one (*useful*) or leaves it as it is
(*idle*). A solution's length is therefore the disorder plus its idle pours, and the shortest has the fewest
of those. So the search follows useful pours as deep as they go; then it allows one idle pour, then two, and
so on. This is A* with the disorder as its bound, and it needs no priority queue.

A *position* is a board with its stacks sorted: their order changes no distance.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from gridshift.errors import SearchGaveUp
from gridshift.games.colour_sort.rules import HEIGHT, Stacks, move_text, shift, tiles_moved, top_run
from gridshift.games.game import Moves
from gridshift.games.search import Search

Position: TypeAlias = Stacks
Parents: TypeAlias = dict[Position, Position | None]

MAX_POSITIONS = 300_000
DEAD_END_POSITIONS = 40
STEPS_PER_YIELD = 32


def shortest(board: Stacks, goal: str = "solved", limit: int | None = MAX_POSITIONS) -> Search[Moves | None]:
    """A shortest solution, or None. Raises SearchGaveUp once it holds more than `limit` positions."""
    parents: Parents = {}
    for steps, (position, left) in enumerate(_explore(position_of(board), parents), 1):
        if left == 0:
            return (yield from _moves_to(position, board, parents))
        if limit is not None and len(parents) > limit:
            raise SearchGaveUp(
                f"The search gave up at its limit of {limit:,} positions. There may still be a solution."
            )
        if steps % STEPS_PER_YIELD == 0:
            yield STEPS_PER_YIELD
    return None


def _explore(start: Position, parents: Parents) -> Iterator[tuple[Position, int]]:
    """Each position looked at, with its disorder, fewest idle pours first. Notes how each was reached."""

    def descend(position: Position, left: int, parent: Position | None) -> Iterator[tuple[Position, int]]:
        # The first way to a position has the fewest idle pours, so a second is never shorter.
        if position not in parents:
            parents[position] = parent
            layer[left].append(position)
            yield position, left
            for child in successors(position, useful=True):
                yield from descend(child, left - 1, position)

    # A layer holds what takes the same number of idle pours to reach, by disorder.
    layer: defaultdict[int, list[Position]] = defaultdict(list)
    yield from descend(start, disorder(start), None)
    while layer:
        previous, layer = layer, defaultdict(list)
        # Any order is exact, but the least disorder is the likeliest to finish.
        for left in sorted(previous):
            for position in previous[left]:
                yield position, left
                for child in successors(position, useful=False):
                    yield from descend(child, left, position)


def is_dead_end(board: Stacks) -> bool:
    """Whether no useful pour can ever be made again. True is proven; False may only mean unknown."""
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


def _moves_to(end: Position, board: Stacks, parents: Parents) -> Search[Moves]:
    """The search forgot which stack is which, so find each of its steps again on the real board."""
    path = []
    while (parent := parents[end]) is not None:
        path.append(end)
        end = parent
    moves = []
    for position in reversed(path):
        move, board = next((move, after) for move, after in pours(board) if position_of(after) == position)
        moves.append(move)
        yield 1
    return tuple(moves)


def pours(board: Stacks) -> Iterator[tuple[str, Stacks]]:
    """Every legal move, with the board after it."""
    for source, tiles in enumerate(board):
        for destination, under in enumerate(board):
            if source != destination and (count := tiles_moved(tiles, under)):
                yield move_text(source, destination), shift(board, source, destination, count)
