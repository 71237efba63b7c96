"""The app in its other languages. Controls are found through each language's own file."""

import re

import pytest
from playwright.sync_api import expect

from gridshift.games import COLOUR_SORT, NODE_SHIFT
from gridshift.games.path import path_of
from tests.browser.accessibility.boards import STACKS
from tests.browser.accessibility.test_every_screen import MEASURES, NARROW
from tests.browser.accessibility.tour import go, press, settle, tour
from tests.browser.play.player import Player
from tests.browser.support.app import open_app, reload, wait_for_offline
from tests.browser.support.server import not_found
from tests.play.device import shortest
from tests.words.translations import TranslatedPage, translated
from tools.autoplay import CELLS, play_moves, shortest_win

LEFT_EDGE = "(element) => element.getBoundingClientRect().left"
# A sign that no font has is drawn as the same box as a code point that has no sign at all.
UNDRAWN_SIGNS = """() => {
  const pen = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
  pen.font = `24px ${getComputedStyle(document.body).fontFamily}`;
  const drawn = (sign) => {
    pen.clearRect(0, 0, 40, 40);
    pen.fillText(sign, 4, 30);
    return pen.getImageData(0, 0, 40, 40).data.join();
  };
  const box = drawn("\\u0378");
  return [...new Set(document.body.innerText.match(/\\p{L}/gu))].filter((sign) => drawn(sign) === box);
}"""

# Holds back the first language file. `letArrive()` lets it arrive, and resolves once the app has read it.
HOLD_CATALOGUE = """const realFetch = window.fetch;
window.fetch = (url, ...rest) => {
  if (window.letArrive || !/assets\\/\\w\\w\\b.*json$/.test(url)) return realFetch(url, ...rest);
  return new Promise((arrive) => (window.letArrive = async () => {
    const catalogue = await (await realFetch(url)).json();
    await new Promise((read) => arrive({ json: async () => { read(); return catalogue; } }));
  }));
};"""


def take_hint(page):
    press(page, "Hint")
    expect(page.locator(".coach.hint").or_(page.get_by_role("dialog"))).to_be_visible()
    if page.get_by_role("dialog").count():
        press(page, "Take help")
    return page.locator(".coach.hint p")


@pytest.mark.parametrize(("tag", "direction", "letters"), [("ja", "ltr", "[ぁ-ん]"), ("ar", "rtl", "[ء-ي]")])
def test_a_level_a_hint_and_a_share_offline(visit, server, tag, direction, letters):
    page = TranslatedPage(visit(locale=tag, reduced_motion="reduce"), tag)
    wait_for_offline(page)
    server.stop()
    reload(page)
    expect(page.locator(f"html[lang={tag}][dir={direction}]")).to_be_attached()
    go(page, "#/node-shift/level/10")
    expect(take_hint(page)).to_have_text(re.compile(letters))
    assert page.evaluate(UNDRAWN_SIGNS) == []
    first, second = (page.locator(CELLS).nth(cell).evaluate(LEFT_EDGE) for cell in (0, 1))
    back, more = (page.locator("header .icon-button").nth(at).evaluate(LEFT_EDGE) for at in (0, -1))
    assert (first < second, back < more) == (True, direction == "ltr")

    level = path_of(NODE_SHIFT.id).levels[9]
    moves = shortest(NODE_SHIFT.id, level.board, level.goal)
    play_moves(page, NODE_SHIFT, NODE_SHIFT.rules.parse_board(level.board), moves)
    press(page, "Share")
    press(page, "Copy")
    expect(page.locator(".feedback")).to_have_text(translated(tag, "Copied. Paste it to a friend."))
    assert translated(tag, "Node Shift") in page.evaluate("navigator.clipboard.readText()")


