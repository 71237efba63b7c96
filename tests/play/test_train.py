"""Train's one button, and the rank that follows each first try."""

from datetime import date
from itertools import product

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from gridshift.games.ranks import deal_puzzle
from gridshift.games.rng import Rng
from gridshift.games.tap_grid.lights.dealer import LightDealer
from gridshift.play.model import dealing
from gridshift.play.values.rating import Try, ranks_after
from tests.games.lights.plain import Lights
from tests.play.device import Refused, Tab
from tests.play.test_second_chances import found, next_puzzle, open_chance, place_in, slip

LIGHTS = "light-grid"


def rank(device, game=LIGHTS):
    return next(row["rank"] for row in device.call("train")["ranks"] if row["game"] == game)


def climb(device, wins):
    for _ in range(wins):
        next_puzzle(device, LIGHTS).win()


def test_the_one_button_opens_the_puzzle_that_it_shows_and_takes_the_games_in_turn(device):
    for game in [*GAMES, next(iter(GAMES))]:
        shown = device.call("train")["puzzle"]
        tab = next_puzzle(device)
        assert tab.view["place"]["game"] == game
        assert tab.values == [cell["value"] for cell in shown["picture"]["cells"]]
        tab.win(tab.view["goal"])
        assert tab.view["result"]["next_steps"][0] == {
            "label": "Next puzzle",
            "link": "#/train/next",
            "goal": None,
        }
        assert f"You are up to rank {tab.view['place']['rank'] + 1}." in tab.view["result"]["text"]


def test_a_chosen_game_leads_on_to_that_game(device):
    tab = next_puzzle(device, LIGHTS)
    tab.win()
    assert tab.view["result"]["next_steps"][0]["link"] == "#/train/next?game=light-grid"
    assert device.call("train")["ranks"][2]["text"] == "Up 1 this month. Next: 3 taps."


def test_only_the_first_try_counts(device):
    climb(device, 3)
    tab = slip(next_puzzle(device, LIGHTS))
    assert rank(device) == 2
    tab.do("reset")
    tab.win()
    assert tab.view["result"]["perfect"]
    assert rank(device) == 2


def test_help_is_a_miss_and_the_puzzle_is_no_second_chance_until_tomorrow(device):
    climb(device, 3)
    tab = next_puzzle(device, LIGHTS)
    tab.do("hint", agreed=True)
    slip(tab)
    assert (rank(device), found(device)["chances"]) == (2, [])
    device.wait(1)
    assert found(device)["chances"]


@pytest.mark.parametrize("way_back", ["undo", "reset"])
def test_a_perfect_win_after_taking_a_move_back_counts_half(device, way_back):
    for _ in range(4):
        tab = next_puzzle(device, "node-shift")
        tab.type(next(move for move in ("rA1", "lA1", "rD4", "rA4") if not wins(tab, move)))
        tab.do(way_back)
        tab.win(tab.view["goal"])
    assert rank(device, "node-shift") == 3


def wins(tab, move):
    rules = GAMES[tab.view["place"]["game"]].rules
    return rules.won(rules.play(rules.parse_board(tab.view["place"]["board"]), move))


def test_the_guides_exploring_chase_is_no_taking_back(device):
    board = path_of(LIGHTS).levels[55]
    tab = open_chance(
        device, {"link": f"#/{LIGHTS}?board={board.board}&rank=9&rank_goal=solved&par={board.optimal}"}
    )
    tab.type(" ".join(Lights.parse(board.board).chase()))
    tab.do("reset")
    tab.win()
    assert '"outcome":"perfect"' in "".join(device.records.values()).replace(" ", "")


