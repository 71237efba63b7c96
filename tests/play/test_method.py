"""The way to a perfect daily on the game screen: openings, being on track, hints, and the course."""

import re
from datetime import date, timedelta

import pytest

from gridshift.games import GAMES, NODE_SHIFT
from gridshift.games.analysis import moves_on_track, suggest_goals
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import finish
from tests.games.lights.plain import Lights
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Asked, Device, Refused, Tab, longer, shortest

PATH = path_of("node-shift")


def line_of(tab):
    return Line.parse(GAMES[tab.view["place"]["game"]], **tab.view["picture"]["line"])


def say(tab, words, **options):
    answer = tab.ask(words)
    return answer["say"] if "say" in answer else tab.do(**answer["action"], **options)


def offered(tab):
    return [(choice["number"], choice["tried"]) for choice in tab.view["openings"]["choices"]]


def test_an_opening_shows_its_true_result_and_the_ending_is_left_to_the_player(device):
    tab = device.board("node-shift", NODES)
    biggest = NODE_SHIFT.rules.openings(line_of(tab).board, "blue")
    choices = tab.view["openings"]["choices"]
    assert [len(choice["preview_gains"]) for choice in choices] == [gain for _move, gain in biggest[:3]]
    assert say(tab, "opening 1").endswith("Can you finish in 2 more?")
    assert (tab.view["last_move"], tab.values) == (biggest[0][0], choices[0]["preview_values"])
    assert offered(tab) == []
    with pytest.raises(Refused, match="no opening 1"):
        say(tab, "opening 1")
    tab.type(" ".join(finish(NODE_SHIFT.search(line_of(tab).board, "blue"))))
    assert tab.view["result"]["perfect"]


def test_one_press_returns_to_the_last_opening_and_tried_ones_stay_marked(device):
    tab = device.board("node-shift", NODES)
    say(tab, "opening 2")
    tab.type("rA1 rA1")
    assert say(tab, "go back").startswith("Undid 3 clicks. Opening 1: ")
    assert offered(device.board("node-shift", NODES)) == [(1, False), (2, True), (3, False)]
    say(tab, "more openings")
    assert offered(tab)[0] == (4, False)
    for number in (1, 3):
        tab.do("opening", number=number)
        tab.do("reset")
    assert offered(tab)[0] == (4, False)
    device.set(hard=True)
    assert device.board("node-shift", NODES).view["openings"] is None


def test_switching_direction_tells_the_same_nodes_other_chain(device):
    tab = device.board("node-shift", NODES)
    tab.do("preview")
    told = NODE_SHIFT.narrator.preview(line_of(tab).board, "lB2")
    assert tab.do("switch", cell=5) == f"Counter-clockwise. {told}"
    assert say(tab, "preview b2") == told
    assert "preview" not in device.level("node-shift", 1).view["picture"]["cells"][4]


def test_the_suggested_colour_is_the_easiest_also_on_the_card():
    device, shortest_was_not_it = Device(date(2026, 12, 21)), False
    for _ in range(3):
        card = device.call("card", game="node-shift")
        board = NODE_SHIFT.rules.parse_board(card["place"]["board"])
        solutions = finish(NODE_SHIFT.solve(board))
        easiest = finish(suggest_goals(NODE_SHIFT, board, solutions))[0]
        assert card["goal"] == device.daily("node-shift").view["goal"] == easiest
        shortest_was_not_it |= easiest != min(solutions, key=lambda goal: len(solutions[goal]))
        device.today += timedelta(1)
    assert shortest_was_not_it


def test_the_next_colour_is_the_easier_of_the_other_two():
    tab = Device(date(2026, 12, 16)).daily("node-shift")
    tab.win("red")
    assert [step["goal"] for step in tab.view["result"]["next_steps"] if step["goal"]] == ["white"]
    tab.do("reset")
    assert tab.view["goal"] == "white"


@pytest.mark.parametrize(
    ("game", "board", "goal", "detour"),
    [
        ("node-shift", NODES, "red", "rA1 lD4"),
        ("light-grid", LIGHTS, "solved", "A1"),
        ("colour-sort", STACKS, "solved", "1-4 4-5"),
    ],
)
def test_the_moves_on_track_agree_with_plain_search(game, board, goal, detour):
    best = shortest(game, board, goal)
    for code in (" ".join(best), longer(game, board, detour, goal)):
        line = Line.parse(GAMES[game], board, code)
        lengths = [made + len(finish(line.game.search(each, goal))) for made, each in enumerate(line.boards)]
        for made in range(len(line.moves)):
            expected = lengths[: made + 1].count(len(best)) - 1
            assert finish(moves_on_track(line.first(made), goal, best)) == expected


