import pytest

from gridshift.games import NODE_SHIFT

RULES, NARRATOR = NODE_SHIFT.rules, NODE_SHIFT.narrator
ROW = RULES.parse_board("RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl")
LOOP = RULES.parse_board("RuBrWuBd/WlBdBlWu/BrWlRdBu/WuBdWrRl")
NEARLY_RED = RULES.parse_board("RuBrRuRd/RlRdRlRu/RrRlRdRu/RuRdRrRl")
LONG_WIN = RULES.parse_board("BrRrRdWd/BrBlWlWu/WrRuWdWl/WuWlWlBr")
LONG_MISS = RULES.parse_board("BrRrRdRd/BrBlWlWu/WrRuWdWl/WuWlWlBr")


@pytest.mark.parametrize(
    ("board", "move", "spoken"),
    [
        (ROW, "rA1", "A1 clockwise. Painted red: A2, A3 and A4. 4 steps, off the right edge at A4."),
        (ROW, "lA1", "A1 counter-clockwise. Nothing painted. It points left, off the board."),
        (NEARLY_RED, "rA1", "A1 clockwise. Painted red: A2. 2 steps, filling the board at A2."),
        (LONG_WIN, "rD3", "D3 clockwise. Painted 7 nodes white. 18 steps, filling the board at D4."),
        (
            LONG_MISS,
            "rD3",
            "D3 clockwise. Painted 7 nodes white, leaving A4. 18 steps, off the bottom edge at D4.",
        ),
    ],
)
def test_a_brief_outcome(board, move, spoken):
    assert NARRATOR.outcome(board, move, full=False) == spoken


def test_a_full_outcome_gives_the_path_and_each_nodes_last_arrow():
    assert NARRATOR.outcome(LOOP, "rA1", full=True) == (
        "A1 clockwise. Painted red: A2, B1 and B2. Path: A1, A2, B2, B1, A1, B1, B2, A2, A1. "
        "It stops because A1 points left, off the board. Arrows now: A1 left, A2 left, B1 right, B2 up."
    )


def test_a_full_outcome_names_every_painted_node():
    assert "Painted white: A1, A2, A3, B1, B2, C2 and D4." in NARRATOR.outcome(LONG_WIN, "rD3", full=True)


def test_a_trace_writes_the_chain_and_why_it_stopped():
    assert NARRATOR.trace(ROW, "rA1") == "A1 → A2 → A3 → A4. It stops because A4 points right, off the board."
    assert NARRATOR.trace(NEARLY_RED, "rA1") == "A1 → A2. It stops because A2 makes the whole board red."


def test_phrases():
    assert NARRATOR.value("Wl") == "white left"
    assert NARRATOR.victory("blue") == "All blue"
    assert NARRATOR.locate(RULES.grid(ROW), "red") == "3 red: A1, C3, D4."


def test_a_colour_that_has_left_is_ruled_out():
    assert NARRATOR.ruled_out(ROW) == {}
    assert NARRATOR.ruled_out(NEARLY_RED) == {"white": "White has left the board."}
