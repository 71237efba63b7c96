"""Finds known phrases in typed text, in any language.

words   Text as a tuple of words, numbers and signs, without letter case, accents or sentence punctuation.
        In a script that has no spaces, each character is a word.
phrase  The words of something that a player may type.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from gridshift.games.text import with_digits

Words: TypeAlias = tuple[str, ...]

# Thai and Lao; then Japanese and Chinese.
UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff"
PUNCTUATION = frozenset(".,:;!¡¿،؛。、")
VOICING_MARKS = "\u3099\u309a"
"""Unlike accents, these tell Japanese letters apart."""


@lru_cache(maxsize=1024)
def split(text: str) -> Words:
    apart = unicodedata.normalize("NFD", with_digits(text).casefold().replace("’", "'"))
    kept = (each for each in apart if not unicodedata.combining(each) or each in VOICING_MARKS)
    plain = unicodedata.normalize("NFC", "".join(kept))
    found = re.findall(rf"\d+|[^\W\d{UNSPACED}]+|\S", plain.rstrip("?؟.! "))
    return tuple(word for word in found if word not in PUNCTUATION)


def as_text(words: Words) -> str:
    """Write words out again, with a cell's letter and number together."""
    return re.sub(rf"(?<=\b[a-z]) (?=\d)|(?<=[{UNSPACED}]) ", "", " ".join(words))


def without(words: Words, phrases: Iterable[Words]) -> Words:
    """Take out each of the phrases wherever it stands, the longest first."""
    for phrase in sorted((each for each in phrases if each[0] in words), key=len, reverse=True):
        at = 0
        while at < len(words):
            if words[at : at + len(phrase)] == phrase:
                words = words[:at] + words[at + len(phrase) :]
            else:
                at += 1
    return words


def replaced(words: Words, meanings: Mapping[Words, Words]) -> Words:
    """Put its meaning in the place of each phrase, from the start, taking the longest phrase that fits."""
    done: Words = ()
    while words:
        phrase = max((each for each in meanings if words[: len(each)] == each), key=len, default=words[:1])
        done, words = done + meanings.get(phrase, phrase), words[len(phrase) :]
    return done


def after_opening(words: Words, phrases: Iterable[Words]) -> Words | None:
    """Return what follows the longest phrase that the words begin with, or None if there is none."""
    length = max((len(phrase) for phrase in phrases if words[: len(phrase)] == phrase), default=0)
    return words[length:] if length else None


def before_ending(words: Words, phrases: Iterable[Words]) -> Words | None:
    """Return what precedes the longest phrase that the words end with, or None if there is none."""
    length = max((len(phrase) for phrase in phrases if words[-len(phrase) :] == phrase), default=0)
    return words[:-length] if length else None
