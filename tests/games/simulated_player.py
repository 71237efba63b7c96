"""A model of a player, for measuring ranks. No person was measured.

The player follows the coach's simple play. Wherever its next move would be a slip, the player must see a
better one, and does so with the chance `skill`. The player also fumbles any move with a fifth of the rest.
`python -m tests.games.simulated_player` prints the figures of docs/boards.md.
"""

from datetime import date
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

from gridshift.games import GAMES
from gridshift.games.dealer import RANKS
from gridshift.games.ranks import deal_puzzle
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.play.values.rating import Try, ranks_after

SAMPLE = 6
"""Puzzles dealt for each rank in the tests."""


def insights_needed(game, puzzle):
    """Count the moves of a shortest win at which simple play would slip."""
    (board, goal, best), insights, simple = puzzle, 0, ()
    while best:
        simple = simple or finish(game.coach.simple_play(board, goal))
        rest = finish(game.search(game.rules.play(board, simple[0]), goal)) if simple else None
        if rest is not None and len(rest) < len(best):
            board, best, simple = game.rules.play(board, simple[0]), rest, simple[1:]
        else:
            board, best, simple, insights = game.rules.play(board, best[0]), best[1:], (), insights + 1
    return insights


@cache
def dealt(game_id, rank, count):
    """Return some puzzles of a rank, each with the insights that it needs."""
    game, rng = GAMES[game_id], Rng(f"rank {rank}")
    puzzles = [finish(deal_puzzle(game, rng, rank)) for _ in range(count)]
    return [(puzzle, insights_needed(game, puzzle)) for puzzle in puzzles]


@cache
def chance_of_perfect(game_id, rank, skill, count):
    chances = [
        skill**insights * (1 - (1 - skill) / 5) ** len(puzzle.best)
        for puzzle, insights in dealt(game_id, rank, count)
    ]
    return sum(chances) / count


def career(game_id, skill, count, seed, puzzles=60):
    """Return a new player's first tries, each at the rank that the tries before it gave."""
    random, tries, rank = Random(seed), [], RANKS[0]
    for order in range(puzzles):
        perfect = random.random() < chance_of_perfect(game_id, rank, skill, count)
        tries.append(Try(date.min, order, rank, "perfect" if perfect else "missed"))
        *_earlier, rank = ranks_after(tries)
    return tries


def settling(game_id, skill, count, players=40):
    """Return the mean rank after 20 puzzles and over the next 40, and the share that is perfect."""
    careers = [career(game_id, skill, count, seed) for seed in range(players)]
    later = [each for tries in careers for each in tries[20:]]
    return (
        mean(tries[20].rank for tries in careers),
        mean(each.rank for each in later),
        mean(each.outcome == "perfect" for each in later),
    )


if __name__ == "__main__":
    for name in GAMES:
        shares = [round(100 * chance_of_perfect(name, rank, 0.8, 30)) for rank in RANKS]
        print(name, shares, "largest step", max(a - b for a, b in pairwise(shares)))
        for each_skill in (0.5, 0.7, 0.85):
            print(
                "  {}: rank {:.1f}, then {:.1f}, {:.0%} perfect".format(
                    each_skill, *settling(name, each_skill, 30)
                )
            )
