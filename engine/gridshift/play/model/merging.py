"""How a record from a backup joins what this device has. Nothing on either side is dropped."""

from dataclasses import fields, replace

from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.board_records import Attempt, Help
from gridshift.play.saves.coach_records import Workings
from gridshift.play.saves.fields import to_text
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


def is_older(attempt: Attempt, local: Attempt) -> bool:
    """Whether an unfinished attempt was changed here after the backup was made, as by an undo."""
    return not attempt.ended and attempt.order <= local.order


def can_be_brought_back(ledger: Ledger, attempt: Attempt, local: Attempt) -> bool:
    """Whether Redo, or the undo of a reset, still holds all of its moves."""
    moves = list(attempt.line.moves)
    return any(code.split()[: len(moves)] == moves for code in (ledger.workings.before_undo, local.cleared))


def merge_attempt(ledger: Ledger, attempt: Attempt, local_ids: set[str]) -> bool:
    """Returns whether it was news. `local_ids` are the board's attempts from before the restore."""
    root = attempt.id[:ID_LENGTH]
    forks = [local for local in ledger.attempts if local.id[:ID_LENGTH] == root]
    # Only this device's own attempts can stand in for another: a backup's forks are all different games.
    for local in forks:
        if local.id in local_ids and (
            continues(local, attempt)
            or (is_older(attempt, local) and can_be_brought_back(ledger, attempt, local))
        ):
            return False
    behind = [
        local
        for local in forks
        if local.id in local_ids
        and continues(attempt, local)
        and not is_older(attempt, local)
        and local.cleared in ("", attempt.cleared)
    ]
    if behind:
        attempt = replace(attempt, id=max(behind, key=lambda local: len(local.line.moves)).id)
    elif ledger.attempt(attempt.id):
        attempt = replace(attempt, id=root + fingerprint(to_text(attempt.to_json())))
    latest = ledger.latest(attempt.origin) if local_ids else None
    if latest and latest.id in local_ids and latest.id != attempt.id:
        if latest.begun and not latest.ended:
            # The game on this device's board stays there.
            attempt = replace(attempt, order=min(attempt.order, max(latest.order - 1, 0)))
        elif attempt.in_progress and not latest.begun:
            attempt = replace(attempt, order=max(attempt.order, latest.order + 1))
    ledger.save(attempt)
    return True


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


def merge_other(store: Store, record: Record) -> bool:
    """Merge any record but an attempt or a received score. Returns whether it was news."""
    local = store.get(type(record), record.key)
    merged: Record
    match local, record:
        case Help() as here, Help() as restored:
            merged = replace(here, goals=here.goals | restored.goals)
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
