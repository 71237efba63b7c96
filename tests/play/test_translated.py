"""What a board's screens say and show comes through the catalogue, and what is shared holds no language."""

import pytest

from gridshift import languages, words
from gridshift.games import GAMES
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Device, Refused
from tests.words.pseudo import pseudo_catalogue, unmarked_words
from tools.site.languages import compiled

BOARDS = dict(zip(GAMES, (NODES, SHAPES, LIGHTS, STACKS), strict=True))
SHOWN = {
    *("say", "notice", "outcome", "label", "name", "title", "text", "subtitle", "spoken", "holder", "unit"),
    *("greeting", "introduction", "optimal_text", "tool_help", "card_line", "verdict", "outlook", "role"),
    *("answers", "key_names", "texts", "notes", "next_label", "next_slip_label", "deduction_label"),
    *("back_label",),
}


@pytest.fixture(scope="module")
def pseudo():
    return languages.CompiledCatalogue(compiled(pseudo_catalogue(), "engine"))


def speak(monkeypatch, catalogue):
    monkeypatch.setitem(languages._catalogues, languages.ENGLISH, catalogue)
    monkeypatch.setattr(words, "_catalogue", None)


def shown_texts(value, *, is_shown=False):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from shown_texts(inner, is_shown=is_shown or key in SHOWN)
    elif isinstance(value, list):
        for inner in value:
            yield from shown_texts(inner, is_shown=is_shown)
    elif is_shown and isinstance(value, str):
        yield value


def replies_to(tab, typed, *, acting=True):
    for text in typed:
        try:
            answer = tab.ask(text)
            if acting and "action" in answer:
                tab.do(**answer["action"], agreed=True)
                answer = tab.reply
            yield answer
        except Refused as refusal:
            yield {"say": str(refusal)}


@pytest.mark.parametrize("game", GAMES)
def test_no_word_of_a_game_or_its_review_is_unmarked(device, monkeypatch, pseudo, game):
    speak(monkeypatch, pseudo)
    tab = device.board(game, BOARDS[game])
    win = tab.solution(GAMES[game].rules.goals[0])
    keys = [question["key"] for question in tab.view["picture"]["questions"] if question["key"].isalpha()]
    tools = ["note", "aim square", "preview", "try red", "switch", "more openings", "openings"]
    typed = [
        *tools,
        win[0],
        *keys,
        "check",
        "hint",
        "hint",
        "hint",
        "undo",
        "redo",
        "reset",
        " ".join(win),
        "s",
    ]
    replies = [device.level(game, 1).reply, device.daily(game).reply, *replies_to(tab, typed)]
    review = device.review(tab, agreed=True, code=f"{win[0]} {win[1]}")
    replies += replies_to(review, ["next", "hint red", "hint", "previous"])
    texts = set(shown_texts(replies))
    assert len(texts) > 50
    assert sorted(text for text in texts if unmarked_words(text)) == []


def test_a_message_in_another_language_has_the_same_link_and_is_read(device, monkeypatch, pseudo):
    tab = device.board("light-grid", LIGHTS)
    tab.win()
    english = tab.share()
    speak(monkeypatch, pseudo)
    translated = tab.share()
    speak(monkeypatch, None)
    assert translated != english
    assert translated.split("\n")[1] == english.split("\n")[1]
    assert Device().call("receive", text=translated)["say"] == "A friend: Solved in 5 taps, the new top."
