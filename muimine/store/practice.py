"""How often each lesson and pattern has been answered rightly and wrongly.

Each run of the program counts in rows of its own, and a count only grows. So two databases are
joined by taking the greater of each: no answer is lost, and none is counted twice.
"""

from __future__ import annotations

import os
import time
from typing import NamedTuple

from muimine.store.database import Database, Section, atomic
from muimine.store.schema import nearest_date


class PracticeCount(NamedTuple):
    """The answers that have been given under one key."""

    right: int = 0
    wrong: int = 0
    date: int = 0
    """Of the last one, in seconds since 1970."""


class Practice(Section):
    """The stored counts of answers, by keys such as `lesson:chord` and `pattern:1-2-1`."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._run = int.from_bytes(os.urandom(7))

    def counts(self) -> dict[str, PracticeCount]:
        rows = self._db.rows("SELECT key, right_answers, wrong_answers, date FROM practice")
        counts: dict[str, PracticeCount] = {}
        for key, right, wrong, date in rows:
            known = counts.get(key, PracticeCount(date=date))
            counts[key] = PracticeCount(
                known.right + right, known.wrong + wrong, max(known.date, date)
            )
        return counts

    @atomic
    def add(self, key: str, right: int = 0, wrong: int = 0) -> None:
        self._db.run(
            "INSERT INTO practice VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (key, run) DO UPDATE SET"
            " right_answers = right_answers + ?3, wrong_answers = wrong_answers + ?4, date = ?5",
            *(key, self._run, right, wrong, nearest_date(time.time())),
        )

    @atomic
    def merge(self, key: str, run: int, right: int, wrong: int, date: int) -> None:
        """Take in a row of another database."""
        self._db.run(
            "INSERT INTO practice VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (key, run) DO UPDATE SET"
            " right_answers = max(right_answers, ?3), wrong_answers = max(wrong_answers, ?4),"
            " date = max(date, ?5)",
            *(key, run, right, wrong, date),
        )
