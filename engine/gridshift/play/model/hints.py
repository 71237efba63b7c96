"""Hints. The lightest says whether the optimum is still in reach; then come the idea, the place, the move.

plan  The shortest solution that hints keep to, for as long as the player follows it.
"""

from collections import Counter
from typing import NamedTuple

from gridshift.errors import SearchGaveUp
from gridshift.games.analysis import Outlook, look_ahead, moves_on_track
from gridshift.games.coach import Advice
from gridshift.games.game import Moves
from gridshift.games.grid import ROW_LETTERS
from gridshift.games.line import Line
from gridshift.games.search import Search
from gridshift.play.model.ledger import Ledger
from gridshift.words import _, joined

CHECK, IDEA, PLACE, MOVE = -1, 1, 2, 3


class Plan(NamedTuple):
    goal: str
    code: str
    """The moves from the board's start to the win."""
    made_after: int
    """How many of those moves the player had made when the plan was chosen."""
    abandoned_length: int = 0
    """The length of the earlier plan that the player abandoned, or 0."""

    def begins_like(self, line: Line) -> bool:
        return list(line.moves[: self.made_after]) == self.code.split()[: self.made_after]

    def rest(self, line: Line, goal: str) -> Moves | None:
        """Return the plan's moves that are still to play, or None if the line does not follow the plan."""
        if goal != self.goal or not self.begins_like(line):
            return None
        planned, count = Line.parse(line.game, line.start_text, self.code), len(line.moves)
        if line.game.rules.order_matters:
            return planned.moves[count:] if planned.boards[count : count + 1] == (line.board,) else None
        wanted, played = Counter(planned.moves[self.made_after :]), Counter(line.moves[self.made_after :])
        return tuple((wanted - played).elements()) if played <= wanted else None


class Hint(NamedTuple):
    title: str
    text: str
    cells: tuple[int, ...] = ()
    next_label: str | None = None
    """None on the last step."""
    idea: str | None = None
    is_news: bool = True
    """False if the hint tells no more than the screen does, and so does not count as help."""
    back_to: int | None = None
    """Where the hint offers to undo, how many moves would be left."""
    move: str | None = None
    """The move, once the hint names it."""


class Counsel(NamedTuple):
    """All that the coach knows of one position."""

    outlook: Outlook
    """Its `best` is what is left of the plan."""
    undos: int | None = None
    """In a lost position, how many moves must be undone to bring the goal back in reach."""


def _undos_needed(line: Line, goal: str) -> Search[int | None]:
    for undos in range(1, len(line.moves) + 1):
        earlier = yield from look_ahead(line.first(len(line.moves) - undos), goal)
        if earlier.best or not earlier.known:
            return undos if earlier.best else None
    return None


def consult(ledger: Ledger, line: Line, goal: str, plan: Plan | None) -> Counsel:
    """Carry on with the plan if the line follows it, or else search for another. Raises SearchPending."""
    if rest := plan and plan.rest(line, goal):
        return Counsel(Outlook(rest))
    proven = ledger.solutions[goal] if ledger.solutions and not line.moves else None

    def search() -> Search[Counsel]:
        found = Outlook(proven) if proven else (yield from look_ahead(line, goal))
        if not found.best:
            return Counsel(found, (yield from _undos_needed(line, goal)) if found.known else None)
        try:
            return Counsel(Outlook((yield from line.game.coach.plan(line.board, goal, found.best))))
        except SearchGaveUp:
            return Counsel(found)

    return ledger.context.searches.result(_search_name("plan", line, goal), search)


def plan_for(ledger: Ledger, line: Line, goal: str, plan: Plan | None) -> Plan | None:
    """Return the plan that hints follow from here on. Raises SearchPending."""
    best = consult(ledger, line, goal, plan).outlook.best
    if not best or (plan and plan.rest(line, goal)):
        return plan
    left = plan.code.split() if plan and plan.goal == goal and plan.begins_like(line) else ()
    return Plan(goal, " ".join(line.moves + best), len(line.moves), len(left))


def _advice(ledger: Ledger, line: Line, goal: str, rest: Moves) -> Advice:
    def search() -> Search[Advice]:
        try:
            return (yield from line.game.coach.advise_along(line.board, goal, rest))
        except SearchGaveUp:
            return Advice(rest[0])

    return ledger.context.searches.result(_search_name(f"advise {' '.join(rest)}", line, goal), search)


def _search_name(task: str, line: Line, goal: str) -> str:
    return f"{task} {line.game.id} {line.start_text} {line.code} {goal}"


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


def tell_over_budget(line: Line, needed: int, left: int) -> str:
    return joined(
        line.game.ngettext(
            "A win from here takes {count} <move>.", "A win from here takes {count} <move>s.", needed
        ),
        _("You have {left} left.", left=left) if left else _("You have none left."),
    )


