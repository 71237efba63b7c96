"""Dailies, streaks, the archive and the statistics."""

import json
import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.games import GAMES
from gridshift.play.values.streaks import current_streak, longest_streak, with_days
from tests.play.device import FRIDAY, Device, Refused, longer


def test_any_win_keeps_a_streak_and_a_missed_day_ends_it(device):
    device.daily("node-shift").win("blue")
    device.wait(1)
    assert device.streak == 1
    device.daily("shape-shift").win()
    assert device.streak == 2
    device.wait(3)
    assert device.streak == 0
    device.daily(day=device.today - timedelta(2)).win()
    assert device.streak == 0
    device.daily().win()
    statistics = device.call("statistics")
    assert (statistics["streak"], statistics["longest_streak"], statistics["all"]["won"]) == (1, 2, 4)


@pytest.mark.parametrize(("days_later", "longest"), [(1, 1), (2, 0)])
def test_a_daily_counts_until_the_end_of_the_day_after(device, days_later, longest):
    tab = device.daily()
    tab.type(tab.solution()[0])
    device.wait(days_later)
    assert len(device.call("today")["unfinished"]) == longest
    tab.win()
    assert device.call("statistics")["longest_streak"] == longest
    assert device.daily().view["moves"] == 0


def test_a_traveller_who_skips_a_date_makes_it_up():
    """They win in Los Angeles on 5 January, and land in Sydney on the 7th."""
    device = Device(date(2027, 1, 5))
    device.daily().win()
    device.wait(2)
    assert device.call("today")["unfinished"] == [
        {
            "text": "Play one of yesterday’s boards",
            "reason": "Win it today to save your 1-day streak",
            "link": "#/archive?date=2027-01-06",
        }
    ]
    device.daily().win()
    device.daily("shape-shift", date(2027, 1, 6)).win()
    assert (device.call("today")["unfinished"], device.streak) == ([], 3)
    assert not any(day["late"] for day in device.call("today")["week"])


def test_midnight_says_that_yesterday_can_still_save_a_streak(device):
    device.daily().win()
    device.wait(1)
    tab = device.daily()
    device.wait(1)
    tab.do("new_day", opened_on="2026-12-26", reading=False)
    assert tab.reply["handover"]["say"].endswith("Yesterday’s boards can still save your streak today.")


def test_today_offers_yesterday_only_to_a_player_with_a_streak_or_a_game_there(device):
    assert device.call("today")["unfinished"] == []
    reset = device.daily()
    reset.type("A1")
    reset.do("reset")
    device.wait(1)
    assert [game["text"] for game in device.call("today")["unfinished"]] == ["Finish yesterday’s Light Grid"]


def lose(tab):
    tab.type("A1 " * tab.view["budget"]["limit"])


def archive_row(device, day, game):
    rows = device.call("archive", day=day.isoformat())["results"]
    return next(row["text"] for row in rows if row["game"] == game)


def test_one_row_says_that_yesterday_can_save_the_streak_and_the_archive_agrees(device):
    device.daily().win()
    device.wait(1)
    saturday = device.today
    lose(device.daily("shape-shift"))
    device.wait(1)
    assert device.call("today")["unfinished"] == [
        {
            "text": "Try yesterday’s Shape Shift again",
            "reason": "Win it today to save your 1-day streak",
            "link": "#/shape-shift/2026-12-26",
        }
    ]
    assert device.call("archive", day="2026-12-26")["verdict"].startswith("Win any of these today")
    assert re.fullmatch(r"Lost after \d+ taps\.", archive_row(device, saturday, "shape-shift"))
    assert archive_row(device, saturday, "light-grid") == "Not played."
    tab = device.daily("shape-shift", saturday)
    tab.do("reset")
    tab.win()
    assert (device.call("today")["unfinished"], device.streak) == ([], 2)


