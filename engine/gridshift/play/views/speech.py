"""Moves and counts in words, on any screen."""

from collections.abc import Sequence

from gridshift.games.line import Line
from gridshift.play.model.controls import Intent
from gridshift.play.saves.settings import Verbosity
from gridshift.play.values.scores import win_label
from gridshift.words import _, in_series, joined, sentence


def tell_moves(
    line: Line,
    count: int,
    standing: str = "",
    warnings: Sequence[str] = (),
    *,
    verbosity: Verbosity,
    aim: str | None = None,
) -> str:
    """Tell what the last `count` moves did: the news, then `standing` and new warnings, then the details."""
    narrator, before, move = line.game.narrator, line.boards[-2], line.moves[-1]
    if verbosity == "terse":
        return joined(*warnings) or _tell_tersely(line, standing, aim)
    report = narrator.report(before, move, full=verbosity == "full")
    played = line.game.ngettext("Played {count} <move>.", "Played {count} <move>s.", count)
    needs = aim and narrator.new_needs(before, move, aim)
    return joined(played if count > 1 else None, report.news, standing, *warnings, needs or report.details)


def _tell_tersely(line: Line, standing: str, aim: str | None) -> str:
    if aim is None or line.won:
        return joined(line.game.narrator.terse(line.boards[-2], line.moves[-1]), standing)
    before, after = (line.game.rules.steps_to(board, aim) for board in line.boards[-2:])
    # The count comes first, so that its number is not heard as one of the needs.
    return joined(
        standing,
        sentence(in_series([str(new) for old, new in zip(before, after, strict=True) if old != new])),
    )


def tell_intent(intent: Intent, verbosity: Verbosity) -> str:
    """Tell of an action that played no move. Choosing a cell is half a move, so a terse one takes a word."""
    has_chosen = intent.controls.held is not None and not intent.refused
    return _("Chosen.") if has_chosen and verbosity == "terse" else intent.say


def tell_count(line: Line) -> str:
    """Tell the number of moves so far, and the win if there is one."""
    game, count = line.game, len(line.moves)
    return sentence(win_label(game, line.won, count) if line.won and count else game.count(count))


def tell_undone(line: Line) -> str:
    """Tell what Undo takes back from this line: its last move, or else the reset that emptied it."""
    if not line.moves:
        return _("Undid the reset.")
    return _("Undid {move}.", move=line.game.narrator.move(line.moves[-1]))


def tell_preview(line: Line, cell: int, mode: int) -> str:
    """Tell what pressing a cell would do, or nothing if there is no such move."""
    rules = line.game.rules
    if line.won or not 0 <= cell < len(rules.grid(line.board).values):
        return ""
    return line.game.narrator.preview(line.board, rules.move_from(line.board, (cell,), mode))


def tell_aim(line: Line, aim: str | None) -> str:
    if aim is None:
        return _("No aim.")
    total, name = sum(line.game.rules.steps_to(line.board, aim)), line.game.narrator.value(aim)
    return _("Aiming for {aim}. Steps needed in all: {total}.", aim=name, total=total)


def tell_ruled_out(line: Line) -> dict[str, str]:
    """Return a warning for each goal that the board itself shows to be out of reach."""
    return {} if line.won else line.game.narrator.ruled_out(line.board)


def only_new(warnings: dict[str, str], earlier: dict[str, str]) -> list[str]:
    return [text for subject, text in warnings.items() if subject not in earlier]
