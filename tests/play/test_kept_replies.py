"""A reply that the shell would paint before the engine starts is the one that the engine then gives."""

import json
import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from urllib.parse import parse_qsl
from zlib import crc32

import pytest

from gridshift.games import GAMES
from tests.play.device import FRIDAY, LIGHTS, Asked, Device, Refused, Tab


def painted(device, day=None):
    """The replies by link whose stamps hold, judged as web/src/storage/views.js judges them."""
    records, replies = sorted(device.records.items()), {}
    for kept in (json.loads(text) for key, text in records if key.startswith(f"view|{day or device.today}|")):
        stamp = kept["stamp"]
        texts = [text for prefix in stamp["reads"] for key, text in records if key.startswith(prefix)]
        if crc32("\n".join(texts).encode()) == stamp["checksum"]:
            replies[kept["link"]] = kept["reply"]
    return replies


def engines_own(device, link, day=None):
    copy = Device(day or device.today, device.saved)
    if link == "#/":
        return {name: part for name, part in copy.call("today").items() if name != "cards"}
    path, _, query = link.partition("?")
    _, game, *rest = path.split("/")
    place = dict(parse_qsl(query)) or {"path_level" if rest[0] == "level" else "date": rest[-1]}
    return Tab(copy, "table", place={"game": game, **place}).view


@pytest.fixture(scope="module")
def prepared():
    device = Device()
    device.call("today")
    device.do_chores()
    return device.records


def take_step(rng, device, tabs, friend):
    game, tab = rng.choice(["node-shift", "light-grid"]), rng.choice(tabs)
    goal = tab.view["goal"]
    settings = {rng.choice(["hard", "timer", "preview"]): rng.random() < 0.4}
    steps = [
        lambda: tabs.append(device.daily(game)),
        lambda: tabs.append(device.level(game, rng.randint(1, 2))),
        lambda: tabs.append(device.board("light-grid", LIGHTS)),
        lambda: tab.do("press", cell=rng.randrange(9)),
        lambda: tab.do(rng.choice(["undo", "reset", "switch", "hint", "toggle_notes"]), agreed=True),
        lambda: (tab.do("reset"), tab.win(goal)),
        lambda: (tabs[-1].do("reset"), tabs[-1].win(tabs[-1].view["goal"])),
        lambda: device.set(**settings),
        lambda: device.call("introduce", game=game),
        lambda: device.call("table.grade", place=tab.view["place"]),
        lambda: device.call("receive", text=friend.share()),
        lambda: device.restore(friend.device.back_up()),
        lambda: device.call("today"),
        lambda: device.call("today"),
        lambda: device.wait(device.today < FRIDAY + timedelta(2)),
    ]
    with suppress(Refused, Asked):
        rng.choice(steps)()


@pytest.mark.parametrize("seed", range(4))
def test_after_any_history_what_would_be_painted_is_the_engines_own(prepared, seed):
    rng, device, friend = random.Random(seed), Device(records=prepared), Device(records=prepared).daily()
    friend.win()
    tabs, seen = [device.daily()], Counter()
    for _ in range(40):
        take_step(rng, device, tabs, friend)
        for day in (device.today, device.today + timedelta(1)):
            for link, reply in painted(device, day).items():
                assert reply == engines_own(device, link, day), link
                seen[link == "#/"] += 1
    assert min(seen[True], seen[False]) > 5


def test_a_kept_today_does_not_invite_to_a_level_that_has_been_won(prepared):
    device = Device(records=prepared)
    assert painted(device)["#/"]["first_levels"]["node-shift"] == "#/node-shift/level/1"
    level = device.level("node-shift", 1)
    level.win(level.view["goal"])
    assert "#/" not in painted(device)
    device.do_chores()
    assert painted(device)["#/"]["first_levels"]["node-shift"] == "#/node-shift/level/2"


def test_a_move_leaves_its_own_board_and_every_other_to_be_painted(prepared):
    device = Device(records=prepared)
    device.daily().type("A1")
    assert [painted(device)[f"#/{game}/{FRIDAY}"]["moves"] for game in GAMES] == [0, 0, 1, 0]
    assert len(painted(device, FRIDAY + timedelta(7))) == len(GAMES)


def test_a_restore_stops_the_painting_of_just_the_boards_that_it_changes(prepared):
    device, other = Device(records=prepared), Device(records=prepared)
    other.daily().type("A1")
    device.restore(other.back_up())
    assert [f"#/{game}/{FRIDAY}" in painted(device) for game in GAMES] == [True, True, False, True]


@pytest.mark.parametrize("spoil", ["", "[]", '{"stamp":{"reads":[1]}}', "build", "language"])
def test_chores_replace_a_reply_that_is_damaged_or_of_another_build_or_language(prepared, spoil):
    key = f"view|{FRIDAY}|#/"
    kept = json.loads(prepared[key])
    if spoil in kept["stamp"]:
        spoil = json.dumps(kept | {"stamp": kept["stamp"] | {spoil: "other"}})
    device = Device(records=prepared | {key: spoil, "view|light-grid|3": "from an earlier release"})
    device.do_chores()
    assert device.records == prepared
