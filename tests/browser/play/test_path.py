"""The Path, the second chances and the guide, as a player meets them."""

import pytest
from playwright.sync_api import expect

from gridshift.games.path import path_of
from tests.browser.play.player import best, custom
from tests.browser.support.app import wait_for_offline


def tab_to(player, target):
    """Press Tab until the target has the focus, then Enter."""
    expect(target).to_be_visible()
    expect(player.page.locator("[data-moving]")).to_have_count(0)
    for _ in range(40):
        if target.evaluate("(element) => element === document.activeElement"):
            return player.page.keyboard.press("Enter")
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


@pytest.mark.journey
def test_a_chapter_is_played_by_keyboard_with_the_server_stopped(arrive, server):
    player, path = arrive(viewport={"width": 375, "height": 667}), path_of("node-shift")
    page = player.page
    wait_for_offline(page)
    server.stop()
    player.reload()
    levels = [level for level in path.levels if level.chapter == path.chapters[0].id]

    tab_to(player, page.get_by_role("link", name="Path", exact=True))
    tab_to(player, page.get_by_role("link", name="Play level 1"))
    for level in levels:
        line = custom("node-shift", level.board)
        player.sees(line)
        player.play_by_keys(line, *best(line, level.goal))
        expect(player.dialog).to_contain_text("Chapter complete" if level is levels[-1] else "Perfect")
        tab_to(player, player.dialog.get_by_role("link", name="Next level"))

    player.sees(custom("node-shift", path.levels[len(levels)].board))
    player.go("#/path")
    expect(page.locator(".chapter").first).to_contain_text("All perfect")
    expect(page.get_by_role("link", name=f"Level {len(levels) + 1}, suggested next")).to_be_in_viewport(
        ratio=1
    )


def test_a_chapters_last_level_leads_to_the_next_chapters_example(arrive):
    player, path = arrive(viewport={"width": 375, "height": 667}), path_of("light-grid")
    first, second = path.chapters[:2]
    level = [level for level in path.levels if level.chapter == first.id][-1]
    player.go(f"#/light-grid/level/{level.number}")
    line = custom("light-grid", level.board)
    player.sees(line)
    player.win(line)
    tab_to(player, player.dialog.get_by_role("link", name="Next chapter"))

    heading = player.page.get_by_role("heading", name=second.title)
    chapter = player.page.locator("section", has=heading)
    expect(heading).to_be_focused()
    expect(chapter.get_by_role("button", name="Example", exact=True)).to_have_attribute(
        "aria-expanded", "true"
    )
    expect(chapter.locator(".caption")).to_have_text(second.example.caption)
    expect(chapter.get_by_role("grid")).to_be_in_viewport(ratio=1)


def test_a_slip_leads_to_a_second_chance_its_chapter_and_the_guide(player):
    page = player.page
    line = player.open(custom("light-grid", "11000/10000/00100/01110/00100"))
    player.play(line, "A1", "A1", "A1", "D3")
    player.go("#/")
    player.press("Win in 1 tap")
    line = custom("light-grid", "00000/00000/00100/01110/00100")
    player.sees(line)
    player.win(line)
    player.press("Next puzzle")
    expect(player.main).to_contain_text("Train, rank 1")
    player.press("Back")
    expect(player.main).to_contain_text("When you slip in a game")
    player.press("Try the chapter")
    heading = page.get_by_role("heading", name="Whole crosses")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()

    player.go("#/light-grid/guide?idea=whole-cross")
    section = page.locator("section", has=heading)
    expect(section.get_by_role("link", name="Play the chapter")).to_be_visible()
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    play = section.get_by_role("button", name="Play move")
    expect(section.locator(".caption").or_(play)).to_have_count(0)
    section.get_by_role("button", name="Show the answer").click()
    play.click()
    expect(section.locator(".message")).to_contain_text("1 tap.")
