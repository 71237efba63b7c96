"""Which boards are listed as unfinished: those without a date, and a friend's until its date comes."""

from datetime import date

from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.opened_records import OPENED, OpenedBoard
from gridshift.play.saves.record import encode
from gridshift.play.values.origin import CUSTOM, Custom, Daily, Origin, Practice


def can_be_listed(origin: Origin, today: date) -> bool:
    """Only custom boards, practice boards and future dailies are listed. Other screens link to the rest."""
    return isinstance(origin, Custom | Practice) or (isinstance(origin, Daily) and origin.day > today)


def is_finished(ledger: Ledger, origin: Origin) -> bool:
    """Return whether the board is proven unsolvable, or is won with no new attempt since."""
    latest = ledger.latest(origin)
    has_win = any(attempt.won for attempt in ledger.attempts_from(origin))
    return bool(ledger.start.won or (has_win and latest and latest.ended) or ledger.is_unsolvable)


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
    if ledger.is_unsolvable:
        # A backup holds no proof. This removed entry keeps the board off the list after a restore.
        ledger.context.store.write(entry.key, encode(entry))
    elif ledger.attempts_from(CUSTOM) and is_finished(ledger, CUSTOM):
        ledger.context.store.write(entry.key, None)
