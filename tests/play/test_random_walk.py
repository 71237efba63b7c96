"""Seeded bad play in two tabs, a review and the question box. Only a refusal may stop an action."""

import random
from contextlib import suppress
from typing import get_args, get_type_hints
from urllib.parse import parse_qsl

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from gridshift.play.contract.editor import EditorAction
from gridshift.play.contract.review import ReviewAction
from gridshift.play.contract.table import TableAction
from tests.play.device import FRIDAY, LIGHTS, STACKS, Asked, Device, Refused, Tab, shortest

WORDS = (
    "board|count|moves|last|scores|notes|trail|held|direction|row|row z|column 2|where|where red|cell A1|"
    "neighbours|what is A1?|what|the|?|.||undo|redo|hint|hint blue|hint green|try|try red|start over|note|"
    "note A1|note 1|aim|aim circle|aim off|aim on|preview|switch|A1|tap B2|r A1|lD4 rA1|1-2|2|Z9|ß|"
    "openings|opening 2|opening x|more openings|am I on track?|back|preview b2|waypoint|table|pattern"
)
BOARDS = {
    "node-shift": ["RuRuRuRu/RuRuRuRu/RuRuRuRu/RuRuRuRu", "RuBuBuRl/RuRuRuRu/RuRuRuRu/RuRuRlRu"],
    "shape-shift": ["0000/0000/0000/0000", "1000/0000/0000/0000"],
    "light-grid": ["000/000/000", "1000/0000/0000/0000", LIGHTS],
    "colour-sort": ["aaaa/bbbb/-", "abab/baba", STACKS],
}
"""Solved already, with a goal out of reach, and ordinary."""


def kinds_of(union):
    return [kind for action in get_args(union) for kind in get_args(get_type_hints(action)["kind"])]


def random_action(rng, tab, kinds):
    picture = tab.view["picture"]
    rules = GAMES[picture["game"]].rules
    return {
        "kind": rng.choice(kinds + ["press"] * 12),
        "cell": rng.randrange(len(picture["cells"]) + 1),
        "text": rng.choice(WORDS.split("|")),
        "goal": rng.choice([None, *rules.goals]),
        "aim": rng.choice([None, *rules.aims]),
        "id": rng.choice([other["id"] for other in tab.view.get("other_games", ())] or ["gone"]),
        "name": "Friend",
        "opened_on": FRIDAY.isoformat(),
        "reading": False,
        "number": rng.randrange(5),
        "to": rng.randrange(-1, 9),
    }


def finish_board(rng, tab):
    game = GAMES[tab.view["place"]["game"]]
    tab.do("reset")
    if moves := shortest(game.id, tab.view["place"]["board"], rng.choice(game.rules.goals)):
        tab.type(" ".join(moves))


def walk(place, seed, steps):
    """Returns how many actions were carried out."""
    rng, device, done = random.Random(seed), Device(), 0
    tabs = [Tab(device, "table", place=place) for _ in range(2)]
    kinds = {"table": kinds_of(TableAction), "review": kinds_of(ReviewAction) + ["analyse"] * 3}
    for _ in range(steps):
        tab, roll = rng.choice(tabs), rng.random()
        with suppress(Refused, Asked):
            if roll < 0.04:
                device.set(hard=rng.random() < 0.4)
            elif roll < 0.06:
                device.call("table.grade", place=tabs[0].view["place"])
            elif roll < 0.12 and tab.screen == "table":
                source = {"code": tab.view["picture"]["line"]["code"]}
                tabs[2:] = [device.review(tab, agreed=True, **source)] * 2
            elif roll < 0.16 and tab.screen == "table":
                finish_board(rng, tab)
            elif roll < 0.35:
                answer = tab.ask(rng.choice(WORDS.split("|")), rng.randrange(20))
                assert answer.get("say") or answer["action"]
                if "action" in answer:
                    tab.do(**answer["action"], agreed=True)
            else:
                before, agreed = dict(device.records), rng.random() < 0.7
                tab.do(**random_action(rng, tab, kinds[tab.screen]), agreed=agreed)
                help_keys = [key for key in device.records if key.endswith("|help")]
                assert agreed or all(before.get(key) == device.records[key] for key in help_keys)
            done += 1
    assert not device.warnings
    return done


def places(game):
    board, goal = BOARDS[game][-1], GAMES[game].rules.goals[0]
    return [
        {"game": game, "path_level": 2},
        {"game": game, "path_level": path_of(game).levels[-1].number},
        {"game": game, "board": board, "retry_goal": goal},
        *({"game": game, "board": each} for each in BOARDS[game]),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_action_in_any_order_breaks_a_board_or_a_review(game):
    for seed, place in enumerate(places(game)):
        assert walk(place, seed, 60) > 15


@pytest.mark.parametrize("game", GAMES)
def test_no_action_in_any_order_breaks_the_editor_or_its_link(device, game):
    rng, editor, links = random.Random(0), Tab(device, "editor", game=game, board=None), set()
    # A random board can take long to solve.
    kinds = [kind for kind in kinds_of(EditorAction) if kind != "solve"] + ["brush"] * 8 + ["press"] * 30
    for _ in range(150):
        with suppress(Refused):
            editor.ask(rng.choice(WORDS.split("|")), rng.randrange(20))
        with suppress(Refused):
            editor.do(**random_action(rng, editor, kinds), index=rng.randrange(9), step=rng.choice((-1, 1)))
        link = editor.view["edit_link"]
        reloaded = Tab(device, "editor", game=game, **{"board": None, **dict(parse_qsl(link.split("?")[1]))})
        assert reloaded.values == editor.values
        links.add(link)
    assert len(links) > 5
