"""Each rank's puzzles follow its recipe, and no rank is much harder than the one before it."""

from itertools import pairwise

import pytest

from gridshift.games import GAMES
from gridshift.games.dealer import LEVEL_BANDS, LEVELS, RANKS
from gridshift.games.ranks import deal_puzzle, drill_rank
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from tests.games.simulated_player import SAMPLE, chance_of_perfect, dealt, settling

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_a_puzzle_has_the_length_and_band_of_its_recipe(game):
    for rank, ((fewest, most), (lowest, highest), _size) in zip(RANKS, game.dealer.recipes, strict=True):
        (board, goal, best), _insights = dealt(game.id, rank, SAMPLE)[0]
        assert fewest <= len(finish(game.search(board, goal))) == len(best) <= most
        assert lowest <= finish(game.coach.grade(board, goal, best)).band <= highest


def test_ranks_run_from_a_move_or_two_to_the_top_band_with_no_cliff(game):
    recipes = game.dealer.recipes
    assert recipes[0].moves[0] <= 2
    assert recipes[-1].bands == (5, 5)
    for easier, harder in pairwise(recipes):
        assert 0 <= harder.moves[0] - easier.moves[0] <= 2
        assert harder.bands[0] <= easier.bands[1] + 1
    chances = [chance_of_perfect(game.id, rank, 0.8, SAMPLE) for rank in RANKS]
    assert chances[0] > 0.85 > 0.7 > chances[-1]
    assert max(easier - harder for easier, harder in pairwise(chances)) < 0.25


def test_a_drill_needs_its_idea(game):
    assert game.dealer.drills.keys() <= {idea.id for idea in game.coach.ideas}
    for idea in game.dealer.drills:
        puzzle = finish(deal_puzzle(game, Rng(idea), drill_rank(game, idea, 1), idea))
        assert idea in finish(game.coach.grade(*puzzle)).ideas


def test_a_practice_board_has_the_difficulty_on_its_button(game):
    for level in LEVELS:
        board = finish(game.dealer.practice(Rng(level), level, None))
        bands = [finish(game.coach.band(board, *each)) for each in finish(game.solve(board)).items()]
        assert LEVEL_BANDS[level][0] <= int(sum(bands) / len(bands) + 0.5) <= LEVEL_BANDS[level][1]


def test_players_of_different_skill_settle_at_different_ranks_within_20_puzzles(game):
    settled = [settling(game.id, skill, SAMPLE, players=15) for skill in (0.5, 0.7, 0.85)]
    for (weaker, *_), (stronger, *_) in pairwise(settled):
        assert stronger - weaker > 1
    for after_20, later, perfect in settled:
        assert abs(after_20 - later) < 1.5
        assert 0.58 < perfect < 0.76
