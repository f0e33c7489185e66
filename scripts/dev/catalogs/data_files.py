"""Finding the messages in the scripts, skins and maps that come with the game."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from muimine.apps.chasemaze.maze import description
from muimine.apps.mines.coach.lesson_format import read_lesson
from muimine.content.sandbox import run_file
from muimine.content.skins.library import find_skins
from muimine.formats.catalogs.messages import Message


def _of_skins(part: str, script: Path) -> list[str]:
    return [text for skin in find_skins(str(script.parent)) if (text := getattr(skin, part))]


def _lua_values(key: str, script: Path) -> list[str]:
    data = run_file(script)
    entries = data if isinstance(data, list) else [data]
    return [str(entry[key]) for entry in entries if isinstance(entry, dict) and key in entry]


def _set_name(script: Path) -> list[str]:
    return [script.stem]


def _map_description(maze: Path) -> list[str]:
    return [description(maze.read_text(encoding="utf-8"))]


def _lesson_name(script: Path) -> list[str]:
    return [read_lesson(script).name]


def _lesson_texts(script: Path) -> list[str]:
    return [exercise.text for exercise in read_lesson(script).exercises if exercise.text]


_LESSONS = "muimine/apps/mines/coach/lessons/*.lua"
_SKINS = "skins/*/skin.lua"
_names = partial(_lua_values, "name")
_SCRIPTS: tuple[tuple[str, Callable[[Path], list[str]], str], ...] = (
    ("scripts/levels/*.lua", _names, "The name of a level."),
    ("scripts/courses/*.lua", _names, "The name of a Cursor Maze course."),
    (
        _SKINS,
        partial(_of_skins, "title"),
        "The name of a skin. Keep the names of systems as they are.",
    ),
    (_SKINS, partial(_of_skins, "author"), "Who made a skin."),
    (_SKINS, partial(_of_skins, "description"), "Describes a skin."),
    ("scripts/levels/*.lua", _set_name, "The name of a set of levels."),
    ("scripts/maps/*", _map_description, "Describes a chasemaze map. Keep options as they are."),
    (_LESSONS, _lesson_name, "The name of a lesson, in a list with room for 17 characters."),
    (_LESSONS, _lesson_texts, "Teaches a beginner, above a small field. Keep the sentences short."),
)


def messages_in_data(root: Path) -> Iterator[tuple[Message, str]]:
    """Each with the name of the function here that found it, which places.toml may give."""
    for pattern, names_in, comment in _SCRIPTS:
        for path in sorted(root.glob(pattern), key=Path.as_posix):
            file = path.relative_to(root).as_posix()
            for name in names_in(path):
                message = Message(name, "name", comments=(comment,), files=(file,))
                yield message, getattr(names_in, "__name__", "")
