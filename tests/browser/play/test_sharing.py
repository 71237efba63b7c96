"""Scores passed between separate profiles."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.play.player import FRIDAY_NOON, best, custom, daily, link_to
from tests.play.device import LIGHTS, Device

MARKUP = "<img src=x onerror=alert(1)>"
SHEET = "window.shared = []; navigator.share = async (data) => shared.push(data.text);"


def clipboard(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def sent_link(server, day):
    """What Share gives on a public address."""
    friend = Device(day)
    friend.set(name="Friend")
    tab = friend.daily()
    tab.win()
    return tab.share("https://example.org/").split("\n")[1].replace("https://example.org/", server.url)


@pytest.mark.journey
def test_a_score_goes_from_one_profile_to_another(arrive):
    sender, receiver = arrive("#/node-shift"), arrive()
    start = daily("node-shift")
    sender.sees(start)
    won = sender.win(start, "blue")
    sender.press("Share")
    expect(sender.dialog).to_contain_text("This is what your friend will see")
    sender.fill("Your name", MARKUP)
    sender.press("Copy")
    expect(sender.dialog.locator(".feedback")).to_contain_text("Copied")
    message = clipboard(sender)
    count = len(won.moves)
    assert re.fullmatch(
        f"Gridshift, Node Shift, Friday 25 December: All blue in {count} clicks, perfect.\ngs2-[a-z]+",
        message,
    )

    for expected in ("the new top", "You already have that score"):
        if receiver.cells.count():
            receiver.press("More")
        receiver.press("Add a friend’s score")
        receiver.fill("Their message", message)
        receiver.press("Add score")
        expect(receiver.status).to_contain_text(expected)
        receiver.sees(start)
        expect(receiver.scores(1)).to_have_text([re.compile("none"), f"{count} {MARKUP}", str(count)])
        expect(receiver.page.locator(".received tbody tr")).to_have_count(1)
    expect(receiver.page.locator("img")).to_have_count(0)
    assert won.code not in receiver.page.content()

    receiver.press("Show")
    receiver.press("No, thanks")
    receiver.sees(start)
    receiver.press("Show")
    expect(receiver.dialog).to_contain_text("no star")
    receiver.press("Take help")
    for played in range(1, count + 1):
        receiver.press("Next move")
        receiver.sees(won.first(played))
    receiver.press("Back")
    receiver.sees(start)
    receiver.win(start, "blue")
    expect(receiver.dialog).to_contain_text("You had help")


def test_share_today_is_a_plain_card_until_proof_is_added_and_its_link_opens_today(arrive):
    sender = arrive("#/light-grid")
    sender.sees(daily("light-grid"))
    taps = len(sender.win(daily("light-grid")).moves)
    sender.go("#/")
    sender.press("Share today")
    expect(sender.dialog).to_contain_text("Copied")
    assert f"Light Grid: {taps} ★" in clipboard(sender)
    assert "gs2-" not in clipboard(sender)
    sender.dialog.get_by_label("Words in place of symbols").check()
    sender.dialog.get_by_label("Add proof").check()
    sender.fill("Your name", "You")
    sender.dismiss()
    sender.until(lambda: '"name":"You"' in sender.records().get("settings", ""))
    sender.press("Share today")
    sender.dialog.get_by_label("Add proof").check()
    sender.press("Copy")
    expect(sender.dialog.locator(".feedback")).to_contain_text("Copied")
    message = clipboard(sender)
    assert f"Light Grid: perfect in {taps}." in message

    receiver = arrive(f"#/?score={message.split()[-1]}")
    expect(receiver.status).to_contain_text(
        "A friend named “You” sent scores for today. Light Grid: Solved in"
    )
    expect(receiver.page.get_by_role("dialog")).to_have_count(0)
    expect(receiver.page).to_have_url(re.compile("#/$"))
    friends = receiver.page.get_by_role("table", name="Friends")
    expect(friends.get_by_role("row").last).to_be_in_viewport(ratio=1)
    receiver.go("#/light-grid")
    expect(receiver.main).to_contain_text("A friend named “You”")
    receiver.go("#/")
    expect(friends.get_by_role("cell", name="perfect")).to_have_count(1)
    receiver.press("Rename or remove a friend")
    receiver.dialog.get_by_role("textbox").fill(MARKUP)
    receiver.page.keyboard.press("Enter")
    expect(receiver.dialog).to_contain_text(f"This friend is shown as {MARKUP}.")
    receiver.dismiss()
    expect(friends.get_by_role("rowheader")).to_have_text(["You", MARKUP])


def test_codes_are_replayed_and_refusals_keep_the_text(player):
    line = player.open(custom("light-grid", LIGHTS))
    player.press("More")
    player.press("Add a friend’s score")
    for text, reason in (("A1", "does not win"), ("Z9", "Z9"), ("gs1-abc", "cut short")):
        player.fill("Their message", text)
        player.press("Add score")
        expect(player.dialog).to_contain_text(reason)
        expect(player.dialog.get_by_label("Their message")).to_have_value(text)
    player.fill("Their message", ", ".join(best(line)).lower())
    player.fill("Their name", "Friend")
    player.press("Add score")
    expect(player.scores().nth(1)).to_have_text("5 Friend")
    player.press("More")
    player.press("Rename or remove a friend")
    player.dialog.get_by_role("button", name="Remove Friend").dblclick()
    expect(player.dialog.get_by_role("button", name="Bring back Friend")).to_be_focused()
    player.dismiss()
    expect(player.scores()).to_have_count(0)
    player.press("More")
    player.fill("Moves to replay", "b2 c3")
    player.press("Step through")
    player.press("Go to the end")
    player.sees(line.play("B2", "C3"))


def test_a_link_opens_straight_onto_the_board_up_to_two_days_ahead(arrive, server):
    sunday = FRIDAY_NOON + timedelta(2)
    player = arrive(sent_link(server, sunday.date()).removeprefix(server.url))
    line = daily("light-grid", "2026-12-27")
    player.sees(line)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.scores().nth(1)).to_contain_text("Friend")
    player.reload()
    player.sees(line)
    player.win(line)
    expect(player.figure("Day streak")).to_have_text("0")
    player.page.goto(sent_link(server, sunday.date() + timedelta(1)))
    expect(player.main).to_contain_text("That board opens on Monday 28 December")
    player.page.goto(sent_link(server, FRIDAY_NOON.date())[:-3])
    player.sees(daily("light-grid"))
    expect(player.main).to_contain_text("cut short")
    player.wake_at(sunday)
    expect(player.figure("Day streak")).to_have_text("1")


def test_on_an_iphone_a_link_offers_to_copy_the_score_for_the_installed_app(arrive, server, playwright):
    link = sent_link(server, FRIDAY_NOON.date())
    player = arrive(link.removeprefix(server.url), user_agent=playwright.devices["iPhone 13"]["user_agent"])
    player.press("Copy score for the app")
    expect(player.status).to_contain_text("Copied")
    assert clipboard(player) == link.split("score=")[1]


def test_the_system_sheet_is_used_where_there_is_one(arrive):
    line = custom("light-grid", LIGHTS)
    player = arrive(link_to(line), script=SHEET)
    player.sees(line)
    player.win(line)
    expect(player.dialog).to_contain_text("Perfect")
    player.press("Share")
    player.fill("Your name", "Player")
    player.press("Share")
    expect(player.page.get_by_role("dialog")).to_have_count(1)
    (message,) = player.page.evaluate("shared")
    assert message.startswith("Gridshift, Light Grid: Solved in 5 taps, perfect.\n")
    other = arrive(f"{link_to(line)}&score={message.split()[-1]}")
    expect(other.scores().nth(1)).to_have_text("5 Player")


def test_a_copy_that_the_browser_refuses_is_called_blocked_only_once_it_was_asked_for(arrive):
    player = arrive("#/light-grid", script="navigator.clipboard.writeText = () => Promise.reject();")
    player.press("More")
    player.press("Share")
    expect(player.dialog).to_contain_text("This is what your friend will see")
    player.press("Copy")
    expect(player.dialog.locator(".feedback")).to_contain_text("Copying is blocked")
