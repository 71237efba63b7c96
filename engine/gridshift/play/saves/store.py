"""The saved records, as one command sees them.

The browser's storage is asynchronous and shared with other tabs, so the engine holds none of it. A command
reads as if everything were at hand; a key that was not sent raises `NotLoaded`, and the shell sends the
command again with it. Each write names the text it replaces, and the shell applies all or none.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from itertools import takewhile
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.play.saves.fields import FromNewerVersion
from gridshift.play.saves.record import R, Record, decode, encode, fingerprint
from gridshift.words import N_, _

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import Write

SET_ASIDE = "aside|"

DAMAGED = N_("A damaged piece of your saved progress was set aside. Everything else is as you left it.")
NEWER = N_("Some of your progress was saved by a newer version of Gridshift. It is safe: update to see it.")


def aside_key(key: str, text: str) -> str:
    """Return the key under which the text of an unreadable record is kept."""
    return f"{SET_ASIDE}{key}|{fingerprint(text)}"


class NotLoaded(Exception):
    def __init__(self, prefixes: list[str]) -> None:
        self.prefixes = prefixes


class Store:
    def __init__(self, loaded: dict[str, dict[str, str]]) -> None:
        """`loaded` gives, for some prefixes, every stored key that begins with it and that key's text."""
        self._prefixes = tuple(loaded)
        self._stored = {key: text for texts in loaded.values() for key, text in texts.items()}
        self._changed: dict[str, str | None] = {}
        self._keys = sorted(self._stored)
        self._newer: set[str] = set()
        self.warnings: set[str] = set()
        self.reads: list[str] = []
        """Each key and prefix that has been read, in order."""
        self.damaged: list[str] = []
        """The keys that this command has set aside."""

    def missing(self, *prefixes: str) -> list[str]:
        return [prefix for prefix in prefixes if not prefix.startswith(self._prefixes)]

    def load(self, *prefixes: str) -> None:
        """Raise NotLoaded unless all these prefixes are loaded. The shell then fetches them in one trip."""
        if missing := self.missing(*prefixes):
            raise NotLoaded(missing)

    def text(self, key: str) -> str | None:
        if not key.startswith(self._prefixes):
            raise NotLoaded([key])
        self.reads.append(key)
        return self._changed[key] if key in self._changed else self._stored.get(key)

    def keys(self, prefix: str) -> list[str]:
        self.load(prefix)
        self.reads.append(prefix)
        later = (self._keys[at] for at in range(bisect_left(self._keys, prefix), len(self._keys)))
        matching = takewhile(lambda key: key.startswith(prefix), later)
        return [key for key in matching if self._changed.get(key, "") is not None]

    def get(self, kind: type[R], key: str) -> R | None:
        """Return the record, or None if it is missing or from a newer version. A damaged one is set aside."""
        text = self.text(key)
        if text is None:
            return None
        try:
            record = decode(kind, text, key)
            if record.key == key:
                return record
        except FromNewerVersion:
            self._newer.add(key)
            self.warnings.add(_(NEWER))
            return None
        except InputError:
            pass
        self.write(aside_key(key, text), text)
        self.write(key, None)
        self.damaged.append(key)
        self.warnings.add(_(DAMAGED))
        return None

    def all(self, kind: type[R], prefix: str) -> list[R]:
        return [record for key in self.keys(prefix) if (record := self.get(kind, key))]

    def put(self, record: Record) -> None:
        # Reading first sets a damaged record aside, and keeps a newer release's from being overwritten.
        self.get(type(record), record.key)
        self.write(record.key, encode(record))

    def write(self, key: str, text: str | None) -> None:
        """Set a key's raw text, or delete it with None. A key that was not loaded is written unchecked."""
        if key in self._newer:
            return
        if key not in self._stored and key not in self._changed:
            insort(self._keys, key)
        self._changed[key] = text

    def unread(self) -> list[str]:
        """Return the loaded prefixes that overlap no key or prefix that was read."""
        reads = tuple(set(self.reads))
        lines = "\n" + "\n".join(reads)
        return [each for each in self._prefixes if f"\n{each}" not in lines and not each.startswith(reads)]

    def writes(self) -> list[Write]:
        """Return the changes, each with the text that it replaces if that was loaded."""
        writes: list[Write] = []
        for key, text in self._changed.items():
            if not key.startswith(self._prefixes):
                writes.append({"key": key, "text": text})
            elif text != self._stored.get(key):
                writes.append({"key": key, "text": text, "was": self._stored.get(key)})
        return writes
