"""Pours as a person sees them. The solver's module explains *useful* and *idle*.

block   The player's word for a run.
home    A stack with a colour at the bottom. A *pure* one holds nothing else.
"""

from enum import IntEnum
from typing import NamedTuple

from gridshift.games.colour_sort.rules import HEIGHT, Stacks, move_text, shift, stacks_of, top_run


class Kind(IntEnum):
    """The kinds of pour, in the order that they tempt a person. The first three are useful, the rest idle."""

    COLLECT = 0
    """A whole block, onto a pure stack."""
    GATHER = 1
    """A whole block, onto a block that must itself move later."""
    HOME = 2
    """Into an empty stack, for a colour that has no home."""
    PARK = 3
    """Into an empty stack, for a colour that has a home."""
    LIFT = 4
    """Out of a colour's only home, which is left empty."""
    SPLIT = 5
    """Only a part of the block fits."""
    SWAP = 6
    """A pure stack into an empty one, which changes nothing."""


class Pour(NamedTuple):
    kind: Kind
    source: int
    destination: int
    tiles: int

    @property
    def move(self) -> str:
        return move_text(self.source, self.destination)

    @property
    def is_idle(self) -> bool:
        return self.kind > Kind.HOME

    @property
    def is_join(self) -> bool:
        """Tell whether the pour is useful and merges two blocks."""
        return self.kind < Kind.HOME

    def reverses(self, other: "Pour") -> bool:
        return (self.source, self.destination) == (other.destination, other.source)

    def played_on(self, board: Stacks) -> Stacks:
        return shift(board, self.source, self.destination, self.tiles)


def is_pure(stack: str) -> bool:
    return bool(stack) and not stack.strip(stack[0])


def pour_of(board: Stacks, move: str) -> Pour:
    """Classify a legal move."""
    return _pour(board, *stacks_of(move), [stack[:1] for stack in board])


def choices(board: Stacks) -> list[Pour]:
    """List the pours that change the position, the most inviting first. Only one empty stack is tried."""
    bottoms = [stack[:1] for stack in board]
    open_tops: dict[str, list[int]] = {}
    for index, stack in enumerate(board):
        if len(stack) < HEIGHT:
            open_tops.setdefault(stack[-1:], []).append(index)
    empty = open_tops.pop("", [])[:1]
    pours = (
        _pour(board, source, destination, bottoms)
        for source, stack in enumerate(board)
        for destination in open_tops.get(stack[-1:], []) + (empty if stack.strip(stack[:1]) else [])
        if destination != source
    )
    # A person adds to the tallest pure stack first.
    return sorted(
        pours, key=lambda pour: (pour.kind, pour.kind == Kind.COLLECT and -len(board[pour.destination]))
    )


def _pour(board: Stacks, source: int, destination: int, bottoms: list[str]) -> Pour:
    stack, under = board[source], board[destination]
    run, room, homes = top_run(stack), HEIGHT - len(under), bottoms.count(stack[-1])
    if not under:
        kind = Kind.SWAP if run == len(stack) else Kind.PARK if homes else Kind.HOME
    elif run > room:
        kind = Kind.SPLIT
    elif run == len(stack) and homes == 1:
        kind = Kind.LIFT
    else:
        kind = Kind.COLLECT if is_pure(under) else Kind.GATHER
    return Pour(kind, source, destination, min(run, room))
