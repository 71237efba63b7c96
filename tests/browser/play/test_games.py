"""Each game's controls and markings."""

import re

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from tests.browser.play.player import best, custom, daily
from tests.browser.support.app import wait_for_offline, wait_until
from tests.play.device import NODES, SHAPES, STACKS

LOOP = "RuBrWuBd/WlBdBlWu/BrWlRdBu/WuBdWrRl"
"""rA1 sets off nine steps over four nodes."""


@pytest.mark.parametrize("means", ["pointer", "keyboard", "touch"])
def test_every_game_is_won_with_the_server_stopped(arrive, server, means):
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 760}}
    player = arrive(**phone) if means == "touch" else arrive()
    wait_for_offline(player.page)
    server.stop()
    player.reload()
    for game in GAMES.values():
        player.press(game.name)
        player.press("Skip")
        line = daily(game.id)
        player.sees(line)
        moves = best(line)
        if means == "touch":
            tap_out(player, line, moves)
        else:
            (player.play if means == "pointer" else player.play_by_keys)(line, *moves)
        expect(player.dialog).to_contain_text("Perfect")
        expect(player.dialog).to_contain_text(" ".join(moves))
        expect(player.status).to_contain_text(f"in {game.count(len(moves))}")
        player.dismiss()
        player.press("Back")
    expect(player.main).to_contain_text("Day complete")
    expect(player.figure("Perfect wins")).to_have_text("4")


def tap_out(player, line, moves):
    rules, mode = line.game.rules, 0
    for move in moves:
        cells = rules.cells_of(line.board, move)
        if rules.move_from(line.board, cells, mode) != move:
            player.page.locator(".switch").tap()
            mode = 1 - mode
        for cell in cells:
            player.cells.nth(cell).tap()


def test_node_shift_controls_and_outlines(player):
    start = player.open(custom("node-shift", LOOP))
    expect(player.optimal).to_contain_text("optimal")
    line = player.play(start, "rA1")
    styles = player.cells.evaluate_all(
        """(cells) => cells.map(getComputedStyle).map(
          (style) => style.borderTopColor === "rgba(0, 0, 0, 0)" ? "" : style.borderTopStyle)"""
    )
    assert styles == ["dashed", "solid", "", "", "solid", "solid"] + [""] * 10
    assert player.page.locator(".trail path").get_attribute("d").count("Q") == 9
    player.press("Clockwise")
    expect(player.status).to_contain_text("Counter-clockwise.")
    player.cells.nth(15).click()
    player.cells.nth(10).click(button="right")
    player.sees(line.play("lD4", "rC3"))
    player.press("Undo")
    player.sees(line.play("lD4"))
    player.press("Reset")
    player.sees(start)
    player.press("Undo")
    player.sees(line.play("lD4"))
    expect(player.page.locator(".message")).to_contain_text("Undid the reset")
    player.press("Undo")
    player.press("Redo")
    player.sees(line.play("lD4"))

    gone = player.open(custom("node-shift", "RuBuWuWu/WuWuWuWu/WuWuWuWu/WuWuWuRu"))
    player.press("Blue, 1 of 16")
    player.play(gone, "lA3")
    expect(player.main).to_contain_text("Blue has left the board.")

    line = player.open(custom("node-shift", NODES))
    expect(player.optimal).to_have_text("blue: optimal 3")
    player.win(line, "blue")
    player.press("Try white")
    player.sees(line)
    expect(player.bests).to_contain_text(re.compile(r"Blue\s+3\s+perfect"))
    expect(player.page.locator(".message")).to_have_text("Reset. Trying for white, which can be done in 4.")
    expect(player.page.locator(".count")).to_contain_text("white: optimal 4")


