import pytest

from gridshift.errors import MalformedBoard, MalformedMove
from gridshift.games.text import listed, quote, read_cell, split_rows


@pytest.mark.parametrize("text", ["0 1\n1 0", "0 1 / 1 0", "0\t1\r\n\r\n1\t0\r\n", "01 10"])
def test_cells_may_be_spaced_out(text):
    assert split_rows(text, cell_width=1) == ["01", "10"]


def test_spaces_split_rows_where_cells_have_no_fixed_width():
    assert split_rows("a b/c d") == ["a", "b", "c", "d"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The board is empty."),
        ('\ufeff" "\r\n', "The board is empty."),
        ("/ab", "Row 1 is missing: there is a slash too many."),
        ("ab cd/ /ef", "Row 3 is missing: there is a slash too many."),
        ("ab/", "Row 2 is missing: there is a slash too many."),
        ("→" * 1366, "The board's text is too long: the limit is 4 KB."),
    ],
    ids=lambda text: text[:12],
)
def test_refused_rows(text, message):
    with pytest.raises(MalformedBoard) as refusal:
        split_rows(text)
    assert str(refusal.value) == message


def test_cells_are_named_by_row_then_column():
    assert [read_cell(*name, 4) for name in ("A1", "a4", "B1", "D4")] == [0, 3, 4, 15]


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        ("E", "1", "A to D"),
        ("", "1", "A to D"),
        ("A", "0", "1 to 4"),
        ("A", "5", "1 to 4"),
        ("A", "12", "1 to 4"),
    ],
)
def test_a_cell_off_the_board_is_malformed(row, column, cause):
    with pytest.raises(MalformedMove, match=cause):
        read_cell(row, column, 4)


def test_an_excerpt_is_short_and_printable():
    assert quote("a\nb\x1b") == r"'a\nb\x1b'"
    assert quote("x" * 99) == f"'{'x' * 20}...'"


def test_lists_read_aloud():
    assert [listed(list("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