def test_two_unfinished_boards_make_one_row_and_a_day_that_counts_makes_none(device):
    lose(device.daily("shape-shift"))
    device.daily("node-shift").type("rA1")
    safe = Device(records=device.records)
    safe.daily().win()
    for each in (device, safe):
        each.wait(1)
    assert [row["text"] for row in device.call("today")["unfinished"]] == ["Finish yesterday’s Node Shift"]
    assert safe.call("today")["unfinished"] == []
    assert archive_row(safe, FRIDAY, "node-shift") == "In progress: 1 click."


def test_a_score_stays_on_its_card_whatever_is_undone(device):
    tab = device.daily()
    tab.type(longer("light-grid", tab.view["place"]["board"], "A1 A1"))
    moves = tab.view["moves"]
    tab.do("undo")
    card = device.call("today")["cards"][2]
    assert card["card_line"] is None
    assert card["scores"][0]["card"] == {
        "count": f"{moves} taps",
        "note": "+2",
        "spoken": f"Solved in {moves} taps, 2 over optimal.",
    }
    device.wait(1)
    assert device.call("today")["unfinished"] == []


def test_today_follows_the_day_to_its_end_and_the_calendar_tells_the_days_apart(device):
    def heading():
        view = device.call("today")
        return view["title"], view["totals"]

    assert heading() == ("4 boards for today", "Each begins with a short lesson")
    tab = device.daily()
    tab.type(longer("light-grid", tab.view["place"]["board"], "A1 A1"))
    assert heading() == ("1 of 4 solved", "0 of 4 stars · 2 moves over")
    device.wait(1)
    assert heading() == ("4 boards for today", "Solve one to keep your streak")
    device.win_day(every_goal=False)
    assert heading() == ("Day complete", "4 of 4 stars")
    device.wait(1)
    device.win_day()
    assert heading() == ("A perfect day", "Every puzzle in the fewest moves")
    device.daily(day=FRIDAY - timedelta(1)).win()
    week = device.call("today")["week"]
    assert [day["kind"] for day in week] == [*["unplayed"] * 3, "won", "won", "starred", "perfect"]
    assert "".join(day["letter"] for day in week) == "MTWTFSS"
    assert week[3]["label"] == "Thursday 24 December, 1 of 4 solved, too late for the streak"
    calendar = device.call("archive", day=None)["days"][20:27]
    assert [day["label"] for day in calendar] == [day["label"] for day in week]
    statistics = device.call("statistics")
    assert (statistics["complete_days"], statistics["perfect_days"]) == (2, 1)


def test_the_panel_is_kept_for_the_next_morning(device):
    device.daily().win()
    device.call("today")
    device.do_chores()
    kept = json.loads(device.records["view|2026-12-26|#/"])["reply"]
    tomorrow = Device(FRIDAY + timedelta(1), device.records).call("today")
    assert kept == {name: part for name, part in tomorrow.items() if name != "cards"}


def test_a_friends_link_opens_tomorrow_also_without_a_score(device, friend):
    friend.wait(1)
    device.call("receive", text=friend.daily().share())
    assert device.daily(day=friend.today).view["name"] == "Saturday 26 December"


def test_a_board_is_in_play_from_its_first_move_until_it_ends(device):
    tab = device.daily()
    in_play = [tab.view["in_play"]]
    for step in (lambda: tab.type("A1"), lambda: tab.do("reset"), tab.win, lambda: tab.do("reset")):
        step()
        in_play.append(tab.view["in_play"])
    assert in_play == [False, True, True, False, True]


def test_a_clock_set_back_loses_nothing(device):
    device.daily().win()
    device.wait(1)
    device.daily().win()
    device.daily("node-shift").type("rA1")
    device.wait(-1)
    assert device.streak == 1
    device.wait(-30)
    assert device.daily("node-shift", FRIDAY + timedelta(1)).view["moves"] == 1
    device.wait(31)
    assert device.streak == 2


@pytest.mark.parametrize("ahead", [1, 3, 7, 400])
def test_future_dates_stay_closed_although_they_are_dealt_ahead(device, ahead):
    device.do_chores()
    with pytest.raises(Refused, match="That board opens on"):
        device.daily(day=FRIDAY + timedelta(ahead))


