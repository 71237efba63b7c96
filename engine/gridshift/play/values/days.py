"""Calendar days. The shell says which day it is where the player stands; no clock or zone reaches here."""

import re
from datetime import date, timedelta
from functools import lru_cache

from gridshift.errors import InputError
from gridshift.words import COMMAS, NP_, _, pgettext

DAY = timedelta(days=1)
# From UTC−12 to UTC+14, a friend's date can be two ahead of the player's.
FRIENDS_LEAD = 2 * DAY

WEEKDAYS = (
    NP_("weekday", "Monday"),
    NP_("weekday", "Tuesday"),
    NP_("weekday", "Wednesday"),
    NP_("weekday", "Thursday"),
    NP_("weekday", "Friday"),
    NP_("weekday", "Saturday"),
    NP_("weekday", "Sunday"),
)
# Some languages inflect a month's name after a day's number, so each month is two messages.
MONTHS = (
    (NP_("month alone", "January"), NP_("month in a date", "January")),
    (NP_("month alone", "February"), NP_("month in a date", "February")),
    (NP_("month alone", "March"), NP_("month in a date", "March")),
    (NP_("month alone", "April"), NP_("month in a date", "April")),
    (NP_("month alone", "May"), NP_("month in a date", "May")),
    (NP_("month alone", "June"), NP_("month in a date", "June")),
    (NP_("month alone", "July"), NP_("month in a date", "July")),
    (NP_("month alone", "August"), NP_("month in a date", "August")),
    (NP_("month alone", "September"), NP_("month in a date", "September")),
    (NP_("month alone", "October"), NP_("month in a date", "October")),
    (NP_("month alone", "November"), NP_("month in a date", "November")),
    (NP_("month alone", "December"), NP_("month in a date", "December")),
)


@lru_cache(maxsize=64)
def parse_day(text: str) -> date:
    """Read YYYY-MM-DD. Raises InputError."""
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise InputError(_("{text} is not a date. Write it like 2026-12-25.", text=repr(text[:20])))


def day_text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def month_text(day: date) -> str:
    return day.isoformat()[:7]


def week_to(day: date) -> list[date]:
    """Return the seven days that end with this one, or as many as the calendar has."""
    return [day - ago * DAY for ago in reversed(range(min(7, day.toordinal())))]


def day_name(day: date, today: date) -> str:
    """Return `Friday 25 December`, with the year if it is not this year."""
    weekday = pgettext("weekday", WEEKDAYS[day.weekday()])
    month = pgettext("month in a date", MONTHS[day.month - 1][1])
    number = pgettext("the first day of a month, in a date", "1") if day.day == 1 else day.day
    if day.year == today.year:
        return _("{weekday} {day} {month}", weekday=weekday, day=number, month=month)
    return _("{weekday} {day} {month} {year}", weekday=weekday, day=number, month=month, year=day.year)


def month_name(day: date) -> str:
    """Return `December 2026`."""
    return _("{month} {year}", month=pgettext("month alone", MONTHS[day.month - 1][0]), year=day.year)


def weekday_letter(day: date) -> str:
    # Translators: one character for each weekday, from Monday, with commas between.
    letters = pgettext("weekdays over a calendar", "M, T, W, T, F, S, S")
    return re.split(COMMAS, letters)[day.weekday()].strip()


def keeps_streak(day: date, won: date) -> bool:
    """A daily counts for the streak if it is won by the day after its date."""
    return won - day <= DAY
