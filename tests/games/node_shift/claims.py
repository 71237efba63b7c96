"""Reads the coach's sentences as a player would, with the plain rules and plain search alone.

A sentence is a claim, which must be true, or an instruction, which some clicks follow.
"""

import re
from functools import cache
from typing import NamedTuple

from bench.baseline_search import fewest_clicks
from gridshift.games import NODE_SHIFT
from gridshift.games.grid import cell_name
from tests.games.node_shift.study import start_of

RULES = NODE_SHIFT.rules
NODES = [cell_name(cell, 4) for cell in range(16)]
MOVES = [way + node for node in NODES for way in "rl"]
CORNERS = {"A1", "A4", "D1", "D4"}
OUTWARD = {"u": "A", "r": "4", "d": "D", "l": "1"}
WAYS = {"clockwise": "r", "counter-clockwise": "l"}


class Position(NamedTuple):
    board: tuple
    goal: str

    def after(self, *moves):
        return Position(RULES.play(self.board, moves[0]), self.goal).after(*moves[1:]) if moves else self

    @property
    def own(self):
        return {name for name, node in zip(NODES, self.board, strict=True) if node[0] == self.goal[0].upper()}

    @property
    def fewest(self):
        return _fewest(*start_of(*self))

    def is_best(self, move):
        return self.after(move).fewest == self.fewest - 1

    def wins(self, *moves):
        return len(self.after(*moves).own) == 16

    def gain(self, move):
        return self.after(move).own - self.own

    def path(self, move):
        return [NODES[cell] for cell, _ in RULES.chain(self.board, move)]

    def biggest(self):
        most = max(len(self.gain(move)) for move in MOVES)
        return [move for move in MOVES if len(self.gain(move)) == most]

    def exits(self, way):
        arrows = {name: RULES.chain(self.board, way + name)[0][1][1] for name in set(NODES) - self.own}
        return {name for name, arrow in arrows.items() if OUTWARD[arrow] in name}


_fewest = cache(fewest_clicks)

INSTRUCTIONS = {
    "Find a WAY click that makes the whole board GOAL.": lambda at, it, way: it[0] == way and at.wins(it),
    "Find a WAY click that paints NODES GOAL.": lambda at, it, way, nodes: (
        it[0] == way and nodes <= at.gain(it)
    ),
    "Find a click that gains exactly COUNT for GOAL.": lambda at, it, count: len(at.gain(it)) == count,
    "Find a WAY click on GOAL that gains no node.": (
        lambda at, it, way: it[0] == way and it[1:] in at.own and not at.gain(it)
    ),
    "Find a WAY click on a node that is not GOAL.": lambda at, it, way: it[0] == way and it[1:] not in at.own,
    "Find a click after which MOVE wins.": lambda at, it, last: at.wins(it, last),
    "In all, it must gain exactly COUNT.": lambda at, it, count: len(at.gain(it)) == count,
    "Its chain must turn NODES.": lambda at, it, nodes: nodes <= set(at.path(it)),
    "Its chain must not turn NODES.": lambda at, it, nodes: not nodes & set(at.path(it)),
    "Its chain must leave the board at once.": lambda at, it: len(at.path(it)) == 1,
    "Start in row LINE.": lambda at, it, row: it[1] == row,
    "Start in column LINE.": lambda at, it, column: it[2] == column,
}
"""Whether a click does what each says."""

LEADS = {
    "Here it pays to paint the most.": lambda at, fits: set(fits) & set(at.biggest()),
    "Here you need not paint the most.": lambda at, fits: set(fits) - set(at.biggest()),
    "Here, painting the most wastes a click.": lambda at, fits: not any(map(at.is_best, at.biggest())),
    "Corners are hard to reach, and painting the most would miss NODES.": lambda at, fits, nodes: (
        nodes <= CORNERS - at.own
        and not any(nodes & at.gain(it) or at.is_best(it) for it in at.biggest())
        and all(nodes & at.gain(it) for it in fits)
    ),
    "A click on another colour can set up the win.": lambda at, fits: all(
        it[1:] not in at.own for it in fits
    ),
    "It pays to set up the arrows first.": lambda at, fits: not any(map(at.gain, fits)),
    "Two clicks on one node can win.": lambda at, fits: all(
        any(at.wins(it, way + it[1:]) for way in "rl") for it in fits
    ),
    "Two WAY clicks can win, in either order.": lambda at, fits, way: all(
        any(it[0] == then[0] == way and at.wins(it, then) and at.wins(then, it) for then in MOVES)
        for it in fits
    ),
    "MOVE would miss NODES, but can win once its path is changed.": lambda at, fits, move, nodes: (
        not nodes & at.after(move).own and not at.is_best(move) and all(at.wins(it, move) for it in fits)
    ),
    "A win in two clicks needs both directions.": lambda at, fits: (
        at.fewest == 2 and not any(at.wins(one, two) for one in MOVES for two in MOVES if one[0] == two[0])
    ),
    "Turned WAY, NODES both point off the board, and a chain leaves only once.": (
        lambda at, fits, way, nodes: len(nodes) == 2 and nodes <= at.exits(way)
    ),
    "Turned WAY, NODES points off the board, so a winning WAY chain ends there.": (
        lambda at, fits, way, nodes, same: (
            way == same and nodes == at.exits(way) and all({at.path(it)[-1]} == nodes for it in fits)
        )
    ),
    "A winning chain comes back to NODES.": lambda at, fits, nodes: any(
        at.wins(it) and all(at.path(it).count(node) > 1 for node in nodes) for it in fits
    ),
    "Each visit sends it a new way.": lambda at, fits: True,
    "No clockwise click wins.": lambda at, fits: not any(at.wins("r" + node) for node in NODES),
    "The winning chain must reach NODES.": lambda at, fits, nodes: at.fewest == 1 and not nodes & at.own,
}
"""Whether each is true, and stays true whichever of the fitting clicks is played."""

