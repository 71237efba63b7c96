"""What one day's results add up to."""

from datetime import date
from typing import Any, NamedTuple

from gridshift.games import DAILY_SINCE, GAMES
from gridshift.games.game import Game
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.scores import Score, all_hard, best_of, count_stars


class DayStanding(NamedTuple):
    """A board earns a *star* with any one perfect goal, and each further perfect goal is a *bonus*.

    A day is *complete* once each board has a win, and *perfect* once every goal of every board is perfect.
    """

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
    def wins(self) -> dict[str, tuple[Score, ...]]:
        """The scores of each solved board, by its game's id."""
        games = {game.id for game in self.games}
        return {each.game.id: each.scores for each in self.results if each.scores and each.game.id in games}

    @property
    def scores(self) -> list[Score]:
        return [score for scores in self.wins.values() for score in scores]

    @property
    def solved(self) -> int:
        return len(self.wins)

    @property
    def unsolved(self) -> list[Game[Any]]:
        return [game for game in self.games if game.id not in self.wins]

    @property
    def untouched(self) -> list[Game[Any]]:
        return [game for game in self.games if all(result.game != game for result in self.results)]

    @property
    def stars(self) -> int:
        return count_stars(self.wins.values())

    @property
    def bonus(self) -> int:
        return sum(score.perfect for score in self.scores) - self.stars

    @property
    def bests(self) -> list[Score]:
        """The score that marks each solved board."""
        return [best for scores in self.wins.values() if (best := best_of(scores))]

    @property
    def hard(self) -> bool:
        """Whether the day has a win, and every score was earned in hard mode."""
        return all_hard(self.scores)

    @property
    def over(self) -> int | None:
        """The moves beyond the optimum in the boards' marks, or None until each is proven."""
        overs = [best.over for best in self.bests]
        return None if None in overs else sum(filter(None, overs))

    @property
    def complete(self) -> bool:
        return self.solved == len(self.games)

    @property
    def perfect(self) -> bool:
        return self.stars + self.bonus == self.goals

    @property
    def late(self) -> bool:
        """Whether the day has a win, but none in time for the streak."""
        return bool(self.solved) and not any(result.keeps_streak for result in self.results)


def by_day(results: list[Digest]) -> dict[date, DayStanding]:
    days: dict[date, DayStanding] = {}
    for result in results:
        days.setdefault(result.day, DayStanding([])).results.append(result)
    return days
