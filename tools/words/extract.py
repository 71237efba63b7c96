"""Finds every message in the engine, the shell, the levels and the guides.

Babel's own readers lose or garble messages in nested calls and templates, so the calls are found here.
"""

import ast
import json
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, TypeAlias

from babel.messages import Catalog

from gridshift.games import GAMES
from gridshift.games.game import MOVE_NOUN
from gridshift.games.path import path_of
from gridshift.words import TYPED

FUNCTIONS = ("_", "N_", "gettext", "ngettext", "pgettext", "NP_", "typed_words")
TYPED_NOTE = (
    "Whole phrases that a player may type or dictate for one meaning, with commas between. "
    "Give as many as are natural. The English ones are always accepted too."
)
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
JAVASCRIPT_CALL = re.compile(rf"\b({'|'.join(FUNCTIONS)})\(\s*({LITERAL})(?:,\s*({LITERAL}))?")
NOT_WORDS = {"idea", "board", "code", "claim"}
"""The keys of a guide or a how-to whose values are data."""

Call: TypeAlias = tuple[str, list[Any], str]
"""The function's name, its literal arguments, and the line above, which may hold a note for translators."""


def extract(source: Path) -> Catalog:
    """Return the English messages, each with the files that use it."""
    catalogue = Catalog(project="Gridshift")
    nouns = sorted({game.move_noun for game in GAMES.values()})
    for calls_in, pattern in (
        (_calls_in_python, "engine/**/*.py"),
        (_calls_in_javascript, "web/src/**/*.js"),
    ):
        for file in sorted(source.glob(pattern)):
            place = (file.relative_to(source).as_posix(), 0)
            for (function, texts, line_above), noun in product(calls_in(file.read_text("utf-8")), nouns):
                context = texts[0] if function in ("pgettext", "NP_") else None
                message = tuple(texts[:2]) if function == "ngettext" else texts[bool(context)]
                notes = re.findall("Translators: (.*)", line_above)
                if function == "typed_words":
                    context, notes = TYPED, [*notes, TYPED_NOTE]
                if message:
                    catalogue.add(
                        _with_noun(message, noun), None, [place], auto_comments=notes, context=context
                    )
    for file in sorted(source.glob("web/src/games/*/*.json")):
        for text in _texts_in(json.loads(file.read_bytes())):
            catalogue.add(text, locations=[(file.relative_to(source).as_posix(), 0)])
    for game in GAMES:
        for text in _path_texts(game):
            catalogue.add(text, locations=[(f"engine/gridshift/games/path/{game}.json", 0)])
    return catalogue


def _calls_in_python(code: str) -> Iterator[Call]:
    lines = ["", *code.splitlines()]
    nodes = list(ast.walk(ast.parse(code)))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    # A note above an assignment is for every message in it, as in a table of names.
    notes = {
        inner: lines[node.lineno - 1]
        for node in nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and "Translators:" in lines[node.lineno - 1]
        for inner in ast.walk(node)
    }
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        if function in FUNCTIONS and texts and texts[0]:
            yield function, texts, notes.get(call, lines[call.lineno - 1])


def _calls_in_javascript(code: str) -> Iterator[Call]:
    lines = ["", *code.splitlines()]
    for call in JAVASCRIPT_CALL.finditer(code):
        texts = [json.loads(literal or "null") for literal in call.groups()[1:]]
        yield call[1], texts, lines[code.count("\n", 0, call.start())]


def _with_noun(message: str | tuple[str, ...], noun: str) -> str | tuple[str, ...]:
    if isinstance(message, str):
        return message.replace(MOVE_NOUN, noun)
    return tuple(form.replace(MOVE_NOUN, noun) for form in message)


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in NOT_WORDS]
    if isinstance(data, list):
        for value in data:
            yield from _texts_in(value)
    elif isinstance(data, str):
        yield data


def _path_texts(game: str) -> Iterator[str]:
    for chapter in path_of(game).chapters:
        yield from (chapter.title, chapter.text, chapter.example.caption)
    for level in path_of(game).levels:
        yield from level.guidance
