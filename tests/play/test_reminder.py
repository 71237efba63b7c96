"""The daily reminder's calendar file."""

import pytest

from tests.play.device import Refused


def test_the_file_is_a_daily_event_in_floating_time_with_an_alarm_and_the_link(device):
    site = "https://example.org/a,b;c/" + "語" * 60
    text = device.call("reminder", time="07:45", site=site)["text"]
    *stored, last = text.split("\r\n")
    assert last == ""
    assert max(len(line.encode()) for line in stored) == 75
    assert not any("\n" in line for line in stored)
    lines = text.replace("\r\n ", "").splitlines()
    assert {"VERSION:2.0", "DTSTART:20261225T074500", "RRULE:FREQ=DAILY", f"URL:{site}"} <= set(lines)
    assert {"PRODID", "UID", "DTSTAMP", "ACTION", "TRIGGER"} <= {line.partition(":")[0] for line in lines}
    assert [line for line in lines if line.startswith(("BEGIN", "END"))] == [
        *("BEGIN:VCALENDAR", "BEGIN:VEVENT", "BEGIN:VALARM"),
        *("END:VALARM", "END:VEVENT", "END:VCALENDAR"),
    ]
    assert r"ready\, and one win keeps your streak.\nhttps://example.org/a\,b\;c/" + "語" * 60 in "".join(
        lines
    )


@pytest.mark.parametrize("time", ["", "24:00", "8:60", "08:00\nX"])
def test_a_bad_time_is_refused(device, time):
    with pytest.raises(Refused, match="Choose a time"):
        device.call("reminder", time=time, site="https://example.org/")
