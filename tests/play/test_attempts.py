"""Moves, undo, reset, budgets and hard mode."""

import json

import pytest

from gridshift.games import GAMES
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Device, Refused, Tab, longer


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_is_won_perfectly_by_pressing_cells(device, game):
    rules, tab = GAMES[game].rules, device.daily(game)
    board, goal = rules.parse_board(tab.view["place"]["board"]), rules.goals[0]
    for move in tab.solution(goal):
        cells = rules.cells_of(board, move)
        for cell in cells:
            tab.do("press", cell=cell, other_way=rules.move_from(board, cells, 0) != move)
    assert tab.reply["ended"]
    assert tab.view["result"]["title"] == "Perfect"
    assert tab.view["result"]["code"] == " ".join(tab.solution(goal))
    assert tab.row(goal)["top"]["holder"] == "you"


def test_the_switch_is_free_and_the_other_way_is_for_one_click(device):
    tab = device.board("node-shift", NODES)
    assert tab.do("switch") == "Counter-clockwise."
    assert tab.view["moves"] == 0
    tab.do("press", cell=0)
    assert tab.view["last_move"] == "lA1"
    tab.do("press", cell=5, other_way=True)
    assert tab.view["last_move"] == "rB2"
    assert tab.view["picture"]["mode"]["name"] == "counter-clockwise"


def test_the_clicked_node_and_its_chain_are_marked(device):
    tab = device.board("node-shift", "RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl")
    tab.type("rA1")
    marks = [cell.get("mark") for cell in tab.view["picture"]["cells"]]
    assert marks == ["played", "reached", "reached", "reached"] + [None] * 12


def test_board_count_direction_and_undo_history_return_on_another_visit(device):
    tab = device.board("node-shift", NODES)
    start = tab.values
    tab.type("rA1 lB2")
    tab.do("switch")
    again = Device(records=device.records).board("node-shift", NODES)
    assert again.view == tab.view
    again.do("undo")
    assert again.do("undo") == "Undid A1 clockwise. 0 clicks."
    assert again.values == start


def test_undo_takes_back_a_reset(device):
    tab = device.board("node-shift", NODES)
    tab.type("rA1 lB2")
    before = tab.values
    tab.do("reset")
    tab.do("reset")
    assert tab.do("undo") == "Undid the reset. 2 clicks."
    assert tab.values == before


def test_undo_after_a_win_keeps_the_score(device):
    tab = device.board("light-grid", LIGHTS)
    tab.win()
    assert tab.type("A1") == "The board is already won."
    tab.do("undo")
    assert (tab.view["moves"], tab.view["result"], tab.row()["you"]["moves"]) == (4, None, 5)


def test_a_worse_win_leaves_the_best(device):
    tab = device.board("light-grid", LIGHTS)
    tab.win()
    tab.do("reset")
    tab.type(longer("light-grid", LIGHTS, "A1 A1"))
    assert tab.view["result"]["text"] == "All lights off in 7 taps. It can be done in 5."
    assert tab.row()["you"] == {"moves": 5, "perfect": True, "assisted": False, "hard": False}


def test_a_win_offers_a_colour_that_is_not_won_yet(device):
    tab = device.board("node-shift", NODES)
    offered = []
    for goal in ("blue", "red", "white"):
        tab.win(goal)
        offered.append(tab.view["result"]["next_goal"])
        tab.do("reset")
    assert offered == ["white", "white", None]


def test_a_colour_leaving_the_board_is_said_once_and_only_to_its_player(device):
    tab = device.board("node-shift", "RuBuWuWu/WuWuWuWu/WuWuWuWu/WuWuWuRu")
    assert "left the board" not in tab.type("lA3")
    tab.do("reset", goal="blue")
    assert "1 click. Blue has left the board." in tab.type("lA3")
    assert "left the board" not in tab.type("rD4")
    assert tab.view["notes"] == ["Blue has left the board."]


