"""The yardstick for Node Shift's solver: a plain search, one position at a time.

It is breadth-first with a set of positions seen, takes the fullest positions first, and skips a last click
where two unpainted nodes would point off the board. It imports nothing, so that it runs anywhere, and its
inner loops are kept tight, since a slow yardstick would flatter the solver.

A position is `arrows`, two bits a cell, and `own`, a bit for each cell of the goal's colour.
"""

SIDE = 4
CELLS = range(SIDE * SIDE)
FULL = (1 << len(CELLS)) - 1
OFF_BOARD = -1
ARROW_STEPS = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}

Steps = list[list[tuple[int, int]]]
"""For each cell and its arrow: the bits of `arrows` that a turn flips, and the next cell of the chain."""


def _step(cell: int, arrow: int, quarter_turns: int) -> tuple[int, int]:
    turned = (arrow + quarter_turns) % 4
    down, across = list(ARROW_STEPS.values())[turned]
    row, column = cell // SIDE + down, cell % SIDE + across
    inside = 0 <= row < SIDE and 0 <= column < SIDE
    return (arrow ^ turned) << 2 * cell, row * SIDE + column if inside else OFF_BOARD


def _outward(steps: Steps, row: int) -> list[int]:
    """For each byte of a row's arrows, the cells that one turn points off the board."""
    cells = list(enumerate(CELLS[row * SIDE :][:SIDE]))
    return [
        sum(1 << cell for column, cell in cells if steps[cell][byte >> 2 * column & 3][1] == OFF_BOARD)
        for byte in range(256)
    ]


DIRECTIONS: list[Steps] = [[[_step(c, arrow, way) for arrow in range(4)] for c in CELLS] for way in (1, -1)]
CLICKS = [(cell, steps) for cell in CELLS for steps in DIRECTIONS]
ENDINGS = [(s, _outward(s, 0), _outward(s, 1), _outward(s, 2), _outward(s, 3)) for s in DIRECTIONS]


def one_click_wins(arrows: int, own: int) -> bool:
    for steps, row_a, row_b, row_c, row_d in ENDINGS:
        outward = (
            row_a[arrows & 255] | row_b[arrows >> 8 & 255] | row_c[arrows >> 16 & 255] | row_d[arrows >> 24]
        )
        unpainted_exits = outward & ~own
        if unpainted_exits & (unpainted_exits - 1):
            continue  # There are two or more, and a chain leaves the board only once.
        for cell in CELLS:
            if own >> cell & 1:
                turned, covered = arrows, own
                while cell >= 0:
                    covered |= 1 << cell
                    flipped, cell = steps[cell][turned >> 2 * cell & 3]
                    turned ^= flipped
                if covered == FULL:
                    return True
    return False


def fewest_clicks(arrows: int, own: int) -> int | None:
    if own in (0, FULL):
        return 0 if own else None
    if one_click_wins(arrows, own):
        return 1
    seen = {arrows << 16 | own}
    frontier = [(arrows, own)]
    clicks = 2
    while True:
        parents = sorted(frontier, key=lambda position: -position[1].bit_count())
        frontier = []
        for arrows, own in parents:
            for clicked, steps in CLICKS:
                turned, chain, cell = arrows, 0, clicked
                while cell >= 0:
                    chain |= 1 << cell
                    flipped, cell = steps[cell][turned >> 2 * cell & 3]
                    turned ^= flipped
                kept = own | chain if own >> clicked & 1 else own & ~chain
                packed = turned << 16 | kept
                if kept and packed not in seen:
                    if one_click_wins(turned, kept):
                        return clicks
                    seen.add(packed)
                    frontier.append((turned, kept))
        clicks += 1


def optima(board: str) -> list[int | None]:
    """The fewest clicks for red, blue and white on a board in canonical text; None for a missing colour."""
    letters = board.replace("/", "")
    colours, pointing = letters[::2], letters[1::2]
    arrows = sum(list(ARROW_STEPS).index(arrow) << 2 * cell for cell, arrow in enumerate(pointing))
    return [fewest_clicks(arrows, sum(1 << c for c in CELLS if colours[c] == goal)) for goal in "RBW"]