def test_a_chain_plays_node_by_node_and_fast_clicks_all_count(arrive):
    player = arrive(reduced_motion="no-preference")
    line = player.open(custom("node-shift", LOOP))
    player.page.evaluate(
        """() => {
          window.painted = [];
          const cells = [...document.querySelectorAll("[role=grid] button")];
          new MutationObserver((all) => painted.push(all.map(({ target }) => cells.indexOf(target))))
            .observe(cells[0].closest("[role=grid]"), { subtree: true, attributeFilter: ["data-value"] });
        }"""
    )
    player.play(line, "rA1")
    assert player.page.evaluate("painted") == [[cell] for cell, _ in line.game.rules.chain(line.board, "rA1")]
    player.press("Reset")
    player.sees(line)
    moves = ["rA1", "rB2", "rC3", "rA1", "rD4", "rB3", "rC2", "rC2"]
    for move in moves:
        box = player.cells.nth(line.game.rules.cells_of(line.board, move)[0]).bounding_box()
        player.page.mouse.click(box["x"] + 20, box["y"] + 20)
    player.sees(line.play(*moves))

    line = player.open(daily("node-shift"), "#/node-shift")
    player.page.evaluate(
        """() => new MutationObserver(() => { window.celebrated ||= !!document.querySelector(".confetti"); })
          .observe(document.body, { childList: true })"""
    )
    player.win(line)
    assert player.page.evaluate("celebrated")


def test_shape_shift_is_lost_after_its_last_tap_and_won_on_it(player):
    start = player.open(custom("shape-shift", SHAPES))
    expect(player.main.get_by_role("button", name=re.compile("Undo|Hint"))).to_have_count(0)
    line = player.play(start, *["A1"] * 9)
    expect(player.page.locator(".count")).to_have_text("9 of 10 taps optimal 6")
    expect(player.cells.locator(".taps")).to_have_text(["×1"] + ["×0"] * 15)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    line = player.play(line, "A1")
    expect(player.dialog).to_contain_text("Out of taps")
    player.dismiss()
    expect(player.page.get_by_role("button", name="Result").locator("svg")).to_have_class("icon close")
    player.cells.first.click()
    expect(player.status).to_contain_text("This attempt is over")
    player.sees(line)
    player.press("Start over")
    player.sees(start)
    line = player.play(start, "C3")
    for answer, after in (("Keep playing", line), ("Start over", start)):
        player.press("Start over")
        expect(player.dialog).to_contain_text("cannot be undone")
        player.press(answer)
        player.sees(after)
    player.play(start, *["B2"] * 4, *best(start))
    expect(player.dialog).to_contain_text("in 10 taps. It can be done in 6. Attempt 3.")


def test_new_board_opens_practice_and_keeps_the_daily(player):
    line = player.open(daily("shape-shift"), "#/shape-shift")
    line = player.play(line, "B2")
    player.press("More")
    player.press("New board")
    expect(player.main).to_contain_text("Practice")
    practice = player.page.url
    player.cells.first.click()
    expect(player.count).to_have_text("1")
    player.page.go_back()
    player.sees(line)
    player.go("#/practice")
    player.main.get_by_role("button", name="Remove from the list").dblclick()
    player.main.get_by_role("button", name="Undo").press("Enter")
    player.press("Practice · 1 of")
    expect(player.page).to_have_url(practice)


def test_practice_has_three_levels_and_every_size(player):
    for name, size, level, cells in [
        ("Light Grid", "3×3", "1–2", 9),
        ("Light Grid", "7×7", "2–3", 49),
        ("Colour Sort", "12 colours", "4–5", 14),
    ]:
        player.go("#/practice")
        section = player.page.get_by_role("region", name=name)
        section.get_by_label("Size").select_option(label=size)
        section.get_by_role("link", name=level).click()
        expect(player.cells).to_have_count(cells)
        expect(player.main).to_contain_text(re.compile(f"Difficulty [{level.replace('–', '')}] of 5"))
        expect(player.optimal).to_contain_text(re.compile(r"optimal \d+"))
    assert (
        player.cells.locator(".tile path").evaluate_all(
            "(all) => new Set(all.map((p) => p.getAttribute('d'))).size"
        )
        == 12
    )


def test_colour_sort_chooses_cancels_refuses_and_shows_tiles_moving(arrive):
    record = """window.flights = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, timing) {
        if (this.matches(".tile")) flights.push(frames.translate);
        return animate.call(this, frames, timing);
      };"""
    player = arrive(reduced_motion="no-preference", script=record)
    line = player.open(custom("colour-sort", STACKS))
    held = player.page.locator(".cell.held")
    for cancel in (player.dismiss, player.cells.first.click):
        player.cells.first.click()
        expect(held).to_have_count(1)
        cancel()
        expect(held).to_have_count(0)
    player.cells.first.click()
    player.cells.nth(1).click()
    expect(player.page.locator(".message")).to_have_text("Stack 2 is full. Stack 1 is still chosen.")
    player.dismiss()
    expect(held).to_have_count(0)
    player.sees(line)
    player.play(line, "3-5")
    flights = player.page.evaluate("flights")
    assert len(flights) == 2
    assert all(flight[0].startswith("-") and flight[-1] == "0 0" for flight in flights)
    expect(player.page.locator(".board .tile").first).to_have_css("pointer-events", "none")

    stuck = player.open(custom("colour-sort", "cbde/abec/deaa/dceb/adbc/-"))
    expect(player.main).to_contain_text("unsolvable")
    player.sees(stuck)


