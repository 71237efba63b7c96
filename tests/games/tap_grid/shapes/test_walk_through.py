"""A reader with a pencil follows each walk-through, and checks every sentence of it."""

import re

from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.games.tap_grid import SHAPE_SHIFT, SHAPES
from gridshift.games.tap_grid.rules import TapBoard
from tests.games.tap_grid.shapes import plain

SENTENCES = {}
TIMES = {"once": 1, "twice": 2, "three times": 3}


def reads(pattern):
    return lambda check: SENTENCES.setdefault(pattern, check)


def tiles(text):
    return set(re.findall(r"[A-D][1-4]", text))


class Reader:
    def __init__(self, board):
        self.board, self.optimum = board, len(plain.best(board))
        self.decided, self.taps, self.patterns = [], [], set()

    def read(self, reason):
        assert {plain.TILES[cell] for cell in reason.cells} <= tiles(reason.text), reason
        assert len(reason.text.split()) <= 45, reason
        for sentence in re.split(r"(?<=\.) ", reason.text):
            ((pattern, match),) = [(p, m) for p in SENTENCES if (m := re.fullmatch(p, sentence[:-1]))]
            assert SENTENCES[pattern](self, *match.groups()) is not False, (self.board, sentence)
            self.patterns.add(pattern)

    def wins(self):
        return plain.exact_wins(self.wanted, tuple(t for t in plain.TILES if t not in self.decided))

    def decide(self, tile, count):
        self.decided.append(tile)
        self.was_left = plain.left(self.wanted, self.decided)
        self.wanted = plain.after(self.wanted, tile, count)
        self.taps += [tile] * count

    @reads(r"Aim for (\w+)")
    def aim(self, plural):
        self.shape = plain.PLURALS.index(plural)
        self.wanted = plain.needs(self.board, self.shape)
        return plain.fewest(self.board, self.shape) == self.optimum

    @reads(r"A win with (\w+) takes (\d+) taps?")
    def costs(self, plural, taps):
        return plain.fewest(self.board, plain.PLURALS.index(plural)) == int(taps)

    @reads(r"Every tap moves exactly one of (.*), and one of (.*)")
    def counting_sets(self, *sets):
        return list(map(tiles, sets)) == list(map(set, plain.SETS))

    @reads(r"Only for (.*) does each set need (\d+) steps?")
    def adds_up(self, plurals, steps):
        expected = [plain.PLURALS[shape] for shape in plain.adds_up(self.board, self.optimum)]
        return re.split(", | and ", plurals) == expected and int(steps) == self.optimum

    @reads(r"For (\w+), .. cannot get its steps")
    def dead_end(self, plural):
        return not plain.exact_wins(plain.needs(self.board, plain.PLURALS.index(plural)))

    @reads(r"So some tile must go all the way round, through every shape")
    def no_win_without_a_round(self):
        return not self.wins()

    @reads(r"(.*) seem to need only (\d+) steps? in all")
    def too_few_steps(self, counted, steps):
        self.counted = tiles(counted)
        return sum(self.wanted[tile] for tile in self.counted) == int(steps) < self.optimum

    @reads(r"Every tap of the win moves one of them, so at least one of them goes round")
    def one_goes_round(self):
        return tuple(sorted(self.counted)) in plain.SETS

    @reads(r"Count (\d+) more steps for (.*), to go all the way round")
    def rounds(self, steps, named):
        self.wanted |= {tile: self.wanted[tile] + int(steps) for tile in tiles(named)}
        return int(steps) % 4 == 0

    @reads(r"Every tile needs a step, so none can be crossed out yet")
    def none_finished(self):
        return all(self.wanted.values())

    @reads(r"Cross out each tile that needs no step, and its neighbours")
    def some_finished(self):
        return not all(self.wanted.values())

    @reads(r"That leaves (.*)")
    def leaves(self, named):
        return tiles(named) == plain.left(self.wanted)

    @reads(r"Tap (..) (once|twice|three times)")
    def tap(self, tile, times):
        self.counts = {win.count(tile) for win in self.wins()}
        assert self.counts == {TIMES[times]}
        self.decide(tile, TIMES[times])

    @reads(r"That finishes (.*), so cross out (.*)")
    def finishes(self, finished, crossed_out):
        assert not any(self.wanted[tile] for tile in tiles(finished))
        assert all(plain.CROSS[tile] & tiles(finished) for tile in tiles(crossed_out))
        return tiles(crossed_out) == self.was_left - plain.left(self.wanted, self.decided)

    @reads(r"No tap is forced")
    def stuck(self):
        return all(len(plain.places(self.wanted, t, self.decided)) > 1 for t in plain.TILES if self.wanted[t])

    @reads(r"(..) needs (\d+) more steps?, which can come only from (.*)")
    def places(self, source, steps, named):
        assert self.wanted[source] == int(steps)
        return tiles(named) == plain.places(self.wanted, source, self.decided)

    @reads(r"Try (?:(\d) taps? on|leaving out) (..)")
    def guess(self, count, tile):
        self.decide(tile, int(count or 0))

    @reads(r"Any other number of taps there leads to a dead end")
    def failed_guesses(self):
        return len(self.counts) == 1

    @reads(r"That wins")
    def won(self):
        return plain.moves_win(self.board, self.taps)


def any_solvable_board(rng):
    board = TapBoard(4, (0,) * 16)
    for tile in range(16):
        board = SHAPES.tap(board, tile, rng.below(4))
    return board


def test_every_sentence_is_true_and_together_they_win_in_the_fewest_taps():
    rng, patterns = Rng("walks"), set()
    small = map(SHAPES.parse_board, ["1011/0001/1011/1111", "2222/1111/0200/0112"])
    for board in [*small, *plain.dealt(50), *(any_solvable_board(rng) for _ in range(5))]:
        reader = Reader(board)
        for reason in finish(SHAPE_SHIFT.coach.walk_through(board, "solved", plain.best(board))):
            reader.read(reason)
        assert len(reader.taps) == reader.optimum
        assert plain.moves_win(board, reader.taps)
        patterns |= reader.patterns
    assert patterns == SENTENCES.keys()


def test_a_won_board_has_nothing_to_walk_through():
    assert finish(SHAPE_SHIFT.coach.walk_through(TapBoard(4, (2,) * 16), "solved", ())) == ()
