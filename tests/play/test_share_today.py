"""The day's card, its proof, and the token that carries it."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.play.model.claims import BoardClaims, Claim, Token
from gridshift.play.model.standing import DayStanding
from gridshift.play.model.token import find_token, game_number, write_token
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.letters import seal, unseal
from gridshift.play.values.scores import Score
from gridshift.play.views.day_card import day_card
from tests.play.device import FRIDAY, LIGHTS, NODES, SHAPES, STACKS, Device, Refused, longer, shortest
from tests.play.first_tokens import first_token

SITE = "https://example.org/app/"
BOARDS = dict(zip(GAMES, (NODES, SHAPES, LIGHTS, STACKS), strict=True))


def share_day(device, site=SITE, **choices):
    return device.call("share.day", day=device.today.isoformat(), site=site, **choices)["text"]


@cache
def perfect_day():
    device = Device()
    device.set(name="Friend")
    device.win_day()
    return device


def test_the_card_gives_each_game_against_its_optimum_in_symbols_or_words(device):
    with pytest.raises(Refused, match="nothing to share"):
        share_day(device)
    nodes = device.daily("node-shift")
    nodes.win("blue")
    nodes.do("reset")
    nodes.do("hint", goal="red", agreed=True)
    nodes.win("red")
    lights = device.daily()
    lights.type(longer("light-grid", lights.view["place"]["board"], "A1 A1"))
    red, taps = nodes.view["moves"], lights.view["moves"]
    assert share_day(device).split("\n") == [
        "⭐⬜✅⬜",
        "Gridshift, Friday 25 December",
        f"Node Shift: red {red} with help, blue 5 ★",
        "Shape Shift: not yet",
        f"Light Grid: {taps} (+2)",
        "Colour Sort: not yet",
        "1 of 4 stars · 1-day streak",
        SITE,
    ]
    assert share_day(device, "http://localhost/", words=True).split("\n") == [
        "Gridshift, Friday 25 December.",
        f"Node Shift: red {red}, with help; blue perfect in 5.",
        "Shape Shift: not yet.",
        f"Light Grid: {taps}, 2 over.",
        "Colour Sort: not yet.",
        "1 of 4 stars. 1-day streak.",
    ]


def test_hard_mode_shows_on_today_and_on_the_card_for_the_boards_won_in_it(device):
    device.set(hard=True)
    device.daily().win()
    today = device.call("today")
    assert (today["hard"], today["totals"]) == (True, "1 of 4 stars · hard mode")
    assert today["cards"][2]["scores"][0]["card"]["note"] == "hard mode"
    assert "1 of 4 stars · Hard mode · 1-day streak" in share_day(device)
    device.set(hard=False)
    device.daily("colour-sort").win()
    assert device.call("today")["totals"] == "2 of 4 stars"
    assert [line[:10] for line in share_day(device).split("\n") if "ard mode" in line] == ["Light Grid"]


def test_a_card_of_an_earlier_release_is_still_recognised(device):
    card = "Gridshift, Friday 25 December\nNode Shift: red 4 ★\nDay complete · 7-day streak 🔥"
    with pytest.raises(Refused, match="share it with proof"):
        device.call("receive", text=card)
    link = share_day(perfect_day(), proof=True).split("\n")[-1]
    assert device.call("receive", text=f"{card}\n{link}")["link"] == "#/"


@pytest.mark.parametrize("words", [False, True])
@pytest.mark.parametrize("moves", [5, 6, 99, 10_000])
@pytest.mark.parametrize("assisted", [False, True])
def test_the_longest_cards_are_under_240_characters(words, moves, assisted):
    day = date(2026, 9, 30)
    results = []
    for game in GAMES.values():
        made = min(moves, 5 + (game.spare_moves or moves))
        scores = tuple(Score(goal, made, 5, assisted, hard=True) for goal in game.rules.goals)
        results.append(Digest(day.isoformat(), game, "", day, scores, keeps_streak=True))
    card = day_card(DayStanding(results), day, 10_000, words=words)
    assert len(card.encode("utf-16-le")) // 2 < 240
    assert card.isascii() or not words


def test_one_token_proves_every_win_of_the_day(device):
    message = share_day(perfect_day(), proof=True)
    assert re.fullmatch(rf"{SITE}#/\?score=gs2-[a-z]+", message.split("\n")[-1])
    receipt = device.call("receive", text=message)
    assert (receipt["link"], receipt["day"]["title"]) == ("#/", "Friend sent scores for today")
    assert [board["link"] for board in receipt["day"]["boards"]] == [f"#/{game}/2026-12-25" for game in GAMES]
    rows = [row for card in device.call("today")["cards"] for row in card["scores"]]
    assert [(row["top"]["holder"], row["top"]["perfect"], row["you"]) for row in rows] == [
        ("Friend", True, None)
    ] * 6
    saved = device.saved
    assert device.call("receive", text=message)["say"] == "You already have these scores."
    assert device.saved == saved


def test_a_card_without_proof_says_what_to_ask_for(device):
    for site in (SITE, "http://localhost/"):
        with pytest.raises(Refused, match="share it with proof"):
            device.call("receive", text=share_day(perfect_day(), site))


def test_a_token_is_at_most_half_as_long_as_the_first_releases():
    device, first_lengths = perfect_day(), []
    for game in GAMES.values():
        tab = device.daily(game.id)
        wins = [":" + " ".join(tab.solution(goal)) for goal in game.rules.goals]
        first_lengths.append(
            len(first_token(game.id, tab.view["place"]["board"], "2026-12-25", "Friend", wins))
        )
        assert 2 * len(tab.share().split("score=")[1]) <= first_lengths[-1]
    assert 2 * len(share_day(device, proof=True).split("score=")[1]) <= sum(first_lengths)


@pytest.mark.parametrize("game", GAMES)
def test_a_board_without_a_date_comes_back_whole_in_half_the_length(game):
    start = Line.parse(GAMES[game], BOARDS[game])
    line = start.play(*shortest(game, BOARDS[game], start.game.rules.goals[0]))
    token = Token("Zoë 🎉", None, (BoardClaims(start, (Claim(line, hard=True),)),))
    word = write_token(token)
    assert find_token(word.upper(), None) == token
    assert 2 * len(word) <= len(first_token(game, BOARDS[game], None, token.name, [f"h:{line.code}"]))


def test_released_tokens_keep_their_meaning(device):
    receipt = device.call(
        "receive",
        text=(
            "gs2-fdfnjgbxsxcvbqirbabgwsyamvxpndrubazgitnngbmzqx"
            "ecppfghfzubvswyxesyjvuqwmvnlxdjklhwojdjxjdqhybechjkcdblc"
        ),
    )
    assert [board["text"].count("perfect") for board in receipt["day"]["boards"]] == [3, 1, 1, 1]
    receipt = device.call("receive", text="gs2-jebsakiqminrcscewrjymcascpcpqpbcxhmkhwv")
    assert (receipt["place"]["board"], receipt["say"][:7]) == (LIGHTS, "Friend:")
    assert len({game_number(game) for game in GAMES.values()}) == len(GAMES)


def test_a_level_is_shared_as_that_level_and_a_second_chance_as_a_board(device, friend):
    tab = friend.level("light-grid", 8)
    tab.win()
    sentence, link = tab.share().split("\n")
    assert sentence.startswith("Gridshift, Light Grid, Level 8: ")
    assert link.startswith(f"{SITE}#/light-grid/level/8?score=gs2-")
    assert device.call("receive", text=link)["link"] == "#/light-grid/level/8"
    assert device.level("light-grid", 8).row()["top"]["holder"] == "Friend"
    assert LIGHTS not in [level.board for level in path_of("light-grid").levels]
    place = {"game": "light-grid", "board": LIGHTS, "retry_goal": "solved"}
    message = friend.call("share", place=place, site=SITE, proof=False)["text"]
    assert message == f"Gridshift, Light Grid: try this board.\n{SITE}#/light-grid?board={LIGHTS}"


def sample_bits():
    start = Line.parse(GAMES["colour-sort"], STACKS)
    claim = Claim(start.play(*shortest("colour-sort", STACKS)))
    tokens = (Token("A", day, (BoardClaims(start, (claim,)),), bool(day)) for day in (None, FRIDAY))
    return [unseal(write_token(token).removeprefix("gs2-")) for token in tokens]


@given(st.sampled_from(sample_bits()), st.integers(0, 250), st.integers(0, 8), st.text("01", max_size=8))
def test_any_well_sealed_bits_are_read_or_refused(bits, at, cut, added):
    with suppress(InputError):
        word = f"gs2-{seal(bits[:at] + added + bits[at + cut :])}"
        token = find_token(word, lambda game, day: Line.parse(game, BOARDS[game.id]))
        assert 1 <= len(token.boards) <= len(GAMES)


def test_a_card_names_hard_mode_once_if_every_goal_was_won_in_it(device):
    def notes():
        card = device.call("today")["cards"][0]
        return [row["card"]["note"] for row in card["scores"] if row["card"]], card["card_note"]

    device.set(hard=True)
    tab = device.daily("node-shift")
    for goal in ("red", "blue"):
        tab.win(goal)
        tab.do("reset")
    assert notes() == ([None, None], "hard mode")
    device.set(hard=False)
    tab.win("white")
    assert notes() == (["hard mode", "hard mode", None], None)
