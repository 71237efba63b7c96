"""Moves and counts in words, on any screen."""

from gridshift.games.line import Line
from gridshift.play.values.scores import win_label
from gridshift.words import _, joined, sentence


def tell_moves(line: Line, count: int, standing: str = "", *, full: bool) -> str:
    """Tell what the last `count` moves did: the news first, then `standing`, then the details."""
    report = line.game.narrator.report(line.boards[-2], line.moves[-1], full=full)
    played = line.game.ngettext("Played {count} <move>.", "Played {count} <move>s.", count)
    return joined(played if count > 1 else None, report.news, standing, report.details)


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
