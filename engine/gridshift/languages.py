"""The catalogues that the shell has sent, as tools/site/languages.py compiles them. English needs none."""

import json
from zlib import crc32

from gridshift import words

ENGLISH = "en"


def key_of(message: str, context: str | None = None) -> str:
    """Return a message's checksum, which stands for it so that no language's file repeats the English."""
    return str(crc32((f"{context}\x04{message}" if context else message).encode(errors="replace")))


class CompiledCatalogue:
    def __init__(self, compiled: str) -> None:
        parts = json.loads(compiled)
        self._messages: dict[str, list[str]] = parts["messages"]
        self._forms: str = parts["forms"]
        self.is_right_to_left: bool = parts["direction"] == "rtl"

    def find(self, message: str, context: str | None, count: int | None) -> str | None:
        texts = self._messages.get(key_of(message, context))
        if texts is None or count is None:
            return texts[0] if texts else None
        return texts[int(self._forms[min(abs(count), 100 + count % 100)])]


_catalogues: dict[str, words.Catalogue | None] = {ENGLISH: None}


def add_language(language: str, catalogue: str) -> None:
    _catalogues[language] = CompiledCatalogue(catalogue)


def switch_to(language: str) -> bool:
    """Translate into this language from now on. Return False if its catalogue has yet to be sent."""
    words.use(_catalogues.get(language))
    return language in _catalogues
