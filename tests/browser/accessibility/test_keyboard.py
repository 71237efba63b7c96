"""The board by keys, by buttons and by a bare click, and where the focus goes."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility.boards import NODES, ONE_TAP, SHAPES, TWELVE_COLOURS
from tests.browser.accessibility.tour import go, open_ask_or_type, press, settle, type_text, wait_for_optima
from tools.autoplay import CELLS

QUESTIONS = [
    ("r", "Row", "Row B: red up, blue up, blue left, white up."),
    ("c", "Column", "Column 3: blue left, blue left, white up, blue right."),
    ("n", "Neighbours", "A3 blue left, B2 blue up, B4 white up, C3 white up."),
    ("b", "Whole board", "Row A: red up, blue up, blue left, blue left. Row B: "),
    ("l", "Last move", "No moves yet."),
    ("s", "Scores", "0 clicks. Red: optimal 4. Blue: optimal 3. White: optimal 4."),
    ("t", "Turn direction", "Clockwise."),
    ("1", "Where is red", "3 red: A1, B1, D1."),
    ("w", "Where is blue", "9 blue: A2, "),
    ("3", "Where is white", "4 white: B4, C1, C3, D2."),
]
"""A key, its button, and the answer from B3."""
HEADINGS = {
    "stats": ("Statistics", "Statistics"),
    "archive": ("Archive", "Archive"),
    "train": ("Train", "Train"),
    "practice": ("Practice", "Practice"),
    "settings": ("Settings", "Settings"),
    "shape-shift/2024-01-01": ("Shape Shift", "Shape Shift, Monday 1 January 2024"),
    "light-grid/new": ("Light Grid", "Light Grid, Practice"),
    "light-grid/edit": ("Board editor", "Board editor, Light Grid"),
    "light-grid/how-to": ("How to play Light Grid", "How to play Light Grid"),
    "node-shift/guide": ("Node Shift strategy", "Node Shift strategy"),
    f"light-grid/review?board={ONE_TAP}&code=A1": ("Review", "Review, Light Grid"),
    "nowhere": ("Not found", "Not found"),
    "": ("Today, Gridshift", "Today"),
}


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def walk(page, route):
    """Each key leads to the cell whose label begins so, which is then the board's only tab stop."""
    for key, place in route:
        page.keyboard.press(key)
        stop = page.locator(f"{CELLS}[tabindex='0']")
        expect(stop).to_be_focused()
        assert stop.get_attribute("aria-label").startswith(f"{place},"), key


def test_the_board_follows_the_grid_pattern(visit):
    page = visit(f"#/node-shift?board={NODES}")
    page.get_by_role("button", name="White, 4 of 16").focus()
    walk(page, [("Tab", "A1"), ("ArrowUp", "A1"), ("ArrowLeft", "A1"), ("ArrowDown", "B1"), ("End", "B4")])
    walk(page, [("ArrowRight", "B4"), ("ArrowLeft", "B3"), ("Home", "B1"), ("Control+End", "D4")])
    walk(page, [("ArrowDown", "D4"), ("ArrowUp", "C4"), ("Control+Home", "A1"), ("ArrowRight", "A2")])
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    walk(page, [("Shift+Tab", "A2")])
    go(page, f"#/colour-sort?board={TWELVE_COLOURS}")
    page.locator(CELLS).first.focus()
    walk(
        page, [("End", "Stack 7"), ("ArrowRight", "Stack 7"), ("ArrowDown", "Stack 14"), ("Home", "Stack 8")]
    )


def test_every_question_has_a_key_a_button_and_a_word(visit):
    page = visit(f"#/node-shift?board={NODES}")
    wait_for_optima(page)
    page.locator(CELLS).nth(6).focus()
    for key, _, answer in QUESTIONS:
        page.keyboard.press(key)
        says(page, answer)
    page.locator(CELLS).first.focus()
    open_ask_or_type(page)
    page.get_by_role("group", name="Ask from row").get_by_label("B").check()
    page.get_by_role("group", name="Ask from column").get_by_label("3").check()
    for ask in (press, type_text):
        for _, name, answer in QUESTIONS:
            ask(page, name)
            says(page, answer)
            expect(page.locator(".answer")).to_contain_text(answer)


