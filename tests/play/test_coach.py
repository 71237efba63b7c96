"""Hints, previews, review and the editor, and how help is recorded."""

from dataclasses import replace

import pytest

from gridshift.errors import SearchGaveUp
from gridshift.games import GAMES
from gridshift.games.analysis import analyse, slip_numbers
from gridshift.games.coach import Coach
from gridshift.games.line import Line
from gridshift.games.search import finish
from gridshift.play.model.hints import tell_outlook
from gridshift.play.model.searches import Searches, SearchPending
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Asked, Refused, Tab, longer, shortest


def source(link):
    return dict([link.rsplit("&", 1)[1].split("=")])


def hinted(tab):
    return tuple(at for at, cell in enumerate(tab.view["picture"]["cells"]) if cell.get("hinted"))


def test_a_hint_gives_the_idea_then_the_place_then_the_move_after_one_question(device):
    tab, game = device.board("node-shift", NODES), GAMES["node-shift"]
    advice = finish(game.coach.advise(game.rules.parse_board(NODES), "blue", tab.solution("blue")))
    with pytest.raises(Asked, match="a win with blue on this board earns no star"):
        tab.do("hint", goal="blue")
    assert not any(key.endswith("|help") for key in device.records)
    tab.do("hint", goal="blue", agreed=True)
    assert tab.view["hint"]["title"] == game.coach.idea(advice.reason.idea).name
    assert tab.view["hint"]["text"] == f"{advice.reason.text} You can win with blue in 3 more clicks."
    assert set(hinted(tab)) == set(advice.reason.cells)
    assert tab.do("hint").startswith(f"A best click starts from {advice.move[1:]}. {advice.reason.text}")
    assert tab.do("hint").startswith(f"Play {game.narrator.move(advice.move)}.")
    tab.do("press", cell=hinted(tab)[0])
    assert (tab.view["last_move"], tab.view["hint"]) == (advice.move, None)
    # The colour is remembered, also on another visit.
    assert device.board("node-shift", NODES).do("hint").endswith("You can win with blue in 2 more clicks.")


def test_a_hint_that_tells_nothing_new_costs_nothing(device, monkeypatch):
    monkeypatch.setitem(vars(GAMES["light-grid"]), "coach", Coach())
    tab = device.board("light-grid", LIGHTS)
    assert tab.do("hint") == tab.view["hint"]["text"] == "You can win in 5 more taps."
    with pytest.raises(Asked):
        tab.do("hint")
    tab.win()
    assert tab.row()["you"]["perfect"]


@pytest.mark.parametrize(
    ("game", "board", "goal"),
    [("light-grid", LIGHTS, "solved"), ("colour-sort", STACKS, "solved"), ("node-shift", NODES, "red")],
)
def test_pressing_what_hints_mark_wins_at_the_optimum_but_is_not_perfect(device, game, board, goal):
    tab = device.board(game, board)
    while not tab.view["result"]:
        for _ in range(3):
            tab.do("hint", goal=goal, agreed=True)
        if GAMES[game].rules.cells_per_move == 1:
            tab.do("press", cell=hinted(tab)[0])
        else:
            tab.type(tab.view["hint"]["text"].split(".")[0])
    assert tab.view["result"]["title"] == "Solved with help"
    assert tab.row(goal)["you"] == {
        "moves": tab.row(goal)["optimal"],
        "perfect": False,
        "assisted": True,
        "hard": False,
    }


def test_help_marks_only_later_scores_of_that_goal(device):
    tab = device.board("node-shift", NODES)
    tab.win("blue")
    tab.do("reset")
    # Red's first hint has no clue, so only its second step is help.
    for goal in ("blue", "red", "red"):
        tab.do("hint", goal=goal, agreed=True)
    for goal in ("blue", "red", "white"):
        tab.win(goal)
        tab.do("reset")
    assert [row["you"]["perfect"] for row in tab.view["scores"]] == [False, True, True]


def test_review_is_a_plain_replay_until_asked_then_finds_the_first_slip(device):
    tab = device.board("light-grid", LIGHTS)
    first = tab.solution()[0]
    wrong = next(cell for cell in ("A1", "A2", "A3", "B1", "B2") if cell not in tab.solution())
    tab.type(longer("light-grid", LIGHTS, f"{first} {wrong}"))
    review = device.review(tab, **source(tab.view["result"]["review"]))
    assert review.do("forward").startswith("Move 1.")
    assert "remaining" not in review.view["steps"][1]
    with pytest.raises(Refused, match="This is a replay"):
        review.do("press", cell=0)
    with pytest.raises(Asked):
        review.do("analyse")
    said = review.do("analyse", agreed=True)
    assert said.startswith("Move 2 brought the win no nearer. The board is shown as it was before move 2.")
    assert review.view["explanation"]["text"].startswith(f"You tapped {wrong} more than once")
    assert review.view["explanation"]["text"] in said
    assert [step["remaining"] for step in review.view["steps"]] == [5, 4, 5, 4, 3, 2, 1, 0]
    for _ in range(4):
        review.do("best")
        review.do("look")
    assert (review.view["outlook"], review.view["at"]) == ("All lights off in 5 taps.", 1)
    tab.do("refresh")
    assert not tab.row()["you"]["assisted"]


def test_a_review_reopens_where_the_tab_left_it_unless_its_moves_have_changed(device):
    tab = device.board("light-grid", LIGHTS)
    review = device.review(tab, code="A1 A1 B2")
    review.do("analyse", agreed=True)
    review.do("go", to=2)
    arguments = {"place": tab.view["place"], "earlier": review.state}
    assert Tab(device, "review", source={"code": "A1 A1 B2"}, **arguments).view == review.view
    assert Tab(device, "review", source={"code": "A1 A1"}, **arguments).view["at"] == 0


def test_a_review_reopens_without_the_coach_once_a_levels_help_has_lapsed(device):
    tab = device.level("light-grid", 20)
    review = device.review(tab, code="A1 A1")
    review.do("analyse", agreed=True)
    device.wait(1)
    again = Tab(device, "review", place=tab.view["place"], source={"code": "A1 A1"}, earlier=review.state)
    assert (review.view["analysed"], again.view["analysed"]) == (True, False)


def test_a_lost_attempt_can_be_reviewed_and_one_in_progress_cannot(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1")
    attempt = next(key for key in device.records if "|attempt|" in key).rsplit("|", 1)[1]
    with pytest.raises(Refused):
        device.review(tab, attempt=attempt)
    tab.type("A1 " * 9)
    assert "Four taps on one tile cancel" in device.review(tab, attempt=attempt).do("analyse", agreed=True)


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
    remaining = [len(found.best) for found in finish(analyse(line, "blue"))]
    assert remaining == [len(shortest(game.id, game.rules.format_board(b), "blue")) for b in line.boards]


def give_up(*_):
    yield 1
    raise SearchGaveUp("Too big.")


def test_a_search_that_gives_up_is_never_taken_for_unreachable():
    line = Line.parse(replace(GAMES["light-grid"], search=give_up), LIGHTS, "A1")
    outlooks = finish(analyse(line, "solved"))
    assert slip_numbers(outlooks) == []
    assert tell_outlook(line, "solved", outlooks[0]) == "This position is too big to search."


def test_searches_report_progress_can_be_cancelled_and_remember_failure():
    def endless():
        while True:
            yield 1

    searches = Searches()
    for name, start in (("endless", endless), ("hopeless", give_up)):
        with pytest.raises(SearchPending):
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
