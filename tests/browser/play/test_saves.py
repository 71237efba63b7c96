"""What is stored survives a killed page, a second tab, and storage that is full, lost or damaged."""

import json
import re
from datetime import timedelta

from playwright.sync_api import expect

from gridshift.games import GAMES
from tests.browser.play.player import FRIDAY_NOON, daily
from tests.browser.play.test_backups import back_up, codes_in
from tests.browser.support.app import wait_for_engine, wait_for_offline
from tests.known_answers import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
SATURDAY = FRIDAY_NOON + timedelta(1)

FULL = """for (const method of ["add", "put"]) {
  IDBObjectStore.prototype[method] = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
DENIED = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""
# As WebKit after its storage process has died: every connection fails, new ones too, until the page reloads.
LOSE_STORAGE = """() => {
  const fail = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
  Object.assign(IDBDatabase.prototype, { transaction: fail });
  Object.assign(IDBFactory.prototype, { open: fail });
}"""
# As a tab that the system has suspended in the middle of a write.
HOLD_STORAGE = """() => new Promise((holding) => {
  indexedDB.open("gridshift").onsuccess = ({ target }) => {
    const store = target.result.transaction("records", "readwrite").objectStore("records");
    const hold = () => { if (!window.released) store.count("none").onsuccess = () => holding(hold()); };
    hold();
  };
})"""
HELD_ENGINE = """const post = Worker.prototype.postMessage;
const released = new Promise((release) => { window.releaseEngine = release; });
Worker.prototype.postMessage = function (...message) { released.then(() => post.apply(this, message)); };"""


def test_a_killed_page_loses_no_move_that_was_shown(player):
    lights = player.play(player.open(daily("light-grid"), "#/light-grid"), "A1", "B2")
    nodes = player.play(player.open(daily("node-shift"), "#/node-shift"), "rA1")
    player.press("Clockwise")
    shown = player.cells.nth(15).evaluate(
        """(cell) => new Promise((shown) => {
          const count = document.querySelector(".count b");
          new MutationObserver(() => shown(Number(count.textContent)))
            .observe(count, { subtree: true, characterData: true });
          for (let clicks = 0; clicks < 30; clicks++) cell.click();
        })"""
    )
    player.page.close()
    player = player.in_another_tab("#/node-shift")
    (saved,) = (attempt["code"].split() for attempt in player.attempts() if attempt["game"] == "node-shift")
    assert len(saved) >= shown == 2
    line = nodes.play(*["lD4"] * (len(saved) - 1))
    player.sees(line)
    expect(player.main.get_by_role("button", name="Counter-clockwise")).to_be_visible()
    player.press("Undo")
    player.sees(line.first(len(saved) - 1))
    player.open(lights, "#/light-grid")


def test_on_a_new_day_the_board_takes_input_before_the_engine_is_ready(player):
    wait_for_offline(player.page)
    player.finishes_chores()
    player.page.clock.set_system_time(FRIDAY_NOON + timedelta(7))
    player.page.add_init_script(HELD_ENGINE)
    player.page.reload()
    lines = {game: daily(game, "2027-01-01") for game in ("node-shift", "light-grid")}
    expect(player.page.locator(".thumbnail:not(.placeholder)")).to_have_count(len(GAMES))
    for game, line in lines.items():
        player.open(line, f"#/{game}")
        player.cells.first.click()
        expect(player.page.locator(".cell.queued")).to_have_count(1)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "starting")
    player.page.evaluate("releaseEngine()")
    wait_for_engine(player.page)
    player.sees(lines["light-grid"].play("A1"))
    player.open(lines["node-shift"].play("rA1"), "#/node-shift")


def test_two_tabs_keep_each_others_results(player):
    start = player.open(daily("node-shift"), "#/node-shift")
    line = player.play(start, "rA1")
    other = player.in_another_tab("#/node-shift")
    other.sees(line)
    other.sees_it_open()
    player.win(line, "red")
    other.win(line, "white")
    expect(player.figure("Daily wins")).to_have_text("2")

    for tab, cell in ((player, 0), (other, 1)):
        tab.open(daily("light-grid"), "#/light-grid")
        tab.cells.nth(cell).evaluate(
            "(cell) => { window.burst = () => [...Array(9)].forEach(() => cell.click()); }"
        )
    for tab in (player, other):
        tab.page.evaluate("burst()")
    player.sees(daily("light-grid").play(*["A1"] * 9))
    other.sees(daily("light-grid").play(*["A2"] * 9))
    codes = {attempt["code"] for attempt in player.attempts() if attempt["game"] == "light-grid"}
    assert codes == {" ".join([cell] * 9) for cell in ("A1", "A2")}
    other.reload()
    other.press("Continue your other game: 9 taps")
    expect(other.status).to_contain_text("9 taps")


def test_while_another_tab_holds_storage_play_goes_on_and_is_saved_later(player):
    line = player.play(player.open(daily("light-grid"), "#/light-grid"), "A1")
    player.page.evaluate(HOLD_STORAGE)
    line = player.play(line, "B2", "C3")
    launched = player.in_another_tab("#/node-shift")
    launched.sees(daily("node-shift"))
    launched.play(daily("node-shift"), "rA1")
    alerts = [tab.page.get_by_role("alert") for tab in (player, launched)]
    for alert in alerts:
        expect(alert).to_contain_text("not saved yet")
    player.page.evaluate("window.released = true")
    for alert in alerts:
        expect(alert).to_have_count(0)
    line = player.play(line, "D4")
    assert sorted(attempt["code"] for attempt in player.attempts()) == [line.code, "rA1"]
    launched.open(line, "#/light-grid")


def test_with_storage_denied_play_goes_on_with_a_warning_and_a_working_backup(arrive, tmp_path):
    player = arrive("#/light-grid", script=DENIED)
    warning = player.page.get_by_role("alert")
    expect(warning).to_contain_text("Progress is not being saved")
    player.sees(daily("light-grid"))
    won = player.win(daily("light-grid"))
    expect(player.figure("Day streak")).to_have_text("1")
    assert codes_in(back_up(player, tmp_path / "backup.json")) == {won.code}
    expect(warning.last).to_contain_text("only this visit")


def test_a_lost_connection_is_never_taken_for_empty_storage(player, tmp_path):
    page, alerts = player.page, player.page.get_by_role("alert")
    won = player.win(player.open(daily("light-grid"), "#/light-grid"))
    # The last thing that a win sets off is to keep Today's panel again.
    player.until(lambda: "1 of 4" in player.records().get("view|2026-12-25|#/", ""))
    player.finishes_chores()
    player.go("#/settings")
    page.evaluate(LOSE_STORAGE)
    player.press("Back up")
    expect(alerts.last).to_contain_text("No backup was made")

    # With nothing unsaved, the page reloads itself.
    with page.expect_event("load"):
        page.evaluate("location.hash = '#/stats'")
    wait_for_engine(page)
    expect(player.figure("Day streak")).to_have_text("1")

    # With a move that storage did not take, the reload is only offered.
    line = player.open(daily("node-shift"), "#/node-shift")
    player.finishes_chores()
    page.evaluate(f"() => {{ {FULL} }}")
    line = player.play(line, "rA1")
    page.evaluate(LOSE_STORAGE)
    player.wake_at(FRIDAY_NOON)
    expect(alerts.first).to_contain_text("Your latest moves are not saved")
    assert codes_in(back_up(player, tmp_path / "unsaved.json")) == {"rA1"}
    expect(alerts.last).to_contain_text("only this visit")
    with page.expect_event("load"):
        player.press("Reload")
    assert {attempt["code"] for attempt in player.attempts()} == {won.code}


def test_storage_that_stays_lost_reloads_once_and_offers_play_without_it(player):
    page, loads = player.page, []
    page.add_init_script(f"({LOSE_STORAGE})()")
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.evaluate("history.replaceState({}, '', '#/light-grid'); location.reload()")
    player.until(lambda: len(loads) == 2)
    wait_for_engine(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot be read just now")
    expect(player.cells).to_have_count(0)
    player.press("Play without saving")
    player.sees(daily("light-grid"))
    player.play(daily("light-grid"), "A1")
    expect(page.get_by_role("alert")).to_contain_text("Progress is not being saved")
    assert len(loads) == 2


def test_stored_format_1_opens_and_damage_is_set_aside(arrive):
    player = arrive(now=SATURDAY)
    records = json.loads((FIXTURES / "records-1.json").read_text())
    broken = next(key for key in records if "|received|" in key)
    player.store(records | {broken: {"not": "text"}})
    player.reload()
    expect(player.main).to_contain_text("2 day streak")
    player.go("#/node-shift/2026-12-25")
    expect(player.page.get_by_role("alert")).to_contain_text(
        "A damaged piece of your saved progress was set aside"
    )
    expect(player.main).to_contain_text(re.compile(r"Blue\s+\d\s+perfect"))
    stored = player.records()
    assert broken not in stored
    assert [text for key, text in stored.items() if key.startswith(f"aside|{broken}")] == [
        '{"damaged":{"not":"text"}}'
    ]


def test_a_refusal_to_keep_the_data_is_told_until_the_browser_agrees(player):
    warning = player.main.get_by_role("link", name="may clear your progress")
    player.win(player.open(daily("light-grid"), "#/light-grid"))
    player.go("#/")
    expect(warning).to_be_visible()
    player.reload()
    warning.click()
    expect(player.main).to_contain_text("refused to protect your progress")
    player.page.evaluate("() => { navigator.storage.persist = async () => true; }")
    player.win(player.open(daily("shape-shift"), "#/shape-shift"))
    player.go("#/settings")
    expect(player.main).to_contain_text("has agreed to keep your progress")
    player.go("#/")
    expect(player.main).to_contain_text("Next boards")
    expect(warning).to_have_count(0)


def test_moves_that_a_full_disk_refused_are_saved_when_the_player_comes_back(player):
    line = player.open(daily("light-grid"), "#/light-grid")
    player.finishes_chores()
    player.page.evaluate(
        "() => { const { add, put } = IDBObjectStore.prototype; window.methods = { add, put }; }"
    )
    player.page.evaluate(f"() => {{ {FULL} }}")
    player.play(line, "A1")
    expect(player.page.get_by_role("alert")).to_contain_text("Progress is not being saved")
    player.page.evaluate("() => { Object.assign(IDBObjectStore.prototype, methods); }")
    player.wake_at(FRIDAY_NOON)
    player.until(lambda: [attempt["code"] for attempt in player.attempts()] == ["A1"])


def test_a_launch_while_storage_hangs_keeps_the_theme_and_leads_on(player):
    player.choose("Dark")
    player.page.evaluate(HOLD_STORAGE)
    launched = player.in_another_tab("#/light-grid/start")
    expect(launched.cells.first).to_be_visible()
    expect(launched.page.locator("html")).to_have_attribute("data-speed", "normal")
    expect(launched.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.page.evaluate("window.released = true")


def test_an_erase_that_storage_carries_out_late_is_still_finished_and_told(player):
    player.play(player.open(daily("light-grid"), "#/light-grid"), "A1")
    player.finishes_chores()
    player.go("#/settings")
    for button in ("Erase all progress", "Skip backup"):
        player.within_reach.get_by_role("button", name=button).press("Enter")
    player.page.evaluate(HOLD_STORAGE)
    player.within_reach.get_by_role("button", name="Erase everything").press("Enter")
    expect(player.page.get_by_role("alert").last).to_contain_text("may still be there")
    with player.page.expect_event("load"):
        player.page.evaluate("window.released = true")
    expect(player.page.get_by_role("alert")).to_have_text("All your progress has been erased.")
    assert player.attempts() == []
