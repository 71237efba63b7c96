"""What becomes of an open daily when the date changes."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from gridshift.play.model.day import streak_at_risk
from gridshift.play.model.place import daily_link
from gridshift.play.model.table import Table
from gridshift.words import _, joined

if TYPE_CHECKING:
    from gridshift.play.contract.table import Handover, TextLink


def hand_over(table: Table, opened_on: date, *, reading: bool) -> Handover | None:
    """Decide whether a daily that was opened on its own day gives way to today's board.

    It stays while it is in play or its result is being read. Any other board gives None.
    """
    place, today = table.place, table.ledger.context.today
    if place.day != opened_on:
        return None
    todays_link = daily_link(place.game)
    if place.day == today:
        return {"link": todays_link, "stays": True, "todays": None, "say": ""}
    if table.in_play or reading:
        todays: TextLink = {"text": _("Today’s board is ready"), "link": todays_link}
        return {"link": place.link, "stays": True, "todays": todays, "say": ""}
    say = _("New day, new board.")
    if streak_at_risk(table.ledger.context):
        say = joined(say, _("Yesterday’s boards can still save your streak today."))
    return {"link": todays_link, "stays": False, "todays": None, "say": say}
