"""Posting scores without a server: the message that a friend is sent."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.play.model.claims import BoardClaims, Claim, Token
from gridshift.play.model.context import Context
from gridshift.play.model.day import day_standing, ledgers_of
from gridshift.play.model.friends import own_signature
from gridshift.play.model.index import read_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import TODAY_LINK, Place, with_query
from gridshift.play.model.token import write_token
from gridshift.play.saves.board_records import Attempt
from gridshift.play.values.days import day_name, parse_day
from gridshift.play.values.origin import dated
from gridshift.play.values.streaks import streak_on
from gridshift.play.views.day_card import APP_NAME, day_card
from gridshift.play.views.scores import tell_score
from gridshift.words import _, captioned, in_groups, in_series, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.sharing import Message

# An address on this machine would lead a friend nowhere.
LOOPBACK = re.compile(r"https?://([^/]*\.)?(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(/|$)", re.IGNORECASE)


def share(context: Context, place: PlaceFields, site: str, proof: bool = True) -> Message:
    """Write a message with the player's best for each goal, or with only the board if nothing is won."""
    chosen = Place.from_json(place)
    game, ledger, level = chosen.game, Ledger(context, chosen.game, chosen.board), chosen.path_level
    bests = [best for best in ledger.bests() if not level or best.won == level.goal]
    phrases = [
        in_series(
            [
                tell_score(game, ledger.score(best)),
                *([] if game.aided else [_("attempt {number}", number=best.number)]),
            ]
        )
        for best in bests
    ]
    # A practice board or a second chance is, to a friend, just a board.
    shared = chosen if level else Place(game, chosen.board, dated(chosen.day))
    heading = in_series(
        [APP_NAME, _(game.name), *([shared.name(context.today)] if level or chosen.day else [])]
    )
    proven = bests if proof else []
    token = Token("", chosen.day, (_claims(ledger, proven),))
    token = _signed(context, token) if proven else token
    # Even with no wins in it, a token opens a date that has not come yet where the friend lives.
    ending = _with_token(site, shared.link, token) if proof or LOOPBACK.match(site) else site + shared.link
    text = sentence(captioned(heading, in_groups(phrases) or _("try this board")))
    return {"text": f"{text}\n{ending}", "has_scores": bool(bests)}


def share_day(context: Context, day: str, site: str, proof: bool = False, words: bool = False) -> Message:
    """Write a day's card, with a plain link or with a link that proves every win."""
    shared = parse_day(day)
    standing = day_standing(context, shared)
    if not standing.solved:
        raise InputError(
            _(
                "There is nothing to share until a board of {date} is won.",
                date=day_name(shared, context.today),
            )
        )
    card = day_card(standing, shared, streak_on(read_summary(context).runs, shared), words=words)
    if not proof:
        return {"text": card if LOOPBACK.match(site) else f"{card}\n{site}", "has_scores": True}
    won = {ledger.game.id: ledger for ledger in ledgers_of(context, standing.results) if ledger.bests()}
    if not won:
        raise InputError(_("The moves of that day’s wins are missing, so they cannot be proved."))
    boards = tuple(_claims(won[game], won[game].bests()) for game in GAMES if game in won)
    token = _signed(context, Token("", shared, boards, whole_day=True))
    return {"text": f"{card}\n{_with_token(site, TODAY_LINK, token)}", "has_scores": True}


def _signed(context: Context, token: Token) -> Token:
    return token._replace(name=context.settings.name, signature=own_signature(context))


def _claims(ledger: Ledger, wins: list[Attempt]) -> BoardClaims:
    return BoardClaims(
        ledger.start, tuple(Claim(win.line, win.assisted, bool(win.hard_spell)) for win in wins)
    )


def _with_token(site: str, link: str, token: Token) -> str:
    word = write_token(token)
    return word if LOOPBACK.match(site) else site + with_query(link, score=word)
