"""Each of the library's results as lines for a person to read."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from gridshift import Daily, Dealt, Graded, Hinted, Level, Puzzle, Replayed, Reviewed, Solved
from gridshift.games.coach import BAND_NAMES
from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS
from gridshift.games.line import Line
from gridshift.games.path import path_of

NO_WIN = "none, it cannot be won"


def solved(game: Game[Any], result: Solved) -> list[str]:
    return [*_draw(game, result.board), *_scores(game, result, result.solutions)]


def replayed(game: Game[Any], result: Replayed) -> list[str]:
    count = game.count(result.moves)
    return [
        *_draw(game, result.board),
        *([f"Last chain: {' '.join(result.chain)}"] if result.chain else []),
        f"{game.narrator.victory(result.won)} in {count}." if result.won else f"Not won after {count}.",
    ]


def daily(game: Game[Any], result: Daily) -> list[str]:
    return [f"{game.name}, {date.fromisoformat(result.date):%A} {result.date}", *dealt(game, result)]


def dealt(game: Game[Any], result: Daily | Dealt) -> list[str]:
    goal = [f"Goal: {result.goal}"] if isinstance(result, Puzzle) and len(game.rules.goals) > 1 else []
    return [*_draw(game, result.board), *goal, *_scores(game, result, codes={})]


def graded(game: Game[Any], result: Graded) -> list[str]:
    lines = _draw(game, result.board)
    for goal, grade in result.grades.items():
        band = f"{grade.band} of {len(BAND_NAMES)}, {BAND_NAMES[grade.band]}" if grade else NO_WIN
        lines.append(f"Grade{_for_goal(game, goal)}: {band}")
        for idea in map(game.coach.idea, grade.ideas if grade else ()):
            lines.append(f"  {idea.name}: {idea.summary}")
    return lines


def reviewed(line: Line, result: Reviewed) -> list[str]:
    game, (optimum, *remaining) = line.game, result.remaining
    slips = {slip.move: slip for slip in result.slips}
    lines = _draw(game, line.start_text)
    lines.append(f"Optimal{_for_goal(game, result.goal)}: {_score(game, optimum)}")
    for number, (move, left) in enumerate(zip(line.moves, remaining, strict=True), 1):
        outlook = "out of reach" if left is None else f"{left} to go" if left else "won"
        lines.append(f"  {number:{len(str(len(remaining)))}}. {move}  {outlook}")
        if slip := slips.get(number):
            lines += [f"     Slip: {slip.why}", f"     Better: {slip.best} instead of {move}."]
    return [*lines, f"Slips: {len(slips) or 'none'}"]


def hinted(game: Game[Any], result: Hinted) -> list[str]:
    lines = _draw(game, result.board)
    lines.append(f"Optimal{_for_goal(game, result.goal)}: {_score(game, result.remaining)}")
    if result.idea or result.fits:
        lines.append(f"{game.coach.idea(result.idea).name if result.idea else 'Clue'}: {result.why}")
    if result.fits:
        lines.append(f"Moves that fit: {', '.join(result.fits)}")
    return [*lines, f"Play: {result.move}"] if result.move else lines


def path(game: Game[Any], levels: list[Level]) -> list[str]:
    lines = []
    for chapter in path_of(game.id).chapters:
        lines.append(f"{chapter.title}: {chapter.text}")
        lines += (
            f"  {level.level:3}  {level.board}  {game.count(level.optimal)}{_for_goal(game, level.goal)}"
            for level in levels
            if level.chapter == chapter.id
        )
    return lines


def _for_goal(game: Game[Any], goal: str) -> str:
    return f" for {game.narrator.goal_name(goal)}" if len(game.rules.goals) > 1 else ""


def _score(game: Game[Any], moves: int | None) -> str:
    return NO_WIN if moves is None else game.count(moves)


def _scores(game: Game[Any], result: Solved | Daily | Dealt, codes: Mapping[str, str | None]) -> list[str]:
    lines = []
    for goal, moves in result.optimal.items():
        code = f" ({codes[goal]})" if codes.get(goal) else ""
        lines.append(f"Optimal{_for_goal(game, goal)}: {_score(game, moves)}{code}")
    if result.budget is not None:
        lines.append(f"Budget: {game.count(result.budget)}")
    return lines


def _draw(game: Game[Any], board: str) -> list[str]:
    """Return the board's text, then the board as a table, or as a list if it has no rows and columns."""
    grid = game.rules.grid(game.rules.parse_board(board))
    width = max(map(len, grid.values))
    lines = [board]
    if not game.has_axes:
        names = [game.narrator.cell_name(cell, grid.columns) for cell in range(len(grid.values))]
        return lines + [
            f"  {name:{len(names[-1])}}  {value:{width}}  {game.narrator.value(value)}"
            for name, value in zip(names, grid.values, strict=True)
        ]
    rows = {" ": tuple(str(column + 1) for column in range(grid.columns))}
    for letter, start in zip(ROW_LETTERS, range(0, len(grid.values), grid.columns), strict=False):
        rows[letter] = grid.values[start : start + grid.columns]
    return lines + [
        f"  {label}  {' '.join(cell.ljust(width) for cell in cells)}".rstrip()
        for label, cells in rows.items()
    ]
