import pytest

from gridshift.games import NODE_SHIFT

RULES, NARRATOR = NODE_SHIFT.rules, NODE_SHIFT.narrator
ROW = RULES.parse_board("RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl")
LOOP = RULES.parse_board("RuBrWuBd/WlBdBlWu/BrWlRdBu/WuBdWrRl")
NEARLY_RED = RULES.parse_board("RuBrRuRd/RlRdRlRu/RrRlRdRu/RuRdRrRl")
LONG_WIN = RULES.parse_board("BrRrRdWd/BrBlWlWu/WrRuWdWl/WuWlWlBr")
LONG_MISS = RULES.parse_board("BrRrRdRd/BrBlWlWu/WrRuWdWl/WuWlWlBr")


@pytest.mark.parametrize(
    ("board", "move", "news", "details"),
    [
        (
            ROW,
            "rA1",
            "Painted 3 nodes. Red has 6 of 16.",
            "A1 clockwise painted A2, A3 and A4. 4 steps, off the right edge at A4.",
        ),
        (ROW, "lA1", "Nothing painted. Red has 3 of 16.", "A1 counter-clockwise points left, off the board."),
        (
            ROW,
            "rA3",
            "Nothing painted. Blue has 7 of 16.",
            "A3 clockwise. 2 steps, off the right edge at A4.",
        ),
        (
            NEARLY_RED,
            "rA1",
            "Painted 1 node. Red has 16 of 16.",
            "A1 clockwise painted A2. 2 steps, filling the board at A2.",
        ),
        (
            LONG_WIN,
            "rD3",
            "Painted 7 nodes. White has 16 of 16.",
            "D3 clockwise. 18 steps, filling the board at D4.",
        ),
        (
            LONG_MISS,
            "rD3",
            "Painted 7 nodes. White has 15 of 16.",
            "D3 clockwise left A4 to paint. 18 steps, off the bottom edge at D4.",
        ),
    ],
)
def test_a_brief_report(board, move, news, details):
    assert NARRATOR.report(board, move, full=False) == (news, details)
    assert NARRATOR.outcome(board, move, full=False) == f"{news} {details}"


def test_a_full_report_gives_the_changed_arrows_first():
    assert NARRATOR.report(LOOP, "rA1", full=True).details == (
        "Arrows now: A1 left, A2 left, B1 right, B2 up. A1 clockwise painted A2, B1 and B2. "
        "Path: A1, A2, B2, B1, A1, B1, B2, A2, A1. It stops because A1 points left, off the board."
    )


def test_a_full_outcome_names_every_painted_node():
    assert "painted A1, A2, A3, B1, B2, C2 and D4." in NARRATOR.outcome(LONG_WIN, "rD3", full=True)


def test_the_questions():
    def answers(boards, moves):
        return [NARRATOR.answer(question.id, boards, moves) for question in NARRATOR.questions]

    assert answers([ROW], ())[1:] == ["No chain has run yet."] * 2
    assert answers([ROW, RULES.play(ROW, "rA1")], ("rA1",)) == [
        "Turned clockwise, B1 white, B4 white, C4 blue and D3 white would point off the board. "
        "Turned counter-clockwise, A1 red, A2 red, A3 red, A4 red, D1 white and D4 red "
        "would point off the board.",
        "Arrows now: A1 right, A2 right, A3 right, A4 right.",
        "A1 clockwise. Path: A1, A2, A3, A4. It stops because A4 points right, off the board.",
    ]


def test_a_cell_tells_where_it_would_point():
    assert NARRATOR.cell_detail(ROW, 0) == (
        "Turned clockwise, it points right, at A2. Turned counter-clockwise, it points left, off the board."
    )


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


def test_a_preview_gives_the_gain_and_the_path():
    assert NARRATOR.preview(ROW, "rA1") == (
        "A1 clockwise would paint 3 nodes red: A2, A3 and A4. "
        "Path: A1, A2, A3, A4. It stops because A4 points right, off the board."
    )
    assert NARRATOR.preview(ROW, "lA1").startswith("A1 counter-clockwise would paint nothing. Path: A1.")
