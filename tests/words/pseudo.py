"""A pseudo-language: English, with an invisible mark at each end of every piece of a message.

Playwright ignores both marks, so a test finds controls by their English names. Whatever is left outside the
marks did not come through the catalogue.
"""

import re
from functools import cache

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.words.extract import extract
from tools.words.languages import forms
from tools.workspace import ROOT

TAG = "eo"
"""It needs a real tag, for Babel and `Intl`."""
OPEN, CLOSE = "\u200b", "\u00ad"
MARKED = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}")
NOTATION = re.compile(r"Gridshift|https?:\S+|gs\d-[a-z]+|\b[rl]?[A-Ga-g]\d\b|[\w-]+(/[\w-]+){2,}")


@cache
def english():
    return extract(ROOT)


def mark(text):
    return re.sub(r"(\{\w+\})|([^{]+)", lambda found: found[1] or f"{OPEN}{found[2]}{CLOSE}", text)


def pseudo_catalogue():
    catalogue = Catalog(TAG, fuzzy=False)
    for message in english():
        if message.id:
            texts = tuple(map(mark, forms(message.id)))
            text = texts if message.pluralizable else texts[0]
            catalogue.add(message.id, text, message.locations, context=message.context)
    return catalogue


def add_pseudo_language(source):
    (source / "languages").mkdir(exist_ok=True)
    with (source / "languages" / f"{TAG}.po").open("wb") as file:
        write_po(file, pseudo_catalogue(), width=0)


def unmarked_words(text):
    return re.findall(r"[^\W\d_]{2,}", NOTATION.sub(" ", MARKED.sub(" ", text)))
