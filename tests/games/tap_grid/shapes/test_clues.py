"""Hints and the reasons for slips are read as a player would read them, and checked against plain search."""

import re

import pytest

from gridshift.games.analysis import analyse, explain_slip, slip_numbers
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.games.tap_grid import SHAPE_SHIFT, SHAPES
from tests.games.tap_grid.shapes import plain

COACH = SHAPE_SHIFT.coach


def tiles(text):
    return re.findall(r"[A-D][1-4]", text)


def taps_that_fit(board, text):
    """Check each fact in a reason, and return the taps that obey its instructions."""
    fits, optimum = set(plain.TILES), len(plain.best(board))
    for sentence in re.split(r"(?<=\.) ", text):
        said = tiles(sentence)
        if found := re.fullmatch(r"Aim for (\w+)\.", sentence):
            shape = plain.PLURALS.index(found[1])
            wanted = plain.needs(board, shape)
            assert plain.fewest(board, shape) == optimum
        elif found := re.fullmatch(r"Count (\d+) more steps for .*, to go all the way round\.", sentence):
            wanted |= {tile: wanted[tile] + int(found[1]) for tile in said}
        elif sentence == "Tap the centre of a cross in which every tile still needs a step.":
            fits = {tap for tap in fits if all(wanted[tile] for tile in plain.CROSS[tap])}
        elif sentence.endswith("and moves only tiles that still need a step."):
            fits &= plain.places(wanted, *said)
        elif sentence.startswith("Leave out"):
            fits -= set(said)
            if "dead end" in sentence:
                assert not any(plain.exact_wins(plain.after(wanted, tap)) for tap in said)
        elif "leads to a dead end at" in sentence:
            assert not plain.exact_wins(plain.after(wanted, said[0]))
        elif sentence.endswith("one step too far."):
            assert set(said[1:]) == {tile for tile in plain.CROSS[said[0]] if not wanted[tile]}
        elif found := re.fullmatch(
            r"Your taps led towards (\w+), which take (\d+) taps more than .*", sentence
        ):
            assert plain.fewest(board, plain.PLURALS.index(found[1])) == optimum + int(found[2])
        else:
            assert sentence.startswith("No shortest win from here taps")
            assert len(plain.best(SHAPES.apply(board, *said))) > optimum
    for tap in fits:
        assert len(plain.best(SHAPES.apply(board, tap))) == optimum - 1
    return fits


def follow_hints(board, choose):
    """Play along one plan, making whichever tap that fits is chosen. Returns the ideas of the hints."""
    plan, aims, ideas = list(finish(COACH.plan(board, "solved", plain.best(board)))), set(), set()
    # Plain search reaches eight taps. Further out, the solver is the judge.
    assert len(plan) > 8 or tuple(sorted(plan)) in plain.shortest_wins(board)
    while plan:
        move, reason, fits = finish(COACH.advise_along(board, "solved", tuple(plan)))
        assert plan[0] == move in fits
        assert set(fits) == taps_that_fit(board, reason.text)
        assert {plain.TILES[cell] for cell in reason.cells} <= set(tiles(reason.text))
        aims.add(reason.text.split(".")[0])
        ideas.add(reason.idea)
        tap = choose(fits)
        plan.remove(tap)
        board = SHAPES.play(board, tap)
    assert SHAPES.won(board)
    assert len(aims) == 1
    return ideas


def test_doing_what_hints_say_wins_every_level_perfectly():
    for level in path_of("shape-shift").levels:
        follow_hints(SHAPES.parse_board(level.board), max)


def test_hints_keep_their_word_on_dealt_boards_and_after_wrong_taps():
    rng, seen = Rng("hints"), set()
    for number, board in enumerate(plain.dealt(30)):
        start = Line(SHAPE_SHIFT, (board,)).play(*rng.shuffled(plain.TILES)[: number % 3]).board
        advice = finish(COACH.advise(start, "solved", plain.best(start)))
        assert set(advice.fits) == taps_that_fit(start, advice.reason.text)
        seen |= follow_hints(start, rng.choice)
    assert seen == {"cross", "last-place", "trial", "round"}


def first_slip(line):
    outlooks = finish(analyse(line, "solved"))
    numbers = slip_numbers(outlooks)
    return finish(explain_slip(line, "solved", outlooks, numbers[0])) if numbers else None


@pytest.mark.parametrize(
    ("board", "code", "opening"),
    [
        ("0000/0000/0203/2213", "D3", "Aim for circles. Tapping D3 moves C3 one step too far."),
        (
            "0000/0000/0203/2213",
            "D2 D2 D2",
            "Aim for circles. Tapping D2 moves C2, D1 and D2 one step too far.",
        ),
        (
            "0000/0000/0203/2213",
            "A1 D4 A1 A1 A1 D2 D2",
            "Four taps on one tile cancel out, as yours did on A1.",
        ),
        ("0033/0322/3333/2230", "C2", "Aim for circles. Tapping C2 leads to a dead end at B3."),
        (
            "2222/0301/0011/2222",
            "A1",
            "Aim for diamonds. Count 4 more steps for B2, to go all the way round.",
        ),
        ("3300/3000/0000/0000", "A2 B4 C1 D3 A1", "Your taps led towards triangles, which take 4 taps more"),
    ],
)
def test_a_slip_in_words(board, code, opening):
    assert first_slip(Line.parse(SHAPE_SHIFT, board, code)).reason.text.startswith(opening)


def check_slip(line, slip):
    board = line.boards[slip.number - 1]
    fits = taps_that_fit(board, slip.reason.text)
    assert slip.best in fits
    assert line.moves[slip.number - 1] not in fits
    if len(plain.shortest_wins(board)) == 1:
        assert slip.reason.idea in plain.ideas_needed(board)


def test_every_slip_gets_a_clue_and_an_idea_that_its_position_needs():
    rng, lines = Rng("stray taps"), []
    for board in plain.dealt(42):
        start = Line(SHAPE_SHIFT, (board,))
        lines.append(start.play(*finish(COACH.simple_play(board, "solved"))))
        begun = start.play(*plain.best(board)[: rng.below(3)])
        lines += map(begun.play, rng.shuffled(plain.TILES)[:3])
    slips = [(line, slip) for line in lines if (slip := first_slip(line))]
    assert len(slips) > 80
    for line, slip in slips:
        check_slip(line, slip)


def test_a_slip_is_not_blamed_on_crossing_out_where_that_is_a_dead_end():
    start = Line.parse(SHAPE_SHIFT, "2201/2013/0120/1303")
    assert {slip.reason.idea for tap in plain.TILES if (slip := first_slip(start.play(tap)))} == {"round"}
