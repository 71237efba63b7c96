"""A line is a board and the moves played on it. Undo, saves, verification and review are all replay."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from gridshift.errors import IllegalMove
from gridshift.games.game import Game, Moves
from gridshift.games.rules import MAX_MOVES, Rules
from gridshift.words import _, joined


@lru_cache(maxsize=256)
def _board_text(rules: Rules[Any], board: Any) -> str:
    """Cache the text of a board, which is the key of every attempt at that board."""
    return rules.format_board(board)


@dataclass(frozen=True)
class Line:
    game: Game[Any]
    boards: tuple[Any, ...]
    """The start, then the board after each move."""
    moves: Moves = ()

    @classmethod
    def parse(cls, game: Game[Any], board: str, code: str = "") -> "Line":
        """Replay typed text. Raises MalformedBoard, MalformedMove or IllegalMove."""
        start = game.rules.parse_board(board)
        return cls(game, (start,)).play(*game.rules.parse_moves(start, code))

    def play(self, *moves: str) -> "Line":
        """Return this line with further canonical moves. Raises IllegalMove, naming which of several."""
        if len(self.moves) + len(moves) > MAX_MOVES:
            raise IllegalMove(_("An attempt holds at most 10,000 moves. Start over to play on."))
        boards, play = list(self.boards), self.game.rules.play
        for place, move in enumerate(moves, 1):
            try:
                boards.append(play(boards[-1], move))
            except IllegalMove as error:
                if len(moves) == 1:
                    raise
                which = _("Move {number} ({move}) is illegal.", number=place, move=move)
                raise IllegalMove(joined(which, str(error))) from None
        return Line(self.game, tuple(boards), self.moves + moves)

    def first(self, count: int) -> "Line":
        """Return the line as it was after `count` moves."""
        return Line(self.game, self.boards[: count + 1], self.moves[:count])

    @property
    def board(self) -> Any:
        return self.boards[-1]

    @cached_property
    def start_text(self) -> str:
        return _board_text(self.game.rules, self.boards[0])

    @property
    def code(self) -> str:
        return " ".join(self.moves)

    @property
    def won(self) -> str | None:
        return self.game.rules.won(self.board)
