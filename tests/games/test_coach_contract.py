"""What every coach promises. Each game's own tests check that what its ideas claim is true."""

import re
from functools import cache

import pytest

from gridshift.games.analysis import analyse, explain_slips, first_hint
from gridshift.games.coach import BAND_NAMES, Advice, Grade
from gridshift.games.line import Line
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from tests.games.sampling import is_speakable, wander
from tests.known_answers import load_vectors

CONTRIVED = {
    "node-shift": [
        "RuRuRuRu/RuRuRuRu/RuRuRuRu/RuRuRuBu",
        "RrBlRrBl/BrRlBrRl/RrBlRrBl/BrRlBrRl",
        "RuRuRuRu/RuWrWdRu/RuWuWlRu/RuRuRuRu",
    ],
    "shape-shift": ["3300/3000/0000/0000", "1100/1000/0000/0000", "2200/2000/0002/0022"],
    "light-grid": ["110/100/000", "101/010/101", *("/".join(["1" * size] * size) for size in range(3, 8))],
    "colour-sort": ["a/a/a/a", "aaa/a", "aaab/bbba/-", "abab/baba/" + "/".join("-" * 12), "a/b/a/b/a/b/a/b"],
}
"""Boards that no dealer would make."""


@cache
def cases(game):
    """A week of dailies with one goal each, then contrived boards with every goal that they can reach."""
    week = [record["board"] for record in load_vectors("dailies") if record["game"] == game.id][:7]
    goals = game.rules.goals
    longest = max(load_vectors(game.id), key=lambda vector: vector["optimal"][goals[0]] or 0)["board"]
    wanted = [(board, goals[day % len(goals)]) for day, board in enumerate([longest, *week])]
    wanted += [(board, goal) for board in CONTRIVED.get(game.id, []) for goal in goals]
    starts = [(Line.parse(game, board), goal) for board, goal in wanted]
    solved = [(start, goal, finish(game.search(start.board, goal))) for start, goal in starts]
    return [case for case in solved if case[2]]


@pytest.fixture
def ideas(game):
    return {idea.id for idea in game.coach.ideas}


def fewest(line, goal):
    return len(finish(line.game.search(line.board, goal)))


def assert_well_formed(reason, line, ideas):
    cells = range(len(line.game.rules.grid(line.board).values))
    assert reason.idea in {*ideas, None}, reason
    assert is_speakable(reason.text), reason
    assert set(reason.cells) <= set(cells), reason


def test_ideas_have_ids_names_and_summaries_of_their_own(game):
    assert len(game.coach.ideas) >= 3
    for part in zip(*game.coach.ideas, strict=True):
        assert len(set(part)) == len(part)
    for idea in game.coach.ideas:
        assert re.fullmatch("[a-z]+(-[a-z]+)*", idea.id), idea
        assert is_speakable(f"{idea.name}. {idea.summary}"), idea


def test_a_grade_is_a_band_and_known_ideas_whichever_solution_it_is_given(game, ideas):
    for start, goal, best in cases(game):
        grade = finish(game.coach.grade(start.board, goal, best))
        assert grade.band in BAND_NAMES, start
        assert sorted(grade.ideas) == sorted(ideas & set(grade.ideas)), start
        advised = start.play(finish(game.coach.advise(start.board, goal, best)).move)
        other = advised.moves + finish(game.search(advised.board, goal))
        other = other if game.rules.order_matters else other[::-1]
        assert finish(game.coach.grade(start.board, goal, other)) == grade, start
        assert finish(game.coach.grade(start.play(*best).board, goal, ())) == Grade(1), start


def test_hints_lead_along_a_shortest_solution(game, ideas):
    for line, goal, best in cases(game):
        # The first moves, where a hint is hardest to find, and the last, where the board is nearly won.
        while best:
            if len(line.moves) >= 3 and len(best) > 2:
                line, best = line.play(*best[:-2]), best[-2:]
            advice = finish(game.coach.advise(line.board, goal, best))
            if advice.reason:
                assert_well_formed(advice.reason, line, ideas)
            line = line.play(advice.move)
            rest = finish(game.search(line.board, goal))
            assert len(rest) == len(best) - 1, (line.start_text, line.code)
            best = rest


def test_hints_keep_to_one_plan_and_every_move_that_fits_one_is_a_best_move(game, ideas):
    for start, goal, best in cases(game)[1:]:
        plan = finish(game.coach.plan(start.board, goal, best))
        assert (len(plan), start.play(*plan).won) == (len(best), goal), start
        for played in {0, len(plan) // 2, len(plan) - 1}:
            line = start.play(*plan[:played])
            advice = finish(game.coach.advise_along(line.board, goal, plan[played:]))
            assert advice.move == plan[played] or not game.rules.order_matters, line
            assert advice.move in plan[played:], line
            assert not advice.fits or (advice.reason and advice.move in advice.fits), line
            for move in advice.fits:
                assert fewest(line.play(move), goal) == len(plan) - played - 1, (line, move)


def test_a_slip_that_its_coach_cannot_explain_gets_the_hint_that_avoids_it(game, monkeypatch):
    def explain(slip):
        yield 0
        return Advice(slip.best[0])

    monkeypatch.setattr(game.coach, "explain", explain)
    rng, clued = Rng("unexplained"), 0
    for start, goal, _ in cases(game)[1:5]:
        line = wander(game, start.board, rng, 3)
        outlooks = finish(analyse(line, goal))
        for slip in finish(explain_slips(line, goal, outlooks)):
            before = slip.number - 1
            hint = finish(first_hint(game, line.boards[before], goal, outlooks[before].best))
            assert slip.best == hint.move
            assert (hint.reason.text if hint.reason else game.narrator.move(hint.move)) in slip.reason.text
            clued += bool(hint.reason)
    assert clued


def test_each_slip_gets_a_reason_and_a_move_that_is_none(game, ideas):
    rng, explained = Rng("slips"), 0
    for start, goal, _ in cases(game):
        line = wander(game, start.board, rng, 3)
        outlooks = finish(analyse(line, goal))
        for slip in finish(explain_slips(line, goal, outlooks)):
            assert_well_formed(slip.reason, line, ideas)
            better = line.first(slip.number - 1).play(slip.best)
            assert fewest(better, goal) == len(outlooks[slip.number - 1].best) - 1, (line.start_text, slip)
            explained += 1
    assert explained >= 10


def test_a_walk_through_is_well_formed_and_simple_play_is_legal(game, ideas):
    for start, goal, best in cases(game):
        for reason in finish(game.coach.walk_through(start.board, goal, best)):
            assert_well_formed(reason, start, ideas)
        played = start.play(*finish(game.coach.simple_play(start.board, goal)))
        assert played.won != goal or len(played.moves) >= len(best), start


@pytest.mark.parametrize(
    "text", ["tap A1.", "Tap A1", "Tap  A1.", "Tap , then B2.", "A1 → B2.", "Tap A1. then B2.", "Tap {cell}."]
)
def test_faulty_sentences_are_seen(text):
    assert not is_speakable(text)