def test_an_unfinished_puzzle_waits_and_giving_it_up_is_a_miss(device):
    climb(device, 3)
    tab = next_puzzle(device, LIGHTS)
    assert not tab.view["gives_up"]
    tab.type("A1")
    assert tab.view["gives_up"]
    view = device.call("train")
    assert (view["action"], rank(device)) == ("Keep playing", 4)
    assert next_puzzle(device).view["place"] == tab.view["place"]
    assert view["skip_link"] == f"#/train/next?game=light-grid&give_up={tab.view['place']['board']}"
    assert tab.view["new_board_link"] == view["skip_link"]
    easier = next_puzzle(device, LIGHTS, give_up=tab)
    assert easier.view["place"]["rank"] == 2
    assert (device.call("train")["action"], rank(device)) == ("Play", 2)
    easier.type("A1")
    assert rank(device) == 2


def test_a_puzzle_that_was_given_up_stays_a_miss_when_won_later_and_after_a_restore(device, friend):
    climb(device, 3)
    tab = next_puzzle(device, LIGHTS)
    tab.type("A1")
    friend.restore(device.back_up())
    next_puzzle(device, LIGHTS, give_up=tab)
    friend.restore(device.back_up())
    assert (friend.call("train")["action"], rank(friend)) == ("Play", 2)
    tab.do("reset")
    tab.win()
    assert (tab.view["result"]["perfect"], rank(device)) == (True, 2)
    # From here, New board must not give up whichever puzzle is in play by then.
    assert tab.view["new_board_link"] == "#/train/next?game=light-grid"


def test_the_path_sets_the_first_rank_and_no_later_one(device):
    levels = path_of(LIGHTS).levels
    for level in levels[:30]:
        device.level(LIGHTS, level.number).win()
    assert (rank(device), rank(device, "colour-sort")) == (4, 1)
    slip(next_puzzle(device, LIGHTS))
    for level in levels[30:42]:
        device.level(LIGHTS, level.number).win()
    assert rank(device) == 2


def test_ranks_survive_a_restore_without_any_proof_and_statistics_show_them_over_time(device, friend):
    climb(device, 2)
    device.wait(8)
    climb(device, 2)
    friend.today = device.today
    friend.restore(device.back_up())
    history = friend.call("statistics")["train"]
    assert history == device.call("statistics")["train"]
    assert (history["ranks"][LIGHTS], history["ranks"]["node-shift"]) == ([None, None, 3, 5], [None] * 4)


def test_a_drill_names_its_idea_and_leaves_the_rank_alone(device):
    tab = next_puzzle(device, LIGHTS, "last-row")
    assert tab.view["name"] == tab.view["lesson"]["title"] == "Read the last row"
    tab.win()
    assert tab.view["result"]["next_steps"][0]["link"] == "#/train/next?game=light-grid&idea=last-row"
    assert rank(device) == 1
    with pytest.raises(Refused, match="no drill called 'flying'"):
        next_puzzle(device, LIGHTS, "flying")


@pytest.mark.parametrize("play", [Tab.win, slip])
def test_the_next_puzzle_is_dealt_ahead_whatever_the_outcome(device, monkeypatch, play):
    climb(device, 3)
    tab, number = next_puzzle(device, LIGHTS), 0
    for _ in range(10):
        number = device.call("chore", number=number, practising=tab.view["place"])["next"]
    play(tab)
    monkeypatch.setattr(dealing, "deal_puzzle", None)
    assert next_puzzle(device, LIGHTS).view["proven"]


def test_practice_never_repeats_a_board_and_says_when_a_kind_is_used_up(device, monkeypatch):
    boards = ["".join(cells) + "/000/001" for cells in product("01", repeat=3)]

    def few_boards(dealer, rng, level, size):
        yield 0
        return dealer.rules.parse_board(rng.choice(boards))

    monkeypatch.setattr(LightDealer, "practice", few_boards)
    played = []
    for _ in boards:
        place = place_in(device.call("new_board", game=LIGHTS, level="easy", size=3)["link"])
        Tab(device, "table", place=place).win()
        played.append(place["board"])
    assert sorted(played) == boards
    with pytest.raises(Refused, match="you have played them"):
        device.call("new_board", game=LIGHTS, level="easy", size=3)


