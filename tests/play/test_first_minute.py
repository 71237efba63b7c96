"""A newcomer's way through each game's first levels to today's board."""

import pytest

from gridshift.games import GAMES
from gridshift.play.model.newcomer import FIRST_LEVELS


def card_link(device, game):
    return device.call("today")["first_levels"].get(game, f"#/{game}")


def first_step(tab):
    return tab.view["result"]["next_steps"][0]["link"]


@pytest.mark.parametrize("game", GAMES)
def test_the_card_and_each_result_lead_through_the_first_levels_to_todays_board(device, game):
    for number in range(1, FIRST_LEVELS + 1):
        assert card_link(device, game) == f"#/{game}/level/{number}"
        tab = device.level(game, number)
        assert tab.view["skip"] == {"text": f"Lesson {number} of 3", "link": f"#/{game}"}
        tab.win(tab.view["goal"])
        assert first_step(tab) == card_link(device, game)
    assert card_link(device, game) == f"#/{game}"
    assert not device.daily(game).view["offer_how_to"]


def test_a_skip_or_a_daily_begun_from_a_link_ends_the_lessons_of_that_game_alone(device):
    device.call("introduce", game="node-shift")
    device.daily("light-grid").type("A1")
    assert list(device.call("today")["first_levels"]) == ["shape-shift", "colour-sort"]
    assert device.level("node-shift", 1).view["skip"] is None


def test_a_daily_leads_on_to_the_first_level_of_a_game_that_is_new(device):
    tab = device.daily("node-shift")
    tab.win("red")
    assert first_step(tab) == "#/shape-shift/level/1"


def test_a_returning_player_is_never_sent_to_lessons(device):
    device.daily().win()
    device.wait(30)
    assert device.call("today")["first_levels"] == {}
    daily, level = device.daily(), device.level("colour-sort", FIRST_LEVELS)
    assert level.view["skip"] is None
    daily.win()
    level.win()
    assert (first_step(daily), first_step(level)) == ("#/node-shift", "#/colour-sort/level/4")


def test_a_daily_leads_past_the_first_levels_that_are_solved(device):
    for number in (1, 2):
        device.level("shape-shift", number).win()
    tab = device.daily("node-shift")
    tab.win("red")
    assert first_step(tab) == card_link(device, "shape-shift") == "#/shape-shift/level/3"
