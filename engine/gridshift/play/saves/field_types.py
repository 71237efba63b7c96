"""The kinds of field that several records share."""

from typing import Annotated, Any

from gridshift.games.dealer import LEVELS, RANKS
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.play.saves.codec import Stored, one_of
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.lines import replay, start_of
from gridshift.play.values.names import clean_name
from gridshift.play.values.origin import CUSTOM, Daily, OnPath, Origin, Practice, SecondChance, Training

_ORIGINS_SINCE = (
    *((name, 2) for name in ("path_level", "retry_goal", "retry_idea")),
    *((name, 3) for name in ("retry_of", "rank", "rank_goal", "par", "focus")),
)


def origin_json(origin: Origin) -> Json:
    fields: Json = dict.fromkeys(("date", "level", "size", *dict(_ORIGINS_SINCE)))
    match origin:
        case Daily(day):
            fields["date"] = day.isoformat()
        case Practice(level, size):
            fields |= {"level": level, "size": size}
        case OnPath(number):
            fields["path_level"] = number
        case SecondChance(goal, idea, source):
            fields |= {"retry_goal": goal, "retry_idea": idea, "retry_of": source}
        case Training(rank, goal, par, focus):
            fields |= {"rank": rank, "rank_goal": goal, "par": par, "focus": focus}
    return fields


def _read_origin(data: Json, game: Game[Any]) -> Origin:
    fields = Fields(data)
    if fields.has("date"):
        return Daily(fields.day("date"))
    if fields.has("path_level"):
        return OnPath(fields.count("path_level"))
    if fields.has("retry_goal"):
        idea, source = (
            fields.text(name) if fields.has(name) else None for name in ("retry_idea", "retry_of")
        )
        return SecondChance(one_of(data["retry_goal"], game.rules.goals), idea, source)
    if fields.has("rank"):
        rank, goal = one_of(fields.count("rank"), RANKS), one_of(fields.text("rank_goal"), game.rules.goals)
        return Training(
            rank, goal, fields.count("par"), fields.text("focus") if fields.has("focus") else None
        )
    if fields.has("level"):
        size = one_of(fields.count("size"), game.dealer.sizes) if fields.has("size") else None
        return Practice(one_of(data["level"], LEVELS), size)
    return CUSTOM


def _read_line(data: Json, game: Game[Any]) -> Line:
    fields = Fields(data)
    return replay(game, fields.text("board"), fields.text("code"))


def _line_json(line: Line) -> Json:
    return {"game": line.game.id, "board": line.start_text, "code": line.code}


StoredOrigin = Annotated[
    Origin, Stored(convert=(_read_origin, origin_json), flat=True, parts_since=_ORIGINS_SINCE)
]
StoredLine = Annotated[Line, Stored(convert=(_read_line, _line_json), flat=True)]
BoardText = Annotated[str, Stored(check=lambda text, game: start_of(game, text).start_text)]
Goal = Annotated[str, Stored(check=lambda goal, game: one_of(goal, game.rules.goals))]
PlayerName = Annotated[str, Stored(check=lambda name, game: clean_name(name))]
