"""Long work as a generator, so that one thread can run it in slices and still answer a move."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from gridshift.errors import TOO_MANY_WAYS, SearchGaveUp

T = TypeVar("T")

Search: TypeAlias = Generator[int, None, T]
"""Yields, every few milliseconds, how many positions it has looked at since it last did; returns a T."""


def finish(search: Search[T]) -> T:
    """Run a search to its end."""
    while True:
        try:
            next(search)
        except StopIteration as stop:
            result: T = stop.value
            return result


def limited(search: Search[T], most_pauses: int) -> Search[T]:
    """Run a search until it has paused so often. Raises SearchGaveUp if it has not ended by then."""
    try:
        for _ in range(most_pauses):
            yield next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result
    raise SearchGaveUp(TOO_MANY_WAYS)
