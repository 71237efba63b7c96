"""The row that leads from Today to the Path."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games.path import path_of
from gridshift.play.model.context import Context
from gridshift.play.model.path_progress import current_progress, games_begun
from gridshift.play.model.place import PATH_LINK, level_link
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.path import PathRow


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
