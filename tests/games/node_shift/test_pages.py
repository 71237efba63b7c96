"""What the how-to page and the strategy guide tell the player is true."""

import json
from collections import defaultdict
from statistics import mean

import pytest

from gridshift.games import NODE_SHIFT
from gridshift.games.line import Line
from gridshift.games.node_shift.chains import state_of
from gridshift.games.node_shift.method import win_by_method
from gridshift.games.search import finish
from tests.games.node_shift.plain_method import assert_caption_is_true
from tests.games.node_shift.study import (
    CORNERS,
    MIDDLE,
    TRAITS,
    most_painted,
    solutions,
    start_of,
    steps_from,
)
from tests.known_answers import ROOT, load_vectors

RULES = NODE_SHIFT.rules
HOW_TO, GUIDE = (
    json.loads((ROOT / "web/src/games/node-shift" / name).read_text(encoding="utf-8"))
    for name in ("how-to.json", "guide.json")
)
METHOD, ENDINGS = GUIDE["sections"][:3], GUIDE["sections"][3:]
GUIDE_TEXT = " ".join(str(paragraph) for section in GUIDE["sections"] for paragraph in section["text"])
PUZZLES = [
    (start_of(RULES.parse_board(record["board"]), goal), optimum)
    for record in load_vectors("node-shift")
    for goal, optimum in record["optimal"].items()
    if optimum
]


def test_the_how_to_examples_are_the_five_lessons():
    shown = [
        (section["heading"].lower(), section["example"]["board"], section["example"]["code"])
        for section in HOW_TO["sections"]
        if "example" in section
    ]
    assert shown == [(it["lesson"], it["board"], it["move"]) for it in load_vectors("node-shift-lessons")]


def test_the_guide_has_a_section_for_each_idea():
    sections = [(section["idea"], section["heading"]) for section in GUIDE["sections"]]
    assert sorted(sections) == sorted((idea.id, idea.name) for idea in NODE_SHIFT.coach.ideas)
    assert [section["idea"] for section in METHOD] == ["opening", "next-opening", "any-order"]


@pytest.mark.parametrize("section", METHOD, ids=lambda section: section["heading"])
def test_a_worked_example_of_the_method_is_as_its_caption_says(section):
    example = section["example"]
    line = Line.parse(NODE_SHIFT, example["board"], example["code"])
    clicks = len(finish(NODE_SHIFT.search(line.boards[0], line.won)))
    assert (len(line.moves), example["task"]) == (clicks, f"Win with {line.won} in {clicks} clicks.")
    assert_caption_is_true(line, example["caption"])


def test_how_often_the_method_is_perfect_on_a_year_of_dailies():
    def tries(board, goal, optimum):
        won = finish(win_by_method(state_of(RULES.parse_board(board), goal), optimum, 3))
        return won and won.tries

    boards = [
        [tries(daily["board"], goal, optimum) for goal, optimum in daily["optimal"].items()]
        for daily in load_vectors("dailies")
        if daily["game"] == NODE_SHIFT.id
    ]
    goals = [goal for board in boards for goal in board]
    assert "perfect with more than half of the colours" in GUIDE_TEXT
    assert 0.5 < mean(goal == 1 for goal in goals) < 0.6
    assert "three colours in four, and with some colour on 99 boards in 100" in GUIDE_TEXT
    assert round(mean(map(bool, goals)), 2) == 0.75
    assert round(mean(map(any, boards)), 2) == 0.99


def test_two_clicks_the_same_way_on_own_nodes_paint_the_same_in_either_order():
    pairs = 0
    for start, _ in PUZZLES[:10]:
        firsts = {step.move: step for step in steps_from(*start) if not step.foreign}
        painted_by = {
            (first.move, last.move): last.own
            for first in firsts.values()
            for last in steps_from(first.arrows, first.own)
            if last.move in firsts and last.move[0] == first.move[0]
        }
        assert all(own == painted_by[last, first] for (first, last), own in painted_by.items())
        pairs += len(painted_by)
    assert pairs > 100


def test_painting_the_most_is_perfect_two_times_in_five():
    assert "a perfect score on about two puzzles in five" in GUIDE_TEXT
    perfect = [
        len(finish(NODE_SHIFT.coach.simple_play(RULES.parse_board(record["board"]), goal))) == optimum
        for record in load_vectors("node-shift")
        for goal, optimum in record["optimal"].items()
        if optimum
    ]
    assert mean(perfect) == pytest.approx(2 / 5, abs=0.03)


