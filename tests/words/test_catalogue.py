"""Every sentence in the sources is in the catalogue, whole. A browser test covers what is on the screens."""

import ast
import re

import pytest
from babel.messages import Catalog

from tests.words.pseudo import english, mark, pseudo_catalogue, unmarked_words
from tools.words.languages import faults, forms, read_language, update_language
from tools.workspace import ROOT

IN_ENGLISH_ONLY = {"cli", "hosting", "library"}
PROSE = re.compile(r"^\W*[A-Z][a-z’']+,? [a-z]|[a-z] [a-z]+[.?!]( |$)|^[A-Z][a-z]+\.$")


KNOWN = {text for message in english() for text in (*forms(message.id), message.context)}


def is_unmarked_prose(text):
    return PROSE.search(text) and text.replace("<move>", "move") not in KNOWN


def unmarked_in_python(code):
    tree, allowed = ast.parse(code), set()
    for node in ast.walk(tree):
        name = ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) else ""
        # Docstrings, and the messages of errors that only a programmer sees.
        if isinstance(node, ast.Assert) or name in ("TypeError", "ValueError", "AssertionError"):
            allowed |= set(ast.walk(node))
        elif isinstance(node, ast.Expr):
            allowed.add(node.value)
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in allowed)
    return [text for text in texts if isinstance(text, str) and is_unmarked_prose(text)]


def unmarked_in_javascript(code):
    code = re.sub(
        r"/\*.*?\*/|(?<![:\"])//[^\n]*|(new [\w.]*Error|console\.warn|super)\([^\n]*",
        "",
        code,
        flags=re.DOTALL,
    )
    pieces = re.findall(r'(?<=[\s(\[=])"([^"\n]+)"|[>`}]([^<>`${}"=;]+)(?=<|`|\$\{)', code)
    texts = (" ".join("".join(piece).split()) for piece in pieces)
    return [text for text in texts if is_unmarked_prose(text)]


def test_every_sentence_in_the_sources_is_marked():
    engine = [file for file in ROOT.glob("engine/**/*.py") if not IN_ENGLISH_ONLY & set(file.parts)]
    found = {file: unmarked_in_python(file.read_text("utf-8")) for file in engine}
    found |= {file: unmarked_in_javascript(file.read_text("utf-8")) for file in ROOT.glob("web/src/**/*.js")}
    assert {str(file.relative_to(ROOT)): texts for file, texts in found.items() if texts} == {}


def test_an_unmarked_sentence_is_seen():
    assert unmarked_in_python('say(f"You won in {count}.")') == ["You won in "]
    assert unmarked_in_javascript("html`<p>Nobody wrote this.</p>`") == ["Nobody wrote this."]
    assert unmarked_words(mark("Play {move} now.").format(move="B2 clockwise")) == ["clockwise"]


def is_fragment(message):
    text = forms(message.id)[0]
    unnamed_value = re.search(r"\{(?![a-z_]+\})|%[sd]", text)
    return unnamed_value or (not message.context and re.search(r"^[\s,.;:]|[\s,;]$|^[a-z][^.]*\.$", text))


def test_no_message_is_a_piece_of_a_sentence():
    assert [message.id for message in english() if message.id and is_fragment(message)] == []


def test_a_new_language_starts_with_every_message_missing(tmp_path):
    update_language(tmp_path / "it.po", english())
    found = list(faults(read_language(tmp_path / "it.po"), english()))
    assert len(found) == len(english())
    assert all(fault.startswith("missing: ") for fault in found)
    assert list(faults(pseudo_catalogue(), english())) == []


@pytest.mark.parametrize(
    ("message", "text", "flags", "fault"),
    [
        ("Play {move}.", "Juega {move}.", [], []),
        ("Play {move}.", "Juega {move}.", ["fuzzy"], ["stale"]),
        ("Play {move}.", "Juega {jugada}.", [], ["other named values"]),
        ("Play {move}.", "Juega.", [], ["other named values"]),
        ("Play {move}.", "Juega {move}}.", [], ["other named values"]),
        ("Play.", "Juega.", [], ["missing", "unused"]),
    ],
)
def test_a_translation_that_needs_work_is_named(message, text, flags, fault):
    source, spanish = Catalog(), Catalog("es")
    source.add("Play {move}.")
    spanish.add(message, text, flags=flags)
    assert [found.split(":")[0] for found in faults(spanish, source)] == fault


@pytest.mark.parametrize(
    ("tag", "texts", "fault"),
    [
        ("de", ("Ein Zug.", "{count} Züge."), []),
        ("de", ("Ein Zug.", "Züge."), ["other named values"]),
        # The first Russian form also stands for 21.
        ("ru", ("Один ход.", "{count} хода.", "{count} ходов."), ["other named values"]),
    ],
)
def test_only_a_plural_form_for_one_number_may_leave_it_out(tag, texts, fault):
    source, language, message = Catalog(), Catalog(tag), ("{count} move.", "{count} moves.")
    source.add(message)
    language.add(message, texts)
    assert [found.split(":")[0] for found in faults(language, source)] == fault


def test_a_list_that_is_read_by_place_keeps_its_length():
    source, chinese, context = Catalog(), Catalog("zh"), "weekdays over a calendar"
    source.add("M, T, W", context=context)
    chinese.add("M, T, W", "一二三", context=context)
    assert list(faults(chinese, source)) == ["another number of items: M, T, W"]
