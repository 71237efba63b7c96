"""Second chances: the positions where the player slipped, as puzzles that wait until they are solved.

A chance is a board of its own, never one that the player has scores on. So help inside it marks nothing else.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gridshift.errors import InputError, SearchGaveUp
from gridshift.games.analysis import analyse, explain_slip, slip_numbers
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.play.model.dealing import dailies
from gridshift.play.model.index import read_digests, read_month_totals
from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import CHANCES, DIGESTS, MONTH_TOTALS, Chance, Chances, Dealt, Digest
from gridshift.play.values.days import DAY, FRIENDS_LEAD, month_text
from gridshift.play.values.origin import SecondChance

MONTHS_SEARCHED = 3
"""The latest months with any play. Older games give no chances, so the years add nothing to the work."""
MOST_WAITING = 12
MOST_MOVES_SEARCHED = 40


class Waiting(NamedTuple):
    source: Digest
    chance: Chance
    solved_with_help: bool


class Survey(NamedTuple):
    waiting: list[Waiting]
    """The latest first."""
    unsearched: list[Chances]
    """The boards that could add to the list, each as a record with nothing found yet."""
    searched: list[Chances]
    """The boards down to the last that has a chance waiting."""


def survey(context: Context) -> Survey:
    """Return what is known without searching."""
    spoilers, digests = _spoilers(context), _latest_digests(context)
    sources = [
        digest
        for digest in digests.values()
        if digest.doubtful
        and (digest.game.id, digest.board) not in spoilers
        and not (digest.last_daily and digest.last_daily >= context.today)
    ]
    blanks = [Chances(month_text(each.played), each.game, each.board, each.doubtful) for each in sources]
    found = [_searched(context, blank) for blank in blanks]
    candidates = [
        (source, chance)
        for source, record in zip(sources, found, strict=True)
        for chance in (record.found if record else ())
        if (source.game.id, chance.board) not in spoilers
        and not _solved_unaided(chance, digests.get((source.game.id, chance.board)))
    ]
    waiting = _waiting(context, candidates)
    reach = sources.index(waiting[-1].source) + 1 if len(waiting) == MOST_WAITING else len(sources)
    unsearched = [blank for blank, record in zip(blanks[:reach], found, strict=False) if not record]
    return Survey(waiting, unsearched, [record for record in found[:reach] if record])


def _searched(context: Context, blank: Chances) -> Chances | None:
    record = context.store.get(Chances, blank.key)
    return record if record and record.games == blank.games else None


def _solved_unaided(chance: Chance, digest: Digest | None) -> bool:
    scores = digest.scores if digest else ()
    return (chance.goal, chance.optimal, False) in [(each.goal, each.moves, each.assisted) for each in scores]


def _spoilers(context: Context) -> set[tuple[str, str]]:
    """Return the positions played on the dailies that are open or that a friend can send, also rotated."""
    store, days = context.store, [context.today + ahead * DAY for ahead in range(FRIENDS_LEAD.days + 1)]
    prefixes = [Dealt.prefix_for(day.isoformat()) for day in days]
    store.load(MONTH_TOTALS, *prefixes)
    ahead = [dealt for prefix in prefixes[1:] for dealt in store.all(Dealt, prefix)]
    store.load(*(board_prefix(dealt.game, dealt.board) for dealt in ahead))
    ledgers = [*dailies(context, context.today), *(Ledger(context, each.game, each.board) for each in ahead)]
    return {
        (line.game.id, line.game.rules.format_board(form))
        for ledger in ledgers
        for line in (ledger.start, *(attempt.line for attempt in ledger.attempts))
        for board in line.boards
        for form in (board, line.game.rules.turned(board))
    }


def _latest_digests(context: Context) -> dict[tuple[str, str], Digest]:
    """Return them by game and board, the last played first."""
    months = list(read_month_totals(context))[-MONTHS_SEARCHED:]
    context.store.load(*(prefix + month for prefix in (DIGESTS, CHANCES) for month in months))
    digests = [digest for month in months for digest in read_digests(context, month)]
    digests.sort(key=lambda digest: digest.played, reverse=True)
    return {(digest.game.id, digest.board): digest for digest in digests}


def _waiting(context: Context, candidates: list[tuple[Digest, Chance]]) -> list[Waiting]:
    waiting: dict[tuple[str, str, str], Waiting] = {}
    for at, (record, chance) in enumerate(candidates):
        if len(waiting) == MOST_WAITING:
            break
        if at % MOST_WAITING == 0:
            batch = candidates[at : at + MOST_WAITING]
            context.store.load(*(board_prefix(source.game, each.board) for source, each in batch))
        ledger = Ledger(context, record.game, chance.board)
        wins = [a for a in ledger.attempts if a.won == chance.goal and len(a.line.moves) == chance.optimal]
        # Help marks a board for good, so after help the player clears it by repeating the shortest win.
        cleared = len(wins) > 1 or any(not win.assisted for win in wins)
        only_a_chance = not ledger.received and all(
            isinstance(a.origin, SecondChance) for a in ledger.attempts
        )
        if only_a_chance and not cleared:
            waiting.setdefault(
                (record.game.id, chance.board, chance.goal), Waiting(record, chance, bool(wins))
            )
    return list(waiting.values())


def search(context: Context, record: Chances) -> None:
    """Find and keep the chances in one board's games. Raises SearchPending."""
    name = f"slips {record.key} {record.games}"
    context.store.put(replace(record, found=context.searches.result(name, lambda: _find_chances(record))))


def _find_chances(record: Chances) -> Search[tuple[Chance, ...]]:
    """Find each game's first and last slip. A position that needs more moves than the start is left out."""
    game, chances = record.game, dict[tuple[str, str], Chance]()
    for goal, code in record.games:
        # One game that cannot be searched must not hold up the others.
        with suppress(InputError, SearchGaveUp):
            line = Line.parse(game, record.board, code).first(MOST_MOVES_SEARCHED)
            outlooks = yield from analyse(line, goal)
            guided = game.coach.guided_moves(line.boards[0], line.moves)
            numbers = [number for number in slip_numbers(outlooks) if number > guided]
            for number in dict.fromkeys(numbers[:1] + numbers[-1:]):
                optimal = len(outlooks[number - 1].best or ())
                board = _own_board(game, line.boards[number - 1], record.board)
                if board and optimal <= len(outlooks[0].best or ()):
                    slip = yield from explain_slip(line, goal, outlooks, number)
                    chances.setdefault((board, goal), Chance(board, goal, slip.reason.idea, optimal))
    return tuple(chances.values())


def _own_board(game: Game[Any], position: Any, start: str) -> str | None:
    """Return the position to retry. A start or a level is rotated, to be a new board; if symmetric, None."""
    rules, taken = game.rules, {start, *(level.board for level in path_of(game.id).levels)}
    texts = (rules.format_board(form) for form in (position, rules.turned(position)))
    return next((text for text in texts if text not in taken), None)
