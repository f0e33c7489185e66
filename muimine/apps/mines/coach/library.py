"""Finding the lessons: ours, and those that the user has added."""

from __future__ import annotations

from pathlib import Path

from muimine import progress
from muimine.apps.mines.coach.folders import lesson_folders
from muimine.apps.mines.coach.lesson_format import Lesson, read_lesson
from muimine.content import paths
from muimine.errors import Problem
from muimine.i18n import tr

MAX_LESSONS = 200


def load_lessons() -> tuple[list[Lesson], list[Problem]]:
    """Ours and then the user's, each by the names of their files, and what is wrong with any.

    A sound lesson of the user's takes the place of ours in a file of the same name.
    """
    own_folder, our_folder = lesson_folders()
    own, lessons, problems = _scripts(own_folder), {}, []
    if len(own) > MAX_LESSONS:
        # i18n: {limit} is a number.
        cause = tr("Only the first {limit} lessons are read.", limit=MAX_LESSONS)
        problems.append(Problem(cause, file=own_folder))
    for script in progress.each([*_scripts(our_folder), *own[:MAX_LESSONS]]):
        try:
            lesson = read_lesson(script)
            lessons[lesson.stem] = lesson
        except Problem as problem:
            problems.append(problem)
    return list(lessons.values()), problems


def _scripts(folder: Path) -> list[Path]:
    scripts = (path for path in paths.entries(folder) if path.suffix.casefold() == ".lua")
    return sorted(scripts, key=lambda path: path.name.casefold())
