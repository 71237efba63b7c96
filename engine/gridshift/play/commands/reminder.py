"""The daily reminder: a calendar file (RFC 5545), since an app with no server cannot send notifications."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.play.model.context import Context
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.settings import CalendarFile

LINE_BYTES = 75


def reminder(context: Context, time: str, site: str) -> CalendarFile:
    """Write an event that repeats daily at `time`, which is HH:MM, with an alarm and the app's address."""
    if not re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", time):
        raise InputError(_("Choose a time for the reminder, such as 08:00."))
    day, clock = context.today.isoformat().replace("-", ""), time.replace(":", "")
    title, link = _escaped(_("Play today’s Gridshift")), "".join(site.split())
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Gridshift//Daily-reminder//EN",
        "BEGIN:VEVENT",
        # The same time has the same id, so adding the file twice makes one event.
        f"UID:gridshift-daily-reminder-{clock}",
        f"DTSTAMP:{day}T000000Z",
        # A time without a zone floats: it follows the player's clock when they travel.
        f"DTSTART:{day}T{clock}00",
        "DURATION:PT10M",
        "RRULE:FREQ=DAILY",
        "TRANSP:TRANSPARENT",
        f"SUMMARY:{title}",
        # Some calendars show no URL, so the description has the link too.
        "DESCRIPTION:" + _escaped(_("New boards are ready, and one win keeps your streak.") + "\n" + link),
        f"URL:{link}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{title}",
        "TRIGGER:PT0S",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return {"name": "gridshift-reminder.ics", "text": "".join(_folded(line) + "\r\n" for line in lines)}


def _escaped(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", text).replace("\n", "\\n")


def _folded(line: str) -> str:
    """Break a long line between characters. Each further part begins with a space."""
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > LINE_BYTES:
            parts.append(" ")
        parts[-1] += character
    return "\r\n".join(parts)
