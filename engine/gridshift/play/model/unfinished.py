"""Which boards are listed as unfinished: those without a date, and a friend's until its date comes."""

from datetime import date

from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.opened_records import OPENED, OpenedBoard
from gridshift.play.saves.record import encode
from gridshift.play.values.origin import CUSTOM, Custom, Daily, Origin, Practice


def can_be_listed(origin: Origin, today: date) -> bool:
    """Return whether a board needs the list. Other screens lead to the rest, or deal a drill afresh."""
    return isinstance(origin, Custom | Practice) or (isinstance(origin, Daily) and origin.day > today)


def _is_unsolvable(ledger: Ledger) -> bool:
    return all(map(ledger.unreachable, ledger.game.rules.goals))


def is_finished(ledger: Ledger, origin: Origin) -> bool:
    """Return whether the board is proven unsolvable, or is won with no new attempt since."""
    latest = ledger.latest(origin)
    has_win = any(attempt.won for attempt in ledger.attempts_from(origin))
    return bool(ledger.start.won or (has_win and latest and latest.ended) or _is_unsolvable(ledger))


def finished_since(context: Context, entry: OpenedBoard) -> bool:
    return is_finished(Ledger(context, entry.game, entry.board), entry.origin)


def list_as_opened(ledger: Ledger, origin: Origin) -> None:
    """Put a board at the top of the list."""
    store, today = ledger.context.store, ledger.context.today
    if can_be_listed(origin, today) and not is_finished(ledger, origin):
        order = max((entry.order for entry in store.all(OpenedBoard, OPENED)), default=0) + 1
        store.put(OpenedBoard(ledger.game, ledger.board, origin, today, order))


def unlist_if_finished(ledger: Ledger) -> None:
    entry = OpenedBoard(ledger.game, ledger.board, CUSTOM, ledger.context.today, removed=True)
    if _is_unsolvable(ledger):
        # A backup holds no proof. This removed entry keeps the board off the list after a restore.
        ledger.context.store.write(entry.key, encode(entry))
    elif ledger.attempts_from(CUSTOM) and is_finished(ledger, CUSTOM):
        ledger.context.store.write(entry.key, None)
