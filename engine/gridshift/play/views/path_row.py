"""What other screens say of the Path: the row on Today, and the words for a finished Path."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games.path import path_of
from gridshift.play.model.context import Context
from gridshift.play.model.path_progress import Progress, current_progress, games_begun
from gridshift.play.model.place import PATH_LINK, level_link
from gridshift.words import _, ngettext

if TYPE_CHECKING:
    from gridshift.play.contract.path import PathRow, Words


def path_row(context: Context) -> PathRow:
    if not games_begun(context):
        return {"title": _("The Path"), "text": _("Short levels, one idea at a time"), "link": PATH_LINK}
    progress = current_progress(context)
    game, level = progress.game, progress.suggested
    if level is None:
        return {"title": _("Path complete"), "text": _("Every level in the fewest moves"), "link": PATH_LINK}
    chapter = path_of(game.id).chapter(level.chapter)
    return {
        "title": _("Continue the Path"),
        "text": " · ".join([_(game.name), _(chapter.title), _("level {number}", number=level.number)]),
        "link": level_link(game, level.number),
    }


def celebration(progress: Progress) -> Words | None:
    """Return the words for a Path whose every level is solved."""
    name, total = _(progress.game.name), len(path_of(progress.game.id).levels)
    if not total or len(progress.scores) < total:
        return None
    if progress.stars == total:
        text = ngettext(
            "The {count} level of {game}, with its star.",
            "All {count} levels of {game}, each with its star.",
            total,
            game=name,
        )
        return {"title": _("A perfect Path"), "text": text}
    text = ngettext(
        "The {count} level of {game}, {stars} of them perfect.",
        "All {count} levels of {game}, {stars} of them perfect.",
        total,
        game=name,
        stars=progress.stars,
    )
    return {"title": _("Path complete"), "text": text}
