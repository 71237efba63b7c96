"""What can happen to an attempt: moves, undo, reset, and being saved beside another tab's."""

from dataclasses import replace
from datetime import date
from typing import Literal, TypeAlias

from gridshift.errors import InputError
from gridshift.games.game import Moves
from gridshift.games.line import Line
from gridshift.play.model.index import stored_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.board_records import Attempt
from gridshift.play.values.origin import OnPath, Origin, Training
from gridshift.words import N_, _

Aid: TypeAlias = Literal["undo", "redo"]

# Translators: {rule} is "Hard mode" or the name of a game.
REFUSALS: dict[Aid, str] = {
    "undo": N_("{rule} has no undo."),
    "redo": N_("{rule} has no redo."),
}


def next_number(ledger: Ledger) -> int:
    return max((attempt.number for attempt in ledger.attempts if attempt.begun), default=0) + 1


def fresh(ledger: Ledger, origin: Origin, mode: int = 0) -> Attempt:
    return Attempt(ledger.context.new_id("fresh"), ledger.start, origin, next_number(ledger), mode=mode)


def after_merging(ledger: Ledger, seen: Attempt) -> Attempt:
    """Return a tab's attempt, or the copy of it that a merge kept beside another tab's moves."""
    stored = ledger.attempt(seen.id)
    if stored is None or stored.line.moves == seen.line.moves:
        return seen
    games = (each for each in ledger.attempts_from(seen.origin) if each.in_progress)
    return next((each for each in games if each.line.moves == seen.line.moves), seen)


def save(ledger: Ledger, seen: Attempt, changed: Attempt) -> Attempt:
    """Store a change to the attempt as this tab last saw it. If another tab has changed it since, fork."""
    stored = ledger.attempt(changed.id)
    if stored and not stored.is_copy_of(seen):
        changed = replace(changed, id=ledger.context.new_id("fork"), number=next_number(ledger))
    elif not seen.begun:
        changed = replace(changed, number=next_number(ledger))
    order = max((attempt.order for attempt in ledger.attempts), default=0)
    # The levels share one sequence of orders, which tells the Path where the player was last.
    # Train's puzzles share it too, which puts a day's tries in order.
    if isinstance(changed.origin, OnPath | Training) and (summary := stored_summary(ledger.context)):
        order = max(order, summary.level_order)
    changed = replace(changed, order=order + 1, took_back=seen.took_back or _takes_back(seen, changed))
    ledger.save(changed)
    return changed


def _takes_back(seen: Attempt, changed: Attempt) -> bool:
    line = seen.line
    if not isinstance(seen.origin, Training) or len(changed.line.moves) >= len(line.moves):
        return False
    return line.game.coach.guided_moves(line.boards[0], line.moves) < len(line.moves)


def play(ledger: Ledger, attempt: Attempt, moves: Moves, *, redone: bool = False) -> Attempt:
    """Play the moves and save the attempt. Raises InputError, and then plays none of them."""
    context, game, budget = ledger.context, ledger.game, ledger.budget
    if attempt.ended:
        raise InputError(_("This attempt is over. Start over, or take a new board."))
    line = attempt.line.play(*moves)
    if budget is not None and len(line.moves) > budget:
        raise InputError(
            game.ngettext(
                "That is {count} <move>, with only {left} left.",
                "That is {count} <move>s, with only {left} left.",
                len(moves),
                left=budget - len(attempt.line.moves),
            )
        )
    spell = context.settings.hard_spell
    unbroken = not attempt.line.moves or attempt.hard_spell == spell
    afresh = attempt.afresh
    # Redo brings back moves that may have been played with help, so it is no fresh start.
    if not (attempt.line.moves or redone) and ledger.help.goals and ledger.help_lapses:
        afresh = context.today
    # Help that a restore brought may be older than this game. Help without a date always counts.
    since = afresh or (attempt.begun if line.won and line.won in ledger.help.dates else None) or date.min
    changed = replace(
        attempt,
        line=line,
        begun=attempt.begun or context.today,
        ended=context.today if line.won or len(line.moves) == budget else None,
        hard_spell=spell if unbroken else 0,
        assisted=bool(line.won) and line.won in ledger.helped_since(since),
        afresh=afresh,
    )
    return save(ledger, attempt, changed)


def is_aided(ledger: Ledger) -> bool:
    """Whether undo and hints exist here."""
    return ledger.game.aided and not ledger.context.settings.hard


def require_aid(ledger: Ledger, aid: Aid) -> None:
    """Raise InputError unless the board has this aid."""
    if not is_aided(ledger):
        rule = _("Hard mode") if ledger.game.aided else _(ledger.game.name)
        raise InputError(_(REFUSALS[aid], rule=rule))


def undo(ledger: Ledger, attempt: Attempt, count: int = 1) -> Attempt:
    """Take back `count` moves, or at the start a reset. Raises InputError."""
    require_aid(ledger, "undo")
    if attempt.line.moves:
        changed = replace(attempt, line=attempt.line.first(len(attempt.line.moves) - count), hard_spell=0)
    elif attempt.cleared:
        line = Line.parse(ledger.game, ledger.board, attempt.cleared)
        changed = replace(attempt, line=line, cleared="", hard_spell=0, afresh=None)
    else:
        raise InputError(_("There is nothing to undo."))
    if attempt.ended:
        # The win stands, so play goes on in a copy.
        new_id, number = ledger.context.new_id("undo"), next_number(ledger)
        changed = replace(changed, id=new_id, number=number, ended=None, assisted=False)
    return save(ledger, attempt, changed)


def reset(ledger: Ledger, attempt: Attempt, origin: Origin) -> Attempt:
    if not attempt.line.moves:
        return attempt
    if not attempt.ended:
        if ledger.game.aided:
            return save(ledger, attempt, replace(attempt, line=ledger.start, cleared=attempt.line.code))
        # Where moves are final, starting over spends the attempt.
        save(ledger, attempt, replace(attempt, ended=ledger.context.today))
    new = fresh(ledger, origin, attempt.mode)
    return save(ledger, new, new)
