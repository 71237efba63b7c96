"""Typed words resolve to ids, in the language in use and in English, and only a whole command acts."""

import pytest

from gridshift import languages, words
from gridshift.games import GAMES
from gridshift.play.model.vocabulary import COMMANDS, KEYS, QUESTIONS
from tests.play.device import LIGHTS, NODES, SHAPES, STACKS, Device, Refused
from tests.words.pseudo import english

BOARDS = dict(zip(GAMES, (NODES, SHAPES, LIGHTS, STACKS), strict=True))


def meaning(tab, text):
    reply = tab.ask(text)
    return reply.get("say") or " ".join(str(part) for part in reply["action"].values() if part is not None)


@pytest.fixture(scope="module")
def tabs():
    return {game: Device().board(game, board) for game, board in BOARDS.items()}


@pytest.mark.parametrize(
    ("game", "expected", "texts"),
    [
        (
            "node-shift",
            "reset",
            "start|restart the game|Start again.|reset the whole board|reset to the start",
        ),
        ("node-shift", "reset", "start from the beginning|try again|reset please|reset everything"),
        ("node-shift", "reset", "restart attempt|start new attempt|reset position|reset and try again"),
        ("node-shift", "reset", "start anew|start at the start|start at the beginning|back to the start"),
        ("node-shift", "switch", "switch ccw|switch left"),
        ("node-shift", "Clockwise.", "switch cw|switch right"),
        ("node-shift", "reset red", "reset red|start over with red|restart for red"),
        ("node-shift", "undo", "u|undo?|undo my last move|undo that|undo one move|undo rA1|undo what I did"),
        ("node-shift", "hint", "H|hint please|hint again|next hint|give me a hint"),
        ("node-shift", "hint blue", "hint blue|hint for blue|hint with blue"),
        ("node-shift", "choose_goal white", "try white|try for white|goal white|switch to white"),
        ("node-shift", "switch", "x|switch direction|switch to counter clockwise|switch anti-clockwise"),
        ("node-shift", "preview True", "preview on|turn the preview on"),
        ("node-shift", "keys", "?|help me|what are the keys?"),
        ("shape-shift", "aim 2", "aim square|aim for squares|aim at the square"),
        ("shape-shift", "aim", "aim off|aim for nothing"),
        ("shape-shift", "note 5", "note b2|note B two|note Ｂ２|note B٢"),
        ("light-grid", "B2, off.", "light b2|tile B2|describe B۲|what is at B two?"),
        ("colour-sort", "undo", "undo 1-4|undo 1 to 4"),
        ("colour-sort", "cancel", "cancel that|cancel selected|cancel stack 3"),
    ],
)
def test_a_command_is_understood_however_it_is_put(tabs, game, expected, texts):
    assert {text: meaning(tabs[game], text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), expected
    )


@pytest.mark.parametrize("game", GAMES)
def test_words_that_only_begin_like_a_command_change_nothing(device, game):
    tab = device.board(game, BOARDS[game])
    tab.type(tab.solution(GAMES[game].rules.goals[0])[0])
    saved = device.saved
    for text in (
        *("start at the top left", "restart the timer", "reset the last move", "undo the timer"),
        *("reset my move", "restart this turn", "start to move", "at the start"),
        *("start position?", "start new board"),
        *("hint at nothing", "switch the lights off", "preview tomorrow", "cancel my account", "? A1"),
    ):
        with pytest.raises(Refused, match=r"not a move or a question|malformed|no 'start'"):
            tab.do(**tab.ask(text)["action"], agreed=True)
    assert device.saved == saved


def test_previous_belongs_to_a_review_and_undoes_nothing_on_a_board(device):
    tab = device.daily("node-shift")
    tab.type(" ".join(tab.solution("red")[:2]))
    with pytest.raises(Refused, match="cannot be done on this board"):
        tab.do(**tab.ask("previous move")["action"])


def test_undo_may_name_the_last_move_as_the_app_said_it(device):
    tab = device.board("colour-sort", "aaab/bbba/-/-")
    tab.type("2-4")
    for text in ("undo red from 2 to 4", "undo previous move", "undo my most recent move"):
        assert meaning(tab, text) == "undo"


def test_a_cell_is_no_goal(tabs):
    with pytest.raises(Refused, match=r"'a1' is not a goal\. The goals are red, blue and white\."):
        tabs["node-shift"].ask("try A1")
    with pytest.raises(Refused, match="Light Grid has only one goal"):
        tabs["light-grid"].ask("try A1")


