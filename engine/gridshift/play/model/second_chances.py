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
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.results import read_index, require_full_index
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import Dealt
from gridshift.play.saves.progress_records import INDEXED_KEY
from gridshift.play.saves.slip_records import SLIPS, Chance, Slips
from gridshift.play.values.days import DAY, FRIENDS_LEAD
from gridshift.play.values.origin import SecondChance

MOST_BOARDS_KEPT = 200
MOST_WAITING = 12
MOST_MOVES_SEARCHED = 40


class Waiting(NamedTuple):
    source: Slips
    chance: Chance
    solved_with_help: bool


class Survey(NamedTuple):
    waiting: list[Waiting]
    """The latest first."""
    unsearched: list[Slips]
    """Those that could add to the list."""
    searched: list[Slips]


def survey(context: Context) -> Survey:
    """What is known without searching."""
    spoilers = _spoilers(context)
    records = [
        record
        for record in _latest_records(context)
        if (record.game.id, record.board) not in spoilers
        and not (record.daily_date and record.daily_date >= context.today)
    ]
    waiting = _waiting(context, records, spoilers)
    reach = records.index(waiting[-1].source) if len(waiting) == MOST_WAITING else len(records)
    unsearched = [record for record in records[:reach] if record.chances is None]
    return Survey(waiting, unsearched, [record for record in records if record.chances is not None])


def _spoilers(context: Context) -> set[tuple[str, str]]:
    """Each daily that is open or can be sent by a friend, with every position played on it, also turned."""
    store, days = context.store, [context.today + ahead * DAY for ahead in range(FRIENDS_LEAD.days + 1)]
    prefixes = [Dealt.prefix_for(day.isoformat()) for day in days]
    store.load(INDEXED_KEY, SLIPS, *prefixes)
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


def _latest_records(context: Context) -> list[Slips]:
    """Drops the older ones, so that the years add nothing to the work."""
    require_full_index(context)
    records = sorted(read_index(context, Slips, SLIPS), key=lambda record: record.played, reverse=True)
    for old in records[MOST_BOARDS_KEPT:]:
        context.store.write(old.key, None)
    return records[:MOST_BOARDS_KEPT]


def _waiting(context: Context, records: list[Slips], spoilers: set[tuple[str, str]]) -> list[Waiting]:
    candidates = [
        (record, chance)
        for record in records
        for chance in record.chances or ()
        if not chance.cleared and (record.game.id, chance.board) not in spoilers
    ]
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
        if len(wins) > 1 or any(not win.assisted for win in wins):
            _mark_cleared(context, record, chance)
        elif not ledger.received and all(isinstance(a.origin, SecondChance) for a in ledger.attempts):
            waiting.setdefault(
                (record.game.id, chance.board, chance.goal), Waiting(record, chance, bool(wins))
            )
    return list(waiting.values())


def _mark_cleared(context: Context, record: Slips, chance: Chance) -> None:
    current = context.store.get(Slips, record.key) or record
    chances = (each._replace(cleared=True) if each == chance else each for each in current.chances or ())
    context.store.put(replace(current, chances=tuple(chances)))


def search(context: Context, record: Slips) -> None:
    """Find and keep the chances in one board's games. Raises SearchPending."""
    name = f"slips {record.key} {record.games}"
    context.store.put(replace(record, chances=context.searches.result(name, lambda: _find_chances(record))))


def _find_chances(record: Slips) -> Search[tuple[Chance, ...]]:
    """Of each game, the slip that lost the optimum, and the last, unless it is further out than the start."""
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
    """The position's text, turned if it is the start or a level. None if turning does not change that."""
    rules, taken = game.rules, {start, *(level.board for level in path_of(game.id).levels)}
    texts = (rules.format_board(form) for form in (position, rules.turned(position)))
    return next((text for text in texts if text not in taken), None)
