"""Help with a level costs its star for one day only."""

import json
from datetime import date

import pytest

from gridshift.games.path import path_of
from tests.play.device import FRIDAY, LIGHTS, Asked, Device, Refused


def level(device):
    return device.level("light-grid", 20)


def take_hint(tab):
    for _step in range(2):
        tab.do("hint", agreed=True)
    return tab


def win_afresh(device):
    tab = level(device)
    tab.do("reset")
    return tab.win()


def stars(device):
    return device.call("path", game="light-grid")["stars"]


def test_an_unaided_win_on_a_later_day_earns_the_star_and_a_restore_keeps_it(device):
    with pytest.raises(Asked, match=r"no star today\. On a later day"):
        level(device).do("hint")
    tab = take_hint(level(device))
    assert "tomorrow" in tab.win()
    assert tab.view["result"]["remark"] == "You can earn the star tomorrow."
    win_afresh(device)
    assert stars(device) == 0
    helped = device.back_up()
    device.wait(1)
    assert "Perfect" in win_afresh(device)
    for backups in ((helped, device.back_up()), (device.back_up(), helped)):
        restored = Device(device.today)
        for backup in backups:
            restored.restore(backup)
        assert stars(restored) == 1


@pytest.mark.parametrize("detour", [(), ("reset", "undo"), ("undo", "redo")])
def test_moves_from_the_day_of_the_hint_earn_no_star_until_they_are_played_again(device, detour):
    tab = take_hint(level(device))
    tab.type(tab.solution()[0])
    device.wait(1)
    for action in detour:
        tab.do(action)
    assert "Start again to earn the star." in tab.win()
    assert "Try again" in [step["label"] for step in tab.view["result"]["next_steps"]]
    win_afresh(device)
    assert stars(device) == 1


def test_an_unfinished_game_can_be_reset_the_next_day(device):
    take_hint(level(device)).type("A1")
    device.wait(1)
    assert "Perfect" in win_afresh(device)


def test_new_help_asks_again_and_its_date_wins_a_merge_either_way(device):
    take_hint(level(device))
    device.wait(1)
    laptop = Device(device.today, device.records)
    with pytest.raises(Asked):
        level(device).do("hint")
    take_hint(level(device))
    older, newer = laptop.back_up(), device.back_up()
    for each, backup in ((device, older), (laptop, newer)):
        each.restore(backup)
        win_afresh(each)
        assert stars(each) == 0


def test_a_clock_set_back_does_not_end_the_help(device):
    take_hint(level(device))
    device.wait(-1)
    assert "You had help" in win_afresh(device)


@pytest.mark.parametrize(("won", "days_later", "earned"), [(True, 0, 0), (True, 1, 1), (False, 1, 1)])
def test_help_without_a_date_is_dated_by_the_last_win_with_help(device, won, days_later, earned):
    tab = take_hint(level(device))
    if won:
        tab.win()
    for key, text in device.records.items():
        if key.endswith("|help") or "|attempt|" in key:
            fields = {
                name: value for name, value in json.loads(text).items() if name not in ("dates", "afresh")
            }
            device.records[key] = json.dumps(fields | {"v": 2})
    device.wait(days_later)
    win_afresh(device)
    assert (stars(device), device.warnings) == (earned, set())


@pytest.mark.parametrize("place", [{"board": LIGHTS}, {"day": FRIDAY}])
def test_help_with_any_other_board_lasts(device, place):
    tab = take_hint((device.board if "board" in place else device.daily)("light-grid", **place))
    device.wait(1)
    tab.win()
    assert tab.row()["you"]["assisted"]


def test_a_star_for_another_goal_of_its_daily_is_not_the_levels_star(device):
    dated = next(each for each in path_of("node-shift").levels if each.date)
    daily = device.daily("node-shift", date.fromisoformat(dated.date))
    with pytest.raises(
        Asked, match=r"a win with \w+ on this board earns no star\. You can earn the star tom"
    ):
        daily.do("hint")
    daily.win(next(row["goal"] for row in daily.view["scores"] if row["goal"] != dated.goal))
    tab = take_hint(device.level("node-shift", dated.number))
    assert "You can earn the star tomorrow." in tab.win(dated.goal)


def test_a_level_that_has_hints_never_says_that_its_game_has_none(device):
    tab = device.level("shape-shift", 20)
    with pytest.raises(Refused, match="but you can ask for a hint"):
        tab.do("check")
    device.set(hard=True)
    with pytest.raises(Refused, match="Hard mode has no hints"):
        tab.do("hint")


def test_a_shared_win_is_perfect_only_if_no_hint_was_counted(device):
    tab = take_hint(level(device))
    tab.win()
    assert ("with help" in tab.share(), "perfect" in tab.share()) == (True, False)


def test_a_solved_path_suggests_a_helped_level_once_its_star_can_be_earned(device):
    take_hint(level(device))
    for each in path_of("light-grid").levels:
        device.level("light-grid", each.number).win()
    assert device.call("path", game="light-grid")["next_level"] is None
    device.wait(1)
    assert device.call("path", game="light-grid")["next_level"]["link"] == "#/light-grid/level/20"


def test_yesterdays_help_from_another_device_leaves_a_game_begun_today_its_star(device, friend):
    take_hint(level(device))
    friend.wait(1)
    tab = level(friend)
    tab.type(tab.solution()[0])
    friend.restore(device.back_up())
    assert "Perfect" in tab.win()
