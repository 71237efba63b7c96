"""Real Orca, in a real window, with real key presses."""

import re
from queue import SimpleQueue

import pytest
from playwright.sync_api import expect

from gridshift.games import COLOUR_SORT, LIGHT_GRID, NODE_SHIFT, SHAPE_SHIFT
from tests.browser.accessibility.boards import LIGHTS, LONG_CHAIN, NODES, ONE_TAP, STACKS
from tests.browser.accessibility.orca import Orca
from tests.browser.support.server import not_found
from tools.autoplay import shortest_win

# Only one Orca can run at a time, so these all go to one process.
pytestmark = [pytest.mark.everywhere, pytest.mark.xdist_group("orca")]

CELL = re.compile(r"(?P<place>[A-G]\d|Stack \d+), (?P<state>.*) push button\.")


def heading(text):
    # Orca leaves the level out when it has already looked at the heading.
    return re.compile(rf"{re.escape(text)}( heading level \d)?\.")


def enter_board(orca, game, link, mode=""):
    """Open a board and Tab into it. Gives what is said of its first cell."""
    orca.go(f"#/{game.id}{link}").says(heading(game.name))
    if "board=" in link:
        assert "ptimal" in orca.next()
    orca.page.get_by_role("grid").wait_for()
    assert orca.tab_to(f"{game.name} board") == f"{game.name} board{mode}."
    return orca.next()


def walk_to(orca, place, target):
    """Arrow from one cell to another, hearing each on the way."""
    while place != target:
        rows, columns = (ord(target[axis]) - ord(place[axis]) for axis in (0, 1))
        key = ("Down" if rows > 0 else "Up") if rows else ("Right" if columns > 0 else "Left")
        place = CELL.fullmatch(orca.press(key).next())["place"]
    return place


def hear_the_win(orca, last_move, victory):
    said = re.compile(rf"{last_move}\b.* {victory}\. No shorter way exists\.( Attempt 1\.)?")
    orca.says_only(heading("Perfect"), said)
    assert victory in orca.page.locator("[role=status]").text_content()


def test_node_shift_is_planned_from_one_question_and_won(orca):
    enter_board(orca, NODE_SHIFT, "/2026-12-21", ", clockwise")
    nodes = re.findall(r"(red|blue|white) (up|right|down|left)", orca.press("b").next())
    letters = [colour[0].upper() + arrow[0] for colour, arrow in nodes]
    board = NODE_SHIFT.rules.parse_board("/".join("".join(letters[at : at + 4]) for at in (0, 4, 8, 12)))
    moves, place = shortest_win(NODE_SHIFT, board), "A1"
    for count, move in enumerate(moves, 1):
        place = walk_to(orca, place, move[1:])
        orca.press("Return" if move[0] == "r" else "shift+Return")
        if count < len(moves):
            played = NODE_SHIFT.narrator.move(move)
            orca.says_only(re.compile(rf"{played}\. .*off the .* {NODE_SHIFT.count(count)}\.( .* left .*)?"))
    hear_the_win(orca, place, f"in {len(moves)} clicks")


def test_shape_shift_is_planned_cell_by_cell_and_won(orca):
    heard = [enter_board(orca, SHAPE_SHIFT, "/2026-12-21")]
    for key in ["Right"] * 3 + ["Down"] + ["Left"] * 3 + ["Down"] + ["Right"] * 3 + ["Down"] + ["Left"] * 3:
        heard.append(orca.press(key).next())
    shapes = ["circle, 0 taps", "triangle, 0 taps", "square, 0 taps", "diamond, 0 taps"]
    digits = "".join(str(shapes.index(CELL.fullmatch(words)["state"])) for words in sorted(heard))
    board = SHAPE_SHIFT.rules.parse_board("/".join(re.findall("....", digits)))
    moves, place = sorted(shortest_win(SHAPE_SHIFT, board), reverse=True), "D1"
    for count, move in enumerate(moves, 1):
        place = walk_to(orca, place, move)
        orca.press("space")
        if count < len(moves):
            orca.says(re.compile(rf"{move} now \w+\. {len(moves) + 4 - count} taps left\."))
    hear_the_win(orca, place, f"Solved in {len(moves)} taps")


