"""The board, with real Orca and real key presses, in Chromium and in Firefox."""

import re

import pytest

from gridshift.games import COLOUR_SORT, LIGHT_GRID, NODE_SHIFT, SHAPE_SHIFT
from tests.browser.accessibility.boards import LIGHTS_IN_TWO, NODES, ONE_TAP, SHAPES_IN_TWO, STACKS
from tests.browser.accessibility.orca import CELL, heading
from tests.browser.accessibility.windows import chromium_window, firefox_window
from tools.autoplay import shortest_win

# Only one Orca can run at a time, so all its tests go to one process.
pytestmark = [pytest.mark.everywhere, pytest.mark.xdist_group("orca")]

ANYTHING = re.compile(".+")


@pytest.fixture(scope="module", params=["Chromium", "Firefox"])
def window(request, desktop, address):
    if request.param == "Firefox":
        opening = firefox_window(desktop, address)
    else:
        opening = chromium_window(request.getfixturevalue("headed_chromium"), desktop, address)
    with opening as window:
        yield window.once_ready()


def open_game(orca, game, board):
    # A first visit's greeting, or else the optimal.
    orca.go(f"#/{game.id}?board={board}").opens(
        game.name, re.compile(".*(question mark|ptimal).*")
    ).hear_out()
    return orca


def hear_the_win(orca, victory):
    orca.opens("Perfect", re.compile(rf"{victory}\. No shorter way exists\..*")).says_only()


def returns_to_the_board(orca, place, *news):
    """Back on this cell, an arrow must cross to the next row and leave Orca in focus mode."""
    expected = (r"\w+ \w+ board\b.*", f"{place}, .*", *news)
    heard = [orca.next() for _ in expected]
    for wanted in expected:
        assert any(re.fullmatch(wanted, words) for words in heard), f"Orca said {heard}, without {wanted!r}."
    key, row = ("Down", "B") if place[0] == "A" else ("Up", chr(ord(place[0]) - 1))
    orca.press(key).says(re.compile(f"{row}{place[1]}, .*")).catch_up()
    assert not {"leaving table.", "Browse mode"} & set(orca.since_key)


def test_node_shift_answers_its_keys_and_outlasts_its_dialogs(orca):
    open_game(orca, NODE_SHIFT, NODES)
    assert orca.enter_board() == ["Node Shift board, clockwise.", "A1, red up push button."]
    for _ in range(2):
        orca.press("r").says("Row A: red up, blue up, blue left, blue left.")
    orca.press("k").says("3 red, 9 blue, 4 white.")
    orca.press("x").says("Counter-clockwise.")
    orca.press("Return").says_only(re.compile(r"Nothing painted\..* 1 click\. A1 counter-clockwise .*"))
    orca.press("u").says("Undid A1 counter-clockwise. 0 clicks.")

    orca.press("h").skip_to("earns no star").hear_out()
    orca.tab_to("Take help")
    returns_to_the_board(orca.press("Return"), "A1", ".* can win with blue .*")
    orca.press("question").opens("Keys").press("Escape")
    returns_to_the_board(orca, "A1")


def test_shape_shift_is_planned_cell_by_cell_and_won(orca):
    heard = [open_game(orca, SHAPE_SHIFT, SHAPES_IN_TWO).enter_board()[-1]]
    for key in ["Right"] * 3 + ["Down"] + ["Left"] * 3 + ["Down"] + ["Right"] * 3 + ["Down"] + ["Left"] * 3:
        heard.append(orca.press(key).next())
    shapes = ["circle", "triangle", "square", "diamond"]
    digits = "".join(
        str(shapes.index(CELL.fullmatch(words)["state"].split(",")[0])) for words in sorted(heard)
    )
    board = SHAPE_SHIFT.rules.parse_board("/".join(re.findall("....", digits)))
    first, second = sorted(shortest_win(SHAPE_SHIFT, board), reverse=True)
    orca.walk("D1", first)
    orca.press("space").says(re.compile(rf"{first}\b.* 5 taps left\..*"))
    orca.press("shift+o").opens("Start over?", ANYTHING).press("Escape")
    returns_to_the_board(orca, first)
    orca.walk("B1", second)
    hear_the_win(orca.press("space"), "Solved in 2 taps")


def test_light_grid_is_won_by_typing_after_a_mistake(orca):
    open_game(orca, LIGHT_GRID, LIGHTS_IN_TWO)
    orca.jump_to_board()
    for name in ("Coach", "Scores", "Typing and questions"):
        orca.press("h").says(heading(name)).let_jump_land()
    orca.press("e").says("Move or question entry.").let_jump_land()
    # After a jump to any box, letters are Orca's own until its user switches mode.
    orca.press("Insert+a").skip_to("Focus mode")
    orca.type("z").skip_to("'z' is not a move or a question.")
    orca.type("on").skip_to("8 lights on")
    moves = shortest_win(LIGHT_GRID, LIGHT_GRID.rules.parse_board(LIGHTS_IN_TWO))
    hear_the_win(orca.type(" ".join(moves)), f"All lights off in {len(moves)} taps")


def test_colour_sort_keeps_what_is_held_and_is_won(orca, window):
    entering = open_game(orca, COLOUR_SORT, STACKS).enter_board()
    assert entering[-1] == "Stack 1, blue, 3 red, full push button."
    if window.page:
        assert orca.since_key[:3] == ["Colour Sort board.", "stacks", entering[-1]]
    else:
        assert "table with 1 row 4 columns" in orca.since_key
    orca.press("question").opens("Keys").press("Escape").says_only(*entering)
    orca.press("Return").says("Picked up blue from stack 1. Fits on 2 and 3.")
    orca.press("End").says("Stack 4, red, room for 3 push button.")
    orca.press("Return").says("Stack 4 has red on top, not blue. Stack 1 is still chosen.")
    orca.press("i").says(re.compile(".*blue from stack 1.*"))
    orca.press("Left").says(ANYTHING).press("Left").says("Stack 2, 3 blue, room for 1 push button.")
    orca.press("Return").says_only("Blue is complete. Blue from 1 to 2. 1 move. Uncovers 3 red.")
    orca.press("End").says(ANYTHING).press("Return").says(re.compile("Picked up red from stack 4.*"))
    orca.press("Home").says("Stack 1, 3 red, room for 1 push button.")
    hear_the_win(orca.press("Return"), "Sorted in 2 moves")


def test_the_board_outlasts_more_share_and_the_result(orca):
    open_game(orca, LIGHT_GRID, ONE_TAP).enter_board()
    orca.tab_to("More", key="shift+Tab")
    orca.press("Return").opens("This board").press("Escape").says_only("More push button.")
    returns_to_the_board(orca.press("Tab"), "A1")
    orca.walk("B1", "B2")
    hear_the_win(orca.press("Return"), "All lights off in 1 tap")
    orca.tab_to("Share")
    orca.press("Return").opens("Share", ANYTHING).press("Escape").says_only("Share push button.")
    returns_to_the_board(orca.press("Escape"), "B2")
