"""Train: its screen, its next puzzle, and the search for second chances."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.dealer import RANKS
from gridshift.games.game import Game
from gridshift.games.ranks import drill_rank
from gridshift.games.text import quote
from gridshift.play.model import attempts
from gridshift.play.model import second_chances as chances
from gridshift.play.model.context import Context
from gridshift.play.model.dealing import UsedUp, puzzle_supply, take_board, waiting_board
from gridshift.play.model.digests import is_first_try_unfinished
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.path_progress import path_prefixes
from gridshift.play.model.place import Place, next_puzzle_link
from gridshift.play.model.training import puzzle_in_play, standing_in, standings, whose_turn
from gridshift.play.saves.index_records import CHANCES, DIGESTS, MONTH_TOTALS, RANK_SLOTS, TRAIN_GROUP, Dealt
from gridshift.play.values.days import month_text
from gridshift.play.values.origin import Training
from gridshift.play.views.ranks import rank_row, tell_task
from gridshift.play.views.second_chances import puzzle_row, second_chances_view
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import Linked
    from gridshift.play.contract.train import SecondChancesView, TrainView


def second_chances(context: Context, *, search: bool) -> SecondChancesView:
    """Return the chances that are due. With `search`, first look through the games of one more board."""
    found = chances.survey(context)
    if search and found.unsearched:
        chances.search(context, found.unsearched[0])
        found = chances.survey(context)
    return second_chances_view(found, context.today)


def _load_usual_records(context: Context) -> None:
    """Fetch in one trip what choosing a puzzle nearly always reads."""
    month = month_text(context.today)
    this_month = (prefix + month for prefix in (DIGESTS, DIGESTS + TRAIN_GROUP, CHANCES))
    context.store.load(MONTH_TOTALS, RANK_SLOTS, *this_month, *path_prefixes())


def train(context: Context) -> TrainView:
    _load_usual_records(context)
    every, found = standings(context), second_chances(context, search=False)
    standing, in_play = whose_turn(every), None
    if found["chances"]:
        puzzle = found["chances"][0]
    else:
        game, in_play = standing.game, puzzle_in_play(context, standing)
        place = in_play or _place_of(context, *_waiting_at(context, game, standing.rank))
        assert isinstance(place.origin, Training)
        puzzle = puzzle_row(place, _(game.name), tell_task(game, place.origin))
    return {
        "puzzle": {**puzzle, "link": next_puzzle_link()},
        "action": _("Keep playing") if in_play else _("Play"),
        "skip_link": in_play.give_up_link if in_play else None,
        "top_rank": len(RANKS),
        "ranks": [rank_row(each, context.today) for each in every],
        "second_chances": found,
    }


def next_puzzle(context: Context, game: str | None, idea: str | None, give_up: str | None = None) -> Linked:
    """Choose a second chance that is due, unless `game` is given; else a puzzle at the player's rank.

    A game's unfinished puzzle comes before a fresh one. `give_up` is the board of one to count as a miss.
    """
    _load_usual_records(context)
    if game and give_up and is_first_try_unfinished(ledger := Ledger(context, find_game(game), give_up)):
        ledger.give_up()
    if game is None and (due := chances.survey(context).due):
        return {"link": _at_the_start(context, due[0].place).link}
    standing = standing_in(context, find_game(game)) if game else whose_turn(standings(context))
    if idea is not None:
        return {"link": _drill(context, standing.game, idea, standing.rank).link}
    if in_play := puzzle_in_play(context, standing):
        return {"link": in_play.link}
    dealt, rank = _waiting_at(context, standing.game, standing.rank)
    context.store.write(dealt.key, None)
    return {"link": _place_of(context, dealt, rank, standing.game.id if game else None).link}


def _waiting_at(context: Context, game: Game[Any], rank: int) -> tuple[Dealt, int]:
    """Return a fresh board and its rank, which is a higher one if this rank's boards have all been played."""
    try:
        return waiting_board(context, puzzle_supply(game, rank)), rank
    except UsedUp:
        if rank + 1 not in RANKS:
            raise
        return _waiting_at(context, game, rank + 1)


def _drill(context: Context, game: Game[Any], idea: str, players_rank: int) -> Place:
    if idea not in game.dealer.drills:
        raise InputError(_("{game} has no drill called {idea}.", game=_(game.name), idea=quote(idea)))
    rank = drill_rank(game, idea, players_rank)
    return _place_of(context, take_board(context, puzzle_supply(game, rank, idea)), rank, idea)


def _place_of(context: Context, dealt: Dealt, rank: int, focus: str | None = None) -> Place:
    goal = dealt.goal or dealt.game.rules.goals[0]
    par = Ledger(context, dealt.game, dealt.board).optimal(goal) or 0
    return Place(dealt.game, dealt.board, Training(rank, goal, par, focus))


def _at_the_start(context: Context, place: Place) -> Place:
    """Clear an earlier day's moves off a second chance that has come back."""
    ledger = Ledger(context, place.game, place.board)
    if (latest := ledger.latest(place.origin)) and latest.begun:
        fresh = attempts.fresh(ledger, place.origin)
        attempts.save(ledger, fresh, fresh)
    return place
