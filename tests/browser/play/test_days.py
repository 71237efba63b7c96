"""Midnight, time zones, the archive, the statistics and the settings."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from tests.browser.play.player import FRIDAY_NOON, best, custom, daily
from tests.play.device import LIGHTS

DAY = timedelta(1)


def test_a_game_begun_before_midnight_counts_for_its_day_and_todays_is_fresh(player):
    line = player.open(daily("light-grid"), "#/light-grid")
    player.wake_at(FRIDAY_NOON.replace(hour=23, minute=58))
    line = player.play(line, best(line)[0])
    player.page.clock.fast_forward("03:00")
    expect(player.page).to_have_url(re.compile("#/light-grid/2026-12-25$"))
    player.sees(line)
    player.press("Today’s board is ready")
    player.sees(daily("light-grid", "2026-12-26"))
    player.go("#/")
    player.press("Finish yesterday’s Light Grid")
    player.sees(line)
    player.win(line)
    expect(player.figure("Day streak")).to_have_text("1")

    # A board that nobody is playing simply turns over, also one left at its result.
    player.win(player.open(daily("shape-shift", "2026-12-26"), "#/shape-shift/2026-12-26"))
    player.wake_at(FRIDAY_NOON + 2 * DAY)
    player.sees(daily("shape-shift", "2026-12-27"))
    player.wake_at(FRIDAY_NOON + 3 * DAY)
    player.sees(daily("shape-shift", "2026-12-28"))
    expect(player.figure("Day streak")).to_have_text("0")


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/London", "2027-03-28", 23),
        ("America/New_York", "2027-11-07", 25),
        ("Asia/Kathmandu", "2028-02-29", 24),
    ],
)
def test_the_day_turns_at_local_midnight(arrive, zone, day, hours):
    midnight = datetime.fromisoformat(day).replace(tzinfo=ZoneInfo(zone))
    player = arrive(timezone_id=zone, now=midnight + timedelta(minutes=30))
    heading = player.page.locator(".masthead")
    expect(heading).to_contain_text(f"{midnight:%A} {midnight.day} {midnight:%B}")
    expect(player.main).to_contain_text(f"Next boards in {hours - 1} h")
    player.page.clock.fast_forward((hours - 1) * 3_600_000)
    expect(player.main).to_contain_text(re.compile(r"Next boards in \d+ min"))
    expect(heading).to_contain_text(f"{midnight:%A}")
    player.page.clock.fast_forward("31:00")
    expect(heading).to_contain_text(f"{midnight + DAY:%A}")
    player.open(daily("light-grid", f"{midnight + DAY:%F}"), "#/light-grid")


def test_a_morning_ends_on_today_and_the_next_is_painted_before_the_engine(player):
    page, panel = player.page, player.page.locator(".day-panel")
    page.set_viewport_size({"width": 375, "height": 667})
    expect(panel).to_contain_text("4 boards for today")
    expect(page.locator(".card .band")).to_have_text([re.compile(r"Difficulty \d of 5")] * 4)
    expect(page.get_by_role("button", name="Share today")).to_have_count(0)
    for game in GAMES:
        line = player.open(daily(game), f"#/{game}")
        player.play_by_keys(line, *best(line))
    player.press("See your day")
    player.press("Back")
    expect(panel.get_by_role("button", name="Share today")).to_be_visible()
    expect(panel).to_contain_text("Day complete")
    tabs = page.get_by_role("navigation", name="Main").bounding_box()
    footer = page.locator(".footer").get_by_role("button").bounding_box()
    assert footer["y"] + footer["height"] <= tabs["y"]

    page.clock.set_system_time(FRIDAY_NOON + DAY)
    # No command reaches the engine, so whatever is shown was kept.
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.reload()
    expect(panel).to_contain_text("Solve one to keep your streak")
    expect(panel).to_contain_text("Friday 25 December, a star on every board")


def test_archive_statistics_and_a_clock_set_back(player):
    line = player.open(daily("light-grid"), "#/light-grid")
    player.win(player.play(line, "A1", "A1"))
    player.go("#/archive")
    expect(player.main.get_by_role("button", name="Friday 25 December, 1 of 4 solved")).to_be_visible()
    expect(player.main.get_by_role("button", name="26 December")).to_have_count(0)
    player.press("Thursday 24 December")
    expect(player.main.get_by_role("heading", name="Thursday 24 December")).to_be_visible()
    player.press("Shape Shift")
    player.sees(daily("shape-shift", "2026-12-24"))
    player.win(daily("shape-shift", "2026-12-24"))
    player.dismiss()
    player.page.go_back()
    expect(
        player.main.get_by_role("button", name="Thursday 24 December, 1 of 4 solved", exact=True)
    ).to_be_visible()
    player.press("Earlier month")
    expect(player.main).to_contain_text("November 2026")
    expect(player.figure("Day streak")).to_have_text("2")
    expect(player.page.locator(".chart tbody td")).to_have_text(["1", "0", "1", "0", "0", "0"])

    line = player.play(player.open(daily("node-shift"), "#/node-shift"), "rA1")
    player.wake_at(FRIDAY_NOON - 9 * DAY)
    expect(player.page).to_have_url(re.compile("2026-12-25$"))
    player.reload()
    player.sees(line)
    player.open(daily("node-shift", "2026-12-16"), "#/node-shift")
    player.wake_at(FRIDAY_NOON)
    expect(player.figure("Day streak")).to_have_text("2")


def test_settings_apply_and_last(arrive):
    player = arrive(reduced_motion="no-preference")
    for label in ("Dark", "Off", "Hard mode"):
        player.choose(label)
    player.reload()
    expect(player.page.get_by_label("Hard mode")).to_be_checked()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(18, 20, 26)")
    line = player.open(custom("light-grid", LIGHTS))
    expect(player.main.get_by_role("button", name=re.compile("Undo|Hint"))).to_have_count(0)
    line = player.play(line, best(line)[0])
    assert player.page.evaluate("document.getAnimations().length") == 0
    for key, aid in (("u", "undo"), ("h", "hints"), ("Control+z", "undo")):
        player.page.keyboard.press(key)
        expect(player.status).to_contain_text(f"Hard mode has no {aid}")
    player.win(line)
    expect(player.bests).to_contain_text("hard")
