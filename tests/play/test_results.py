"""What the game screen says of an attempt, and where it leads."""

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from tests.play.device import FRIDAY, LIGHTS, NODES, SHAPES, STACKS, Refused, Tab, longer


def steps(tab):
    return [(step["label"], step["link"] or step["goal"]) for step in tab.view["result"]["next_steps"]]


def figures(tab):
    return [tuple(figure.values()) for figure in tab.view["result"]["figures"]]


def milestones(tab):
    return [milestone["title"] for milestone in tab.view["result"]["milestones"]]


def test_perfect_one_over_and_further_off_are_told_apart_and_offer_another_try(device):
    tab, titles = device.board("colour-sort", STACKS), []
    for detour in ("1-4 4-5 5-4", "3-4 4-5", ""):
        tab.type(longer("colour-sort", STACKS, detour))
        titles.append((tab.view["result"]["title"], steps(tab)[1:]))
        tab.do("reset")
    again = [(f"Try for {len(tab.solution())}", "solved")]
    assert titles == [("Sorted, 3 over", again), ("Sorted, 1 over", again), ("Perfect", [])]


def test_each_result_leads_to_the_next_unsolved_board_and_the_last_to_the_days_ending(device):
    leads, ending = [], f"#/day?date={FRIDAY}"
    for game in GAMES:
        device.call("introduce", game=game)
    for game in GAMES.values():
        tab = device.daily(game.id)
        tab.win(game.rules.goals[0])
        leads.append(steps(tab)[0][1])
    assert leads == ["#/shape-shift", "#/light-grid", "#/colour-sort", ending]
    assert tab.view["result"]["ends_today"]
    nodes = device.daily("node-shift")
    assert steps(nodes) == [("See your day", ending), ("Try white", "white")]
    assert (
        nodes.do("reset", goal="blue")
        == nodes.reply["notice"]
        == "Reset. Trying for blue, which can be done in 5."
    )
    nodes.win("blue")
    assert (milestones(nodes), steps(nodes)[1]) == ([], ("Try white", "white"))
    nodes.do("reset")
    assert "Three perfect colours." in nodes.win("white")
    assert steps(nodes) == [("See your day", ending)]


def test_only_the_first_week_long_streak_is_a_moment(device):
    found = []
    for day in range(15):
        if day != 7:
            tab = device.daily()
            tab.win()
            found += [(day, title) for title in milestones(tab)]
        device.wait(1)
    assert found == [(6, "A whole week")]


def test_a_result_says_who_was_beaten_and_tied(device):
    tab = device.board("light-grid", LIGHTS)
    for name, detour in (("Slow", "A1 A1 A1 A1"), ("Level", "B2 B2"), ("Quick", "")):
        device.call("receive", text=longer("light-grid", LIGHTS, detour), name=name, place=tab.view["place"])
    tab.type(longer("light-grid", LIGHTS, "A1 A1"))
    assert tab.view["result"]["text"].endswith("You beat Slow. You tied with Level. You are behind Quick.")
    assert figures(tab) == [
        ("You", 7, False, "+2"),
        ("Top", 5, True, "Quick"),
        ("Optimal", 5, False, "proven"),
    ]


@pytest.mark.parametrize(("helped", "holder"), [(True, "Ada"), (False, "you")])
def test_a_friends_perfect_win_outranks_an_equal_one_only_if_that_had_help(device, helped, holder):
    tab = device.board("light-grid", LIGHTS)
    device.call("receive", text=" ".join(tab.solution()), name="Ada", place=tab.view["place"])
    if helped:
        tab.do("hint", agreed=True)
    said = tab.win()
    assert figures(tab)[:2] == [
        ("You", 5, not helped, "with help" if helped else "perfect"),
        ("Top", 5, True, holder),
    ]
    assert tab.row()["top"]["holder"] == holder
    assert ("You are behind Ada." if helped else "You tied with Ada.") in said


def test_a_lost_attempt_has_no_score_of_its_own(device):
    tab = device.board("shape-shift", SHAPES)
    tab.type("A1 " * 10)
    assert [moves for _name, moves, *_rest in figures(tab)] == [None, None, 6]
    assert tab.view["result"]["remark"] == "Not solved in 10 taps."


def test_practice_leads_to_the_next_board(device):
    tab = Tab(device, "table", place={"game": "light-grid", "board": LIGHTS, "level": "easy", "size": 3})
    tab.win()
    assert steps(tab)[0] == ("Next board", "#/light-grid/new?level=easy&size=3")


@pytest.mark.parametrize("game", GAMES)
def test_levels_lead_on_and_the_last_of_a_chapter_completes_it(device, game):
    levels, second_chapter = path_of(game).levels, path_of(game).chapters[1]
    chapter = [level for level in levels if level.chapter == levels[0].chapter]
    for level in chapter:
        tab = device.level(game, level.number)
        assert tab.view["lesson"]["text"]
        tab.win(level.goal)
        example = ("Next chapter", f"#/{game}/path?chapter={second_chapter.id}&example=open")
        next_level = ("Next level", f"#/{game}/level/{level.number + 1}")
        daily = [("Play today’s board", f"#/{game}")] * (level.number == 3)
        assert steps(tab) == [*daily, next_level, *[example] * (level == chapter[-1])]
        assert milestones(tab) == ["Chapter complete"] * (level == chapter[-1])
    with pytest.raises(Refused, match=f"has levels 1 to {len(levels)}"):
        device.level(game, len(levels) + 1)


