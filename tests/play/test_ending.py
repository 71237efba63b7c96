"""The day's score out of four, and the screen that ends the day."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.games import GAMES
from gridshift.play.model.standing import DayStanding
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.scores import Score, board_mark, tell_mark
from gridshift.play.views.day import day_kind
from tests.play.device import FRIDAY, Refused, longer

KINDS = ["unplayed", "started", "won", "complete", "starred", "perfect"]


def score(over, *, helped=False, goal="solved"):
    return Score(goal, 5 + (over or 0), None if over is None else 5, helped, hard=False)


@st.composite
def days(draw):
    """Most wins are perfect, so that every kind of day comes up."""
    outcomes = st.sampled_from([(0, False)] * 8 + [(0, True), (2, False), (None, False), None])
    results = []
    for game in draw(st.sampled_from([list(GAMES)] * 4 + [["light-grid"], []])):
        wins = {goal: draw(outcomes) for goal in GAMES[game].rules.goals}
        scores = tuple(score(win[0], helped=win[1], goal=goal) for goal, win in wins.items() if win)
        results.append(Digest(FRIDAY.isoformat(), GAMES[game], "", FRIDAY, scores))
    return results


def kind_out_of_six(results):
    """The rule of the release that counted each of the six goals."""
    solved = sum(bool(result.scores) for result in results)
    if solved == 4:
        stars = sum(score.perfect for result in results for score in result.scores)
        return "perfect" if stars == 6 else "complete"
    return "won" if solved else "started" if results else "unplayed"


@given(days())
def test_no_day_is_marked_lower_than_out_of_six_and_only_all_six_have_the_top_mark(results):
    kind, before = day_kind(DayStanding(results)), kind_out_of_six(results)
    assert KINDS.index(kind) >= KINDS.index(before)
    assert (kind == "perfect") == (before == "perfect")


@pytest.mark.parametrize(
    ("scores", "mark", "words"),
    [
        ([], "–", "not solved"),
        ([score(3), score(0, helped=True), score(0)], "★", "perfect"),
        ([score(3), score(None), score(2)], "+2", "2 over"),
        ([score(0, helped=True)], "✓", "solved with help"),
        ([score(None)], "✓", "solved"),
    ],
)
def test_a_board_is_marked_by_its_best_goal(scores, mark, words):
    assert (board_mark(scores), tell_mark(scores)) == (mark, words)


def test_three_stars_and_a_bonus_with_one_board_over(device):
    device.daily().win()
    device.wait(1)
    nodes, lights = device.daily("node-shift"), device.daily()
    for goal in ("red", "blue"):
        nodes.do("reset")
        nodes.win(goal)
    lights.type(longer("light-grid", lights.view["place"]["board"], "A1 A1"))
    assert device.call("ending", day=None)["again"]["text"] == "Play Shape Shift"
    assert device.call("today")["ending"] is None
    device.daily("shape-shift").win()
    device.daily("colour-sort").win()
    ending, today = device.call("ending", day=None), device.call("today")
    assert today["totals"] == "3 of 4 stars · 1 bonus star · 2 moves over"
    assert today["ending"] == f"#/day?date={device.today}"
    assert [board["mark"] for board in ending["boards"]] == ["★", "★", "+2", "★"]
    assert ending["spoken"] == (
        "3 stars today. Node Shift: perfect, 1 bonus star. Shape Shift: perfect. Light Grid: 2 over. "
        "Colour Sort: perfect. 2-day streak. Your best day in a week."
    )
    assert ending["again"] == {
        "text": "Try Light Grid again",
        "link": f"#/light-grid/{device.today}?again=solved",
    }
    lights.do("reset")
    lights.do("hint", agreed=True)
    assert device.call("ending", day=None)["again"]["link"] == f"#/node-shift/{device.today}?again=white"


def test_a_day_finished_after_midnight_leads_through_its_own_boards_to_its_ending(device):
    for game in ("node-shift", "shape-shift"):
        device.daily(game).win(GAMES[game].rules.goals[0])
    lights = device.daily()
    device.wait(1)
    lights.win()
    assert lights.view["result"]["next_steps"][0]["link"] == f"#/colour-sort/{FRIDAY}"
    last = device.daily("colour-sort", FRIDAY)
    last.win()
    link = last.view["result"]["next_steps"][0]["link"]
    assert link == device.call("archive", day=str(FRIDAY))["ending"] == f"#/day?date={FRIDAY}"
    ending = device.call("ending", day=str(FRIDAY))
    assert (ending["title"], ending["remarks"], ending["can_share"]) == ("4 stars", ["1-day streak"], True)


def test_any_date_has_an_ending_and_a_future_one_gives_todays(device):
    assert device.call("ending", day=str(FRIDAY + timedelta(1)))["date"] == str(FRIDAY)
    first = device.call("ending", day=str(date.min))
    assert (first["title"], first["can_share"]) == ("0 of 4 solved", False)
    with pytest.raises(Refused, match="is not a date"):
        device.call("ending", day="Friday")


def card(device, day):
    return device.call("share.day", day=day.isoformat(), site="https://example.org/")["text"]


def test_the_card_of_a_day_won_too_late_claims_no_streak(device):
    device.daily().win()
    device.wait(5)
    late = FRIDAY + timedelta(1)
    device.daily(day=late).win()
    assert ("streak" in card(device, FRIDAY), "streak" in card(device, late)) == (True, False)


def test_one_colour_won_in_hard_mode_does_not_mark_the_others(device):
    tab = device.daily("node-shift")
    for goal, hard in [("red", True), ("blue", False)]:
        device.set(hard=hard)
        tab.do("reset")
        tab.win(goal)
        assert ("hard mode" in card(device, FRIDAY).lower()) == hard
        assert ("hard mode" in device.call("ending", day=None)["spoken"].lower()) == hard


def test_a_daily_finished_the_next_day_through_a_link_to_its_board_counts(device):
    tab = device.daily()
    tab.type("A1")
    device.wait(1)
    device.board("light-grid", tab.view["place"]["board"]).win()
    assert device.streak == 1
