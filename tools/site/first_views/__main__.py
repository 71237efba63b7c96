"""Writes the files of replies to standard output, as a zip.

It is a program of its own, so that it can import any copy of the engine.
Its arguments are a zip of the engine's catalogues by language, and then the how-to files.
"""

import gzip
import json
import sys
from collections import defaultdict
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from gridshift import languages
from gridshift.games import GAMES
from gridshift.play.model.context import Context
from tools.site.archives import pack, unpack
from tools.site.first_views.dailies import all_days, solved_dailies
from tools.site.first_views.newcomer import day_replies, lesson_replies, newcomer_on


def files_in(language: str, newcomers: list[Context], how_tos: list[Path]) -> dict[str, dict[str, Any]]:
    """Return one file for each week since 1970, and one for each game's lessons."""
    languages.switch_to(language)
    files = defaultdict[str, dict[str, Any]](dict)
    for context in newcomers:
        week = (context.today - date(1970, 1, 1)).days // 7
        files[str(week)] |= day_replies(replace(context, language=language))
    for how_to in how_tos:
        sections = json.loads(how_to.read_bytes())["sections"]
        examples = [section["example"] for section in sections if "example" in section]
        files[how_to.parent.name] = lesson_replies(GAMES[how_to.parent.name], examples)
    return files


def gzipped(replies: dict[str, Any]) -> bytes:
    """Sort by link, so that the views of one game lie together, within the 32 KB that gzip looks back."""
    by_link = dict(sorted(replies.items(), key=lambda item: item[0].partition("|")[2]))
    return gzip.compress(json.dumps(by_link, ensure_ascii=False, separators=(",", ":")).encode(), mtime=0)


catalogues = unpack(Path(sys.argv[1]).read_bytes())
for tag, catalogue in catalogues.items():
    languages.add_language(tag, catalogue.decode())
how_tos = [Path(path) for path in sys.argv[2:] if Path(path).parent.name in GAMES]
solved = {game: solved_dailies(game, all_days()) for game in GAMES.values()}
# All languages share each day's records, so that its searches run once.
newcomers = [
    newcomer_on(day, {game: solved[game][at] for game in solved}) for at, day in enumerate(all_days())
]
files = {
    f"{language}/{name}.bin": gzipped(replies)
    for language in (languages.ENGLISH, *catalogues)
    for name, replies in files_in(language, newcomers, how_tos).items()
}
sys.stdout.buffer.write(pack(files))