def test_a_level_won_in_another_colour_says_so_and_offers_a_retry(device):
    level = path_of("node-shift").levels[8]
    tab = device.level("node-shift", level.number)
    other = next(
        goal for goal in GAMES["node-shift"].rules.goals if goal != level.goal and tab.solution(goal)
    )
    tab.win(other)
    assert tab.view["result"]["text"].endswith(f"This puzzle asks for {level.goal}.")
    assert (tab.view["result"]["won"], steps(tab)[0]) == (False, ("Try again", level.goal))


def test_the_spare_taps_and_the_hard_mark_are_named_only_while_they_are_true(device):
    shapes = device.board("shape-shift", SHAPES)
    assert shapes.view["budget"]["text"] == "You have 4 taps to spare."
    shapes.type("A1 " * 9)
    assert (shapes.view["budget"]["text"], shapes.view["reset_warning"]["yes"]) == (
        "1 tap left.",
        "Start over",
    )
    nodes = device.board("node-shift", NODES)
    nodes.type("rA1")
    assert nodes.view["reset_warning"] is None
    device.set(hard=True)
    nodes.do("refresh")
    assert ("hard mode" in nodes.view["subtitle"], bool(nodes.view["reset_warning"])) == (False, True)
    nodes.do("reset")
    assert "hard mode" in nodes.view["subtitle"]


def test_the_timer_adds_up_what_the_tab_reports_until_the_end(device):
    device.set(timer=True)
    tab = device.board("light-grid", LIGHTS)
    for move, seconds in zip([*tab.solution(), "A1"], (50, 20, 0, 0, 5, 99), strict=True):
        tab.take(
            device.call("table.act", state=tab.state, action={"kind": "type", "text": move}, seconds=seconds)
        )
    assert tab.view["result"]["text"].endswith("Time: 1\u00a0min 15\u00a0s.")
    tab.do("reset")
    assert tab.view["seconds"] == 0


@pytest.mark.parametrize(
    ("code", "reading", "stays"), [("", False, False), ("", True, True), ("A1", False, True)]
)
def test_at_midnight_a_board_stays_only_if_it_is_in_play_or_being_read(device, code, reading, stays):
    tab, other = device.daily(), device.board("light-grid", LIGHTS)
    if code:
        tab.type(code)
    device.wait(1)
    for each in (tab, other):
        each.do("new_day", opened_on=FRIDAY.isoformat(), reading=reading)
    link = f"#/light-grid/{FRIDAY}" if stays else "#/light-grid"
    assert (tab.reply["handover"]["stays"], tab.reply["handover"]["link"]) == (stays, link)
    assert "handover" not in other.reply


def test_a_board_is_graded_apart_from_opening_it(device):
    tab = device.daily()
    assert tab.view["grade"] is None
    device.call("table.grade", place=tab.view["place"])
    tab.do("refresh")
    assert tab.view["grade"]["name"] == f"Difficulty {tab.view['grade']['band']} of 5"


@pytest.mark.parametrize("game", GAMES)
def test_a_move_says_its_news_and_count_within_twelve_words(device, game):
    tab = device.daily(game)
    for number, move in enumerate(tab.solution(GAMES[game].rules.goals[0])[:-1], 1):
        budget = tab.view["budget"]
        count = (
            f"{GAMES[game].count(budget['limit'] - number)} left."
            if budget
            else f"{GAMES[game].count(number)}."
        )
        news, found, _ = tab.type(move).partition(f" {count}")
        assert found
        assert len(f"{news} {count}".split()) <= 12


def test_the_first_level_shows_only_the_next_press_until_the_player_strays(device):
    tab, level = device.level("colour-sort", 1), path_of("colour-sort").levels[0]
    for cell in GAMES["colour-sort"].rules.cells_of((), level.guided_moves[0]):
        assert [at for at, shown in enumerate(tab.view["picture"]["cells"]) if "hinted" in shown] == [cell]
        assert not tab.view["shows_controls"]
        tab.do("press", cell=cell)
    lights = device.level("light-grid", 1)
    lights.type("A1")
    assert lights.view["shows_controls"]


def test_bettering_a_level_is_a_moment_only_for_the_chapters_last_star(device):
    for level in path_of("light-grid").levels[:5]:
        device.level("light-grid", level.number).win()
    tab, found = device.level("light-grid", 6), []
    for detour in ("A1 A1 A1 A1", "A1 A1", ""):
        tab.type(longer("light-grid", tab.view["place"]["board"], detour))
        found += milestones(tab)
        tab.do("reset")
    assert found == ["Chapter complete", "A perfect chapter"]
    device.set(hard=True)
    tab.win()
    assert (tab.view["result"]["perfect"], milestones(tab)) == (True, [])


def test_the_last_level_and_then_the_last_star_complete_the_path(device):
    *earlier, last = path_of("light-grid").levels
    for level in earlier:
        device.level("light-grid", level.number).win()
    tab, found = device.level("light-grid", last.number), []
    for detour in ("A1 A1 A1 A1", "A1 A1", "", ""):
        tab.type(longer("light-grid", last.board, detour))
        found += milestones(tab)
        tab.do("reset")
    assert found == ["Path complete", "A perfect Path"]


def test_each_attempt_at_a_game_without_undo_has_its_own_time(device):
    device.set(timer=True)
    tab = device.board("shape-shift", SHAPES)
    tab.take(device.call("table.act", state=tab.state, action={"kind": "type", "text": "A1"}, seconds=100))
    tab.do("reset")
    assert tab.view["seconds"] == 0


@pytest.mark.parametrize("action", ["reset", "undo"])
def test_the_switch_on_a_won_board_is_not_taken_for_another_tab(device, action):
    tab = device.board("node-shift", NODES)
    tab.win("blue")
    tab.do("switch")
    assert "another tab" not in tab.do(action)
