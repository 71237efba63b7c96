"""The stored formats, damage and newer data."""

import json
from datetime import timedelta

import pytest

from gridshift.play.saves.index_records import OLD_INDEX
from gridshift.play.saves.record import FORMAT
from gridshift.play.saves.store import DAMAGED, NEWER, Store
from tests.known_answers import ROOT
from tests.play.device import FRIDAY, NODES, Device
from tests.play.test_friends import days_link, rows
from tests.play.test_second_chances import found

FIXTURES = ROOT / "tests" / "fixtures"
RECORDS = json.loads((FIXTURES / "records-1.json").read_text(encoding="utf-8"))
BACKUP = (FIXTURES / "backup-1.json").read_text(encoding="utf-8")
SATURDAY = FRIDAY + timedelta(1)


def assert_whole(device):
    """All that the fixtures' player did."""
    settings = device.call("settings.read")
    assert (settings["name"], settings["theme"], settings["hard"]) == ("Player", "dark", False)
    statistics = device.call("statistics")
    assert (statistics["streak"], statistics["all"]["won"], statistics["all"]["perfect"]) == (2, 4, 2)
    nodes = device.daily("node-shift", FRIDAY)
    assert nodes.row("blue")["you"]["perfect"]
    assert nodes.row("red")["you"]["assisted"]
    assert nodes.row("white")["top"]["holder"] == "Friend"
    assert (nodes.view["moves"], nodes.view["picture"]["mode"]["index"]) == (1, 1)
    nodes.do("undo")
    assert nodes.do("undo") == "Undid the reset. 2 clicks."
    assert "Attempt 2" in device.daily("shape-shift", FRIDAY).view["result"]["text"]
    assert device.daily("light-grid", SATURDAY).row()["you"]["hard"]
    assert [row["text"] for row in device.call("practice")["unfinished"]] == ["Practice · 1 move"]


def test_format_1_records_open_whole():
    device = Device(SATURDAY, RECORDS)
    assert_whole(device)
    assert device.warnings == set()


def test_a_format_1_backup_restores_whole():
    device = Device(SATURDAY)
    device.call("backup.restore", text=BACKUP)
    # No optimum is taken from a file, so nothing is perfect until it is proven here.
    assert device.call("statistics")["games"]["node-shift"]["perfect"] == 0
    device.do_chores()
    assert_whole(device)


def assert_whole_in_format_2(device):
    settings = device.call("settings.read")
    assert [settings[name] for name in ("name", "timer", "haptics", "preview")] == ["Zoë", True, False, True]
    statistics = device.call("statistics")
    assert (statistics["streak"], statistics["complete_days"], statistics["all"]["perfect"]) == (2, 1, 5)
    assert [game for game, path in statistics["path"].items() if path["perfect"]] == [
        "light-grid",
        "colour-sort",
    ]
    assert statistics["practice"]["light-grid"][0]["wins"] == 1
    assert device.level("light-grid", 2).view["moves"] == 1
    # A second unfinished board was taken off the list.
    assert [row["text"] for row in device.call("practice")["unfinished"]] == ["Practice · 1 move"]
    nodes = device.daily("node-shift", SATURDAY)
    assert (nodes.view["goal"], nodes.view["moves"], nodes.view["can_redo"]) == ("blue", 1, True)
    shapes = device.daily("shape-shift", SATURDAY).view
    assert (shapes["picture"]["cells"][0]["note"], shapes["seconds"]) == ("–", 12)
    assert [aim["aim"] for aim in shapes["aims"] if aim["chosen"]] == ["1"]
    assert len(device.daily("light-grid", SATURDAY).view["senders"]) == 2
    # One slip was put right, and one still waits.
    assert len(found(device)["chances"]) == 1
    assert device.warnings == set()


def test_format_2_records_open_whole():
    records = json.loads((FIXTURES / "records-2.json").read_text(encoding="utf-8"))
    device = Device(SATURDAY, records)
    assert_whole_in_format_2(device)
    assert device.daily("node-shift", SATURDAY).view["grade"]


def test_a_format_2_backup_restores_whole():
    text = (FIXTURES / "backup-2.json").read_text(encoding="utf-8")
    device = Device(SATURDAY)
    device.call("backup.restore", text=text)
    assert json.loads(device.back_up()).items() >= json.loads(text).items()
    device.do_chores()
    assert_whole_in_format_2(device)


