"""Whatever the coach says of seeded random positions is checked against plain search."""

import re
from collections import Counter
from datetime import date, timedelta

import pytest

from gridshift.games.analysis import analyse, explain_slips
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHT_GRID
from tests.games.lights.plain import Lights, figures, named, needs

COACH = LIGHT_GRID.coach
IDEAS = {idea.id for idea in COACH.ideas}


def scrambles():
    rng = Rng("light coach")
    for size, count in {3: 25, 4: 80, 5: 180, 6: 20, 7: 8}.items():
        for _ in range(count):
            dark = Lights(size)
            lights = dark.after(rng.shuffled(dark.cells)[: 1 + rng.below(3 * size)])
            if lights.lit:
                yield lights


POSITIONS = list(scrambles())


def ask(method, lights):
    board = LIGHT_GRID.rules.parse_board(lights.text)
    return finish(method(board, "solved", tuple(sorted(lights.shortest[0]))))


def review(board, moves):
    line = Line.parse(LIGHT_GRID, board, " ".join(moves))
    return finish(explain_slips(line, "solved", finish(analyse(line, "solved"))))


def marked(lights, reason):
    return {lights.cells[cell] for cell in reason.cells}


SIDES = {"below": (1, 0), "above": (-1, 0), "to the right of": (0, 1), "to the left of": (0, -1)}


def taps_that_fit(lights, text):
    """Read a reason as a player would. Each fact must be true; exactly one sentence says what to tap."""
    (fits,) = [taps for each in re.split(r"(?<=\.) ", text) if (taps := read(lights, each[:-1])) is not True]
    assert fits, (lights.text, text)
    return fits


def read(lights, sentence):
    """Return the taps that obey an instruction, or whether a fact is true."""
    said, wins = named(sentence), lights.shortest
    if sentence.startswith("Tap the centre of a whole cross"):
        return lights.whole_crosses
    if sentence.startswith("Tap the centre of the cross whose arms are"):
        return {tap for tap in lights.cells if lights.cross(tap) - {tap} == set(said)}
    if found := re.fullmatch(r"Tap just (.*) a light that is on in (?:row|column) (.)", sentence):
        down, right = SIDES[found[1]]
        return {f"{chr(ord(lit[0]) + down)}{int(lit[1]) + right}" for lit in lights.lit if found[2] in lit}
    if sentence.endswith("in the top row, and a chase down will do the rest"):
        return {*said, *lights.after(said).chase()} in wins and set(said) <= lights.top and set(said)
    if found := re.fullmatch(r"Chasing the lights (?:to the )?(\w+) wins in the fewest taps", sentence):
        return set(lights.chase(found[1])) in wins
    facts = {
        "Chasing down would leave": lambda: set(said) == lights.left_on,
        "Chasing would win in": lambda: figures(sentence) == [len(lights.table_win)],
        "A quiet pattern cuts that to": lambda: (
            figures(sentence)[0] == lights.optimum < len(lights.table_win)
        ),
        "A cross has its centre off": lambda: any(win - lights.lit for win in wins),
        "A cross is off at": lambda: any(
            all(gap not in lights.lit and len(lights.cross(gap) & win) > 1 for gap in said) for win in wins
        ),
        "The cross around": lambda: said[0] in lights.false_crosses,
        "looks like the centre of a cross": lambda: said[0] in lights.false_crosses,
        "No shortest win from here taps": lambda: all(said[0] not in win for win in wins),
    }
    (fact,) = (fact for words, fact in facts.items() if words in sentence)
    return fact()


def check_advice(lights, advice):
    assert advice.move in advice.fits
    assert set(advice.fits) == taps_that_fit(lights, advice.reason.text)
    assert set(advice.fits) <= frozenset().union(*lights.shortest)
    assert not re.search(r"\b(first|before|start|order)\b", advice.reason.text, re.IGNORECASE)


def follow_hints(lights, choose):
    """Play along one plan, making whichever tap that fits is chosen. Returns the ideas of the hints."""
    plan, ideas = list(ask(COACH.plan, lights)), set()
    assert set(plan) in lights.shortest
    while plan:
        advice = finish(COACH.advise_along(LIGHT_GRID.rules.parse_board(lights.text), "solved", tuple(plan)))
        check_advice(lights, advice)
        assert advice.move == plan[0]
        assert len(advice.reason.text.split()) <= 40
        ideas.add(advice.reason.idea)
        tap = choose(advice.fits)
        plan.remove(tap)
        lights = lights.after([tap])
    assert not lights.lit
    return ideas


def test_doing_what_hints_say_wins_every_level_perfectly():
    for level in path_of("light-grid").levels:
        follow_hints(Lights.parse(level.board), max)


def test_every_tap_that_fits_a_hint_is_a_best_one():
    rng, seen = Rng("hints"), set()
    for lights in POSITIONS:
        check_advice(lights, ask(COACH.advise, lights))
    for lights in POSITIONS[::4]:
        seen |= follow_hints(lights, rng.choice)
    assert seen == IDEAS - {"cancel"}


