"""Finding course scripts, and reading them. The format is in docs/cursor-maze.md."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from muimine.content import paths
from muimine.content.sandbox import Data, run_file
from muimine.cursormaze.course import FENCE, FLOOR, HEIGHT, TRAP_RADIUS, WIDTH, Course
from muimine.cursormaze.geometry import Box, Point
from muimine.cursormaze.things import Beam, Block, Disc, Slider, Spinner
from muimine.errors import Problem, UsageProblem, blaming, printable
from muimine.i18n import tr, tr_name

_T = TypeVar("_T")

_FIRST = "prison"
_MAX_NAME = 24
_MAX_STARTS = 9  # Each has a number key.
_MAX_WALLS = 400
_MAX_HAZARDS = 16
_MAX_SPEED = 720


def course_files() -> list[Path]:
    """The prison, then the rest by name. One of the user's replaces ours of the same name."""
    found = {
        script.stem.casefold(): script
        for folder in reversed(paths.search_path("scripts/courses"))
        for script in paths.entries(folder)
        if script.suffix.casefold() == ".lua"
    }
    return [found[name] for name in sorted(found, key=lambda name: (name != _FIRST, name))]


def load_courses() -> tuple[list[Course], list[Problem]]:
    """Every course that can be played, and what is wrong with the others."""
    courses, problems = [], []
    for script in course_files():
        try:
            courses.append(read_course(script))
        except Problem as problem:
            problems.append(problem)
            ours = paths.find(paths.shipped("scripts/courses"), script.name)
            if ours and ours != script:
                courses.append(read_course(ours))
    return courses, problems


def find_course(wanted: str) -> Course:
    """By its path, its file's name or its own name, in any letter case."""
    path, name = Path(wanted), wanted.strip().casefold()
    if path.is_file():
        return read_course(path)
    for script in course_files():
        if name in (script.stem.casefold(), script.name.casefold()):
            return read_course(script)
    for course in load_courses()[0]:
        if name in (course.name.casefold(), tr_name(course.name).casefold()):
            return course
    if path.suffix or len(path.parts) > 1:
        return read_course(path)  # It was meant as a path, so say what is wrong with it as one.
    names = ", ".join(script.stem for script in course_files())
    # i18n: {name} is what the user typed; {courses} is a list of names.
    raise UsageProblem(
        tr(
            "There is no course called {name}. The courses are: {courses}.",
            name=wanted,
            courses=names,
        )
    )


def read_course(script: Path) -> Course:
    with blaming(script):
        data = run_file(script)
        if not isinstance(data, dict):
            raise Problem(tr("The script must return a table that describes a course."))
        return _Table.read(data, "", lambda table: _course(table, script.stem))


