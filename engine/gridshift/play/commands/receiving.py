"""Taking in a friend's scores: a link, a token, a whole message or a bare code."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from gridshift.errors import InputError, MalformedMove
from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.play.model import attempts
from gridshift.play.model.claims import BoardClaims, Claim, Token
from gridshift.play.model.context import Context
from gridshift.play.model.dealing import daily, dated_if_todays, not_yet
from gridshift.play.model.friends import Friends
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import TODAY_LINK, Place
from gridshift.play.model.senders import identify_sender, is_own_token
from gridshift.play.model.table import open_attempt
from gridshift.play.model.token import find_token
from gridshift.play.model.unfinished import list_as_opened
from gridshift.play.saves.board_records import Received
from gridshift.play.values.days import FRIENDS_LEAD, day_name
from gridshift.play.values.names import clean_name, sender_label, sender_parts
from gridshift.play.values.origin import Daily, OnPath, dated
from gridshift.play.views.day_card import APP_NAME
from gridshift.play.views.scores import tell_score
from gridshift.play.views.table import keep_table_view
from gridshift.words import _, captioned, in_groups, in_series, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.sharing import Receipt, ReceivedBoard


def receive(context: Context, text: str, name: str = "", place: PlaceFields | None = None) -> Receipt:
    """Add what was pasted or linked to. `place` is the open board, which a bare code applies to."""
    sender = clean_name(name)
    token = find_token(text, lambda game, day: _friends_daily(context, game, day).start)
    is_code = token is None
    token = token or _bare_code(context, text, place)
    token = token._replace(name=token.name or sender)
    ledgers = [_ledger_for(context, start, token.day) for start, _claims in token.boards]
    if not is_code and is_own_token(context, token, ledgers):
        return _receipt(token, ledgers, _("That is your own link, so nothing was added"))
    return _accept(context, token, ledgers)


def _friends_daily(context: Context, game: Game[Any], day: date) -> Ledger:
    if day - context.today > FRIENDS_LEAD:
        raise not_yet(context, day)
    return daily(context, game, day)


def _bare_code(context: Context, text: str, place: PlaceFields | None) -> Token:
    if not text.strip():
        raise InputError(_("Paste a link, a message or a code."))
    if "#/" in text or "://" in text or APP_NAME.lower() in text.lower():
        raise InputError(
            _("That message has no score in it to check. Ask your friend to share it with proof.")
        )
    if place is None:
        line, day = _todays_win(context, text), context.today
        return Token("", day, (BoardClaims(line.first(0), (Claim(line),)),))
    chosen = Place.from_json(place)
    line = Line.parse(chosen.game, chosen.board, text)
    return Token("", chosen.day, (BoardClaims(line.first(0), (Claim(line),)),))


def _todays_win(context: Context, code: str) -> Line:
    """Replay a code on each of today's boards, and return the line that wins. Raises InputError."""
    fits = []
    for game in GAMES.values():
        ledger = daily(context, game, context.today)
        try:
            line = Line.parse(game, ledger.board, code)
        except MalformedMove:
            continue
        except InputError:
            line = ledger.start
        if line.won:
            return line
        fits.append(_("That code does not win today’s {game}.", game=_(game.name)))
    if fits:
        raise InputError(joined(*fits, _("For another board, add it there.")))
    raise InputError(_("That is not a Gridshift link, message or code."))


def _accept(context: Context, token: Token, ledgers: list[Ledger]) -> Receipt:
    if not any(claims for _start, claims in token.boards):
        return _receipt(token, ledgers, "")
    friend = identify_sender(context, token, ledgers)
    friends, added, (name, unsigned) = Friends(context), [], sender_parts(friend.sender)
    for ledger, (_start, claims) in zip(ledgers, token.boards, strict=True):
        wins = [Received(c.line, name, token.day, c.hard, c.assisted, unsigned) for c in claims]
        new = [friends.renamed(win) for win in wins if ledger.receive(win)]
        added += [
            in_series([_tell_win(ledger, win), *[_("the new top")] * _is_top(ledger, win)]) for win in new
        ]
    if friend.removed:
        hidden = _(
            "You removed {friend}, so these scores are hidden until you bring them back in Settings",
            friend=sender_label(friend.shown_id, within_sentence=True),
        )
        without_wins = tuple(board._replace(claims=()) for board in token.boards)
        return _receipt(token._replace(boards=without_wins), ledgers, hidden)
    sender = sender_label(friend.shown_id)
    if not (token.whole_day and token.day):
        news = captioned(sender, in_groups(added)) if added else _("You already have that score")
        return _receipt(token, ledgers, news)
    if not added:
        return _receipt(token, ledgers, _("You already have these scores"))
    return _receipt(token, ledgers, _tell_sent(context, sender, token.day), tell_wins=True)


def _receipt(token: Token, ledgers: list[Ledger], news: str, *, tell_wins: bool = False) -> Receipt:
    """Open the token's boards, and say where to go. `news` is a sentence without its full stop."""
    places = [_open(ledger, token.day) for ledger in ledgers]
    say = sentence(news) if news else ""
    if not token.whole_day:
        return {"place": places[0].to_json(), "link": places[0].link, "say": say, "day": None}
    boards: list[ReceivedBoard] = []
    for ledger, place, (_start, claims) in zip(ledgers, places, token.boards, strict=True):
        wins = [Received(c.line, hard=c.hard, assisted=c.assisted) for c in claims if c.line.won]
        text = joined(*(sentence(_tell_win(ledger, win)) for win in wins))
        boards.append({"name": _(ledger.game.name), "text": text, "link": place.link})
    return {
        "place": places[0].to_json(),
        "link": TODAY_LINK,
        "say": joined(say, *(captioned(board["name"], board["text"]) for board in boards if tell_wins)),
        "day": {"title": news, "boards": boards},
    }


def _tell_sent(context: Context, sender: str, day: date) -> str:
    if day == context.today:
        return _("{friend} sent scores for today", friend=sender)
    return _("{friend} sent scores for {date}", friend=sender, date=day_name(day, context.today))


def _ledger_for(context: Context, start: Line, day: date | None) -> Ledger:
    if day is None:
        return Ledger(context, start.game, start.start_text)
    ledger = _friends_daily(context, start.game, day)
    if ledger.board != start.start_text:
        raise InputError(_("That score is not for the board of {date}.", date=day_name(day, context.today)))
    return ledger


def _is_top(ledger: Ledger, win: Received) -> bool:
    top = ledger.top(str(win.line.won))
    return isinstance(top, Received) and top.id == win.id


def _tell_win(ledger: Ledger, win: Received) -> str:
    return tell_score(ledger.game, ledger.score(win))


def _open(ledger: Ledger, day: date | None) -> Place:
    """Return the place of a received board, and keep its view. A level's board opens as that level."""
    context, game = ledger.context, ledger.game
    origin = OnPath(level.number) if not day and (level := ledger.level) else dated(day)
    place = dated_if_todays(context, Place(game, ledger.board, origin))
    table = open_attempt(ledger, place)
    if day and day > context.today and not ledger.latest(Daily(day)):
        # A future date can be opened only if it has an attempt, so save an empty one.
        table.attempt = attempts.save(ledger, table.attempt, table.attempt)
        list_as_opened(ledger, place.origin)
    keep_table_view(table)
    return place