def check(ledger: Ledger, line: Line, goal: str) -> Hint:
    """Say whether the optimum of a reachable goal can still be met. Raises SearchPending or SearchGaveUp."""
    game, best, made = line.game, ledger.prove()[goal] or (), len(line.moves)
    name = _search_name("check", line, goal)
    kept = ledger.context.searches.result(name, lambda: moves_on_track(line, goal, best))
    if kept == made:
        text = tell_outlook(line, goal, Outlook(best[made:]))
        return Hint(_("On track"), text, is_news=made > 0)
    if len(game.rules.goals) > 1:
        text = _(
            "A win with {goal} in {moves} is out of reach.",
            goal=game.narrator.goal_name(goal),
            moves=len(best),
        )
    else:
        text = _("A win in {moves} is out of reach.", moves=len(best))
    slip = game.gettext(
        "It went wrong at <move> {number}, {move}.",
        number=kept + 1,
        move=game.narrator.move(line.moves[kept]),
    )
    return Hint(_("Off track"), joined(text, slip), back_to=kept)


def hint(ledger: Ledger, line: Line, goal: str, plan: Plan | None, step: int) -> Hint:
    """Return one step of the hint for the end of a line. Raises SearchPending."""
    if step == CHECK:
        return check(ledger, line, goal)
    game, made, (outlook, undos) = line.game, len(line.moves), consult(ledger, line, goal, plan)
    distance = tell_outlook(line, goal, outlook)
    # From the start, the distance is the optimum, which is on the screen.
    has_moved = line.board != line.boards[0]
    if undos and game.aided:
        way_back = game.ngettext(
            "Undo {count} <move>, and there is one again.",
            "Undo {count} <move>s, and there is one again.",
            undos,
        )
        return Hint(_("Hint"), joined(distance, way_back), back_to=made - undos)
    if not outlook.best:
        return Hint(_("Hint"), distance, is_news=outlook.known and has_moved)
    if ledger.budget is not None and made + len(outlook.best) > ledger.budget:
        too_far = tell_over_budget(line, len(outlook.best), ledger.budget - made)
        return Hint(_("Hint"), joined(too_far, _("Start over to win.")))
    move, reason, _fits = _advice(ledger, line, goal, outlook.best)
    idea, clue = (reason.idea, reason.text) if reason else (None, None)
    title = _(game.coach.idea(idea).name) if idea else _("Hint")
    marked = reason.cells if reason else ()
    # On a level, a hint that only repeats the lookup table is free. Elsewhere it is help.
    is_news = has_moved or not (ledger.level and _is_in_the_table(line, marked))
    if step == IDEA:
        optimal = ledger.optimal(goal)
        is_off_track = optimal is not None and made + len(outlook.best) > optimal
        lost = _("A win in {moves} is out of reach.", moves=optimal) if is_off_track else None
        text = joined(_tell_new_plan(plan, made) or lost, clue, distance)
        return Hint(title, text, marked, _("Show where"), idea, is_news and bool(has_moved or clue))
    if step == PLACE:
        # The clue stays, since the place alone may allow a move that loses.
        where, cells = _place(line, move)
        return Hint(title, joined(where, clue), cells, _("Show the move"), idea, is_news)
    text = joined(_("Play {move}.", move=game.narrator.move(move)), distance)
    return Hint(title, text, game.rules.cells_of(line.board, move), None, idea, is_news, move=move)


def _is_in_the_table(line: Line, cells: tuple[int, ...]) -> bool:
    """Whether the table beside the board says to press just these cells."""
    lookup = line.game.rules.lookup(line.board)
    presses = Counter(cell for row in (lookup.rows if lookup else ()) if row.applies for cell in row.pressed)
    return bool(cells) and set(cells) == {cell for cell, count in presses.items() if count % 2}


def _tell_new_plan(plan: Plan | None, made: int) -> str | None:
    if not (plan and plan.abandoned_length and plan.made_after == made):
        return None
    if len(plan.code.split()) > plan.abandoned_length:
        return _("You left the last hint’s plan, so this one is longer.")
    return _("Your way is as short as the last hint’s, so this hint follows yours.")


def _place(line: Line, move: str) -> tuple[str, tuple[int, ...]]:
    """Say where a best move is, without giving all of it away. Return the cells to mark too."""
    game = line.game
    cells, columns = game.rules.cells_of(line.board, move), game.rules.grid(line.board).columns
    if game.rules.modes or len(cells) > 1:
        name = game.narrator.cell_name(cells[0], columns)
        return game.gettext("A best <move> starts from {cell}.", cell=name), cells[:1]
    row = cells[0] // columns
    text = game.gettext("A best <move> is in row {row}.", row=ROW_LETTERS[row])
    return text, tuple(range(row * columns, (row + 1) * columns))
