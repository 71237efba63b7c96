"""What the coach claims, against search that knows only the rules."""

import re
from collections import Counter

import pytest

from gridshift.games.analysis import analyse, explain_slip, first_hint, slip_numbers
from gridshift.games.coach import Slip
from gridshift.games.colour_sort import COLOUR_SORT, RULES
from gridshift.games.colour_sort import coach as coach_module
from gridshift.games.colour_sort.rules import move_text, stacks_of
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from tests.games.colour_sort.literal import moves_that_follow, moves_that_obey
from tests.games.colour_sort.plain import Map, ideas_used, legal, scattered
from tests.known_answers import load_vectors

COACH = COLOUR_SORT.coach
IDEAS = {idea.id for idea in COACH.ideas}
DAILIES = [RULES.parse_board(day["board"]) for day in load_vectors("dailies") if day["game"] == "colour-sort"]


@pytest.fixture(scope="module")
def maps():
    rng = Rng("coach")
    boards = [scattered(rng, *shape) for shape in [(3, 4), (4, 5), (5, 6), (5, 6)] for _ in range(40)]
    boards += [scattered(rng, 4, 6) for _ in range(6)]
    return [known for known in map(Map, boards) if known.distance(known.start)]


@pytest.fixture(scope="module")
def positions(maps):
    """Unsolved positions that can be won, from all through each game."""
    rng = Rng("positions")
    # Few positions have matches of which every one must wait, or need a split.
    rare = [RULES.parse_board("cccd/eb/ddea/gbff/-/fe/ggga/bbaf/cdae")]
    rare += [
        RULES.parse_board(level.board) for level in path_of("colour-sort").levels if level.chapter == "split"
    ]
    return [(Map(board), board) for board in rare] + [
        (known, tuple(rng.shuffled(position)))
        for known in maps
        for position in rng.shuffled(sorted(filter(known.distance, known.distances)))[:12]
    ]


def advice_on(board):
    return finish(first_hint(COLOUR_SORT, board, "solved", finish(shortest(board))))


def explanation(text, move):
    line = Line.parse(COLOUR_SORT, text, move)
    return finish(explain_slip(line, "solved", finish(analyse(line, "solved")), 1))


def assert_well_formed(reason, most_words):
    assert re.fullmatch(r"[A-Z][A-Za-z0-9 ,.:]*\.", reason.text)
    assert len(reason.text.split()) <= most_words
    assert {int(number) - 1 for number in re.findall(r"[Ss]tacks? (\d+)", reason.text)} <= set(reason.cells)


def test_a_grade_lists_exactly_the_ideas_that_no_shortest_solution_avoids(maps):
    seen = set()
    for known in maps:
        grade = finish(COACH.grade(known.start, "solved", finish(shortest(known.start))))
        assert set(grade.ideas) == known.needed_ideas()
        seen |= set(grade.ideas)
    assert seen == IDEAS


def test_a_sorted_board_is_gentle_and_needs_nothing():
    assert finish(COACH.grade(("aaaa", ""), "solved", ())) == (1, ())


def assert_keeps_its_word(advice, board, known):
    """The moves that obey the hint's own words are those that it lists, and each is a best move."""
    best = known.best_moves(board)
    assert stacks_of(advice.move) in best
    if advice.reason:
        obeying = moves_that_obey(advice.reason.text, board, best)
        assert stacks_of(advice.move) in obeying == set(map(stacks_of, advice.fits)) <= best, (board, advice)
        assert advice.reason.idea in ideas_used(board, stacks_of(advice.move), best)
        assert_well_formed(advice.reason, most_words=34)


def test_every_move_that_does_what_a_hint_says_is_a_best_one(positions):
    ideas = []
    for known, board in positions:
        advice = advice_on(board)
        assert_keeps_its_word(advice, board, known)
        assert finish(COACH.advise(board, "solved", finish(shortest(board)))) == advice
        ideas.append(advice.reason and advice.reason.idea)
    assert set(ideas) - {None} == IDEAS
    assert ideas.count(None) < len(ideas) / 50


def test_hints_keep_their_word_and_their_plan_along_every_level():
    for level in path_of("colour-sort").levels:
        board = RULES.parse_board(level.board)
        known, plan = Map(board), finish(COACH.plan(board, "solved", finish(shortest(board))))
        assert len(plan) == level.optimal
        for played, move in enumerate(plan):
            advice = finish(COACH.advise_along(board, "solved", plan[played:]))
            assert advice.move == move
            assert advice.fits, (level.number, played)
            assert_keeps_its_word(advice, board, known)
            board = RULES.apply(board, move)


@pytest.mark.parametrize(
    ("level", "tempting", "instruction"),
    [
        (38, "1-3", "Uncover green by moving red onto more red."),
        (40, "2-6", "Uncover purple by moving yellow onto more yellow."),
        (52, "5-4", "Uncover yellow by moving green onto more green."),
    ],
)
def test_a_hint_rules_out_a_losing_move_onto_the_same_stack(level, tempting, instruction):
    board = RULES.parse_board(path_of("colour-sort").levels[level - 1].board)
    advice = advice_on(board)
    assert stacks_of(tempting) not in Map(board).best_moves(board)
    assert stacks_of(tempting)[1] == stacks_of(advice.move)[1]
    assert advice.reason.text.endswith(instruction)
    assert tempting not in advice.fits


