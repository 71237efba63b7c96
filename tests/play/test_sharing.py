"""Tokens, messages and received scores."""

import json
import re
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridshift.games import GAMES
from gridshift.play.model.token import find_token, write_token
from gridshift.play.values.names import sender_label
from tests.play.device import LIGHTS, NODES, SHAPES, Device, Refused, longer, shortest
from tests.play.first_tokens import first_token, seal

WIN = " ".join(shortest("light-grid", LIGHTS))


def forged(game="light-grid", board=LIGHTS, day=None, name="Friend", wins=(f":{WIN}",)):
    return first_token(game, board, day, name, wins)


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_win_becomes_top_and_never_the_players_own(device, friend, game):
    goal = GAMES[game].rules.goals[0]
    sent = friend.daily(game)
    sent.win(goal)
    message = sent.share()
    assert not any(move.lower() in message.lower().split("score=")[1] for move in sent.solution(goal))
    assert device.call("receive", text=message)["link"] == f"#/{game}/2026-12-25"
    tab = device.daily(game)
    assert (tab.row(goal)["top"]["holder"], tab.row(goal)["you"]) == ("Friend", None)
    assert " ".join(sent.solution(goal)) not in json.dumps(tab.reply)
    saved = device.saved
    assert device.call("receive", text=message)["say"] == "You already have that score."
    assert (device.saved, device.streak) == (saved, 0)


def test_removing_a_senders_scores_leaves_all_else_and_the_help_they_gave(device):
    slow = longer("light-grid", LIGHTS, "A1 A1")
    for name, code in (("One", WIN), ("One", slow), ("", slow)):
        device.call("receive", text=forged(name=name, wins=[f":{code}"]))
    tab = device.board("light-grid", LIGHTS)
    assert tab.view["senders"] == [{"name": "", "holder": "A friend"}, {"name": "One", "holder": "One"}]
    device.review(tab, received=tab.view["received"][0]["link"].split("=")[-1], agreed=True)
    tab.do("drop_received", name="One")
    tab = device.board("light-grid", LIGHTS)
    assert [row["holder"] for row in tab.view["received"]] == [tab.row()["top"]["holder"]] == ["A friend"]
    tab.win()
    assert tab.row()["you"]["assisted"]


def test_the_message_is_a_plain_sentence_and_a_link(friend):
    tab = friend.board("node-shift", NODES)
    tab.win("blue")
    tab.do("reset")
    for _step in range(2):
        tab.do("hint", goal="red", agreed=True)
    tab.win("red")
    sentence, link = tab.share().split("\n")
    assert sentence == "Gridshift, Node Shift: All red in 4 clicks, with help; All blue in 3 clicks, perfect."
    assert re.fullmatch(rf"https://example.org/app/#/node-shift\?board={NODES}&score=gs2-[a-z]+", link)
    assert [claim.assisted for claim in find_token(link, None).boards[0].claims] == [True, False]


@pytest.mark.parametrize("site", ["http://127.0.0.1:8000/", "http://localhost/", "http://[::1]:1/a/"])
def test_a_loopback_address_shares_the_token_alone(friend, site):
    assert re.fullmatch("gs2-[a-z]+", friend.daily().share(site).split("\n")[1])


def test_a_host_that_only_looks_local_shares_its_link(friend):
    assert "https://localhost.example.org/#/" in friend.daily().share("https://localhost.example.org/")


def test_the_first_token_format_stays_readable():
    word = (
        "gs1-bbpaotdfwsuildtqaemntkvphfmnrxnvnuwrmhqklnjbwgkfayavbgayabblcokela"
        "igfqhoakpedkvdjvxkpwrncdlfvsasohwypmrwuuhsrrmpyrxysnag"
    )
    token = find_token(word, None)
    ((start, (claim,)),) = token.boards
    assert (start.start_text, token.name, claim.line.code) == (LIGHTS, "Friend", WIN)


@pytest.mark.parametrize(
    "dress",
    [
        str.upper,
        lambda token: f"https://example.org/url?q=https%3A%2F%2Fexample.org%2F%23%2F%3Fscore%3D{token}&sa=D",
        lambda token: f'\ufeff"{token}"\r\n',
        lambda token: f"Look!\u00a0<https://example.org/#/light-grid?board={LIGHTS}&score={token}>. Beat it",
        lambda token: "> " + "\r\n> ".join(textwrap.wrap(token, 30)) + "\r\nBye",
    ],
)
def test_a_token_is_found_as_people_paste_it(dress):
    for word in (forged(), write_token(find_token(forged(), None))):
        assert Device().call("receive", text=dress(word))["say"] == "Friend: Solved in 5 taps, the new top."


def test_unsigned_senders_are_kept_apart_and_removed_apart(device):
    codes = {goal: ":" + " ".join(shortest("node-shift", NODES, goal)) for goal in ("red", "blue", "white")}
    said = [
        device.call(
            "receive", text=forged("node-shift", NODES, name="", wins=[codes[goal] for goal in goals])
        )["say"]
        for goals in (["red"], ["blue"], ["red"], ["blue", "white"])
    ]
    assert [text.partition(":")[0] for text in said] == [
        "A friend",
        "A friend (2)",
        "You already have that score.",
        "A friend (2)",
    ]
    restored = Device()
    restored.call("backup.restore", text=device.call("backup.export")["text"])
    tab = restored.board("node-shift", NODES)
    assert [row["top"]["holder"] for row in tab.view["scores"]] == [
        "A friend",
        "A friend (2)",
        "A friend (2)",
    ]
    tab.do("drop_received", name=tab.view["senders"][1]["name"])
    assert "You tied with a friend." in tab.win("red")
    assert [row["holder"] for row in tab.view["received"]] == ["A friend"]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "You",
            "YOU",
            "y o u.",
            "Y0u",
            "Yo\u200bu",
            "Yóu",
            "\uff39\uff4f\uff55",
            "\U0001d418ou",
            "Y\u0ed0u",
        ),
        *("\u0423\u043e\u03c5", "\u03a5\u039fU", "\ua4ec\ua4f3\ua4f4", "\u028f\u1d0f\u1d1c"),
        *("A friend", "a FRIEND (2)", "A frIend", "A frlend", "\u0410 fri\u0435nd", "\u200b", "\u3164"),
    ],
    ids=ascii,
)
def test_no_sender_can_pass_for_the_player_or_for_an_unsigned_friend(device, name):
    device.call("receive", text=forged(name=name))
    assert device.board("light-grid", LIGHTS).row()["top"]["holder"] == f"A friend named “{name}”"