def test_on_track_is_help_on_a_board_and_offers_to_undo_to_the_slip(device):
    tab = device.board("light-grid", LIGHTS)
    first, second = tab.solution()[:2]
    assert say(tab, "Am I on track?") == "On track. You can win in 5 more taps."
    tab.type(f"{first} A1 {second}")
    with pytest.raises(Asked):
        say(tab, "Am I on track?")
    assert "A win in 5 is out of reach. It went wrong at tap 2, A1." in tab.do("check", agreed=True)
    assert tab.view["hint"]["back_label"] == "Undo 2 taps"
    tab.do("back")
    assert tab.do("check") == "On track. You can win in 4 more taps."
    with pytest.raises(Refused, match="no hints"):
        device.board("shape-shift", SHAPES).do("check")


def test_on_track_is_free_on_the_path_and_a_hint_after_it_is_not(device):
    tab = device.level("node-shift", 76)
    tab.type(tab.solution("blue")[0])
    assert tab.do("check").startswith("On track.")
    with pytest.raises(Asked):
        tab.do("hint")
    tab.win("blue")
    assert tab.view["result"]["perfect"]


def test_hints_keep_to_their_plan_and_say_when_it_is_left(device):
    tab = device.board("light-grid", LIGHTS)
    tab.do("hint", agreed=True)
    plan = tab.state["plan"]
    tab.type(plan[1].split()[-1])
    assert "last hint" not in tab.do("hint")
    assert tab.state["plan"] == plan
    tab.type("A1")
    assert "You left the last hint’s plan" in tab.do("hint")
    assert tab.view["hint"]["text"].endswith("You can win in 5 more taps.")
    tab.do("reset")
    assert "last hint" not in tab.do("hint")


def test_a_level_without_undo_gives_hints_that_win_and_says_when_to_start_over(device):
    tab = device.level("shape-shift", 20)
    wrong = next(cell for cell in ("A1", "A2", "A3", "A4", "B1") if cell not in tab.solution())
    tab.type(wrong)
    while not tab.view["result"]:
        for _ in range(3):
            tab.do("hint", agreed=True)
        tab.type(tab.view["hint"]["text"].split(".")[0].removeprefix("Play "))
    assert tab.view["result"]["won"]
    tab.do("reset")
    tab.type(" ".join([cell for cell in ("A1", "B2", "C3", "D4", "D1") if cell not in tab.solution()][:3]))
    assert tab.do("hint").endswith("Start over to win.")
    assert "It spends attempt 2" in tab.view["reset_warning"]["text"]
    with pytest.raises(Refused, match="Shape Shift has no hints"):
        device.daily("shape-shift").do("hint")


def test_a_reload_keeps_the_hint_and_notes_unless_the_board_has_changed(device):
    tab = device.board("light-grid", LIGHTS)
    tab.do("hint", agreed=True)
    tab.do("toggle_notes")
    arguments = {"place": tab.view["place"], "earlier": tab.state}
    assert Tab(device, "table", **arguments).view == tab.view
    device.board("light-grid", LIGHTS).type("A1")
    assert Tab(device, "table", **arguments).view["hint"] is None


def test_a_board_won_without_the_timer_shows_no_time(device):
    device.daily().win()
    device.set(timer=True)
    assert device.daily().view["seconds"] is None


def test_a_waypoint_is_shown_and_told_until_it_is_reached(device):
    tab, waypoint = device.level("node-shift", 73), PATH.levels[72].waypoint
    shown = tab.view["lesson"]["waypoint"]
    assert "".join(cell["value"] for cell in shown["picture"]["cells"]) == waypoint.board.replace("/", "")
    assert say(tab, "waypoint") == shown["spoken"] in tab.view["greeting"]
    assert "This is not the waypoint." in say(tab, "opening 3")
    tab.do("back")
    assert "You have reached the waypoint." in say(tab, "opening 1")
    assert device.level("node-shift", 101).view["subtitle"] == "Level 101 · Daily of Wednesday 18 February"


def test_the_course_is_offered_after_the_fourth_chapter_and_after_a_missed_optimum(device):
    for level in (level for level in PATH.levels if level.chapter == PATH.chapters[3].id):
        assert device.call("path", game="node-shift")["course"] is None
        tab = device.level("node-shift", level.number)
        tab.win(level.goal)
        offers = [step["label"] for step in tab.view["result"]["next_steps"]]
        assert ("Learn the method" in offers) == (level.number == 24)
    assert device.call("path", game="node-shift")["course"]["link"] == "#/node-shift/level/73"
    tab = device.daily("node-shift")
    tab.type(longer("node-shift", tab.view["place"]["board"], "rA1 lA1 rA1", "red"))
    assert "#/node-shift/path?chapter=open-big" in [step["link"] for step in tab.view["result"]["next_steps"]]


