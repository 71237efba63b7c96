"""The steps that a person can take with a pencil, once a shape is chosen.

need      The steps that a tile has still to make. Each tap on it or beside it gives one.
finished  A tile that needs none. It and its neighbours are *crossed out*: they get no more taps.
place     A tile on or beside another that is not crossed out, and whose taps are not yet decided.
dead end  A tile whose need can no longer be met.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gridshift.games.tap_grid.rules import crosses

SIZE = 4
SHAPE_COUNT = 4
TILES = range(SIZE**2)
CROSSES = crosses(SIZE)


class Step(NamedTuple):
    """The decision to tap `tile` `taps` times, made to meet the need of the tile `source`."""

    source: int
    tile: int
    taps: int
    before: "Working"

    @property
    def is_trial(self) -> bool:
        return len(self.before.places(self.source)) > 1


class Working(NamedTuple):
    """The state of a deduction: the needs that remain, and the tiles that may still be tapped."""

    needs: tuple[int, ...]
    undecided: frozenset[int]
    steps: tuple[Step, ...] = ()

    @property
    def solved(self) -> bool:
        return not any(self.needs)

    @property
    def taps(self) -> list[int]:
        """List the tiles to tap, with repeats, in the order that they were found."""
        return [step.tile for step in self.steps for _ in range(step.taps)]

    def places(self, tile: int) -> list[int]:
        return [place for place in CROSSES[tile] if place in self.undecided]

    def room(self, tile: int) -> int:
        """Return the most taps that a tile can take without moving any tile past the shape."""
        return min(SHAPE_COUNT - 1, *(self.needs[moved] for moved in CROSSES[tile]))

    def dead_end(self) -> int | None:
        """Return a tile that has no place left, or whose only place cannot take enough taps."""
        for tile, need in enumerate(self.needs):
            if need and len(places := self.places(tile)) < 2 and sum(map(self.room, places)) < need:
                return tile
        return None

    def dead_end_after(self, tile: int) -> int | None:
        """Try one tap on a place, make the taps that are then forced, and return any dead end."""
        return deduce(
            begin([need - (moved in CROSSES[tile]) for moved, need in enumerate(self.needs)])
        ).dead_end()

    def tightest(self) -> list[int]:
        """List the unfinished tiles that have the fewest places."""
        counts = {tile: len(self.places(tile)) for tile in TILES if self.needs[tile]}
        fewest = min(counts.values(), default=0)
        return [tile for tile, count in counts.items() if count == fewest]

    def decide(self, source: int, tile: int, taps: int) -> "Working":
        """Give `tile` its taps, at most its `room`. Cross out the tiles they finish, and their neighbours."""
        needs = list(self.needs)
        for moved in CROSSES[tile]:
            needs[moved] -= taps
        undecided = self.undecided - {tile} - _crossed_out(needs)
        return Working(tuple(needs), undecided, (*self.steps, Step(source, tile, taps, self)))


def begin(needs: Sequence[int]) -> Working:
    """Start a deduction by crossing out the finished tiles and their neighbours."""
    return Working(tuple(needs), frozenset(TILES) - _crossed_out(needs))


def deduce(working: Working) -> Working:
    """Make the forced taps, until none is left or a dead end shows. A tile's only place is forced."""
    while not working.solved and working.dead_end() is None:
        source = working.tightest()[0]
        places = working.places(source)
        if len(places) > 1:
            break
        working = working.decide(source, places[0], working.needs[source])
    return working


def _crossed_out(needs: Sequence[int]) -> set[int]:
    return {place for tile, need in enumerate(needs) if not need for place in CROSSES[tile]}
