"""What a share token says: who sent it, and their wins on one board or on a whole day's."""

from datetime import date
from typing import NamedTuple

from gridshift.games.line import Line

SIGNATURE_VALUES = 2**28


class Claim(NamedTuple):
    line: Line
    assisted: bool = False
    hard: bool = False


class BoardClaims(NamedTuple):
    start: Line
    claims: tuple[Claim, ...]


class Token(NamedTuple):
    name: str
    day: date | None
    boards: tuple[BoardClaims, ...]
    whole_day: bool = False
    signature: int | None = None
    """The sender's random number, which tells their tokens from others. Earlier releases wrote none."""
