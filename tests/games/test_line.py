import pytest

from gridshift.errors import IllegalMove
from gridshift.games.line import Line
from gridshift.games.rules import MAX_MOVES
from gridshift.games.tap_grid import LIGHT_GRID

CROSS = "010/111/010"


def test_going_back_is_replaying_less():
    line = Line.parse(LIGHT_GRID, CROSS, "a1 b2 a1")
    assert (line.code, line.won, line.start_text) == ("A1 B2 A1", "solved", CROSS)
    assert line.first(1) == Line.parse(LIGHT_GRID, CROSS, "A1")


def test_an_illegal_move_is_named_by_its_place_only_among_several():
    with pytest.raises(IllegalMove, match=r"^Move 2 \(C3\) is illegal\. The board is already won\.$"):
        Line.parse(LIGHT_GRID, CROSS, "B2 C3")
    with pytest.raises(IllegalMove, match=r"^The board is already won\.$"):
        Line.parse(LIGHT_GRID, CROSS, "B2").play("C3")


def test_a_line_never_outgrows_a_code():
    line = Line.parse(LIGHT_GRID, CROSS, "A1" * MAX_MOVES)
    with pytest.raises(IllegalMove, match="10,000"):
        line.play("A1")
