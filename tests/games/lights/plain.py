"""Light Grid worked out plainly, on cell names, with none of the solver or the coach."""

import re
from functools import cache
from itertools import combinations, pairwise

ROWS = "ABCDEFG"


def named(text):
    """The cells that a sentence names, in its order."""
    return re.findall(r"\b[A-G][1-7]\b", text)


def figures(text):
    return [int(figure) for figure in re.findall(r"\b\d+\b", text)]


@cache
def rows(size):
    return [[f"{row}{column + 1}" for column in range(size)] for row in ROWS[:size]]


@cache
def cross(size, centre):
    def distance(cell):
        return abs(ord(cell[0]) - ord(centre[0])) + abs(int(cell[1]) - int(centre[1]))

    return frozenset(cell for row in rows(size) for cell in row if distance(cell) <= 1)


class Lights:
    def __init__(self, size, lit=()):
        self.size, self.lit, self.rows = size, frozenset(lit), rows(size)
        self.cells = [cell for row in self.rows for cell in row]
        self.top = frozenset(self.rows[0])

    @classmethod
    def parse(cls, text):
        dark = cls(text.count("/") + 1)
        digits = text.replace("/", "")
        return cls(dark.size, [cell for cell, digit in zip(dark.cells, digits, strict=True) if digit == "1"])

    @property
    def text(self):
        return "/".join("".join(str(int(cell in self.lit)) for cell in row) for row in self.rows)

    def cross(self, centre):
        return cross(self.size, centre)

    def after(self, taps):
        lit = self.lit
        for tap in taps:
            lit ^= self.cross(tap)
        return Lights(self.size, lit)

    def chase(self, direction="down"):
        """The taps of a chase, in order."""
        lines = self.rows if direction in ("down", "up") else list(zip(*self.rows, strict=True))
        lines = lines if direction in ("down", "right") else lines[::-1]
        taps, lit = [], self.lit
        for line, following in pairwise(lines):
            for light, tap in zip(line, following, strict=True):
                if light in lit:
                    taps.append(tap)
                    lit ^= self.cross(tap)
        return taps

    @property
    def left_on(self):
        return self.after(self.chase()).lit

    @property
    def wins(self):
        return _wins(self.size, self.lit)

    @property
    def shortest(self):
        return [win for win in self.wins if len(win) == self.optimum]

    @property
    def optimum(self):
        return min(map(len, self.wins))

    @property
    def table_win(self):
        """`wins` holds the fewest top-row taps first."""
        return self.wins[0]

    @property
    def whole_crosses(self):
        return {cell for cell in self.lit if self.cross(cell) <= self.lit}

    @property
    def false_crosses(self):
        return self.whole_crosses.difference(*self.shortest)

    def gain(self, tap):
        return len(self.cross(tap) & self.lit) - len(self.cross(tap) - self.lit)

    def stands_out(self, step):
        """Whether one tap or two can be picked out by eye."""
        if len(step) == 1:
            return step[0] in self.whole_crosses or self.gain(step[0]) == max(map(self.gain, self.cells)) > 0
        one, other = map(self.cross, step)
        return bool(one & other) and one ^ other <= self.lit and not one & other & self.lit

    def can_read(self, taps):
        steps = (step for count in (1, 2) for step in combinations(sorted(taps), count))
        return not taps or any(
            self.stands_out(step) and self.after(step).can_read(taps - set(step)) for step in steps
        )


@cache
def _wins(size, lit):
    """Below the top row there is no choice: only one tap can still reach each light."""
    start = Lights(size, lit)
    tops = _tops_by_effect(size).get(start.left_on, [])
    wins = [frozenset([*top, *start.after(top).chase()]) for top in tops]
    assert not any(start.after(win).lit for win in wins)
    return wins


@cache
def _tops_by_effect(size):
    """Every top row, by the lights that it and a chase switch in the last row."""
    dark, tops = Lights(size), {}
    for count in range(size + 1):
        for top in combinations(dark.rows[0], count):
            tops.setdefault(dark.after(top).left_on, []).append(top)
    return tops


def needs(lights, idea):
    """As docs/ideas/light-grid.md defines it."""
    wins, edges = lights.shortest, [lights.rows[0], lights.rows[-1]]
    edges += [[row[end] for row in lights.rows] for end in (0, -1)]

    def always_a_pair(test):
        return all(any(test(*pair) for pair in combinations(win, 2)) for win in wins)

    def beyond_the_eye():
        return lights.optimum > 10 or not any(map(lights.can_read, wins))

    taps_top_row = all(win & lights.top for win in wins)
    taps_every_edge = all(win.intersection(edge) for win in wins for edge in edges)
    return {
        "whole-cross": lambda: all(win & lights.whole_crosses for win in wins),
        "overlap": lambda: always_a_pair(lambda a, b: lights.cross(a) & lights.cross(b)),
        "side-by-side": lambda: always_a_pair(lambda a, b: a in lights.cross(b)),
        "false-cross": lambda: bool(lights.false_crosses),
        "chase": beyond_the_eye,
        "any-side": lambda: beyond_the_eye() and taps_top_row and not taps_every_edge,
        "last-row": lambda: beyond_the_eye() and taps_every_edge and bool(lights.left_on),
        "cancel": lambda: taps_every_edge and all(set(lights.chase()) - win for win in wins),
        "quiet-pattern": lambda: beyond_the_eye() and taps_every_edge and lights.table_win not in wins,
    }[idea]()
