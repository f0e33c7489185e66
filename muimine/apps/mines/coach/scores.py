"""How far the player has come in the lessons, and how they fare in the drills."""

from __future__ import annotations

from collections import Counter
from functools import partial

from muimine.apps.mines.coach.drills import DRILLED
from muimine.apps.mines.coach.lesson_format import Lesson
from muimine.background import Worker
from muimine.store.practice import Practice


class Scores:
    """The stored counts of answers. They are kept in memory too, and written by `writer`."""

    def __init__(self, practice: Practice, writer: Worker) -> None:
        self._practice = practice
        self._writer = writer
        self.read()

    def read(self) -> None:
        self._writer.flush()
        counts = self._practice.counts()
        self._right = Counter({key: count.right for key, count in counts.items()})
        self._wrong = Counter({key: count.wrong for key, count in counts.items()})

    def unfinished(self, lesson: Lesson) -> list[int]:
        """Its exercises that have never been done, counted from 0."""
        return [n for n in range(len(lesson.exercises)) if not self._right[_key(lesson, n)]]

    def finish(self, lesson: Lesson, exercise: int) -> None:
        self._add(_key(lesson, exercise), right=True)

    def drilled(self, topic: str) -> tuple[int, int]:
        """How many drills were right, and how many there were."""
        key = f"drill:{topic}"
        return self._right[key], self._right[key] + self._wrong[key]

    def answer(self, topic: str, right: bool) -> None:
        self._add(f"drill:{topic}", right)

    def weights(self, overlooked: Counter[str | None]) -> list[float]:
        """The share of each of `DRILLED` that goes wrong, counting those overlooked in games.

        One right and one wrong answer are added, so that no pattern ever drops out.
        """
        scores = ((*self.drilled(pattern), overlooked[pattern]) for pattern in DRILLED)
        return [1 - (right + 1) / (tried + missed + 2) for right, tried, missed in scores]

    def _add(self, key: str, right: bool) -> None:
        (self._right if right else self._wrong)[key] += 1
        self._writer.submit(partial(self._practice.add, key, int(right), int(not right)))


def _key(lesson: Lesson, exercise: int) -> str:
    return f"lesson:{lesson.stem}:{exercise + 1}"
