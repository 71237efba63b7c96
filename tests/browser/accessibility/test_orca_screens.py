"""A newcomer's first morning and every screen, with real Orca and real key presses."""

import re
from queue import SimpleQueue

import pytest

from gridshift.games import NODE_SHIFT
from gridshift.games.search import finish
from tests.browser.accessibility.boards import LIGHTS
from tests.browser.accessibility.orca import heading
from tests.browser.accessibility.windows import chromium_window
from tests.browser.support.server import not_found

# Only one Orca can run at a time, so all its tests go to one process.
pytestmark = [pytest.mark.everywhere, pytest.mark.xdist_group("orca")]

ANYTHING = re.compile(".+")


def win_node_shift(orca, colour):
    """Plan from one reading of the board, and play from its first cell. Gives the number of clicks."""
    nodes = re.findall(r"(red|blue|white) (up|right|down|left)", orca.press("b").next())
    letters = [paint[0].upper() + arrow[0] for paint, arrow in nodes]
    board = NODE_SHIFT.rules.parse_board("/".join("".join(letters[at : at + 4]) for at in (0, 4, 8, 12)))
    moves, place = finish(NODE_SHIFT.search(board, colour)), "A1"
    for count, move in enumerate(moves, 1):
        place = orca.walk(place, move[1:])
        orca.press("Return" if move[0] == "r" else "shift+Return")
        if count < len(moves):
            assert f" {NODE_SHIFT.count(count)}." in orca.next()
    return len(moves)


def hear_the_result(orca):
    return f"{orca.next()} {orca.next()}"


def test_a_first_visit_leads_through_a_chapter_a_hint_and_a_perfect_daily_to_share_today(orca):
    orca.tab_to("Start playing", key="k")
    orca.press("Return")
    for level in range(1, 7):
        greeting = " ".join([orca.next(), orca.next()])
        assert ("question mark lists the keys" in greeting) == (level == 1)
        colour = re.search(rf"Level {level}\. (\w+): optimal", greeting)[1].lower()
        orca.enter_board()
        clicks = NODE_SHIFT.count(win_node_shift(orca, colour))
        result = hear_the_result(orca)
        assert "Perfect" in result
        assert f"in {clicks}" in result
        assert ("hapter" in result) == (level == 6)
        orca.tab_to("Next level")
        orca.press("Return")

    orca.opens("Node Shift", ANYTHING).enter_board()
    orca.press("h").opens("Take help?", ANYTHING).tab_to("Take help")
    orca.press("Return")
    hint = " ".join(orca.next() for _ in range(3))
    assert re.search(r"Use the switch\. .* in 1 more click\.", hint)

    orca.tab_to("Back", key="shift+Tab")
    orca.press("Return").opens("Path").hear_out()
    # Backwards, round the top of the page, is the short way to the tab bar.
    orca.tab_to("Today", key="shift+k")
    orca.press("Return").skip_to("Today, Gridshift").hear_out()
    orca.tab_to("Start playing")
    orca.press("Return").opens("Node Shift").says_only().enter_board()
    optima = re.findall(r"(\w+): optimal (\d)", orca.press("s").next())
    colour, optimal = min(optima, key=lambda each: each[1])
    assert win_node_shift(orca, colour.lower()) == int(optimal)
    assert "Perfect" in hear_the_result(orca)
    orca.press("alt+Left").skip_to("Now on Today.")
    orca.hear_out()
    # The focus is back on the link that led to the board.
    orca.tab_to("Share today", key="shift+Tab")
    orca.press("Return").opens("Share your day", "Copied. Paste it to a friend.")
    orca.press("Tab").says(re.compile("Message .* 1-day streak.*"))


def test_each_new_screen_is_named_and_says_no_more(orca):
    orca.go("#/stats").opens("Statistics").says_only()
    # The tab bar is on both screens.
    orca.run("() => document.querySelector('.tab-bar [href$=train]').focus()", None)
    orca.skip_to("Train")
    orca.press("Return").opens("Train").says_only()
    for link, title in [
        ("#/settings", "Settings"),
        ("#/archive", "Archive"),
        ("#/second-chances", "Second chances"),
        ("#/colour-sort/path", "Path"),
        ("#/light-grid/edit", "Board editor"),
        ("#/light-grid/guide", "Light Grid strategy"),
        ("#/node-shift/how-to", "How to play Node Shift"),
    ]:
        orca.go(link).opens(title).says_only()
    orca.go("#/nowhere").opens("Not found", "Nothing in Gridshift has that address.").says_only()
    orca.go("#/node-shift?board=x").opens("Node Shift", re.compile("The board has 1 row.*")).says_only()