def test_rapid_taps_count_once_and_never_zoom_and_a_pinch_makes_no_move(arrive):
    player = arrive(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 760})
    line = player.open(daily("light-grid"), "#/light-grid")
    box = player.cells.nth(12).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for _ in range(7):
        player.page.touchscreen.tap(x, y)
    player.sees(line.play(*["C3"] * 7))
    assert player.page.evaluate("visualViewport.scale") == 1
    touch = player.page.context.new_cdp_session(player.page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 12]):
        fingers = [{"x": x + side * (12 + 8 * step), "y": y, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(player.page, "visualViewport.scale > 1")
    # Input is played in order, so a move made by the pinch would show before this one.
    player.play_by_keys(line.play(*["C3"] * 7), "A1")


def test_bad_links_say_what_is_wrong(player):
    for link, reason in [
        ("#/chess", "Nothing in Gridshift has that address"),
        ("#/node-shift/2026-13-01", "is not a date"),
        ("#/node-shift/2026-12-26", "opens on Saturday 26 December"),
        ("#/shape-shift?board=3033/2203/1210/3129", "9"),
        ("#/light-grid?board=001/1<b>/010", "Row 2, column 2"),
        ("#/light-grid/new?level=impossible", "easy, medium and hard"),
        ("#/light-grid/new?level=easy&size=9", "has no size 9"),
        ("#/light-grid/review", "names no board"),
        ("#/light-grid/level/999", "There is no level"),
    ]:
        player.go(link)
        expect(player.page.locator(".panel")).to_contain_text(reason)
        expect(player.cells).to_have_count(0)


TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const all = [];
  while (texts.nextNode()) if (texts.currentNode.data.trim()) all.push(texts.currentNode);
  for (const text of all) {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = text.data;
    text.replaceWith(outer);
  }
}"""


def test_play_goes_on_in_a_translated_page_and_on_any_keyboard_layout(player):
    line = player.open(daily("light-grid"), "#/light-grid")
    for move in ("A1", "B2", "C3"):
        player.page.evaluate(TRANSLATE)
        line = player.play(line, move)

    def press(key, code, **modifiers):
        player.cells.first.dispatch_event("keydown", {"key": key, "code": code, **modifiers})

    for key, code, said in [
        ("д", "KeyL", "C3 now"),
        ("لا", "KeyB", "Row A"),
        ("m", "Semicolon", "3 taps: A1, B2, C3."),  # AZERTY
        ("r", "KeyO", "Row C"),  # Dvorak
    ]:
        press(key, code)
        expect(player.page.locator(".message")).to_contain_text(said)
    press("я", "KeyZ", ctrlKey=True)
    player.sees(line.first(2))


def test_the_timer_is_off_until_asked_for_and_stops_while_the_app_is_hidden(player):
    line, timer = player.open(custom("node-shift", NODES)), player.page.get_by_role("timer")
    expect(timer).to_have_count(0)
    player.choose("Timer")
    player.open(line)
    expect(timer).to_be_visible()
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    # In short steps: the app takes an engine that is silent for 15 of these seconds for hung.
    player.page.clock.run_for(5000)
    player.page.evaluate(hide, True)
    player.page.evaluate("new Promise(requestAnimationFrame)")
    stopped_at = timer.inner_text()
    assert stopped_at >= "0:05"
    player.page.clock.run_for(5000)
    expect(timer).to_have_text(stopped_at)
    player.page.evaluate(hide, False)
    expect(timer).not_to_have_text(stopped_at)
    player.win(line, "blue")
    expect(player.dialog).to_contain_text(re.compile(r"Time: ([6-9]\ss|\d\d\ss|\d\smin)"))
