"""Node Shift in words. `trace` and `written` are for the eye; the rest is spoken, so has no symbols."""

from collections.abc import Iterable, Sequence

from gridshift.games.game import Moves
from gridshift.games.grid import Grid, cell_name
from gridshift.games.narrator import Narrator, Question, Report, explain_symbols
from gridshift.games.node_shift.board import (
    CELLS,
    COLOURS,
    DIRECTIONS,
    NEIGHBOURS,
    SIZE,
    TURNED,
    Board,
    after,
    cells_held,
    colours_on,
    exits,
    follow,
    winner,
)
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.node_shift.terms import TERMS
from gridshift.words import (
    N_,
    NP_,
    _,
    all_of,
    in_series,
    joined,
    ngettext,
    pgettext,
    sentence,
    typed_words,
)

COLOUR_NAMES = {
    "red": NP_("a node's colour", "red"),
    "blue": NP_("a node's colour", "blue"),
    "white": NP_("a node's colour", "white"),
}
ARROW_NAMES = {
    "u": NP_("where an arrow points", "up"),
    "r": NP_("where an arrow points", "right"),
    "d": NP_("where an arrow points", "down"),
    "l": NP_("where an arrow points", "left"),
}
# Translators: the {way} of other messages: "A1 clockwise", "Turned clockwise", "a clockwise click".
DIRECTION_NAMES = {
    "r": NP_("the way that a click turns a node", "clockwise"),
    "l": NP_("the way that a click turns a node", "counter-clockwise"),
}
TURN_SYMBOLS = {"r": "↻", "l": "↺"}
EDGES = {
    "u": NP_("the … edge of the board", "top"),
    "r": NP_("the … edge of the board", "right"),
    "d": NP_("the … edge of the board", "bottom"),
    "l": NP_("the … edge of the board", "left"),
}
LONGEST_BRIEF_LIST = 6
"""A listener cannot hold more cells than this, so a brief outcome counts them instead."""


class NodeShiftNarrator(Narrator[Board]):
    questions = (
        Question("exits", N_("Nodes that would turn off the board"), "e", typed_words("exits, exit, edges")),
        Question("arrows", N_("Arrows that the last chain changed"), "g", typed_words("arrows, changed")),
        Question("trail", N_("Path of the last chain"), "f", typed_words("trail, chain")),
    )

    def value(self, value: str) -> str:
        # Translators: a node, as in "red up".
        return _("{colour} {arrow}", colour=colour_name(COLOURS[value[0]]), arrow=_arrow_name(value[1]))

    def move(self, move: str) -> str:
        click = CLICKS[move]
        # Translators: a click, as in "A1 clockwise". It is the {move} of other messages.
        return _("{node} {way}", node=_name(click.cell), way=direction_name(click.direction))

    def written(self, move: str) -> str:
        click = CLICKS[move]
        return f"{_name(click.cell)}\u00a0{TURN_SYMBOLS[click.direction]}"

    def outcome(self, board: Board, move: str, *, full: bool) -> str:
        return joined(*self.report(board, move, full=full))

    def report(self, board: Board, move: str, *, full: bool) -> Report:
        click, name = CLICKS[move], self.move(move)
        steps, end = list(follow(board, click)), after(board, click)
        colour = COLOURS[board[click.cell][0]]
        held, painted = cells_held(end, colour), _painted(board, end)
        news = joined(
            ngettext("Painted {count} node.", "Painted {count} nodes.", len(painted))
            if painted
            else _("Nothing painted."),
            _("{colour} has {count} of 16.", colour=_(TERMS.labels[colour]), count=len(held)),
        )
        if len(steps) == 1:
            arrow = _arrow_name(steps[0][1][1])
            return Report(news, _("{move} points {arrow}, off the board.", move=name, arrow=arrow))
        played = _played(name, painted, [cell for cell in CELLS if cell not in held], full=full)
        if full:
            return Report(news, joined(_changed_arrows(board, end), played, _path(steps, end)))
        return Report(news, joined(played, _length(steps, end)))

    def terse(self, board: Board, move: str) -> str:
        click = CLICKS[move]
        end, colour = after(board, click), COLOURS[board[click.cell][0]]
        return joined(
            # Translators: a number of nodes, in the fewest words.
            _("Painted {number}.", number=len(_painted(board, end))),
            _("{colour} has {number}.", colour=_(TERMS.labels[colour]), number=len(cells_held(end, colour))),
        )

    def symbols(self, values: Sequence[str]) -> str:
        # A capital would cost a braille cell of its own.
        return " ".join(values).lower()

    def symbol_key(self, grid: Grid) -> str:
        colours = {letter.lower(): colour_name(colour) for letter, colour in COLOURS.items()}
        arrows = {letter: _arrow_name(letter) for letter in ARROW_NAMES}
        return joined(
            _("Each node has two letters. The first is its colour."),
            explain_symbols(colours),
            _("The second is its arrow."),
            explain_symbols(arrows),
        )

    def preview(self, board: Board, move: str) -> str:
        click, name = CLICKS[move], self.move(move)
        end = after(board, click)
        if painted := _painted(board, end):
            gain = ngettext(
                "{move} would paint {count} node {colour}: {nodes}.",
                "{move} would paint {count} nodes {colour}: {nodes}.",
                len(painted),
                move=name,
                colour=colour_name(COLOURS[board[click.cell][0]]),
                nodes=named(painted),
            )
        else:
            gain = _("{move} would paint nothing.", move=name)
        return joined(gain, _path(list(follow(board, click)), end))

    def answer(self, question: str, boards: Sequence[Board], moves: Moves) -> str:
        if question == "exits":
            return joined(*(_exits(boards[-1], direction) for direction in DIRECTIONS))
        if not moves:
            return _("No chain has run yet.")
        if question == "arrows":
            return _changed_arrows(boards[-2], boards[-1])
        steps = list(follow(boards[-2], CLICKS[moves[-1]]))
        return joined(sentence(self.move(moves[-1])), _path(steps, boards[-1]))

    def cell_detail(self, board: Board, cell: int) -> str:
        return joined(*(_if_turned(board, cell, direction) for direction in DIRECTIONS))

    def trace(self, board: Board, move: str) -> str:
        steps = list(follow(board, CLICKS[move]))
        path = " → ".join(_name(cell) for cell, _node in steps)
        return joined(sentence(path), _stop(after(board, CLICKS[move]), *steps[-1]))

    def victory(self, goal: str) -> str:
        # Translators: a win, as in "All blue".
        return _("All {colour}", colour=colour_name(goal))

    def ruled_out(self, board: Board) -> dict[str, str]:
        present = colours_on(board)
        gone = [goal for letter, goal in COLOURS.items() if letter not in present]
        return {goal: _("{colour} has left the board.", colour=_(TERMS.labels[goal])) for goal in gone}

    def kinds(self, grid: Grid) -> tuple[str, ...]:
        return tuple(COLOURS.values())

    def kind_of(self, value: str) -> str:
        return COLOURS[value[0]]

    def kind_name(self, kind: str) -> str:
        return colour_name(kind)

    def goal_name(self, goal: str) -> str:
        return colour_name(goal)


