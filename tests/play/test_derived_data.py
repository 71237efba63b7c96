"""What is shown is a function of the player's own records, however they reached the device."""

import json
import re
from dataclasses import replace
from datetime import timedelta
from itertools import product
from random import Random

import pytest

from gridshift.games import DAILY_SINCE, GAMES
from gridshift.games.path import path_of
from gridshift.play.model import index
from gridshift.play.saves.backup_file import kind_of
from gridshift.play.saves.board_records import Attempt, Received
from tests.play.device import FRIDAY, LIGHTS, NODES, SHAPES, STACKS, Device, Tab, longer
from tests.play.test_second_chances import found, next_puzzle, open_chance, slip

START = FRIDAY + timedelta(4)
DAYS = [START + timedelta(days) for days in range(5)]
"""They cross the end of a month and of a year."""
PLACES = [
    *({"game": game, "date": day.isoformat()} for game in ("light-grid", "shape-shift") for day in DAYS),
    *({"game": game, "path_level": number} for game in ("light-grid", "colour-sort") for number in (1, 9)),
    {"game": "light-grid", "board": path_of("light-grid").levels[9].board},
    {"game": "light-grid", "board": LIGHTS, "level": "easy"},
    {"game": "shape-shift", "board": SHAPES, "level": "hard"},
    {"game": "node-shift", "board": NODES},
    {"game": "colour-sort", "board": STACKS},
]
ENDINGS = ["look", "leave", "leave", "win", "win", "slip", "slip", "help", "win and reset"]


@pytest.fixture(scope="module")
def dealt():
    """The last day's boards, which every device needs, dealt once."""
    device = Device(DAYS[-1])
    device.call("today")
    return {key: text for key, text in device.records.items() if key.startswith(("dealt|", "board|"))}


def restore(device, source):
    return device.restore(source.back_up())


def exchange(one, other):
    """Restore each into the other. Doing so again must change nothing."""
    restore(one, other)
    restore(other, one)
    assert restore(one, other) == restore(other, one) == "Everything in that backup is already here."


def open_place(device, place):
    if "board" in place:
        device.call("table.prove", place=place)
    return Tab(device, "table", place=place)


def play_a_little(device, place, random, endings=ENDINGS):
    tab = open_place(device, place)
    game, board = GAMES[place["game"]], tab.view["place"]["board"]
    goal = (
        tab.view["goal"] if place.get("path_level") or place.get("rank") else random.choice(game.rules.goals)
    )
    ending = random.choice(endings)
    if ending == "look":
        return
    tab.do("reset")
    if ending == "help" and game.aided:
        tab.do("hint", agreed=True, goal=goal)
    if ending == "leave":
        tab.type(tab.solution(goal)[0] if game.id != "light-grid" else random.choice(["A1", "B2", "C3"]))
    elif ending == "slip" and game.id in ("light-grid", "shape-shift") and set(tab.solution(goal)) != {"A3"}:
        tab.type(longer(game.id, board, "A3 " * (2 if game.aided else 4)))
    else:
        tab.win(goal)
    if ending == "win and reset":
        tab.do("reset")


def hear_from_a_friend(device, place, random):
    friend = Device(device.today, {key: text for key, text in device.records.items() if "dealt|" in key})
    friend.set(name=random.choice(["", "One", "Two"]))
    play_a_little(friend, place, random)
    device.call("receive", text=open_place(friend, place).share())
    if senders := [each["sender"] for each in device.call("friends")["friends"]]:
        device.call("friends.rename", sender=random.choice(senders), name=random.choice(["", "One", "Sam"]))
        device.call("friends.remove", sender=random.choice(senders), removed=random.random() < 0.3)


def train_a_little(device, random):
    game = random.choice(["light-grid", "shape-shift"])
    tab = next_puzzle(device, game)
    if tab.view["gives_up"]:
        tab = next_puzzle(device, game, give_up=tab)
    play_a_little(device, tab.view["place"], random)


def play_history(device, places, random):
    for device.today in DAYS:
        open_now = [place for place in places if place.get("date", "") <= device.today.isoformat()]
        for place in random.choices(open_now, k=4):
            play_a_little(device, place, random)
        for _ in range(2):
            train_a_little(device, random)
        if random.random() < 0.3 and (rows := found(device)["chances"]):
            tab = open_chance(device, random.choice(rows))
            tab.win(tab.view["goal"])
        if random.random() < 0.3 and (rows := device.call("practice")["unfinished"]):
            device.call("practice.remove", place=random.choice(rows)["place"])
        hear_from_a_friend(device, random.choice(open_now), random)


