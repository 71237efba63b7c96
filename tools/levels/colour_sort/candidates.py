"""Random boards, laid out to look tidy."""

from typing import NamedTuple

from gridshift.games.colour_sort.dealer import shuffled
from gridshift.games.colour_sort.rules import COLOURS, HEIGHT, Stacks
from gridshift.games.rng import Rng


class Shape(NamedTuple):
    colours: int
    spare_stacks: int
    symmetric: bool
    """Whether the board is its own mirror image, but for its colours."""
    full: bool
    """Whether every stack is full or empty."""


def random_board(rng: Rng, shape: Shape) -> Stacks:
    """Draw a board of this shape. It may have no solution."""
    letters, stacks = list(COLOURS)[: shape.colours], shape.colours + shape.spare_stacks
    if shape.symmetric:
        return _symmetric(rng, letters, stacks, full=shape.full)
    if shape.full:
        return shuffled(rng, shape.colours)[:stacks]
    empty = rng.below(shape.spare_stacks + 1)
    # Tiles that are dropped in pairs make blocks, and so shorter solutions.
    pairs = [rng.below(3) for _ in letters]
    pieces = [
        piece
        for letter, count in zip(letters, pairs, strict=True)
        for piece in [letter * 2] * min(count, 1) + [letter] * (HEIGHT - 2 * min(count, 1))
    ]
    board = sorted(_dropped(rng, pieces, stacks - empty) + [""] * empty, key=len, reverse=True)
    # Steps down to the right, or a valley.
    return tuple(board if rng.below(2) else board[::2] + board[1::2][::-1])


def _dropped(rng: Rng, pieces: list[str], stacks: int) -> list[str]:
    """Tiles that do not fit where their piece falls go on another stack."""
    board = [""] * stacks
    for piece in rng.shuffled(pieces):
        at = rng.below(stacks)
        for tile in piece:
            while len(board[at]) == HEIGHT:
                at = rng.below(stacks)
            board[at] += tile
    return board


def _symmetric(rng: Rng, letters: list[str], stacks: int, *, full: bool) -> Stacks:
    """The right half mirrors the left, with colours swapped in pairs. A stack in the middle is empty."""
    paired = len(letters) // 2 * 2
    twin = {letter: letters[at ^ 1] if at < paired else letter for at, letter in enumerate(letters)}
    tiles = [rng.choice((letter, twin[letter])) for letter in letters[:paired:2] for _ in range(HEIGHT)]
    tiles += letters[paired:] * (HEIGHT // 2)
    used = len(letters) // 2 if full else stacks // 2
    left = sorted(_dropped(rng, tiles, used), key=len, reverse=True) + [""] * (stacks // 2 - used)
    right = ["".join(twin[tile] for tile in stack) for stack in reversed(left)]
    return (*left, *[""] * (stacks % 2), *right)
