"""All that is known of one board: the player's attempts, the scores received, help given, and the optima."""

from bisect import insort
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games.analysis import suggest_goals
from gridshift.games.coach import Grade
from gridshift.games.game import Game, Moves, Solutions
from gridshift.games.path import PathLevel, path_of
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.play.model.friends import Friends
from gridshift.play.saves.board_records import (
    Attempt,
    GivenUp,
    Help,
    Proof,
    Received,
    attempt_prefix,
    board_prefix,
)
from gridshift.play.saves.coach_records import GoalGrade, Grades, Suggestion, Workings
from gridshift.play.saves.lines import start_of
from gridshift.play.values.origin import OnPath, Origin, Training, share_attempts
from gridshift.play.values.scores import Score
from gridshift.words import _, all_of, joined


class NeedsConsent(Exception):
    """Help was asked for that would mark later scores. The message is the question to put."""


def _sequence(attempt: Attempt) -> tuple[int, Moves, str, bool, int]:
    """Sort attempts alike on every device. Ids cannot, since each device names a fork in its own way."""
    return attempt.number, attempt.line.moves, attempt.cleared, attempt.assisted, attempt.hard_spell


class Ledger:
    def __init__(self, context: Context, game: Game[Any], board: str) -> None:
        """`board` may be typed text. Raises MalformedBoard."""
        self.context = context
        self.game = game
        self.start = start_of(game, board)
        self.board = self.start.start_text
        self._prefix = board_prefix(game, self.board)
        context.store.load(self._prefix)
        self.attempts = sorted(context.store.all(Attempt, attempt_prefix(game, self.board)), key=_sequence)
        self.all_received = context.store.all(Received, f"{self._prefix}received|")
        proof = context.store.get(Proof, f"{self._prefix}proof")
        self.solutions: Solutions | None = proof.solutions if proof else None
        self._blank_workings = Workings(game, self.board)
        self._best: dict[str, Attempt | None] = {}
        self._by_origin: dict[Origin, list[Attempt]] = {}

    def prove(self) -> Solutions:
        """Solve the board, unless that is done. Raises SearchPending or SearchGaveUp."""
        if self.solutions is None:
            name = f"solve {self.game.id} {self.board}"
            self.keep_proof(self.context.searches.result(name, lambda: self.game.solve(self.start.board)))
        assert self.solutions is not None
        return self.solutions

    def keep_proof(self, solutions: Solutions) -> None:
        self.solutions, self._best = solutions, {}
        self.context.store.put(Proof(self.game, self.board, solutions))
        self._note_change()

    def _note_change(self) -> None:
        self.context.changed_boards[self._prefix] = self

    @property
    def grades(self) -> dict[str, Grade] | None:
        record = self.context.store.get(Grades, Grades.key_for(self.game, self.board))
        return {goal: Grade(band, ideas) for goal, band, ideas in record.grades} if record else None

    def grade(self) -> None:
        """Grade every goal, unless that is done. Raises SearchPending or SearchGaveUp."""
        solutions = self.prove()

        def search() -> Search[dict[str, Grade]]:
            grades = {}
            for goal, best in solutions.items():
                if best is not None:
                    grades[goal] = yield from self.game.coach.grade(self.start.board, goal, best)
            return grades

        if self.grades is None:
            found = self.context.searches.result(f"grade {self.game.id} {self.board}", search)
            grades = tuple(GoalGrade(goal, grade.band, grade.ideas) for goal, grade in found.items())
            self.context.store.put(Grades(self.game, self.board, grades))

    @property
    def _suggestion(self) -> Suggestion | None:
        return self.context.store.get(Suggestion, f"{self._prefix}suggestion")

    @property
    def suggested_goals(self) -> tuple[str, ...]:
        """Every goal, the easiest first, or in the game's own order until that is known."""
        return record.goals if (record := self._suggestion) else self.game.rules.goals

    def suggest_goals(self) -> None:
        """Sort the goals of a proven board, unless that is done. Raises SearchPending."""
        if (solutions := self.solutions) and len(solutions) > 1 and self._suggestion is None:
            goals = self.context.searches.result(
                f"suggest {self.game.id} {self.board}",
                lambda: suggest_goals(self.game, self.start.board, solutions),
            )
            self.context.store.put(Suggestion(self.game, self.board, tuple(goals)))

    @property
    def workings(self) -> Workings:
        return self.context.store.get(Workings, self._blank_workings.key) or self._blank_workings

    def optimal(self, goal: str) -> int | None:
        moves = self.solutions[goal] if self.solutions else None
        return None if moves is None else len(moves)

    def unreachable(self, goal: str) -> bool:
        return self.solutions is not None and self.solutions[goal] is None

    @property
    def budget(self) -> int | None:
        """The most moves allowed, or None. It needs the optimum, so it raises SearchPending until then."""
        return None if self.game.spare_moves is None else self.game.budget(self.prove())

    def save(self, attempt: Attempt) -> None:
        # A further move changes no digest, except a level's or Train's, so most moves skip that work.
        latest = self.latest(attempt.origin)
        plays_on = latest and (latest.id, latest.begun) == (attempt.id, attempt.begun) and not attempt.ended
        if not plays_on or isinstance(attempt.origin, OnPath | Training):
            self._note_change()
        self.attempts = [other for other in self.attempts if other.id != attempt.id]
        insort(self.attempts, attempt, key=_sequence)
        self._best, self._by_origin = {}, {}
        self.context.store.put(attempt)

    def attempt(self, attempt_id: str) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.id == attempt_id), None)

    def attempts_from(self, origin: Origin) -> list[Attempt]:
        if origin not in self._by_origin:
            self._by_origin[origin] = [each for each in self.attempts if share_attempts(each.origin, origin)]
        return self._by_origin[origin]

    def latest(self, origin: Origin) -> Attempt | None:
        """Return the attempt to carry on with. A past daily and its board opened as text are played apart."""
        attempts = self.attempts_from(origin)
        return max(attempts, key=lambda each: (each.order, _sequence(each)), default=None)

    def score(self, win: Attempt | Received) -> Score:
        goal = win.line.won if isinstance(win, Received) else win.won
        assert goal is not None
        hard = win.hard if isinstance(win, Received) else bool(win.hard_spell)
        return Score(goal, len(win.line.moves), self.optimal(goal), win.assisted, hard)

    @property
    def is_unsolvable(self) -> bool:
        return all(map(self.unreachable, self.game.rules.goals))

    def best(self, goal: str) -> Attempt | None:
        if goal not in self._best:
            wins = [attempt for attempt in self.attempts if attempt.won == goal]
            fewest = min((len(win.line.moves) for win in wins), default=0)
            shortest = [win for win in wins if len(win.line.moves) == fewest]
            # Of hundreds of equal wins, only the first needs scoring.
            firsts = {(win.assisted, win.hard_spell): win for win in reversed(shortest)}
            self._best[goal] = min(
                firsts.values(), key=lambda win: (self.score(win).sort_key, win.number), default=None
            )
        return self._best[goal]

    def bests(self) -> list[Attempt]:
        return [best for goal in self.game.rules.goals if (best := self.best(goal))]

    @property
    def received(self) -> list[Received]:
        """The received scores as they are shown: with friends renamed, and removed friends left out."""
        if not self.all_received:
            return []
        friends = Friends(self.context)
        return [friends.renamed(win) for win in self.all_received if not friends[win.sender].removed]

    def top(self, goal: str) -> Attempt | Received | None:
        """Return the win with the fewest moves, and then without help. A tie goes to the player."""
        received = [win for win in self.received if win.line.won == goal]
        received.sort(key=lambda win: self.score(win).sort_key)
        wins: list[Attempt | Received] = [*filter(None, [self.best(goal)]), *received]
        return min(wins, key=lambda win: self.score(win).merit, default=None)

    def receive(self, win: Received) -> bool:
        """Keep a score that was sent; False if it was here already. Raises InputError if it is no win."""
        game, count = self.game, len(win.line.moves)
        if not (count and win.line.won):
            raise InputError(
                game.ngettext(
                    "That code does not win: after {count} <move> the board is not finished.",
                    "That code does not win: after {count} <move>s the board is not finished.",
                    count,
                )
            )
        if self.budget is not None and count > self.budget:
            raise InputError(
                game.ngettext(
                    "That code takes {count} <move>, and the budget is {budget}.",
                    "That code takes {count} <move>s, and the budget is {budget}.",
                    count,
                    budget=self.budget,
                )
            )
        if any(known.id == win.id and known.precedence >= win.precedence for known in self.all_received):
            return False
        # Sorted as a reload sorts them, so that the same friend holds a tied Top.
        others = (known for known in self.all_received if known.id != win.id)
        self.all_received = sorted([*others, win], key=lambda each: each.key)
        self.context.store.put(win)
        self._note_change()
        return True

    def drop_received(self, sender: str) -> None:
        """Delete this board's scores from a sender. Only other programs ask: the app removes a friend."""
        friends = Friends(self.context)
        for win in [win for win in self.all_received if friends.shown_as(win.sender) == sender]:
            self.context.store.write(win.key, None)
            self.all_received.remove(win)

    @property
    def is_given_up(self) -> bool:
        return self.context.store.get(GivenUp, GivenUp(self.game, self.board).key) is not None

    def give_up(self) -> None:
        self.context.store.put(GivenUp(self.game, self.board))
        self._note_change()

    @property
    def help(self) -> Help:
        blank = Help(self.game, self.board)
        return self.context.store.get(Help, blank.key) or blank

    @property
    def level(self) -> PathLevel | None:
        """The Path's level that has this board, however the board was opened."""
        return next((level for level in path_of(self.game.id).levels if level.board == self.board), None)

    @property
    def help_lapses(self) -> bool:
        """A level is a lesson, so help on its board counts only on the day on which it is given."""
        return self.level is not None

    def helped_since(self, day: date) -> frozenset[str]:
        """Return the goals whose help counts against moves that were begun on this day."""
        record = self.help
        if not (record.goals and self.help_lapses):
            return record.goals
        # Help from an earlier format has no date. The last win with help is all that is known of it.
        wins = [win.ended for win in self.attempts if win.assisted and win.ended]
        undated = max(wins, default=date.min)
        return frozenset(goal for goal in record.goals if record.dates.get(goal, undated) >= day)

    @property
    def helped(self) -> frozenset[str]:
        """The goals for which a game that is begun today earns no star."""
        return self.helped_since(self.context.today)

    def accept_help(self, goals: tuple[str, ...]) -> None:
        """Record help with these goals. Raises NeedsConsent for a new goal, unless the player agreed."""
        new = [goal for goal in goals if goal not in self.helped]
        if new and not self.context.agreed:
            raise NeedsConsent(self._help_warning(new))
        if new:
            record, dates = self.help, dict.fromkeys(new if self.help_lapses else (), self.context.today)
            self.context.store.put(Help(self.game, self.board, record.goals | set(new), record.dates | dates))

    def _help_warning(self, goals: list[str]) -> str:
        names = all_of([self.game.narrator.goal_name(goal) for goal in goals])
        # A level that was a daily is also played for its other goals, which this help does not touch.
        is_daily_too = bool(self.level and self.level.date)
        if self.help_lapses and not is_daily_too:
            warning = _(
                "After help, a win on this board earns no star today. "
                "On a later day, you can start again and earn it without help."
            )
        elif len(self.game.rules.goals) == 1:
            warning = _("After help, a win on this board earns no star.")
        else:
            warning = _("After help, a win with {goals} on this board earns no star.", goals=names)
        later = _("You can earn the star tomorrow.") if is_daily_too else None
        return joined(warning, later, _("Scores that you already have do not change."))