def assert_whole_in_format_3(device):
    settings = device.call("settings.read")
    assert [settings[name] for name in ("name", "wrap", "verbosity")] == ["Zoë", True, "terse"]
    assert device.streak == 2
    # The level was won with help on Friday, and earned its star on Saturday.
    assert device.call("path", game="light-grid")["stars"] == 1
    assert device.level("light-grid", 20).view["result"]["perfect"]
    # One puzzle was won after an undo, two were perfect, and a drill counts for nothing.
    assert [row["rank"] for row in device.call("train")["ranks"]] == [2, 1, 1, 3]
    (chance,) = found(device)["chances"]
    assert "The last 3 taps" in chance["text"]
    openings = device.daily("node-shift").view["openings"]["choices"]
    assert [opening["tried"] for opening in openings] == [True, True, False]
    # One friend has no name, one was renamed, and one was removed.
    assert rows(device) == ["You – – ★ – 5", "A friend – – ★ – 1", "Sam – – ★ – 1"]
    assert [each["name"] for each in device.call("friends")["friends"] if each["removed"]] == ["Other"]
    signatures = [key for key in device.records if key.startswith("signature|")]
    assert "your own link" in device.call("receive", text=days_link(device))["say"]
    assert [key for key in device.records if key.startswith("signature|")] == signatures
    assert device.warnings == set()


def test_format_3_records_open_whole():
    records = json.loads((FIXTURES / "records-3.json").read_text(encoding="utf-8"))
    assert_whole_in_format_3(Device(SATURDAY, records))


def test_a_format_3_backup_restores_whole():
    text = (FIXTURES / "backup-3.json").read_text(encoding="utf-8")
    device = Device(SATURDAY)
    device.restore(text)
    assert json.loads(device.back_up())["records"] == json.loads(text)["records"]
    device.do_chores()
    assert_whole_in_format_3(device)


def test_the_sample_of_format_3_uses_every_field_that_it_added():
    records = json.loads((FIXTURES / "backup-3.json").read_text(encoding="utf-8"))["records"].values()
    used = {name for record in records if record["v"] == 3 for name, value in record.items() if value}
    assert used >= {"afresh", "took_back", "retry_of", "rank", "rank_goal", "par", "focus"}
    assert used >= {"dates", "tried", "wrap", "sender", "removed", "changed", "changes", "signatures"}


def test_the_index_is_rebuilt_from_the_attempts():
    kept = {key: text for key, text in RECORDS.items() if key.startswith(("board|", "settings"))}
    assert_whole(Device(SATURDAY, kept))


@pytest.mark.parametrize("kind", ["dealt|", "|proof"])
def test_a_damaged_deal_or_proof_costs_nothing(kind):
    device = Device(SATURDAY, {key: text[:-9] if kind in key else text for key, text in RECORDS.items()})
    device.do_chores()
    assert_whole(device)
    assert device.warnings == {DAMAGED}


@pytest.mark.parametrize("kind", ["summary", "digest|2026", "digest|unfinished", "month|"])
def test_a_damaged_index_is_made_again_without_a_word(kind):
    device = Device(SATURDAY, RECORDS)
    device.call("statistics")
    damaged = {key: text[:-9] for key, text in device.records.items() if key.startswith(f"index|{kind}")}
    assert damaged
    device.records |= damaged
    assert_whole(device)
    assert device.warnings == set()


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"v":1}', "[" * 100_000], ids=lambda text: text[:8])
def test_a_damaged_attempt_is_set_aside_and_the_rest_opens(device, damage):
    tab = device.board("node-shift", NODES)
    tab.win("blue")
    tab.do("reset")
    tab.type("rA1")
    key = next(key for key, text in device.saved.items() if '"code":"rA1"' in text)
    device.records[key] = damage
    assert device.board("node-shift", NODES).row("blue")["you"]["perfect"]
    assert (device.warnings, key in device.records) == ({DAMAGED}, False)
    other = Device()
    other.call("backup.restore", text=device.call("backup.export")["text"])
    assert [text for kept, text in other.records.items() if kept.startswith(f"aside|{key}")] == [damage]


def test_records_from_a_newer_version_are_left_untouched():
    newer = {key: text.replace('"v":1', f'"v":{FORMAT + 1}') for key, text in RECORDS.items()}
    newer = {key: text for key, text in newer.items() if not key.startswith(OLD_INDEX)}
    newer["board|new-game|xyz|attempt|1"] = '{"v":1,"game":"new-game"}'
    device = Device(SATURDAY, newer)
    device.daily("node-shift", FRIDAY).win("blue")
    device.set(sound=True)
    device.do_chores()
    assert "new-game" in device.call("backup.export")["text"]
    assert {key: device.records[key] for key in newer} == newer
    assert device.warnings == {NEWER}


def test_a_prefix_is_unread_unless_a_read_overlaps_it():
    store = Store({"a|": {}, "a|b|": {}, "c|": {}, "d|": {}, "d|e": {}})
    store.text("a|x")
    store.keys("d|")
    assert store.unread() == ["a|b|", "c|"]
