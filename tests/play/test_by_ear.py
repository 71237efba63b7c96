"""Planning without sight: the lasting symbols, notes and marks in answers, `repeat`, and terse moves."""

import random
import re

import pytest

from gridshift.errors import IllegalMove
from gridshift.games import GAMES
from gridshift.games.line import Line
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Tab, longer

BOARDS = {"node-shift": NODES, "shape-shift": SHAPES, "light-grid": LIGHTS, "colour-sort": STACKS}


def symbols(tab):
    return tab.view["picture"]["symbols"]


def said(tab, text, cursor=0):
    return tab.ask(text, cursor)["say"]


@pytest.mark.parametrize(
    ("game", "rows", "key"),
    [
        ("node-shift", ["A ru bu bl bl", "B ru bu bl wu", "C wl br wu bu", "D ru wu br bu"], "w white"),
        ("shape-shift", ["A d c d d", "B s s c d", "C t s t c", "D d t s s"], "t triangle"),
        ("light-grid", ["A oox", "B xoo", "C oxo"], "o off, x on"),
        ("colour-sort", ["1 r y y r", "2 b y b r", "3 b b r y", "4 -", "5 -"], "y yellow, - empty"),
    ],
)
def test_every_live_board_has_its_rows_in_symbols_and_a_key(device, game, rows, key):
    table = device.board(game, BOARDS[game])
    review = device.review(table, best=GAMES[game].rules.goals[0], agreed=True)
    editor = Tab(device, "editor", game=game, board=BOARDS[game])
    example = Tab(device, "lesson", game=game, board=BOARDS[game], example="")
    for tab in (table, review, editor, example):
        assert symbols(tab)["board"] == rows
        assert key in symbols(tab)["key"]


def test_the_symbols_hold_the_steps_the_notes_and_the_moves(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1 A1 A1 A1 B2")
    tab.do("aim", aim="0")
    tab.do("note", cell=5)
    steps = ["Steps to circle.", "A 1 3 1 1", "B 1 1 3 1", "C 3 1 3 0", "D 1 3 2 2"]
    assert symbols(tab)["board"][4:] == [*steps, "Noted no tap", "b2"]
    assert symbols(tab)["moves"] == ["a1 a1 a1 a1", "b2"]


def test_the_symbols_keep_the_last_moves_of_a_long_game(device):
    tab = device.board("light-grid", LIGHTS)
    tab.type("A1 " * 44 + "B2")
    assert symbols(tab)["moves"] == ["Last 40 of 45", *["a1 a1 a1 a1"] * 9, "a1 a1 a1 b2"]


def test_rows_columns_neighbours_and_the_board_give_the_notes(device):
    tab = device.board("light-grid", LIGHTS)
    tab.do("note", cell=1)
    assert said(tab, "row") == "Row A: off, off noted to tap, on."
    for question in ("column 2", "neighbours", "board"):
        assert said(tab, question).count("off noted to tap") == 1


def test_with_an_aim_the_board_is_sixteen_numbers_and_a_move_gives_the_new_needs(device):
    tab = device.board("shape-shift", SHAPES)
    assert said(tab, "finished") == "Choose an aim first."
    tab.do("aim", aim="0")
    needs = "A: 1, 0, 1, 1. B: 2, 2, 0, 1. C: 3, 2, 3, 0. D: 1, 3, 2, 2."
    assert said(tab, "needs") == needs
    assert said(tab, "finished") == "Finished: A2, B3, C4."
    assert said(tab, "places c1") == "C1 needs 3 steps. Places left: B1, C1, C2 and D1."
    tab.do("note", cell=4)
    assert said(tab, "places", cursor=8) == "C1 needs 3 steps. Places left: C1, C2 and D1."
    assert said(tab, "board") == f"Steps to circle. {needs} Noted no tap: B1."
    assert tab.type("D1") == "D1 now circle. 9 taps left. C1 needs 2, D1 needs 0, D2 needs 2."
    device.set(verbosity="terse")
    assert tab.type("D2") == "8 taps left. 1, 3, 1, 1."


def test_hard_mode_does_not_ask_for_an_aim_that_it_lacks(device):
    device.set(hard=True)
    tab = device.board("shape-shift", SHAPES)
    assert said(tab, "needs") == "That needs an aim, and none can be chosen here."
    assert {"needs", "finished", "places"}.isdisjoint(each["id"] for each in tab.view["picture"]["questions"])


def test_a_hint_is_repeated_without_its_next_step_and_its_cells_say_so(device):
    tab = device.board("light-grid", LIGHTS)
    assert said(tab, "repeat") == "There is no hint to repeat."
    tab.do("hint", agreed=True)
    spoken, before = tab.do("hint"), dict(device.records)
    for text in ("repeat", "repeat the hint", "say that again", "z"):
        assert said(tab, text).endswith(spoken)
    assert device.records == before
    marked = [
        cell["label"][:2] for cell in tab.view["picture"]["cells"] if cell["label"].endswith(", marked")
    ]
    assert marked == [cell["label"][:2] for cell in tab.view["picture"]["cells"] if cell.get("hinted")] != []
    assert said(tab, "board").count("marked") == len(marked)
    assert symbols(tab)["board"][3:] == ["Marked", " ".join(marked).lower()]


def test_a_review_repeats_its_explanation(device):
    table = device.board("light-grid", LIGHTS)
    review = device.review(table, code=longer("light-grid", LIGHTS, "A1"), agreed=True)
    spoken = review.do("analyse", agreed=True)
    assert review.view["explanation"]["text"] in said(review, "repeat") in spoken


def legal_presses(line):
    rules = line.game.rules
    cells = range(len(rules.grid(line.board).values))
    pairs = [(one, other) for one in cells for other in cells]
    for presses in pairs if rules.cells_per_move > 1 else [(cell,) for cell in cells]:
        try:
            line.play(rules.move_from(line.board, presses, 0))
        except IllegalMove:
            continue
        yield presses


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_terse_move_takes_at_most_eight_words_with_all_its_presses(device, game):
    rng, lengths = random.Random(24), []
    device.set(verbosity="terse")
    for aim in [None, *game.rules.aims[:1]] * 3:
        tab = device.board(game.id, BOARDS[game.id])
        tab.do("reset")
        if game.rules.aims:
            tab.do("aim", aim=aim)
        for _ in range(20):
            choices = list(legal_presses(Line.parse(game, *tab.view["picture"]["line"].values())))
            if not choices:
                break
            spoken = " ".join(tab.do("press", cell=cell) for cell in rng.choice(choices))
            if tab.view["result"]:
                break
            lengths.append((len(re.findall(r"\S+", spoken)), spoken))
    assert len(lengths) >= 20
    assert max(lengths)[0] <= 8, max(lengths)
