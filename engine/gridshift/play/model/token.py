"""The share token: a name and winning moves, as one word.

`gs2-`, then letters only, so that it survives any messenger and letter case and can spell no move. The
scrambling hides spoilers; it is no security, which comes from replaying the moves. See docs/tokens.md.
"""

import re
from binascii import crc32
from collections.abc import Callable
from datetime import date
from typing import Any, TypeAlias

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.rules import MAX_BOARD_BYTES, MAX_MOVES
from gridshift.play.model import first_token
from gridshift.play.model.claims import SIGNATURE_VALUES, BoardClaims, Claim, Token
from gridshift.play.values.letters import BitReader, any_count, any_text, one_of, seal, unseal
from gridshift.play.values.names import clean_name
from gridshift.words import _, joined

VERSION = 2
# A site that redirects links writes the `=` before the token as `%3D`.
TOKEN = re.compile(r"(?:(?<![a-z0-9])|(?<=%3d))gs([0-9]{1,4})-([a-z]*)", re.IGNORECASE | re.ASCII)
# Enough for three codes of 10,000 moves in a `gs1-` token, the longer format.
MAX_LETTERS = 300_000
MOST_FOLDS = 64
DATES = date.max.toordinal()
GAME_NUMBERS = 256

DailyStart: TypeAlias = Callable[[Game[Any], date], Line]
"""Finds a date's board. Dailies never change, so a token holds the date in place of the board."""


def game_number(game: Game[Any]) -> int:
    """Number a game by its id, so that the number does not depend on the registry's order."""
    return crc32(game.id.encode()) % GAME_NUMBERS


def _choices(start: Line) -> tuple[int, int]:
    """Count the modes and the cells that a move is chosen from."""
    rules = start.game.rules
    return len(rules.modes) or 1, len(rules.grid(start.board).values)


def write_token(token: Token) -> str:
    bits = [one_of(token.whole_day, 2), one_of(token.day is not None, 2)]
    if token.day:
        bits.append(one_of(token.day.toordinal() - 1, DATES))
    bits += [any_text(token.name), any_count(len(token.boards) - 1)]
    for start, claims in token.boards:
        bits.append(one_of(game_number(start.game), GAME_NUMBERS))
        if not token.day:
            bits.append(_write_board(start.start_text))
        bits += [any_count(len(claims)), *(_write_claim(start, claim) for claim in claims)]
    # It comes last, where an earlier release has stopped reading.
    if token.signature is not None:
        bits.append(one_of(token.signature, SIGNATURE_VALUES))
    return f"gs{VERSION}-{seal(''.join(bits))}"


def _write_board(text: str) -> str:
    alphabet = "".join(sorted(set(text)))
    characters = (one_of(alphabet.index(character), len(alphabet)) for character in text)
    return any_text(alphabet) + any_count(len(text)) + "".join(characters)


def _write_claim(start: Line, claim: Claim) -> str:
    rules, (modes, cells) = start.game.rules, _choices(start)
    bits = [one_of(claim.assisted, 2), one_of(claim.hard, 2), any_count(len(claim.line.moves))]
    for move in claim.line.moves:
        pressed = rules.cells_of(start.board, move)
        mode = next(mode for mode in range(modes) if rules.move_from(start.board, pressed, mode) == move)
        bits += [one_of(mode, modes), *(one_of(cell, cells) for cell in pressed)]
    return "".join(bits)


def find_token(text: str, daily_start: DailyStart) -> Token | None:
    """Find the token in a link or a message, and replay its moves. Raises InputError for a bad token."""
    found = TOKEN.search(text)
    if found is None:
        return None
    version = int(found[1])
    if version not in (1, VERSION):
        raise InputError(_("That score is from a newer version of Gridshift. Update, then add it again."))
    if len(text) - found.start() > MAX_LETTERS:
        raise InputError(_("That text is too long to be a score."))
    # Mail programs fold long lines, so the token may go on in the lines that follow.
    letters = found[2]
    for folded in ["", *re.findall(r"\n[> \t]*([A-Za-z]+)", text[found.end() :])[:MOST_FOLDS]]:
        letters += folded
        if payload := first_token.unseal(letters) if version == 1 else unseal(letters):
            try:
                return first_token.read_payload(payload) if version == 1 else _read(payload, daily_start)
            except InputError as error:
                raise InputError(joined(_("That score cannot be used."), str(error))) from None
    raise InputError(_("That score is cut short or was changed. Copy the whole message and try again."))


def _read(payload: str, daily_start: DailyStart) -> Token:
    bits = BitReader(payload)
    whole_day, dated = bits.one_of(2), bits.one_of(2)
    day = date.fromordinal(bits.one_of(DATES) + 1) if dated else None
    name = clean_name(bits.any_text())
    games = {game_number(game): game for game in GAMES.values()}
    boards = []
    for _board in range(1 + bits.any_count(GAME_NUMBERS if whole_day and day else 0)):
        # Each game is removed once it is read, so that a token cannot hold it twice.
        game = games.pop(bits.one_of(GAME_NUMBERS), None)
        if game is None:
            raise InputError(_("It is for a game that this version does not have."))
        start = daily_start(game, day) if day else Line.parse(game, _read_board(bits))
        claims = tuple(_read_claim(bits, start) for _win in range(bits.any_count(len(game.rules.goals))))
        boards.append(BoardClaims(start, claims))
    signature = bits.one_of(SIGNATURE_VALUES) if bits.has_more else None
    return Token(name, day, tuple(boards), bool(whole_day and day), signature)


def _read_board(bits: BitReader) -> str:
    alphabet = bits.any_text()
    return "".join(alphabet[bits.one_of(len(alphabet))] for _ in range(bits.any_count(MAX_BOARD_BYTES)))


def _read_claim(bits: BitReader, start: Line) -> Claim:
    rules, (modes, cells) = start.game.rules, _choices(start)
    assisted, hard = bits.one_of(2), bits.one_of(2)
    moves = []
    for _move in range(bits.any_count(MAX_MOVES)):
        mode = bits.one_of(modes)
        pressed = [bits.one_of(cells) for _ in range(rules.cells_per_move)]
        moves.append(rules.move_from(start.board, pressed, mode))
    return Claim(start.play(*moves), bool(assisted), bool(hard))
