"""The real languages, for tests. A test names a text in English, and its translation is looked up here."""

import re
from functools import cache

from tools.site.languages import compiled
from tools.words.languages import forms, read_language
from tools.workspace import ROOT

TAGS = ("ar", "de", "es", "fr", "ja", "ru")
ISOLATES = "[\u2066-\u2069]"
VALUE = re.compile(r"\{\w+\}")


@cache
def catalogue(tag):
    return read_language(ROOT / "languages" / f"{tag}.po")


def engine_catalogue(tag):
    return compiled(catalogue(tag), "engine")


def translated(tag, english, context=None):
    return catalogue(tag).get(english, context).string


@cache
def wording(tag, english, *, exact=False):
    """A pattern for the translation of any message that is this text, or else has it in it, values apart."""
    messages = [message for message in catalogue(tag) if message.id and message.context != "typed words"]
    for fits in (_is_whole, _fills_in, _is_part):
        found = [each for each in messages if any(fits(english, form) for form in forms(each.id))]
        if found:
            break
    assert found, f"No message holds {english!r}."
    either = "|".join(_as_pattern(text) for each in found for text in forms(each.string))
    return re.compile(rf"^\s*(?:{either})\s*$" if exact else either)


def _is_whole(english, message):
    return english == message


def _fills_in(english, message):
    has_number = re.search(r"\d", english)
    return (
        has_number
        and re.search("[a-z]", VALUE.sub("", message))
        and re.fullmatch(_as_pattern(message), english)
    )


def _is_part(english, message):
    return english.lower() in message.lower()


def _as_pattern(text):
    """Only the signs that both Python and JavaScript treat as special are escaped."""
    pieces = (re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", piece) for piece in VALUE.split(text))
    return ".+".join(re.sub(r"\s", r"\\s", piece) for piece in pieces)


class TranslatedPage:
    """A Playwright page in another language, on which controls are found by their English names."""

    def __init__(self, page, tag):
        self._page, self._tag = page, tag

    def __getattr__(self, name):
        return getattr(self._page, name)

    def get_by_role(self, role, *, name=None, exact=False):
        return self._page.get_by_role(role, name=name and wording(self._tag, name, exact=exact))

    def get_by_text(self, text, *, exact=False):
        return self._page.get_by_text(wording(self._tag, text, exact=exact))

    def get_by_label(self, text):
        return self._page.get_by_label(wording(self._tag, text))
