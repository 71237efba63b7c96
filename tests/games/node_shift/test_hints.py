"""Hints and reviews keep their word: claims.py reads each sentence again, and plain search judges it."""

from statistics import mean

import pytest

import gridshift
from gridshift.games import NODE_SHIFT
from gridshift.games.coach import Advice, Slip
from gridshift.games.node_shift.chains import play, play_all, state_of
from gridshift.games.node_shift.hints import hint, nodes
from gridshift.games.node_shift.slips import why
from gridshift.games.path import path_of
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from tests.games.node_shift.boards import DAILIES, blue_positions
from tests.games.node_shift.claims import FAULTS, INSTRUCTIONS, LEADS, MOVES, Position, check

RULES, COACH, LEVELS = NODE_SHIFT.rules, NODE_SHIFT.coach, path_of("node-shift").levels


def solve(at):
    return finish(NODE_SHIFT.search(*at))


def advise(at):
    return finish(COACH.advise(*at, solve(at)))


def at_level(number):
    level = LEVELS[number - 1]
    return Position(RULES.parse_board(level.board), level.goal)


def check_along_the_plan(at):
    """Check the hint for each click of the coach's plan, and return the forms of sentence that were used."""
    plan, forms = finish(COACH.plan(*at, solve(at))), set()
    assert at.wins(*plan)
    for played in range(len(plan)):
        here = at.after(*plan[:played])
        advice = finish(COACH.advise_along(*here, plan[played:]))
        assert advice.move == plan[played]
        if advice.reason:
            forms |= check(advice, here)
            assert NODE_SHIFT.narrator.move(advice.move) not in advice.reason.text
            assert len(advice.reason.text.split()) <= 33
        else:
            assert advice == Advice(plan[played])
    return forms


def test_hints_keep_their_word_along_every_level_and_on_random_positions():
    starts = [at_level(level.number) for level in LEVELS]
    starts += [Position(board, "blue") for board, best in blue_positions() if len(best) <= 4]
    assert set().union(*map(check_along_the_plan, starts)) == {*INSTRUCTIONS, *LEADS}


def test_nearly_every_first_hint_of_a_daily_has_a_clue():
    starts = [Position(board, goal) for board, optima in DAILIES[:70] for goal in optima]
    assert mean(bool(advise(at).fits) for at in starts) >= 0.97


def test_level_24_does_not_invite_the_smaller_chain_that_loses():
    at = at_level(24)
    assert "D1" in at.gain("lB1")
    assert not at.is_best("lB1")
    check(advice := advise(at), at)
    assert "lB1" not in advice.fits


def test_level_72_narrows_down_the_click_on_another_colour():
    at = at_level(72)
    check(advice := advise(at), at)
    assert advice.reason.idea == "other-colour"
    assert len(advice.fits) <= 2


def test_the_daily_of_2_january_2027_promises_no_second_click_on_one_node():
    at = Position(DAILIES[8][0], "blue")
    check(advice := advise(at), at)
    assert advice.reason.idea != "again"
    for move in advice.fits:
        check_along_the_plan(at.after(move))


def explain(at, played):
    best, end = solve(at), at.after(played)
    return finish(COACH.explain(Slip(at.goal, (at.board, end.board), (played,), best, solve(end))))


def test_every_slip_gets_a_true_reason_with_a_clue_or_else_a_better_click():
    rng, forms = Rng("slips"), set()
    slips = [(Position(RULES.parse_board("RuBrWuRd/RlRdRlRu/RrRlRdRu/RuRdRrRl"), "blue"), "rA1")]
    for at in (Position(board, "blue") for board, best in blue_positions() if len(best) <= 3):
        slips += [(at, move) for move in (at.biggest()[0], rng.choice(MOVES)) if not is_best(at, move)]
    for at, played in slips:
        advice = explain(at, played)
        assert advice.reason.idea
        if advice.fits:
            forms |= check(advice, at, played)
        else:
            assert at.is_best(advice.move)
            assert f"{NODE_SHIFT.narrator.move(advice.move)} was the click to play" in advice.reason.text
            assert "It gains" in advice.reason.text
    assert forms >= set(FAULTS)


def is_best(at, move):
    rest = solve(at.after(move))
    return rest is not None and len(rest) < len(solve(at))


@pytest.mark.parametrize("wrong", ["Find a counter-clockwise click that paints D1 white.", "Start in row B."])
def test_the_check_sees_an_instruction_that_a_slip_follows(wrong):
    at = at_level(24)
    advice = advise(at)
    with pytest.raises(AssertionError):
        check(advice._replace(reason=advice.reason._replace(text=wrong, cells=())), at)


def test_the_released_functions_give_the_coachs_reasons():
    at = at_level(24)
    plan = play_all(state_of(*at), finish(COACH.plan(*at, solve(at))))
    assert hint(plan, at.goal, both_ways=False) == advise(at).reason
    assert why(play(plan[0].start, "lB1"), plan, at.goal) == explain(at, "lB1").reason
    assert nodes(0b11111) == "5 nodes, including A1, A2, A3 and A4"


def test_a_slip_on_another_colour_gets_the_idea_of_the_better_click():
    board = "RrWlWuWl/BlBuBlRl/BlRrBlBd/RlWrBuWu"
    (slip,) = gridshift.review("node-shift", board, "rC1", "white").slips
    assert "painted over A3 and A4" in slip.why
    assert slip.idea == gridshift.hint("node-shift", board, "white").idea == "next-opening"
