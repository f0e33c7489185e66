"""Everything that is kept, behind one object that any thread may use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from muimine.store.database import Database, Section, atomic
from muimine.store.file import database_path
from muimine.store.settings import Settings, from_rows, to_text
from muimine.store.times import BestTimes


class MazeResult(NamedTuple):
    ms: int
    steps: int


class Store(Section):
    @classmethod
    def open(cls, warn: Callable[[str], None]) -> Store:
        """Never fails. `warn` hears of trouble with the file, now or later, on any thread."""
        return cls(warn)

    @classmethod
    def inspect(cls) -> Store:
        """For commands that only read: it changes no file, and a bad one raises a Problem."""
        return cls(None)

    def __init__(self, warn: Callable[[str], None] | None) -> None:
        self._warnings: list[str] = []
        self._listeners = [warn] if warn else []
        super().__init__(Database(database_path(), self._announce if warn else None))
        self.times = BestTimes(self._db)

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

    def settings(self) -> Settings:
        return from_rows(self._db.rows("SELECT key, value FROM settings"))

    @atomic
    def save_settings(self, **changes: Any) -> None:
        """Only the keys given are written, so two running copies keep each other's changes."""
        replace(Settings(), **changes)  # Refuses a misspelt key.
        for key, value in changes.items():
            self._db.run("REPLACE INTO settings VALUES (?, ?)", key, to_text(value))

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