def test_a_rank_whose_boards_are_all_played_gives_one_of_the_next_rank(device, monkeypatch):
    def one_lowest_board(game, rng, rank, idea):
        return deal_puzzle(game, Rng("always the same") if rank == 1 else rng, rank, idea)

    monkeypatch.setattr(dealing, "deal_puzzle", one_lowest_board)
    monkeypatch.setattr(dealing, "BATCH_SIZES", (1, 8))
    slip(next_puzzle(device, LIGHTS), "A1 A1")
    assert (rank(device), next_puzzle(device, LIGHTS).view["place"]["rank"]) == (1, 2)


def test_chores_find_the_days_second_chances_before_the_button_is_pressed(device):
    slip(device.level(LIGHTS, 20), "A1 A1")
    slip(device.level(LIGHTS, 21), "A1 A1")
    device.wait(1)
    device.do_chores()
    for _ in range(2):
        tab = next_puzzle(device)
        assert tab.view["name"] == "Second chance"
        tab.win()


@pytest.mark.parametrize("query", ["rank=13&rank_goal=solved&par=2", "rank=2&rank_goal=red&par=2", "rank=2"])
def test_a_link_with_a_bad_rank_opens_as_a_custom_board(device, query):
    assert (
        open_chance(device, {"link": f"#/{LIGHTS}?board=001/100/010&{query}"}).view["name"] == "Custom board"
    )


@pytest.mark.parametrize("play", [Tab.win, slip])
def test_a_puzzle_on_a_new_device_does_not_undo_the_rank_that_a_restore_brings(device, friend, play):
    climb(device, 7)
    assert rank(device) == 7
    for each in (device, friend):
        each.wait(1)
    play(next_puzzle(friend, LIGHTS))
    friend.restore(device.back_up())
    device.restore(friend.back_up())
    assert rank(device) == rank(friend) == 7
    for _month in range(2):
        device.wait(31)
        tab = next_puzzle(device, LIGHTS)
        tab.type("A1 A1")
        assert rank(device) == tab.view["place"]["rank"] >= 7
        tab.do("reset")
        tab.win()


def test_winning_an_old_easy_puzzle_changes_no_rank_and_claims_none(device):
    old = next_puzzle(device, LIGHTS)
    climb(device, 4)
    old.win()
    assert (rank(device), "rank" in old.view["result"]["text"]) == (5, False)


def test_a_puzzle_that_two_devices_dealt_counts_by_the_earlier_try(device, friend):
    place = next_puzzle(device, LIGHTS).view["place"]
    friend.wait(1)
    for each in (device, friend):
        Tab(each, "table", place=place).win()
    climb(device, 2)
    device.wait(1)
    friend.restore(device.back_up())
    device.restore(friend.back_up())
    assert device.call("statistics")["train"] == friend.call("statistics")["train"]


def test_giving_up_an_older_puzzle_leaves_the_one_in_play(device):
    older, newer = next_puzzle(device, LIGHTS), next_puzzle(device, LIGHTS)
    for tab in (older, newer):
        tab.type(next(move for move in ("A1", "A2") if not wins(tab, move)))
    assert next_puzzle(device, LIGHTS, give_up=older).view["place"] == newer.view["place"]
    for tab in (older, newer):
        tab.do("refresh")
    assert (older.view["gives_up"], newer.view["gives_up"]) == (False, True)


def test_a_win_one_rank_below_never_lowers_the_rank():
    settled = [
        Try(date.min, order, 8, outcome) for order, outcome in enumerate(["perfect", "perfect", "missed"] * 8)
    ]
    *_earlier, before, after = ranks_after(
        [*settled, Try(date.max, 0, 8, "perfect"), Try(date.max, 1, 7, "perfect")]
    )
    assert before == after == 8