def test_the_list_of_keys_is_whole_and_leaves_the_browser_its_own(visit):
    page = visit(f"#/node-shift?board={NODES}")
    cell = page.locator(CELLS).first
    is_taken = "(cell, key) => !cell.dispatchEvent(new KeyboardEvent('keydown', key))"

    def taken(keys, **modifiers):
        event = {"bubbles": True, "cancelable": True, "repeat": True, **modifiers}
        return {key for key in keys if cell.evaluate(is_taken, {"key": key, **event})}

    letters = "abcdefghijklmnopqrstuvwxyz/'"
    assert (taken(letters, ctrlKey=True), taken(letters, metaKey=True)) == ({"y", "z"}, {"z"})
    assert taken([*letters, "ArrowLeft", "Home"], altKey=True) == set()
    ours = taken(letters)
    cell.press("?")
    listed = page.get_by_role("dialog", name="Keys").get_by_role("rowheader").all_inner_texts()
    listed = {key.lower() for keys in listed for key in keys.split(", ") if len(key) == 1}
    # The keys for notes and the aim are taken everywhere, to say that this game has none.
    # Punctuation is listed by name, since a screen reader may skip the bare sign.
    assert listed == ours - {"a", "j", "/"} | {"?", "1", "2", "3"}
    expect(page.get_by_role("rowheader", name="Slash")).to_be_visible()
    go(page, f"#/shape-shift?board={SHAPES}")
    cell.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Aim for the next shape")
    expect(page.get_by_role("dialog", name="Keys")).not_to_contain_text(re.compile("Undo|Hint"))


def test_a_bare_click_plays_and_is_told_before_the_animation_ends(visit):
    page = visit("#/settings")
    page.get_by_label("Full").check()
    page.get_by_label("Slow").check()
    go(page, f"#/node-shift?board={NODES}")
    wait_for_optima(page)
    page.evaluate(
        """() => new MutationObserver(() => { window.marked = document.querySelectorAll(".reached").length; })
          .observe(document.getElementById("status"), { childList: true })"""
    )
    page.locator(CELLS).first.dispatch_event("click")
    says(page, "Path: A1, A2, A3.")
    expect(page.locator(".reached")).to_have_count(2)
    assert page.evaluate("marked") == 0


def test_each_screen_has_a_title_and_starts_at_its_one_heading(visit):
    page = visit()
    for link, (heading, title) in HEADINGS.items():
        go(page, f"#/{link}")
        expect(page).to_have_title(f"{title} · Gridshift")
        expect(page.get_by_role("heading", level=1)).to_have_accessible_name(heading)
        expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_a_screen_readers_caret_does_not_outlast_its_screen_or_dialog(visit):
    page = visit(f"#/light-grid?board={ONE_TAP}")
    put_caret_in, carets = "(heading) => getSelection().collapse(heading)", "getSelection().rangeCount"
    more = page.get_by_role("button", name="More", exact=True)
    more.press("Enter")
    page.get_by_role("heading", name="This board").evaluate(put_caret_in)
    page.keyboard.press("Escape")
    expect(more).to_be_focused()
    assert page.evaluate(carets) == 0

    page.get_by_role("heading", level=1).evaluate(put_caret_in)
    go(page, "#/stats")
    expect(page.get_by_role("heading", name="Statistics", level=1)).to_be_focused()
    assert page.evaluate(carets) == 0


def test_the_focus_is_never_dropped(visit):
    page = visit(f"#/light-grid?board={ONE_TAP}")
    first, button = page.locator(CELLS).first, lambda name: page.get_by_role("button", name=name, exact=True)
    first.press("Enter")
    says(page, "1 tap")
    expect(first).to_be_focused()

    # A button that runs out of work.
    button("Undo").press("Enter")
    expect(button("Undo")).to_be_disabled()
    expect(button("Undo")).to_be_focused()

    # One dialog over another.
    button("More").press("Enter")
    expect(page.get_by_role("heading", name="This board")).to_be_focused()
    button("Share").press("Enter")
    expect(page.get_by_role("heading", name="Share")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button("Share")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button("More")).to_be_focused()

    # A key that comes straight after a dialog is not lost.
    first.press("?")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(CELLS).nth(1)).to_be_focused()

    # A button that vanishes.
    go(page, f"#/light-grid/review?board={ONE_TAP}&code=A1")
    button("Explain my moves").press("Enter")
    button("Take help").press("Enter")
    says(page, "no nearer")
    settle(page)
    expect(first).to_be_focused()


