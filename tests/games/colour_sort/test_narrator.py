import pytest

from gridshift.errors import IllegalMove
from gridshift.games.colour_sort import COLOUR_SORT, RULES

NARRATOR = COLOUR_SORT.narrator
BOARD = RULES.parse_board("abb/ccb/aa/accb/-")


@pytest.mark.parametrize(
    ("value", "spoken"),
    [
        ("-", "empty"),
        ("abb", "2 blue, red, room for 1"),
        ("accb", "blue, 2 yellow, red, full"),
        ("llll", "4 grey, complete"),
    ],
)
def test_a_stack_is_read_from_the_top_with_its_room(value, spoken):
    assert NARRATOR.value(value) == spoken


@pytest.mark.parametrize(
    ("board", "move", "news", "details"),
    [
        (BOARD, "4-1", "Blue from 4 to 1. Uncovers 2 yellow.", ""),
        (BOARD, "1-2", "Blue from 1 to 2. Leaves 1 behind.", ""),
        (BOARD, "3-5", "2 red from 3 to 5. Empties stack 3.", ""),
        (("baa", "aa", "bbb"), "1-2", "Red is complete. 2 red from 1 to 2.", "Uncovers blue."),
    ],
)
def test_a_move_in_brief(board, move, news, details):
    assert NARRATOR.report(board, move, full=False) == (news, details)
    assert NARRATOR.outcome(board, move, full=False) == f"{news} {details}".strip()


def test_a_move_in_full_reads_both_stacks():
    assert NARRATOR.report(BOARD, "1-5", full=True) == (
        "2 blue from 1 to 5. Uncovers red.",
        "Stack 1: red, room for 3. Stack 5: 2 blue, room for 2.",
    )


def test_totals_count_complete_colours_and_empty_stacks():
    assert NARRATOR.totals(RULES.grid(BOARD)) == "0 of 3 colours complete. 1 empty stack."
    assert NARRATOR.totals(RULES.grid(("cccc", "aaaa", "bb", "bb"))) == (
        "2 of 3 colours complete: red and yellow. 0 empty stacks."
    )


def test_picking_up_says_what_and_where_it_fits():
    assert NARRATOR.pick(BOARD, 0) == "Picked up 2 blue from stack 1. Fits on 2 and 5."
    assert NARRATOR.pick(BOARD[:4], 2) == "Picked up 2 red from stack 3. Fits nowhere."
    with pytest.raises(IllegalMove, match="Stack 5 is empty"):
        NARRATOR.pick(BOARD, 4)


def test_where_a_colour_is():
    grid = RULES.grid(BOARD)
    assert NARRATOR.kinds(grid) == ("red", "blue", "yellow")
    assert NARRATOR.locate(grid, "red") == (
        "Red, from the top: stack 1, third; stack 3, first and second; stack 4, fourth."
    )
    assert NARRATOR.locate(grid, "teal") == "No teal."


@pytest.mark.parametrize(
    ("text", "ruled_out"),
    [
        ("abab/baba", {"solved": "Dead end: no move is left."}),
        ("baa/caa/bbc/ccb", {"solved": "Dead end: tiles only go back and forth."}),
        ("abab/baba/-", {}),
    ],
)
def test_dead_ends(text, ruled_out):
    assert NARRATOR.ruled_out(RULES.parse_board(text)) == ruled_out
