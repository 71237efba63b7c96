"""Hints, previews, review and the editor, and how help is recorded."""

from dataclasses import replace

import pytest

from gridshift.errors import SearchGaveUp
from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.games.search import finish
from gridshift.play import coach
from gridshift.play.searches import Searches, Unfinished
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Asked, Refused, Tab, longer, shortest


def source(link):
    return dict([link.rsplit("&", 1)[1].split("=")])


def test_a_hint_comes_in_three_steps_after_one_question(device):
    tab = device.board("node-shift", NODES)
    with pytest.raises(Asked, match="Later scores for blue on this board will be marked assisted"):
        tab.do("hint", goal="blue")
    assert not any(key.endswith("|help") for key in device.records)
    move = tab.solution("blue")[0]
    assert tab.do("hint", goal="blue", agreed=True) == "3 clicks to all blue, at best."
    assert not any(cell.get("hinted") for cell in tab.view["picture"]["cells"])
    assert tab.do("hint") == f"Look at {move[1:]}."
    assert tab.do("hint") == f"Play {GAMES['node-shift'].narrator.move(move)}."
    tab.type(move)
    assert tab.view["hint"] is None
    assert tab.do("hint") == "2 clicks to all blue, at best."


@pytest.mark.parametrize(("game", "board"), [("light-grid", LIGHTS), ("colour-sort", STACKS)])
def test_following_hints_wins_at_the_optimum_but_is_not_perfect(device, game, board):
    tab = device.board(game, board)
    while not tab.view["result"]:
        for _ in range(3):
            tab.do("hint", agreed=True)
        said = tab.view["hint"]["text"]
        tab.type(said.removeprefix("Play ").removesuffix(".").lower().replace("stack ", ""))
    assert tab.row()["you"] == {
        "moves": tab.row()["optimal"],
        "perfect": False,
        "assisted": True,
        "hard": False,
    }


def test_help_marks_only_later_scores_of_that_goal(device):
    tab = device.board("node-shift", NODES)
    tab.win("blue")
    tab.do("reset")
    for goal in ("blue", "red"):
        tab.do("hint", goal=goal, agreed=True)
    for goal in ("blue", "red", "white"):
        tab.win(goal)
        tab.do("reset")
    assert [row["you"]["perfect"] for row in tab.view["scores"]] == [False, True, True]


def test_a_preview_shows_the_true_chain_and_counts_for_all_colours(device):
    tab = device.board("node-shift", NODES)
    with pytest.raises(Asked, match="for red, blue and white"):
        tab.do("preview")
    tab.do("preview", agreed=True)
    foreseen = tab.view["picture"]["cells"][9]["preview"]
    tab.do("press", cell=9)
    assert foreseen == [cell for cell, _ in tab.reply["motion"]["steps"]]
    device.set(hard=True)
    tab.do("reset")
    assert "preview" not in tab.view["picture"]["cells"][9]
    tab.win("white")
    assert tab.row("white")["you"]["assisted"]


def test_review_is_a_plain_replay_until_asked_then_finds_the_first_slip(device):
    tab = device.board("light-grid", LIGHTS)
    first = tab.solution()[0]
    wrong = next(cell for cell in ("A1", "A2", "A3", "B1", "B2") if cell not in tab.solution())
    tab.type(longer("light-grid", LIGHTS, f"{first} {wrong}"))
    review = device.review(tab, **source(tab.view["result"]["review"]))
    assert review.do("forward").startswith("Move 1:")
    assert "remaining" not in review.view["steps"][1]
    with pytest.raises(Refused, match="This is a replay"):
        review.do("press", cell=0)
    with pytest.raises(Asked):
        review.do("analyse")
    assert review.do("analyse", agreed=True).startswith(f"Move 2, {wrong}, lost the optimum. 4 taps to go")
    assert [step["remaining"] for step in review.view["steps"]] == [5, 4, 5, 4, 3, 2, 1, 0]
    for _ in range(4):
        review.do("best")
        review.do("look")
    assert (review.view["outlook"], review.view["at"]) == ("All lights off in 5 taps.", 1)
    tab.do("refresh")
    assert not tab.row()["you"]["assisted"]


