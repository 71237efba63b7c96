import re
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path

import pytest

import gridshift
from gridshift import hosting
from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.coach import BAND_NAMES
from gridshift.games.path import path_of
from tests.known_answers import load_vectors

CROSS = "010/111/010"
NO_WHITE = "BdBuBlRr/BuBrBuBr/BuBlRrRl/BlBuBuBr"
DASH_FIRST = "-/aab/bbb/aa"


@pytest.mark.parametrize("game", GAMES)
def test_a_batch_matches_the_vectors_and_its_codes_replay(run, game):
    vectors = load_vectors(game)[:3] + load_vectors(game)[-3:]
    result = run("solve", game, "--json", stdin="\n".join(vector["board"] for vector in vectors).encode())
    assert (result.status, result.err) == (0, "")
    for vector, record in zip(vectors, result.records, strict=True):
        assert (record["board"], record["optimal"]) == (vector["board"], vector["optimal"])
        for goal, code in record["solutions"].items():
            if code is None:
                assert vector["optimal"][goal] is None
            else:
                (replayed,) = run("replay", game, record["board"], code, "--json").records
                assert (replayed["won"], replayed["moves"]) == (goal, vector["optimal"][goal])


@pytest.mark.parametrize(
    "argv",
    [
        ["colour-sort", DASH_FIRST, DASH_FIRST, "--json"],
        ["colour-sort", DASH_FIRST, "--json", DASH_FIRST],
        ["--json", "COLOUR-SORT", DASH_FIRST, "- aab bbb aa"],
        ["colour-sort", "--json", "--", DASH_FIRST, "-\naab\nbbb\naa"],
    ],
)
def test_a_board_may_begin_with_a_dash_wherever_the_options_are(run, argv):
    assert [record["board"] for record in run("solve", *argv).records] == [DASH_FIRST] * 2


def test_a_code_may_be_several_words_or_empty(run):
    assert run("replay", "colour-sort", DASH_FIRST, "2-3", "2-4", "--json").records == [
        {"board": "-/-/bbbb/aaaa", "moves": 2, "won": "solved", "chain": []}
    ]
    assert run("replay", "light-grid", CROSS, "", "--json").records[0]["moves"] == 0


def test_replay_gives_the_chain_of_the_last_click(run):
    for vector in load_vectors("node-shift-clicks")[:40]:
        assert run("replay", "node-shift", vector["board"], vector["move"], "--json").records == [
            {"board": vector["after"], "moves": 1, "won": vector["won"], "chain": vector["chain"]}
        ]


def test_replay_ignores_the_budget(run):
    (record,) = run("replay", "shape-shift", "3300/3000/0000/0000", "D4" * 40 + "A1", "--json").records
    assert (record["moves"], record["won"]) == (41, "solved")


def test_readable_results_name_each_goal(run):
    out = run("solve", "node-shift", NO_WHITE).out
    assert "Optimal for blue: 2 clicks (" in out
    assert "Optimal for white: none, it cannot be won\n" in out


@pytest.mark.parametrize("game", GAMES)
def test_daily_gives_the_pinned_boards(run, game):
    pinned = [record for record in load_vectors("dailies") if record.pop("game") == game][6:9]
    if game == "shape-shift":
        pinned = [record | {"budget": record["optimal"]["solved"] + 4} for record in pinned]
    assert run("daily", game, "--days", "3", "2026-12-31", "--json").records == pinned


@pytest.mark.parametrize("game", GAMES)
def test_levels_lists_the_whole_path_in_both_forms(run, game):
    levels = path_of(game).levels
    keys = ("level", "chapter", "board", "goal", "optimal")
    assert run("levels", game, "--json").records == [dict(zip(keys, it, strict=False)) for it in levels]
    listed = re.findall(r"^ +(\d+)  (\S+)  (\d+) ", run("levels", game).out, re.MULTILINE)
    assert listed == [(str(level.number), level.board, str(level.optimal)) for level in levels]


def test_a_readable_grade_names_its_band_and_ideas(run):
    out = run("grade", "node-shift", NO_WHITE).out
    blue = gridshift.grade("node-shift", NO_WHITE).grades["blue"]
    ideas = "".join(
        f"  {idea.name}: {idea.summary}\n" for idea in map(GAMES["node-shift"].coach.idea, blue.ideas)
    )
    assert out.endswith(
        f"Grade for blue: {blue.band} of 5, {BAND_NAMES[blue.band]}\n{ideas}"
        "Grade for white: none, it cannot be won\n\n"
    )


def test_a_review_takes_a_goal_and_a_board_that_begins_with_a_dash(run):
    assert run("review", "colour-sort", "--goal=solved", DASH_FIRST, "2-3", "2-4", "--json").records == [
        {"goal": "solved", "remaining": [2, 1, 0], "slips": []}
    ]
    out = run("review", "node-shift", NO_WHITE, "--goal", "white", "rA1").out
    assert out.endswith("Optimal for white: none, it cannot be won\n  1. rA1  out of reach\nSlips: none\n\n")


def test_deal_by_rank_names_the_goal(run):
    argv = ("deal", "node-shift", "--rank", "3", "--seed", "x")
    puzzle = gridshift.deal("node-shift", rank=3, seed="x")
    assert puzzle.optimal[puzzle.goal] == 2
    assert f'"goal": "{puzzle.goal}"' in run(*argv, "--json").out
    assert f"Goal: {puzzle.goal}\n" in run(*argv).out


