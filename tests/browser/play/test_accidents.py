"""A double tap does one thing, and Back and a reload return to where the player was."""

from playwright.sync_api import expect

from tests.browser.play.player import best, custom, daily
from tests.browser.play.test_saves import HELD_ENGINE

# The page's clock stands still meanwhile, so that a busy machine cannot stretch the gap between two taps.
FREEZE_TAPS = (
    "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.tapTime ?? performance.now() })"
)


def reload_with_the_engine_held(player):
    player.page.add_init_script(HELD_ENGINE)
    player.page.reload()


def tap_at(page, box, time):
    page.evaluate("time => { window.tapTime = time }", time)
    page.mouse.click(box["x"], box["y"])


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_second_tap_misses_what_has_replaced_its_target_and_fast_taps_on_a_board_count(arrive):
    player = arrive(viewport={"width": 375, "height": 667}, script=FREEZE_TAPS)
    page, shapes = player.page, daily("shape-shift")
    player.go("#/shape-shift/level/1")
    player.press("Skip")
    player.open(shapes, "#/shape-shift")
    cells = [middle_of(cell) for cell in player.cells.all()]
    player.go("#/")
    card = page.get_by_role("link", name="Shape Shift")
    expect(card.locator(".cell")).to_have_count(16)
    box = card.bounding_box()
    point = next(
        cell for cell in cells if box["y"] < cell["y"] < box["y"] + box["height"] and cell["x"] > box["x"]
    )
    tap_at(page, point, 1000)
    player.sees(shapes)
    player.sees_it_open()
    for time in (1150, 2000, 2050, 2100):
        tap_at(page, point, time)
    page.keyboard.press("m")
    expect(player.status).to_contain_text("3 taps")
    expect(player.count).to_have_text("3")


def test_back_and_a_reload_return_to_the_same_place(arrive):
    player = arrive(viewport={"width": 375, "height": 667})
    page = player.page
    for link, control in [
        ("#/light-grid/path", page.get_by_role("link", name="Level 60")),
        ("#/settings", page.get_by_role("link", name="Licences")),
        ("#/light-grid/guide", page.get_by_role("link", name="The Light Grid Path")),
    ]:
        player.go(link)
        expect(page.locator("[data-waiting]")).to_have_count(0)
        control.click()
        expect(control).to_have_count(0)
        page.go_back()
        expect(control).to_be_in_viewport()
        assert page.evaluate("scrollY") > 300

    player.go("#/light-grid/edit")
    player.fill("Board as text", "010/11")
    player.reload()
    expect(page.get_by_label("Board as text")).to_have_value("010/11")

    player.go("#/light-grid/review?board=001/100/010&code=A1+B2+C3")
    for count in "12":
        player.press("Next move")
        expect(player.count).to_have_text(count)
    player.reload()
    expect(player.count).to_have_text("2")

    boards = [f"{row}/100/010" for row in ("001", "010", "011", "100")]
    for board in boards:
        player.open(custom("light-grid", board))
    player.go("#/practice")
    player.press("Show older")
    page.locator(".unfinished li a").nth(3).click()
    player.sees(custom("light-grid", boards[0]))
    page.go_back()
    expect(page.locator(".unfinished li")).to_have_count(4)


def test_a_dialog_that_is_asked_for_twice_opens_once(player):
    player.go("#/settings")
    button = player.page.get_by_role("button", name="Rename or remove a friend")
    button.evaluate("(button) => { button.click(); button.click(); }")
    expect(player.dialog).to_contain_text("Nobody has sent")
    player.dismiss()
    player.choose("Timer")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_back_from_a_screen_that_was_opened_first_leads_up_to_today_and_never_round(arrive):
    player = arrive("#/licences")
    for heading in ("Settings", "Gridshift"):
        player.page.get_by_role("link", name="Back", exact=True).press("Enter")
        expect(player.page.get_by_role("heading", level=1)).to_contain_text(heading)


def test_input_before_the_engine_means_what_it_meant_when_it_was_given(player):
    start = player.open(daily("light-grid"), "#/light-grid")
    line, keyboard = player.play(start, "A1", "B2", "C3"), player.page.keyboard
    reload_with_the_engine_held(player)
    player.sees(line)
    for _ in range(3):
        player.press("Undo")
    player.press("Take back")
    expect(player.status).to_contain_text("Taken back. Waiting: undo, undo.")
    player.cells.first.focus()
    for key in ("r", "ArrowDown", "ArrowDown"):
        keyboard.press(key)
    player.page.evaluate("releaseEngine()")
    player.sees(line.first(1))
    expect(player.status).to_contain_text("Row A")


def test_a_dialog_that_was_closed_while_the_engine_started_takes_the_player_nowhere(player):
    line = player.open(daily("light-grid"), "#/light-grid")
    player.play(line, "A1")
    reload_with_the_engine_held(player)
    for label, button in [("Moves to replay", "Step through"), ("Their message", "Add score")]:
        player.press("More")
        if button == "Add score":
            player.press("Add a friend’s score")
        player.fill(label, " ".join(best(line)))
        player.press(button)
        while player.page.get_by_role("dialog").count():
            player.dismiss()
    player.go("#/settings")
    player.page.evaluate("releaseEngine()")
    player.until(lambda: any("|received|" in key for key in player.records()))
    expect(player.status).to_contain_text("friend")
    assert player.page.url.endswith("#/settings")
