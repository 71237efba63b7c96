"""Other scripts, dictation and JSON, in every game."""

import json

import pytest

from gridshift.errors import MalformedBoard, MalformedMove
from gridshift.games import GAMES
from gridshift.games.line import Line

LIGHTS = "010/111/010"
NODES = "RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl"


@pytest.mark.parametrize(
    ("game_id", "board", "typed", "code"),
    [
        *(("light-grid", LIGHTS, typed, "B2") for typed in ("B٢", "B۲", "Ｂ２", "b२", "B two", "Tap b TWO.")),
        ("shape-shift", "3033/2203/1210/3122", "a one，Ｃ４", "A1 C4"),
        ("node-shift", NODES, "ｒＡ１ lC٣ rB two", "rA1 lC3 rB2"),
        ("colour-sort", "aaab/bbba/-/-/-/-", "one to six", "1-6"),
        ("colour-sort", "aaab/bbba/-/-/-/-", "１－６, red from two to one", "1-6 2-1"),
    ],
)
def test_a_code_may_be_dictated_or_typed_in_any_script(game_id, board, typed, code):
    assert Line.parse(GAMES[game_id], board, typed).code == code


@pytest.mark.parametrize("typed", ["B²", "B②", "Btwo", "B twenty", "B to", "B1 two"])
def test_what_only_looks_like_a_digit_is_refused(typed):
    with pytest.raises(MalformedMove):
        Line.parse(GAMES["light-grid"], LIGHTS, typed)


@pytest.mark.parametrize(
    ("game_id", "typed", "board"),
    [
        ("light-grid", "[[0,1,0],[1,1,1],[0,1,0]]", LIGHTS),
        (
            "light-grid",
            json.dumps([[False, True, False], [True] * 3, [False, True, False]], indent=2),
            LIGHTS,
        ),
        ("light-grid", '["010", "111", "010"]', LIGHTS),
        ("light-grid", "٠١٠/۱۱۱/０１０", LIGHTS),
        ("light-grid", "0,1,0 1,1,1 0,1,0", LIGHTS),
        ("shape-shift", "[[3,0,3,3],[2,2,0,3],[1,2,1,0],[3,1,2,2]]", "3033/2203/1210/3122"),
        ("node-shift", json.dumps(NODES.split("/")), NODES),
    ],
)
def test_a_board_may_be_json_or_in_any_script(game_id, typed, board):
    assert Line.parse(GAMES[game_id], typed).start_text == board


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("[[0,10],[1,1,1],[0,1,0]]", "Row 1, column 2 holds '10'"),
        ("[[0,1,0],[],[0,1,0]]", "Row 2 is empty"),
        ("[[0,1,0],[1,1,1],null]", "Item 3 of the board"),
        ("[" * 4000 + "1,", "too many brackets|not valid JSON"),
    ],
    ids=range(4),
)
def test_json_that_is_no_board_is_told_where(typed, message):
    with pytest.raises(MalformedBoard, match=message):
        Line.parse(GAMES["light-grid"], typed)


@pytest.mark.parametrize("gap", [-1, None, "empty", "None"])
def test_padding_in_a_published_level_is_no_colour(gap):
    typed = json.dumps(
        [["red", "blue", "red", "blue"], ["blue", "red", gap, gap], ["blue", "red"], [gap] * 4]
    )
    assert Line.parse(GAMES["colour-sort"], typed).start_text == "abab/ba/ba/-"
