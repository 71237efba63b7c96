"""Choosing a board by hand: practice boards, and the list of unfinished boards."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gridshift.errors import InputError
from gridshift.games import GAMES, find_game
from gridshift.games.dealer import LEVEL_BANDS, LEVELS
from gridshift.games.game import Game
from gridshift.games.text import quote
from gridshift.play.model.context import Context
from gridshift.play.model.dealing import dailies, practice_supply, take_board
from gridshift.play.model.index import read_digests
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place, level_name, new_board_link
from gridshift.play.model.unfinished import can_be_listed, finished_since, is_finished
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import DIGESTS, MONTH_TOTALS, UNFINISHED_GROUP, Dealt
from gridshift.play.saves.opened_records import OPENED, OpenedBoard
from gridshift.play.values.days import day_name
from gridshift.play.values.origin import CUSTOM, Daily, Practice
from gridshift.play.views.picture import grid_picture
from gridshift.play.views.practice_counts import practice_counts
from gridshift.play.views.scores import tell_progress
from gridshift.words import _, all_of

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.practice import PracticeLinks, PracticeView, UnfinishedBoard
    from gridshift.play.contract.protocol import Linked, Said


def practice(context: Context, most_unfinished: int = 50) -> PracticeView:
    context.store.load(
        MONTH_TOTALS, DIGESTS + UNFINISHED_GROUP, OPENED, Dealt.prefix_for(context.today.isoformat())
    )
    wins, unfinished = practice_counts(context), _unfinished(context)
    return {
        "levels": list(LEVELS),
        "bands": [list(LEVEL_BANDS[level]) for level in LEVELS],
        "sizes": {
            game.id: [{"size": size, "name": game.dealer.size_name(size)} for size in game.dealer.sizes]
            for game in GAMES.values()
        },
        "links": {
            game.id: [_links(game, size) for size in (None, *game.dealer.sizes)] for game in GAMES.values()
        },
        "pictures": {
            ledger.game.id: grid_picture(ledger.game, ledger.game.rules.grid(ledger.start.board))
            for ledger in dailies(context, context.today)
        },
        "wins": wins,
        "unfinished": _unfinished_rows(context, unfinished[:most_unfinished]),
        "more_unfinished": len(unfinished[most_unfinished:]),
    }


def _links(game: Game[Any], size: int | None) -> PracticeLinks:
    return {
        "size": size,
        "levels": [
            {"text": level_name(level), "link": new_board_link(game, Practice(level, size))}
            for level in LEVELS
        ],
    }


def _entries(context: Context) -> dict[str, OpenedBoard]:
    """Return the player's entries by key, and one for each board that was left in play without an entry."""
    played = read_digests(context, UNFINISHED_GROUP)
    entries = [OpenedBoard(digest.game, digest.board, CUSTOM, digest.played) for digest in played]
    return {entry.key: entry for entry in (*entries, *context.store.all(OpenedBoard, OPENED))}


def _unfinished(context: Context) -> list[OpenedBoard]:
    """List the unfinished boards, the last opened first."""
    shown = [
        entry
        for entry in _entries(context).values()
        if can_be_listed(entry.origin, context.today)
        and not entry.removed
        and not (isinstance(entry.origin, Daily) and finished_since(context, entry))
    ]
    return sorted(shown, key=lambda entry: (entry.opened, entry.order, entry.key), reverse=True)


def _unfinished_rows(context: Context, entries: list[OpenedBoard]) -> list[UnfinishedBoard]:
    context.store.load(*(board_prefix(entry.game, entry.board) for entry in entries))
    ledgers = [(Ledger(context, entry.game, entry.board), entry) for entry in entries]
    # A tab of the first release does not delete a board's entry on winning, so each entry is checked.
    return [
        _unfinished_row(ledger, entry) for ledger, entry in ledgers if not is_finished(ledger, entry.origin)
    ]


def _unfinished_row(ledger: Ledger, entry: OpenedBoard) -> UnfinishedBoard:
    game, today, attempt = ledger.game, ledger.context.today, ledger.latest(entry.origin)
    place = Place(game, entry.board, attempt.origin if attempt and entry.origin == CUSTOM else entry.origin)
    start = game.rules.grid(ledger.start.board)
    if attempt and attempt.in_progress:
        progress = tell_progress(ledger, attempt)
    else:
        progress = _("not solved") if attempt and attempt.ended else _("at the start")
    size = game.palette.size_name(start) or f"{start.columns}×{start.columns}"
    opened = (
        _("opened today") if entry.opened == today else _("opened {date}", date=day_name(entry.opened, today))
    )
    return {
        "link": place.link,
        "text": f"{place.name(today)} · {progress}",
        "details": f"{size} · {opened}",
        "picture": grid_picture(game, game.rules.grid(attempt.line.board) if attempt else start),
        "place": place.to_json(),
    }


def remove_unfinished(context: Context, place: PlaceFields) -> Said:
    """Take a board off the list until it is opened again. Its moves and scores stay."""
    _set_removed(context, Place.from_json(place), removed=True)
    return {"say": _("Removed from the list.")}


def put_back_unfinished(context: Context, place: PlaceFields) -> Said:
    _set_removed(context, Place.from_json(place), removed=False)
    return {"say": _("Back on the list.")}


def _set_removed(context: Context, place: Place, *, removed: bool) -> None:
    if entry := _entries(context).get(OpenedBoard.key_for(place.game, place.board, place.origin)):
        context.store.put(replace(entry, removed=removed))


def new_board(context: Context, game: str, level: str | None, size: int | None) -> Linked:
    chosen = find_game(game)
    known_level = next((each for each in LEVELS if each == (level or "medium")), None)
    if known_level is None:
        names = {"level": quote(str(level)), "levels": all_of(LEVELS)}
        raise InputError(_("There is no level {level}. The levels are {levels}.", **names))
    dealt = take_board(context, practice_supply(chosen, known_level, size))
    return {"link": Place(chosen, dealt.board, Practice(known_level, size)).link}
