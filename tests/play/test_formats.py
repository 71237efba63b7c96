"""Records gain fields without harm to what was stored, or to a tab of an earlier release."""

import json
from dataclasses import dataclass, replace
from typing import Annotated

import pytest

from gridshift.errors import InputError
from gridshift.play.saves.backup_file import kind_of
from gridshift.play.saves.board_records import Proof
from gridshift.play.saves.coach_records import Grades
from gridshift.play.saves.codec import Stored
from gridshift.play.saves.field_types import PlayerName
from gridshift.play.saves.fields import Fields, FromNewerVersion
from gridshift.play.saves.index_records import Dealt
from gridshift.play.saves.record import FORMAT, Record, decode, encode
from tests.known_answers import ROOT
from tests.play.device import FRIDAY, Device

RECORDS = json.loads((ROOT / "tests/fixtures/records-1.json").read_text(encoding="utf-8"))


def stored(device, part):
    return [json.loads(text) for key, text in device.saved.items() if part in key]


@pytest.mark.parametrize("field", ["hard", "hard_spells", "theme", "speed", "sound", "verbosity", "name"])
def test_a_setting_that_is_missing_takes_its_default_and_the_rest_stay(field):
    kept = json.loads(RECORDS["settings"])
    del kept[field]
    device = Device(records={"settings": json.dumps(kept)})
    del kept["v"]
    assert device.call("settings.read") == Device().call("settings.read") | kept
    assert device.warnings == set()


def test_what_format_1_can_hold_is_written_just_as_the_first_release_wrote_it(device):
    device.set(name="Player")
    device.daily("node-shift", FRIDAY).win("blue")
    for part in ("settings", "|attempt|", "|proof"):
        released = next(json.loads(text) for key, text in RECORDS.items() if part in key)
        (ours,) = stored(device, part)
        assert (ours["v"], ours.keys()) == (1, released.keys())


def test_what_it_cannot_hold_is_marked_as_newer(device):
    device.set(timer=True)
    device.level("light-grid", 1).win()
    assert [record["v"] for part in ("settings", "|attempt|") for record in stored(device, part)] == [2, 2]
    device.set(timer=False)
    assert stored(device, "settings")[0]["v"] == 1


def test_a_value_that_earlier_releases_would_take_for_damage_is_marked_as_newer(device):
    device.set(verbosity="terse")
    assert stored(device, "settings")[0]["v"] == 3


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_released_record_is_written_back_letter_for_letter(number):
    records = json.loads((ROOT / f"tests/fixtures/records-{number}.json").read_text(encoding="utf-8"))
    caches = {"|proof": Proof, "|grades": Grades, "dealt|": Dealt}
    kinds = {
        key: kind_of(key) or next((caches[part] for part in caches if part in key), None) for key in records
    }
    texts = {key: text for key, text in records.items() if kinds[key]}
    assert len(texts) > 15
    assert {key: encode(replace(decode(kinds[key], text))) for key, text in texts.items()} == texts


@dataclass(frozen=True)
class Lap(Record):
    seconds: int
    name: Annotated[PlayerName, Stored(since=2)] = ""
    splits: Annotated[tuple[int, ...], Stored(since=3)] = ()
    key = "lap"


@pytest.mark.parametrize(
    ("lap", "stored"),
    [
        (Lap(9), {"v": 1, "seconds": 9}),
        (Lap(9, "A"), {"v": 2, "seconds": 9, "name": "A"}),
        (Lap(9, splits=(4, 5)), {"v": 3, "seconds": 9, "name": "", "splits": [4, 5]}),
    ],
)
def test_a_record_is_written_in_the_oldest_format_that_holds_it(lap, stored):
    assert lap.to_stored() == stored
    assert Lap.from_stored(Fields(stored)) == lap
    with pytest.raises(FromNewerVersion):
        Lap.from_stored(Fields({**stored, "v": FORMAT + 1}))


@pytest.mark.parametrize("bad", [{"seconds": None}, {"seconds": True}, {"seconds": -1}, {"splits": ["4"]}])
def test_a_bad_field_is_named(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        Lap.from_json({"seconds": 9} | bad)


def test_a_field_that_was_added_later_keeps_the_check_of_its_type():
    assert Lap.from_json({"seconds": 9, "name": " A "}).name == "A"