def test_any_tap_of_any_shortest_win_has_a_clue():
    rng = Rng("other plans")
    for lights in POSITIONS:
        plan = tuple(rng.shuffled(sorted(lights.shortest[-1])))
        advice = finish(COACH.advise_along(LIGHT_GRID.rules.parse_board(lights.text), "solved", plan))
        check_advice(lights, advice)
        assert advice.move == plan[0]
        assert set(advice.fits) <= set(plan)


def test_a_hint_gives_the_tables_answer():
    advice = ask(COACH.advise, Lights.parse("00000/00000/00000/00000/11011"))
    assert advice.reason.text == (
        "Chasing down would leave E1, E2, E4 and E5 on. "
        "Tap A3 in the top row, and a chase down will do the rest."
    )


def test_a_slip_gets_the_clue_and_the_idea_of_the_position_before_it():
    rng = Rng("slips")
    for lights in POSITIONS[::2]:
        wrong = sorted(set(lights.cells).difference(*lights.shortest))
        hinted = ask(COACH.advise, lights)
        for tap in {rng.choice(wrong), max(wrong, key=lights.gain)} if wrong else ():
            (slip,) = review(lights.text, [tap])
            assert named(slip.reason.text)[0] == tap
            assert taps_that_fit(lights, slip.reason.text) == set(hinted.fits)
            assert (slip.best, slip.reason.idea) == (hinted.move, hinted.reason.idea)


@pytest.mark.parametrize(
    ("code", "number", "why"),
    [
        ("C3 B2 C3", 1, "You tapped C3 more than once, and two taps cancel."),
        ("B2 C3 B2", 3, "You tapped B2 more than once, and two taps cancel."),
        ("C3 C3 C3 C3", 3, "You tapped C3 more than once, and two taps cancel."),
        ("C3 C3 C3", 3, "No shortest win from here taps C3."),
    ],
)
def test_only_taps_that_cancel_are_named_as_such(code, number, why):
    reasons = {slip.number: slip.reason for slip in review("01000/11100/01010/00111/00010", code.split())}
    assert reasons[number].text.startswith(why)


def guided(lights, taps):
    return COACH.guided_moves(LIGHT_GRID.rules.parse_board(lights.text), tuple(taps))


def test_the_guides_own_ways_are_known_as_such():
    for lights in POSITIONS:
        trial, top = lights.chase(), sorted(lights.table_win & lights.top)
        twice = [*trial, *top, *lights.after(trial + top).chase()]
        for taps in (trial, lights.chase("left"), twice, sorted(lights.wins[-1])):
            assert guided(lights, taps) == len(taps) or set(taps) <= lights.top


def test_taps_that_stray_from_the_guide_are_not_excused():
    lights = Lights.parse("11111/11111/11111/11111/11111")
    trial = lights.chase()
    assert guided(lights, [*trial, "C3", "A1"]) == len(trial)
    assert guided(lights, ["C3", *trial]) == 0
    assert guided(lights, ["A1", "A2", "A2"]) == 0
    assert guided(lights, ["A3", *lights.after(["A3"]).chase()]) == 0


def test_a_walk_through_taps_out_a_shortest_win():
    for lights in POSITIONS:
        taps = []
        for step in ask(COACH.walk_through, lights):
            if told := re.search(r"\b[Tt]ap ([A-G]\d.*)", step.text):
                assert set(named(told[1])) == marked(lights, step)
                if step.text.startswith("To put out"):
                    assert set(named(step.text[: told.start()])) <= lights.after(taps).lit
                taps += named(told[1])
        assert len(taps) == lights.optimum
        assert not lights.after(taps).lit


def test_a_grade_names_only_ideas_that_the_board_needs():
    seen = set()
    for lights in POSITIONS:
        grade = ask(COACH.grade, lights)
        assert grade.ideas
        assert [idea for idea in grade.ideas if not needs(lights, idea)] == [], lights.text
        assert (grade.band >= 3) == needs(lights, "chase")
        assert (grade.band >= 4) == (needs(lights, "last-row") or needs(lights, "quiet-pattern"))
        seen.update(grade.ideas)
    assert seen == IDEAS


def test_a_dark_board_is_gentle_and_needs_nothing():
    assert ask(COACH.grade, Lights(5)) == (1, ())
    assert ask(COACH.walk_through, Lights(5)) == ()


def test_dailies_fall_in_every_band_and_the_simple_players_first_slip_has_a_reason():
    bands = Counter()
    for day in range(140):
        board = finish(LIGHT_GRID.daily(date(2027, 1, 4) + timedelta(day)))
        bands[finish(COACH.grade(board, "solved", finish(LIGHT_GRID.search(board, "solved")))).band] += 1
        if day < 21:
            slips = review(LIGHT_GRID.rules.format_board(board), finish(COACH.simple_play(board, "solved")))
            assert all(slip.reason.idea for slip in slips)
    assert sorted(bands) == [1, 2, 3, 4, 5]