class _Table:
    """A Lua table being read. Complaints name the value as Lua would: `towers[2].reach`."""

    def __init__(self, values: dict[str, Data], path: str) -> None:
        self.values = values
        self.path = path
        self._asked: set[str] = set()

    @classmethod
    def read(cls, data: Data, path: str, reader: Callable[[_Table], _T]) -> _T:
        if not isinstance(data, dict):
            # i18n: {key} names a value in a script, such as towers[2].
            raise Problem(tr("{key} must be a table of named values.", key=path))
        table = cls({key.casefold(): value for key, value in data.items()}, path)
        result = reader(table)
        if unknown := sorted(table.values.keys() - table._asked):
            # i18n: {key} names a value in a script; {keys} is a list of such names.
            raise Problem(
                tr(
                    "{key} is not known. The choices are: {keys}.",
                    key=table._name(unknown[0]),
                    keys=", ".join(sorted(table._asked)),
                )
            )
        return result

    def get(self, key: str, default: Data = None) -> Data:
        self._asked.add(key)
        return self.values.get(key, default)

    def number(self, key: str, least: int, most: int, default: int | None = None) -> float:
        value = self.get(key, default)
        if isinstance(value, int | float) and type(value) is not bool and least <= value <= most:
            return value
        # i18n: {key} names a value in a script, such as towers[2].reach; the others are numbers.
        raise Problem(
            tr(
                "{key} must be a number from {least} to {most}.",
                key=self._name(key),
                least=least,
                most=most,
            )
        )

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            # i18n: {key} names a value in a script. Leave true and false in English.
            raise Problem(tr("{key} must be true or false.", key=self._name(key)))
        return value

    def table(self, key: str, reader: Callable[[_Table], _T]) -> _T:
        return self.read(self.get(key), self._name(key), reader)

    def optional(self, key: str, reader: Callable[[_Table], _T]) -> _T | None:
        return None if self.get(key) is None else self.table(key, reader)

    def each(
        self, key: str, reader: Callable[[_Table], _T], most: int, least: int = 0
    ) -> tuple[_T, ...]:
        items = self.get(key, [])
        if not isinstance(items, list) or not least <= len(items) <= most:
            # i18n: {key} names a value in a script, such as towers; the others are numbers.
            raise Problem(
                tr(
                    "{key} must be a list of {least} to {most} tables.",
                    key=key,
                    least=least,
                    most=most,
                )
            )
        return tuple(self.read(item, f"{key}[{n}]", reader) for n, item in enumerate(items, 1))

    def _name(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key


def _course(table: _Table, file_name: str) -> Course:
    name = table.get("name", file_name[:_MAX_NAME])
    if not isinstance(name, str) or not 0 < len(name.strip()) <= _MAX_NAME:
        # i18n: {most} is a number.
        raise Problem(tr("The name must be a text of 1 to {most} characters.", most=_MAX_NAME))
    name = printable(name.strip())
    layout = sorted(item for item in table.values.items() if item[0] != "name")
    course = Course(
        name=name,
        key=f"{name} {zlib.crc32(ascii(layout).encode()):08x}",
        starts=table.each("starts", _point, _MAX_STARTS, least=1),
        exit=Block(table.table("exit", _box)),
        walls=FENCE + tuple(map(Block, table.each("walls", _box, _MAX_WALLS))),
        trap=table.optional("trap", lambda trap: Disc(_point(trap), TRAP_RADIUS)),
        beams=table.each("towers", _beam, _MAX_HAZARDS),
        spinners=table.each("spinners", _spinner, _MAX_HAZARDS),
        sliders=table.each("sliders", _slider, _MAX_HAZARDS),
    )
    for number, pad in enumerate(course.pads, 1):
        if any(pad.overlaps(block.box) for block in (course.exit, *course.walls)):
            # i18n: {number} is the start point's number.
            raise Problem(tr("Start point {number} overlaps a wall or the exit.", number=number))
    return course


def _point(table: _Table) -> Point:
    return Point(table.number("x", 0, WIDTH), table.number("y", 0, HEIGHT))


def _box(table: _Table) -> Box:
    """In whole pixels, so that what is drawn is exactly what can be touched."""
    sides = *_point(table), table.number("width", 1, WIDTH), table.number("height", 1, HEIGHT)
    return Box(*(math.floor(side + 0.5) for side in sides))


def _beam(table: _Table) -> Beam:
    return Beam(
        tower=Disc(_point(table), table.number("radius", 4, 40, default=10)),
        reach=table.number("reach", 10, WIDTH),
        spread=table.number("spread", 5, 180, default=40),
        angle=table.number("angle", -360, 360, default=0),
        speed=table.number("speed", -_MAX_SPEED, _MAX_SPEED),
    )


def _spinner(table: _Table) -> Spinner:
    spinner = Spinner(
        centre=_point(table),
        length=table.number("length", 10, WIDTH),
        width=table.number("width", 2, 40, default=8),
        angle=table.number("angle", -360, 360, default=0),
        speed=table.number("speed", -_MAX_SPEED, _MAX_SPEED),
    )
    return spinner.sprung(0) if table.flag("always") else spinner


def _slider(table: _Table) -> Slider:
    box, within = _box(table), table.optional("within", _box) or FLOOR
    if not all(map(within.holds, box.corners())):
        # i18n: {key} names a sliding obstacle in a script, such as sliders[2].
        raise Problem(tr("{key} must start inside the area that it bounces in.", key=table.path))
    dx, dy = (table.number(key, -_MAX_SPEED, _MAX_SPEED, default=0) for key in ("dx", "dy"))
    return Slider(box, dx, dy, within)