def test_the_setting_changes_the_language_offline_in_the_middle_of_a_game(visit, server):
    page = visit(f"#/colour-sort?board={STACKS}", reduced_motion="reduce")
    board = COLOUR_SORT.rules.parse_board(STACKS)
    play_moves(page, COLOUR_SORT, board, shortest_win(COLOUR_SORT, board)[:1])
    expect(take_hint(page)).to_have_text(re.compile("[a-z]"))
    server.stop()
    go(page, "#/settings")
    page.get_by_label("Language").select_option("ru")
    expect(page.get_by_role("heading", level=1)).to_have_text(translated("ru", "Settings"))
    assert translated("ru", "Settings") in page.title()
    page.go_back()
    expect(page.locator(".count b")).to_have_text("1")
    settle(page)
    expect(page.locator("html[lang=ru] main")).not_to_have_text(re.compile("[a-z]{4}"))
    expect(take_hint(TranslatedPage(page, "ru"))).to_have_text(re.compile("^[^a-z]+$"))
    reload(page)
    expect(page.get_by_role("heading", level=1)).to_have_text(translated("ru", "Colour Sort"))


def test_english_fetches_no_catalogue_and_a_late_one_is_dropped(visit):
    page = visit("#/settings", script=HOLD_CATALOGUE)
    assert page.evaluate("typeof letArrive") == "undefined"
    for tag in ("ru", "en"):
        page.locator("select").first.select_option(tag)
    page.evaluate("letArrive()")
    go(page, "#/stats")
    go(page, "#/settings")
    expect(page.locator("html[lang=en-GB] h1")).to_have_text("Settings")


def test_a_first_visit_and_its_failures_are_in_the_language(new_context, server, console):
    console.allow("Failed to load resource")
    context = new_context(locale="de-AT", dealt=False)
    server.break_file(next(server.site.rglob("*.wasm")).relative_to(server.site).as_posix(), not_found)
    page = TranslatedPage(context.new_page(), "de")
    page.goto(f"{server.url}#/light-grid")
    expect(page.get_by_text("optimal 9", exact=True)).to_be_visible()
    expect(page.locator(CELLS).first).to_have_accessible_name(re.compile(r"^A1(?!.*\b(on|off)\b)"))
    page.add_init_script("delete window.structuredClone")
    page.reload()
    expect(page.get_by_role("heading", name="This browser is too old for Gridshift")).to_be_visible()


def cut_off(page):
    measures = page.evaluate_handle(MEASURES.read_text("utf-8"))
    return measures.evaluate("measures => [...measures.overflowing(), ...measures.cutShort()]")


@pytest.mark.parametrize("tag", ["de", "ru"])
def test_nothing_is_cut_off_in_a_narrow_window(visit, tag):
    page = TranslatedPage(visit(locale=tag, viewport=NARROW, reduced_motion="reduce"), tag)
    assert [f"{stop}: {fault}" for stop in tour(page) for fault in cut_off(page)] == []


def test_a_language_file_that_stalls_leaves_the_app_in_english(visit):
    page = visit("#/settings", script=HOLD_CATALOGUE)
    page.get_by_label("Language").select_option("ru")
    page.reload()

    def is_drawn_later():
        page.clock.run_for(20_000)
        return page.get_by_role("heading", name="Settings").count()

    Player(page).until(is_drawn_later)
    expect(page.locator("html")).to_have_attribute("lang", re.compile("^en"))


def test_another_tab_follows_the_choice_of_language(visit):
    page = visit("#/settings")
    other = open_app(page.context, page.url)
    page.get_by_label("Language").select_option("de")
    expect(other.get_by_role("heading", level=1)).to_have_text(translated("de", "Settings"))


def test_keys_keep_their_places_on_a_layout_of_another_script_and_their_signs_on_a_latin_one(visit):
    page = visit("#/light-grid")
    cell, box = page.locator(CELLS).first, page.get_by_role("textbox")
    # Russian, then Dvorak, which has the slash elsewhere.
    for row_key, slash_key in [(("к", "KeyR"), (".", "Slash")), (("r", "KeyO"), ("/", "BracketLeft"))]:
        cell.focus()
        cell.press("k")
        expect(page.locator("#status")).not_to_contain_text("Row A")
        cell.dispatch_event("keydown", dict(zip(("key", "code"), row_key, strict=True)))
        expect(page.locator("#status")).to_contain_text("Row A")
        cell.dispatch_event("keydown", dict(zip(("key", "code"), slash_key, strict=True)))
        expect(box).to_be_focused()
