"""Gives two boards the same text exactly when one is a mirror image, rotation or recolouring of the other."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

QUARTER_TURN = str.maketrans("urdl", "rdlu")
MIRROR = str.maketrans("rl", "lr")


def orientations(board: str, cell_width: int = 1) -> Iterator[str]:
    """Give the cells of a square board's eight rotations and mirror images. Arrows turn with the board."""
    rows = [[row[at : at + cell_width] for at in range(0, len(row), cell_width)] for row in board.split("/")]
    for _ in range(4):
        rows = [[cell.translate(QUARTER_TURN) for cell in row] for row in zip(*rows[::-1], strict=True)]
        yield "".join(cell for row in rows for cell in row)
        yield "".join(cell.translate(MIRROR) for row in rows for cell in row[::-1])


def least_square(board: str, cell_width: int, recolourings: Sequence[dict[int, int]]) -> str:
    return min(
        text.translate(colours) for text in orientations(board, cell_width) for colours in recolourings
    )


def least_nodes(board: str, goal: str) -> str:
    orders = ("".join(order) for order in permutations("RBW") if order[0] == goal[0].upper())
    return least_square(board, 2, [str.maketrans(order, "RBW") for order in orders])


def least_shapes(board: str, goal: str) -> str:
    """Only a shift along the cycle of shapes leaves the puzzle the same."""
    return least_square(board, 1, [str.maketrans("0123", ("0123" * 2)[by : by + 4]) for by in range(4)])


def least_lights(board: str, goal: str) -> str:
    return least_square(board, 1, [{}])


def least_stacks(board: str, goal: str) -> str:
    """Order the stacks, least first, naming colours A, B, C… as they appear. Every tie is followed."""
    form: list[str] = []
    ties = {tuple(board.split("/"))}
    for _ in board.split("/"):
        unused = [name for name in "ABCDEFGHIJKL" if name not in "".join(form)]
        choices = set()
        for stacks in ties:
            for at, stack in enumerate(stacks):
                unnamed = dict.fromkeys(filter(str.islower, stack))
                names = str.maketrans(dict(zip(unnamed, unused, strict=False)))
                rest = sorted(other.translate(names) for other in stacks[:at] + stacks[at + 1 :])
                choices.add((stack.translate(names), tuple(rest)))
        form.append(min(choices)[0])
        ties = {rest for stack, rest in choices if stack == form[-1]}
    return "/".join(form)


LIKENESS: dict[str, Callable[[str, str], str]] = {
    "node-shift": least_nodes,
    "shape-shift": least_shapes,
    "light-grid": least_lights,
    "colour-sort": least_stacks,
}
