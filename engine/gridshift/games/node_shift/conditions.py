"""Ways to describe a click without naming it. Each pairs an instruction with the test that it states."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from gridshift.games.grid import ROW_LETTERS
from gridshift.games.node_shift.board import NEIGHBOURS, SIZE
from gridshift.games.node_shift.chains import EVERY_CELL, Cells, Chain, cells_in, play
from gridshift.games.node_shift.narrator import NodeShiftNarrator, colour_name, direction_name, named
from gridshift.words import _, joined, ngettext


class Condition(NamedTuple):
    text: str
    passes: Callable[[Chain], bool]
    cells: Cells = 0
    """The cells that the text names."""
    sentences: int = 1

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(
            joined(self.text, other.text),
            lambda chain: self.passes(chain) and other.passes(chain),
            self.cells | other.cells,
            self.sentences + other.sentences,
        )


def hardest_first(cells: Cells) -> list[int]:
    """Sort cells: corners, edges, then the middle. Fewer chains reach a corner, so it is a sharper clue."""
    return sorted(cells_in(cells), key=lambda cell: len(NEIGHBOURS[cell]))


def conditions(click: Chain, goal: str, focus: Cells = 0) -> Iterator[Condition]:
    """Yield conditions that `click` passes, simplest first. Each asks to paint one of `focus`, if given."""
    colour = colour_name(goal)
    if click.wins:
        yield _wins(click, colour)
        return
    plain = list(_painting(click, colour, focus) if click.painted else _turning(click, colour))
    yield from plain
    # Chains merge, so two clicks can paint the very same nodes. A row or a column can tell them apart.
    row, column = divmod(click.cell, SIZE)
    in_row = Condition(_("Start in row {row}.", row=ROW_LETTERS[row]), lambda it: it.cell // SIZE == row)
    in_column = Condition(
        _("Start in column {column}.", column=column + 1), lambda it: it.cell % SIZE == column
    )
    for condition in plain:
        yield condition & in_row
        yield condition & in_column
    for cell in hardest_first(EVERY_CELL & ~(1 << click.cell) & ~click.painted):
        turns = _turns(click, cell)
        yield from (plain[-1] & turns, plain[0] & turns & in_row, plain[0] & turns & in_column)


def same_gain(click: Chain, goal: str) -> Condition:
    gain = click.painted.bit_count()
    text = ngettext(
        "Find a click that gains exactly {count} node for {colour}.",
        "Find a click that gains exactly {count} nodes for {colour}.",
        gain,
        colour=colour_name(goal),
    )
    return Condition(text, lambda it: it.painted.bit_count() == gain)


def prepares(last: Chain) -> Condition:
    """Ask for a click that lets `last` win. Only best clicks pass this, but it gives the last click away."""
    text = _("Find a click after which {move} wins.", move=NodeShiftNarrator().move(last.move))
    return Condition(text, lambda it: play(it.end, last.move).wins)


def _wins(click: Chain, colour: str) -> Condition:
    way = direction_name(click.direction)
    text = _("Find a {way} click that makes the whole board {colour}.", way=way, colour=colour)
    return Condition(text, lambda it: it.direction == click.direction and it.wins)


def _painting(click: Chain, colour: str, focus: Cells) -> Iterator[Condition]:
    targets = [1 << cell for cell in hardest_first(focus or click.painted)]
    painted = [1 << cell for cell in hardest_first(click.painted)]
    pairs = [one | other for one, other in combinations(painted, 2) if one in targets or other in targets]
    for cells in targets + pairs:
        yield _paints(click, colour, cells)
    for cells in targets:
        yield _paints_exactly(click, colour, cells)


def _paints(click: Chain, colour: str, cells: Cells) -> Condition:
    way, nodes = direction_name(click.direction), named(cells_in(cells))
    # Translators: as in "Find a clockwise click that paints A1 and B2 blue."
    text = _("Find a {way} click that paints {nodes} {colour}.", way=way, nodes=nodes, colour=colour)
    return Condition(text, lambda it: it.direction == click.direction and not cells & ~it.painted, cells)


def _paints_exactly(click: Chain, colour: str, cell: Cells) -> Condition:
    gain, paints = click.painted.bit_count(), _paints(click, colour, cell)
    text = ngettext(
        "In all, it must gain exactly {count} node.", "In all, it must gain exactly {count} nodes.", gain
    )
    return paints & Condition(text, lambda it: it.painted.bit_count() == gain)


def _turning(click: Chain, colour: str) -> Iterator[Condition]:
    """Describe a click that gains nothing, by its colour and by the nodes that it turns."""
    way = direction_name(click.direction)
    if click.is_own:
        text = _("Find a {way} click on {colour} that gains no node.", way=way, colour=colour)
    else:
        text = _("Find a {way} click on a node that is not {colour}.", way=way, colour=colour)
    kind = Condition(
        text, lambda it: (it.direction, it.is_own, it.painted) == (click.direction, click.is_own, 0)
    )
    yield kind
    if click.steps == 1:
        yield kind & Condition(_("Its chain must leave the board at once."), lambda it: it.steps == 1)
    for cell in hardest_first(click.visited & ~(1 << click.cell)):
        yield kind & _turns(click, cell)


def _turns(click: Chain, cell: int) -> Condition:
    """Ask that a chain turn a node if `click` turns it, and otherwise that it does not."""
    bit, node = 1 << cell, named([cell])
    if click.visited & bit:
        return Condition(_("Its chain must turn {node}.", node=node), lambda it: bool(it.visited & bit), bit)
    return Condition(_("Its chain must not turn {node}.", node=node), lambda it: not it.visited & bit, bit)
