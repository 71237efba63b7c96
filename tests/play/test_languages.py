"""The engine in each real language: every text is translated, and every typed phrase means one thing."""

import re
from collections import defaultdict
from datetime import date

import pytest

from gridshift import languages, words
from gridshift.games import GAMES
from gridshift.play.model.vocabulary import COMMANDS, Vocabulary
from gridshift.play.values import dictation
from gridshift.play.values.days import day_name
from gridshift.play.values.phrases import split
from tests.play.device import LIGHTS, Device, Refused
from tests.play.test_translated import BOARDS, replies_to, shown_texts
from tests.words.pseudo import NOTATION
from tests.words.translations import ISOLATES, TAGS, translated


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    languages.switch_to(languages.ENGLISH)


def play_everything(device):
    for game, board in BOARDS.items():
        tab = device.board(game, board)
        win = tab.solution(GAMES[game].rules.goals[0])
        keys = [each["key"] for each in tab.view["picture"]["questions"] if each["key"].isalpha()]
        yield from replies_to(tab, [win[0], *keys, "check", *["hint"] * 3, "undo", "reset", " ".join(win)])
        yield {"text": tab.share()}
        review = device.review(tab, agreed=True, code=f"{win[0]} {win[1]}")
        yield from replies_to(review, ["next", "hint", "previous"])
        yield from (device.level(game, 1).reply, device.call("path", game=game))
        yield device.call("editor.open", game=game, board=board)
    device.daily().win()
    day = str(device.today)
    yield from (device.call(screen) for screen in ("today", "practice", "train", "statistics"))
    yield from (device.call("ending", day=day), device.call("archive", day=day))
    yield device.call("share.day", day=day, site="https://example.org/")


@pytest.mark.parametrize("tag", TAGS)
def test_every_game_hint_review_and_screen_is_in_the_language(tag):
    texts = set(shown_texts(list(play_everything(Device(language=tag)))))
    assert len(texts) > 300
    assert [text for text in texts if re.search(r"[{}]|None", text)] == []
    english = "[a-z]{4}" if tag in ("ar", "ja", "ru") else r"\b(the|and|with|your)\b"
    assert [text for text in texts if re.search(english, NOTATION.sub("", re.sub(ISOLATES, " ", text)))] == []
    if tag == "ja":
        assert [text for text in texts if "。 " in text] == []


def meanings(game, vocabulary):
    """Every id of a command, and every id of a kind, goal or mode, by its phrases."""
    for lists in ({each.id: each.words for each in COMMANDS}, game.terms.typed):
        owners = defaultdict(set)
        for meaning, typed in lists.items():
            for phrase in vocabulary.phrases(typed):
                owners[phrase].add(meaning)
        yield from owners.items()


@pytest.mark.parametrize("tag", TAGS)
def test_no_phrase_has_two_meanings(tag):
    device, shared = Device(language=tag), {}
    for game in GAMES.values():
        device.board(game.id, BOARDS[game.id])
        vocabulary = Vocabulary(game, game.rules.grid(game.rules.parse_board(BOARDS[game.id])))
        shared |= {phrase: ids for phrase, ids in meanings(game, vocabulary) if len(ids) > 1}
    assert shared == {}


SUBJECTS = {"opening": " 1", "note": " b2", "aim": " square", "choose_goal": " red"}


@pytest.mark.parametrize("tag", TAGS)
def test_every_phrase_resolves_to_its_own_command_or_question(tag):
    device, wrong = Device(language=tag), {}
    tabs = {game: device.board(game, board) for game, board in BOARDS.items()}
    for command in COMMANDS:
        tab = tabs["shape-shift" if command.id == "aim" else "node-shift"]
        for phrase in (*words.translate_typed(command.words), *command.words):
            text = phrase + SUBJECTS.get(command.id, "")
            if (found := kind_of(tab, text)) != command.id:
                wrong[text] = (command.id, found)
    for game, tab in tabs.items():
        vocabulary = Vocabulary(GAMES[game], None)
        offered = {each["id"] for each in tab.view["picture"]["questions"] if not each["subject"]}
        for question in (each for each in vocabulary.every_question if each.id in offered):
            answer = device.call("answer", picture=tab.view["picture"], cursor=0, question=question.id)
            for phrase in (*words.translate_typed(question.words), *question.words):
                if (found := next(replies_to(tab, [phrase], acting=False))) != answer:
                    wrong[phrase] = (question.id, found)
    assert wrong == {}


def kind_of(tab, text):
    reply = next(replies_to(tab, [text], acting=False))
    return reply.get("say") or reply["action"]["kind"]


