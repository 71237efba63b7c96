"""The examples of speech in docs/accessibility.md are what the engine says."""

import re
from pathlib import Path

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from tests.play.device import Device

MANUAL = (Path(__file__).parents[2] / "docs/accessibility.md").read_text("utf-8")
IDS = {game.name: game.id for game in GAMES.values()}


def rows_under(title):
    section = MANUAL.split(f"\n## {title}\n")[1].split("\n## ")[0]
    rows = [
        [cell.strip() for cell in line.split("|")[1:-1]] for line in section.splitlines() if line[:1] == "|"
    ]
    return rows[2:]


MOVES = {name: row for name, *row in rows_under("What is spoken")}
QUESTIONS = rows_under("Questions")


def opened(name):
    return Device().board(IDS[name], MOVES[name][0].strip("`"))


@pytest.mark.parametrize("name", IDS)
def test_the_words_of_a_cell_and_a_move_and_their_counts(name):
    _board, cell, in_cell, move, news, in_news, details, in_details = MOVES[name]
    tab = opened(name)
    assert tab.view["picture"]["cells"][0]["label"] == cell
    assert tab.type(move.strip("`")) == f"{news} {details}".strip()
    assert [str(len(words.split())) for words in (cell, news, details)] == [in_cell, in_news, in_details]
    assert int(in_news) <= 12


@pytest.mark.parametrize(("name", "key", "typed", "answer"), QUESTIONS, ids=[row[1] for row in QUESTIONS])
def test_a_key_and_its_typed_words_give_the_answer(name, key, typed, answer):
    tab = opened(name)
    tab.type(MOVES[name][3].strip("`"))
    if tab.view["aims"]:
        tab.do("aim", aim="0")
    picture = tab.view["picture"]
    (button,) = [button for button in picture["questions"] if button["key"] == key.lower()]
    asked = {"question": button["id"], "subject": button["subject"]}
    assert tab.device.call("answer", picture=picture, cursor=0, **asked)["say"] == answer
    assert {tab.ask(text)["say"] for text in re.findall("`(.+?)`", typed)} == {answer}


def test_every_question_is_listed():
    keys = {button["key"] for name in IDS for button in opened(name).view["picture"]["questions"]}
    assert {key.upper() for key in keys if key.isalpha()} <= {row[1] for row in QUESTIONS}


def test_a_level_names_its_goal_and_only_a_chapters_first_tells_the_idea(device):
    path = path_of("node-shift")
    chapter = path.chapters[1]
    first, second, *_ = (level for level in path.levels if level.chapter == chapter.id)
    for level, idea in [(first, f" {chapter.text}"), (second, "")]:
        greeting = device.level("node-shift", str(level.number)).view["greeting"]
        assert greeting == f"Level {level.number}. {level.goal.title()}: optimal {level.optimal}.{idea}"
    assert device.daily().view["greeting"] == ""
