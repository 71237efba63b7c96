"""The kinds of field that several records share."""

from typing import Annotated, Any

from gridshift.games.game import LEVELS, Game
from gridshift.games.line import Line
from gridshift.play.saves.codec import Stored, one_of
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.lines import replay, start_of
from gridshift.play.values.names import clean_name
from gridshift.play.values.origin import CUSTOM, Daily, OnPath, Origin, Practice, SecondChance

_ORIGINS_SINCE = (("path_level", 2), ("retry_goal", 2), ("retry_idea", 2))


def origin_json(origin: Origin) -> Json:
    fields: Json = dict.fromkeys(("date", "level", "size", *dict(_ORIGINS_SINCE)))
    match origin:
        case Daily(day):
            fields["date"] = day.isoformat()
        case Practice(level, size):
            fields |= {"level": level, "size": size}
        case OnPath(number):
            fields["path_level"] = number
        case SecondChance(goal, idea):
            fields |= {"retry_goal": goal, "retry_idea": idea}
    return fields


def _read_origin(data: Json, game: Game[Any]) -> Origin:
    fields = Fields(data)
    if fields.has("date"):
        return Daily(fields.day("date"))
    if fields.has("path_level"):
        return OnPath(fields.count("path_level"))
    if fields.has("retry_goal"):
        idea = fields.text("retry_idea") if fields.has("retry_idea") else None
        return SecondChance(one_of(data["retry_goal"], game.rules.goals), idea)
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
