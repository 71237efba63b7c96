"""Train, as a player meets it."""

from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.play.player import custom


def puzzle_on_screen(player, name):
    """Return the puzzle's line and goal, which its link holds."""
    expect(player.page.locator("header")).to_contain_text(name)
    game, query = player.page.url.split("#/")[1].split("?")
    fields = dict(parse_qsl(query))
    line = custom(game, fields["board"])
    player.sees(line)
    return line, fields["rank_goal"]


@pytest.mark.journey
def test_one_button_leads_from_puzzle_to_puzzle_and_the_rank_follows(player):
    player.go("#/train")
    player.page.get_by_role("link", name="Play", exact=True).click()
    player.win(*puzzle_on_screen(player, "Node Shift"))
    expect(player.dialog).to_contain_text("You are up to rank 2.")
    player.press("Next puzzle")
    line, _goal = puzzle_on_screen(player, "Shape Shift")
    player.reload()
    player.sees(line)
    player.press("Back")
    expect(player.page.get_by_role("link", name="Node Shift Rank 2 of 12")).to_be_visible()
    player.press("Drill an idea")
    player.press("Chase the lights")
    puzzle_on_screen(player, "Chase the lights")
