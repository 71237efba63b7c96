"""Every text that a player reads or hears goes through this module, and so into the catalogue.

A message is a whole sentence or a whole label, in English, which is also its id. Its values have names:

    _("{colour} has left the board.", colour=name)
    ngettext("Painted {count} node.", "Painted {count} nodes.", len(painted))

The language can change between two commands, so nothing is translated at import or kept in a cache.
A constant is marked with `N_`, and is passed to `_` where it is shown.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

TYPED = "typed words"
"""The context of every message of `typed_words`."""
COMMAS = "[,、，،]"
LEFT_TO_RIGHT = "(?=.*[0-9A-Za-z])[^\u0590-\u08ff\u2066-\u2069]+"
"""Text with a Latin letter or a digit, and with no Hebrew, Arabic or isolate."""


class Catalogue(Protocol):
    is_right_to_left: bool

    def find(self, message: str, context: str | None, count: int | None) -> str | None:
        """Return the translation, in the form that suits `count`, or None if there is none."""


_catalogue: Catalogue | None = None


def use(catalogue: Catalogue | None) -> None:
    """Translate with this catalogue from now on. English needs none."""
    global _catalogue
    _catalogue = catalogue


def is_translating() -> bool:
    return _catalogue is not None


def N_(message: str) -> str:
    """Mark a message for the catalogue without translating it yet."""
    return message


def NP_(context: str, message: str) -> str:
    """Mark a message that is passed to `pgettext`, with the same context, where it is shown."""
    return message


def typed_words(phrases: str) -> tuple[str, ...]:
    """Mark the phrases, with commas between, that a player may type for one meaning."""
    return tuple(phrases.split(", "))


def translate_typed(phrases: tuple[str, ...]) -> list[str]:
    """Return what may be typed in the language in use, for a result of `typed_words`."""
    return re.split(COMMAS, pgettext(TYPED, ", ".join(phrases)))


def _(message: str, /, **values: object) -> str:
    return _filled((_catalogue and _catalogue.find(message, None, None)) or message, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Return the form of a message that suits `count`, which is also the value of `{count}`."""
    text = (_catalogue and _catalogue.find(singular, None, count)) or (singular if count == 1 else plural)
    return _filled(text, {"count": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a short message that has several meanings. `context` tells a translator which is meant."""
    return _filled((_catalogue and _catalogue.find(message, context, None)) or message, values)


def _filled(text: str, values: Mapping[str, object]) -> str:
    if _catalogue and _catalogue.is_right_to_left:
        values = {name: _kept_in_order(str(value)) for name, value in values.items()}
    return text.format_map(values) if values else text


def _kept_in_order(value: str) -> str:
    """Isolate a cell or a code in text that runs from the right, where `1-4` would show as `4-1`."""
    may_reorder = _catalogue and _catalogue.is_right_to_left and not value.isdecimal()
    return f"\u2068{value}\u2069" if may_reorder and re.fullmatch(LEFT_TO_RIGHT, value) else value


def in_series(items: Sequence[str]) -> str:
    """Return `A1, B2, C3`."""
    return pgettext("between the items of a list", ", ").join(map(_kept_in_order, items))


def in_groups(groups: Sequence[str]) -> str:
    """Return `red, up; blue, down`."""
    return pgettext("between items that hold commas", "; ").join(map(_kept_in_order, groups))


def sentence(label: str) -> str:
    """Return a label with a full stop, so that a voice pauses after it."""
    return pgettext("a label said as a sentence", "{label}.", label=label)


def captioned(caption: str | None, text: str) -> str:
    """Return `Red: optimal 4`, or the text alone if there is no caption."""
    return _("{caption}: {text}", caption=caption, text=text) if caption else text


def all_of(items: Sequence[str]) -> str:
    """Return `A1`, `A1 and B2`, or `A1, B2 and C3`."""
    if len(items) < 2:
        return "".join(items)
    separator = pgettext("between the first items of a list that ends with “and”", ", ")
    firsts, last = separator.join(map(_kept_in_order, items[:-1])), items[-1]
    # Translators: how a word begins if “and” changes before it, with slashes between: i/hi. Or leave “none”.
    beginnings = pgettext("beginnings that change “and”", "none")
    if beginnings != "none" and last.lower().startswith(tuple(beginnings.split("/"))):
        return pgettext(
            "before a beginning that changes “and”", "{items} and {last}", items=firsts, last=last
        )
    return _("{items} and {last}", items=firsts, last=last)


def joined(*sentences: str | None) -> str:
    """Return whole sentences in a row, leaving out the missing ones. A full-width stop needs no space."""
    text = " ".join(map(_kept_in_order, filter(None, sentences)))
    return re.sub("(?<=[。！？]) ", "", text) if _catalogue else text
