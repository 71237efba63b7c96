from statistics import mode

import pytest

from gridshift.games.dealer import LEVELS
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHT_GRID, SHAPE_SHIFT
from gridshift.games.tap_grid.solver import plans_to

EACH_TILE_ONCE = [1, 7, 8, 14]  # A2, B4, C1 and D3


class Rigged(Rng):
    """Its first scramble begins with the given cells."""

    def __init__(self, cells):
        super().__init__("rigged")
        self.cells = cells
        self.scrambles = 0

    def shuffled(self, items):
        self.scrambles += 1
        return self.cells if self.scrambles == 1 else super().shuffled(items)


def optimum(game, deal):
    return len(finish(game.search(finish(deal), "solved")))


@pytest.mark.parametrize("game", [SHAPE_SHIFT, LIGHT_GRID], ids=lambda game: game.id)
def test_every_deal_is_in_its_band(game):
    rng = Rng("bands")
    for weekday, (fewest, most) in enumerate(game.dealer.week):
        assert all(fewest <= optimum(game, game.dealer.daily(rng, weekday)) <= most for _ in range(20))
    for size, bands in game.dealer.levels.items():
        for level, (fewest, most) in zip(LEVELS, bands, strict=True):
            deals = (game.dealer.practice(rng, level, size) for _ in range(20))
            assert all(fewest <= optimum(game, deal) <= most for deal in deals)


def test_shape_shift_always_takes_five_to_eight_taps():
    bands = [*SHAPE_SHIFT.dealer.week, *SHAPE_SHIFT.dealer.levels[4]]
    assert all(5 <= fewest <= most <= 8 for fewest, most in bands)


@pytest.mark.parametrize(
    ("weekday", "scramble"),
    [(0, [*EACH_TILE_ONCE, 5]), (6, EACH_TILE_ONCE * 2), (6, [*EACH_TILE_ONCE, 0, 3, 5, 15])],
    ids=["to one tap", "to none", "to four taps"],
)
def test_a_scramble_that_cancels_is_dealt_again(weekday, scramble):
    rng = Rigged(scramble)
    assert optimum(SHAPE_SHIFT, SHAPE_SHIFT.dealer.daily(rng, weekday)) >= 5
    assert rng.scrambles > 1


def test_a_scramble_that_holds_is_kept():
    rng = Rigged([0, 6, 13, 15, 15])
    assert optimum(SHAPE_SHIFT, SHAPE_SHIFT.dealer.daily(rng, 0)) == 5
    assert rng.scrambles == 1


def test_the_commonest_shape_is_out_of_budget_on_about_a_quarter_of_deals():
    rng = Rng("commonest")
    boards = [finish(SHAPE_SHIFT.dealer.daily(rng, day % 7)) for day in range(280)]
    traps = sum(
        min(map(sum, finish(plans_to(board, mode(board.values), 4))))
        > SHAPE_SHIFT.budget(finish(SHAPE_SHIFT.solve(board)))
        for board in boards
    )
    assert 0.15 < traps / len(boards) < 0.35