def painted(board, move):
    return sum(old[0] != new[0] for old, new in zip(board, RULES.play(board, move), strict=True))


@pytest.mark.parametrize("section", ENDINGS, ids=lambda section: section["heading"])
def test_a_guide_position_shows_what_it_claims(section):
    example = section["example"]
    claim, caption = dict(example["claim"]), example["caption"]
    line = Line.parse(NODE_SHIFT, example["board"], example["code"])
    board, goal, clicks = line.boards[0], claim.pop("goal"), len(line.moves)
    assert line.won == goal
    assert len(finish(NODE_SHIFT.search(board, goal))) == clicks
    assert caption.startswith(f"{goal.capitalize()} in {clicks}")
    assert all(move[1:] in caption for move in line.moves)
    assert example["task"] == f"Win with {goal} in {NODE_SHIFT.count(clicks)}."
    assert section["idea"] in finish(NODE_SHIFT.coach.grade(board, goal, line.moves)).ideas

    if most := claim.pop("first_paints", None):
        *_, second_most, first = sorted(
            step.painted.bit_count() for step in steps_from(*start_of(board, goal))
        )
        assert painted(board, line.moves[0]) == most == first > second_most
        assert f"paints {most} nodes" in caption
    if trait := claim.pop("always", None):
        assert {TRAITS[trait](steps) for steps in solutions(*start_of(board, goal), clicks)} == {True}
    if greedy := claim.pop("greedy", None):
        assert painted(board, greedy["move"]) == greedy["paints"] == most_painted(*start_of(board, goal))
        rest = finish(NODE_SHIFT.search(RULES.play(board, greedy["move"]), goal))
        assert 1 + len(rest) == greedy["clicks"] > clicks
        assert f"takes {greedy['clicks']} clicks" in caption
    if steps := claim.pop("steps", None):
        assert len(RULES.chain(board, line.moves[0])) == steps
        assert f"{steps} steps and paints {painted(board, line.moves[0])} nodes" in caption
        assert claim.pop("paints") == painted(board, line.moves[0])
    for name in claim.pop("exits", []):
        ((_, node),) = RULES.chain(board, f"r{name}")
        assert NODE_SHIFT.narrator.kind_of(node) != goal
    assert claim == {}


@pytest.fixture(scope="module")
def three_click_puzzles():
    """Each one's start, and all its best solutions."""
    return [(start, solutions(*start, 3)) for start, optimum in PUZZLES if optimum == 3]


@pytest.mark.parametrize(
    ("words", "how_many", "trait", "lowest", "highest"),
    [
        ("More than half of all three-click puzzles", all, "turns both ways", 0.5, 0.66),
        ("About nine three-click puzzles in ten", any, "ends in a loop", 0.87, 0.93),
        ("About four three-click puzzles in five", any, "clicks a node twice running", 0.77, 0.83),
        ("About one three-click puzzle in thirty", all, "has a set-up click", 1 / 35, 1 / 25),
        ("About one three-click puzzle in twenty", all, "clicks another colour", 1 / 23, 1 / 17),
    ],
)
def test_the_guides_shares(three_click_puzzles, words, how_many, trait, lowest, highest):
    assert words in GUIDE_TEXT
    assert lowest < mean(how_many(map(TRAITS[trait], best)) for _, best in three_click_puzzles) < highest


def test_the_biggest_chain_is_wrong_one_time_in_three(three_click_puzzles):
    assert "about one three-click puzzle in three" in GUIDE_TEXT
    wrong = [
        max(steps[0].painted.bit_count() for steps in best) < most_painted(*start)
        for start, best in three_click_puzzles
    ]
    assert mean(wrong) == pytest.approx(1 / 3, abs=0.03)


def mean_optimum_by_nodes_owned(region):
    optima = defaultdict(list)
    for (_, own), optimum in PUZZLES:
        optima[(own & region).bit_count()].append(optimum)
    return {owned: mean(values) for owned, values in optima.items()}


def test_corners_save_clicks_and_the_middle_hardly_does():
    assert (
        "no corner needs about four clicks on average. With three corners it needs about three" in GUIDE_TEXT
    )
    corners, middle = mean_optimum_by_nodes_owned(CORNERS), mean_optimum_by_nodes_owned(MIDDLE)
    assert (corners[0], corners[3]) == pytest.approx((4, 3), abs=0.2)
    assert middle[0] - middle[3] < (corners[0] - corners[3]) / 3
