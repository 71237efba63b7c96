"""The board, with real Orca and real key presses, in Chromium and in Firefox."""

import re
from itertools import product

import pytest

from gridshift.games import COLOUR_SORT, LIGHT_GRID, NODE_SHIFT, SHAPE_SHIFT
from tests.browser.accessibility.boards import LIGHTS_IN_TWO, NODES, ONE_TAP, SHAPES_IN_TWO, STACKS
from tests.browser.accessibility.orca import heading
from tests.browser.accessibility.windows import chromium_window, firefox_window
from tools.autoplay import shortest_win

# Only one Orca can run at a time, so all its tests go to one process.
pytestmark = [pytest.mark.everywhere, pytest.mark.xdist_group("orca")]

ANYTHING = re.compile(".+")
TILES = [row + column for row in "ABCD" for column in "1234"]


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
    """Back on this cell, an arrow must cross to the next row and leave Orca in focus mode. Gives the cell."""
    expected = (r"\w+ \w+ board\b.*", f"{place}, .*", *news)
    heard = [orca.next() for _ in expected]
    for wanted in expected:
        assert any(re.fullmatch(wanted, words) for words in heard), f"Orca said {heard}, without {wanted!r}."
    key, row = ("Down", "B") if place[0] == "A" else ("Up", chr(ord(place[0]) - 1))
    orca.press(key).says(re.compile(f"{row}{place[1]}, .*")).catch_up()
    assert not {"leaving table.", "Browse mode"} & set(orca.since_key)
    return f"{row}{place[1]}"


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
    returns_to_the_board(orca, "B1")


def cells_in(words):
    return re.findall(r"[A-D]\d", words)


def hear_needs(orca):
    return dict(zip(TILES, map(int, re.findall(r"\d", orca.press("e").next())), strict=True))


def forced_tap(orca, place):
    """The guide's "One place left", by ear. Gives the tile to tap, and where the cursor was left."""
    needs = hear_needs(orca)
    # Corners and edges have the fewest places.
    for tile in sorted(TILES, key=lambda tile: (tile[0] in "BC") + (tile[1] in "23")):
        if needs[tile]:
            place = orca.walk(place, tile)
            _tile, *places = cells_in(orca.press("g").next())
            if len(places) == 1:
                return places[0], place
    raise AssertionError(f"No tile has one place left among {needs}.")


def test_shape_shift_is_won_by_the_guides_method_from_what_is_heard(orca):
    open_game(orca, SHAPE_SHIFT, SHAPES_IN_TWO).enter_board()
    optimal = int(re.search(r"ptimal (\d+)", orca.press("s").next())[1])
    # The guide's "Count the taps": the right shape's steps add up to the optimal on both sets of tiles.
    for _shape in range(4):
        orca.press("a").says(re.compile("Aiming for .*"))
        needs = hear_needs(orca)
        if all(sum(needs[tile] for tile in cells_in(tiles)) == optimal for tiles in ("A2B4C1D3", "A3B1C4D2")):
            break
    first, place = forced_tap(orca, "A1")
    orca.walk(place, first)
    orca.press("space").says(re.compile(rf"{first} now \w+\. 5 taps left\. (\w+ needs \d[,.] ?)+"))
    orca.press("shift+o").opens("Start over?", ANYTHING).press("Escape")
    second, place = forced_tap(orca, returns_to_the_board(orca, first))
    orca.walk(place, second)
    hear_the_win(orca.press("space"), "Solved in 2 taps")


def two_click_ending(board, colour):
    """What a player works out in the head, by the rules alone."""
    rules, clicks = NODE_SHIFT.rules, [way + node for way in "rl" for node in TILES]
    return next(
        (first, second)
        for first, second in product(clicks, clicks)
        if rules.won(rules.apply(rules.apply(board, first), second)) == colour
    )


def test_a_node_shift_daily_is_won_from_the_openings_that_are_heard(orca):
    orca.go("#/node-shift/2026-01-12").skip_to("Node Shift").hear_out()
    orca.enter_board()
    node, way = re.match(r"Opening 1: (\w+) ([\w-]+),", orca.press("o").next()).groups()
    orca.walk("A1", node)
    told = orca.press("Return" if way == "clockwise" else "shift+Return").next()
    assert told.endswith("Can you finish in 2 more?")
    colour = re.search(r"(\w+) has \d+ of 16", told)[1].lower()
    heard = re.findall(r"(red|blue|white) (up|right|down|left)", orca.press("b").next())
    letters = "".join(paint[0] + arrow[0] for paint, arrow in heard)
    board = NODE_SHIFT.rules.parse_board("/".join(re.findall(".{8}", letters)))
    ending = " ".join(two_click_ending(board, colour))
    orca.press("slash").skip_to("Move or question entry").type(ending)
    orca.opens("Perfect", re.compile(rf"All {colour} in 3 clicks\..*")).hear_out()


def test_the_board_and_its_moves_last_in_braille_and_the_box_is_a_key_away(orca):
    open_game(orca, NODE_SHIFT, "RuBuBlBl/RuBuBlWu/WlBrWuBu/RuWuBrBd").enter_board()
    orca.press("slash").skip_to("Move or question entry").type("ra1").skip_to("Painted 2 nodes.")
    orca.press("Escape").skip_to("A1, red right").press("shift+b").skip_to("Board in symbols").hear_out()
    *rows, key, title, moves = orca.read_down(7)
    assert rows == ["A rr rr ru bl", "B ru bu bl wu", "C wl br wu bu", "D ru wu br bd"]
    assert (key[:9], title[:12], moves) == ("Each node", "Moves so far", "ra1")
    orca.press("Escape").skip_to("A1, red right").hear_out()
    orca.press("period").says("A2, red right push button.")
    orca.press("3").says(ANYTHING).press("comma").says("D2, white up push button.")


def test_light_grid_is_won_by_typing_after_a_mistake(orca):
    open_game(orca, LIGHT_GRID, LIGHTS_IN_TWO)
    orca.jump_to_board()
    for name in ("Coach", "Typing and questions"):
        orca.press("h").says(heading(name)).let_jump_land()
    orca.press("e").says("Move or question entry.").let_jump_land()
    # After a jump to any box, letters are Orca's own until its user switches mode.
    orca.press("Insert+a").skip_to("Focus mode")
    orca.type("zz").skip_to("'zz' is not a move or a question.")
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