def test_light_grid_is_won_by_typing(orca):
    assert enter_board(orca, LIGHT_GRID, f"?board={LIGHTS}") == "A1, off push button."
    first, *rest = shortest_win(LIGHT_GRID, LIGHT_GRID.rules.parse_board(LIGHTS))
    orca.tab_to("Ask or type")
    orca.press("Return").says("expanded")
    orca.page.get_by_label("Move or question").wait_for()
    orca.press("Tab").says("Move or question entry.")
    orca.type("where on").says("3 lights on: A3, B1, C2.")
    orca.type(first).says(re.compile(rf"{first} now o\w+\. \d lights on\. 1 tap\."))
    orca.type(" ".join(rest))
    hear_the_win(orca, f"Played {len(rest)} taps", f"All lights off in {len(rest) + 1} taps")


def test_colour_sort_is_won(orca):
    assert enter_board(orca, COLOUR_SORT, f"?board={STACKS}") == "Stack 1, blue, 3 red, full push button."
    orca.press("Return").says("Picked up blue from stack 1. Fits on 2 and 3.")
    orca.press("Escape").says("Put back.")
    orca.press("Return").says("Picked up blue from stack 1. Fits on 2 and 3.")
    orca.press("Right").says("Stack 2, 3 blue, room for 1 push button.")
    orca.press("Return").says_only("Blue from stack 1 to 2. Uncovers 3 red. Blue is complete. 1 move.")
    orca.press("End").says("Stack 4, red, room for 3 push button.")
    orca.press("Return").says("Picked up red from stack 4. Fits on 1 and 3.")
    orca.press("Home").says("Stack 1, 3 red, room for 1 push button.")
    orca.press("Return")
    hear_the_win(orca, "Red from stack 4 to 1", "Sorted in 2 moves")


def test_the_keys_reach_the_page_and_a_repeat_is_spoken_again(orca):
    assert enter_board(orca, NODE_SHIFT, f"?board={NODES}", ", clockwise") == "A1, red up push button."
    orca.press("Up").says_only()
    for _ in range(3):
        orca.press("r").says("Row A: red up, blue up, blue left, blue left.")
    orca.press("c").says("Column 1: red up, red up, white left, red up.")
    orca.press("n").says("A2 blue up, B1 red up.")
    orca.press("w").says("3 red: A1, B1, D1.")
    orca.press("3").says("4 white: B4, C1, C3, D2.")
    orca.press("s").says("0 clicks. Red: optimal 4. Blue: optimal 3. White: optimal 4.")
    orca.press("x").says_only("Counter-clockwise.")
    orca.press("t").says("Counter-clockwise.")
    for key, answer in [("u", "Undid A1 counter-clockwise. 0 clicks."), ("shift+o", "Reset.")]:
        orca.press("Return").says(
            "A1 counter-clockwise. Nothing painted. It points left, off the board. 1 click."
        )
        orca.press(key).says_only(answer)
    orca.press("ctrl+End").says("D4, blue up push button.")
    orca.press("Tab").says("Undo push button.")
    orca.press("shift+Tab").says("Node Shift board, counter-clockwise.", "D4, blue up push button.")


def test_a_long_chain_is_summed_up_and_its_path_given_on_request(orca):
    board, cell, steps = LONG_CHAIN
    enter_board(orca, NODE_SHIFT, f"?board={board}", ", clockwise")
    walk_to(orca, "A1", cell)
    summary = orca.press("Return").next()
    assert f" {steps} steps, " in summary
    assert len(summary.split()) <= 30
    path = re.search(r"Path: (.*?)\. It stops because", orca.press("l").next())
    assert len(path[1].split(", ")) == steps


