"""Positions where the player slipped come back as puzzles."""

from datetime import timedelta
from urllib.parse import parse_qsl

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from gridshift.play.model import second_chances
from gridshift.play.model.slips import MOST_PAUSES_FOR_START, find_chances
from gridshift.play.saves.index_records import Chances, PastGame
from tests.games.lights.plain import Lights
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Device, Tab, longer, shortest

BOARDS = {"node-shift": NODES, "shape-shift": SHAPES, "light-grid": LIGHTS, "colour-sort": STACKS}
ENDLESS = "abad/baba/cdcf/dcdc/efeh/fefe/ghgj/hghg/ijil/jiji/klkb/lklk/-/-"
FIVE_BY_FIVE = "11000/10000/00100/01110/00100"


def found(device):
    view = device.call("second_chances", search=False)
    while view["searching"]:
        view = device.call("second_chances", search=True)
    return view


def place_in(link):
    game, _, query = link.removeprefix("#/").partition("?")
    return {
        "game": game,
        **{name: int(text) if name in ("rank", "par", "size") else text for name, text in parse_qsl(query)},
    }


def open_chance(device, row):
    device.call("table.prove", place=place_in(row["link"]))
    return Tab(device, "table", place=place_in(row["link"]))


def next_puzzle(device, game=None, idea=None, give_up=None):
    board = give_up and give_up.view["place"]["board"]
    return open_chance(device, device.call("train.next", game=game, idea=idea, give_up=board))


def slip(tab, detour="A3 A3", goal="solved"):
    place = tab.view["place"]
    tab.type(longer(place["game"], place["board"], detour, goal))
    return tab


@pytest.mark.parametrize("game_id", GAMES)
def test_a_turned_board_is_another_board_with_the_same_optima(game_id):
    rules, board = GAMES[game_id].rules, BOARDS[game_id]
    turned = rules.format_board(rules.turned(rules.parse_board(board)))
    assert turned != board
    assert rules.format_board(rules.parse_board(turned)) == turned
    for goal in rules.goals:
        assert len(shortest(game_id, turned, goal)) == len(shortest(game_id, board, goal))


def test_perfect_games_and_guided_levels_give_none(device):
    device.board("light-grid", LIGHTS).win()
    slip(device.level("light-grid", 2))
    view = device.call("second_chances", search=False)
    assert (view["chances"], view["searching"], view["advice"]) == ([], False, None)


def test_the_guides_exploring_chase_gives_none(device):
    tab = device.level("light-grid", 56)
    board = tab.view["place"]["board"]
    tab.type(" ".join(Lights.parse(board).chase()))
    tab.do("reset")
    tab.win()
    assert found(device)["chances"] == []


def test_a_slip_comes_back_the_next_day_until_it_is_solved_in_the_fewest_moves(device):
    device.board("light-grid", FIVE_BY_FIVE).type("A1 A1 A1 D3")
    view = found(device)
    (row,) = view["chances"]
    assert row["text"] == "Light Grid: Win in 1 tap from where you slipped on Friday 25 December."
    assert view["advice"]["link"] == "#/light-grid/path?chapter=whole-cross"
    tab = next_puzzle(device)
    assert tab.view["place"]["board"] == "00000/00000/00100/01110/00100"
    assert tab.view["lesson"]["title"] == "Whole crosses"
    slip(tab)
    assert tab.view["result"]["next_steps"][0]["link"] == "#/train/next"
    assert found(device)["summary"] == "Your next second chance comes on Saturday 26 December."
    device.wait(1)
    assert found(device)["chances"] == [row]
    tab = next_puzzle(device)
    assert tab.view["moves"] == 0
    tab.win()
    device.wait(10)
    assert found(device)["chances"] == []
    assert found(device)["advice"] == view["advice"]


def test_a_long_one_starts_as_its_last_two_moves_and_grows_after_1_3_and_7_days(device):
    device.board("shape-shift", SHAPES).type("A1 " * 10)
    start, played = device.today, []
    for _ in range(14):
        # The schedule must come from the boards' own records alone.
        device.records = {key: text for key, text in device.records.items() if key.startswith("board|")}
        if found(device)["chances"]:
            tab = next_puzzle(device)
            tab.win()
            played.append(((device.today - start).days, tab.view["moves"]))
        device.wait(1)
    assert played == [(0, 2), (1, 3), (4, 4), (11, 6)]


def test_at_most_two_come_in_a_day_and_then_fresh_puzzles(device):
    for number in (20, 21, 22):
        slip(device.level("light-grid", number))
    for _ in range(2):
        assert found(device)["chances"]
        assert device.call("train")["puzzle"]["title"] == "A second chance"
        next_puzzle(device).win()
    assert found(device)["chances"] == []
    assert next_puzzle(device).view["place"]["rank"]


def test_a_chance_that_is_begun_outlasts_newer_slips(device, monkeypatch):
    monkeypatch.setattr(second_chances, "BOARDS_SEARCHED", 1)
    device.board("shape-shift", SHAPES).type("A1 " * 10)
    found(device)
    next_puzzle(device).win()
    device.wait(1)
    slip(device.board("light-grid", FIVE_BY_FIVE))
    assert [row["picture"]["game"] for row in found(device)["chances"]] == ["shape-shift", "light-grid"]


