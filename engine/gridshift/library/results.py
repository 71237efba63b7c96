"""What the library returns. Each attribute has the name and the value of a key that `--json` prints."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Solved:
    board: str
    optimal: dict[str, int | None]
    """The fewest moves to each goal; None where it is proven to be out of reach."""
    budget: int | None
    """The most moves that an attempt may use; None without a budget or without a solution."""
    solutions: dict[str, str | None]
    """A shortest code for each goal; empty where the goal is already met."""


@dataclass(frozen=True)
class Replayed:
    board: str
    """As the last move left it."""
    moves: int
    won: str | None
    """The goal that the board meets."""
    chain: list[str]
    """The cells that the last move reached, in order and with repeats, in a game with chains."""


@dataclass(frozen=True)
class Daily:
    date: str
    """YYYY-MM-DD."""
    board: str
    optimal: dict[str, int]
    budget: int | None


@dataclass(frozen=True)
class Dealt:
    board: str
    optimal: dict[str, int]
    budget: int | None


@dataclass(frozen=True)
class Puzzle(Dealt):
    """A board of Train."""

    goal: str
    """The one goal that counts."""


@dataclass(frozen=True)
class Grade:
    band: int
    """How hard a person is likely to find the goal, from 1 to 5."""
    ideas: list[str]
    """The ids of the techniques that it needs, the one that decides the band first."""


@dataclass(frozen=True)
class Graded:
    board: str
    grades: dict[str, Grade | None]
    """None for a goal that is out of reach."""


@dataclass(frozen=True)
class Slip:
    """A move that left the goal no nearer."""

    move: int
    """Its number, from 1."""
    idea: str | None
    """None where the coach has no particular reason."""
    why: str
    best: str
    """A move that begins a shortest solution in its place."""


@dataclass(frozen=True)
class Reviewed:
    goal: str
    remaining: list[int | None]
    """The fewest moves left at the start and after each move; None where the goal is out of reach."""
    slips: list[Slip]


@dataclass(frozen=True)
class Hinted:
    board: str
    goal: str
    remaining: int | None
    """The fewest moves to the goal; None where it is proven to be out of reach."""
    idea: str | None
    why: str
    """The clue. Where there is none, it says how far away the goal is."""
    fits: list[str]
    """Every legal move that does what the clue says. Each begins a shortest solution."""
    move: str | None
    """The move that the last hint gives; None where the goal is met or out of reach."""


@dataclass(frozen=True)
class Level:
    """One level of a game's Path."""

    level: int
    """Its number, from 1."""
    chapter: str
    board: str
    goal: str
    optimal: int
