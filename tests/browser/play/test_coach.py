"""Lessons, hints, previews, review, the editor, and searches that take a while."""

import json
import re

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from gridshift.games.search import finish
from tests.browser.platform.actions import run_python
from tests.browser.play.player import best, custom, daily
from tests.browser.play.test_morning import all_in_sight, on_a_small_phone
from tests.known_answers import ROOT, load_vectors
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS

LOWER_THE_LIMIT = (
    "from gridshift.games.colour_sort import solver; solver.shortest.__defaults__ = ('solved', 999)"
)
ENDLESS = "abad/baba/cdcf/dcdc/efeh/fefe/ghgj/hghg/ijil/jiji/klkb/lklk/-/-"
"""A board whose search runs until it gives up."""


def values(scope):
    return scope.locator("[role=grid] button").evaluate_all(
        "(cells) => cells.map((cell) => cell.dataset.value)"
    )


def test_the_five_lessons_are_offered_and_live(player):
    player.go("#/node-shift")
    player.press("More")
    player.press("How to play")
    for index, lesson in enumerate(load_vectors("node-shift-lessons")):
        example = player.page.locator(".example").nth(index)
        example.get_by_role("button", name="Play example").click()
        expect(example).to_contain_text(" → ".join(lesson["chain"]) + ". It stops because")
        assert "".join(values(example)) == lesson["after"].replace("/", "")
        expect(example.locator(".cell.played")).to_have_count(1)
    first = player.page.locator(".example").first
    first.get_by_role("button", name="Clockwise").click()
    first.locator("[role=grid] button").last.click()
    expect(first).to_contain_text("2 clicks.")
    expect(player.status).to_contain_text("D4 counter-clockwise")
    player.press("Play today’s Node Shift")
    expect(player.optimal).to_have_text(re.compile(r"\d"))
    player.reload()
    expect(player.cells).to_have_count(16)
    expect(player.main.get_by_role("link", name="Learn to play")).to_have_count(0)


def test_every_example_on_every_page_plays_to_its_end(player):
    for path in sorted((ROOT / "web/src/games").glob("*/*.json")):
        page = json.loads(path.read_text(encoding="utf-8"))
        player.go(f"#/{path.parent.name}/{path.stem}")
        expect(player.main.get_by_role("heading", level=1)).to_have_text(page["title"])
        examples = [section["example"] for section in page["sections"] if "example" in section]
        assert examples
        for index, example in enumerate(examples):
            line = custom(path.parent.name, example["board"])
            line = line.play(*line.game.rules.parse_moves(line.board, example["code"]))
            shown = player.page.locator(".example").nth(index)
            expect(shown.locator("[role=grid]")).to_be_attached()
            if "task" in example:
                assert example["caption"] not in shown.text_content()
                shown.locator("button", has_text="Show the answer").dispatch_event("click")
            play = shown.locator("button", has_text="Play")
            play.evaluate(
                "(button, times) => [...Array(times)].forEach(() => button.click())", len(line.moves)
            )
            expect(shown.locator(".message")).to_contain_text(f"{line.game.count(len(line.moves))}.")
            assert values(shown) == list(line.game.rules.grid(line.board).values)


@pytest.mark.journey
def test_hints_give_the_idea_the_place_and_the_move_in_sight_on_a_small_phone(arrive):
    player = on_a_small_phone(arrive)
    line = player.open(custom("node-shift", NODES))
    coach, marked = player.page.locator(".coach"), player.page.locator(".cell.hinted")
    advice = finish(line.game.coach.advise(line.board, "blue", best(line, "blue")))
    before = player.page.get_by_role("grid").bounding_box()
    expect(player.optimal).to_have_text("blue: optimal 3")
    for button in ("Hint", "Take help"):
        player.press(button)
    expect(coach).to_contain_text(f"{advice.reason.text} You can win with blue in 3 more clicks.")
    expect(player.status).to_contain_text(advice.reason.text)
    expect(marked).to_have_count(len(set(advice.reason.cells)))
    expect(coach).to_be_in_viewport(ratio=1)
    all_in_sight(player.page.locator(".toolbar, .openings, .coach"))
    player.main.get_by_role("button", name="Show where").dblclick()
    expect(marked).to_have_count(1)
    player.reload()
    expect(marked).to_have_count(1)
    expect(marked).to_have_attribute("aria-label", re.compile(advice.move[1:]))
    player.main.get_by_role("button", name="Show the move").press("Enter")
    expect(coach).to_contain_text(f"Play {line.game.narrator.move(advice.move)}")
    marked.click()
    line = line.play(advice.move)
    player.sees(line)
    assert player.page.get_by_role("grid").bounding_box() == before
    player.page.get_by_label("or question").fill(" ".join(best(line, "blue")))
    player.page.keyboard.press("Enter")
    expect(player.dialog.get_by_role("heading")).to_have_text("Solved with help")
    player.go("#/shape-shift/level/64")
    for button in ("Hint", "Take help"):
        player.press(button)
    expect(coach).to_contain_text("You can win in")
    all_in_sight(coach)


