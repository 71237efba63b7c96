"""Counting digests, for the statistics.

A count is of `boards`, of days (`complete`, `perfect`), or is one game's and is named `GAME WHAT`. Apart from
`practice LEVEL`, the practice boards won, a game's counts are of its dailies:

    played       boards with a move made
    won          goals won
    unproven     boards with a win whose optimum is not proven yet
    helped       proven wins with help
    unaided      proven wins without help
    perfect      unaided wins at the optimum
    over N       unaided wins N moves over the optimum; the last N takes all beyond it
    extra        the unaided wins' moves over the optimum, added up
"""

from collections import Counter
from collections.abc import Iterable

from gridshift.games import GAMES
from gridshift.play.model.standing import by_day
from gridshift.play.saves.index_records import Digest

MOST_OVER = 5


def count_digests(digests: list[Digest]) -> Counter[str]:
    counts = Counter(boards=len(digests))
    results = [digest for digest in digests if digest.is_daily]
    for digest in digests:
        if digest.practice_win and not digest.is_daily:
            counts[f"{digest.game.id} practice {digest.practice_win}"] += 1
    for standing in by_day(results).values():
        counts["complete"] += standing.complete
        counts["perfect"] += standing.perfect
    for result in results:
        game = result.game.id
        counts[f"{game} played"] += 1
        counts[f"{game} won"] += len(result.scores)
        counts[f"{game} unproven"] += result.unproven
        for score in result.scores:
            if score.over is not None and score.assisted:
                counts[f"{game} helped"] += 1
            elif score.over is not None:
                counts[f"{game} unaided"] += 1
                counts[f"{game} perfect"] += score.perfect
                counts[f"{game} over {min(score.over, MOST_OVER)}"] += 1
                counts[f"{game} extra"] += score.over
    return +counts


def total(counts: Counter[str], what: str, games: Iterable[str] = GAMES) -> int:
    """Add up one of the games' counts."""
    return sum(counts[f"{game} {what}"] for game in games)
