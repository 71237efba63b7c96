"""The files in `languages/`, one for each language but English."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from gridshift.words import COMMAS

LISTS_IN_ORDER = ("dictated numbers", "dictated letters", "weekdays over a calendar")
"""The contexts of the messages whose items the engine finds by their place."""
NAMED_VALUE = re.compile(r"\{[^{}]*\}|[{}]")
"""A stray brace counts too, since it would break the formatting."""


def read_languages(source: Path) -> dict[str, Catalog]:
    """Return each language's catalogue by its tag, which is its file's name."""
    return {file.stem: read_language(file) for file in sorted(source.glob("languages/*.po"))}


def read_language(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def update_language(file: Path, english: Catalog) -> None:
    """Start or rewrite a language's file. A changed message keeps its old translation, marked as fuzzy."""
    language = (
        read_language(file)
        if file.exists()
        else Catalog(file.stem.replace("-", "_"), project="Gridshift", header_comment="", fuzzy=False)
    )
    language.update(english, update_creation_date=False)
    with file.open("wb") as stream:
        write_po(stream, language, width=0, ignore_obsolete=True, include_lineno=False)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return the singular and plural forms of an id or a translation."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def readers(message: Message) -> set[str]:
    """Return which of the engine, the shell and boot.js show a message. Each is sent only its own."""
    return {
        "engine" if file.startswith("engine/") else "boot" if file.endswith("/boot.js") else "shell"
        for file, _line in message.locations
    }


def faults(language: Catalog, english: Catalog) -> Iterator[str]:
    """Name each message that is missing, stale, moved or unused, or whose named values are wrong."""
    for message in filter(lambda message: message.id, english):
        translated = language.get(message.id, message.context)
        if translated is None or not all(forms(translated.string)):
            yield f"missing: {forms(message.id)[0]}"
        elif translated.fuzzy or forms(translated.id) != forms(message.id):
            yield f"stale: {forms(message.id)[0]}"
        elif not _has_same_values(translated, language):
            yield f"other named values: {forms(message.id)[0]}"
        elif message.context in LISTS_IN_ORDER and _items(translated.string) != _items(message.id):
            yield f"another number of items: {forms(message.id)[0]}"
        elif readers(translated) != readers(message):
            yield f"moved, which `./dev words` mends: {forms(message.id)[0]}"
    for message in language:
        if message.id and english.get(message.id, message.context) is None:
            yield f"unused: {forms(message.id)[0]}"


def _items(text: str | tuple[str, ...] | list[str] | None) -> int:
    return len(re.split(COMMAS, forms(text)[0]))


@cache
def _forms_of_several_counts(plural_rule: str) -> set[int]:
    uses = Counter(map(c2py(plural_rule), range(1, 200)))
    return {form for form, counts in uses.items() if counts > 1}


def _has_same_values(message: Message, language: Catalog) -> bool:
    wanted = set(NAMED_VALUE.findall(forms(message.id)[-1]))
    for form, text in enumerate(forms(message.string)):
        differing = wanted ^ set(NAMED_VALUE.findall(text))
        # Any plural form may print the count, and one that stands for one number alone need not.
        must_count = "{count}" in wanted and form in _forms_of_several_counts(language.plural_expr)
        if differing - ({"{count}"} if message.pluralizable and not must_count else set()):
            return False
    return True
