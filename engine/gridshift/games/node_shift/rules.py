"""Node Shift in the terms that all games share."""

from collections.abc import Sequence

from gridshift.games.game import Moves
from gridshift.games.grid import Grid
from gridshift.games.node_shift import notation
from gridshift.games.node_shift.board import (
    COLOURS,
    DIRECTIONS,
    SIZE,
    STEPS,
    TURNED,
    Board,
    Click,
    after,
    follow,
    winner,
)
from gridshift.games.node_shift.chains import ENDING_LENGTH, openings, state_of
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.rules import Rules
from gridshift.games.text import join_rows
from gridshift.words import N_

LETTERS = {name: letter for letter, name in COLOURS.items()}


class NodeShiftRules(Rules[Board]):
    goals = tuple(COLOURS.values())
    # Translators: the way that the next click will turn a node, as it is spoken after the board's name.
    modes = (N_("clockwise"), N_("counter-clockwise"))
    ending_length = ENDING_LENGTH

    def parse_board(self, text: str) -> Board:
        return notation.parse_board(text)

    def grid(self, board: Board) -> Grid:
        return Grid(SIZE, board)

    def format_grid(self, grid: Grid) -> str:
        return join_rows(grid)

    def parse_moves(self, board: Board, text: str) -> Moves:
        return notation.parse_moves(text)

    def move_from(self, board: Board, cells: Sequence[int], mode: int) -> str:
        return notation.format_click(Click(list(DIRECTIONS)[mode], cells[0]))

    def cells_of(self, board: Board, move: str) -> tuple[int, ...]:
        return (CLICKS[move].cell,)

    def apply(self, board: Board, move: str) -> Board:
        return after(board, CLICKS[move])

    def won(self, board: Board) -> str | None:
        return winner(board)

    def turned(self, board: Board) -> Board:
        """Rotate the board by half a turn. A mirror image would swap the two directions."""
        return tuple(node[0] + TURNED["r"][TURNED["r"][node[1]]] for node in reversed(board))

    def chain(self, board: Board, move: str) -> list[tuple[int, str]]:
        return list(follow(board, CLICKS[move]))

    def chain_exit(self, board: Board, move: str) -> tuple[int, int] | None:
        """Return None for a winning chain, which stops without leaving the board."""
        steps = self.chain(board, move)
        return None if winner(self.apply(board, move)) else STEPS[steps[-1][1][1]]

    def goal_cells(self, board: Board, goal: str) -> int:
        return "".join(board).count(LETTERS[goal])

    def openings(self, board: Board, goal: str) -> tuple[tuple[str, int], ...]:
        return tuple((chain.move, chain.painted.bit_count()) for chain in openings(state_of(board, goal)))
