"""How far the player is along each game's Path, and which level to play next."""

from datetime import date
from typing import Any, NamedTuple

from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.path import PathLevel, path_of
from gridshift.play.model.context import Context
from gridshift.play.model.index import read_digests
from gridshift.play.saves.index_records import DIGESTS, LEVELS_GROUP, Digest
from gridshift.play.values.scores import Score


class Progress(NamedTuple):
    game: Game[Any]
    begun: frozenset[int]
    """The number of each level that a move has been made on."""
    scores: dict[int, Score]
    """The best of each solved level, by its number."""
    last_played: int
    star_on_offer: frozenset[int]
    """The levels whose best win had help, and which were last played on an earlier day."""

    @property
    def stars(self) -> int:
        return sum(score.perfect for score in self.scores.values())

    @property
    def suggested(self) -> PathLevel | None:
        """The next unsolved level from the one played last; then one whose star can be earned."""
        levels = path_of(self.game.id).levels
        onwards = sorted(levels, key=lambda level: level.number < self.last_played)
        unsolved = [level for level in onwards if level.number not in self.scores]
        beatable = [level for level in onwards if (score := self.scores.get(level.number)) and score.over]
        helped = [level for level in onwards if level.number in self.star_on_offer]
        return next(iter(unsolved + beatable + helped), None)


def path_prefixes() -> list[str]:
    """Return what this module reads, which is at most one record a level."""
    return [DIGESTS + LEVELS_GROUP]


def _recency(digest: Digest) -> tuple[date, tuple[int, ...]]:
    return digest.played, digest.last_level


def progress_in(context: Context, game: Game[Any]) -> Progress:
    """Return a game's progress. A win on a level's board counts, however the board was opened."""
    digests = {digest.board: digest for digest in read_digests(context, f"{LEVELS_GROUP}|{game.id}|")}
    begun = [level for level in path_of(game.id).levels if level.board in digests]
    # A level's optimum ships with the app, so a restored star need not wait for a search.
    scores = {
        level.number: score._replace(optimal=level.optimal)
        for level in begun
        for score in digests[level.board].scores
        if score.goal == level.goal
    }
    last = max((digest for digest in digests.values() if digest.last_level), key=_recency, default=None)
    numbers = frozenset(level.number for level in begun)
    from_earlier_days = (level.number for level in begun if digests[level.board].played < context.today)
    on_offer = frozenset(
        number for number in from_earlier_days if number in scores and scores[number].assisted
    )
    return Progress(game, numbers, scores, last.last_level[1] if last else 1, on_offer)


def games_begun(context: Context) -> list[Game[Any]]:
    """Return the games with a level begun, the last played first."""
    digests = sorted(read_digests(context, LEVELS_GROUP), key=_recency, reverse=True)
    return list(dict.fromkeys(digest.game for digest in digests))


def current_progress(context: Context) -> Progress:
    """Return the progress of the most recently played game that has a level left to suggest."""
    games = list(dict.fromkeys([*games_begun(context), *GAMES.values()]))
    for game in games:
        if (progress := progress_in(context, game)).suggested:
            return progress
    return progress_in(context, games[0])
