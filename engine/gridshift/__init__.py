"""Gridshift: small grid puzzles, each with a proven best score. docs/library.md says what is public."""

from typing import TYPE_CHECKING

from gridshift import errors

__all__ = [
    "Daily",
    "Dealt",
    "Grade",
    "Graded",
    "Hinted",
    "Level",
    "Puzzle",
    "Replayed",
    "Reviewed",
    "Slip",
    "Solved",
    "daily",
    "deal",
    "deals",
    "errors",
    "grade",
    "hint",
    "levels",
    "replay",
    "review",
    "solve",
]

if TYPE_CHECKING:
    from gridshift.library.functions import daily, deal, deals, grade, hint, levels, replay, review, solve
    from gridshift.library.results import (
        Daily,
        Dealt,
        Grade,
        Graded,
        Hinted,
        Level,
        Puzzle,
        Replayed,
        Reviewed,
        Slip,
        Solved,
    )
else:
    # The app imports this package at each launch and never uses the library, so it loads on first use.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from gridshift.library import functions, results

        return vars(results).get(name) or vars(functions)[name]

    def __dir__():
        return sorted({*globals(), *__all__})