def test_a_preview_shows_the_chain_to_a_mouse_and_to_a_first_tap_and_stays_on(arrive):
    player = arrive(has_touch=True)
    line = player.open(custom("node-shift", NODES))
    player.press("Preview")
    expect(player.status).to_contain_text("Preview on.")
    for cell, move, point in ((5, "rB2", "hover"), (9, "rC2", "tap")):
        getattr(player.cells.nth(cell), point)()
        chain = [at for at, _ in line.game.rules.chain(line.board, move)]
        expect(player.page.locator(".previewed")).to_have_count(len(set(chain)))
        expect(player.page.locator(".trail.preview text")).to_have_count(len(chain) - 1)
    for move, switch in (("lC2", "Clockwise"), ("rC2", "Counter-clockwise")):
        player.main.get_by_role("button", name=switch, exact=True).tap()
        expect(player.status).to_contain_text(line.game.narrator.preview(line.board, move))
        expect(player.page.get_by_role("gridcell").nth(9).locator(".gain")).to_be_visible()
    player.cells.nth(9).tap()
    player.sees(line.play("rC2"))
    # VoiceOver's double tap is a touch under a pixel in size, and plays at once.
    player.cells.first.dispatch_event("pointerdown", {"pointerType": "touch", "width": 0.33, "height": 0.33})
    player.cells.first.dispatch_event("click")
    player.sees(line.play("rC2", "rA1"))
    player.open(daily("node-shift"), "#/node-shift")
    expect(player.main.get_by_role("button", name="Preview")).to_have_attribute("aria-pressed", "true")


@pytest.mark.journey
def test_an_opening_is_shown_played_checked_and_taken_back_on_a_small_phone(arrive):
    player = arrive(viewport={"width": 375, "height": 667}, has_touch=True)
    line = player.open(custom("node-shift", NODES))
    move, gain = line.game.rules.openings(line.board, "blue")[2]
    opening = player.main.get_by_role("button", name="Opening 3")
    expect(opening).to_be_in_viewport(ratio=1)
    opening.tap()
    expect(player.page.locator(".gain")).to_have_text(f"+{gain}")
    player.sees(line)
    opening.tap()
    player.sees(line.play(move))
    expect(player.main).to_contain_text("Can you finish in 2 more?")
    player.cells.first.press("v")
    player.press("Take help")
    expect(player.page.locator(".coach")).to_contain_text("track")
    player.cells.first.press("Backspace")
    player.sees(line)
    expect(opening).to_contain_text("tried")


def test_the_guide_and_a_reload_keep_notes_the_cursor_and_the_time(player):
    player.choose("Timer")
    player.open(custom("light-grid", LIGHTS))
    player.cells.nth(4).focus()
    # In one go, so that the player has left before the engine answers.
    player.main.get_by_role("button", name="Notes").evaluate(
        "(notes) => { notes.click(); document.querySelector('[aria-label=\"Strategy guide\"]').click(); }"
    )
    expect(player.page.locator(".stage")).to_have_count(0)
    player.page.go_back()
    expect(player.main.get_by_role("button", name="Notes")).to_have_attribute("aria-pressed", "true")
    expect(player.cells.nth(4)).to_have_attribute("tabindex", "0")
    player.page.clock.run_for(60_000)
    player.reload()
    expect(player.main.get_by_role("timer")).to_have_text(re.compile("^1:"))


