"""A hint, in three steps: the idea, the place, the move."""

from typing import NamedTuple

from gridshift.errors import SearchGaveUp
from gridshift.games.analysis import Outlook, look_ahead
from gridshift.games.coach import Advice
from gridshift.games.grid import ROW_LETTERS
from gridshift.games.line import Line
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.words import _, joined

IDEA, PLACE, MOVE = 1, 2, 3


class Counsel(NamedTuple):
    """All that the coach knows of one position."""

    outlook: Outlook
    advice: Advice | None = None
    """None if the goal cannot be reached."""
    undos: int | None = None
    """In a lost position, how many moves must be undone to bring the goal back in reach."""


class Hint(NamedTuple):
    title: str
    text: str
    cells: tuple[int, ...] = ()
    next_label: str | None = None
    """None on the last step."""
    idea: str | None = None
    is_news: bool = True
    """False if the hint tells no more than the screen does, and so does not count as help."""


def _undos_needed(line: Line, goal: str) -> Search[int | None]:
    for undos in range(1, len(line.moves) + 1):
        earlier = yield from look_ahead(line.first(len(line.moves) - undos), goal)
        if earlier.best or not earlier.known:
            return undos if earlier.best else None
    return None


def _consult(line: Line, goal: str) -> Search[Counsel]:
    found = yield from look_ahead(line, goal)
    if found.known and found.best is None:
        return Counsel(found, undos=(yield from _undos_needed(line, goal)))
    if not found.best:
        return Counsel(found)
    try:
        return Counsel(found, (yield from line.game.coach.advise(line.board, goal, found.best)))
    except SearchGaveUp:
        return Counsel(found, Advice(found.best[0]))


def consult(context: Context, line: Line, goal: str) -> Counsel:
    """Ask the coach about the end of a line. Raises SearchPending."""
    name = f"consult {line.game.id} {line.start_text} {line.code} {goal}"
    return context.searches.result(name, lambda: _consult(line, goal))


def tell_outlook(line: Line, goal: str, found: Outlook) -> str:
    game = line.game
    several, name = len(game.rules.goals) > 1, game.narrator.goal_name(goal)
    if not found.known:
        return _("This position is too big to search.")
    if found.best is None:
        return (
            _("There is no win with {goal} from here.", goal=name)
            if several
            else _("There is no win from here.")
        )
    if several:
        return game.ngettext(
            "You can win with {goal} in {count} more <move>.",
            "You can win with {goal} in {count} more <move>s.",
            len(found.best),
            goal=name,
        )
    return game.ngettext(
        "You can win in {count} more <move>.", "You can win in {count} more <move>s.", len(found.best)
    )


def hint(line: Line, goal: str, counsel: Counsel, step: int) -> Hint:
    game, advice, distance = line.game, counsel.advice, tell_outlook(line, goal, counsel.outlook)
    # From the start, the distance is the optimum, which is on the screen.
    has_moved = line.board != line.boards[0]
    if counsel.undos:
        way_back = game.ngettext(
            "Undo {count} <move>, and there is one again.",
            "Undo {count} <move>s, and there is one again.",
            counsel.undos,
        )
        return Hint(_("Hint"), joined(distance, way_back))
    if advice is None:
        return Hint(_("Hint"), distance, is_news=counsel.outlook.known and has_moved)
    reason = advice.reason
    title = _(game.coach.idea(reason.idea).name) if reason and reason.idea else _("Hint")
    if step == IDEA and reason:
        return Hint(title, joined(reason.text, distance), reason.cells, _("Show where"), reason.idea)
    if step == IDEA:
        return Hint(title, distance, next_label=_("Show where"), is_news=has_moved)
    cells = game.rules.cells_of(line.board, advice.move)
    if step == MOVE:
        return Hint(title, joined(_("Play {move}.", move=game.narrator.move(advice.move)), distance), cells)
    columns = game.rules.grid(line.board).columns
    if game.rules.modes or len(cells) > 1:
        place = game.narrator.cell_name(cells[0], columns)
        where = (
            _("{cell} is the one to move from.", cell=place)
            if len(cells) > 1
            else _("Start from {cell}.", cell=place)
        )
        return Hint(title, joined(where, distance), cells[:1], _("Show the move"))
    # In this game, naming the cell would give away the whole move, so name only its row.
    row = cells[0] // columns
    row_cells = tuple(range(row * columns, (row + 1) * columns))
    return Hint(
        title, joined(_("Look in row {row}.", row=ROW_LETTERS[row]), distance), row_cells, _("Show the move")
    )
