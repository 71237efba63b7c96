"""How a game is written down and played.

board   An immutable, hashable position, of a type that only its game looks into.
cell    An index into the board's `Grid`, in reading order.
move    Canonical text, such as `rA1`. A *code* is moves joined by spaces.
goal    One way to win: a colour in Node Shift, `solved` elsewhere.
mode    An index into `Rules.modes`: a switch that changes what pressing a cell does.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from gridshift.errors import IllegalMove
from gridshift.games.grid import Grid
from gridshift.words import _

Board = TypeVar("Board")

Moves: TypeAlias = tuple[str, ...]

MAX_BOARD_BYTES = 4096
MAX_MOVES = 10_000


class Note(NamedTuple):
    """A mark that the player may put on a cell, to think with."""

    id: str
    """Saves hold the id, so it never changes."""
    symbol: str
    name: str


class LookupRow(NamedTuple):
    given: tuple[int, ...]
    """The cells to look for on the board."""
    pressed: tuple[int, ...]
    """The cells to press for them."""
    applies: bool
    text: str


class Lookup(NamedTuple):
    """A table that the guide teaches, for showing beside the board. Its texts are translated."""

    title: str
    rows: tuple[LookupRow, ...]
    usage: str
    spoken: str
    """The rows that apply, then `usage`."""


class Overlay(NamedTuple):
    """Cells that change nothing if all are pressed, for laying over the cells that the player pressed."""

    name: str
    cells: tuple[int, ...]
    moves: int
    """How many cells are pressed once the overlay has flipped each of its cells, pressed or not."""
    text: str
    spoken: str
    """`text`, then the cells by name."""


class Rules(ABC, Generic[Board]):
    goals: tuple[str, ...] = ("solved",)
    modes: tuple[str, ...] = ()
    """Spoken names of the switch's positions; empty where there is no switch."""
    cells_per_move = 1
    notes: tuple[Note, ...] = ()
    """In the order that pressing a cell goes through them."""
    aims: tuple[str, ...] = ()
    """The cell values that a player may aim for. The board then shows each cell's `steps_to` the aim."""
    ending_length = 0
    """In a game with `openings`, how many last moves the player is left to find."""
    order_matters = True
    """If the order of moves does not matter, a review can show a whole solution on the board at once."""

    @abstractmethod
    def parse_board(self, text: str) -> Board:
        """Read a board as people type it. Raises MalformedBoard."""

    @abstractmethod
    def grid(self, board: Board) -> Grid: ...

    @abstractmethod
    def format_grid(self, grid: Grid) -> str:
        """Write any grid as board text, even an editor's draft that is not yet a valid board."""

    def format_board(self, board: Board) -> str:
        return self.format_grid(self.grid(board))

    @abstractmethod
    def parse_moves(self, board: Board, text: str) -> Moves:
        """Read a code as people type it, for playing from `board`. Raises MalformedMove."""

    @abstractmethod
    def move_from(self, board: Board, cells: Sequence[int], mode: int) -> str:
        """Return the move made by pressing these `cells_per_move` cells. It may be illegal."""

    @abstractmethod
    def cells_of(self, board: Board, move: str) -> tuple[int, ...]:
        """Return the cells that are pressed to make a move."""

    @abstractmethod
    def apply(self, board: Board, move: str) -> Board:
        """Return the board after a canonical move on a board not yet won. Raises IllegalMove."""

    def play(self, board: Board, move: str) -> Board:
        """Apply a move, but refuse any move after a win. Raises IllegalMove."""
        if self.won(board):
            raise IllegalMove(_("The board is already won."))
        return self.apply(board, move)

    @abstractmethod
    def won(self, board: Board) -> str | None:
        """Return the goal that the board meets, if any."""

    def turned(self, board: Board) -> Board:
        """Rotate or mirror a board, keeping its optima. A symmetric board may come out unchanged."""
        return board

    def chain(self, board: Board, move: str) -> list[tuple[int, str]]:
        """List each cell that a move's chain reaches, with repeats, and its value after that step."""
        return []

    def tap_counts(self, board: Board, moves: Moves) -> tuple[int, ...] | None:
        """Count the taps on each cell, in a game that shows such counts."""
        return None

    def odd_cells(self, board: Board, moves: Moves) -> tuple[int, ...] | None:
        """List the cells pressed an odd number of times, in a game where two presses cancel."""
        return None

    def steps_to(self, board: Board, aim: str) -> tuple[int, ...]:
        """Count how many steps each cell is from one of `aims`."""
        return ()

    def chain_exit(self, board: Board, move: str) -> tuple[int, int] | None:
        """Return the direction in which a chain leaves the board, as rows down and columns right."""
        return None

    def goal_cells(self, board: Board, goal: str) -> int | None:
        """Count the cells that a goal holds, in a game whose goals compete for cells."""
        return None

    def openings(self, board: Board, goal: str) -> tuple[tuple[str, int], ...]:
        """List the moves that gain cells for a goal, each with its gain, in the order to try them."""
        return ()

    def lookup(self, board: Board, pressed_since: Collection[int] = ()) -> Lookup | None:
        """Return the table that applies to this position, if any. No solver is used, so it is not help.

        `pressed_since` holds the cells pressed after it, with repeats. The table says what is left to do.
        """
        return None

    def overlays(self, board: Board, tapped: Collection[int]) -> tuple[Overlay, ...]:
        """List what can be laid over the cells in `tapped`. No solver is used, so it is not help."""
        return ()
