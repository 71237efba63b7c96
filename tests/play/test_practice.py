"""Practice's counts of wins, and its list of unfinished boards."""

from datetime import timedelta

import pytest

from tests.play.device import FRIDAY, LIGHTS, NODES, SHAPES, STACKS, Device, Tab

NEW_KEYS = ("index|", "opened|")


def practise(device, game, board, level="easy"):
    place = {"game": game, "board": board, "level": level}
    device.call("table.prove", place=place)
    return Tab(device, "table", place=place)


def unfinished(device):
    return [(row["text"], row["details"]) for row in device.call("practice")["unfinished"]]


def wins(device, game):
    return [count["wins"] for count in device.call("practice")["wins"][game]]


def restored(device):
    other = Device()
    other.call("backup.restore", text=device.call("backup.export")["text"])
    return other


def as_first_release(device):
    device.records = {key: text for key, text in device.records.items() if not key.startswith(NEW_KEYS)}


def test_a_board_counts_once_at_its_level_also_after_an_update_or_a_restore(device):
    tab = practise(device, "light-grid", LIGHTS, "hard")
    tab.win()
    tab.do("reset")
    tab.win()
    device.board("light-grid", "110/100/001").win()
    device.daily().win()
    assert wins(device, "light-grid") == wins(restored(device), "light-grid") == [0, 0, 1]
    as_first_release(device)
    assert (wins(device, "light-grid"), wins(device, "node-shift")) == ([0, 0, 1], [0, 0, 0])


@pytest.mark.parametrize(
    ("game", "board", "steps", "row"),
    [
        ("light-grid", LIGHTS, [], ("Practice · at the start", "3×3")),
        ("light-grid", LIGHTS, ["A1"], ("Practice · 1 tap", "3×3")),
        ("colour-sort", STACKS, ["1-4", "reset"], ("Practice · at the start", "5 stacks")),
        ("shape-shift", SHAPES, ["A1", "reset"], ("Practice · at the start", "4×4")),
        ("shape-shift", SHAPES, ["A1 " * 10], ("Practice · not solved", "4×4")),
        ("node-shift", NODES, ["win", "reset"], ("Practice · at the start", "4×4")),
    ],
    ids=["no move", "a move", "Reset", "Start over", "Out of taps", "Try blue"],
)
def test_a_board_is_listed_however_it_was_left(device, game, board, steps, row):
    tab = practise(device, game, board)
    for step in steps:
        {"reset": lambda: tab.do("reset"), "win": lambda: tab.win("red")}.get(
            step, lambda s=step: tab.type(s)
        )()
    assert unfinished(restored(device)) == [(row[0], f"{row[1]} · opened today")]
    device.wait(1)
    assert unfinished(device) == [(row[0], f"{row[1]} · opened Friday 25 December")]


def test_the_list_follows_what_a_tab_of_the_first_release_did(device):
    tab = practise(device, "light-grid", LIGHTS)
    tab.type(tab.solution()[0])
    entries = {key: text for key, text in device.records.items() if key.startswith("opened|")}
    device.records = {key: text for key, text in device.records.items() if key not in entries}
    assert len(unfinished(device)) == 1
    tab.win()
    device.records |= entries
    assert unfinished(device) == []


def test_a_friends_board_of_tomorrow_is_listed_until_tomorrow(device):
    friend = Device(FRIDAY + timedelta(1))
    tab = friend.daily()
    tab.win()
    device.call("receive", text=tab.share(), name="Friend", place=None)
    (row,) = device.call("practice")["unfinished"]
    assert (row["link"], row["text"]) == ("#/light-grid/2026-12-26", "Saturday 26 December · at the start")
    device.wait(1)
    assert unfinished(device) == []


def test_dailies_and_levels_are_not_listed(device):
    device.daily().type("A1")
    device.level("light-grid", 5).type("A1")
    assert unfinished(device) == []


def test_the_latest_comes_first_and_a_removed_board_stays_off_until_it_is_opened(device):
    practise(device, "light-grid", LIGHTS).type("A1")
    practise(device, "colour-sort", STACKS)
    practise(device, "shape-shift", SHAPES)
    view = device.call("practice", most_unfinished=2)
    assert [row["picture"]["game"] for row in view["unfinished"]] == ["shape-shift", "colour-sort"]
    assert view["more_unfinished"] == 1
    device.call("practice.remove", place=device.call("practice")["unfinished"][2]["place"])
    assert len(unfinished(device)) == len(unfinished(restored(device))) == 2
    device.board("light-grid", LIGHTS)
    assert unfinished(device)[0][0] == "Practice · 1 tap"


def test_removing_a_board_can_be_undone(device):
    practise(device, "light-grid", LIGHTS).type("A1")
    practise(device, "colour-sort", STACKS)
    before = device.call("practice")["unfinished"]
    for command in ("practice.remove", "practice.put_back"):
        device.call(command, place=before[1]["place"])
    assert device.call("practice")["unfinished"] == before


@pytest.mark.parametrize("moves", ["", "A1"])
def test_a_board_that_is_proven_unsolvable_is_not_listed(device, moves):
    place = {"game": "light-grid", "board": "10000/00000/00000/00000/00000"}
    tab = Tab(device, "table", place=place)
    if moves:
        tab.type(moves)
    assert len(unfinished(device)) == 1
    device.call("table.prove", place=place)
    Tab(device, "table", place=place)
    assert unfinished(device) == unfinished(restored(device)) == []
