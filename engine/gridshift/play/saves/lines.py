"""Reading stored boards and codes, which are nearly always canonical already.

Parsing text as people type it costs more than playing it, and a restore reads thousands of codes.
"""

from typing import Any

from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.play.values.recent import Recent

_canonical_moves: dict[tuple[str, int], set[str]] = {}
"""The moves met so far, by game and by number of cells."""
_starts: Recent[tuple[str, str], tuple[Line, set[str]]] = Recent(256)


def _start_and_moves(game: Game[Any], board: str) -> tuple[Line, set[str]]:
    found = _starts.get((game.id, board))
    if found is None:
        start = Line(game, (game.rules.parse_board(board),))
        size = len(game.rules.grid(start.board).values)
        found = start, _canonical_moves.setdefault((game.id, size), set())
        _starts.put((game.id, board), found)
    return found


def start_of(game: Game[Any], board: str) -> Line:
    """Return the board with no moves played. Raises MalformedBoard."""
    return _start_and_moves(game, board)[0]


def replay(game: Game[Any], board: str, code: str) -> Line:
    """Return what `Line.parse` would, without parsing moves that were met before."""
    start, known = _start_and_moves(game, board)
    moves = tuple(code.split(" "))
    if not known.issuperset(moves):
        moves = game.rules.parse_moves(start.board, code)
        known.update(moves)
    return start.play(*moves)