def test_deal_prints_the_boards_of_its_seed(run):
    argv = ("deal", "light-grid", "--level", "easy", "--size", "4", "--seed", "x")
    dealt = list(islice(gridshift.deals("light-grid", "easy", 4, "x"), 3))
    records = run(*argv, "--count", "3", "--json").records
    assert records == [{"board": each.board, "optimal": each.optimal} for each in dealt]
    assert run(*argv).out.startswith(f"{dealt[0].board}\n")


def test_daily_defaults_to_today(run):
    before = date.today()
    (record,) = run("daily", "light-grid", "--json").records
    assert record["date"] in (str(before), str(date.today()))


@pytest.mark.parametrize(("day", "heading"), [("0001-01-01", "Monday"), ("9999-12-31", "Friday")])
def test_daily_reaches_both_ends_of_the_calendar(run, day, heading):
    assert run("daily", "light-grid", day).out.startswith(f"Light Grid, {heading} {day}\n")


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([], "required: COMMAND"),
        (["win"], "invalid choice: 'win'"),
        (["solve"], "required: GAME"),
        (["solve", "chess", CROSS], "no game 'chess'"),
        (["solve", "light-grid"], "No board was given"),
        (["solve", "light-grid", ""], "The board is empty"),
        (["solve", "light-grid", CROSS, "--jsno"], "--jsno"),
        (["solve", "light-grid", "01\udcff/111/010"], "Row 1, column 3"),
        (["solve", "colour-sort", "-"], "no tiles"),
        (["solve", "colour-sort", "--/aaaa"], "Stack 1"),
        (["replay", "light-grid", CROSS], "required: CODE"),
        (["replay", "light-grid", CROSS, "Z9"], "malformed"),
        (["replay", "light-grid", CROSS, "B2 B2"], "illegal"),
        (["daily", "light-grid", "25/12/2026"], "not a date like 2026-12-25"),
        (["daily", "light-grid", "2027-02-29"], "has no 2027-02-29"),
        (["daily", "light-grid", "0000-01-01"], "has no 0000-01-01"),
        (["daily", "light-grid", "9999-12-31", "--days", "2"], "past the calendar's end"),
        (["daily", "light-grid", "--days", "0"], "from 1 to"),
        (["daily", "light-grid", "--days", "-1"], "from 1 to"),
        (["daily", "light-grid", "--days", "9" * 5000], "from 1 to"),
        (["daily", "light-grid", "2027-01-01", "two\nlines\x1b[2J"], "two lines"),
        (["grade", "light-grid"], "No board was given"),
        (["grade", "light-grid", "01/10"], "2 rows"),
        (["review", "light-grid", CROSS], "required: CODE"),
        (["review", "light-grid", CROSS, "B2", "--goal", "red"], "no goal 'red'"),
        (["review", "node-shift", NO_WHITE, "rA1"], "name the goal"),
        (["levels", "chess"], "no game 'chess'"),
        (["deal", "light-grid"], "--level --rank is required"),
        (["deal", "light-grid", "--rank", "13"], "no rank '13'"),
        (["deal", "light-grid", "--rank", "2", "--size", "3"], "no level or size"),
        (["deal", "light-grid", "--rank", "2", "--level", "easy"], "not allowed with"),
        (["deal", "light-grid", "--level", "expert"], "no level 'expert'"),
        (["deal", "light-grid", "--level", "easy", "--size", "-1"], "no size '-1'"),
        (["deal", "light-grid", "--level", "easy", "--count", "0"], "from 1 to"),
        (["play", "--port", "65536"], "from 0 to 65,535"),
        (["export"], "required: DIR"),
        (["export", ""], "the name is empty"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, argv, cause):
    status, out, err = run(*argv)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


def test_a_batch_carries_on_past_a_bad_board(run):
    result = run("solve", "light-grid", "--json", CROSS, "01/10", CROSS)
    assert (result.status, len(result.records)) == (2, 2)
    assert result.err.startswith("gridshift: Board 2: ")


def test_giving_up_is_status_3_and_never_null(run, monkeypatch):
    game = GAMES["colour-sort"]
    monkeypatch.setitem(GAMES, game.id, replace(game, search=partial(game.search, limit=50)))
    hard = "abad/baba/cdcf/dcdc/efeb/fefe/-/-"
    result = run("solve", game.id, "--json", hard, DASH_FIRST)
    assert (result.status, [record["board"] for record in result.records]) == (3, [DASH_FIRST])
    assert "Board 1: The search gave up" in result.err
    assert run("solve", game.id, hard, "aaa").status == 2
    assert run("grade", game.id, hard)[:2] == run("review", game.id, hard, "1-7")[:2] == (3, "")


@pytest.mark.parametrize(
    ("argv", "passed"),
    [
        (["play"], (None, True)),
        (["play", "--no-open", "--port=8123"], (8123, False)),
        (["export", "my site"], (Path("my site"),)),
    ],
)
def test_hosting_gets_its_arguments_and_its_refusals_are_shown(run, monkeypatch, argv, passed):
    def refuse(*arguments):
        assert arguments == passed
        raise InputError("Not today.")

    monkeypatch.setattr(hosting, argv[0], refuse)
    assert run(*argv) == (2, "", "gridshift: Not today.\n")
