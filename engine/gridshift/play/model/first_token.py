"""Reads the first release's `gs1-` tokens, which open for ever. See docs/tokens.md."""

from binascii import crc32

from gridshift.errors import InputError
from gridshift.games.line import Line
from gridshift.games.rng import Rng
from gridshift.play.model.claims import BoardClaims, Claim, Token
from gridshift.play.saves.fields import Fields
from gridshift.play.values.letters import letter_groups
from gridshift.play.values.names import clean_name
from gridshift.words import _

# 26**12 is just over 256**7.
GROUP_BYTES, GROUP_LETTERS = 7, 12
FIELDS = ("game", "board", "date", "name", "wins")
ASSISTED, HARD = "a", "h"


def unseal(letters: str) -> str | None:
    """Return the payload, or None if the letters were cut short or changed."""
    groups = letter_groups(letters, GROUP_LETTERS)
    if not groups or max(groups) >> 8 * GROUP_BYTES:
        return None
    data = b"".join(group.to_bytes(GROUP_BYTES, "big") for group in groups)
    checksum = data[:4]
    stream = Rng(checksum.hex())
    payload = bytes(byte ^ stream.below(256) for byte in data[4:])
    return payload.decode("ascii", "replace") if crc32(payload).to_bytes(4, "big") == checksum else None


def read_payload(payload: str) -> Token:
    """Raises InputError."""
    values = Fields.parse(f'{{"values":{payload}}}').take("values", list)
    fields = Fields(dict(zip(FIELDS, values, strict=False)))
    start = Line.parse(fields.game(), fields.text("board"))
    wins = fields.texts("wins")
    if len(wins) > len(start.game.rules.goals):
        raise InputError(_("It holds more scores than the game has goals."))
    claims = tuple(
        Claim(Line.parse(start.game, start.start_text, code), ASSISTED in marks, HARD in marks)
        for marks, _colon, code in (win.partition(":") for win in wins)
    )
    return Token(clean_name(fields.text("name")), fields.day_or_none("date"), (BoardClaims(start, claims),))
