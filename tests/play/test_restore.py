"""Restoring a backup: how it merges, and which files are refused."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.play.saves import backup_file
from gridshift.play.saves.backup_file import kind_of
from gridshift.play.saves.record import FORMAT
from tests.play.device import LIGHTS, NODES, SHAPES, Device, Refused, longer
from tests.play.test_saves import BACKUP, FIXTURES, SATURDAY


def test_restoring_merges_and_a_second_restore_changes_nothing(device, friend):
    for each, best, worse in ((device, "blue", "red"), (friend, "red", "blue")):
        tab = each.board("node-shift", NODES)
        tab.win(best)
        tab.do("reset")
        tab.type(longer("node-shift", NODES, "rA4 lA4 rD4 lD4", worse))
        tab.do("reset")
        tab.type("rA1" if each is device else "rA1 rA1")
    backup = friend.back_up()
    assert device.restore(backup) == "Restored 3 attempts."
    saved = device.saved
    assert device.restore(backup) == "Everything in that backup is already here."
    assert device.saved == saved
    tab = device.board("node-shift", NODES)
    assert (tab.row("red")["you"]["moves"], tab.row("blue")["you"]["moves"]) == (4, 3)
    assert (len(tab.view["attempts"]), tab.view["moves"]) == (4, 1)


def test_one_attempt_won_differently_on_two_devices_is_kept_twice(device):
    device.board("light-grid", LIGHTS).type("A1 A1")
    twin = Device(records=device.records)
    device.board("light-grid", LIGHTS).type(longer("light-grid", LIGHTS, "B2 B2"))
    tab = twin.board("light-grid", LIGHTS)
    tab.type(" ".join(tab.solution()))
    backup = twin.back_up()
    for _ in range(2):
        device.restore(backup)
        merged = device.board("light-grid", LIGHTS)
        assert (len(merged.view["attempts"]), merged.row()["you"]["moves"]) == (2, 7)


def test_restoring_again_leaves_a_restored_game_that_was_played_on(device):
    device.board("light-grid", LIGHTS).type("A1")
    twin = Device(records=device.records)
    twin.board("light-grid", LIGHTS).type("C3")
    tab = device.board("light-grid", LIGHTS)
    tab.type(longer("light-grid", LIGHTS, "A1 B2")[3:])
    backup = twin.back_up()
    device.restore(backup)
    tab.do("refresh")
    tab.do("continue", id=tab.view["other_games"][0]["id"])
    tab.do("reset")
    tab.type("B2")
    tab.do("reset")
    tab.win()
    saved = device.saved
    assert device.restore(backup) == "Everything in that backup is already here."
    assert device.saved == saved


def test_an_old_backup_takes_nothing_back(device):
    tab = device.board("light-grid", LIGHTS)
    tab.type(tab.solution()[0])
    backup = device.back_up()
    tab.win()
    saved = device.saved
    device.restore(backup)
    assert device.saved == saved


def test_an_old_backup_leaves_a_reset_and_its_undo(device):
    tab = device.board("node-shift", NODES)
    tab.type("rA1")
    backup = device.back_up()
    tab.type("rB2 rC3")
    tab.do("reset")
    device.restore(backup)
    assert device.board("node-shift", NODES).do("undo") == "Undid the reset. 3 clicks."


def test_a_restored_game_comes_before_a_board_that_was_only_looked_at(device, friend):
    friend.board("node-shift", NODES).type("rA1 rB2")
    tab = device.board("node-shift", NODES)
    for _ in range(3):
        tab.do("switch")
    device.restore(friend.back_up())
    assert device.board("node-shift", NODES).view["moves"] == 2


@pytest.mark.parametrize("undos", [1, 3])
def test_moves_that_were_undone_stay_undone(device, undos):
    tab = device.board("node-shift", NODES)
    tab.type("rA1 rB2 rC3")
    backup = device.back_up()
    for _ in range(undos):
        tab.do("undo")
    assert device.restore(backup) == "Everything in that backup is already here."
    assert device.board("node-shift", NODES).view["moves"] == 3 - undos


def test_moves_made_on_another_device_are_taken_or_kept_beside_a_later_undo(device):
    tab = device.board("node-shift", NODES)
    tab.type("rA1 rB2")
    twin, untouched = Device(records=device.records), Device(records=device.records)
    twin.board("node-shift", NODES).type("rC3")
    tab.do("undo")
    for each, moves, codes in ((untouched, 3, {"rA1 rB2 rC3"}), (device, 1, {"rA1", "rA1 rB2 rC3"})):
        each.restore(twin.back_up())
        assert each.board("node-shift", NODES).view["moves"] == moves
        assert {json.loads(text)["code"] for key, text in each.saved.items() if "|attempt|" in key} == codes


@pytest.mark.parametrize(
    ("here", "there", "kept"), [("", "Zoë", "Zoë"), ("Zoë", "", "Zoë"), ("Zoë", "Other", "Zoë")]
)
def test_a_blank_name_never_wins(device, friend, here, there, kept):
    device.set(name=here, theme="dark")
    friend.set(name=there, theme="light")
    device.restore(friend.back_up())
    settings = device.call("settings.read")
    assert (settings["name"], settings["theme"]) == (kept, "dark")


def test_notes_merge_cell_by_cell(device, friend):
    def notes(each):
        return json.loads(each.records[f"board|light-grid|{LIGHTS}|workings"])["notes"]

    for each, cells in ((device, (0, 1)), (friend, (1, 1, 2))):
        tab = each.board("light-grid", LIGHTS)
        for cell in cells:
            tab.do("note", cell=cell)
    here, there = notes(device), notes(friend)
    assert here["1"] != there["1"]
    device.restore(friend.back_up())
    assert notes(device) == {"0": here["0"], "1": here["1"], "2": there["2"]}


@pytest.mark.parametrize("by_the_first_release", [False, True])
def test_the_path_and_its_stars_come_back_at_once(device, friend, by_the_first_release):
    friend.set(timer=True)
    friend.level("light-grid", 1).win()
    backup = json.loads(friend.back_up())
    if by_the_first_release:
        newer = {key: record for key, record in backup["records"].items() if record["v"] == 2}
        backup["v"], backup["records"] = 1, {}
        backup["set_aside"] = {f"aside|{key}|0f": json.dumps(record) for key, record in newer.items()}
    assert device.restore(json.dumps(backup)) == "Restored 1 attempt."
    assert device.call("path", game="light-grid")["stars"] == 1
    assert device.call("settings.read")["timer"]
    assert not [key for key in device.records if key.startswith("aside|")]


def as_dump(device):
    return json.dumps({"app": "gridshift", "dump": device.records})


def reformatted(device):
    return json.dumps(json.loads(device.back_up()), indent=1, ensure_ascii=False)


@pytest.mark.parametrize("make_file", [Device.back_up, reformatted, as_dump])
def test_damage_that_was_copied_from_storage_costs_only_its_own_record(device, make_file):
    records = json.loads(tampered("node-shift", lambda win: win.update(code="rA1")))["records"]
    old = Device(records={key: json.dumps(record) for key, record in records.items()})
    attempts = sum("|attempt|" in key for key in records)
    said = device.restore(make_file(old))
    assert said.startswith(f"Restored {attempts - 1} attempts.")
    assert said.endswith("Set aside, as damaged or from a newer version: 1 saved item.")
    (kept,) = (text for key, text in device.records.items() if key.startswith("aside|"))
    assert json.loads(kept)["code"] == "rA1"


def test_the_second_releases_checksum_still_tells_old_damage_from_an_edit(device):
    text = (FIXTURES / "backup-2-with-damage.json").read_text(encoding="utf-8")
    with pytest.raises(Refused, match="damaged or edited"):
        device.restore(text.replace('"timer":true', '"timer":false'))
    assert device.records == {}
    assert device.restore(text).endswith("2 saved items.")
    assert device.call("settings.read")["name"] == "Zoë"


def test_a_dump_gives_nothing_but_the_players_own_records(device, friend):
    friend.win_day()
    friend.records["unknown|kind"] = '{"v":1}'
    by_backup = Device()
    by_backup.restore(friend.back_up())
    device.restore(as_dump(friend))
    assert device.records.keys() == by_backup.records.keys()
    assert device.back_up() == by_backup.back_up()
    assert device.call("statistics")["games"]["node-shift"]["perfect"] == 0


def test_the_released_commands_make_and_restore_the_same_file(device, friend):
    friend.restore(BACKUP)
    text = friend.call("backup.export")["text"]
    assert json.loads(text) == json.loads(friend.back_up())
    parts = json.loads(text)
    outline = json.dumps(parts | {"records": {}})
    assert device.call("restore.inspect", outline=outline, opening=text[:200], all_text=True) == {}
    with pytest.raises(Refused, match="not a Gridshift backup"):
        device.call("restore.inspect", outline="null", opening="Hello", all_text=True)
    device.call("restore.begin")
    records = {key: json.dumps(record) for key, record in parts["records"].items()}
    counts = device.call("restore.merge", records=records, set_aside={}, unedited=False)
    assert device.call("restore.finish", counts=counts) == Device().call("backup.restore", text=text)
    assert device.back_up() == friend.back_up()


def test_a_win_made_between_two_steps_of_a_restore_is_kept(device, friend, monkeypatch):
    monkeypatch.setattr(backup_file, "SLICE_CHARACTERS", 0)
    friend.wait(-3)
    for _ in range(3):
        friend.daily().win()
        friend.wait(1)
    friend.daily().type("A1")
    steps = device.restore_steps(friend.back_up())
    next(steps)
    tab = device.daily()
    tab.do("reset")
    tab.win()
    assert list(steps)[-1]["say"] == "Restored 4 attempts."
    assert device.streak == 4


def test_a_restore_that_outlives_the_engine_says_so(device):
    step = device.call("restore.open", text=BACKUP)
    with pytest.raises(Refused, match="interrupted"):
        Device().call("restore.step", state=step["state"])


def test_a_restore_that_stops_after_any_board_has_a_true_index_and_can_be_run_again(monkeypatch):
    monkeypatch.setattr(backup_file, "SLICE_CHARACTERS", 0)

    def index(records):
        return {key: text for key, text in records.items() if key.startswith("index|")}

    whole = Device(SATURDAY)
    whole.restore(BACKUP)
    device = Device(SATURDAY)
    for _ in device.restore_steps(BACKUP):
        rebuilt = Device(
            SATURDAY, {key: text for key, text in device.saved.items() if kind_of(key) or "|proof" in key}
        )
        for each in (device, rebuilt):
            each.call("statistics")
        assert index(device.records) == index(rebuilt.records)
        again = Device(SATURDAY, device.records)
        again.restore(BACKUP)
        assert again.call("statistics") == whole.call("statistics")
        assert again.back_up() == whole.back_up()


def tampered(game, change):
    backup = json.loads(BACKUP)
    win = next(
        r for r in backup["records"].values() if r.get("game") == game and r.get("ended") and r["number"] > 1
    )
    change(win)
    return json.dumps(backup)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "The file is empty"),
        ("\ufffd\ufffd\ufffd\ufffd\0\x10JFIF", "such as a photo"),
        ("[" * 200_000, "not a Gridshift backup"),
        ("[]", "not a Gridshift backup"),
        (BACKUP.replace("Player", "Ren\ufffde"), "spoils accented letters"),
        (json.dumps({**json.loads(BACKUP), "records": []}), "cut short or damaged"),
        (BACKUP[:-40], "cut short"),
        ('{"app":"gridshift","dump":{"settings":1}}', "cut short or damaged"),
        ('{"app":"other"}', "not a Gridshift backup"),
        (json.dumps({**json.loads(BACKUP), "v": FORMAT + 1}), "newer version"),
        (json.dumps({**json.loads(BACKUP), "set_aside": {"settings": "x"}}), "damaged"),
        (tampered("node-shift", lambda win: win.update(code="rA1")), "do not replay to a win"),
        (
            tampered("shape-shift", lambda win: win.update(code="A1 " * 8 + win["code"])),
            "over its board's budget",
        ),
        (tampered("shape-shift", lambda win: win.update(board=SHAPES)), "does not match its key"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_backup_is_refused_and_changes_nothing(device, text, reason):
    with pytest.raises(Refused, match=f"nothing was changed.*{reason}"):
        device.restore(text)
    assert device.records == {}


def test_an_oversized_backup_is_refused_unread(device):
    assert device.call("backup.admit", size=50_000_000) == {}
    with pytest.raises(Refused, match="at most 50 MB, and this file is larger"):
        device.call("backup.admit", size=50 * 2**20 + 9000)


@given(st.data())
def test_any_change_to_one_field_is_restored_or_refused_whole(data):
    backup = json.loads(BACKUP)
    record = backup["records"][data.draw(st.sampled_from(sorted(backup["records"])))]
    junk = st.none() | st.booleans() | st.integers() | st.text(max_size=6) | st.lists(st.none(), max_size=1)
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(junk | st.dates().map(str))
    device = Device(SATURDAY)
    try:
        device.restore(json.dumps(backup))
    except Refused:
        assert device.records == {}
    else:
        assert device.call("statistics")["all"]["played"]
        assert device.warnings == set()