def colour_name(colour: str) -> str:
    return pgettext("a node's colour", COLOUR_NAMES.get(colour, colour))


def direction_name(direction: str) -> str:
    return pgettext("the way that a click turns a node", DIRECTION_NAMES[direction])


def named(cells: Iterable[int]) -> str:
    """Return `A1, B2 and C3`."""
    return all_of([_name(cell) for cell in cells])


def _arrow_name(arrow: str) -> str:
    return pgettext("where an arrow points", ARROW_NAMES[arrow])


def _name(cell: int) -> str:
    return cell_name(cell, SIZE)


def _painted(start: Board, end: Board) -> list[int]:
    return [cell for cell in CELLS if start[cell][0] != end[cell][0]]


def _played(move_name: str, painted: list[int], unpainted: list[int], *, full: bool) -> str:
    """Name a click and the nodes that it painted. If those are too many to list, name the nodes left."""
    if painted and (full or len(painted) <= LONGEST_BRIEF_LIST):
        return _("{move} painted {nodes}.", move=move_name, nodes=named(painted))
    if painted and 0 < len(unpainted) <= LONGEST_BRIEF_LIST:
        return _("{move} left {nodes} to paint.", move=move_name, nodes=named(unpainted))
    return sentence(move_name)


def _length(steps: list[tuple[int, str]], end: Board) -> str:
    last, node = steps[-1]
    if winner(end):
        return ngettext(
            "{count} step, filling the board at {node}.",
            "{count} steps, filling the board at {node}.",
            len(steps),
            node=_name(last),
        )
    return ngettext(
        "{count} step, off the {edge} edge at {node}.",
        "{count} steps, off the {edge} edge at {node}.",
        len(steps),
        edge=pgettext("the … edge of the board", EDGES[node[1]]),
        node=_name(last),
    )


def _changed_arrows(start: Board, end: Board) -> str:
    """List the arrows that differ. A node that turned four times points as it did, so is left out."""
    changed = [
        # Translators: a node and where it points, as in "A1 left".
        _("{node} {arrow}", node=_name(cell), arrow=_arrow_name(end[cell][1]))
        for cell in CELLS
        if end[cell][1] != start[cell][1]
    ]
    if not changed:
        return _("Every arrow points as it did.")
    return _("Arrows now: {arrows}.", arrows=in_series(changed))


def _path(steps: list[tuple[int, str]], end: Board) -> str:
    path = in_series([_name(cell) for cell, _node in steps])
    # Translators: the nodes that a chain visits, in order. It is not the Path, the course of levels.
    return joined(_("Path: {nodes}.", nodes=path), _stop(end, *steps[-1]))


def _if_turned(board: Board, cell: int, direction: str) -> str:
    turned = TURNED[direction][board[cell][1]]
    way, arrow, target = direction_name(direction), _arrow_name(turned), NEIGHBOURS[cell].get(turned)
    if target is None:
        return _("Turned {way}, it points {arrow}, off the board.", way=way, arrow=arrow)
    return _("Turned {way}, it points {arrow}, at {node}.", way=way, arrow=arrow, node=_name(target))


def _exits(board: Board, direction: str) -> str:
    way = direction_name(direction)
    nodes = [
        # Translators: a node and its colour, as in "A1 red".
        _("{node} {colour}", node=_name(cell), colour=colour_name(COLOURS[board[cell][0]]))
        for cell in exits(board, direction)
    ]
    if not nodes:
        return _("Turned {way}, no node would point off the board.", way=way)
    return ngettext(
        "Turned {way}, {nodes} would point off the board.",
        "Turned {way}, {nodes} would point off the board.",
        len(nodes),
        way=way,
        nodes=all_of(nodes),
    )


def _stop(end: Board, cell: int, node: str) -> str:
    """Say why a chain stopped at its last step."""
    name = _name(cell)
    if goal := winner(end):
        return _(
            "It stops because {node} makes the whole board {colour}.", node=name, colour=colour_name(goal)
        )
    return _("It stops because {node} points {arrow}, off the board.", node=name, arrow=_arrow_name(node[1]))
