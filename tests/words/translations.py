"""The real languages, for tests. A test names a text in English, and its translation is looked up here."""

import re
from functools import cache

from tools.site.languages import compiled
from tools.words.languages import forms, read_language
from tools.workspace import ROOT

TAGS = tuple(sorted(file.stem for file in ROOT.glob("languages/*.po")))
ISOLATES = "[\u2066-\u2069]"


@cache
def catalogue(tag):
    return read_language(ROOT / "languages" / f"{tag}.po")


def engine_catalogue(tag):
    return compiled(catalogue(tag), "engine")


def translated(tag, english, context=None):
    return catalogue(tag).get(english, context).string


@cache
def wording(tag, english, *, exact=False):
    """A pattern for the translations of the messages that are this text, or else of those that hold it."""
    messages = [each for each in catalogue(tag) if each.id and each.context != "typed words"]
    # A number in the text may be a message's value.
    part = re.sub(r"\d+", r"(?:\\{(\\w+)\\}|\g<0>)", re.escape(english))
    closest = f"^{part}$" if exact else part if re.search(r"\d", english) else f"^{part}"
    for source in (closest, f"(?i){part}"):
        patterns = [
            _as_pattern(text, dict(zip(match.groups(), re.findall(r"\d+", english), strict=True)))
            for message in messages
            for form in forms(message.id)
            if (match := re.search(source, form))
            for text in forms(message.string)
        ]
        if patterns:
            return re.compile(rf"^\s*(?:{'|'.join(patterns)})\s*$" if exact else "|".join(patterns))
    raise AssertionError(f"No message holds {english!r}.")


def _as_pattern(text, values):
    """Only the signs that both Python and JavaScript treat as special are escaped."""
    escaped = re.sub(r"\s", r"\\s", re.sub(r"[\\^$.*+?()[\]|/]", r"\\\g<0>", text))
    escaped = escaped.replace("\u00ad", "\u00ad?")  # Playwright may leave a soft hyphen out.
    return re.sub(r"\{(\w+)\}", lambda value: values.get(value[1], ".+"), escaped)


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