def test_a_lost_attempt_can_be_reviewed_and_one_in_progress_cannot(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1")
    attempt = next(key for key in device.records if "|attempt|" in key).rsplit("|", 1)[1]
    with pytest.raises(Refused):
        device.review(tab, attempt=attempt)
    tab.type("A1 " * 9)
    assert "lost the optimum" in device.review(tab, attempt=attempt).do("analyse", agreed=True)


def test_a_friends_moves_are_help_unless_they_are_the_players_own(device):
    tab = device.board("light-grid", LIGHTS)
    own, other = longer("light-grid", LIGHTS, "A1 A1"), " ".join(tab.solution())
    tab.type(own)
    for name, code in (("Same", own), ("Better", other)):
        device.call("receive", text=code, name=name, place=tab.view["place"])
    tab.do("reset")
    better, same = (source(row["link"]) for row in tab.view["received"])
    for free in (same, {"code": own}, {"code": "A1"}):
        assert device.review(tab, **free).view["at"] == 0
    for spoiler in (better, {"code": other}, {"best": "solved"}):
        with pytest.raises(Asked):
            device.review(tab, **spoiler)
    assert device.review(tab, agreed=True, **better).view["title"] == "Sent by Better"
    tab.win()
    assert tab.row()["you"]["assisted"]


@pytest.mark.parametrize(
    ("game", "board", "hard"), [("shape-shift", SHAPES, False), ("light-grid", LIGHTS, True)]
)
def test_a_typed_code_is_no_way_round_having_no_undo_or_hints(device, game, board, hard):
    device.set(hard=hard)
    tab = device.board(game, board)
    tab.type("A1")
    with pytest.raises(Asked):
        device.review(tab, code="A1 B2")
    with pytest.raises(Refused, match="no hints"):
        device.review(tab, code="A1").do("analyse", agreed=True)


def test_a_solution_seen_through_the_editor_marks_the_daily(device):
    daily = device.daily("shape-shift")
    board = daily.view["place"]["board"]
    editor = Tab(device, "editor", game="shape-shift", board=None)
    editor.type(board.replace("/", "\n"))
    assert editor.do("solve") == f"Solvable in {len(daily.solution())} taps, and no fewer."
    device.review(editor, agreed=True, **source(editor.view["answers"][0]["link"]))
    daily.win()
    assert daily.row()["you"]["assisted"]


def test_the_editor_paints_explains_drafts_and_calls_the_unsolvable_unsolvable(device):
    shapes = Tab(device, "editor", game="shape-shift", board=None)
    shapes.do("brush", index=1)
    assert shapes.do("press", cell=0) == "A1, triangle."
    assert shapes.do("solve") == "This board is unsolvable."
    stacks = Tab(device, "editor", game="colour-sort", board=None)
    stacks.do("press", cell=0)
    assert stacks.view["problem"]
    assert stacks.view["link"] is None
    with pytest.raises(Refused):
        stacks.do("solve")


def test_analysis_agrees_with_solving_each_position():
    game = GAMES["node-shift"]
    line = Line.parse(game, NODES, longer("node-shift", NODES, "rD4 lA1", "blue"))
    remaining = [len(found.best) for found in finish(coach.analyse(line, "blue"))]
    assert remaining == [len(shortest(game.id, game.rules.format_board(b), "blue")) for b in line.boards]


def give_up(*_):
    yield 1
    raise SearchGaveUp("Too big.")


def test_a_search_that_gives_up_is_never_taken_for_unreachable():
    line = Line.parse(replace(GAMES["light-grid"], search=give_up), LIGHTS, "A1")
    outlooks = finish(coach.analyse(line, "solved"))
    assert coach.first_slip(outlooks) is None
    assert coach.tell_outlook(line, "solved", outlooks[0]) == "This position is too big to search."


def test_searches_report_progress_can_be_cancelled_and_remember_failure():
    def endless():
        while True:
            yield 1

    searches = Searches()
    for name, start in (("endless", endless), ("hopeless", give_up)):
        with pytest.raises(Unfinished):
            searches.result(name, start)
    assert 0 < searches.advance("endless") < searches.advance("endless")
    searches.cancel("endless")
    assert searches.advance("endless") is None
    while searches.advance("hopeless") is not None:
        pass
    with pytest.raises(SearchGaveUp, match="Too big"):
        searches.result("hopeless", give_up)


def test_a_lesson_plays_its_example_move_by_move_and_saves_nothing(device):
    lesson = Tab(
        device, "lesson", game="node-shift", board="RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl", example="rA1 lD4"
    )
    lesson.do("example")
    assert lesson.view["trace"].startswith("A1 → A2 → A3 → A4. It stops because")
    lesson.do("example")
    assert (lesson.view["count"], lesson.view["picture"]["mode"]["index"]) == ("2 clicks", 1)
    lesson.do("example")
    assert lesson.view["count"] == "1 click"
    assert device.records == {}