def test_a_win_on_the_last_tap_is_a_win(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1 A1 A1 A1 " + " ".join(tab.solution()))
    assert tab.view["result"]["text"] == "Solved in 10 taps. It can be done in 6. Attempt 1."


def test_the_last_tap_without_a_win_loses_and_attempts_are_numbered(device):
    tab = device.board("shape-shift", SHAPES)
    assert "1 tap left." in tab.type("A1 " * 9)
    assert tab.view["picture"]["cells"][0]["taps"] == 1
    with pytest.raises(Refused, match="That is 2 taps, with only 1 left"):
        tab.type("A1 A1")
    tab.type("A1")
    assert (tab.view["result"]["title"], tab.row()["you"]) == ("Out of taps", None)
    with pytest.raises(Refused, match="attempt is over"):
        tab.type("A1")
    tab.do("reset")
    tab.type("B2")
    assert tab.do("reset") == "Attempt 3. 10 taps left."
    tab.win()
    assert [row["text"] for row in tab.view["attempts"]] == [
        "Attempt 3: Solved in 6 taps, perfect",
        "Attempt 2: Stopped after 1 tap",
        "Attempt 1: Lost after 10 taps",
    ]


@pytest.mark.parametrize("aid", ["undo", "hint", "preview"])
def test_shape_shift_and_hard_mode_are_unaided(device, aid):
    shapes, nodes = device.board("shape-shift", SHAPES), device.board("node-shift", NODES)
    shapes.type("A1")
    nodes.type("rA1")
    with pytest.raises(Refused, match="Shape Shift has no"):
        shapes.do(aid, agreed=True)
    device.set(hard=True)
    with pytest.raises(Refused, match="Hard mode has no"):
        nodes.do(aid, goal="red", agreed=True)


@pytest.mark.parametrize(
    ("before", "midway", "hard"),
    [(True, [], True), (False, [True], False), (True, [False], False), (True, [False, True], False)],
)
def test_a_result_is_hard_only_if_the_whole_attempt_was(device, before, midway, hard):
    device.set(hard=before)
    tab = device.board("light-grid", LIGHTS)
    tab.type(tab.solution()[0])
    for setting in midway:
        device.set(hard=setting)
    device.set(sound=True)
    tab.win()
    assert tab.row()["you"]["hard"] is hard


def test_choosing_stacks_cancelling_and_illegal_moves_cost_nothing(device):
    tab = device.board("colour-sort", STACKS)
    tab.do("press", cell=0)
    assert tab.view["picture"]["cells"][0]["held"]
    assert tab.do("press", cell=0) == "Put back."
    tab.do("press", cell=0)
    assert tab.do("cancel") == "Put back."
    tab.do("press", cell=0)
    assert tab.do("press", cell=1) == "Stack 2 is full. Stack 1 is still chosen."
    assert tab.reply["refused"]
    assert tab.ask("what am I holding")["say"].startswith("Picked up red from stack 1.")
    tab.do("cancel")
    assert tab.ask("held")["say"] == "Nothing is chosen."
    assert "empty" in tab.do("press", cell=4)
    assert tab.view["moves"] == 0
    assert not any(cell.get("held") for cell in tab.view["picture"]["cells"])


def test_typed_moves_are_played_all_or_not_at_all(device):
    tab = device.board("colour-sort", STACKS)
    assert tab.type("1-4 2-4").startswith("Move 2 (2-4) is illegal.")
    assert tab.view["moves"] == 0


def test_solved_and_unsolvable_boards_say_so_and_score_nothing(device):
    solved = device.board("light-grid", "000/000/000")
    assert (solved.view["notes"], solved.row()["you"]) == (["This board is already solved."], None)
    stuck = device.board("shape-shift", "1000/0000/0000/0000")
    assert (stuck.view["notes"], stuck.view["budget"]) == (["This board is unsolvable."], None)
    assert stuck.row()["unreachable"]


def test_two_tabs_on_one_attempt_fork_it(device):
    first = device.board("light-grid", LIGHTS)
    first.type("A1")
    second = device.board("light-grid", LIGHTS)
    first.type(longer("light-grid", LIGHTS, "A1")[3:])
    second.type("B2")
    assert (second.view["moves"], second.view["result"]) == (2, None)
    assert second.row()["you"] == first.row()["you"] is not None
    assert sum("|attempt|" in key for key in device.records) == 2


def test_a_tab_that_was_only_looking_follows_the_one_that_played(device):
    looking, playing = device.daily("shape-shift"), device.daily("shape-shift")
    playing.type("A1 B2 C3")
    looking.do("refresh")
    assert json.loads(device.records["view|2026-12-25|#/shape-shift/2026-12-25"])["reply"]["moves"] == 3
    looking.do("follow")
    assert looking.values == playing.values


def test_a_game_that_another_tab_displaced_can_be_continued(device):
    first, second = device.daily(), device.daily()
    first.type("A1 B2 C3")
    second.type("E5")
    (other,) = second.view["other_games"]
    assert other["text"] == "Continue your other game: 3 taps"
    second.do("continue", id=other["id"])
    assert device.daily().values == second.values == first.values


def test_todays_board_opened_by_its_text_is_the_daily(device):
    device.board("light-grid", device.daily().view["place"]["board"]).win()
    assert device.streak == 1


def test_a_resumed_practice_board_keeps_its_size(device):
    place = {"game": "light-grid", "board": LIGHTS, "level": "easy", "size": 3}
    Tab(device, "table", place=place).type("A1")
    assert device.call("practice")["unfinished"][0]["link"].endswith("&level=easy&size=3")


def test_practice_deals_ahead_and_lists_what_is_unfinished(device):
    device.do_chores()
    waiting = [
        text for key, text in device.records.items() if key.startswith("dealt|easy") and "light" in key
    ]
    links = [device.call("new_board", game="light-grid", level="easy", size=None)["link"] for _ in range(4)]
    board = links[0].split("board=")[1].split("&")[0]
    assert board in waiting[0]
    assert len(set(links)) > 1
    tab = device.board("light-grid", board)
    tab.type(tab.solution()[0])
    assert [row["text"] for row in device.call("practice")["unfinished"]] == ["Custom board · 1 tap"]
    tab.win()
    assert device.call("practice")["unfinished"] == []
    assert device.streak == 0
