"""A score, how two compare, and how one is put into words."""

from typing import Any, NamedTuple

from gridshift.games.game import Game


class Score(NamedTuple):
    goal: str
    moves: int
    optimal: int | None
    """None until it is proven."""
    assisted: bool
    hard: bool

    @property
    def perfect(self) -> bool:
        return self.moves == self.optimal and not self.assisted

    @property
    def rank(self) -> tuple[int, bool, bool]:
        """Lowest is best: fewest moves, then unassisted, then in hard mode."""
        return self.moves, self.assisted, not self.hard

    @property
    def marks(self) -> list[str]:
        marks = {"perfect": self.perfect, "assisted": self.assisted, "hard mode": self.hard}
        return [mark for mark, applies in marks.items() if applies]

    def phrase(self, game: Game[Any]) -> str:
        """`all blue in 4 clicks, perfect`."""
        victory = game.narrator.victory(self.goal).lower()
        return ", ".join([f"{victory} in {game.count(self.moves)}", *self.marks])


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."
