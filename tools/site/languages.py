"""Compiles each language into one JSON file for the engine and one for the shell. Both hold:

messages   The forms of each message, by `key_of` its English.
forms      For each count under 200, the digit of its plural form. A larger count goes by its last two digits.
direction  "ltr" or "rtl".
"""

import json
import re
from functools import partial
from gettext import c2py
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message

from gridshift import languages
from gridshift.words import TYPED
from tools.site.cache import cached, recipe
from tools.site.files import Files
from tools.words import languages as language_files
from tools.words.languages import forms, read_language, readers
from tools.workspace import ToolError

NOTATION = re.compile(r"\+(?:\d+|\{\w+\})|\d+(?:-\d+)+|\b[rl]?[A-G]\d\b(?: [↻↺])?(?: [rl]?[A-G]\d\b)*")
"""The scores, moves and cells that a translation quotes."""


def add_languages(files: Files, source: Path) -> dict[str, dict[str, Any]]:
    """Return the `Language` of web/src/platform/release.js for each tag."""
    found, code = {}, recipe(__file__, languages.__file__, language_files.__file__)
    for file in sorted(source.glob("languages/*.po")):
        language = json.loads(
            cached("language", [file.stem, file.read_bytes(), code], partial(_compile, file))
        )
        for reader in ("shell", "engine"):
            language[reader] = files.add_hashed("assets", f"{file.stem}.json", language[reader].encode())
        found[file.stem] = language
    return found


def _compile(file: Path) -> bytes:
    catalogue, locale = read_language(file), Locale.parse(file.stem, sep="-")
    language = {
        "name": (locale.display_name or file.stem).capitalize(),
        "direction": locale.text_direction,
        "shell": compiled(catalogue, "shell"),
        "engine": compiled(catalogue, "engine"),
        "boot": {message.id: message.string for message in _ready(catalogue, "boot")},
    }
    return json.dumps(language).encode()


def compiled(catalogue: Catalog, reader: str) -> str:
    direction = Locale.parse(catalogue.locale_identifier or "").text_direction
    ready, messages = _ready(catalogue, reader), {}
    for message in ready:
        texts = forms(message.string)
        if direction == "rtl" and message.context != TYPED:
            texts = tuple(NOTATION.sub("\u2066\\g<0>\u2069", text) for text in texts)
        messages[languages.key_of(forms(message.id)[0], message.context)] = texts
    if len(messages) < len(ready):
        raise ToolError("Two messages have the same checksum. Reword the newest message a little.")
    form_of = c2py(catalogue.plural_expr)
    digits = "".join(str(form_of(count)) for count in range(200))
    parts = {"messages": messages, "forms": digits, "direction": direction}
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def _ready(catalogue: Catalog, reader: str) -> list[Message]:
    """Return the translated messages that this reader shows."""
    return [
        each for each in catalogue if reader in readers(each) and all(forms(each.string)) and not each.fuzzy
    ]