@pytest.mark.parametrize("text", ["B٢", "B۲", "Ｂ２", "B two", "click b two."])
def test_any_digit_names_a_cell_which_is_pressed_the_current_way(device, text):
    tab = device.board("node-shift", NODES)
    tab.do("switch")
    tab.do(**tab.ask(text)["action"])
    assert tab.view["last_move"] == "lB2"


def test_a_review_steps_by_its_own_words_and_names_its_keys_so(device):
    review = device.review(device.board("light-grid", LIGHTS), code="A2 B2 C2")
    for text, at in [("next", 1), ("Next move.", 2), ("previous", 1), ("go back", 0), ("redo", 1)]:
        review.do(**review.ask(text)["action"])
        assert review.view["at"] == at
    names = review.view["picture"]["key_names"]
    assert (names["undo"], names["redo"]) == ("Previous move", "Next move")


def test_every_list_of_words_is_one_message_with_a_note():
    own = [typed for game in GAMES.values() for typed in game.terms.typed.values()]
    questions = [*QUESTIONS, *(each for game in GAMES.values() for each in game.narrator.questions)]
    for typed in (KEYS, *own, *(each.words for each in (*COMMANDS, *questions))):
        assert english().get(", ".join(typed), words.TYPED).auto_comments


class TypedOnly:
    """A language that translates only typed words, each list by its first English phrase."""

    is_right_to_left = False

    def __init__(self, translations):
        self.translations = translations

    def find(self, message, context, count):
        return self.translations.get(message.split(", ")[0]) if context == words.TYPED else None


JAPANESE = {
    **{"undo": "元に戻す、戻す", "reset": "リセット", "hint": "ヒント", "row": "行", "where": "どこ"},
    **{"red": "赤", "the": "の、を、は、してください", "what": "何、ですか", "tap": "を押す"},
}
SPANISH = {
    **{"undo": "deshacer", "reset": "volver a empezar", "row": "fila", "where": "dónde", "red": "rojo"},
    **{"the": "a, la, el, on", "what": "qué, está"},
}
ROW_A, REDS = "Row A: red up, blue up, blue left, blue left.", "3 red: A1, B1, D1."


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (JAPANESE, "元に戻す。", "undo"),
        (JAPANESE, "リセットしてください", "reset"),
        (JAPANESE, "赤のヒント", "hint red"),
        (JAPANESE, "Ａの行", ROW_A),
        (JAPANESE, "赤はどこですか？", REDS),
        (JAPANESE, "タイマーをリセット", "type タイマーをリセット"),
        (JAPANESE, "リセットは何ですか", "type リセットは何ですか"),
        (JAPANESE, "hint for red", "hint red"),
        (SPANISH, "Volver a empezar", "reset"),
        (SPANISH, "¿Donde esta el rojo?", REDS),
        (SPANISH, "la fila a", ROW_A),
        (SPANISH, "preview on", "preview True"),
    ],
)
def test_the_words_of_another_language_and_of_english_are_understood(
    tabs, monkeypatch, language, text, expected
):
    monkeypatch.setitem(languages._catalogues, languages.ENGLISH, TypedOnly(language))
    monkeypatch.setattr(words, "_catalogue", None)
    assert meaning(tabs["node-shift"], text) == expected


@pytest.mark.parametrize("text", ["B2?", "¿B2?", "B2？", "B2؟"])
def test_a_cell_with_a_question_mark_is_described_and_not_pressed(tabs, text):
    assert meaning(tabs["light-grid"], text) == "B2, off."


def test_one_step_back_is_an_undo_and_back_alone_is_not(tabs):
    texts = ("step back", "go back once", "one move back", "go back", "back")
    assert [meaning(tabs["node-shift"], text) for text in texts] == ["undo"] * 3 + ["back"] * 2


def test_undo_refuses_a_move_that_is_not_the_last(device):
    tab = device.board("light-grid", LIGHTS)
    tab.type("A1 B2")
    assert meaning(tab, "undo B2") == "undo"
    with pytest.raises(Refused, match="Undo takes back the last move: B2"):
        tab.ask("undo A1")


@pytest.mark.parametrize(("text", "notes"), [("tap on A1", 1), ("then B2", 1), ("B-2", 1), ("A1 B2", 2)])
def test_with_notes_on_no_typed_cell_spends_a_tap(device, text, notes):
    tab = device.board("shape-shift", SHAPES)
    tab.do("toggle_notes")
    tab.do(**tab.ask(text)["action"])
    assert (tab.view["moves"], sum("note" in cell for cell in tab.view["picture"]["cells"])) == (0, notes)
