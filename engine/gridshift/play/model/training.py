"""Where the player stands in Train: each game's rank, and whose turn it is."""

from datetime import date
from typing import Any, NamedTuple, get_args

from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.path import path_of
from gridshift.play.model.context import Context
from gridshift.play.model.index import read_digests, read_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.path_progress import path_prefixes, progress_in
from gridshift.play.model.place import Place
from gridshift.play.saves.index_records import DIGESTS, TRAIN_GROUP
from gridshift.play.values.days import month_text
from gridshift.play.values.origin import Training
from gridshift.play.values.rating import Outcome, Try, counts_at, ranks_after, starting_rank

MONTHS_READ = 2
"""A rank is worked out from the latest months with tries, so the years add nothing to the work."""


class Standing(NamedTuple):
    game: Game[Any]
    tries: list[Try]
    """The oldest first."""
    start: int
    """The rank before these tries."""
    last_board: str | None

    @property
    def in_play(self) -> bool:
        return bool(self.tries) and self.tries[-1].outcome == "unfinished"

    @property
    def rank_before_last_try(self) -> int:
        *_earlier, rank = self.start, *ranks_after(self.tries[:-1])
        return self.tries[-1].rank if counts_at(rank, self.tries[-1]) else rank

    @property
    def history(self) -> list[int]:
        """List the rank at the start and after each try. The try in play is not judged yet."""
        ranks = [self.start, *ranks_after(self.tries)]
        return [*ranks[:-1], self.rank_before_last_try] if self.in_play else ranks

    @property
    def rank(self) -> int:
        return self.history[-1]

    def rank_after(self, outcome: Outcome) -> int:
        """Return the rank if the try in play, or else one more try, were to end like this."""
        judged = self.tries[:-1] if self.in_play else self.tries
        dealt_at = self.tries[-1].rank if self.in_play else self.rank
        return list(ranks_after([*judged, Try(date.max, 0, dealt_at, outcome)]))[-1]

    @property
    def ranks_in_reach(self) -> list[int]:
        """List the ranks of the next two puzzles, whatever the outcome of the first."""
        return list(dict.fromkeys([self.rank, *map(self.rank_after, get_args(Outcome))]))


def _groups(context: Context, game: Game[Any], until: date) -> list[str]:
    trained = (entry.split() for entry in read_summary(context).trained)
    months = sorted(month for game_id, month in trained if game_id == game.id and month <= month_text(until))
    return [f"{TRAIN_GROUP}{month}|{game.id}|" for month in months[-MONTHS_READ:]]


def standing_in(context: Context, game: Game[Any], until: date = date.max) -> Standing:
    """Return the standing at the end of a day. Before any try, the solved levels of the Path set the rank."""
    digests = [digest for group in _groups(context, game, until) for digest in read_digests(context, group)]
    tries = sorted(
        (each.first_try, each.board) for each in digests if each.first_try and each.played <= until
    )
    if tries:
        return Standing(game, [first_try for first_try, _board in tries], tries[0][0].rank, tries[-1][1])
    solved = len(progress_in(context, game).scores)
    return Standing(game, [], starting_rank(solved / max(len(path_of(game.id).levels), 1)), None)


def standings(context: Context, until: date = date.max) -> list[Standing]:
    """Return every game's standing, with their records fetched together."""
    groups = (group for game in GAMES.values() for group in _groups(context, game, until))
    context.store.load(*(DIGESTS + group for group in groups), *path_prefixes())
    return [standing_in(context, game, until) for game in GAMES.values()]


def whose_turn(every: list[Standing]) -> Standing:
    """Choose the game played last if its puzzle is unfinished, or else the game that has waited longest."""
    by_age = sorted(every, key=lambda standing: standing.tries[-1:])
    return by_age[-1] if by_age[-1].in_play else by_age[0]


def puzzle_in_play(context: Context, standing: Standing) -> Place | None:
    if standing.in_play and standing.last_board:
        for attempt in Ledger(context, standing.game, standing.last_board).attempts:
            if isinstance(attempt.origin, Training):
                return Place(standing.game, standing.last_board, attempt.origin)
    return None
