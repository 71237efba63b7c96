"""The Path's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games import find_game
from gridshift.games.path import Chapter, PathLevel, path_of
from gridshift.play.model.context import Context
from gridshift.play.model.path_progress import Progress, current_progress, progress_in
from gridshift.play.model.place import level_link, path_link
from gridshift.play.views.path_row import celebration
from gridshift.words import _, in_series, ngettext, pgettext

if TYPE_CHECKING:
    from gridshift.play.contract.path import ChapterLinks, ChapterView, LevelTile, PathRow, PathView


def path(context: Context, game: str | None) -> PathView:
    """Return a game's Path. Without a game, return the Path that the player is working on."""
    progress = progress_in(context, find_game(game)) if game else current_progress(context)
    course, suggested = path_of(progress.game.id), progress.suggested
    return {
        "game": progress.game.id,
        "stars": progress.stars,
        "stars_label": ngettext(
            "{count} star of {total} in {game}",
            "{count} stars of {total} in {game}",
            progress.stars,
            total=len(course.levels),
            game=_(progress.game.name),
        ),
        "celebration": celebration(progress),
        "next_level": suggested and _next_level(progress, suggested),
        "course": _course(progress),
        "chapters": [_chapter(progress, chapter, suggested) for chapter in course.chapters],
    }


def chapter_links(context: Context, game: str) -> ChapterLinks:
    """Return the guide's links to the chapter that practises each idea."""
    chosen = find_game(game)
    return {
        "by_idea": {
            idea.id: {
                "text": _("Play the chapter “{title}”", title=_(chapter.title)),
                "link": path_link(chosen, chapter.id),
            }
            for idea in chosen.coach.ideas
            if (chapter := path_of(chosen.id).chapter_for(idea.id))
        }
    }


def _course(progress: Progress) -> PathRow | None:
    """Offer the course for the daily to a player who is ready for it and is not in it."""
    course = path_of(progress.game.id)
    ready_after = course.daily_course and course.daily_course.offered_after
    basics = {level.number for level in course.levels if level.chapter == ready_after}
    unsolved = [level for level in course.daily_course_levels if level.number not in progress.scores]
    if not unsolved or basics - progress.scores.keys() or progress.suggested in course.daily_course_levels:
        return None
    return {
        "title": _("The course for the daily"),
        "text": _("You are ready. Skip ahead to level {number}.", number=unsolved[0].number),
        "link": level_link(progress.game, unsolved[0].number),
    }


def _next_level(progress: Progress, level: PathLevel) -> PathRow:
    if level.number in progress.scores:
        title = _("Improve level {number}", number=level.number)
    elif level.number in progress.begun:
        title = _("Continue level {number}", number=level.number)
    else:
        title = _("Play level {number}", number=level.number)
    chapter = path_of(progress.game.id).chapter(level.chapter)
    return {"title": title, "text": _(chapter.title), "link": level_link(progress.game, level.number)}


def _chapter(progress: Progress, chapter: Chapter, suggested: PathLevel | None) -> ChapterView:
    levels = [level for level in path_of(progress.game.id).levels if level.chapter == chapter.id]
    scores = [progress.scores[level.number] for level in levels if level.number in progress.scores]
    stars, finished, example = (
        sum(score.perfect for score in scores),
        len(scores) == len(levels),
        chapter.example,
    )
    tally = _("{stars} of {total} perfect", stars=stars, total=len(levels))
    if finished:
        tally = (
            _("All perfect")
            if stars == len(levels)
            else " · ".join([pgettext("a chapter", "Complete"), tally])
        )
    return {
        "id": chapter.id,
        "title": _(chapter.title),
        "text": _(chapter.text),
        "tally": tally,
        "finished": finished,
        "example": {"board": example.board, "code": example.code, "caption": _(example.caption)},
        "levels": [_tile(progress, level, suggested=level == suggested) for level in levels],
    }


def _tile(progress: Progress, level: PathLevel, *, suggested: bool) -> LevelTile:
    number, score = level.number, progress.scores.get(level.number)
    begun = number in progress.begun
    standing = score.phrase(progress.game) if score else pgettext("a level", "begun") if begun else None
    parts = [_("Level {number}", number=number), standing, _("suggested next") if suggested else None]
    return {
        "number": number,
        "standing": ("perfect" if score.perfect else "solved") if score else "begun" if begun else "new",
        "suggested": suggested,
        "label": in_series([part for part in parts if part]),
        "link": level_link(progress.game, number),
    }
