"""The biggest openings: the moves that gain most, offered until only the ending is left to find."""

from dataclasses import replace
from typing import NamedTuple

from gridshift.games.line import Line
from gridshift.play.model.table import Table

PAGE = 3
MOST_REMEMBERED = 60


class Opening(NamedTuple):
    number: int
    """1 for the biggest."""
    move: str
    gain: int
    tried: bool


def opening_count(table: Table) -> int:
    """Count the moves of a shortest win that come before its ending. It is 0 where none are offered."""
    ending, optimal = table.ledger.game.rules.ending_length, table.ledger.optimal(table.goal)
    return max(optimal - ending, 0) if ending and optimal and table.has_tools else 0


def openings(table: Table) -> list[Opening]:
    line = table.attempt.line
    if table.attempt.ended or len(line.moves) >= opening_count(table):
        return []
    made, earlier = len(line.moves), [tuple(code.split()) for code in table.ledger.workings.tried]
    tried = {moves[made] for moves in earlier if moves[:made] == line.moves and len(moves) > made}
    found = line.game.rules.openings(line.board, table.goal)
    return [Opening(number, move, gain, move in tried) for number, (move, gain) in enumerate(found, 1)]


def shown_page(table: Table, offered: list[Opening]) -> list[Opening]:
    """Return the page with the first untried opening, or a later one if the player asked for more."""
    pages = [offered[start : start + PAGE] for start in range(0, len(offered), PAGE)]
    first = next((at for at, page in enumerate(pages) if not all(each.tried for each in page)), 0)
    return pages[(first + table.openings_page) % len(pages)] if pages else []


def last_opening(table: Table) -> int | None:
    """Count the moves before the last opening, or return None if none has been played."""
    played = min(len(table.attempt.line.moves), opening_count(table))
    return played - 1 if played else None


def remember_tried(table: Table, line: Line) -> None:
    """Keep the openings of a line that the player is taking back."""
    workings, code = table.ledger.workings, " ".join(line.moves[: opening_count(table)])
    if code and code not in workings.tried:
        table.keep_workings(replace(workings, tried=(*workings.tried, code)[-MOST_REMEMBERED:]))
