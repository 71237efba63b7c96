"""Reading, checking and writing the fields of a record, as their annotations say.

A field may be a str, bool, int (a count), date, Game, Literal or NamedTuple; a tuple, frozenset or dict of
those; or one of those or None. `Annotated[…, Stored(…)]` says what the type alone does not.
"""

from collections.abc import Callable
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

from gridshift.games.game import Game
from gridshift.play.saves.fields import LARGEST_COUNT
from gridshift.play.values.days import parse_day

Read: TypeAlias = Callable[[Any, Any], Any]
"""Takes a JSON value and the record's game. Raises ValueError or InputError if the value is bad."""
Write: TypeAlias = Callable[[Any], Any]


class Stored(NamedTuple):
    """How a field is stored, where its type does not say it all."""

    since: int = 1
    """The format that added the field. Older records are read with its default."""
    name: str | None = None
    """Its name in the stored text, if that differs."""
    check: Read | None = None
    """Checks, and may tidy, a value that has the right type."""
    convert: tuple[Read, Write] | None = None
    """Reads and writes a type that this module does not know."""
    flat: bool = False
    """Whether `convert` reads and writes several fields of the record itself."""
    parts_since: tuple[tuple[str, int], ...] = ()
    """The names that later formats added to a flat field, each with its format. They default to null."""


def one_of(value: Any, choices: Any) -> Any:
    if value not in choices:
        raise ValueError(value)
    return value


def exactly(kind: Any, value: Any) -> Any:
    # Not isinstance, because True is an int too.
    if type(value) is not kind or (kind is int and not 0 <= value < LARGEST_COUNT):
        raise ValueError(value)
    return value


def storage_of(annotation: Any) -> Stored:
    """Combine an annotation's marks, since an annotated type such as `Goal` may be annotated again."""
    marks = getattr(annotation, "__metadata__", ())
    blank = Stored()._asdict()
    return Stored(
        **{name: value for mark in marks for name, value in mark._asdict().items() if value != blank[name]}
    )


def converters(annotation: Any) -> tuple[Read, Write]:
    """Return the functions that read and write a value of this type."""
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        stored = storage_of(annotation)
        (read, write), check = stored.convert or converters(arguments[0]), stored.check
        return (lambda value, game: check(read(value, game), game)) if check else read, write
    if kind in (str, bool, int):
        return lambda value, game: exactly(kind, value), _unchanged
    if kind is Literal:
        return lambda value, game: one_of(value, arguments), _unchanged
    if kind is date:
        return lambda value, game: parse_day(exactly(str, value)), date.isoformat
    if kind is Game:
        return lambda value, game: game, lambda game: game.id
    if kind in (Union, UnionType):
        return _optional(*converters(next(each for each in arguments if each is not NoneType)))
    if kind in (tuple, frozenset):
        return _collection(kind, *converters(arguments[0]))
    if kind is dict:
        return _mapping(*converters(arguments[0]), *converters(arguments[1]))
    return _named_tuple(kind)


def _unchanged(value: Any) -> Any:
    return value


def _optional(read: Read, write: Write) -> tuple[Read, Write]:
    return (
        lambda value, game: None if value is None else read(value, game),
        lambda value: None if value is None else write(value),
    )


def _collection(kind: Any, read: Read, write: Write) -> tuple[Read, Write]:
    return (
        lambda values, game: kind([read(value, game) for value in exactly(list, values)]),
        lambda values: [write(value) for value in (sorted(values) if kind is frozenset else values)],
    )


def _mapping(read_key: Read, write_key: Write, read: Read, write: Write) -> tuple[Read, Write]:
    return (
        lambda data, game: {read_key(k, game): read(v, game) for k, v in exactly(dict, data).items()},
        lambda data: {write_key(key): write(value) for key, value in data.items()},
    )


def _named_tuple(kind: Any) -> tuple[Read, Write]:
    parts = [(name, *converters(annotation)) for name, annotation in kind.__annotations__.items()]
    return (
        lambda data, game: kind(*[read(exactly(dict, data).get(name), game) for name, read, _ in parts]),
        lambda value: {name: write(getattr(value, name)) for name, _, write in parts},
    )
