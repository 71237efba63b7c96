"""Finds a solution with the fewest pours.

Call the number of runs, less the number of colours that lie at the bottom of some stack, the *disorder*.
It is zero exactly when the board is won, and a pour either lowers it by one (*useful*) or leaves it as it is
(*idle*). A solution's length is therefore the disorder plus its idle pours, and the shortest has the fewest
of those. So the search follows useful pours as deep as they go; then it allows one idle pour, then two, and
so on. This is A* with the disorder as its bound, and it needs no priority queue.

A *position* is a board with its stacks sorted: their order changes no distance.

A *group* is stacks that share their colours with no other stack. Tiles land only on their own colour or on an
empty stack, so groups never mix: they compete for empty stacks and nothing else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from gridshift.errors import TOO_MANY_WAYS, SearchGaveUp
from gridshift.games.colour_sort.rules import (
    HEIGHT,
    Stacks,
    is_complete,
    move_text,
    shift,
    stacks_of,
    tiles_moved,
)
from gridshift.games.game import Moves
from gridshift.games.search import Search
from gridshift.words import _

Position: TypeAlias = Stacks
Parents: TypeAlias = dict[str, str | None]
"""How each position was reached. It is held as text, which takes less memory than a tuple of stacks."""
Layer: TypeAlias = defaultdict[int, list[str]]
"""The positions that take the same number of idle pours to reach, by disorder."""

MAX_POSITIONS = 300_000
DEAD_END_POSITIONS = 40
STEPS_PER_YIELD = 32


def shortest(board: Stacks, goal: str = "solved", limit: int | None = MAX_POSITIONS) -> Search[Moves | None]:
    """Return a shortest solution, or None. Raises SearchGaveUp beyond `limit` positions."""
    groups = _groups(board)
    if len(groups) < 2:
        return (yield from _search(board, limit))
    # Solve each group alone, with the most stacks it could ever use: one for each colour, and every spare.
    spare = len(board) - len(set("".join(board)))
    fewest = {}
    for group in groups:
        stacks = tuple(board[index] for index in group)
        alone = yield from _search(stacks + ("",) * (len(set("".join(stacks))) + spare - len(group)), limit)
        if alone is None:
            return None
        fewest[group] = len(alone)
    return (yield from _one_group_at_a_time(board, fewest, limit)) or (yield from _search(board, limit))


def _groups(board: Stacks) -> list[tuple[int, ...]]:
    """List the stacks of each group that is not yet sorted."""
    groups: list[set[str]] = []
    for stack in board:
        if stack and not is_complete(stack):
            linked = [colours for colours in groups if not colours.isdisjoint(stack)]
            groups = [colours for colours in groups if colours not in linked] + [set(stack).union(*linked)]
    return [tuple(index for index, stack in enumerate(board) if stack[:1] in colours) for colours in groups]


def _one_group_at_a_time(
    board: Stacks, fewest: dict[tuple[int, ...], int], limit: int | None
) -> Search[Moves | None]:
    """Try to sort the groups in turn, each in its `fewest` moves, which is shortest. Return None if not."""
    moves: list[str] = []
    # Groups that are spread over extra stacks go first, as sorting them leaves more room for the rest.
    for group in sorted(fewest, key=lambda group: sum(len(board[index]) - HEIGHT for index in group)):
        places = [index for index, stack in enumerate(board) if index in group or not stack]
        part = yield from _search(tuple(board[index] for index in places), limit)
        if part is None or len(part) > fewest[group]:
            return None
        for move in part:
            source, destination = (places[index] for index in stacks_of(move))
            board = shift(board, source, destination, tiles_moved(board[source], board[destination]))
            moves.append(move_text(source, destination))
    return tuple(moves)


def _search(board: Stacks, limit: int | None) -> Search[Moves | None]:
    parents: Parents = {}
    try:
        for steps, (position, left) in enumerate(_explore(position_of(board), parents), 1):
            if left == 0:
                return (yield from _moves_to(position, board, parents))
            if limit is not None and len(parents) > limit:
                raise SearchGaveUp(_(TOO_MANY_WAYS))
            if steps % STEPS_PER_YIELD == 0:
                yield STEPS_PER_YIELD
        return None
    finally:
        # An exception's traceback keeps this frame alive for as long as anyone holds the exception.
        parents.clear()


def _explore(start: Position, parents: Parents) -> Iterator[tuple[str, int]]:
    """Yield each position with its disorder, fewest idle pours first, and record its parent in `parents`."""
    layer: Layer = defaultdict(list)
    yield from _descend([start], disorder(start), None, parents, layer)
    while layer:
        previous, layer = layer, defaultdict(list)
        # Any order is exact, but the least disorder is the likeliest to finish.
        for left in sorted(previous):
            for text in previous[left]:
                yield text, left
                children = successors(tuple(text.split("/")), useful=False)
                yield from _descend(children, left, text, parents, layer)


def _descend(
    positions: Iterable[Position], left: int, parent: str | None, parents: Parents, layer: Layer
) -> Iterator[tuple[str, int]]:
    """Yield each position not seen before, then every position that useful pours reach from it."""
    for position in positions:
        text = "/".join(position)
        # The first way to a position has the fewest idle pours, so a second is never shorter.
        if text not in parents:
            parents[text] = parent
            layer[left].append(text)
            yield text, left
            yield from _descend(successors(position, useful=True), left - 1, text, parents, layer)


def is_dead_end(board: Stacks) -> bool:
    """Return True if it is proven that no useful pour can ever be made again."""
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
    """Yield the other positions that one useful pour leads to, or one idle pour."""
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
        colour = stack[-1]
        run = len(stack) - len(stack.rstrip(colour))
        whole = run == len(stack)
        for destination in open_tops.get(colour, ()):
            room = HEIGHT - len(position[destination])
            # A pour is useful if the whole run fits, unless it empties the colour's only bottom stack.
            gains = run <= room and not (whole and bottoms.count(colour) == 1)
            if destination != source and gains == useful:
                yield position_of(shift(position, source, destination, min(run, room)))
        # A whole stack poured into an empty one is the same position again.
        if has_empty and not whole and (colour not in bottoms) == useful:
            yield position_of(shift(position, source, 0, run))


def _moves_to(end: str, board: Stacks, parents: Parents) -> Search[Moves]:
    """Turn the path to `end` into moves. Positions have sorted stacks, so each step is matched on `board`."""
    path = []
    while (parent := parents[end]) is not None:
        path.append(tuple(end.split("/")))
        end = parent
    moves = []
    for position in reversed(path):
        move, board = next((move, after) for move, after in pours(board) if position_of(after) == position)
        moves.append(move)
        yield 1
    return tuple(moves)


def pours(board: Stacks) -> Iterator[tuple[str, Stacks]]:
    """Yield every legal move, with the board after it."""
    for source, tiles in enumerate(board):
        for destination, under in enumerate(board):
            if source != destination and (count := tiles_moved(tiles, under)):
                yield move_text(source, destination), shift(board, source, destination, count)
