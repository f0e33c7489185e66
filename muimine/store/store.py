"""Everything that is kept, behind one object that any thread may use.

with Store.open(warn) as store:
    store.save_settings(marks=True)
    fastest = store.times.table(EXPERT)[0]
    record = store.history.load_record(fastest.game_id)
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from muimine.mines.details import Details
from muimine.mines.field import FirstClick
from muimine.mines.metrics import Figures
from muimine.mines.record import Record
from muimine.store.daily import DailyResults
from muimine.store.database import Database, Purpose, Section, atomic, guarded
from muimine.store.file import database_path
from muimine.store.history import History
from muimine.store.packing import pack_record
from muimine.store.practice import Practice
from muimine.store.reviews import Reviews
from muimine.store.settings import Settings, from_rows, to_text
from muimine.store.suspended import SuspendedGames, Ticket
from muimine.store.times import BestTimes, Category, NewBest


class MazeResult(NamedTuple):
    """The time and the steps of a stored win in one of the mazes."""

    ms: int
    steps: int


def category_of(record: Record) -> Category:
    return Category(record.size, record.rule is FirstClick.NO_GUESS, record.grade)


class Store(Section):
    """All that is kept in the database: settings, best times, history and unfinished games."""

    @classmethod
    def open(cls, warn: Callable[[str], None]) -> Store:
        """Never fails. `warn` hears of trouble with the file, now or later, on any thread."""
        return cls(Purpose.PLAY, warn)

    @classmethod
    def inspect(cls, warn: Callable[[str], None] = lambda _: None) -> Store:
        """For commands that only read. It makes no file, and changes one only to mend damage.

        A file of which nothing can be read is left as it is, and raises a Problem.
        """
        return cls(Purpose.READ, warn)

    @classmethod
    def edit(cls, warn: Callable[[str], None]) -> Store:
        """For commands whose point is to write: a file that cannot be written raises a Problem."""
        return cls(Purpose.WRITE, warn)

    @classmethod
    def in_memory(cls) -> Store:
        """An empty one that keeps nothing, for a game that is played only to be pictured."""
        return cls(Purpose.SCRATCH, lambda _: None)

    def __init__(self, purpose: Purpose, warn: Callable[[str], None]) -> None:
        self._warnings: list[str] = []
        self._listeners = [warn]
        super().__init__(Database(database_path(), purpose, self._announce))
        self.database = self._db
        self.times = BestTimes(self._db)
        self.history = History(self._db)
        self.suspended = SuspendedGames(self._db)
        self.daily = DailyResults(self._db)
        self.reviews = Reviews(self._db)
        self.practice = Practice(self._db)

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @property
    def on_disk(self) -> bool:
        """False once play has had to go on in memory."""
        return self._db.on_disk

    def watch(self, listener: Callable[[str], None]) -> None:
        """Tell `listener` too of every warning, those already given included."""
        self._listeners.append(listener)
        for warning in self._warnings:
            listener(warning)

    @guarded
    def settings(self) -> Settings:
        return from_rows(self._db.run("SELECT key, value FROM settings"))

    def save_settings(self, /, **changes: Any) -> None:
        """Only the keys given are written, so two running copies keep each other's changes."""
        Settings(**changes)  # Refuses a misspelt key.

        def write() -> None:
            for key, value in changes.items():
                self._db.run("REPLACE INTO settings VALUES (?, ?)", key, to_text(value))

        self._db.transact(write)

    def score(
        self,
        record: Record,
        figures: Figures,
        name: str = "",
        ticket: Ticket | None = None,
        details: Details | None = None,
    ) -> NewBest | None:
        """Put a finished game in the history, and in the best times if it earns a place.

        Raises `Taken` if `ticket` shows that another copy has gone on with the game.
        """
        (size, no_guess, grade), aids = category_of(record), record.aids
        packed, date = pack_record(record), int(time.time())

        def enter() -> NewBest | None:
            if ticket:
                self.suspended.release(ticket)
            game_id = self.history.add(size, no_guess, date, figures, aids, packed, grade)
            if details:
                self.history.keep_details({game_id: details})
            self.daily.enter(record, figures)
            best = None
            if figures.won and not aids:
                best = self.times.offer(size, no_guess, figures.ms, name, game_id, grade)
            self.history.trim()
            return best

        best = self._db.transact(enter)
        if best:
            self._db.sync()
        return best

    def maze_best(self, game: str, course: str, variant: str) -> MazeResult | None:
        rows = self._db.rows(
            "SELECT ms, steps FROM maze_results WHERE game = ? AND course = ? AND variant = ?",
            game,
            course,
            variant,
        )
        return MazeResult(*rows[0]) if rows else None

    @atomic
    def offer_maze_result(
        self, game: str, course: str, variant: str, ms: int, steps: int = 0
    ) -> bool:
        """Keep a result if it is the fastest, or as fast in fewer steps, and say whether it is."""
        best = self.maze_best(game, course, variant)
        if best is not None and best <= (ms, steps):
            return False
        self._db.run(
            "REPLACE INTO maze_results VALUES (?, ?, ?, ?, ?)", game, course, variant, ms, steps
        )
        return True

    def _announce(self, warning: str) -> None:
        self._warnings.append(warning)
        for listener in self._listeners:
            listener(warning)
