"""How often the shell and the engine must talk."""

import pytest

from gridshift.games import GAMES
from tests.play.device import LIGHTS


@pytest.mark.parametrize("game", GAMES)
def test_every_move_from_a_boards_first_to_its_win_is_one_run(device, game):
    # A newcomer's result also reads which of the next game's first levels are solved.
    for each in GAMES:
        device.call("introduce", game=each)
    device.call("today")
    tabs = {GAMES[game].rules.goals[0]: device.daily(game)}
    level = device.level(game, 2)
    for goal, tab in (*tabs.items(), (level.view["goal"], level)):
        for move in tab.solution(goal):
            device.round_trips = 0
            tab.type(move)
            assert device.round_trips == 1
        assert tab.view["result"]["perfect"]


def test_so_is_a_move_on_any_other_board(device):
    tab = device.board("light-grid", LIGHTS)
    for move in tab.solution():
        device.round_trips = 0
        tab.type(move)
        assert device.round_trips == 1


def test_today_with_its_idle_chores_takes_at_most_15(device):
    device.daily().win()
    device.do_chores()
    device.round_trips = 0
    device.call("settings.read")
    device.call("today")
    device.do_chores()
    assert device.round_trips <= 15
