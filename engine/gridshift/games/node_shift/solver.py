"""A shortest way to fill the board with one colour. docs/ideas/node-shift.md gives the proofs.

The search is breadth-first. A *layer* is the positions first reached in some number of clicks. Each layer
is asked whether two more clicks can win; if not, its children become the next layer.
"""

from collections.abc import Iterator
from itertools import chain, count, islice, repeat
from typing import NamedTuple, TypeAlias

from gridshift.errors import TOO_MANY_WAYS, SearchGaveUp
from gridshift.games.game import Moves
from gridshift.games.node_shift.board import CELLS, COLOURS, Board, winner
from gridshift.games.node_shift.lanes import (
    DIRECTION_DIGITS,
    Batch,
    Position,
    Setup,
    Shelf,
    click_everywhere,
    lanes_in,
    position_of,
)
from gridshift.games.node_shift.last_click import hopeful
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.search import Search

MOST_POSITIONS = 200_000
"""This bounds memory. The hardest boards known, of seven clicks, store a third as many positions."""

# Setups are taken in groups: small at first, as a win tends to come early, and never so large that the
# search cannot pause every few milliseconds.
FIRST_GROUP = 16
LARGEST_GROUP = 2048

MOVE_TEXT = {(DIRECTION_DIGITS[click.direction], click.cell): move for move, click in CLICKS.items()}


class Expansion(NamedTuple):
    """Some setups, and the children that clicking each of their cells gave."""

    setups: list[Setup]
    children: Shelf


Brood = Expansion  # Other programs may import it by this name.

Origins: TypeAlias = dict[Position, tuple[list[Setup], int] | None]
"""For each position met, the setups and the lane that first gave it; None for the start."""


def shortest(board: Board, goal: str, limit: int | None = None) -> Search[Moves | None]:
    """Return a shortest solution, or None if none has at most `limit` clicks. Raises SearchGaveUp."""
    if winner(board) == goal:
        return ()
    # Clicking one own node again and again fills the board in the end, so only a lost colour is unreachable.
    if all(COLOURS[node[0]] != goal for node in board):
        return None
    return (yield from shortest_from(position_of(board, goal), limit))


def shortest_from(position: Position, limit: int | None) -> Search[Moves | None]:
    """Do what `shortest` does, for a position that is not won."""
    moves = yield from _search_layers(position, limit)
    return moves if moves and (limit is None or len(moves) <= limit) else None


def _search_layers(start: Position, limit: int | None) -> Search[Moves | None]:
    """Search for solutions of up to `limit` clicks, or of up to two if `limit` is lower."""
    origins: Origins = {start: None}
    layer: Iterator[list[Position]] = iter([[start]])
    for _ in count() if limit is None else range(max(limit - 1, 1)):
        expansions = []
        for parents in layer:
            setups = [parent + digit for parent in parents for digit in DIRECTION_DIGITS.values()]
            batch = yield from click_everywhere(setups)
            if won := batch.won():  # This happens only in the first layer, for a win in one click.
                return _route(origins, setups, next(lanes_in(won)))
            children = Shelf(batch)
            if ending := (yield from _last_click(batch, children)):
                lane, move = ending
                return (*_route(origins, setups, lane), move)
            expansions.append(Expansion(setups, children))
        layer = _next_layer(expansions, origins)
    return None


def _last_click(batch: Batch, shelf: Shelf) -> Search[tuple[int, str] | None]:
    """Return a lane that one more click wins, and that click."""
    clockwise, counter = yield from hopeful(batch)
    trials = chain(
        zip(lanes_in(clockwise), repeat(DIRECTION_DIGITS["r"])),
        zip(lanes_in(counter), repeat(DIRECTION_DIGITS["l"])),
    )
    while lane_of := {shelf.position(lane) + digit: lane for lane, digit in islice(trials, LARGEST_GROUP)}:
        setups = list(lane_of)
        ends = yield from click_everywhere(setups)
        if won := ends.won():
            setup, move = _click_behind(setups, next(lanes_in(won)))
            return lane_of[setup], move
    return None


def _next_layer(expansions: list[Expansion], origins: Origins) -> Iterator[list[Position]]:
    """Yield the new children in groups. A child is added to `origins` only when its group is asked for."""
    group: list[Position] = []
    size = FIRST_GROUP
    # Positions with most own nodes come first. They win soonest, so little of the last layer is searched.
    # Children with no own node are left out, since a colour that has left the board cannot come back.
    for nodes in range(len(CELLS) - 1, 0, -1):
        for setups, children in expansions:
            for lane in lanes_in(children.owning(nodes)):
                position = children.position(lane)
                if position in origins:
                    continue  # This position was already reached in as few clicks.
                if len(origins) == MOST_POSITIONS:
                    raise SearchGaveUp(TOO_MANY_WAYS)
                origins[position] = setups, lane
                group.append(position)
                if len(DIRECTION_DIGITS) * len(group) >= size:
                    yield group
                    group, size = [], min(4 * size, LARGEST_GROUP)
    if group:
        yield group


def _click_behind(setups: list[Setup], lane: int) -> tuple[Setup, str]:
    """Return the setup and the click that gave a lane of `click_everywhere(setups)`."""
    cell, index = divmod(lane, len(setups))
    return setups[index], MOVE_TEXT[setups[index][-1:], cell]


def _route(origins: Origins, setups: list[Setup], lane: int) -> Moves:
    """Return the clicks from the start to a lane of `click_everywhere(setups)`."""
    setup, move = _click_behind(setups, lane)
    origin = origins[setup[:-1]]
    return (*_route(origins, *origin), move) if origin else (move,)
