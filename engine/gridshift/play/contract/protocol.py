"""The envelope around a command. gridshift/bridge.py says what each reply asks of the shell."""

from typing import Any, NotRequired, TypeAlias, TypedDict, final


@final
class CommandRequest(TypedDict):
    command: str
    arguments: dict[str, Any]
    today: str
    seed: str
    build: str
    agreed: bool
    records: dict[str, dict[str, str]]
    """For some prefixes, every stored key that begins with it, and that key's text."""
    language: NotRequired[str]
    catalogue: NotRequired[str]


@final
class AdvanceRequest(TypedDict):
    advance: str


@final
class CancelRequest(TypedDict):
    cancel: str


class Write(TypedDict):
    key: str
    text: str | None
    was: NotRequired[str | None]
    """The text that must still be stored for the write to go ahead."""


class ResultReply(TypedDict):
    result: Any
    writes: list[Write]
    warnings: list[str]
    unread: list[str]
    """The prefixes that were sent but not read, so a change under them does not spoil the result."""


class LoadReply(TypedDict):
    load: str
    also: list[str]
    """More prefixes that the command is known to need."""


class SearchReply(TypedDict):
    search: str


class ConsentReply(TypedDict):
    consent: str


class LanguageReply(TypedDict):
    language: str


class RefusalReply(TypedDict):
    refusal: str


class ProgressReply(TypedDict):
    positions: int | None
    """None once the search has stopped."""


class Stamp(TypedDict):
    """What a kept reply depends on, besides its day."""

    build: str
    language: str
    reads: list[str]
    """The prefixes of the records that it was made from."""
    checksum: int
    """The CRC-32 of those records' texts, a line each."""


class KeptReply(TypedDict):
    link: str
    stamp: Stamp
    reply: Any


class Nothing(TypedDict):
    pass


class Said(TypedDict):
    say: str


class Linked(TypedDict):
    link: str


CommandReply: TypeAlias = ResultReply | LoadReply | SearchReply | ConsentReply | LanguageReply | RefusalReply
