"""The saved records, as one command sees them.

The browser's storage is asynchronous and shared with other tabs, so the engine holds none of it. A command
reads as if everything were at hand; a key that was not sent raises `NotLoaded`, and the shell sends the
command again with it. Each write names the text it replaces, and the shell applies all or none.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, insort
from itertools import takewhile
from typing import Self, TypeVar

from gridshift.errors import InputError
from gridshift.games.rng import Rng
from gridshift.play.recent import Recent
from gridshift.play.saves.fields import Fields, FromNewerVersion, Json, to_text

FORMAT = 1
SET_ASIDE = "aside|"

DAMAGED = "A damaged record was set aside. Backups keep it, and everything else is as you left it."
NEWER = "Some of your data is from a newer version, and was left untouched. Update to see it."


class Record(ABC):
    """An immutable value that knows its own key."""

    @property
    @abstractmethod
    def key(self) -> str: ...

    @abstractmethod
    def to_json(self) -> Json: ...

    @classmethod
    @abstractmethod
    def from_json(cls, fields: Fields) -> Self:
        """Raises InputError."""


R = TypeVar("R", bound=Record)

# Reading an attempt replays it. With this, a move costs the same however many came before it.
_decoded: Recent[str, Record] = Recent(48)


def encode(record: Record) -> str:
    text = to_text({"v": FORMAT, **record.to_json()})
    _decoded.put(text, record)
    return text


def decode(kind: type[R], text: str) -> R:
    """Raises FromNewerVersion, or another InputError if the text is damaged."""
    known = _decoded.get(text)
    if isinstance(known, kind):
        return known
    fields = Fields.parse(text)
    if fields.count("v") > FORMAT:
        raise FromNewerVersion("It is from a newer version of Gridshift.")
    record = kind.from_json(fields)
    _decoded.put(text, record)
    return record


def fingerprint(text: str) -> str:
    """A short name that the same text always gets."""
    return f"{Rng(ascii(text)).word():016x}"


class NotLoaded(Exception):
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix


class Store:
    def __init__(self, loaded: dict[str, dict[str, str]]) -> None:
        """`loaded` gives, for some prefixes, every stored key that begins with it and that key's text."""
        self._prefixes = tuple(loaded)
        self._stored = {key: text for texts in loaded.values() for key, text in texts.items()}
        self._changed: dict[str, str | None] = {}
        self._keys = sorted(self._stored)
        self._newer: set[str] = set()
        self.warnings: set[str] = set()

    def load(self, prefix: str) -> None:
        """Make sure of all keys that begin with `prefix`, in one trip."""
        if not prefix.startswith(self._prefixes):
            raise NotLoaded(prefix)

    def text(self, key: str) -> str | None:
        self.load(key)
        return self._changed[key] if key in self._changed else self._stored.get(key)

    def keys(self, prefix: str) -> list[str]:
        self.load(prefix)
        later = (self._keys[at] for at in range(bisect_left(self._keys, prefix), len(self._keys)))
        matching = takewhile(lambda key: key.startswith(prefix), later)
        return [key for key in matching if self._changed.get(key, "") is not None]

    def get(self, kind: type[R], key: str) -> R | None:
        """The record, or None if it is missing, from a newer version, or damaged and now set aside."""
        text = self.text(key)
        if text is None:
            return None
        try:
            record = decode(kind, text)
            if record.key == key:
                return record
        except FromNewerVersion:
            self._newer.add(key)
            self.warnings.add(NEWER)
            return None
        except InputError:
            pass
        self.write(f"{SET_ASIDE}{key}|{fingerprint(text)}", text)
        self.write(key, None)
        self.warnings.add(DAMAGED)
        return None

    def all(self, kind: type[R], prefix: str) -> list[R]:
        return [record for key in self.keys(prefix) if (record := self.get(kind, key))]

    def put(self, record: Record) -> None:
        # Reading first sets a damaged record aside, and finds one that must not be touched.
        self.get(type(record), record.key)
        self.write(record.key, encode(record))

    def write(self, key: str, text: str | None) -> None:
        """Set a key's raw text, or delete it with None. A key that was never loaded is written blind."""
        if key in self._newer:
            return
        if key not in self._stored and key not in self._changed:
            insort(self._keys, key)
        self._changed[key] = text

    def writes(self) -> list[Json]:
        """What changed. `was` is the text that must still be stored for the write to go ahead."""
        writes: list[Json] = []
        for key, text in self._changed.items():
            if not key.startswith(self._prefixes):
                writes.append({"key": key, "text": text})
            elif text != self._stored.get(key):
                writes.append({"key": key, "text": text, "was": self._stored.get(key)})
        return writes
