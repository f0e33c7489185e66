"""The player's own mistakes, taken from the stored replays to be tried again."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator

from muimine.apps.mines.coach.drills import Drill
from muimine.apps.mines.coach.exercise import Exercise, Goal
from muimine.mines.game import Game
from muimine.mines.record import Aid, Record
from muimine.solver import analyse
from muimine.solver.proofs import prove_easiest
from muimine.solver.review import review
from muimine.store.history import History

RECENT_GAMES = 30
MOST_CELLS = 1000
_FROM_ONE_GAME = 3


class PastMistakes:
    """Moves made without proof while a cell was safe. Games are reviewed only as they are needed.

    It is slow, and belongs to one worker's thread.
    """

    def __init__(self, history: History) -> None:
        self._history = history
        self._reviewed: set[int] = set()
        self._waiting: deque[Drill] = deque()
        self._given: deque[Drill] = deque()

    def patterns(self) -> Counter[str | None]:
        """How often each was overlooked, in the games that have been reviewed so far."""
        return Counter(drill.pattern for drill in (*self._waiting, *self._given))

    def take(self) -> Drill | None:
        """The latest that has not been given yet. When all have been, they come round again."""
        drill = self.take_new(RECENT_GAMES)
        if drill is None and self._given:
            drill = self._given[0]
            self._given.rotate(-1)
        return drill

    def take_new(self, most_reviews: int = 2) -> Drill | None:
        """By default it gives up soon, so that a careful player is not kept waiting."""
        for game_id in [n for n in self._recent_games() if n not in self._reviewed][:most_reviews]:
            if self._waiting:
                break
            record = self._history.load_record(game_id)
            self._waiting += list(_mistakes_in(record)) if record else []
            self._reviewed.add(game_id)
        if not self._waiting:
            return None
        self._given.append(self._waiting.popleft())
        return self._given[-1]

    def _recent_games(self) -> list[int]:
        history = self._history
        sizes = (size for size in history.sizes() if size.cells <= MOST_CELLS)
        games = (game for size in sizes for game in history.games(size, limit=RECENT_GAMES))
        own = (game.id for game in games if game.has_replay and Aid.GHOST not in game.aids)
        return sorted(own, reverse=True)[:RECENT_GAMES]


def _mistakes_in(record: Record) -> Iterator[Drill]:
    """The last few, so that one careless game does not fill the drills."""
    for guess in review(record).mistakes[::-1][:_FROM_ONE_GAME]:
        analysis, before = analyse(guess.position), guess.before
        if analysis.safe:
            game = Game(before.field, before.opened, before.flagged & analysis.mines)
            pattern = prove_easiest(analysis, analysis.safe, guess.cell).pattern
            yield Drill(Exercise(game, Goal.SAFEST, rings=guess.doubtful[:1]), pattern)
