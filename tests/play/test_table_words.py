"""What the game screen and the review say stays true, and is both shown and spoken, off the usual path."""

import pytest

from gridshift.games.path import path_of
from tests.play.device import FRIDAY, LIGHTS, NODES, SHAPES, STACKS, Refused

NO_WHITE = "RuBuBuRl/RuRuRuRu/RuRuRuRu/RuRuRlRu"
LAST_BLUE = "RuBuWuWu/WuWuWuWu/WuWuWuWu/WuWuWuRu"
"""lA3 paints over the last blue node."""


@pytest.mark.parametrize("action", [{"kind": "undo"}, {"kind": "reset"}, {"kind": "type", "text": "C3"}])
def test_any_action_that_forks_a_game_says_so(device, action):
    device.board("light-grid", LIGHTS).type("A1")
    one, other = (device.board("light-grid", LIGHTS) for _ in range(2))
    other.type("B2")
    assert one.do(**action).endswith("Both games are kept.")
    assert one.reply["notice"].endswith("Both games are kept.")
    assert len(one.view["other_games"]) == 1


def test_a_board_that_changed_while_the_tab_was_away_says_why(device):
    one, other = (device.board("light-grid", LIGHTS) for _ in range(2))
    assert one.do("follow") is None
    other.type("A1 B2")
    assert one.do("follow") == one.reply["notice"] == "This board was played in another tab. 2 taps."


def test_undo_and_reset_speak_the_warning_the_guidance_and_the_switch(device):
    nodes = device.board("node-shift", LAST_BLUE)
    nodes.do("choose_goal", goal="blue")
    nodes.type("lA3 rD4")
    assert nodes.do("undo") == "Undid D4 clockwise. 1 click. Blue has left the board."
    level = device.level("node-shift", 2)
    guidance = level.view["lesson"]["text"]
    level.do("switch")
    level.type("D4")
    assert level.do("reset") == f"Reset. Clockwise. {guidance}"


def test_a_tip_about_the_start_is_labelled_so_after_a_move(device):
    number = next(
        each.number for each in path_of("light-grid").levels if each.guidance and not each.guided_moves
    )
    tab = device.level("light-grid", number)
    assert tab.view["lesson"]["title"] is None
    tab.type("A1")
    assert tab.view["lesson"]["title"] == "Tip for the starting board"


def test_hard_mode_gets_no_tip_about_a_tool_that_it_lacks(device):
    assert "Undo" in device.level("light-grid", 5).view["lesson"]["text"]
    device.set(hard=True)
    assert "Undo" not in device.level("light-grid", 5).view["lesson"]["text"]


def test_a_dictated_press_makes_a_note_and_no_move_while_notes_are_on(device):
    tab = device.board("shape-shift", SHAPES)
    tab.do("toggle_notes")
    assert tab.type("Press B2.").startswith("B2 noted")
    assert tab.view["moves"] == 0


def test_choosing_a_colour_tells_the_truth_about_it(device):
    tab = device.board("node-shift", LAST_BLUE)
    tab.type("lA3")
    assert tab.do("choose_goal", goal="blue") == "Blue has left the board. Reset to try for blue."
    tab.do("reset")
    tab.win("red")
    assert tab.do("choose_goal", goal="white") == tab.reply["notice"] == "Reset to try for white."
    tab.do("reset")
    assert tab.view["goal"] == "white"
    assert device.level("node-shift", 1).do("choose_goal", goal="red") == "This puzzle asks for blue."


def test_a_colour_that_was_never_there_has_not_left(device):
    tab = device.board("node-shift", NO_WHITE)
    assert tab.view["notes"] == []
    assert tab.do("choose_goal", goal="white") == "Trying for white, which cannot win on this board."
    with pytest.raises(Refused, match="There is no win with white"):
        tab.do("hint")


def test_a_hint_on_an_unsolvable_board_asks_for_no_star(device):
    tab = device.board("light-grid", "1000/0000/0000/0000")
    tab.type("B2")
    with pytest.raises(Refused, match="There is no win from here"):
        tab.do("hint")


def test_a_hint_names_the_stack_of_the_move_that_follows(device):
    tab = device.board("colour-sort", STACKS)
    _, place, move = (tab.do("hint", agreed=True) for _ in range(3))
    assert place.startswith(f"A best move starts from Stack {move.split()[2]}.")


def test_a_week_that_yesterdays_board_completes_is_celebrated(device):
    for _ in range(5):
        device.daily().win()
        device.wait(1)
    yesterday = device.daily()
    yesterday.type(yesterday.solution()[0])
    device.wait(1)
    assert "A whole week" not in device.daily().win()
    assert "A whole week" in yesterday.win()
    assert "A whole week" not in str(device.daily(day=FRIDAY).view["result"])


def test_a_review_promises_no_win_beyond_the_budget(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1 " * 10)
    review = device.review(tab, code="A1 " * 10)
    review.do("analyse", agreed=True)
    outlooks = []
    for number in (4, 8, 10):
        review.do("go", to=number)
        outlooks.append(review.view["outlook"])
    assert outlooks[0].startswith("You can win in 6 more taps.")
    assert outlooks[1].startswith("A win from here takes 6 taps. You have 2 left.")
    assert "You have none left." in outlooks[2]


def test_a_review_says_when_there_is_no_best_move_to_play(device):
    tab = device.board("light-grid", LIGHTS)
    review = device.review(tab, agreed=True, best="solved")
    review.do("analyse")
    review.do("go", to=5)
    with pytest.raises(Refused, match="no best move"):
        review.do("best")


def test_a_typed_question_changes_nothing_and_try_again_resets(device):
    tab = device.board("node-shift", NODES)
    tab.type("rA1")
    for question in ("What is the start?", "what's the switch", "what is undo"):
        with pytest.raises(Refused, match="is not a move or a question"):
            tab.do(**tab.ask(question)["action"])
    tab.do(**tab.ask("Try again.")["action"])
    assert tab.view["moves"] == 0
