"""Questions about the board, and typed text."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.games import GAMES
from tests.play.device import NODES, SHAPES, STACKS, Device, Refused

ROW_B = "Row B: red up, blue up, blue left, white up."


@pytest.fixture(scope="module")
def nodes():
    return Device().board("node-shift", NODES)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("row", ROW_B),
        ("R", ROW_B),
        ("This row.", ROW_B),
        ("row d", "Row D: red up, white up, blue right, blue up."),
        ("column", "Column 1: red up, red up, white left, red up."),
        ("neighbours", "A1 red up, B2 blue up, C1 white left."),
        ("neighbors a4", "A3 blue left, B4 white up."),
        ("where", "3 red: A1, B1, D1."),
        ("Where is white?", "4 white: B4, C1, C3, D2."),
        ("last move", "No moves yet."),
        ("turn direction", "Clockwise."),
        ("scores", "0 clicks. Red: optimal 4. Blue: optimal 3. White: optimal 4."),
    ],
)
def test_questions_from_b1(nodes, text, answer):
    assert nodes.ask(text, cursor=4) == {"say": answer}


def test_the_whole_board_is_read_row_by_row(nodes):
    assert nodes.ask("board")["say"] == " ".join(nodes.ask(f"row {row}")["say"] for row in "abcd")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("rA1", "type"),
        ("r a1", "type"),
        ("B3", "type"),
        *((text, "reset") for text in ("Start over", "start from scratch", "reset now")),
        ("switch back", "switch"),
        ("undo A 2", "undo"),
    ],
)
def test_other_text_becomes_an_action(nodes, text, kind):
    assert nodes.ask(text)["action"]["kind"] == kind


def test_a_cell_alone_is_played_in_the_current_direction(device):
    tab = device.board("node-shift", NODES)
    tab.do("switch")
    tab.type("b3")
    assert tab.view["last_move"] == "lB3"


def test_tap_counts_are_spoken(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1 A1")
    assert [cell["label"] for cell in tab.view["picture"]["cells"][:2]] == [
        "A1, triangle, 2 taps",
        "A2, square, 0 taps",
    ]
    assert tab.ask("row")["say"] == "Row A: triangle 2 taps, square, diamond, diamond."


def test_a_question_that_does_not_fit_says_what_would(device, nodes):
    with pytest.raises(Refused, match=r"no row E\. They run from A to D"):
        nodes.ask("row e")
    with pytest.raises(Refused, match="red, blue, white"):
        nodes.ask("where green")
    with pytest.raises(Refused, match="no rows or columns"):
        device.board("colour-sort", STACKS).ask("row")


WORDS = st.sampled_from(["row", "column", "where", "n", "hint", "undo", "the", "a", "1", "?", "rA1", "red"])


@given(st.lists(WORDS | st.text(max_size=4), max_size=3).map(" ".join))
def test_any_typed_text_is_answered_played_or_refused(text):
    tab = Device().board("light-grid", "001/100/010")
    with suppress(Refused):
        reply = tab.ask(text)
        assert (
            reply.get("say")
            or reply["action"]["kind"] in ("keys", "cancel")
            or tab.do(**reply["action"], agreed=True)
        )


@pytest.mark.parametrize("text", ["cell d4", "what is at d4", "What's at D 4?", "what is D4"])
def test_one_cell_is_told_with_where_it_would_point(nodes, text):
    said = nodes.ask(text)["say"]
    assert said.startswith("D4, blue up. ")
    assert "off the board" in said


def test_the_moves_so_far_and_the_totals_can_be_asked_for(device):
    tab = device.board("node-shift", NODES)
    assert tab.ask("count")["say"] == "3 red, 9 blue, 4 white."
    tab.type("rA1 lD4")
    assert tab.ask("moves")["say"] == "2 clicks: A1 clockwise, D4 counter-clockwise."


@pytest.mark.parametrize("game", GAMES)
def test_every_button_has_its_own_key_and_an_answer(device, game):
    tab = device.daily(game)
    tab.type(tab.solution(GAMES[game].rules.goals[0])[0])
    picture = tab.view["picture"]
    keys = [question["key"] for question in picture["questions"] if question["key"]]
    assert len({*keys, *"uyxhpajv"}) == len(keys) + len("uyxhpajv")
    cursor = next(at for at, value in enumerate(tab.values) if value != "-")
    for question in picture["questions"]:
        asked = {"question": question["id"], "subject": question["subject"]}
        said = device.call("answer", picture=picture, cursor=cursor, **asked)["say"]
        assert said.endswith(".")
        assert "nothing to tell" not in said


@pytest.mark.parametrize(
    ("game", "board", "text", "move"),
    [
        *(("shape-shift", SHAPES, text, "B2") for text in ("B2.", "tap B2", "B 2", "Tap b 2.")),
        *(
            ("node-shift", NODES, text, "rB2")
            for text in ("B2.", "click B2", "B 2", "B2 clockwise", "Turn B2")
        ),
        *(("colour-sort", STACKS, text, "3-4") for text in ("move 3 to 4", "Stack 3 to stack 4", "3 to 4.")),
    ],
)
def test_a_move_is_played_as_it_is_dictated(device, game, board, text, move):
    tab = device.board(game, board)
    tab.do(**tab.ask(text)["action"])
    assert tab.view["last_move"] == move


def test_words_that_mean_nothing_are_told_of_moves_and_of_questions(nodes):
    with pytest.raises(
        Refused, match=r"'hello' is not a move or a question\. A move looks like rA1\. You can"
    ):
        nodes.do(**nodes.ask("hello")["action"])


@pytest.mark.parametrize(
    ("text", "mode"),
    [("switch to clockwise", 0), ("Switch direction to anticlockwise", 1), ("switch directions", 1)],
)
def test_the_switch_goes_to_the_direction_that_is_named(device, text, mode):
    tab = device.board("node-shift", NODES)
    if action := tab.ask(text).get("action"):
        tab.do(**action)
    assert tab.view["picture"]["mode"]["index"] == mode
    assert tab.ask("switch to red")["action"] == {"kind": "choose_goal", "goal": "red"}


@pytest.mark.parametrize(
    "text", ["Start with A1 clockwise", "start b3", "is this the start?", "undo 2", "undo all"]
)
def test_an_action_is_refused_if_its_words_ask_for_something_else(device, text):
    tab = device.board("node-shift", NODES)
    tab.type("rA1 lD4")
    with pytest.raises(Refused):
        tab.do(**tab.ask(text)["action"])


def test_a_pour_is_typed_back_as_it_was_told_or_by_numbers_alone(device):
    tab = device.board("colour-sort", "aabb/bbaa/-/-")
    with pytest.raises(Refused, match="Stack 1 has blue on top, not red"):
        tab.do(**tab.ask("Red from 1 to 3.")["action"])
    for text in ("2 blue from 1 to 3, then red from 1 to 4", "2", "tap 4"):
        tab.do(**tab.ask(text)["action"])
    assert tab.values == ["-", "bb", "bb", "aaaa"]
    assert tab.ask("what is on stack 3") == tab.ask("cell 3") == {"say": "Stack 3, 2 blue, room for 2."}


@pytest.mark.parametrize("text", ["what is on b2", "What colour is B 2?", "is B2 on?"])
def test_a_question_that_ends_in_a_cell_is_about_that_cell(device, text):
    assert device.board("light-grid", "001/100/010").ask(text) == {"say": "B2, off."}
