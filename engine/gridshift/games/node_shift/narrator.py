"""Node Shift in words. Only `trace` is for the eye; the rest is spoken, so it holds no symbols."""

from gridshift.games.game import Narrator
from gridshift.games.grid import Grid, cell_name
from gridshift.games.node_shift.board import (
    ARROWS,
    COLOURS,
    DIRECTIONS,
    SIZE,
    Board,
    after,
    colours_on,
    follow,
    winner,
)
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.text import counted, listed

EDGES = {"u": "top", "r": "right", "d": "bottom", "l": "left"}
LONGEST_BRIEF_LIST = 6
"""A listener cannot hold more cells than this, so a brief outcome counts them instead."""


class NodeShiftNarrator(Narrator[Board]):
    def value(self, value: str) -> str:
        return f"{COLOURS[value[0]]} {ARROWS[value[1]]}"

    def move(self, move: str) -> str:
        click = CLICKS[move]
        return f"{_name(click.cell)} {DIRECTIONS[click.direction]}"

    def outcome(self, board: Board, move: str, *, full: bool) -> str:
        steps = list(follow(board, CLICKS[move]))
        end = after(board, CLICKS[move])
        sentences = [f"{self.move(move)}.", _painted(board, end, CLICKS[move].cell, full=full)]
        if len(steps) == 1:
            return " ".join([*sentences, f"It points {ARROWS[steps[0][1][1]]}, off the board."])
        if full:
            path = ", ".join(_name(cell) for cell, _ in steps)
            arrows = ", ".join(
                f"{_name(cell)} {ARROWS[node[1]]}" for cell, node in sorted(dict(steps).items())
            )
            return " ".join([*sentences, f"Path: {path}.", _stop(end, *steps[-1]), f"Arrows now: {arrows}."])
        ending = "filling the board" if winner(end) else f"off the {EDGES[steps[-1][1][1]]} edge"
        return " ".join([*sentences, f"{counted(len(steps), 'step')}, {ending} at {_name(steps[-1][0])}."])

    def trace(self, board: Board, move: str) -> str:
        steps = list(follow(board, CLICKS[move]))
        path = " → ".join(_name(cell) for cell, _ in steps)
        return f"{path}. {_stop(after(board, CLICKS[move]), *steps[-1])}"

    def victory(self, goal: str) -> str:
        return f"All {goal}"

    def ruled_out(self, board: Board) -> dict[str, str]:
        present = colours_on(board)
        gone = [name for colour, name in COLOURS.items() if colour not in present]
        return {name: f"{name.capitalize()} has left the board." for name in gone}

    def kinds(self, grid: Grid) -> tuple[str, ...]:
        return tuple(COLOURS.values())

    def kind_of(self, value: str) -> str:
        return COLOURS[value[0]]


def _name(cell: int) -> str:
    return cell_name(cell, SIZE)


def _painted(start: Board, end: Board, clicked: int, *, full: bool) -> str:
    """Which nodes changed colour. Of too many to list, it names those left over, which the plan turns on."""
    colour = start[clicked][0]
    painted = [_name(cell) for cell, node in enumerate(end) if node[0] != start[cell][0]]
    others = [_name(cell) for cell, node in enumerate(end) if node[0] != colour]
    if not painted:
        return "Nothing painted."
    if full or len(painted) <= LONGEST_BRIEF_LIST:
        return f"Painted {COLOURS[colour]}: {listed(painted)}."
    summary = f"Painted {len(painted)} nodes {COLOURS[colour]}"
    return f"{summary}, leaving {listed(others)}." if 0 < len(others) <= LONGEST_BRIEF_LIST else f"{summary}."


def _stop(end: Board, cell: int, node: str) -> str:
    """Why a chain stopped at its last step."""
    if colour := winner(end):
        return f"It stops because {_name(cell)} makes the whole board {colour}."
    return f"It stops because {_name(cell)} points {ARROWS[node[1]]}, off the board."
