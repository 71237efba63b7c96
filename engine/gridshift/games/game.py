"""What a game is made of. Everything outside `games/` knows a game by these names alone.

board   An immutable, hashable position, of a type that only its game looks into.
cell    An index into the board's `Grid`, in reading order.
move    Canonical text, such as `rA1`. A *code* is moves joined by spaces.
goal    One way to win: a colour in Node Shift, `solved` elsewhere.
mode    An index into `Rules.modes`: a switch that changes what pressing a cell does.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from gridshift.errors import IllegalMove, InputError
from gridshift.games.grid import Grid, cell_name
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.games.terms import NO_TERMS, Terms
from gridshift.words import _, in_series, ngettext, pgettext, sentence

if TYPE_CHECKING:
    from gridshift.games.coach import Coach

Board = TypeVar("Board")

Moves: TypeAlias = tuple[str, ...]
Solutions: TypeAlias = dict[str, Moves | None]
"""A shortest solution for each goal; None where it is proven that there is none."""

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
LEVEL_BANDS: dict[Level, tuple[int, int]] = {"easy": (1, 2), "medium": (2, 3), "hard": (4, 5)}
"""The lowest and highest band of a level's practice boards."""
RANKS = range(1, 13)
"""Train's steps of difficulty."""

MAX_BOARD_BYTES = 4096
MAX_MOVES = 10_000
MOVE_NOUN = "<move>"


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
    """How a game is written down and played."""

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

    def lookup(self, board: Board) -> Lookup | None:
        """Return the table that applies to this position, if any. No solver is used, so it is not help."""
        return None

    def overlays(self, board: Board, tapped: Collection[int]) -> tuple[Overlay, ...]:
        """List what can be laid over the cells in `tapped`. No solver is used, so it is not help."""
        return ()


class Recipe(NamedTuple):
    """What the puzzles of one rank are like. Each pair is the least and the most."""

    moves: tuple[int, int] = (1, MAX_MOVES)
    bands: tuple[int, int] = (1, 5)
    size: int = 0
    """The dealer's own measure: rows, colours, or nodes to paint."""


