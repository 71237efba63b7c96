"""The list of second chances. They are looked for only while it, or the Path, is on screen."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from gridshift.games.path import path_of
from gridshift.play.model import second_chances as chances
from gridshift.play.model.context import Context
from gridshift.play.model.place import Place, path_link, with_query
from gridshift.play.saves.index_records import Chances
from gridshift.play.values.days import day_name
from gridshift.play.values.origin import SecondChance
from gridshift.play.values.scores import win_label
from gridshift.play.views.picture import grid_picture
from gridshift.words import _, joined, ngettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.path import ChanceRow, PathRow, SecondChancesView


def second_chances(context: Context, *, search: bool) -> SecondChancesView:
    """With `search`, it first looks through the games of one more board."""
    found = chances.survey(context)
    if search and found.unsearched:
        chances.search(context, found.unsearched[0])
        found = chances.survey(context)
    if found.waiting:
        summary = ngettext(
            "{count} position from your own games",
            "{count} positions from your own games",
            len(found.waiting),
        )
    else:
        summary = _("Looking through your games…") if found.unsearched else _("None are waiting")
    return {
        "summary": summary,
        "chances": [_row(context, waiting) for waiting in found.waiting],
        "advice": _advice(found.searched),
        "searching": bool(found.unsearched),
    }


def _row(context: Context, waiting: chances.Waiting) -> ChanceRow:
    game, chance = waiting.source.game, waiting.chance
    task = game.ngettext("Win in {count} <move>.", "Win in {count} <move>s.", chance.optimal)
    if len(game.rules.goals) > 1:
        task = sentence(win_label(game, chance.goal, chance.optimal))
    return {
        "title": _(game.coach.idea(chance.idea).name) if chance.idea else _("Find the shortest way"),
        "text": joined(
            _(
                "{game}, played on {day}.",
                game=_(game.name),
                day=day_name(waiting.source.played, context.today),
            ),
            task,
            _("You had help, so solve it once more to clear it.") if waiting.solved_with_help else None,
        ),
        "link": Place(game, chance.board, SecondChance(chance.goal, chance.idea)).link,
        "picture": grid_picture(game, game.rules.grid(game.rules.parse_board(chance.board))),
    }


def _advice(searched: list[Chances]) -> PathRow | None:
    missed = Counter(
        (record.game, chance.idea) for record in searched for chance in record.found if chance.idea
    )
    if not missed:
        return None
    (game, idea), times = missed.most_common(1)[0]
    names = {"idea": _(game.coach.idea(idea).name), "game": _(game.name)}
    text = _("You missed “{idea}” in {game}.", **names)
    if times > 1:
        text = ngettext(
            "Missed most often: “{idea}” in {game}, {count} time.",
            "Missed most often: “{idea}” in {game}, {count} times.",
            times,
            **names,
        )
    if chapter := path_of(game.id).chapter_for(idea):
        link = path_link(game, chapter.id)
        return {"title": _("Try the chapter “{title}”", title=_(chapter.title)), "text": text, "link": link}
    return {"title": _("Read the guide"), "text": text, "link": with_query(f"#/{game.id}/guide", idea=idea)}