def test_a_day_a_level_and_a_reloaded_board_are_named_when_reached(orca):
    orca.go("#/archive").opens("Archive").hear_out()
    orca.tab_to("Later month")
    orca.press("Tab").skip_to("On a day, use the arrows")
    orca.press("4").says_only("Friday 4 December, not played push button.")
    orca.press("Prior").skip_to("Wednesday 4 November").hear_out()
    orca.press("Tab").says_only("Node Shift Not played. link.")
    orca.go("#/light-grid/path").opens("Path").hear_out()
    orca.press("h").says("Whole crosses.", heading("Levels 1 to 6")).let_jump_land()
    orca.tab_to("Level 1")
    orca.press("4").says("Level 4 link.").press("0").says("Level 40 link.")
    orca.press("Return").opens("Light Grid").hear_out()
    orca.press("F5").skip_to("Light Grid heading").hear_out()
    orca.tab_to("Back", key="shift+Tab")
    orca.press("Return").skip_to("Level 40 link.").hear_out()
    # If the levels are slow to load, the focus waits on the heading, which then names the screen.
    assert {"Now on Light Grid Path.", "Path heading level 1."} & set(orca.since_key)


def test_an_orca_that_has_fallen_behind_still_follows_the_focus(orca, desktop):
    def while_held_up(function):
        orca.catch_up()
        with desktop.orca_held_up():
            orca.run(function, None)
            orca.wait_for_page()

    while_held_up(
        "() => new Promise(shown => { onhashchange = () => shown(); location.hash = '#/light-grid' })"
    )
    orca.skip_to("Light Grid")
    orca.hear_out()
    orca.enter_board()
    orca.press("question").opens("Keys")
    while_held_up("() => document.querySelector('dialog .close').click()")
    orca.says("Light Grid board.", re.compile("A1, .*"))
    # The letter reaches the page only if Orca has gone back to its focus mode.
    orca.press("r").says(re.compile("Row A: .*"))


def test_an_example_a_review_and_the_editor_speak(orca):
    orca.go("#/node-shift/how-to").opens("How to play Node Shift").hear_out()
    orca.tab_to("Play example")
    orca.press("Return").says_only(re.compile(r".*ainted .* 1 click\..*"))
    orca.go(f"#/light-grid/review?board={LIGHTS}&code=A1").opens("Review").hear_out()
    orca.tab_to("Next move")
    orca.press("Return").says_only(re.compile(r"Move 1\. .*4 lights on\..*"))
    orca.tab_to("Explain my moves", key="b")
    orca.press("Tab").skip_to("Move 1, A1").hear_out()
    orca.press("0").says_only("Start push button.", "Start.")
    orca.go("#/light-grid/guide?idea=chase").skip_to("Chase the lights").hear_out()
    orca.reads_through_to("Row D: on, off, on, off.")
    orca.go(f"#/light-grid/edit?board={LIGHTS}").opens("Board editor").hear_out()
    orca.tab_to("Solve", key="b")
    orca.press("Return").says_only(re.compile(r"Solvable in \d taps, and no fewer\..*"))


def test_midnight_is_announced(orca, window):
    orca.go("#/shape-shift").skip_to("Shape Shift")
    orca.hear_out()
    window.page.clock.set_fixed_time("2026-12-26T00:00Z")
    window.page.evaluate("dispatchEvent(new Event('focus'))")
    orca.opens("Shape Shift", re.compile(r"New day, new board\..*")).says_only()


def test_a_failed_start_a_wait_and_its_end_are_spoken(headed_chromium, desktop, server):
    answers = SimpleQueue()
    # The engine's wheel is held back until the test says what to do with it.
    server.tamper = lambda path, reply: answers.get()(reply) if "/gridshift-" in path else reply
    link = f"{server.url}#/stats"
    with chromium_window(headed_chromium, desktop, link, service_workers="block") as window:
        answers.put(not_found)
        window.orca.skip_to("Part of the game could not be downloaded.")
        window.page.get_by_role("button", name="Try again").focus()
        window.orca.skip_to("Try again")
        window.orca.press("Return").skip_to("Loading.")
        answers.put(lambda reply: reply)
        window.orca.skip_to("Ready.")
