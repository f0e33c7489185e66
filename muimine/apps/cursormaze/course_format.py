"""Reading a course from its script. The format is in docs/cursor-maze.md."""

from __future__ import annotations

import math
import zlib
from pathlib import Path

from muimine.apps.cursormaze.course import FENCE, FLOOR, HEIGHT, TRAP_RADIUS, WIDTH, Course
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.things import Beam, Block, Disc, SlidingBlock, Spinner
from muimine.content.lua_table import LuaTable
from muimine.content.sandbox import run_file
from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr

_MAX_NAME = 24
_MAX_STARTS = 9  # Each has a number key.
_MAX_WALLS = 400
_MAX_HAZARDS = 16
_MAX_SPEED = 720


def read_course(script: Path) -> Course:
    with blaming(script):
        data = run_file(script)
        if not isinstance(data, dict):
            raise Problem(tr("The script must return a table that describes a course."))
        return LuaTable.read(data, "", lambda table: _course(table, script.stem))


def _course(table: LuaTable, file_name: str) -> Course:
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


def _point(table: LuaTable) -> Vector:
    return Vector(table.number("x", 0, WIDTH), table.number("y", 0, HEIGHT))


def _box(table: LuaTable) -> Box:
    """In whole pixels, so that what is drawn is exactly what can be touched."""
    sides = *_point(table), table.number("width", 1, WIDTH), table.number("height", 1, HEIGHT)
    return Box(*(math.floor(side + 0.5) for side in sides))


def _beam(table: LuaTable) -> Beam:
    return Beam(
        tower=Disc(_point(table), table.number("radius", 4, 40, default=10)),
        reach=table.number("reach", 10, WIDTH),
        spread=table.number("spread", 5, 180, default=40),
        angle=table.number("angle", -360, 360, default=0),
        speed=table.number("speed", -_MAX_SPEED, _MAX_SPEED),
    )


def _spinner(table: LuaTable) -> Spinner:
    spinner = Spinner(
        centre=_point(table),
        length=table.number("length", 10, WIDTH),
        width=table.number("width", 2, 40, default=8),
        angle=table.number("angle", -360, 360, default=0),
        speed=table.number("speed", -_MAX_SPEED, _MAX_SPEED),
    )
    return spinner.sprung(0) if table.flag("always") else spinner


def _slider(table: LuaTable) -> SlidingBlock:
    box, within = _box(table), table.optional("within", _box) or FLOOR
    if not all(map(within.holds, box.corners())):
        # i18n: {key} names a sliding obstacle in a script, such as sliders[2].
        raise Problem(tr("{key} must start inside the area that it bounces in.", key=table.path))
    dx, dy = (table.number(key, -_MAX_SPEED, _MAX_SPEED, default=0) for key in ("dx", "dy"))
    return SlidingBlock(box, dx, dy, within)
