"""A shortest way to fill the board with one colour. docs/solving-node-shift.md gives the proofs.

The search is breadth-first. A *layer* is the positions first reached in some number of clicks. Each layer
is asked whether two more clicks can win; if not, its children become the next layer.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gridshift.errors import SearchGaveUp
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
"""The bound on memory. The hardest boards known, of seven clicks, need about a third of it."""

FIRST_GROUP = 16
LARGEST_GROUP = 512
"""Positions are taken in groups: small at first, as a win tends to come early; never too large to pause soon."""

MOVE_TEXT = {(DIRECTION_DIGITS[click.direction], click.cell): move for move, click in CLICKS.items()}


class Brood(NamedTuple):
    """Some setups, and the children that clicking each of their cells gave."""

    setups: list[Setup]
    children: Shelf


def shortest(board: Board, goal: str, limit: int | None = None) -> Search[Moves | None]:
    """A shortest solution; None if there is none, or none of at most `limit` clicks. Raises SearchGaveUp."""
    if winner(board) == goal:
        return ()
    # Clicking one own node again and again fills the board in the end, so only a lost colour is unreachable.
    if all(COLOURS[node[0]] != goal for node in board) or limit == 0:
        return None

    start = position_of(board, goal)
    routes: dict[Position, Moves] = {start: ()}
    layer: Iterator[list[Position]] = iter([[start]])
    clicks = 0
    while limit is None or clicks == 0 or clicks + 2 <= limit:
        broods = []
        for parents in layer:
            setups = [parent + digit for parent in parents for digit in DIRECTION_DIGITS.values()]
            batch = click_everywhere(setups)
            if won := batch.won():  # Only from the start: a later layer's parents would have found this win.
                return _route(routes, setups, next(lanes_in(won)))
            if limit == 1:
                return None
            children = Shelf(batch)
            yield batch.size
            if ending := (yield from _last_click(batch, children)):
                lane, move = ending
                return (*_route(routes, setups, lane), move)
            broods.append(Brood(setups, children))
        layer = _next_layer(broods, routes)
        clicks += 1
    return None


def _last_click(batch: Batch, shelf: Shelf) -> Search[tuple[int, str] | None]:
    """A lane that one more click wins, and that click."""
    trials = (
        (lane, digit)
        for digit, lanes in zip(DIRECTION_DIGITS.values(), hopeful(batch), strict=True)
        for lane in lanes_in(lanes)
    )
    yield 0
    while lane_of := {
        shelf.position(lane) + digit: lane for lane, digit in islice(trials, 2 * LARGEST_GROUP)
    }:
        setups = list(lane_of)
        ends = click_everywhere(setups)
        if won := ends.won():
            setup, move = _origin(setups, next(lanes_in(won)))
            return lane_of[setup], move
        yield ends.size
    return None


def _next_layer(broods: list[Brood], routes: dict[Position, Moves]) -> Iterator[list[Position]]:
    """The children not met before, in groups, each entered in `routes` only once its turn comes."""
    # Fullest first: those win soonest, so the last layer, which is the largest, is barely begun.
    # Children with no own node are left out, since a colour that has left the board cannot come back.
    children = (
        (brood, lane)
        for nodes in range(len(CELLS) - 1, 0, -1)
        for brood in broods
        for lane in lanes_in(brood.children.owning(nodes))
    )
    size = FIRST_GROUP
    while taken := list(islice(children, size)):
        group = []
        for brood, lane in taken:
            position = brood.children.position(lane)
            # A position met before was reached in no more clicks, and has the same future.
            if position not in routes:
                routes[position] = _route(routes, brood.setups, lane)
                group.append(position)
        if len(routes) > MOST_POSITIONS:
            raise SearchGaveUp(
                f"This board is too hard to solve here: gave up after {MOST_POSITIONS:,} positions."
            )
        if group:
            yield group
        size = min(4 * size, LARGEST_GROUP)


def _origin(setups: list[Setup], lane: int) -> tuple[Setup, str]:
    """The setup and the click that gave a lane of `click_everywhere(setups)`."""
    cell, index = divmod(lane, len(setups))
    return setups[index], MOVE_TEXT[setups[index][-1:], cell]


def _route(routes: dict[Position, Moves], setups: list[Setup], lane: int) -> Moves:
    """Every click from the start to a lane of `click_everywhere(setups)`."""
    setup, move = _origin(setups, lane)
    return (*routes[setup[:-1]], move)
