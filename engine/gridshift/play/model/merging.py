"""How a record from a backup joins what this device has. Nothing on either side is dropped."""

from dataclasses import fields, replace

from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.board_records import Attempt, Help
from gridshift.play.saves.coach_records import Workings
from gridshift.play.saves.fields import to_text
from gridshift.play.saves.friend_records import Friend
from gridshift.play.saves.opened_records import OpenedBoard
from gridshift.play.saves.record import Record, fingerprint
from gridshift.play.saves.settings import Settings
from gridshift.play.saves.store import Store

ID_LENGTH = 16
"""The length of a new attempt's id. A fork's id adds to it, so all forks of one attempt are recognised."""


def continues(later: Attempt, earlier: Attempt) -> bool:
    """Whether `later` holds all that `earlier` does, so that only it need be kept."""
    if earlier.ended:
        return replace(later, id=earlier.id, order=earlier.order).to_json() == earlier.to_json()
    return later.line.moves[: len(earlier.line.moves)] == earlier.line.moves


def is_older(attempt: Attempt, other: Attempt) -> bool:
    """Whether an unfinished attempt was last changed no later than another copy of it."""
    return not attempt.ended and attempt.order <= other.order


def _begins_with(code: str, attempt: Attempt) -> bool:
    return tuple(code.split()[: len(attempt.line.moves)]) == attempt.line.moves


def _replaces(restored: Attempt, local: Attempt) -> bool:
    """Whether the other device played on from this device's copy, or reset it and can still undo that."""
    if local.ended or is_older(restored, local) or local.cleared not in ("", restored.cleared):
        return False
    was_reset = bool(restored.cleared) and not local.cleared and _begins_with(restored.cleared, local)
    return was_reset or (continues(restored, local) and not continues(local, restored))


def _is_held(ledger: Ledger, restored: Attempt, local: Attempt) -> bool:
    """Whether this device's copy has the restored moves: on its board, in Redo, or behind a Reset."""
    undone = any(_begins_with(code, restored) for code in (ledger.workings.before_undo, local.cleared))
    return continues(local, restored) or (is_older(restored, local) and undone)


def merge_attempts(ledger: Ledger, restored: list[Attempt]) -> int:
    """Merge a backup's attempts at one board, and return how many were news.

    An attempt is compared with all of this device's forks of it, whatever their ids. So two devices that
    restore each other end with the same games.
    """
    own, news = {attempt.id: attempt for attempt in ledger.attempts}, []
    for attempt in restored:
        forks = [local for local in own.values() if local.id[:ID_LENGTH] == attempt.id[:ID_LENGTH]]
        if any(_is_held(ledger, attempt, local) and not _replaces(attempt, local) for local in forks):
            continue
        if replaced := next((local for local in forks if _replaces(attempt, local)), None):
            del own[replaced.id]
            news.append(replace(attempt, id=replaced.id))
        elif ledger.attempt(attempt.id):
            news.append(replace(attempt, id=attempt.id[:ID_LENGTH] + fingerprint(to_text(attempt.to_json()))))
        else:
            news.append(attempt)
    on_board = {attempt.origin: ledger.latest(attempt.origin) for attempt in news}
    for attempt in news:
        local = on_board[attempt.origin]
        ledger.save(_ordered_against(attempt, local) if local and local.id in own else attempt)
    return len(news)


def _ordered_against(restored: Attempt, on_board: Attempt) -> Attempt:
    """A game in progress here stays on the board. A board that was only looked at gives way."""
    if on_board.begun and not on_board.ended:
        return replace(restored, order=min(restored.order, max(on_board.order - 1, 0)))
    if restored.in_progress and not on_board.begun:
        return replace(restored, order=max(restored.order, on_board.order + 1))
    return restored


def merge_workings(local: Workings, restored: Workings) -> Workings:
    """Keep this device's notes, goal and aim, and fill the gaps from the backup. Its timer and Redo stay."""
    return replace(
        local,
        notes=restored.notes | local.notes,
        goal=local.goal or restored.goal,
        aim=local.aim or restored.aim,
    )


def merge_settings(local: Settings, restored: Settings) -> Settings:
    """Keep each setting that was changed on this device, and take the others from the backup."""
    changed = {each.name for each in fields(Settings) if getattr(local, each.name) != each.default}
    # Hard mode that was switched on here and off again was changed too.
    changed |= {"hard"} if local.hard_spells else set()
    return replace(restored, **{name: getattr(local, name) for name in changed})


def merge_help(local: Help, restored: Help) -> Help:
    """Keep the goals of both, each with its later date."""
    latest = dict(sorted([*local.dates.items(), *restored.dates.items()]))
    return replace(local, goals=local.goals | restored.goals, dates=latest)


def merge_friend(local: Friend, restored: Friend) -> Friend:
    """Keep the later choice. A tie is settled by what was chosen, so that every device settles it alike."""
    later = max(local, restored, key=lambda each: (each.changed, each.changes, each.removed, each.name))
    return replace(later, signatures=local.signatures | restored.signatures)


def merge_other(store: Store, record: Record) -> bool:
    """Merge any record but an attempt or a received score. Returns whether it was news."""
    local = store.get(type(record), record.key)
    merged: Record
    match local, record:
        case Help() as here, Help() as restored:
            merged = merge_help(here, restored)
        case Friend() as here, Friend() as restored:
            merged = merge_friend(here, restored)
        case Workings() as here, Workings() as restored:
            merged = merge_workings(here, restored)
        case Settings() as here, Settings() as restored:
            merged = merge_settings(here, restored)
        case OpenedBoard() as here, OpenedBoard() as restored:
            merged = max(
                here, restored, key=lambda each: (each.opened, each.order, each.removed, repr(each.origin))
            )
        case _:
            merged = local or record
    if merged != local:
        store.put(merged)
    return merged != local
