import pytest

from gridshift.errors import MalformedBoard, MalformedMove
from gridshift.games.line import Line
from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHT_GRID, LIGHTS, SHAPE_SHIFT, SHAPES

MIXED = "3033/2203/1210/3122"


@pytest.mark.parametrize(
    ("code", "after"),
    [
        ("A1", "0133/3203/1210/3122"),
        ("B4", "3030/2210/1211/3122"),
        ("C2", "3033/2303/2320/3222"),
        ("C2 C2 C2 C2", MIXED),
        ("A2 B4 C1 D3", "0100/3310/2321/0233"),
        ("d3c1b4a2", "0100/3310/2321/0233"),
    ],
)
def test_a_tap_advances_its_cross_without_wrapping_in_any_order(code, after):
    assert SHAPES.format_board(Line.parse(SHAPE_SHIFT, MIXED, code).board) == after


def test_any_shape_wins_but_only_dark_lights_do():
    assert all(Line.parse(SHAPE_SHIFT, "/".join([shape * 4] * 4)).won for shape in "0123")
    assert Line.parse(LIGHT_GRID, "000/000/000").won == "solved"
    assert Line.parse(LIGHT_GRID, "111/111/111").won is None


def test_a_tile_counts_its_own_taps_modulo_four():
    line = Line.parse(SHAPE_SHIFT, MIXED, "A1 A2 A2 A3 A3 A3 A3 A3")
    assert SHAPES.tap_counts(line.board, line.moves) == (1, 2, 1, *[0] * 13)
    assert LIGHTS.tap_counts(LIGHTS.parse_board("001/100/010"), ("A1",)) is None


def test_a_light_is_marked_while_its_taps_are_odd():
    line = Line.parse(LIGHT_GRID, "001/100/010", "C3 A1 A2 A2 C3 C3")
    assert LIGHTS.odd_cells(line.board, line.moves) == (0, 8)
    assert SHAPES.odd_cells(SHAPES.parse_board(MIXED), ("A1",)) is None


def test_a_tile_is_as_many_steps_from_an_aim_as_it_takes_taps_to_get_there():
    board = SHAPES.parse_board(MIXED)
    assert (SHAPES.aims, LIGHTS.aims) == (("0", "1", "2", "3"), ())
    for aim in SHAPES.aims:
        steps = SHAPES.steps_to(board, aim)
        assert set(steps) == {0, 1, 2, 3}
        assert all(SHAPES.tap(board, cell, taps).values[cell] == int(aim) for cell, taps in enumerate(steps))


def test_note_ids_never_change_as_saves_hold_them():
    assert [note.id for note in SHAPES.notes] == ["none", "one", "two", "three"]
    assert [note.id for note in LIGHTS.notes] == ["tap", "leave"]


def test_the_budget_has_room_for_one_wrong_tile_and_its_repair():
    solutions = finish(SHAPE_SHIFT.solve(SHAPES.parse_board(MIXED)))
    line = Line.parse(SHAPE_SHIFT, MIXED, "A1 A1 A1 A1").play(*solutions["solved"])
    assert line.won
    assert len(line.moves) == SHAPE_SHIFT.budget(solutions) == 10
    assert LIGHT_GRID.budget(solutions) is None


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        (SHAPES, "3033/2203/1210", "The board has 3 rows; it needs 4, split by /."),
        (SHAPES, "3033/220/1210/3122", "Row 2 has 3 cells; a board of 4 rows needs 4."),
        (SHAPES, "3033/2203/1240/3122", "Row 3, column 3 holds '4'. Use 0 for circle, 1 for triangle,"),
        (LIGHTS, "01/10", "The board has 2 rows; it needs 3 to 7, split by /."),
        (LIGHTS, "00000000 " * 8, "The board has 8 rows; it needs 3 to 7, split by /."),
        (LIGHTS, "0010/1000/0100", "Row 1 has 4 cells; a board of 3 rows needs 3."),
        (LIGHTS, "001/1O0/010", "Row 2, column 2 holds 'O'. Use 0 for off, 1 for on."),
        (LIGHTS, "001/1٥0/010", "Row 2, column 2 holds '5'."),
    ],
)
def test_a_malformed_board_is_told_where_and_why(rules, text, message):
    with pytest.raises(MalformedBoard) as refusal:
        rules.parse_board(text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("A1 D1", "Move 2 ('D1') is malformed. Rows run from A to C."),
        ("a4", "Move 1 ('a4') is malformed. Columns run from 1 to 3."),
        ("A11", "Move 1 ('A11') is malformed. Columns run from 1 to 3."),
        ("A1B2 rA1 C3", "Move 3 ('rA1') is malformed. Write moves like B3."),
    ],
)
def test_a_malformed_move_is_told_where_and_why(code, message):
    with pytest.raises(MalformedMove) as refusal:
        Line.parse(LIGHT_GRID, "001/100/010", code)
    assert str(refusal.value) == message
