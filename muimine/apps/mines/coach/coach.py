"""Which exercise is being played, and which comes next."""

from __future__ import annotations

from collections import Counter
from functools import partial
from random import Random

from muimine.apps.mines.coach.drills import DRILLED, Drill, find_drill
from muimine.apps.mines.coach.exercise import Exercise
from muimine.apps.mines.coach.lesson_format import Lesson
from muimine.apps.mines.coach.mistakes import PastMistakes
from muimine.apps.mines.coach.run import ExerciseRun
from muimine.apps.mines.coach.scores import Scores
from muimine.background import Background, LatestTask
from muimine.signals import Signal
from muimine.store.store import Store

MIXED, MISTAKES = "mixed", "mistakes"
TOPICS = (MIXED, MISTAKES, *DRILLED)
_MISTAKES_IN_MIXED = 1 / 4


class Coach:
    """Leads through the lessons and then the drills. It knows nothing of the game on the table."""

    def __init__(
        self, lessons: list[Lesson], store: Store, background: Background, random: Random
    ) -> None:
        self.lessons = lessons
        self.scores = Scores(store.practice, background.writer)
        self.changed: Signal[()] = Signal()
        self.run: ExerciseRun | None = None
        """None if there is no mistake to try again. While `searching`, it is still the last."""
        self.lesson = self.number = 0
        """Which lesson was chosen last, and which of its exercises."""
        self.topic = MIXED
        self.drilling = False
        self.drill: Drill | None = None
        """What `run` is of, unless that is a lesson's exercise."""
        self._random = random
        self._mistakes = PastMistakes(store.history)
        self._overlooked: Counter[str | None] = Counter()
        self._search, self._proving = LatestTask(background), LatestTask(background)
        self._scored = False

    @property
    def searching(self) -> bool:
        return self._search.busy

    def resume(self) -> None:
        """Go to the first exercise that is still to be done."""
        left = (n for n, lesson in enumerate(self.lessons) if self.scores.unfinished(lesson))
        self.choose_lesson(next(left, len(self.lessons)))

    def choose_lesson(self, index: int) -> None:
        """After the last come the drills."""
        if index < len(self.lessons):
            self._start_lesson(index, min(self.scores.unfinished(self.lessons[index]), default=0))
        else:
            self.choose_drill(MIXED)

    def choose_drill(self, topic: str) -> None:
        self.drilling, self.topic = True, topic
        random = Random(self._random.random())
        with_mistake = topic == MIXED and random.random() < _MISTAKES_IN_MIXED
        if topic == MIXED:
            [topic] = random.choices(DRILLED, self.scores.weights(self._overlooked))
        self._search.start(partial(self._find, topic, with_mistake, random), self._start_drill)
        self.changed.emit()

    def go_on(self) -> None:
        if self.drilling:
            self.choose_drill(self.topic)
        elif self.number + 1 < len(self.lessons[self.lesson].exercises):
            self._start_lesson(self.lesson, self.number + 1)
        else:
            self.choose_lesson(self.lesson + 1)

    def replace_lessons(self, lessons: list[Lesson]) -> None:
        """They have been read again. Whoever is writing one stays at the same exercise."""
        self.scores.read()  # A backup may have been taken in.
        stem, stems = self.lessons[self.lesson].stem, [lesson.stem for lesson in lessons]
        self.lessons, self.lesson = lessons, stems.index(stem) if stem in stems else 0
        if not self.drilling:
            last = len(lessons[self.lesson].exercises) - 1
            self._start_lesson(self.lesson, min(self.number, last))
        self.changed.emit()

    def close(self) -> None:
        self._search.close()
        self._proving.close()

    def _start_lesson(self, index: int, number: int) -> None:
        self._search.cancel()
        self.drilling, self.lesson, self.number, self.drill = False, index, number, None
        self._start(self.lessons[index].exercises[number])

    def _find(
        self, topic: str, with_mistake: bool, random: Random
    ) -> tuple[Drill | None, Counter[str | None]]:
        """On the worker's thread, which alone uses the past mistakes."""
        if topic == MISTAKES:
            drill = self._mistakes.take()
        else:
            drill = (with_mistake and self._mistakes.take_new()) or find_drill(topic, random)
        return drill, self._mistakes.patterns()

    def _start_drill(self, found: tuple[Drill | None, Counter[str | None]]) -> None:
        self.drill, self._overlooked = found
        self._start(self.drill.exercise if self.drill else None)

    def _start(self, exercise: Exercise | None) -> None:
        self._proving.cancel()
        self.run, self._scored = ExerciseRun(exercise, self._proving) if exercise else None, False
        if self.run:
            self.run.changed.connect(partial(self._score, self.run))
        self.changed.emit()

    def _score(self, run: ExerciseRun) -> None:
        """An exercise counts when it is done. A drill counts once, by its first answer."""
        if self._scored:
            pass
        elif self.drill and (run.done or not run.unaided):
            self._scored = True
            for topic in {self.topic, self.drill.pattern or self.topic}:
                self.scores.answer(topic, run.unaided)
        elif run.done:
            self._scored = True
            self.scores.finish(self.lessons[self.lesson], self.number)
        self.changed.emit()
