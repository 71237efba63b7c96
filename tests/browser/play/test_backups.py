"""Backups made and restored in Settings, on good days and bad."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from gridshift.play.saves.backup_file import kind_of
from tests.browser.play.player import FRIDAY_NOON, daily
from tests.browser.support.app import wait_for_offline, wait_until
from tests.play.device import Device
from tests.play.test_saves import RECORDS

NO_ENGINE = "Worker.prototype.postMessage = () => {};"
# The installed iOS app. Its share sheet opens only within five seconds of a tap, which the first try misses.
IOS_APP = """Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
navigator.standalone = true;
window.sheet = ["NotAllowedError", "", "AbortError"];
navigator.share = async ({ files: [file] }) => {
  const failure = navigator.userActivation.isActive ? sheet.shift() : "NotAllowedError";
  if (failure) throw new DOMException("", failure);
  window.shared = await file.text();
};"""
# Holds a restore before its first step.
HOLD_RESTORE = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (...message) {
    if (JSON.stringify(message[0]).includes("restore.step") && !window.held) {
      await new Promise((release) => { window.held = release; });
    }
    post.apply(this, message);
  };
}"""
# The bottom 34 pixels of an iPhone's screen lie under its home bar.
HOME_BAR = 34


def back_up(player, path):
    with player.page.expect_download() as download:
        player.press("Back up")
    download.value.save_as(path)
    return path


def restore(player, path):
    player.go("#/settings")
    with player.page.expect_file_chooser() as chooser:
        player.press("Restore")
    chooser.value.set_files(path)


def codes_in(path):
    return {record["code"] for record in json.loads(path.read_text())["records"].values() if "code" in record}


@pytest.mark.journey
def test_a_backup_made_with_the_engine_down_restores_and_bad_files_are_explained(arrive, tmp_path):
    old = arrive()
    old.win(old.open(daily("light-grid"), "#/light-grid"))
    old.go("#/settings")
    old.page.get_by_label("Your name").press_sequentially("Renée D")
    old.until(lambda: json.loads(old.records().get("settings", "{}")).get("name") == "Renée D")
    old.finishes_chores()
    wait_for_offline(old.page)
    old.store({"introduced|node-shift": "{", "introduced|colour-sort": '{"v":1}'})
    old.page.add_init_script(NO_ENGINE)
    old.page.reload()
    text = back_up(old, tmp_path / "backup.json").read_text(encoding="utf-8")
    expect(old.page.get_by_role("alert")).to_contain_text("Backed up to gridshift-2026-12-25.json")
    old.page.close()

    new = arrive("#/shape-shift", viewport={"width": 375, "height": 667})
    new.sees(daily("shape-shift"))
    new.win(daily("shape-shift"))
    new.go("#/settings")
    for key in ("x", "Backspace", "Tab"):
        new.page.get_by_label("Your name").press(key)
    # As an editor writes it again, with real letters in place of escapes.
    edited = json.dumps(json.loads(text), indent=1).replace("\\\\u00e9", "é")
    for content, outcome, attempts in [
        (b"", "The file is empty", 1),
        (new.page.screenshot(type="jpeg"), "such as a photo", 1),
        (b"[" * 200_000, "It is not a Gridshift backup. Choose", 1),
        (edited.encode("windows-1252"), "spoils accented letters", 1),
        (bytes(50 * 2**20 + 9000), "at most 50 MB, and this file is larger", 1),
        (edited.encode("utf-16"), "Restored 1 attempt. Set aside, as damaged", 2),
        (b"\xfe\xff" + edited.encode("utf-16-be"), "already here", 2),
    ]:
        (tmp_path / "chosen.json").write_bytes(content)
        restore(new, tmp_path / "chosen.json")
        expect(new.page.get_by_role("alert").filter(has_text=outcome)).to_be_in_viewport(ratio=1)
        assert len(new.attempts()) == attempts
    expect(new.page.get_by_label("Your name")).to_have_value("Renée D")
    new.finishes_chores()
    expect(new.figure("Perfect wins")).to_have_text("2")


def test_the_installed_ios_app_shares_its_backup_and_needs_no_back_button(arrive):
    player = arrive("#/settings", script=IOS_APP)
    expect(player.main).to_contain_text("silent mode")
    player.store(RECORDS)
    player.finishes_chores()
    player.press("Back up")
    expect(player.dialog).to_contain_text("Your backup is ready")
    player.press("Save backup")
    expect(player.page.get_by_role("alert")).to_contain_text("Backed up to")
    by_engine = json.loads(Device(records=player.records()).back_up())
    assert json.loads(player.page.evaluate("shared"))["records"] == by_engine["records"]
    player.press("Back up")
    expect(player.page.get_by_role("alert")).to_contain_text("The backup was not saved")
    player.press("Licences")
    expect(player.main).to_contain_text("Mozilla Public License")
    player.press("Back")
    expect(player.main.get_by_role("heading", level=1)).to_have_text("Settings")


def test_the_apps_own_backup_restores_with_progress_in_sight_and_ends_clear_of_the_home_bar(arrive, tmp_path):
    elsewhere = Device(FRIDAY_NOON.date() - timedelta(40))
    for _ in range(40):
        elsewhere.daily().win()
        elsewhere.wait(1)
    old = arrive("#/settings")
    old.store(elsewhere.saved)
    back_up(old, tmp_path / "own.json")
    old.page.close()

    new = arrive(viewport={"width": 375, "height": 667})
    browser = new.page.context.new_cdp_session(new.page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": HOME_BAR}})
    new.page.evaluate(HOLD_RESTORE)
    restore(new, tmp_path / "own.json")
    expect(new.main.get_by_role("progressbar", name="Restoring")).to_be_in_viewport()
    # This page is long, and has no tab bar to lift the banner.
    new.go("#/licences")
    wait_until(new.page, "'held' in window")
    new.page.evaluate("held()")
    expect(new.page.get_by_role("alert")).to_contain_text("Restored 40 attempts.")
    expect(new.main).to_contain_text("Mozilla Public License")
    banner = new.page.locator(".banner").bounding_box()
    assert banner["y"] + banner["height"] <= 667 - HOME_BAR
    expect(new.figure("Day streak")).to_have_text("40")


def test_erasing_offers_a_backup_and_empties_every_tab_offline(arrive, server, tmp_path):
    player = arrive()
    player.store(RECORDS)
    player.choose("Light")
    other = player.in_another_tab("#/light-grid")
    other.sees_it_open()
    other.cells.first.click()
    player.until(
        lambda: any(each["game"] == "light-grid" and each["code"] == "A1" for each in player.attempts())
    )
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    server.stop()
    player.page.bring_to_front()
    player.fill("Remind me at", "07:45")
    with player.page.expect_download() as reminder:
        player.press("Get reminder")
    assert b"T074500\r\n" in reminder.value.path().read_bytes()

    player.press("Erase all progress")
    backup = back_up(player, tmp_path / "backup.json")
    expect(player.dialog).to_contain_text("Backed up to")
    before = player.attempts()
    player.press("Erase everything")
    for tab in (player, other):
        expect(tab.page.get_by_role("alert")).to_have_text("All your progress has been erased.")
        expect(tab.page.locator(".streak b")).to_have_text("0")
    assert not any(map(kind_of, player.records()))
    assert player.page.evaluate("localStorage.getItem('gridshift-theme')") is None
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    restore(player, backup)
    expect(player.page.get_by_role("alert")).to_contain_text("Restored")
    assert len(player.attempts()) == len(before)