def test_a_dialog_is_introduced_and_gives_the_focus_back(orca):
    enter_board(orca, LIGHT_GRID, f"?board={ONE_TAP}")
    back_on_the_board = ["Light Grid board.", "A1, off push button."]
    orca.press("b").says("Row A: off, on, off. Row B: on, on, on. Row C: off, on, off.")
    orca.press("question").says(heading("Keys"))
    orca.press("Escape").says_only(*back_on_the_board)
    orca.press("h").says(heading("Take help?"), re.compile("Later scores .* assisted.*"))
    orca.tab_to("Take help")
    orca.press("Return").says_only(*back_on_the_board, re.compile("1 tap .*"))
    # The letter reaches the page only if Orca has gone back to its focus mode.
    orca.press("n").says("A2 on, B1 on.")


def test_each_new_screen_is_named(orca):
    orca.go("#/").says_only(heading("Gridshift"))
    orca.tab_to("Settings")
    orca.press("Return").says_only(heading("Settings"))
    orca.go("#/practice").says_only(heading("Practice"))
    orca.go("#/light-grid/edit").says_only(heading("Board editor"))
    orca.go("#/archive").says_only(heading("Archive"))
    orca.go("#/node-shift/how-to").says_only(heading("How to play Node Shift"))
    orca.go("#/shape-shift").says_only(heading("Shape Shift"))
    orca.page.get_by_role("link", name="New board").focus()
    orca.says("New board link.").press("Return").says(heading("Shape Shift"))
    orca.page.get_by_role("grid").wait_for()
    assert "board=" in orca.page.url


def test_midnight_is_announced(orca):
    enter_board(orca, LIGHT_GRID, "")
    orca.page.clock.set_fixed_time("2026-12-26T00:00Z")
    orca.page.evaluate("dispatchEvent(new Event('focus'))")
    orca.says_only(heading("Light Grid"), "New day, new board.")


def test_a_bad_link_says_why_once(orca):
    orca.go("#/nowhere").says_only(heading("Not found"), "Nothing in Gridshift has that address.")
    orca.go("#/node-shift?board=x").says_only(heading("Node Shift"), re.compile("The board has 1 row.*"))


def test_a_lesson_a_review_and_the_editor_speak(orca):
    orca.go("#/node-shift/how-to").says(heading("How to play Node Shift"))
    expect(orca.page.locator("[data-waiting]")).to_have_count(0)
    orca.tab_to("Play example")
    orca.press("Return").says_only(re.compile(r"A1 clockwise\. Painted .* 1 click\."))
    orca.go(f"#/light-grid/review?board={LIGHTS}&code=A1").says(heading("Review"))
    orca.page.get_by_role("grid").wait_for()
    orca.tab_to("Next move")
    orca.press("Return").says_only("Move 1: A1 now on. 4 lights on.")
    orca.go(f"#/light-grid/edit?board={LIGHTS}").says(heading("Board editor"))
    orca.page.get_by_role("grid").wait_for()
    orca.tab_to("Solve")
    orca.press("Return").says_only(re.compile(r"Solvable in \d taps, and no fewer\."))


def test_a_failed_start_a_wait_and_its_end_are_spoken(window, desktop, server):
    answers = SimpleQueue()
    # The engine's wheel is held back until the test says what to do with it.
    server.tamper = lambda path, reply: answers.get()(reply) if "/gridshift-" in path else reply
    orca = Orca(desktop, window, f"{server.url}#/light-grid", service_workers="block")
    answers.put(not_found)
    orca.skip_to("Part of the game could not be downloaded.")
    orca.page.get_by_role("button", name="Try again").focus()
    orca.skip_to("Try again").press("Return").skip_to("Loading.")
    answers.put(lambda reply: reply)
    orca.skip_to("Ready.").tab_to("Light Grid board")
    orca.page.context.close()
