"""Who sends scores: the player's choices about each friend, and the player's own signatures."""

import re
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from gridshift.play.saves.field_types import PlayerName
from gridshift.play.saves.fields import bad_field
from gridshift.play.saves.record import Record, fingerprint

FRIENDS = "friend|"
SIGNATURES = "signature|"


@dataclass(frozen=True)
class Friend(Record):
    """What the player has chosen for one sender. The received scores themselves never change."""

    sender: str
    """As `names.sender_id` gives it."""
    name: PlayerName = ""
    """The name that the player gave them, or that they took after sending without one."""
    removed: bool = False
    changed: date = date.min
    changes: int = 0
    """With `changed`, it tells a merge which device's choice came last."""
    signatures: frozenset[int] = frozenset()
    """The signatures by which the sender is recognised in a token without a name."""

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return FRIENDS + fingerprint(self.sender)

    @property
    def shown_id(self) -> str:
        """Senders who are given the same name share this, and so become one friend."""
        return self.name or self.sender

    def check(self) -> None:
        if not re.fullmatch(r"\n[0-9]{1,16}|[^\n]{0,40}", self.sender):
            raise bad_field("sender")


@dataclass(frozen=True)
class Signature(Record):
    """A random number that the player's tokens carry. A restore brings those of their other devices."""

    number: int

    FIRST_FORMAT: ClassVar = 3

    @property
    def key(self) -> str:
        return f"{SIGNATURES}{self.number}"
