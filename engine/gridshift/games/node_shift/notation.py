"""Boards (`RuBuBuBu/WdWrBlWu/…`) and clicks (`rA1`, or `A1 clockwise`) as text."""

import re

from gridshift.errors import MalformedBoard, MalformedMove
from gridshift.games.game import Moves
from gridshift.games.grid import ROW_LETTERS, cell_name
from gridshift.games.node_shift.board import CELLS, COLOURS, DIRECTIONS, SIZE, Board, Click
from gridshift.games.text import quote, read_cell, read_moves, split_rows
from gridshift.words import _, ngettext

TYPED_ARROWS = {
    typed: arrow
    for arrow, ways in {"u": "uU^↑", "r": "rR>→", "d": "dDvV↓", "l": "lL<←"}.items()
    for typed in ways
}
TYPED_DIRECTION = r"(?:(?:counter|anti)[- ]?)?clock[- ]?wise"
# Looser than a real click, so that a near miss such as `xA1` or `rZ9` is told what is wrong with it.
# A direction may follow the cell only where none came before it.
TYPED_CLICK = (
    rf"(?:(?P<before>{TYPED_DIRECTION}|[a-z]) *)?(?P<row>[a-z]) *(?P<column>[0-9]+)"
    rf"(?(before)|(?:[ ,]*(?P<after>{TYPED_DIRECTION}))?)"
)


def format_click(click: Click) -> str:
    return click.direction + cell_name(click.cell, SIZE)


CLICKS = {format_click(click): click for click in (Click(d, cell) for cell in CELLS for d in DIRECTIONS)}
"""Every click, by its canonical text."""


def parse_board(text: str) -> Board:
    """Raises MalformedBoard."""
    rows = split_rows(text, cell_width=2)
    if len(rows) != SIZE:
        raise MalformedBoard(
            ngettext(
                "The board has {count} row, and needs 4. Split rows with a slash.",
                "The board has {count} rows, and needs 4. Split rows with a slash.",
                len(rows),
            )
        )
    return tuple(node for number, row in enumerate(rows) for node in _parse_row(row, number))


def _parse_row(row: str, number: int) -> list[str]:
    nodes = []
    # Nodes are read before they are counted, so that a dropped letter is reported where it is missing.
    for column, (colour, arrow) in enumerate(zip(row[: 2 * SIZE : 2], row[1::2], strict=False)):
        place = cell_name(number * SIZE + column, SIZE)
        if colour.upper() not in COLOURS:
            raise MalformedBoard(
                _("{node} has {typed} for a colour. Use R, B or W.", node=place, typed=quote(colour))
            )
        if arrow not in TYPED_ARROWS:
            raise MalformedBoard(
                _("{node} has {typed} for an arrow. Use u, r, d or l.", node=place, typed=quote(arrow))
            )
        nodes.append(colour.upper() + TYPED_ARROWS[arrow])
    if len(row) != 2 * SIZE:
        raise MalformedBoard(
            ngettext(
                "Row {row} has {count} character, and needs 8: a colour and an arrow for each of 4 nodes.",
                "Row {row} has {count} characters, and needs 8: a colour and an arrow for each of 4 nodes.",
                len(row),
                row=ROW_LETTERS[number],
            )
        )
    return nodes


def parse_moves(text: str) -> Moves:
    """Raises MalformedMove."""
    return read_moves(text, TYPED_CLICK, _read_click, "rA1", advice=_("Write moves like rA1 or lC3."))


def _read_click(match: re.Match[str]) -> str:
    direction = (match["before"] or match["after"] or "").lower()
    if direction.endswith("wise"):
        direction = "r" if direction.startswith("clock") else "l"
    if direction not in DIRECTIONS:
        raise MalformedMove(_("Start with r for clockwise or l for counter-clockwise, as in rA1."))
    return format_click(Click(direction, read_cell(match["row"], match["column"], SIZE)))
