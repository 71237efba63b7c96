"""Finds every message in the engine, the shell, the levels and the guides."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from gridshift.games import GAMES
from gridshift.games.game import MOVE_NOUN
from gridshift.games.path import path_of

KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}
NOT_WORDS = {"idea", "board", "code", "claim"}
"""The keys of a guide or a how-to whose values are data."""


def extract(source: Path) -> Catalog:
    """Return the English messages, each with the files that use it."""
    catalogue = Catalog(project="Gridshift")
    nouns = sorted({game.move_noun for game in GAMES.values()})
    for method, pattern in (("python", "engine/**/*.py"), ("javascript", "web/src/**/*.js")):
        for file in sorted(source.glob(pattern)):
            found = extract_from_file(
                method, file, KEYWORDS, ("Translators:",), {"parse_template_string": True}, True
            )
            for _line, message, notes, context in found:
                for noun in nouns:
                    place = (file.relative_to(source).as_posix(), 0)
                    catalogue.add(
                        _with_noun(message, noun), locations=[place], auto_comments=notes, context=context
                    )
    for file in sorted(source.glob("web/src/games/*/*.json")):
        for text in _texts_in(json.loads(file.read_bytes())):
            catalogue.add(text, locations=[(file.relative_to(source).as_posix(), 0)])
    for game in GAMES:
        for text in _path_texts(game):
            catalogue.add(text, locations=[(f"engine/gridshift/games/path/{game}.json", 0)])
    return catalogue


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