def test_the_aim_and_notes_cost_no_taps_by_pointer_or_by_key(player):
    line = player.open(custom("shape-shift", SHAPES))
    player.main.get_by_role("button", name="circle", exact=True).click()
    expect(player.page.locator(".pips i")).to_have_count(sum(-value % 4 for value in line.board.values))
    player.press("Notes")
    player.cells.nth(1).click()
    player.press("Notes")
    for key in "jja":
        player.cells.first.press(key)
    expect(player.status).to_contain_text("Aiming for triangle")
    player.reload()
    expect(player.page.locator(".note")).to_have_text(["1", "–"])
    player.sees(line)


def test_review_finds_the_slip_and_plays_a_best_move(player):
    start = player.open(custom("light-grid", LIGHTS))
    wrong = next(cell for cell in ("A1", "A2", "A3", "B1", "B2") if cell not in best(start))
    player.win(player.play(start, best(start)[0], wrong))
    player.press("Review")
    steps = player.page.locator(".steps button")
    expect(steps).to_have_count(8)
    expect(steps.locator("small")).to_have_count(0)
    player.press("Explain my moves")
    player.press("Take help")
    expect(player.main).to_contain_text(f"You tapped {wrong} more than once")
    expect(player.status).to_contain_text("shown as it was before move 2")
    expect(steps.locator("small")).to_have_text([re.compile(f"^{left}") for left in (5, 4, 5, 4, 3, 2, 1, 0)])
    player.press("Whole solution")
    expect(player.page.locator(".planned")).to_have_count(4)
    player.cells.filter(has=player.page.locator(".planned")).last.click()
    expect(player.page.locator(".message")).to_contain_text("3 more taps")
    for _ in range(3):
        player.press("Play best move")
    expect(player.page.locator(".message")).to_contain_text("All lights off in 5 taps")


def test_the_editor_takes_cells_or_text_then_solves_plays_and_shares(arrive):
    player = arrive(viewport={"width": 375, "height": 667})
    player.go("#/shape-shift/edit")
    player.cells.first.click()
    player.press("Solve")
    expect(player.page.locator(".answers")).to_contain_text("This board is unsolvable")
    drawing = player.page.url
    player.go("#/practice")
    player.page.get_by_role("region", name="Shape Shift").get_by_role("link", name="Editor").click()
    expect(player.page).to_have_url(drawing)
    for game, board in zip(GAMES, (NODES, SHAPES, LIGHTS, STACKS), strict=True):
        line = custom(game, board)
        player.go(f"#/{game}/edit")
        player.fill("Board as text", "nonsense!")
        player.press("Use text")
        expect(player.page.locator(".message.refusal")).to_be_visible()
        for _ in range(2):
            player.cells.first.click()
        expect(player.page.locator(".message.refusal")).to_have_count(0)
        expect(player.page.get_by_label("Board as text")).to_have_value("nonsense!")
        player.fill("Board as text", board.replace("/", "\n").upper())
        player.press("Solve")
        player.sees_board(line)
        expect(player.page.locator(".answers li").first).to_contain_text(line.game.count(len(best(line))))
        expect(player.page.locator(".answers")).to_be_in_viewport(ratio=0.99)
    player.press("Start blank")
    player.press("Keep editing")
    player.press("Share")
    expect(player.dialog.get_by_label("Message")).to_have_value(re.compile("try this board"))
    player.dismiss()
    player.press("Show")
    player.press("Take help")
    player.press("Go to the end")
    player.sees(line.play(*best(line)))
    player.press("Back")
    player.press("Play")
    player.sees(line)
    player.win(line)
    expect(player.dialog).to_contain_text("You had help")


def test_a_long_search_shows_progress_holds_up_no_move_can_be_cancelled_and_gives_up(player):
    line = player.open(custom("colour-sort", ENDLESS))
    progress = player.page.locator(".search")
    expect(progress).to_contain_text("Finding the fewest moves")
    player.cells.evaluate_all("(cells) => { cells[0].click(); cells[12].click(); }")
    expect(player.count).to_have_text("1")
    player.page.get_by_role("button", name="Cancel").dispatch_event("click")
    expect(progress).to_have_count(0)
    player.sees(line.play("1-13"))
    # The real limit is many seconds away. `./dev bench giving-up` goes all the way.
    run_python(player.page, LOWER_THE_LIMIT)
    player.press("Find the optimal")
    expect(player.page.locator(".message")).to_contain_text("gave up")
    expect(player.optimal).to_be_empty()
