"""The last-row table and the quiet patterns that are offered beside the board."""

from itertools import combinations

import pytest

from gridshift.games.tap_grid import LIGHTS, SHAPES
from tests.games.lights.plain import Lights, figures, named


def lookup(lights):
    return LIGHTS.lookup(LIGHTS.parse_board(lights.text))


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7])
def test_the_rows_that_apply_clear_any_last_row_that_can_be_cleared(size):
    dark = Lights(size)
    for lit in (lit for count in range(1, size + 1) for lit in combinations(dark.rows[-1], count)):
        lights = Lights(size, lit)
        if (table := lookup(lights)) is None:
            assert not lights.wins
            continue
        applying = [row for row in table.rows if row.applies]
        assert len(table.rows) <= 7
        assert not lights.after(dark.cells[cell] for row in applying for cell in row.pressed).left_on
        assert named(table.spoken) == [
            dark.cells[cell] for row in applying for cell in row.given + row.pressed
        ]


def test_the_table_is_spoken_in_few_words():
    assert lookup(Lights(5, ["E1", "E5"])).spoken == (
        "E1 and E5: tap A1 and A2. Make these taps in the top row. Then chase down again."
    )


def test_there_is_no_table_until_only_the_last_row_is_lit():
    assert lookup(Lights(5)) is None
    assert lookup(Lights(5, ["D1", "E1", "E5"])) is None
    assert SHAPES.lookup(SHAPES.parse_board("0000/0000/0000/0110")) is None


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7])
def test_the_quiet_patterns_turn_one_win_into_each_other_win(size):
    lights = Lights(size).after(["A1", "B2", "C3"])
    win, *others = lights.wins
    overlays = LIGHTS.overlays(LIGHTS.parse_board(lights.text), [lights.cells.index(tap) for tap in win])
    swapped = [win ^ set(named(overlay.spoken)) for overlay in overlays]
    assert sorted(map(sorted, swapped)) == sorted(map(sorted, others))
    for overlay, taps in zip(overlays, swapped, strict=True):
        assert [lights.cells[cell] for cell in overlay.cells] == named(overlay.spoken)
        assert [overlay.moves] == figures(overlay.text) == [len(taps)]
