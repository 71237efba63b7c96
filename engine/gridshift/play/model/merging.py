"""How a record from a backup joins what this device has. No finished game is lost."""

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


def _begins_with(code: str, attempt: Attempt) -> bool:
    return tuple(code.split()[: len(attempt.line.moves)]) == attempt.line.moves


def _goes_on_from(later: Attempt, earlier: Attempt) -> bool:
    """Whether `later` is what the unfinished `earlier` became through more moves, a Reset, or both."""
    # A whole win can be typed in one save, so its `order` may be the lower one. It still counts as later,
    # unless `earlier` has moves behind a Reset that the win lacks.
    is_later = later.order > earlier.order or (later.ended and earlier.cleared in ("", later.cleared))
    has_its_moves = _begins_with(later.line.code, earlier) or _begins_with(later.cleared, earlier)
    return bool(is_later) and has_its_moves and not earlier.ended


def _holds(ledger: Ledger, local: Attempt, restored: Attempt) -> bool:
    """Whether this device's copy has an unfinished game's moves: on its board, in Redo, or behind a Reset."""
    in_redo = not local.ended and all(
        _begins_with(ledger.workings.before_undo, each) for each in (local, restored)
    )
    on_board = _begins_with(local.line.code, restored)
    return not restored.ended and (on_board or in_redo or _goes_on_from(local, restored))


def _as_fork(attempt: Attempt) -> Attempt:
    return replace(attempt, id=attempt.id[:ID_LENGTH] + fingerprint(to_text(attempt.to_json())))


def merge_attempts(ledger: Ledger, restored: list[Attempt]) -> int:
    """Merge a backup's attempts at one board, and return how many were new to this device.

    An attempt is compared with all of this device's forks of it, whatever their ids. So two devices that
    restore each other end with the same games.
    """
    own, new = {attempt.id: attempt for attempt in ledger.attempts}, []
    for attempt in restored:
        forks = [local for local in own.values() if local.id[:ID_LENGTH] == attempt.id[:ID_LENGTH]]
        copies = [local for local in forks if attempt.is_copy_of(local)]
        # Where both devices finished a game in the same way, the later order is kept.
        if any(not attempt.ended or attempt.order <= copy.order for copy in copies):
            continue
        earlier = [local for local in forks if _goes_on_from(attempt, local)]
        # If the backup also holds the earlier game, then the two are separate games.
        outgrown = (local for local in earlier if not any(map(local.is_copy_of, restored)))
        if replaced := copies[0] if copies else next(outgrown, None):
            del own[replaced.id]
            new.append(replace(attempt, id=replaced.id))
        elif not any(_holds(ledger, local, attempt) for local in forks):
            added = _as_fork(attempt) if ledger.attempt(attempt.id) else attempt
            # If that id is taken too, an earlier restore brought this game, and the player has played on.
            new += [] if ledger.attempt(added.id) else [added]
    on_board = {attempt.origin: ledger.latest(attempt.origin) for attempt in new}
    for attempt in new:
        ledger.save(attempt)
    for local in on_board.values():
        if local and local.id in own:
            _put_on_board(ledger, local)
    return len(new)


def _put_on_board(ledger: Ledger, local: Attempt) -> None:
    """Keep this device's unfinished game on the board. If it had made no move, show a game in progress.

    It raises that game's order and lowers none, so finished games have the same order on every device.
    """
    games = [each for each in ledger.attempts_from(local.origin) if each.in_progress]
    chosen = local if local.begun else max(games, key=lambda each: each.order, default=local)
    latest = ledger.latest(local.origin)
    if latest and latest is not chosen and chosen.begun and not chosen.ended:
        ledger.save(replace(chosen, order=latest.order + 1))


def merge_workings(local: Workings, restored: Workings) -> Workings:
    """Keep this device's workings, and fill the gaps from the backup. Its timer and Redo stay."""
    return replace(
        local,
        notes=restored.notes | local.notes,
        goal=local.goal or restored.goal,
        aim=local.aim or restored.aim,
        tried=(*(code for code in restored.tried if code not in local.tried), *local.tried),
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
    """Merge any record but an attempt or a received score. Return whether that changed anything."""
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