def test_a_search_that_does_not_end_is_cut_short():
    blank = Chances("2026-12", GAMES["colour-sort"], ENDLESS, (PastGame("solved", "1-13 3-14"),))
    assert sum(1 for _ in find_chances(blank)) == MOST_PAUSES_FOR_START


def test_help_with_a_first_move_marks_no_other_board_and_does_not_block_clearing(device):
    original = device.board("light-grid", FIVE_BY_FIVE)
    original.type("A5 A1 D3 A5")
    found(device)
    tab = next_puzzle(device)
    for _ in range(3):
        tab.do("hint", agreed=True)
    tab.win()
    device.wait(1)
    assert found(device)["chances"]
    next_puzzle(device).win()
    device.wait(1)
    assert found(device)["chances"] == []
    original.do("reset")
    original.win()
    assert original.row()["you"]["perfect"]


def test_a_chance_is_never_a_level_of_the_path(device):
    first = path_of("light-grid").levels[1]
    rules = GAMES["light-grid"].rules
    slip(
        device.board("light-grid", rules.format_board(rules.play(rules.parse_board(first.board), "D1"))),
        "D1 B2",
    )
    boards = [open_chance(device, row).view["place"]["board"] for row in found(device)["chances"]]
    assert first.board not in boards
    assert rules.format_board(rules.turned(rules.parse_board(first.board))) in boards


def test_lost_games_other_colours_and_moves_before_a_reset_count(device, monkeypatch):
    monkeypatch.setattr(second_chances, "MOST_A_DAY", 10)
    device.board("shape-shift", SHAPES).type("A1 " * 10)
    slip(device.board("node-shift", NODES), "rA1 rA1", "blue")
    tab = device.board("light-grid", FIVE_BY_FIVE)
    tab.type("A5")
    tab.do("reset")
    tab.win()
    rows = found(device)["chances"]
    assert {row["picture"]["game"] for row in rows} == {"shape-shift", "node-shift", "light-grid"}
    for row in rows:
        tab = open_chance(device, row)
        tab.win(tab.view["place"]["retry_goal"])
        assert tab.view["result"]["perfect"]
    assert found(device)["chances"] == []


def test_todays_daily_and_copies_of_its_positions_wait_until_tomorrow(device):
    daily = device.daily()
    rules, board = GAMES["light-grid"].rules, daily.view["place"]["board"]
    slip(daily)
    start = rules.parse_board(board)
    for copy in (rules.play(start, "A3"), rules.turned(start)):
        slip(device.board("light-grid", rules.format_board(copy)), "E2 E2")
    view = found(device)
    assert (view["chances"], view["advice"]) == ([], None)
    device.wait(1)
    assert found(device)["chances"]


def test_a_daily_that_is_not_won_gives_nothing_away_while_it_can_be_made_up(device):
    device.daily("shape-shift").type("A1 " * device.daily("shape-shift").view["budget"]["limit"])
    device.wait(1)
    assert device.call("today")["unfinished"]
    view = found(device)
    assert (view["chances"], view["advice"]) == ([], None)
    device.wait(1)
    assert found(device)["chances"]


def test_chances_and_their_clearing_survive_a_restore(device):
    device.board("light-grid", FIVE_BY_FIVE).type("E1 A1 A1 A1 D3 E1")
    first, second = found(device)["chances"]
    open_chance(device, first).win()
    other = Device()
    other.call("backup.restore", text=device.call("backup.export")["text"])
    assert found(other)["chances"] == [second]


def test_only_the_latest_games_are_searched(device, monkeypatch):
    def sizes():
        return [row["picture"]["columns"] for row in found(device)["chances"]]

    for board in (LIGHTS, "1100/1000/0001/0011", FIVE_BY_FIVE):
        device.wait(100)
        slip(device.board("light-grid", board), "A2 A2")
    with monkeypatch.context() as patch:
        patch.setattr(second_chances, "BOARDS_SEARCHED", 1)
        assert sizes() == [5]
        assert sum(key.startswith("chances|") for key in device.records) == 1
    monkeypatch.setattr(second_chances, "MOST_A_DAY", 10)
    assert set(sizes()) == {5, 4}


def test_no_chance_is_longer_than_the_game_that_it_came_from(device):
    tab = device.daily("shape-shift", device.today - timedelta(1))
    device.wait(1)
    tab.type("A4 B2 B3 A2 A1 A4 C2 C3 D1 D4 A3")
    optima = [open_chance(device, row).row()["optimal"] for row in found(device)["chances"]]
    assert optima
    assert max(optima) <= tab.row()["optimal"]


def test_a_chance_names_the_day_of_the_slip_and_not_of_a_later_perfect_win(device):
    tab = slip(device.board("light-grid", LIGHTS), "A1 A1")
    device.wait(4)
    tab.do("reset")
    tab.win()
    assert "25 December" in found(device)["chances"][0]["text"]
