"""The statistics, and the month totals that they are read from."""

from datetime import timedelta

import pytest

from tests.play.device import FRIDAY, Device, Tab, longer

SUMMER = FRIDAY - timedelta(150)


def win_lights(device, day=None, detour=""):
    tab = device.daily(day=day)
    tab.do("reset")
    tab.type(longer("light-grid", tab.view["place"]["board"], detour))


def months(device):
    return {key: text for key, text in device.records.items() if key.startswith("index|month|")}


@pytest.fixture
def veteran():
    """A summer of wins, one bettered and one with help, and a board left unfinished."""
    device = Device(SUMMER)
    win_lights(device, detour="A1 A1")
    win_lights(device)
    device.wait(10)
    win_lights(device, detour="A1 A1 " * 4)
    helped = device.daily("colour-sort")
    helped.do("hint", agreed=True)
    helped.win()
    device.daily("node-shift").type("rA1")
    device.today = FRIDAY
    return device


def test_old_months_are_read_from_their_totals_alone(veteran):
    veteran.call("statistics")
    view = veteran.call("statistics")
    assert not [key for texts in veteran.last_loaded.values() for key in texts if "|digest|" in key]
    assert (view["all"]["played"], view["all"]["won"], view["all"]["perfect"]) == (4, 3, 1)
    assert [bar["count"] for bar in view["all"]["over_optimal"]] == [1, 0, 0, 0, 0, 1]
    assert view["all"]["helped"] == 1
    assert [(month["name"], month["perfect"], month["average_over"]) for month in view["months"]] == [
        ("August 2026", "0%", "8.0"),
        ("July 2026", "100%", "0.0"),
    ]


def test_totals_kept_in_step_equal_those_made_afresh(veteran):
    afresh = Device(records={key: text for key, text in veteran.records.items() if key.startswith("board|")})
    assert afresh.call("statistics") == veteran.call("statistics")
    assert months(afresh) == months(veteran) != {}


@pytest.mark.parametrize("sign", ["summary", "view|light-grid|2026-07-27", "view|colour-sort|3"])
def test_a_win_in_a_tab_of_an_older_release_is_counted(veteran, sign):
    veteran.call("statistics")
    older_tab = Device(records=veteran.records)
    win_lights(older_tab, SUMMER - timedelta(1))
    # Such a tab writes the attempt and a view of its own, and leaves this index as it was.
    veteran.records |= {key: text for key, text in older_tab.records.items() if key.startswith("board|")}
    veteran.records[sign] = '{"v":1}'
    assert veteran.call("statistics")["all"]["won"] == 4
    assert sign not in veteran.records


@pytest.mark.parametrize("wins_first", [0, 1])
def test_a_damaged_total_costs_nothing(veteran, wins_first):
    veteran.records["index|month|2026-07"] = "{"
    if wins_first:
        win_lights(veteran, SUMMER - timedelta(1))
    assert veteran.call("statistics")["all"]["won"] == 3 + wins_first


def test_restored_wins_gain_their_stars_as_they_are_proved(veteran, device):
    device.call("backup.restore", text=veteran.call("backup.export")["text"])
    assert device.call("statistics")["unproven_text"].endswith(": 3 to go.")
    device.do_chores()
    assert device.call("statistics") == veteran.call("statistics")


def test_this_week_is_compared_with_the_last(device):
    for detour in ("A1 A1", "A1 A1", "", None, None, None, None, "", "", "A1 A1", ""):
        device.wait(1)
        if detour is not None:
            win_lights(device, detour=detour)
    view = device.call("statistics")
    assert view["trend"] == "75% of your wins were perfect in the last 7 days, up from 33% the week before."
    assert [(week["name"], week["average_over"]) for week in view["weeks"]] == [
        ("Last 7 days", "0.5"),
        ("1 week earlier", "1.3"),
    ]
    assert view["months"] == []


def test_practice_and_the_path_are_counted_apart_from_the_dailies(device):
    device.level("light-grid", 1).win()
    board = device.call("new_board", game="light-grid", level="easy", size=None)["link"].split("=")[1]
    place = {"game": "light-grid", "board": board.partition("&")[0], "level": "easy"}
    Tab(device, "table", place=place).win()
    view = device.call("statistics")
    assert (view["path"]["light-grid"]["solved"], view["path"]["light-grid"]["perfect"]) == (1, 1)
    assert [level["wins"] for level in view["practice"]["light-grid"]] == [1, 0, 0]
    assert view["all"]["won"] == 0
