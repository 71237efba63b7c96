"""Searches that run in slices between moves.

A command asks for a search's result as if it were there. If it is not, `SearchPending` abandons the command;
the shell advances the search slice by slice, then sends the command again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from gridshift.errors import SearchGaveUp
from gridshift.games.search import Search
from gridshift.play.values.recent import Recent

T = TypeVar("T")

# A move waits for one slice at most, plus the time to the search's next yield.
SLICE_SECONDS = 0.004


class SearchPending(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


@dataclass
class Running:
    search: Search[Any]
    positions: int = 0


@dataclass
class Finished:
    result: Any = None
    failure: str | None = None


class Searches:
    def __init__(self) -> None:
        self._running: dict[str, Running] = {}
        self._finished: Recent[str, Finished] = Recent(64)
        self._language = ""

    def keep_only(self, language: str) -> None:
        """Forget the searches of any other language, since their results may hold sentences."""
        if language != self._language:
            self._running, self._finished, self._language = {}, Recent(64), language

    def result(self, name: str, start: Callable[[], Search[T]]) -> T:
        """The result of the search that `name` identifies. Raises SearchPending or SearchGaveUp."""
        finished = self._finished.get(name)
        if finished is None:
            if name not in self._running:
                self._running[name] = Running(start())
            raise SearchPending(name)
        if finished.failure is not None:
            raise SearchGaveUp(finished.failure)
        result: T = finished.result
        return result

    def advance(self, name: str) -> int | None:
        """Run one slice. Returns the positions looked at so far, or None once the search has stopped."""
        # Taken out while it runs, so that a search that fails in any way is not resumed.
        running = self._running.pop(name, None)
        if running is None:
            return None
        deadline = monotonic() + SLICE_SECONDS
        try:
            while True:
                running.positions += next(running.search)
                if monotonic() >= deadline:
                    self._running[name] = running
                    return running.positions
        except StopIteration as stop:
            self._finished.put(name, Finished(stop.value))
        except SearchGaveUp as error:
            self._finished.put(name, Finished(failure=str(error)))
        return None

    def cancel(self, name: str) -> None:
        self._running.pop(name, None)
