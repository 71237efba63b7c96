"""The method that the course and the guide teach, followed with plain play and no part of the coach."""

import re
from itertools import islice

from gridshift.games import NODE_SHIFT
from gridshift.games.line import Line
from tests.games.node_shift.study import CORNERS, MIDDLE, solutions, start_of, steps_from


def openings(arrows, own):
    """The clicks that paint, biggest first. Among equals: most corners, most edges, then reading order."""

    def rank(step):
        counts = [(step.painted & cells).bit_count() for cells in (0xFFFF, CORNERS, ~MIDDLE)]
        return [-count for count in counts], step.move[1:], step.move[0] != "r"

    return sorted((step for step in steps_from(arrows, own) if step.painted), key=rank)


def tries(start, clicks):
    """For each opening at the first click: the openings played until two clicks remain, and their endings."""
    for first in openings(*start):
        opened = [first]
        while len(opened) < clicks - 2 and (choices := openings(opened[-1].arrows, opened[-1].own)):
            opened.append(choices[0])
        yield opened, solutions(opened[-1].arrows, opened[-1].own, 2)


def winning_try(start, clicks, most=3):
    """The first try that has an ending: its number from 1, its openings and its endings. Else None."""
    numbered = enumerate(islice(tries(start, clicks), most), 1)
    return next(((number, opened, endings) for number, (opened, endings) in numbered if endings), None)


def assert_caption_is_true(line, caption):
    """A worked example names each click in order, with its gain if it gives one, after any failed opening."""
    start = start_of(line.boards[0], line.won)
    number, opened, _ = winning_try(start, len(line.moves))
    steps = [*openings(*start)[: number - 1], *opened]
    said = re.findall(r"([A-D][1-4]) (counter-)?clockwise(?: paints (\d+))?", caption)
    moves = [("l" if counter else "r") + cell for cell, counter, _ in said]
    assert moves == [*(step.move for step in steps), *line.moves[-2:]]
    assert [int(gain) for *_, gain in said if gain] == [step.painted.bit_count() for step in steps]
    assert ("no ending" in caption) == (number > 1)
    if "either order" in caption:
        *before, first, last = line.moves
        assert Line.parse(NODE_SHIFT, line.start_text, " ".join([*before, last, first])).won == line.won
