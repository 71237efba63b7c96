"""Daily and practice boards: dealt, solved and stored before they are shown."""

from collections.abc import Callable
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.game import Game, Level, Solutions
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import Dealt
from gridshift.play.values.days import FRIENDS_LEAD, day_name
from gridshift.play.values.origin import Custom, Daily, Practice
from gridshift.words import _


def solved(game: Game[Any], deal: Search[Any]) -> Search[tuple[str, Solutions]]:
    board = yield from deal
    return game.rules.format_board(board), (yield from game.solve(board))


def fill_slot(
    context: Context, game: Game[Any], slot: str, seed: str, deal: Callable[[], Search[Any]]
) -> Ledger:
    """Return the board in a slot, dealt now if the slot is empty. Raises SearchPending."""
    if dealt := context.store.get(Dealt, Dealt.key_for(game, slot)):
        ledger = Ledger(context, game, dealt.board)
        ledger.prove()
        return ledger
    board, solutions = context.searches.result(f"deal {game.id} {slot} {seed}", lambda: solved(game, deal()))
    ledger = Ledger(context, game, board)
    ledger.keep_proof(solutions)
    context.store.put(Dealt(game, slot, board))
    return ledger


def daily(context: Context, game: Game[Any], day: date) -> Ledger:
    """Return any date's board, whether or not the player may see it yet."""
    return fill_slot(context, game, day.isoformat(), "", lambda: game.daily(day))


def dailies(context: Context, day: date) -> list[Ledger]:
    """Return every game's board of a date, with their records fetched together."""
    store = context.store
    store.load(Dealt.prefix_for(day.isoformat()))
    dealt = store.all(Dealt, Dealt.prefix_for(day.isoformat()))
    store.load(*(board_prefix(each.game, each.board) for each in dealt))
    return [daily(context, game, day) for game in GAMES.values()]


def not_yet(context: Context, day: date) -> InputError:
    return InputError(_("That board opens on {day}.", day=day_name(day, context.today)))


def open_daily(context: Context, game: Game[Any], day: date) -> Ledger:
    """A future date opens only if a friend sent it, or it was played before the clock went back."""
    if day <= context.today:
        return daily(context, game, day)
    if context.store.text(Dealt.key_for(game, day.isoformat())) or day - context.today <= FRIENDS_LEAD:
        ledger = daily(context, game, day)
        if ledger.latest(Daily(day)) or any(win.day == day for win in ledger.received):
            return ledger
    raise not_yet(context, day)


def dated_if_todays(context: Context, place: Place) -> Place:
    """Today's board is the daily however it was reached, or a win on it would miss the streak."""
    dealt = context.store.get(Dealt, Dealt.key_for(place.game, context.today.isoformat()))
    if isinstance(place.origin, Custom | Practice) and dealt and dealt.board == place.board:
        return Place(place.game, place.board, Daily(context.today))
    return place


def practice_slot(game: Game[Any], level: Level, size: int | None) -> str:
    if size is not None and size not in game.dealer.sizes:
        raise InputError(_("{game} has no size {size}.", game=_(game.name), size=size))
    return f"{level} {size or game.dealer.usual_size(level) or 'usual'}"


def next_practice(context: Context, game: Game[Any], level: Level, size: int | None) -> Ledger:
    """Return the practice board that waits for the player."""
    slot = practice_slot(game, level, size)
    return fill_slot(
        context, game, slot, context.seed, lambda: game.dealer.practice(Rng(context.seed), level, size)
    )


def take_practice(context: Context, game: Game[Any], level: Level, size: int | None) -> Ledger:
    ledger = next_practice(context, game, level, size)
    context.store.write(Dealt.key_for(game, practice_slot(game, level, size)), None)
    return ledger