@pytest.mark.parametrize("tag", TAGS)
def test_each_number_and_letter_has_its_own_spellings(tag):
    for context, english in (
        ("dictated numbers", dictation.NUMBERS),
        ("dictated letters", dictation.LETTERS),
    ):
        entries = re.split(words.COMMAS, translated(tag, english, context))
        spellings = [spelling for entry in entries for spelling in set(map(split, entry.split("/")))]
        assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize(
    ("tag", "game", "text", "move"),
    [
        ("ru", "light-grid", "В2", "B2"),
        ("ru", "light-grid", "нажми бэ два", "B2"),
        ("ru", "node-shift", "А1 против часовой стрелки", "lA1"),
        ("es", "light-grid", "a uno y ce tres", "C3"),
        ("es", "colour-sort", "de uno a cuatro", "1-4"),
        ("fr", "light-grid", "A un", "A1"),
        ("fr", "node-shift", "l A1", "lA1"),
        ("de", "colour-sort", "von zwei nach fünf", "2-5"),
        ("de", "colour-sort", "tippe auf 1 und 4", "1-4"),
        ("fr", "colour-sort", "clique sur la pile 1 puis la pile 4", "1-4"),
        ("ru", "colour-sort", "нажми на 1 и 4", "1-4"),
        ("ja", "colour-sort", "1番のタイルを4番に移す", "1-4"),
        ("ja", "light-grid", "ビー三", "B3"),
        ("ja", "colour-sort", "１から４へ", "1-4"),
        ("ar", "colour-sort", "من ١ إلى ٤", "1-4"),
        ("ar", "colour-sort", "\u20681-4\u2069", "1-4"),
        ("ar", "node-shift", "click B two counter-clockwise", "lB2"),
    ],
)
def test_a_move_can_be_dictated(tag, game, text, move):
    tab = Device(language=tag).board(game, BOARDS[game])
    tab.do(**tab.ask(text)["action"])
    assert tab.view["last_move"] == move


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("ja", "4に1を重ねる"),
        ("es", "mueve a la pila 4 desde la pila 1"),
        ("es", "mueve una ficha a la 4"),
        ("fr", "vers 4 depuis 1"),
        ("de", "nach 4 von 1"),
        ("ru", "переложи на 4 из 1"),
        ("ar", "إلى 4 من 1"),
    ],
)
def test_numbers_that_are_not_a_source_and_then_a_destination_play_nothing(tag, text):
    tab = Device(language=tag).board("colour-sort", "aab/bba/a/b")
    with pytest.raises(Refused):
        tab.do(**tab.ask(text)["action"])


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("ja", "もう一度お願いします"),
        ("ja", "ヒントをもう一度"),
        ("de", "Hinweis nochmal"),
        ("es", "la pista otra vez"),
    ],
)
def test_asking_to_hear_it_again_repeats_the_hint(tag, text):
    tab = Device(language=tag).board("light-grid", LIGHTS)
    tab.do("hint", agreed=True)
    assert tab.ask(text) == tab.ask("repeat")


@pytest.mark.parametrize(
    ("tag", "text"),
    [("de", "einen Zug zurück"), ("ru", "ход назад"), ("ja", "一手戻る"), ("es", "un paso atrás")],
)
def test_one_step_back_is_an_undo(tag, text):
    assert kind_of(Device(language=tag).board("light-grid", LIGHTS), text) == "undo"


def test_a_question_takes_a_dictated_letter_or_number():
    tab = Device(language="ru").board("light-grid", LIGHTS)
    assert tab.ask("ряд Б") == tab.ask("row b") != tab.ask("row a")
    assert tab.ask("столбец три") == tab.ask("column 3") != tab.ask("column 1")


def test_an_english_command_is_not_read_as_a_number_of_another_language():
    tab = Device(language="es").board("light-grid", LIGHTS)
    assert kind_of(tab, "undo once") == "undo"


def test_lists_and_dates_follow_the_language():
    Device(language="es").call("settings.read")
    assert [words.all_of(["Ana", name]) for name in ("Isabel", "Luis")] == ["Ana e Isabel", "Ana y Luis"]
    Device(language="fr").call("settings.read")
    assert [day_name(date(2027, 1, day), date(2027, 1, 9)) for day in (1, 2)] == [
        "vendredi 1er janvier",
        "samedi 2 janvier",
    ]


def test_arabic_keeps_codes_and_lists_in_order():
    Device(language="ar").call("settings.read")
    assert "\u20681-4\u2069" in words.captioned("ب", "1-4")
    assert words.in_series(["A1", "B2"]) == "\u2068A1\u2069، \u2068B2\u2069"
    assert not re.search(ISOLATES, words.captioned("ب", "12"))


@pytest.mark.parametrize(("count", "form"), [(1, 0), (3, 1), (11, 2), (21, 0), (111, 2), (1022, 1)])
def test_a_count_takes_the_form_that_its_language_gives_it(count, form):
    Device(language="ru").call("settings.read")
    message = ("{count} tap", "{count} taps")
    assert words.ngettext(*message, count) == translated("ru", message)[form].format(count=count)


def test_a_card_sent_in_german_opens_in_japanese_and_no_save_holds_a_language():
    sender, reader = Device(language="de"), Device(language="ja")
    sender.daily().win()
    card = sender.call("share.day", day=str(sender.today), site="https://example.org/", proof=True)["text"]
    assert translated("de", "Light Grid") in card
    assert translated("ja", "A friend") in reader.call("receive", text=card)["say"]
    assert reader.daily().row()["top"]["moves"] == sender.daily().row()["you"]["moves"]
    assert not re.search(r"\\u30|[\u3000-\u9fff]", "".join(reader.saved.values()))