def reach(page, route):
    """Each row of keys leads to the control whose name begins so, which is then a tab stop, and in sight."""
    for keys, name in route:
        for key in keys.split():
            page.keyboard.press(key)
        focused = page.locator(":focus")
        expect(focused).to_have_accessible_name(re.compile(rf"^{name}\b"))
        expect(focused).not_to_have_attribute("tabindex", "-1")
        expect(focused).to_be_in_viewport()


def test_any_day_level_or_move_is_a_few_keys_away_and_back_returns_there(visit):
    page = visit("#/archive", viewport={"width": 375, "height": 667})
    settle(page)
    reach(page, [("Tab Tab Tab", "Friday 25 December"), ("ArrowRight", "Friday 25"), ("4", "Friday 4")])
    reach(page, [("ArrowDown ArrowLeft", "Thursday 10"), ("PageUp PageUp", "Saturday 10 October")])
    reach(page, [("End", "Saturday 31"), ("PageDown", "Monday 30 November"), ("PageDown", "Friday 25")])
    reach(page, [("Shift+PageUp", "Thursday 25 December 2025"), ("1 7", "Wednesday 17")])
    reach(page, [("Tab Tab", "Shape Shift")])
    page.keyboard.press("Enter")
    expect(page).to_have_title(re.compile("Shape Shift, Wednesday 17 December 2025"))
    page.go_back()
    reach(page, [("", "Shape Shift")])

    go(page, "#/node-shift/path")
    reach(page, [("Tab " * 7 + "1 0 7", "Level 107"), ("Home ArrowDown", "Level 7"), ("4 0", "Level 40")])
    page.keyboard.press("Enter")
    expect(page).to_have_title(re.compile("Level 40"))
    expect(page.get_by_role("link", name="Strategy guide")).to_have_attribute(
        "href", re.compile("look-ahead")
    )
    page.get_by_role("link", name="Back").press("Enter")
    reach(page, [("", "Level 40"), ("ArrowRight", "Level 41")])

    go(page, f"#/light-grid/review?board={ONE_TAP}&code={'A1+' * 69}A2")
    page.get_by_role("button", name="Start", exact=True).focus()
    reach(page, [("ArrowRight", "Move 1, A1"), ("End", "Move 70, A2"), ("5 9", "Move 59")])
    expect(page.locator(".count")).to_have_text("59 of 70")


def test_a_setting_lets_one_arrow_reach_everything(visit):
    page = visit("#/settings")
    page.get_by_label("Arrow keys wrap").check()
    go(page, f"#/node-shift?board={NODES}")
    page.locator(CELLS).first.focus()
    walk(page, [("ArrowLeft", "D4"), ("ArrowDown", "A1"), ("End", "A4"), ("ArrowRight", "B1")])
    walk(page, [("ArrowUp", "A1"), ("ArrowRight", "A2"), ("ArrowUp", "D1")])
    go(page, "#/archive")
    reach(page, [("Tab Tab Tab ArrowRight", "Tuesday 1 December")])


def test_a_guides_contents_its_back_and_an_opened_example_are_in_sight(visit):
    page = visit("#/light-grid/path", viewport={"width": 375, "height": 667})
    page.get_by_role("button", name="Example").nth(1).click()
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    page.get_by_role("grid").get_by_role("button").last.click(trial=True)
    go(page, "#/light-grid/guide?idea=chase")
    expect(page.get_by_role("heading", name="Chase the lights")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Typing and questions")).to_have_count(0)
    press(page, "Contents")
    page.get_by_role("link", name="Quiet patterns", exact=True).click()
    expect(page.get_by_role("heading", name="Quiet patterns")).to_be_focused()
    expect(page.get_by_role("heading", name="Quiet patterns")).to_be_in_viewport(ratio=1)
    back = page.get_by_role("link", name="Back", exact=True)
    expect(back).to_be_in_viewport(ratio=1)
    back.click()
    expect(page).to_have_title(re.compile("Light Grid Path"))