def test_a_friends_link_opens_two_days_ahead_and_counts_when_the_day_comes(device, friend):
    friend.wait(2)
    sent = friend.daily()
    sent.win()
    device.call("receive", text=sent.share())
    device.daily(day=friend.today).win()
    assert (device.streak, device.call("statistics")["all"]["won"]) == (0, 0)
    device.wait(2)
    assert (device.streak, device.call("statistics")["all"]["won"]) == (1, 1)


def test_a_friends_link_three_days_ahead_stays_closed(device, friend):
    friend.wait(3)
    with pytest.raises(Refused, match="opens on Monday 28 December"):
        device.call("receive", text=friend.daily().share())


@given(st.sets(st.integers(-12, 3)))
def test_runs_agree_with_counting_days(offsets):
    runs = ()
    for offset in offsets:
        runs = with_days(runs, [FRIDAY + timedelta(offset)])

    def ending_on(offset):
        return 1 + ending_on(offset - 1) if offset in offsets else 0

    assert current_streak(runs, FRIDAY) == (ending_on(0) or ending_on(-1))
    assert longest_streak(runs, FRIDAY) == max(map(ending_on, range(-12, 1)))


def test_the_archive_shows_each_days_results(device):
    device.daily().win()
    device.daily("shape-shift").type("A1")
    archive = device.call("archive", day="2031-01-01")
    assert (archive["month"], archive["date"], archive["later"]) == ("December 2026", "2026-12-25", None)
    assert archive["days"][24]["label"] == "Friday 25 December, 1 of 4 solved"
    assert [day["open"] for day in archive["days"]] == [True] * 25 + [False] * 6
    assert [row["standing"] for row in archive["results"]] == ["unplayed", "started", "perfect", "unplayed"]
    assert len(device.call("archive", day="2024-02-10")["days"]) == 29
    assert device.call("archive", day="0001-01-01")["earlier"] is None


def test_the_chart_counts_each_goal_once_by_its_best(device):
    tab = device.daily()
    for detour in ("A1 A1 A1 A1", "A1 A1"):
        tab.type(longer("light-grid", tab.view["place"]["board"], detour))
        tab.do("reset")
    device.daily("colour-sort").win()
    tally = device.call("statistics")["all"]
    assert [bar["count"] for bar in tally["over_optimal"]] == [1, 0, 1, 0, 0, 0]
    assert (tally["won"], tally["perfect"]) == (2, 1)


def test_chores_cache_a_week_of_opening_views_and_drop_old_ones(device):
    device.do_chores()
    last_day = FRIDAY + timedelta(7)
    cached = {
        game: json.loads(device.records[f"view|{last_day}|#/{game}/{last_day}"])["reply"] for game in GAMES
    }
    device.wait(7)
    for game, view in cached.items():
        assert view["picture"] == device.daily(game).view["picture"]
    device.wait(1)
    device.do_chores()
    assert not [key for key in device.records if key.startswith(f"view|{FRIDAY}")]


def test_launch_and_a_move_read_no_more_after_many_days(device):
    def records_read():
        device.call("today")
        launch = sum(map(len, device.last_loaded.values()))
        tab = device.daily()
        tab.type(tab.solution()[0])
        move = sum(map(len, device.last_loaded.values()))
        tab.win()
        device.wait(1)
        return launch, move

    counts = [records_read() for _ in range(12)]
    assert counts[-1] == counts[8]


@pytest.mark.parametrize("text", ["2026-02-30", "25-12-2026", "20261225", "2026-W52-5", "٢٠٢٦-١٢-٢٥", ""])
def test_a_bad_date_is_refused(device, text):
    with pytest.raises(Refused, match="is not a date"):
        device.call("table.open", place={"game": "light-grid", "date": text})


def test_the_first_day_of_the_calendar_can_be_played(device):
    assert "Perfect" in device.daily(day=date.min).win()
