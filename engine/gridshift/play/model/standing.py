"""What one day's results add up to."""

from datetime import date
from typing import Any, NamedTuple

from gridshift.games import DAILY_SINCE, GAMES
from gridshift.games.game import Game
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.scores import Score


class DayStanding(NamedTuple):
    """A day is *complete* once each board has a win, and *perfect* once every goal of every board is."""

    results: list[Digest]

    @property
    def games(self) -> list[Game[Any]]:
        """The games that count on this day. A game that was added later changes no earlier day."""
        day = self.results[0].day if self.results else date.max
        return [game for game in GAMES.values() if DAILY_SINCE.get(game.id, date.max) <= day]

    @property
    def goals(self) -> int:
        return sum(len(game.rules.goals) for game in self.games)

    @property
    def _wins(self) -> dict[str, tuple[Score, ...]]:
        games = {game.id for game in self.games}
        return {each.game.id: each.scores for each in self.results if each.scores and each.game.id in games}

    @property
    def scores(self) -> list[Score]:
        return [score for scores in self._wins.values() for score in scores]

    @property
    def solved(self) -> int:
        return len(self._wins)

    @property
    def unsolved(self) -> list[Game[Any]]:
        return [game for game in self.games if game.id not in self._wins]

    @property
    def stars(self) -> int:
        return sum(score.perfect for score in self.scores)

    @property
    def over(self) -> int | None:
        """Moves beyond the optimum in all its wins, once each is proven."""
        overs = [score.over for score in self.scores]
        return None if None in overs else sum(filter(None, overs))

    @property
    def complete(self) -> bool:
        return self.solved == len(self.games)

    @property
    def perfect(self) -> bool:
        return self.stars == self.goals

    @property
    def late(self) -> bool:
        """Whether the day has a win, but none in time for the streak."""
        return bool(self.solved) and not any(result.keeps_streak for result in self.results)


def by_day(results: list[Digest]) -> dict[date, DayStanding]:
    days: dict[date, DayStanding] = {}
    for result in results:
        days.setdefault(result.day, DayStanding([])).results.append(result)
    return days