FAULTS = {
    "MOVE painted over the last of GOAL, which cannot come back.": lambda at, slip: not at.after(slip).own,
    "MOVE spread another colour, which painted over NODES.": (
        lambda at, slip, nodes: nodes <= at.own - at.after(slip).own
    ),
    "MOVE missed NODES.": lambda at, slip, nodes: not nodes & at.after(slip).own,
    "MOVE came too early, and missed NODES.": lambda at, slip, nodes: (
        not nodes & at.after(slip).own
        and any(
            nodes <= at.after(it).gain(slip) and at.after(it, slip).fewest == at.fewest - 2 for it in MOVES
        )
    ),
    "After MOVE, no click could win: NODES would turn off the board clockwise, "
    "and NODES counter-clockwise.": (
        lambda at, slip, one, other: (
            one <= at.after(slip).exits("r")
            and other <= at.after(slip).exits("l")
            and at.after(slip).fewest > 1
        )
    ),
    "MOVE gained COUNT.": lambda at, slip, count: len(at.gain(slip)) == count,
    "MOVE gained no node.": lambda at, slip: not at.gain(slip),
    "After it, a win still needed more than COUNT.": lambda at, slip, count: (
        at.after(slip).fewest > count == at.fewest - 1
    ),
    "Here is a clue to a better click.": lambda at, slip: True,
}
"""Whether each is true of a slip. Their MOVE is that slip."""

PARTS = {
    "MOVE": (r"([A-D][1-4] (?:counter-)?clockwise)", lambda text: WAYS[text[3:]] + text[:2]),
    "WAY": (r"((?:counter-)?clockwise)", WAYS.get),
    "NODES": (r"([A-D][1-4](?:(?:, | and )[A-D][1-4])*)", lambda text: set(re.findall("[A-D][1-4]", text))),
    "COUNT": (r"(\d+) (?:node|click)s?", int),
    "LINE": (r"([A-D1-4])", str),
}
PART = re.compile("|".join(PARTS))


@cache
def _pattern(form, goal):
    return re.compile(PART.sub(lambda part: PARTS[part[0]][0], re.escape(form.replace("GOAL", goal))))


def sentences(text, goal):
    """Yield the form of each sentence, and its values. A sentence of no known form fails."""
    for sentence in re.split(r"(?<=\.) ", text):
        forms = [
            form for form in (*INSTRUCTIONS, *LEADS, *FAULTS) if _pattern(form, goal).fullmatch(sentence)
        ]
        assert len(forms) == 1, sentence
        texts = _pattern(forms[0], goal).fullmatch(sentence).groups()
        yield forms[0], [PARTS[part][1](it) for part, it in zip(PART.findall(forms[0]), texts, strict=True)]


def check(advice, at, slip=None):
    """Fail unless the reason is true, and exactly the clicks of `fits` follow it, and all those are best."""
    said, where = list(sentences(advice.reason.text, at.goal)), (advice, RULES.format_board(at.board), slip)
    fits = MOVES
    for form, values in said:
        if form in INSTRUCTIONS:
            fits = [it for it in fits if INSTRUCTIONS[form](at, it, *values)]
    assert sorted(fits) == sorted(advice.fits), where
    assert advice.move in fits, where
    assert all(map(at.is_best, fits)), where
    for form, values in said:
        if form in LEADS:
            assert LEADS[form](at, fits, *values), where
        elif form in FAULTS:
            assert slip, where
            assert "MOVE" not in form or values.pop(0) == slip, where
            assert FAULTS[form](at, slip, *values), where
    assert {NODES[cell] for cell in advice.reason.cells} <= set(re.findall("[A-D][1-4]", advice.reason.text))
    return {form for form, _ in said}
