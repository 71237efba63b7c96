"""What the solver can tell a player: hints from one position, and the truth about a whole line."""

from typing import NamedTuple

from gridshift.errors import SearchGaveUp
from gridshift.games.game import Moves
from gridshift.games.grid import ROW_LETTERS
from gridshift.games.line import Line
from gridshift.games.search import Search
from gridshift.play.context import Context
from gridshift.play.scores import sentence

LAST_HINT = 3


class Outlook(NamedTuple):
    """The best that can be done from a position."""

    best: Moves | None
    """None if the goal is out of reach, or if the search gave up."""
    known: bool = True


class Hint(NamedTuple):
    text: str
    cells: tuple[int, ...] = ()
    last: bool = True


def look_ahead(line: Line, goal: str) -> Search[Outlook]:
    try:
        return Outlook((yield from line.game.search(line.board, goal)))
    except SearchGaveUp:
        return Outlook(None, known=False)


def outlook(context: Context, line: Line, goal: str) -> Outlook:
    """Raises Unfinished."""
    name = f"outlook {line.game.id} {line.game.rules.format_board(line.board)} {goal}"
    return context.searches.result(name, lambda: look_ahead(line, goal))


def analyse(line: Line, goal: str) -> Search[list[Outlook]]:
    """The outlook at the start and after each move."""
    outlooks: list[Outlook] = []
    for count in range(len(line.moves) + 1):
        best = outlooks[-1].best if outlooks else None
        if best and best[0] == line.moves[count - 1]:
            found = Outlook(best[1:])
        else:
            found = yield from look_ahead(line.first(count), goal)
        # Where the player's own way home is as short as any, it is the one to show.
        if line.won == goal and found.best is not None and len(found.best) == len(line.moves) - count:
            found = Outlook(line.moves[count:])
        outlooks.append(found)
        yield 1
    return outlooks


def first_slip(outlooks: list[Outlook]) -> int | None:
    """The number, from 1, of the first move that is proven to bring the goal no closer."""
    for number in range(1, len(outlooks)):
        before, after = outlooks[number - 1], outlooks[number]
        if before.best is None or not after.known:
            return None
        if after.best is None or len(after.best) >= len(before.best):
            return number
    return None


def tell_outlook(line: Line, goal: str, found: Outlook) -> str:
    game = line.game
    several = len(game.rules.goals) > 1
    if not found.known:
        return "This position is too big to search."
    if found.best is None:
        return f"{goal.capitalize() if several else 'A win'} is out of reach from here."
    return sentence(f"{game.count(len(found.best))} to {f'all {goal}' if several else 'go'}, at best")


def hint(line: Line, goal: str, found: Outlook, step: int) -> Hint:
    """Step 1 says how far, step 2 where, step 3 which move."""
    game, text = line.game, tell_outlook(line, goal, found)
    if not found.best:
        return Hint(text)
    if step == 1:
        return Hint(text, last=False)
    cells = game.rules.cells_of(line.board, found.best[0])
    if step == LAST_HINT:
        return Hint(f"Play {game.narrator.move(found.best[0])}.", cells)
    columns = game.rules.grid(line.board).columns
    if game.rules.modes or len(cells) > 1:
        return Hint(f"Look at {game.narrator.cell_name(cells[0], columns)}.", cells[:1], last=False)
    # Here the cell would be the whole move, so name only its row.
    row = cells[0] // columns
    return Hint(
        f"Look at row {ROW_LETTERS[row]}.", tuple(range(row * columns, (row + 1) * columns)), last=False
    )
