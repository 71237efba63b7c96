"""The simplest method that reaches a shortest win from a position. One of the three always does."""

from typing import NamedTuple, TypeAlias

from gridshift.games.search import Search
from gridshift.games.tap_grid.lights.chasing import Chase, chase, table_win, winning_chases
from gridshift.games.tap_grid.lights.position import Cells, Position
from gridshift.games.tap_grid.lights.reading import Step, read


class ByEye(NamedTuple):
    steps: tuple[Step, ...]


class ByTopRow(NamedTuple):
    """Work out the top row's taps, then chase down."""

    trial: Chase
    """The chase down with no tap in the top row."""
    table_win: Cells
    quiet_pattern: Cells
    """The pattern that turns `table_win` into a shortest win. It is empty if none is needed."""

    @property
    def win(self) -> Cells:
        return self.table_win ^ self.quiet_pattern


Method: TypeAlias = ByEye | Chase | ByTopRow


class Study(NamedTuple):
    """What the coach knows of a solvable position."""

    position: Position
    shortest_wins: list[Cells]
    win: Cells
    """The shortest win that `method` reaches."""
    method: Method

    @property
    def false_crosses(self) -> Cells:
        """Return the centres of the whole crosses that no shortest win taps."""
        return self.position.whole_crosses().difference(*self.shortest_wins)

    @property
    def taps_in_order(self) -> list[int]:
        """List the taps of `win` in the order that `method` finds them."""
        match self.method:
            case ByEye(steps):
                return [tap for step in steps for tap in step]
            case Chase() as plain:
                return [tap for line in plain.lines for tap in line.values()]
            case ByTopRow():
                return sorted(self.win)

    @property
    def first_tap(self) -> int:
        return self.taps_in_order[0]


def study(position: Position, chosen: Cells | None = None) -> Search[Study]:
    """Find the simplest method that reaches any shortest win, or the `chosen` shortest win."""
    wins = yield from position.wins()
    fewest = min(map(len, wins))
    shortest = [win for win in wins if len(win) == fewest]
    wanted = [chosen] if chosen else shortest
    for win in wanted:
        steps = yield from read(position, win)
        if steps is not None:
            return Study(position, shortest, win, ByEye(steps))
    if chases := winning_chases(position, wanted):
        return Study(position, shortest, chases[0].taps, chases[0])
    by_table, win = table_win(position, wins), table_win(position, wanted)
    return Study(position, shortest, win, ByTopRow(chase(position), by_table, by_table ^ win))
