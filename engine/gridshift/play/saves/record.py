"""A record and its stored text, in every format that was ever released.

A record is written in the oldest format that holds all of it. So a tab of an earlier release can share what
it understands, and sees the rest as newer, which it leaves alone.
"""

from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from gridshift.errors import InputError
from gridshift.games.rng import Rng
from gridshift.play.saves.codec import Read, Stored, Write, converters, storage_of
from gridshift.play.saves.fields import Fields, FromNewerVersion, Json, bad_field, to_text
from gridshift.play.values.recent import Recent
from gridshift.words import _

FORMAT = 3
"""The newest format."""


@dataclass(frozen=True)
class Record:
    """An immutable value that knows its key. Its fields' annotations say how it is stored: see `codec`."""

    FIRST_FORMAT: ClassVar[int] = 1

    @property
    def key(self) -> str:
        raise NotImplementedError

    @property
    def format_of_values(self) -> int:
        """The oldest format that knows the record's values. Override it when a field gains a choice."""
        return self.FIRST_FORMAT

    def check(self) -> None:
        """Raise InputError if fields that were read contradict each other."""

    def to_json(self) -> Json:
        """Return every field, as the newest format has it."""
        data: Json = {}
        for attribute, name, _read, write, stored, _required in _layout(type(self)).fields:
            value = write(getattr(self, attribute))
            data.update(value if stored.flat else {name: value})
        return data

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Make a record from its fields. A missing field takes its default. Raises InputError."""
        layout, values = _layout(cls), {}
        game = Fields(data).game() if layout.has_game else None
        for attribute, name, read, _write, stored, required in layout.fields:
            if stored.flat or required or name in data:
                try:
                    values[attribute] = read(data if stored.flat else data.get(name), game)
                except ValueError as error:
                    raise (error if isinstance(error, InputError) else bad_field(name)) from None
        record = cls(**values)
        record.check()
        return record

    def to_stored(self) -> Json:
        """Return the fields of the oldest format that holds the record, with that format's number."""
        data, added = self.to_json(), _layout(type(self)).added
        used = [since for name, (since, default) in added.items() if data[name] != default]
        version = max([self.format_of_values, *used])
        for name, (since, _default) in added.items():
            if since > version:
                del data[name]
        return {"v": version, **data}

    @classmethod
    def from_stored(cls, stored: Fields) -> Self:
        """Read a record of any format. Raises FromNewerVersion, or another InputError for damage."""
        if stored.count("v") > FORMAT:
            raise FromNewerVersion(_("It is from a newer version of Gridshift."))
        return cls.from_json(stored.data)


class _Layout(NamedTuple):
    fields: list[tuple[str, str, Read, Write, Stored, bool]]
    """Each field's attribute, stored name, converters, storage, and whether it lacks a default."""
    added: dict[str, tuple[int, Any]]
    """The format and the default of each stored name that the first format lacks."""
    has_game: bool


_layouts: dict[type, _Layout] = {}


def _layout(kind: type[Record]) -> _Layout:
    """Work out how a kind is stored. This waits for its first use, to keep the launch short."""
    if kind in _layouts:
        return _layouts[kind]
    layout = _layouts[kind] = _Layout([], {}, any(field.name in ("game", "line") for field in fields(kind)))
    for field in fields(kind):
        stored, (read, write) = storage_of(field.type), converters(field.type)
        default = field.default if field.default_factory is MISSING else field.default_factory()
        name = stored.name or field.name
        layout.fields.append((field.name, name, read, write, stored, default is MISSING))
        if stored.since > 1:
            layout.added[name] = stored.since, write(default)
        layout.added.update({name: (since, None) for name, since in stored.parts_since})
    return layout


R = TypeVar("R", bound=Record)

# Reading an attempt replays its moves. Keeping each key's latest record spares a move that work.
_latest: Recent[str, tuple[str, Record]] = Recent(512)


def encode(record: Record) -> str:
    known_text, known = _latest.get(record.key) or ("", None)
    if known is record:
        return known_text
    text = to_text(record.to_stored())
    _latest.put(record.key, (text, record))
    return text


def decode(kind: type[R], text: str, key: str = "") -> R:
    """Read a record. `key` says where to look for it in the cache. Raises as `Record.from_stored` does."""
    known_text, known = _latest.get(key) or ("", None)
    if known_text == text and isinstance(known, kind):
        return known
    record = kind.from_stored(Fields.parse(text))
    _latest.put(record.key, (text, record))
    return record


def fingerprint(text: str) -> str:
    """Return a short name that the same text always gets."""
    return f"{Rng(ascii(text)).word():016x}"