def screens(device):
    """Every screen's reply, once the optima are proven. It uses a copy, since opening a board lists it."""
    device = Device(device.today, device.records)
    for board in {
        tuple(key.split("|")[1:3]) for key in device.records if kind_of(key) in (Attempt, Received)
    }:
        device.call("table.prove", place={"game": board[0], "board": board[1]})
    shown = {name: device.call(name) for name in ("today", "statistics", "practice", "settings.read")}
    shown |= {f"path {game}": device.call("path", game=game) for game in (None, *GAMES)}
    shown |= {f"archive {day}": device.call("archive", day=day.isoformat()) for day in DAYS}
    shown |= {f"ending {day}": device.call("ending", day=day.isoformat()) for day in DAYS}
    shown["friends"] = device.call("friends")
    shown["second chances"] = found(device)
    # The fresh puzzle on the button is dealt by chance.
    shown["train"] = {name: part for name, part in device.call("train").items() if name != "puzzle"}
    shown |= {str(place): open_place(device, place).view for place in PLACES}
    # No player sees an attempt's id, and each device names a fork in its own way.
    return json.loads(re.sub(r'(?<=[="])[0-9a-f]{16,32}\b', "ID", json.dumps(shown)))


def assert_same(screens, expected):
    for name, view in expected.items():
        for key in view:
            assert screens[name][key] == view[key], f"{name}: {key}"


@pytest.mark.parametrize("seed", range(3))
def test_every_screen_is_the_same_after_a_rebuild_a_restore_and_merging_either_way(seed, dealt):
    random = Random(seed)
    phone = Device(records=dealt)
    play_history(phone, PLACES, random)
    expected = screens(phone)
    rebuilt = {key: text for key, text in phone.records.items() if not key.startswith(("index|", "chances|"))}
    assert_same(screens(Device(phone.today, rebuilt)), expected)
    laptop = Device(phone.today, dealt)
    laptop.call("today")
    restore(laptop, phone)
    assert_same(screens(laptop), expected)

    # Both devices then play the same few boards. On two of them, they start from the same unfinished game.
    places = random.sample(PLACES, 4)
    for place in places[:2]:
        for _ in range(random.randrange(1, 3)):
            play_a_little(phone, place, random, ["leave"])
    restore(laptop, phone)
    for device, setting in ((phone, "timer"), (laptop, "sound")):
        device.set(**{setting: True})
        for place in random.choices(places, k=5):
            play_a_little(device, place, random)
        hear_from_a_friend(device, random.choice(places), random)
        train_a_little(device, random)
    merged = []
    for order in ((phone, laptop), (laptop, phone)):
        pair = [Device(device.today, device.records) for device in order]
        unfinished = [each for each in product(pair, places) if open_place(*each).view["in_play"]]
        exchange(*pair)
        # The one exception is which unfinished game is on a board, so each device wins those that it left.
        for device, place in unfinished:
            tab = open_place(device, place)
            tab.do("reset")
            tab.win(tab.view["goal"])
        exchange(*pair)
        merged += map(screens, pair)
    for each in merged[1:]:
        assert_same(each, merged[0])


@pytest.mark.parametrize("first", [0, 1])
def test_each_device_keeps_its_unfinished_game_and_offers_the_other(first):
    devices = [Device(), Device()]
    devices[0].board("light-grid", LIGHTS).type("A1")
    devices[1].board("light-grid", LIGHTS).type("B2 C3")
    tabs = [device.board("light-grid", LIGHTS) for device in devices]
    exchange(devices[first], devices[1 - first])
    for device, tab, moves in zip(devices, tabs, (1, 2), strict=True):
        view = device.board("light-grid", LIGHTS).view
        assert (view["moves"], len(view["other_games"])) == (moves, 1)
        assert "another tab" not in tab.type("A2")


@pytest.mark.parametrize("ending", ["A1", "A2 A3 B1 B3 C2"], ids=["in progress", "won"])
def test_a_game_that_was_reset_again_on_one_device_stays_one_game(device, ending):
    tab = device.board("light-grid", LIGHTS)
    tab.type("A1")
    tab.do("reset")
    twin = Device(records=device.records)
    tab.type("C3")
    tab.do("reset")
    tab.type(ending)
    exchange(twin, device)
    assert codes(twin) == codes(device) == [ending]


def test_a_level_that_both_devices_finish_alike_is_one_win_and_the_later(device):
    tab = device.level("light-grid", 9)
    tab.type(tab.solution()[0])
    twin = Device(records=device.records)
    tab.win()
    device.level("light-grid", 1).win()
    for number in (2, 3, 9):
        twin.level("light-grid", number).win()
    exchange(device, twin)
    assert len(device.level("light-grid", 9).view["attempts"]) == 1
    assert device.call("path", game=None) == twin.call("path", game=None)


