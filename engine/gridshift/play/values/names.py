"""A player's name, which is only ever text."""

import unicodedata

from gridshift.errors import InputError
from gridshift.words import _, ngettext, pgettext

MAX_NAME_LENGTH = 40
# Direction overrides would let a name reorder the words around it.
DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
RIGHT_TO_LEFT = frozenset({"R", "AL", "AN"})
# Unicode classes these as letters or signs, but they are drawn as nothing.
BLANKS = frozenset("\u115f\u1160\u2800")
# Case-folded characters that look like each letter of "you" and "a friend": digits, Cyrillic, Greek,
# Armenian, small capitals, Lisu and Cherokee.
LOOK_ALIKES = {
    "y": "\u0443\u04af\u03b3\u03c5\u028f\ua4ec\u13a9\u13bd",
    "o": "0\u043e\u03bf\u03c3\u0585\u1d0f\ua4f3\u13a4",
    "u": "\u03c5\u057d\u1d1c\u028b\ua4f4\u03bc\u0446",
    "a": "\u0430\u03b1\u0251\u1d00\ua4ee\u13aa",
    "f": "\u03dd\u0493\ua730\ua4dd",
    "r": "\u0433\u0280\ua4e3\u13a1",
    "i": "l1\u0456\u03b9\u0131\u026a\u04cf\ua4f2",
    "e": "\u0435\u03b5\u1d07\ua4f0\u13ac",
    "n": "\u043f\u0578\u03bd\u03b7\u0274\ua4e0",
    "d": "\u0501\u1d05\ua4d3\u13a0",
}


def clean_name(text: str) -> str:
    """Return the name on one line, without control characters. Raises InputError if it is too long."""
    name = "".join(
        character
        for character in " ".join(text.split())
        if character not in DIRECTION_CONTROLS and unicodedata.category(character) not in ("Cc", "Cs")
    )
    name = " ".join(name.split())
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(
            ngettext(
                "A name has at most {count} character; this one has {length}.",
                "A name has at most {count} characters; this one has {length}.",
                MAX_NAME_LENGTH,
                length=len(name),
            )
        )
    return name


def sender_id(name: str, unsigned: int) -> str:
    """Identify a sender by their name, or else by their number after a new line, which no name can hold."""
    return f"\n{unsigned}" if unsigned else name


def sender_parts(sender: str) -> tuple[str, int]:
    """Return the name and the number that `sender_id` was given."""
    name, _break, unsigned = sender.partition("\n")
    return name, int(unsigned or 0)


def sender_label(sender: str, *, within_sentence: bool = False) -> str:
    """Return what the sender with this id is called."""
    name, _break, unsigned = sender.partition("\n")
    if name and not _could_mislead(name):
        return _isolated(name)
    friend = pgettext("after “You beat” or “You tied with”", "a friend") if within_sentence else _("A friend")
    if name:
        # Translators: {friend} is "A friend". The name that they gave could be taken for a label of the app.
        return _("{friend} named “{name}”", friend=friend, name=_isolated(name))
    return f"{friend} ({int(unsigned) + 1})" if unsigned.isdecimal() else friend


def _isolated(name: str) -> str:
    """Wrap the name in Unicode's isolates, so that it keeps its place in a sentence of the other direction.

    They are left out where the name and the language both run from left to right: braille may show them.
    """
    directions = set(map(unicodedata.bidirectional, name + own_label()))
    return f"\u2068{name}\u2069" if directions & RIGHT_TO_LEFT else name


def own_label() -> str:
    return pgettext("who holds a score", "you")


def _visible(text: str) -> str:
    """Drop accents and all that is drawn as nothing, and make wide or styled letters plain."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKD", text)
        if unicodedata.category(character)[0] not in "CMZ" and character not in BLANKS
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, _visible(text))).casefold()


def _could_mislead(name: str) -> bool:
    """A name misleads if it shows as nothing, or looks like one of the app's own labels for a player."""
    translated = (_letters(own_label()), _letters(_("A friend")))
    return not _visible(name) or any(
        spelling in translated or _looks_like(spelling, "you") or _looks_like(spelling, "afriend")
        for spelling in (_letters(name), _letters(name).rstrip("0123456789"))
    )


def _looks_like(letters: str, label: str) -> bool:
    """No list of look-alikes is complete, so any one letter from beyond ASCII may stand for any other."""
    if len(letters) != len(label):
        return False
    unlike = [
        letter for letter, own in zip(letters, label, strict=True) if letter not in own + LOOK_ALIKES[own]
    ]
    return len(unlike) <= 1 and not any(map(str.isascii, unlike))