def test_a_hint_that_only_reads_the_table_is_free_at_every_step(device):
    tab = device.level("light-grid", 39)
    tab.do("hint")
    assert tab.view["hint"]["title"] == "Read the last row"
    tab.do("hint")
    (move,) = re.findall(r"Play (A\d)", tab.do("hint"))
    tab.type(move)
    with pytest.raises(Asked):
        tab.do("hint")
    tab.type(" ".join(each for each in tab.solution() if each != move))
    assert tab.view["result"]["perfect"]
    with pytest.raises(Asked):
        device.board("light-grid", "00000/00000/00000/00000/10001").do("hint")


def test_moves_are_written_with_their_turn_symbols(device):
    tab = device.board("node-shift", NODES)
    assert all(re.fullmatch(r"\w\d\s[↻↺]", each["written"]) for each in tab.view["openings"]["choices"])
    review = device.review(tab, code="rA1 lB2")
    assert [step["written"] for step in review.view["steps"]] == [None, "A1\u00a0↻", "B2\u00a0↺"]
    review.do("analyse", goal="blue", agreed=True)
    review.do("go", to=0)
    review.type("lA2")
    assert review.view["variation_text"] == "A2\u00a0↺"
    assert not re.search("[rl][A-D]", review.view["outlook"] or "")


def test_the_last_row_table_and_the_quiet_patterns_are_tools(device):
    tab = device.board("light-grid", "00000/00000/00000/00000/10001")
    assert [row["given"] for row in tab.view["lookup"]["rows"] if row["applies"]] == [[1, 0, 0, 0, 1]]
    assert say(tab, "table") == tab.view["lookup"]["text"]
    assert tab.type("A1").endswith("Still to tap: A2. Then chase down again.")
    tab.type("B1")
    assert tab.view["lookup"] is None
    tab.do("undo")
    assert say(tab, "quiet pattern")[:16] == "Quiet pattern 1."
    assert "In the pattern" in tab.view["picture"]["symbols"]["board"]
    pattern = [at for at, cell in enumerate(tab.view["picture"]["cells"]) if cell.get("overlaid")]
    assert tuple(pattern) == GAMES["light-grid"].rules.overlays(line_of(tab).board, [0])[0].cells
    tab.type("A1 B1")
    assert tab.type("B1").endswith(tab.view["lookup"]["text"])
    assert not any(key.endswith("|help") for key in device.records)
    device.set(hard=True)
    tab.do("refresh")
    assert tab.view["lookup"] is None


def test_a_restore_adds_the_openings_that_were_tried_on_the_other_device(device, friend):
    for each, number in ((device, 1), (friend, 2)):
        tab = each.daily("node-shift")
        tab.do("choose_goal", goal="red")
        tab.do("opening", number=number)
        tab.do("reset")
    device.restore(friend.back_up())
    choices = device.daily("node-shift").view["openings"]["choices"]
    assert [choice["tried"] for choice in choices] == [True, True, False]


def test_a_hint_off_the_track_says_that_the_optimum_is_gone(device):
    tab = device.level("node-shift", 80)
    tab.do("opening", number=1)
    assert "A win in 3 is out of reach." in tab.do("hint", agreed=True)
    assert tab.view["picture"]["marks_are_clues"]
    tab.do("hint")
    assert not tab.view["picture"]["marks_are_clues"]
    tab.do("undo")
    assert "out of reach" not in tab.do("hint")


def test_the_next_colour_on_offer_is_one_that_can_still_earn_its_star(device):
    tab = device.daily("node-shift")
    tab.win("red")
    offered = tab.view["result"]["next_goal"]
    tab.do("reset")
    tab.do("hint", goal=offered, agreed=True)
    tab.win("red")
    assert tab.view["result"]["next_goal"] not in (offered, "red", None)


@pytest.mark.parametrize("last_row", ["010", "10001", "11011", "101100", "1010100"])
@pytest.mark.parametrize("first_taps", ["A1", "A3 A2 A3"])
def test_doing_what_the_table_says_wins_whatever_was_tapped_in_the_top_row(device, last_row, first_taps):
    tab = device.board("light-grid", "/".join(["0" * len(last_row)] * (len(last_row) - 1) + [last_row]))
    tab.type(first_taps)
    for _ in last_row:
        if to_tap := re.findall(r"A\d", tab.view["lookup"]["text"]):
            tab.type(to_tap[-1])
    assert tab.view["lookup"]["text"] == "The top row is done. Now chase down again."
    line = line_of(tab)
    assert line.play(*Lights.parse(line.game.rules.format_board(line.board)).chase()).won