def test_nine_in_ten_first_hints_on_dailies_have_a_clue():
    clued = [bool(advice_on(board).fits) for board in DAILIES[:70]]
    assert sum(clued) >= 0.9 * len(clued)


def test_every_slip_gets_an_idea_a_better_move_and_the_truth_about_dead_ends(positions):
    seen = Counter()
    for known, board in positions[:8] + positions[8::2]:
        best, best_moves = finish(shortest(board)), known.best_moves(board)
        for played, after in legal(board):
            if played in best_moves:
                continue
            slip = Slip("solved", (board, after), (move_text(*played),), best, finish(shortest(after)))
            move, reason, fits = finish(COACH.explain(slip))
            assert stacks_of(move) in best_moves
            assert reason.idea in ideas_used(board, stacks_of(move), best_moves)
            assert_well_formed(reason, most_words=45)
            assert ("dead end" in reason.text) == (known.distance(after) is None)
            if "no stack can be emptied" in reason.text:
                assert all(map(all, Map(after).moves))
                seen["jammed"] += 1
            if reason.idea == "direction":
                assert stacks_of(move) == played[::-1]
            if instruction := reason.text.partition(" Instead: ")[2]:
                assert moves_that_follow(instruction, board) == set(map(stacks_of, fits)) <= best_moves
            seen["clue" if instruction else "no clue"] += 1
            seen[reason.idea] += 1
    assert seen.keys() - {"no clue"} == IDEAS | {"jammed", "clue"}
    assert seen["no clue"] < seen["clue"] / 50


@pytest.mark.parametrize(
    ("board", "move", "text"),
    [
        (
            "aacc/bcb/aaed/cbd/-/ed/beed",
            "3-4",
            "The green on top of stack 4 must move later, and a bigger block can move as one. "
            "Add more green to stack 4.",
        ),
        (
            "ee/eeaa/ddd/ccc/-/dbbb/bcaa",
            "2-5",
            "No stack has red at the bottom, so red needs an empty one. Move red into an empty stack.",
        ),
        (
            "-/ccb/ddc/bbc/eee/eaaa/ddab",
            "4-3",
            "The yellow tiles on stacks 3 and 4 can join either way round, but only one way is shortest. "
            "Uncover blue by moving yellow onto more yellow.",
        ),
    ],
)
def test_hints_in_words(board, move, text):
    advice = advice_on(RULES.parse_board(board))
    assert (advice.move, advice.reason.text) == (move, text)


@pytest.mark.parametrize(
    ("board", "move", "text"),
    [
        (
            "aagg/gbb/-/dgff/ccea/eed/caf/bbfd/ced",
            "6-9",
            "Stack 6 to 9 uses up room that other green tiles need. "
            "Instead: Uncover orange by moving green onto more green.",
        ),
        (
            "eeeb/aaa/be/bbcc/cddd/cad/-",
            "1-7",
            "Stack 1 to 7 gains nothing, as blue is already at the bottom of stacks 3 and 4. "
            "Instead: Move green into an empty stack.",
        ),
        (
            "bb/-/eeia/fiag/ccch/fffa/ee/iiag/dddc/bgbg/hhhd",
            "3-2",
            "Stack 3 to 2 gives red an empty stack too soon. "
            "Your move is a dead end: no stack can be emptied. "
            "Instead: Move pink into an empty stack, to uncover blue that can then join more blue.",
        ),
    ],
)
def test_slips_in_words(board, move, text):
    assert explanation(board, move).reason.text == text


def test_dailies_fill_every_band_and_simple_players_first_slips_have_ideas():
    bands, ideas = set(), []
    for board in DAILIES[:35]:
        bands.add(finish(COACH.grade(board, "solved", finish(shortest(board)))).band)
        line = Line(COLOUR_SORT, (board,)).play(*finish(COACH.simple_play(board, "solved")))
        outlooks = finish(analyse(line, "solved"))
        for number in slip_numbers(outlooks)[:1]:
            ideas.append(finish(explain_slip(line, "solved", outlooks, number)).reason.idea)
    assert bands == {1, 2, 3, 4, 5}
    assert len(ideas) > 15
    assert set(ideas) <= IDEAS


def test_where_the_coach_cannot_search_it_says_only_what_is_plain(monkeypatch):
    monkeypatch.setattr(coach_module, "HINT_POSITIONS", 0)
    monkeypatch.setattr(coach_module, "GRADE_POSITIONS", 0)
    board = RULES.parse_board("abab/baba/-/-")
    best = finish(shortest(board))
    advice = finish(COACH.advise(board, "solved", best))
    assert (advice.move, advice.reason.idea) == (best[0], "park")
    assert advice.fits == (f"{best[0][0]}-3", f"{best[0][0]}-4")
    assert finish(COACH.grade(board, "solved", best)).ideas == ("join",)
