import pytest

import gridshift
from gridshift.errors import InputError, MalformedBoard
from gridshift.games import GAMES
from gridshift.games.search import finish


@pytest.mark.parametrize("game_id", GAMES)
def test_each_move_of_a_hint_leaves_one_move_fewer(game_id):
    daily = gridshift.daily(game_id, "2027-01-02")
    hint, game = gridshift.hint(game_id, daily.board), GAMES[game_id]
    assert hint.goal == finish(game.coach.by_ease(game.rules.parse_board(daily.board), daily.optimal))[0]
    assert (hint.board, hint.remaining) == (daily.board, daily.optimal[hint.goal])
    for move in {hint.move, *hint.fits}:
        after = gridshift.replay(game_id, daily.board, move).board
        assert gridshift.hint(game_id, after, hint.goal.upper()).remaining == hint.remaining - 1


@pytest.mark.parametrize(
    ("board", "remaining", "why"),
    [
        ("000/000/000", 0, "The board is already won."),
        ("1000/0000/0000/0000", None, "There is no win from here."),
    ],
)
def test_a_goal_that_is_met_or_out_of_reach_has_no_move(board, remaining, why):
    assert gridshift.hint("light-grid", board) == gridshift.Hinted(
        board, "solved", remaining, None, why, [], None
    )


def test_bad_input_is_refused():
    with pytest.raises(MalformedBoard, match="Row 2, column 2"):
        gridshift.hint("light-grid", "111/121/111")
    with pytest.raises(InputError, match="no goal 'red'"):
        gridshift.hint("light-grid", "111/111/111", "red")
