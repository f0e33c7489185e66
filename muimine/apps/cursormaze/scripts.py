"""Finding course scripts."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from muimine import progress
from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.course_format import read_course
from muimine.content import paths
from muimine.errors import Problem, UsageProblem
from muimine.i18n import tr, tr_name
from muimine.text import fold_name

_FOLDER = "scripts/courses"
_DIFFICULTY = {"easy": 0, "prison": 1, "cruel": 2}


class Courses(NamedTuple):
    """The courses to choose from, the one that was asked for, and what is wrong with any."""

    playable: list[Course]
    wanted: Course | None
    problems: list[Problem]


def courses_with(wanted: str | None) -> Courses:
    """`wanted` is as for `find_course`, and need not be among the installed courses."""
    courses, problems = load_courses()
    try:
        found = None if wanted is None else find_course(wanted)
    except Problem as problem:
        return Courses(courses, None, [*problems, problem])
    return Courses(
        [*courses, found] if found and found not in courses else courses, found, problems
    )


def load_courses() -> tuple[list[Course], list[Problem]]:
    """Every course that can be played, and what is wrong with the others."""
    courses, problems = [], []
    for script in progress.each(_course_files()):
        try:
            courses.append(read_course(script))
        except Problem as problem:
            problems.append(problem)
            ours = paths.find(paths.shipped(_FOLDER), script.name)
            if ours and ours != script:
                courses.append(read_course(ours))
    return courses, problems


def find_course(wanted: str) -> Course:
    """By its path, its file's name or its own name, in any letter case."""
    path, name = Path(wanted), fold_name(wanted.strip())
    if paths.is_file(path):
        return read_course(path)
    for script in _course_files():
        if name in (fold_name(script.stem), fold_name(script.name)):
            return read_course(script)
    for course in load_courses()[0]:
        if name in (fold_name(course.name), fold_name(tr_name(course.name))):
            return course
    if path.suffix or len(path.parts) > 1:
        return read_course(path)  # It was meant as a path, so say what is wrong with it as one.
    names = ", ".join(script.stem for script in _course_files())
    # i18n: {name} is what the user typed; {courses} is a list of names.
    raise UsageProblem(
        tr(
            "There is no course called {name}. The courses are: {courses}.",
            name=wanted,
            courses=names,
        )
    )


def _course_files() -> list[Path]:
    """Ours from the easiest to the hardest, then the rest by name."""
    scripts = paths.lua_scripts(_FOLDER)
    return sorted(
        scripts, key=lambda script: _DIFFICULTY.get(script.stem.casefold(), len(_DIFFICULTY))
    )
