"""Quick tests by which a person chooses the shape to aim for."""

from gridshift.games.tap_grid.rules import TapBoard
from gridshift.games.tap_grid.shapes.deduction import CROSSES, SHAPE_COUNT

# A2, B4, C1 and D3, and their mirror image. Every tap on the board moves exactly one tile of each set.
COUNTING_SETS = ((1, 7, 8, 14), (2, 4, 11, 13))


def needs_for(board: TapBoard, shape: int) -> tuple[int, ...]:
    """Return each tile's need, supposing that no tile goes all the way round."""
    return tuple((shape - value) % SHAPE_COUNT for value in board.values)


def total_need(board: TapBoard, shape: int) -> int:
    return sum(needs_for(board, shape))


def nearest_first(board: TapBoard) -> list[int]:
    """List the shapes in the order that a person tries them: the least total need first."""
    return sorted(range(SHAPE_COUNT), key=lambda shape: total_need(board, shape))


def shapes_that_add_up(board: TapBoard, taps: int) -> list[int]:
    """List the shapes for which each counting set needs exactly `taps` steps.

    A win in that many taps has one of these shapes, unless a tile of a counting set goes all the way round.
    """
    return [
        shape
        for shape in range(SHAPE_COUNT)
        if all(set_need(board, shape, tiles) == taps for tiles in COUNTING_SETS)
    ]


def set_need(board: TapBoard, shape: int, tiles: tuple[int, ...]) -> int:
    needs = needs_for(board, shape)
    return sum(needs[tile] for tile in tiles)


def gain(board: TapBoard, shape: int, tile: int) -> int:
    """Count how many more tiles show the shape after a tap."""
    needs = needs_for(board, shape)
    return sum((needs[moved] == 1) - (needs[moved] == 0) for moved in CROSSES[tile])
