"""Deals dailies, practice boards and Train's puzzles. Each is solved and stored before it is shown."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.dealer import Level
from gridshift.games.game import Game, Solutions
from gridshift.games.ranks import deal_puzzle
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

BATCH_SIZES = (1, 8, 64, 512)
"""How many boards to deal at a time in looking for an unplayed one. A batch is checked in one trip."""


class UsedUp(InputError):
    """Every board that a dealer gave has been played."""


def daily(context: Context, game: Game[Any], day: date) -> Ledger:
    """Return any date's board, whether or not the player may see it yet. Raises SearchPending."""
    if dealt := context.store.get(Dealt, Dealt.key_for(game, day.isoformat())):
        ledger = Ledger(context, game, dealt.board)
        ledger.prove()
        return ledger

    def search() -> Search[tuple[str, Solutions]]:
        board = yield from game.daily(day)
        return game.rules.format_board(board), (yield from game.solve(board))

    board, solutions = context.searches.result(f"deal {game.id} {day}", search)
    ledger = Ledger(context, game, board)
    ledger.keep_proof(solutions)
    context.store.put(Dealt(game, day.isoformat(), board))
    return ledger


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
    """Treat today's board as the daily however it was reached, so that a win counts for the streak."""
    dealt = context.store.get(Dealt, Dealt.key_for(place.game, context.today.isoformat()))
    if isinstance(place.origin, Custom | Practice) and dealt and dealt.board == place.board:
        return Place(place.game, place.board, Daily(context.today))
    return place


class Supply(NamedTuple):
    """One kind of fresh board. A board of that kind may wait in its slot, dealt ahead."""

    game: Game[Any]
    slot: str
    deal: Callable[[Rng], Search[tuple[Any, str | None]]]
    """Deals a board, with its goal if it has only one that counts."""

    @property
    def key(self) -> str:
        return Dealt.key_for(self.game, self.slot)


def practice_supply(game: Game[Any], level: Level, size: int | None) -> Supply:
    if size is not None and size not in game.dealer.sizes:
        raise InputError(_("{game} has no size {size}.", game=_(game.name), size=size))

    def deal(rng: Rng) -> Search[tuple[Any, None]]:
        return (yield from game.dealer.practice(rng, level, size)), None

    return Supply(game, f"{level} {size or game.dealer.usual_size(level) or 'usual'}", deal)


def puzzle_supply(game: Game[Any], rank: int, idea: str | None = None) -> Supply:
    def deal(rng: Rng) -> Search[tuple[Any, str]]:
        puzzle = yield from deal_puzzle(game, rng, rank, idea)
        return puzzle.board, puzzle.goal

    return Supply(game, f"rank {rank} {idea or 'any'}", deal)


def waiting_board(context: Context, supply: Supply) -> Dealt:
    """Return the proven, unplayed board in a slot, dealing one if need be. Raises SearchPending or UsedUp."""
    waiting = context.store.get(Dealt, supply.key)
    if waiting is None or not _is_fresh(context, waiting):
        waiting = _deal_fresh(context, supply)
    Ledger(context, supply.game, waiting.board).prove()
    context.store.put(waiting)
    return waiting


def take_board(context: Context, supply: Supply) -> Dealt:
    dealt = waiting_board(context, supply)
    context.store.write(supply.key, None)
    return dealt


def _is_fresh(context: Context, dealt: Dealt) -> bool:
    ledger = Ledger(context, dealt.game, dealt.board)
    return not (ledger.level or ledger.helped or any(attempt.begun for attempt in ledger.attempts))


def _deal_fresh(context: Context, supply: Supply) -> Dealt:
    game = supply.game

    def deal_batch(seed: str, size: int) -> Search[list[Dealt]]:
        rng, batch = Rng(seed), []
        for _draw in range(size):
            board, goal = yield from supply.deal(rng)
            batch.append(Dealt(game, supply.slot, game.rules.format_board(board), goal))
        return list(dict.fromkeys(batch))

    for size in BATCH_SIZES:
        name = f"deal {game.id} {supply.slot} {context.seed} {size}"
        batch = context.searches.result(name, partial(deal_batch, name, size))
        context.store.load(*(board_prefix(game, dealt.board) for dealt in batch))
        if fresh := next((dealt for dealt in batch if _is_fresh(context, dealt)), None):
            return fresh
    raise UsedUp(_("No new board of this kind was found: you have played them. Choose another kind."))
