"""The second chances that are due, in words."""

from __future__ import annotations

from collections import Counter
from datetime import date
from typing import TYPE_CHECKING

from gridshift.games.path import path_of
from gridshift.play.model.place import Place, path_link, with_query
from gridshift.play.model.second_chances import Survey, Waiting
from gridshift.play.saves.index_records import Chances
from gridshift.play.values.days import day_name
from gridshift.play.views.picture import grid_picture
from gridshift.words import _, captioned

if TYPE_CHECKING:
    from gridshift.play.contract.path import PathRow
    from gridshift.play.contract.train import PuzzleRow, SecondChancesView


def puzzle_row(place: Place, title: str, text: str) -> PuzzleRow:
    game = place.game
    picture = grid_picture(game, game.rules.grid(game.rules.parse_board(place.board)))
    return {"title": title, "text": text, "link": place.link, "picture": picture}


def second_chances_view(found: Survey, today: date) -> SecondChancesView:
    if found.due:
        summary = _("A second chance is due.")
    elif found.unsearched:
        summary = _("Looking through your games…")
    elif found.next_day:
        summary = _("Your next second chance comes on {date}.", date=day_name(found.next_day, today))
    else:
        summary = _("When you slip in a game, that position comes back here as a second chance.")
    return {
        "summary": summary,
        "chances": [_row(waiting, today) for waiting in found.due],
        "advice": _advice(found.searched),
        "searching": bool(found.unsearched),
    }


def _row(waiting: Waiting, today: date) -> PuzzleRow:
    source, moves = waiting.source, waiting.chance.optimal
    game, day = source.game, day_name(source.doubtful_on or source.played, today)
    if waiting.is_whole and source.doubtful_on:
        text = game.ngettext(
            "Win in {count} <move> from where you slipped on {date}.",
            "Win in {count} <move>s from where you slipped on {date}.",
            moves,
            date=day,
        )
    else:
        text = game.ngettext(
            "The last {count} <move> of a board that you played on {date}.",
            "The last {count} <move>s of a board that you played on {date}.",
            moves,
            date=day,
        )
    return puzzle_row(waiting.place, _("A second chance"), captioned(_(game.name), text))


def _advice(searched: list[Chances]) -> PathRow | None:
    missed = Counter(
        (record.game, idea) for record in searched for stages in record.found if (idea := stages[-1].idea)
    )
    if not missed:
        return None
    (game, idea), times = missed.most_common(1)[0]
    names = {"idea": _(game.coach.idea(idea).name), "game": _(game.name)}
    text = _("You missed “{idea}” in {game}.", **names)
    if times > 1:
        text = _("Missed most often: “{idea}” in {game}.", **names)
    if chapter := path_of(game.id).chapter_for(idea):
        title = _("Try the chapter “{title}”", title=_(chapter.title))
        return {"title": title, "text": text, "link": path_link(game, chapter.id)}
    return {"title": _("Read the guide"), "text": text, "link": with_query(f"#/{game.id}/guide", idea=idea)}