class Dealer(ABC, Generic[Board]):
    """Makes boards that are solvable and not yet solved. It judges them by true optima alone."""

    sizes: tuple[int, ...] = ()
    """The sizes on offer in practice and in the editor; empty where there is only one."""
    recipes: tuple[Recipe, ...] = (Recipe(),) * len(RANKS)
    drills: Mapping[str, tuple[int, int]] = MappingProxyType({})
    """For each idea that can be drilled, the lowest and highest rank at which many puzzles need it."""

    def usual_size(self, level: Level) -> int | None:
        return None

    def size_name(self, size: int) -> str:
        return f"{size}×{size}"

    @abstractmethod
    def daily(self, rng: Rng, weekday: int) -> Search[Board]:
        """Deal a daily board; Monday is 0. Never change how `rng` is used: that would change past boards."""

    @abstractmethod
    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Board]:
        """Deal a practice board. `size` is one of `sizes`, or None for the level's usual size."""

    def propose(self, rng: Rng, rank: int) -> Search[tuple[Board, str | None]]:
        """Return a board and a goal (None for the first) that may fit a rank. `ranks.deal_puzzle` checks."""
        level = LEVELS[(rank - 1) * len(LEVELS) // len(RANKS)]
        return (yield from self.practice(rng, level, None)), None


class Report(NamedTuple):
    """A move in words. The caller puts the count between the two parts."""

    news: str
    """Sentences of at most nine words in all, the most telling first."""
    details: str = ""


class Question(NamedTuple):
    """A question about one game's boards. A sighted player can see the answer, so asking is not help."""

    id: str
    name: str
    """The label on its button and in the list of keys."""
    key: str
    """One lower-case letter."""
    words: tuple[str, ...]
    """Typing any one of these asks it."""


class Narrator(ABC, Generic[Board]):
    """A game in words that read well aloud. Sentences end in a full stop; phrases do not."""

    questions: tuple[Question, ...] = ()
    aim_questions: tuple[Question, ...] = ()
    """Questions that can be answered once one of `Rules.aims` is chosen. The first reads the whole board."""
    reading_order = ""
    """A sentence on how a cell is read out, where a listener could not guess."""

    def cell_name(self, cell: int, columns: int) -> str:
        return cell_name(cell, columns)

    @abstractmethod
    def value(self, value: str) -> str:
        """Return a phrase for what a cell holds: `red up`."""

    @abstractmethod
    def move(self, move: str) -> str:
        """Return a phrase for a move: `A1 clockwise`."""

    def written(self, move: str) -> str:
        """Write a move for the eye: `A1 ↻`."""
        return move

    @abstractmethod
    def outcome(self, board: Board, move: str, *, full: bool) -> str:
        """Sentences on what a legal move plays and changes. The count and the win are left to the caller."""

    def report(self, board: Board, move: str, *, full: bool) -> Report:
        """Return `outcome` split into its news and its details."""
        return Report(self.outcome(board, move, full=full))

    def terse(self, board: Board, move: str) -> str:
        """Tell an expert what a legal move does. With the move count added, this is at most 8 words."""
        return self.report(board, move, full=False).news

    def symbols(self, values: Sequence[str]) -> str:
        """Write a row for a braille display, in at most 16 cells. A board without rows gives one value."""
        return " ".join(values)

    def symbol_key(self, grid: Grid) -> str:
        """Explain the `symbols` of this grid, in sentences."""
        return explain_symbols({self.symbols([value]): self.value(value) for value in sorted({*grid.values})})

    def preview(self, board: Board, move: str) -> str:
        """Say what a legal move would do, in a game with chains."""
        return ""

    def answer(self, question: str, boards: Sequence[Board], moves: Moves) -> str:
        """Return sentences for one of `questions`. `boards` are the start, then the board after each move."""
        return ""

    def answer_for_aim(
        self, question: str, board: Board, aim: str, cell: int, notes: Mapping[int, str]
    ) -> str:
        """Answer one of `aim_questions`, from the cursor at `cell`. `notes` holds each cell's `Note.id`."""
        return ""

    def new_needs(self, board: Board, move: str, aim: str) -> str:
        """Say how far from the aim a legal move leaves each cell that it changes."""
        return ""

    def cell_detail(self, board: Board, cell: int) -> str:
        """Say what a sighted player can tell of a cell beyond its value, if anything."""
        return ""

    def totals(self, grid: Grid) -> str:
        """Return a sentence on how much there is of each kind."""
        kinds = [self.kind_of(value) for value in grid.values]
        amounts = [self._amount(kinds.count(kind), kind) for kind in self.kinds(grid)]
        return sentence(in_series(amounts))

    def _amount(self, count: int, kind: str) -> str:
        # Translators: how many cells show a colour, as in "3 red".
        return ngettext("{count} {kind}", "{count} {kind}", count, kind=self.kind_name(kind))

    def goal_name(self, goal: str) -> str:
        """Return a word for one of several goals, as it is written within a sentence."""
        return goal

    def trace(self, board: Board, move: str) -> str:
        """Return a legal move written out for the eye, under a lesson's board."""
        return self.outcome(board, move, full=True)

    def victory(self, goal: str) -> str:
        """Return a phrase that `in 4 clicks` can follow: `All blue`."""
        return pgettext("a puzzle is won", "Solved")

    def pick(self, board: Board, cell: int) -> str:
        """Announce the first cell of a two-cell move. Raises IllegalMove if no move starts there."""
        return _("Chosen.")

    def ruled_out(self, board: Board) -> dict[str, str]:
        """Map each goal that is plainly out of reach to a sentence on why. No search is made."""
        return {}

    @abstractmethod
    def kinds(self, grid: Grid) -> tuple[str, ...]:
        """List the colours or shapes that a player can ask after. Each id is a lower-case English word."""

    @abstractmethod
    def kind_of(self, value: str) -> str | None:
        """Return the kind that a cell shows most plainly; None for an empty cell."""

    def kind_name(self, kind: str) -> str:
        """Translate one of `kinds`, for use within a sentence."""
        return _(kind)

    def locate(self, grid: Grid, kind: str) -> str:
        """Return a sentence on where a kind is."""
        places = [
            self.cell_name(cell, grid.columns)
            for cell, value in enumerate(grid.values)
            if self.kind_of(value) == kind
        ]
        name = self.kind_name(kind)
        if not places:
            return _("No {kind}.", kind=name)
        return ngettext(
            "{count} {kind}: {cells}.",
            "{count} {kind}: {cells}.",
            len(places),
            kind=name,
            cells=in_series(places),
        )


def explain_symbols(names: Mapping[str, str]) -> str:
    # Translators: a letter and what it stands for, as in "r red".
    items = [_("{symbol} {name}", symbol=symbol, name=name) for symbol, name in names.items()]
    return _("Key: {symbols}.", symbols=in_series(items))


class Brush(NamedTuple):
    """An editor's tool. `sample` is a cell value that pictures it."""

    name: str
    sample: str


class Palette(ABC):
    """How the editor changes a draft, which need not be a valid board on the way."""

    text_key = ""
    """Sentences on how a board is written as text."""

    @abstractmethod
    def blank(self, size: int | None) -> Grid:
        """Return a draft to start from. `size` is one of the dealer's, or None for the usual one."""

    @abstractmethod
    def brushes(self, draft: Grid) -> tuple[Brush, ...]: ...

    def paint(self, value: str, brush: Brush) -> str:
        """Return a cell's value after the brush. Raises InputError where it cannot apply."""
        return brush.sample

    def brush_part(self, brush: Brush) -> str:
        """Return an id for the part of a cell that the brush paints, such as `arrow`."""
        return "cell"

    def size_name(self, draft: Grid) -> str | None:
        """Return a phrase for a draft's size; None where there is only one."""
        return None

    def resize(self, draft: Grid, step: int) -> Grid:
        """Make the draft one size larger (1) or smaller (-1), keeping what fits. Raises InputError."""
        raise InputError(_("This board has only one size."))

    def parse_draft(self, text: str) -> Grid:
        """Read back a draft that `Rules.format_grid` wrote but is not a valid board. Raises InputError."""
        raise InputError(_("That is not a draft of this game."))


def _plain_coach() -> "Coach[Any]":
    from gridshift.games.coach import Coach

    return Coach()


@dataclass(frozen=True)
class Game(Generic[Board]):
    id: str
    name: str
    move_noun: str
    rules: Rules[Board]
    search: Callable[[Board, str], Search[Moves | None]]
    """A shortest solution to a goal: `()` if it is met, None if it is unreachable. Raises SearchGaveUp."""
    dealer: Dealer[Board]
    narrator: Narrator[Board]
    palette: Palette
    spare_moves: int | None = None
    """Where set, an attempt is lost once it has used the optimum plus this many moves."""
    aided: bool = True
    """Whether undo and hints exist."""
    has_chains: bool = False
    """Whether `rules.chain` has steps to preview."""
    has_axes: bool = True
    """Whether rows, columns and neighbours mean anything."""
    load_coach: Callable[[], "Coach[Board]"] = _plain_coach
    """The coach is loaded by a function, so that a launch need not import it."""
    terms: Terms = field(default=NO_TERMS, hash=False)

    @cached_property
    def coach(self) -> "Coach[Board]":
        return self.load_coach()

    def solve(self, board: Board) -> Search[Solutions]:
        solutions: Solutions = {}
        for goal in self.rules.goals:
            solutions[goal] = yield from self.search(board, goal)
        return solutions

    def daily(self, day: date) -> Search[Board]:
        return self.dealer.daily(Rng(f"{self.id} {day.isoformat()}"), day.weekday())

    def budget(self, solutions: Solutions) -> int | None:
        """Return the most moves that an attempt may use; None without a budget or without a solution."""
        optima = [len(moves) for moves in solutions.values() if moves is not None]
        return min(optima) + self.spare_moves if optima and self.spare_moves is not None else None

    def count(self, moves: int) -> str:
        """Return `1 click` or `4 clicks`."""
        return self.ngettext("{count} <move>", "{count} <move>s", moves)

    def gettext(self, message: str, /, **values: object) -> str:
        """Translate a message in which `<move>` stands for this game's noun: click, tap or move.

        The catalogue holds such a message once for each noun, so that a translator sees whole sentences.
        """
        return _(message.replace(MOVE_NOUN, self.move_noun), **values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """As `gettext`, for a message with a count."""
        forms = (form.replace(MOVE_NOUN, self.move_noun) for form in (singular, plural))
        return ngettext(next(forms), next(forms), count, **values)
