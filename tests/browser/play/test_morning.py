"""A whole morning on a small phone with a notch: lessons, results and the day's ending."""

import re

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from gridshift.games.analysis import suggest_goals
from gridshift.games.path import path_of
from gridshift.games.search import finish
from tests.browser.play.player import FRIDAY_NOON, best, custom, daily

SMALL_PHONE = {"width": 375, "height": 667}
SAFE_AREAS = {"top": 20, "bottom": 34}
OUT_OF_SIGHT = """(controls, {top, bottom}) => controls.filter((control) => {
  const box = control.getBoundingClientRect();
  const uppermost = document.elementFromPoint(box.x + box.width / 2, box.bottom - 2);
  return box.top < top || box.bottom > innerHeight - bottom + 0.5 || !control.contains(uppermost);
}).map((control) => control.textContent.trim() || control.ariaLabel)"""


def on_a_small_phone(arrive):
    player = arrive(viewport=SMALL_PHONE)
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": SAFE_AREAS})
    expect(player.main).to_have_css("padding-top", "20px")
    return player


def all_in_sight(scope):
    controls = scope.locator("a, summary, button:not(.close)")
    expect(controls.first).to_be_visible()
    assert controls.evaluate_all(OUT_OF_SIGHT, SAFE_AREAS) == []


def take_main_step(player):
    """By key, since two clicks on one spot in quick succession count as a double tap."""
    player.dialog.locator(".primary").press("Enter")


@pytest.mark.journey
def test_a_newcomer_goes_from_the_first_button_through_lessons_and_boards_to_the_ending(arrive):
    player = on_a_small_phone(arrive)
    page, ending = player.page, player.page.locator(".ending")
    player.press("Start playing")
    for level in path_of("node-shift").levels[:3]:
        line = custom("node-shift", level.board)
        player.sees(line)
        all_in_sight(page.locator(".skip"))
        player.win(line, level.goal)
        all_in_sight(player.dialog)
        take_main_step(player)
    for game in GAMES:
        if game != "node-shift":
            expect(page).to_have_url(re.compile(f"#/{game}/level/1$"))
            all_in_sight(page.locator(".skip"))
            player.press("Skip")
        player.sees(line := daily(game))
        player.win(player.play(line, "A1", "A1") if game == "light-grid" else line)
        expect(player.dialog.get_by_role("term")).to_have_text(["You", "Top", "Optimal"])
        all_in_sight(player.dialog)
        take_main_step(player)
    expect(player.status).to_contain_text("3 stars today. Node Shift: perfect.")
    all_in_sight(ending)

    player.press("Try Light Grid again")
    player.sees(daily("light-grid"))
    player.wake_at(FRIDAY_NOON.replace(hour=23, minute=59))
    line = player.play(daily("light-grid"), best(daily("light-grid"))[0])
    page.clock.fast_forward("02:00")
    player.win(line)
    player.press("See your day")
    expect(ending.get_by_role("heading", name="4 stars")).to_be_visible()
    all_in_sight(ending)
    player.press("Share this day")
    expect(player.dialog.get_by_label("Message")).to_have_value(re.compile("^⭐⭐⭐⭐\nGridshift, Friday 25"))


def test_every_button_is_in_sight_through_a_perfect_day_in_hard_mode(arrive):
    player = on_a_small_phone(arrive)
    player.choose("Hard mode")
    for game in reversed(GAMES.values()):
        player.go("#/")
        player.press(game.name)
        player.press("Skip")
        player.sees(line := daily(game.id))
        goals = finish(suggest_goals(game, line.board, finish(game.solve(line.board))))
        for goal in goals:
            if goal != goals[0]:
                player.press(f"Try {goal}")
                player.sees(line)
            player.win(line, goal)
            expect(player.dialog.get_by_role("definition").first).to_contain_text("hard mode")
            all_in_sight(player.dialog)
    player.press("See your day")
    expect(player.status).to_contain_text("A perfect day.")
    all_in_sight(player.page.locator(".ending"))
    player.press("Today’s boards")
    expect(player.page.locator(".day-panel")).to_contain_text("Every puzzle in the fewest moves · hard mode")
    all_in_sight(player.page.locator(".day-panel"))