@pytest.mark.parametrize(
    "name", ["Lou", "Youssef", "Zoë", "Yo", "Friend", "\u0411\u043e\u0431", "王小明", "🎉", "42"]
)
def test_other_names_are_shown_as_they_are(name):
    assert sender_label(name) == name


def test_a_received_score_is_top_only_where_it_is_better(device):
    tab = device.board("light-grid", LIGHTS)
    tab.win()
    device.call("receive", text=forged())
    device.call("receive", text=longer("light-grid", LIGHTS, "A1 A1"), place=tab.view["place"])
    tab.do("refresh")
    assert tab.row()["top"]["holder"] == "you"
    assert [(row["holder"], row["score"]["moves"]) for row in tab.view["received"]] == [
        ("Friend", 5),
        ("A friend", 7),
    ]


def test_the_players_own_link_adds_no_friend(friend):
    tab = friend.daily()
    tab.win()
    friend.call("receive", text=tab.share())
    assert friend.daily().view["received"] == []


def test_a_bare_code_with_no_board_open_finds_todays(device):
    code = " ".join(device.daily("colour-sort").solution())
    assert device.call("receive", text=code, name="Friend")["link"] == "#/colour-sort/2026-12-25"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (forged(wins=[":A1"]), "does not win: after 1 tap"),
        (forged(wins=[f":{WIN} A1"]), "Move 6 .* already won"),
        (forged(wins=[":Z9"]), "Z9"),
        (forged(board="000/000/000", wins=[":"]), "does not win"),
        (forged(day="2026-12-25"), "not for the board of Friday 25 December"),
        (forged(name="x" * 41), "at most 40 characters"),
        (forged(game="chess"), "a game that this version does not have"),
        (
            forged("shape-shift", SHAPES, wins=[":" + longer("shape-shift", SHAPES, "A1 " * 8)]),
            "budget is 10",
        ),
        (
            forged("node-shift", NODES, wins=[":" + " ".join(shortest("node-shift", NODES, "red")), ":rA1"]),
            "not win",
        ),
        (forged()[:-5], "cut short"),
        (forged()[:20] + forged()[20:][::-1], "cut short or was changed"),
        (forged().replace("gs1", "gs3"), "newer version"),
        ("gs1-" + "a" * 400_000, "too long"),
        ("https://example.org/#/light-grid", "no score in it"),
        ("A1 B2", "does not win today’s"),
        ("hello there", "not a Gridshift link"),
        (" ", "Paste a link"),
    ],
    ids=lambda value: value[:30],
)
def test_anything_else_is_refused_with_the_reason_and_changes_nothing(device, text, reason):
    with pytest.raises(Refused, match=reason):
        device.call("receive", text=text)
    assert device.records == {}


def test_a_name_stays_text_on_one_line(device):
    device.call("receive", text=forged(name='<b>"Zoë"\n\u202e🎉\ud800\0'))
    assert device.board("light-grid", LIGHTS).row()["top"]["holder"] == '<b>"Zoë" 🎉'


@pytest.mark.parametrize(("name", "shown"), [("محمد", "\u2068محمد\u2069"), ("Sam", "Sam")])
def test_a_name_that_runs_against_its_sentence_is_isolated(device, name, shown):
    assert device.call("receive", text=forged(name=name))["say"].startswith(f"{shown}: ")
    table = device.board("light-grid", LIGHTS)
    assert table.row()["top"]["holder"] == shown
    assert f"by {shown}" in table.view["picture"]["answers"]["scores"]


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=8), lambda inner: st.lists(inner, max_size=3)
)
FUZZED = Device()


def edited(token):
    return st.tuples(st.integers(0, len(token)), st.integers(0, 13), st.text(max_size=3)).map(
        lambda edit: token[: edit[0]] + edit[2] + token[edit[0] + edit[1] :]
    )


@given(
    st.text()
    | edited(forged())
    | edited(write_token(find_token(forged(), None)))
    | st.text(st.characters(codec="ascii")).map(seal)
    | st.builds(forged, board=edited(LIGHTS))
    | st.builds(forged, wins=st.lists(edited(f"ah:{WIN}"), max_size=2) | JSON)
    | st.builds(forged, day=JSON | st.dates().map(str))
    | st.builds(forged, game=JSON | st.sampled_from(list(GAMES)), name=JSON)
)
def test_any_text_gets_an_answer_or_a_one_line_refusal(text):
    try:
        said = FUZZED.call("receive", text=text)["say"]
    except Refused as refusal:
        said = str(refusal)
        assert said
    assert "\n" not in said


@given(
    st.dictionaries(
        st.sampled_from(["board", "date", "level", "size"]), st.none() | edited(LIGHTS) | st.integers()
    )
)
def test_any_link_to_a_board_opens_or_is_refused(fields):
    with suppress(Refused):
        place = {"game": "light-grid", "board": LIGHTS, "date": None, **fields}
        assert FUZZED.call("table.open", place=place)["view"]["picture"]["cells"]
