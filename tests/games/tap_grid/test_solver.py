from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHTS, SHAPES
from gridshift.games.tap_grid.rules import TapBoard
from gridshift.games.tap_grid.solver import plans_to, shortest


def distances(rules, size, depth):
    """Plain breadth-first search, backwards from the finished boards."""
    layer = {TapBoard(size, (target,) * size**2) for target in rules.targets}
    found = dict.fromkeys(layer, 0)
    for distance in range(1, depth + 1):
        layer = {rules.tap(board, cell, -1) for board in layer for cell in range(size**2)} - found.keys()
        found |= dict.fromkeys(layer, distance)
    return found


def optimum(rules, board):
    moves = finish(shortest(rules, board))
    return None if moves is None else len(moves)


@pytest.mark.parametrize(("size", "taps"), [(3, 5), (4, 4), (5, 15), (6, 28), (7, 33)])
def test_all_lights_on_take_the_published_taps(size, taps):
    """OEIS A075464."""
    assert optimum(LIGHTS, TapBoard(size, (1,) * size**2)) == taps


@pytest.mark.parametrize(("size", "nullity"), [(3, 0), (4, 4), (5, 2), (6, 0), (7, 0)])
def test_the_plans_that_change_no_light_have_the_published_rank(size, nullity):
    """OEIS A159257."""
    assert len(finish(plans_to(TapBoard(size, (0,) * size**2), 0, 2))) == 2**nullity


@pytest.mark.parametrize(("size", "solvable", "hardest"), [(3, 512, 9), (4, 4096, 7)])
def test_every_small_light_grid_agrees_with_plain_search(size, solvable, hardest):
    boards = (TapBoard(size, values) for values in product((0, 1), repeat=size**2))
    solved = {board: taps for board in boards if (taps := optimum(LIGHTS, board)) is not None}
    assert (len(solved), max(solved.values())) == (solvable, hardest)
    assert solved == distances(LIGHTS, size, depth=size**2)


def test_shallow_shape_boards_agree_with_plain_search():
    shallow = sorted(distances(SHAPES, 4, depth=4).items())[::25]
    assert {taps for _, taps in shallow} >= {2, 3, 4}
    assert [(board, optimum(SHAPES, board)) for board, _ in shallow] == shallow


def test_one_shape_board_in_64_is_solvable():
    # Chasing leaves any board with only its last row unsolved, and each last row stands for as many boards.
    boards = [TapBoard(4, (0,) * 12 + row) for row in product(range(4), repeat=4)]
    assert sum(optimum(SHAPES, board) is not None for board in boards) * 64 == len(boards)


@given(st.lists(st.integers(0, 3), min_size=16, max_size=16))
def test_a_solvable_board_has_64_plans_for_each_shape_and_needs_at_most_20_taps(scramble):
    def after(board, plan):
        for cell, taps in enumerate(plan):
            board = SHAPES.tap(board, cell, taps)
        return board

    board = after(TapBoard(4, (0,) * 16), scramble)
    for target in range(4):
        plans = finish(plans_to(board, target, 4))
        assert len(set(plans)) == 64
        assert after(board, plans[-1]).values == (target,) * 16
    assert optimum(SHAPES, board) <= 20
