"""Reduced motion, forced colours, the contrast of what is not text, a phone's fit, and zoom."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES, NODE_SHIFT
from tests.browser.accessibility.boards import NODES, ONE_TAP, SHAPES, TWELVE_COLOURS
from tests.browser.accessibility.tour import dialog, go, open_ask_or_type, settle
from tests.browser.support.app import wait_until
from tools.autoplay import CELLS, play_moves, shortest_win

CARD = (".board", "backgroundColor")
PAGE = ("html", "backgroundColor")
RING = (":focus-visible", "outlineColor")


def glyphs(selector, values):
    parts = [selector.format(value) for value in values]
    return [((f"{part} path", "fill"), (f"{part} rect", "fill")) for part in parts]


# For each board, the pairs of colours that must be told apart: a selector and a property of each.
CONTRASTS = {
    f"node-shift?board={NODES}": [
        *[((f"[data-colour={c}] .arrow", "stroke"), (f"[data-colour={c}] .body", "fill")) for c in "RBW"],
        *[((f"[data-colour={c}] .body", "fill"), CARD) for c in "RB"],
        (("[data-colour=W] .body", "stroke"), CARD),
        ((".ask input", "borderColor"), PAGE),
        ((".ask :checked", "borderColor"), PAGE),
        (RING, CARD),
        (RING, PAGE),
    ],
    f"shape-shift?board={SHAPES}": [
        *glyphs("[data-shape='{}']", "0123"),
        ((".taps", "color"), ("rect", "fill")),
    ],
    f"light-grid?board={ONE_TAP}": glyphs("[data-light='{}']", "01"),
    f"colour-sort?board={TWELVE_COLOURS}": [
        *glyphs("[data-colour={}]", "abcdefghijkl"),
        ((".stack:empty", "outlineColor"), CARD),
    ],
}
LOOKS = [(scheme, forced) for scheme in ("light", "dark") for forced in ("none", "active")]


def styles(page, *parts):
    return page.evaluate(
        "(parts) => parts.map(([at, name]) => getComputedStyle(document.querySelector(at))[name])",
        list(parts),
    )


def style(page, selector, name):
    return styles(page, (selector, name))[0]


def luminance(colour):
    channels = [float(number) / 255 for number in re.findall(r"[\d.]+", colour)[:3]]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrasts(page, *pairs):
    lights = list(map(luminance, styles(page, *chain(*pairs))))
    return [(max(pair) + 0.05) / (min(pair) + 0.05) for pair in zip(lights[::2], lights[1::2], strict=True)]


def test_shapes_and_edges_stand_out_in_both_themes_and_in_forced_colours(visit):
    page, faint = visit(), []
    for link, pairs in CONTRASTS.items():
        go(page, f"#/{link}")
        open_ask_or_type(page)
        page.locator(CELLS).first.press("ArrowRight")
        for scheme, forced in LOOKS:
            page.emulate_media(color_scheme=scheme, forced_colors=forced)
            ratios = zip(pairs, contrasts(page, *pairs), strict=True)
            faint += [(scheme, forced, pair) for pair, ratio in ratios if ratio < 3]
    assert faint == []


def test_forced_colours_keep_the_marks_and_the_main_button(visit):
    page = visit(f"#/node-shift?board={NODES}", forced_colors="active")
    page.locator(CELLS).first.click()
    expect(page.locator(".reached")).to_have_count(2)
    assert [style(page, mark, "borderStyle") for mark in (".played", ".reached")] == ["dashed", "solid"]
    assert style(page, ".cell:not(.played, .reached)", "borderColor") == "rgba(0, 0, 0, 0)"
    mark, icon = (
        ((".reached", "borderColor"), CARD),
        ((".primary .icon", "stroke"), (".primary", "backgroundColor")),
    )
    assert min(contrasts(page, mark, icon)) >= 3


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_those_who_ask(visit, preference, moves):
    script = """const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          if (timing.duration) window.moved = true;
          return animate.call(this, frames, timing);
        };"""
    page = visit(f"#/node-shift?board={NODES}", script=script, reduced_motion=preference)
    page.locator(CELLS).first.click()
    expect(page.locator(".reached")).to_have_count(2)
    go(page, f"#/light-grid?board={ONE_TAP}")
    page.locator(CELLS).nth(4).click()
    expect(page.get_by_role("dialog", name="Perfect")).to_be_visible()
    assert page.evaluate("'moved' in window") == moves


def test_a_small_phone_shows_a_whole_game_and_no_result_covers_the_board(visit):
    page = visit(viewport={"width": 375, "height": 667}, reduced_motion="reduce")
    for game in GAMES:
        go(page, f"#/{game}")
        expect(page.locator(".talk")).to_be_in_viewport(ratio=1)
    open_ask_or_type(page)
    expect(page.get_by_label("or question")).to_be_in_viewport(ratio=1)
    go(page, f"#/node-shift?board={NODES}")
    board = NODE_SHIFT.rules.parse_board(NODES)
    play_moves(page, NODE_SHIFT, board, shortest_win(NODE_SHIFT, board))
    dialog(page, "Perfect")
    apart = """() => {
      const box = (part) => document.querySelector(part).getBoundingClientRect();
      const [board, sheet] = [box(".board"), box(".sheet")];
      return board.bottom <= sheet.top || board.right <= sheet.left;
    }"""
    for width, height in ((375, 667), (390, 844), (667, 375), (568, 320), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        wait_until(page, apart)
        expect(page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)


def test_a_pinch_on_the_board_zooms(visit):
    phone = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
    page = visit(f"#/node-shift?board={NODES}", **phone)
    box = page.get_by_role("grid").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 20), *[("touchMove", spread) for spread in range(30, 130, 10)]]:
        fingers = [{"x": x - spread, "y": y}, {"x": x + spread, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert wait_until(page, "visualViewport.scale > 1.5")


def test_the_board_grows_with_the_zoom_and_a_note_leaves_its_light_in_sight(visit):
    page = visit("#/light-grid/new?level=easy&size=7")
    cell, screen = page.locator(CELLS).last, page.context.new_cdp_session(page)

    def pixels_of_a_cell(width, height, zoom):
        window = {"width": int(width / zoom), "height": int(height / zoom), "deviceScaleFactor": zoom}
        screen.send("Emulation.setDeviceMetricsOverride", {**window, "mobile": False})
        cell.scroll_into_view_if_needed()
        expect(cell).to_be_in_viewport(ratio=0.95)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return cell.evaluate("cell => cell.offsetWidth * devicePixelRatio")

    usual, larger, doubled = (pixels_of_a_cell(1366, 650, zoom) for zoom in (1, 1.5, 2))
    assert usual * 1.25 < larger < usual * 1.6 < doubled

    pixels_of_a_cell(320, 568, 1)
    cell.press("j")
    note, middle = page.locator(".note").bounding_box(), cell.bounding_box()
    # A lit light's disc takes up the middle fifth of its cell.
    assert middle["x"] <= note["x"] < note["x"] + note["width"] <= middle["x"] + middle["width"] * 0.4

    go(page, f"#/light-grid?board={ONE_TAP}")
    pixels_of_a_cell(1366, 650, 2)
    page.locator(CELLS).nth(4).press("Enter")
    expect(page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)


def test_a_chosen_light_theme_is_not_darkened_by_the_browser(visit):
    page = visit("#/settings")
    page.get_by_label("Light", exact=True).check()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # This is how a page can tell that it is being darkened.
    probe = "() => Object.assign(document.body.style, { backgroundColor: 'canvas' })"
    page.evaluate(probe)
    assert style(page, "body", "backgroundColor") == "rgb(255, 255, 255)"


def test_the_calendar_starts_on_the_regions_first_day(visit):
    page = visit("#/archive")
    for region, first, column in (
        ("en-GB", "Mon", 1),
        ("en-US", "Sun", 2),
        ("ar-EG", "Sat", 3),
        ("C", "Mon", 1),
    ):
        page.evaluate(
            "value => void Object.defineProperty(navigator, 'language', { value, configurable: true })",
            region,
        )
        go(page, f"#/archive?date=2026-12-0{column}")
        expect(page.locator(".calendar th").first).to_have_text(first)
        expect(page.locator(".calendar td").nth(column).get_by_role("button")).to_have_accessible_name(
            re.compile("Tuesday 1 December")
        )