def test_a_game_stays_on_its_board_although_the_other_device_once_reset_the_same_moves(device):
    device.board("light-grid", LIGHTS).type("C3")
    twin = Device(records=device.records)
    for each, steps in ((device, ["B2"]), (twin, ["A1", "C3"])):
        tab = each.board("light-grid", LIGHTS)
        for move in steps:
            tab.do("reset")
            tab.type(move)
    boards = [each.board("light-grid", LIGHTS).values for each in (device, twin)]
    exchange(device, twin)
    assert [each.board("light-grid", LIGHTS).values for each in (device, twin)] == boards


def codes(device):
    return sorted(json.loads(text)["code"] for key, text in device.records.items() if "|attempt|" in key)


@pytest.mark.parametrize("seed", range(20))
def test_forks_of_one_game_converge_however_they_are_played_and_merged(seed):
    random, first = Random(seed), Device()
    first.board("light-grid", LIGHTS).type("A1")
    devices, lines = [first, Device(records=first.records)], [["A1", "A1"], ["A1", "B2"]]
    for device, line in zip(devices, lines, strict=True):
        device.board("light-grid", LIGHTS).type(line[-1])
    for _ in range(8):
        at = random.randrange(2)
        if random.random() < 0.5:
            restore(devices[at], devices[1 - at])
        else:
            lines[at].append(random.choice(["A1", "C3"]))
            devices[at].board("light-grid", LIGHTS).type(lines[at][-1])
    for at in (0, 1, 0, 1):
        restore(devices[at], devices[1 - at])
    assert codes(devices[0]) == codes(devices[1]) == sorted(map(" ".join, lines))


@pytest.fixture
def rebuilds(monkeypatch):
    finished, rebuild = [], index.rebuild
    monkeypatch.setattr(index, "rebuild", lambda context: finished.append(rebuild(context)) or finished[-1])
    return finished


@pytest.mark.parametrize(("damaged", "count"), [("settings", 0), ("index|", 1), ("|attempt|", 1)])
def test_damage_costs_one_rebuild_at_most(device, rebuilds, damaged, count):
    device.set(name="Player")
    device.daily().win()
    device.call("today")
    device.records |= {key: "{" for key in device.records if damaged in key}
    rebuilds.clear()
    assert device.streak == (damaged != "|attempt|")
    assert len(rebuilds) == count


def test_a_long_rebuild_runs_in_slices_and_a_move_does_not_wait_for_it(device, monkeypatch, rebuilds):
    monkeypatch.setattr(index, "MOST_RECORDS_UNSLICED", 0)
    device.daily().win()
    expected, tab = device.call("statistics"), device.level("light-grid", 9)
    monkeypatch.setattr(index, "VERSION", index.VERSION + 1)
    rebuilds.clear()
    request = {"today": "2026-12-25", "seed": "", "build": "", "agreed": False, "arguments": {}}
    assert "search" in device.respond(**request, command="statistics", records=device.read([""]))
    tab.type("A1")
    assert not rebuilds
    assert device.call("statistics") == expected


def test_the_path_goes_on_from_the_last_level_after_a_restore(device, friend):
    for number in (40, 30, 31, 32):
        friend.level("light-grid", number).win()
    restore(device, friend)
    assert device.call("path", game=None)["next_level"]["title"] == "Play level 33"


def test_second_chances_survive_a_perfect_path_and_a_restore(device, friend):
    for _ in range(5):
        slip(friend.daily())
        friend.wait(1)
    for level in path_of("light-grid").levels:
        friend.level("light-grid", level.number).win()
    device.today = friend.today
    restore(device, friend)
    assert found(device) == found(friend)
    assert len(found(device)["chances"]) == 2


def test_settings_merge_one_by_one(device, friend):
    friend.set(theme="dark", timer=True, hard=True)
    device.set(preview=True)
    restore(device, friend)
    assert device.call("settings.read") == friend.call("settings.read") | {"preview": True}
    device.set(hard=False)
    assert restore(device, friend) == "Everything in that backup is already here."


def test_a_level_won_as_a_custom_board_has_its_star_on_the_path(device):
    device.board("light-grid", path_of("light-grid").levels[9].board).win()
    assert device.level("light-grid", 10).row()["you"]["perfect"]
    assert device.call("path", game="light-grid")["stars"] == 1


def test_a_fifth_game_changes_no_past_day(device, monkeypatch):
    assert DAILY_SINCE.keys() == GAMES.keys()
    device.win_day()
    device.wait(1)
    monkeypatch.setitem(GAMES, "fifth", replace(GAMES["light-grid"], id="fifth"))
    monkeypatch.setitem(DAILY_SINCE, "fifth", device.today)
    device = Device(
        device.today, {k: text for k, text in device.records.items() if kind_of(k) or "|proof" in k}
    )
    assert device.call("archive", day=FRIDAY.isoformat())["verdict"].startswith("A perfect day.")
    assert device.call("statistics")["perfect_days"] == 1
    device.daily().win()
    assert device.call("today")["title"] == "1 of 5 solved"
