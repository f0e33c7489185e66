"""Reading a lesson from its script. The format is in docs/lessons.md."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import NamedTuple

from muimine.apps.mines.coach.exercise import Exercise, Goal, can_be_done, seen
from muimine.content.files import read_limited
from muimine.content.lua_lines import value_lines
from muimine.content.lua_table import LuaTable
from muimine.content.sandbox import SCRIPT_LIMIT, run_script
from muimine.errors import Problem, blaming, printable
from muimine.formats.boards.board import check_size, uneven_row
from muimine.formats.text import decode_text
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.game import Game
from muimine.mines.grid import Cell, Grid, Mask
from muimine.solver import analyse

MAX_EXERCISES = 20
MAX_NAME, MAX_TEXT = 40, 300
MAX_WIDTH, MAX_HEIGHT = 16, 12
_MAX_RINGS = 16
_OPEN, _DIGITS = ".012345678", "012345678"


class Lesson(NamedTuple):
    """Some exercises under a name."""

    stem: str
    """Its file's name in small letters, without `.lua`. Progress is kept under it."""
    name: str
    exercises: tuple[Exercise, ...]


def read_lesson(script: Path) -> Lesson:
    with blaming(script):
        source = read_limited(script, SCRIPT_LIMIT)
        data = run_script(source)
        if not isinstance(data, dict):
            raise Problem(tr("The script must return a table that describes a lesson."))
        reader = partial(_lesson, printable(script.stem))
        return LuaTable.read(data, "", reader, value_lines(decode_text(source)))


def _lesson(stem: str, table: LuaTable) -> Lesson:
    name = table.text("name", MAX_NAME, default=stem[:MAX_NAME])
    return Lesson(stem.casefold(), name, table.each("exercises", _exercise, MAX_EXERCISES, least=1))


def _exercise(table: LuaTable) -> Exercise:
    game = _game(table)
    exercise = Exercise(
        game,
        Goal(table.word("goal", [goal.value for goal in Goal])),
        table.text("text", MAX_TEXT),
        table.each("rings", partial(_cell, game.grid), _MAX_RINGS),
        table.flag("menus"),
    )
    if game.flagged & ~analyse(seen(game)).mines:
        raise table.fault("field", tr("This field has a flag that its numbers do not prove."))
    if exercise.is_done(game):
        raise table.fault("field", tr("This field leaves nothing to do."))
    if not can_be_done(exercise):
        raise table.fault("field", tr("The goal cannot be reached on this field by proved moves."))
    return exercise


def _cell(grid: Grid, table: LuaTable) -> Cell:
    return Cell(
        int(table.number("x", 0, grid.width - 1)), int(table.number("y", 0, grid.height - 1))
    )


def _game(table: LuaTable) -> Game:
    drawing = table.get("field")
    rows = drawing.upper().split() if isinstance(drawing, str) else []
    if not 0 < len(rows) <= MAX_HEIGHT or len(rows[0]) > MAX_WIDTH:
        # i18n: {key} names a value in a script; {width} and {height} are numbers of cells.
        cause = tr(
            "{key} must be a text that draws up to {width} x {height} cells.",
            key=table.name("field"),
            width=MAX_WIDTH,
            height=MAX_HEIGHT,
        )
        raise table.fault("field", cause)
    try:
        return _drawn(rows)
    except Problem as problem:
        problem.line = _line_of_row(table, problem.line)
        raise


def _line_of_row(table: LuaTable, row: int | None) -> int | None:
    """Lua drops the line break after `[[`, so the rows of a long text begin below its key."""
    first, lines = table.line("field"), str(table.get("field")).split("\n")
    if first is None or row is None or len(lines) == 1:
        return first
    return first + [n for n, line in enumerate(lines, 1) for _ in line.split()][row]


def _drawn(rows: list[str]) -> Game:
    """A Problem's line is the number of the row, from 0."""
    for y, row in enumerate(rows):
        if stray := row.strip("#*F" + _OPEN)[:1]:
            # i18n: {character} is the one that does not belong.
            cause = tr(
                "A field holds only #, *, F, . and the digits up to 8, not {character}.",
                character=stray,
            )
            raise Problem(cause, line=y)
        if len(row) != len(rows[0]):
            raise uneven_row(len(row), len(rows[0]), y)
    grid = Grid(len(rows[0]), len(rows))

    def drawn_as(letters: str) -> Mask:
        return grid.mask(cell for cell in grid.cells(grid.all) if rows[cell.y][cell.x] in letters)

    field = Field(grid, drawn_as("*F"))
    check_size(field.size)
    for cell in grid.cells(drawn_as(_DIGITS)):
        if (written := rows[cell.y][cell.x]) != str(field.number(cell)):
            # i18n: {written} and {number} are digits: what the script says, and what is true.
            cause = tr(
                "The {written} in this row should be {number}.",
                written=written,
                number=field.number(cell),
            )
            raise Problem(cause, line=cell.y)
    return Game(field, drawn_as(_OPEN), drawn_as("F"))
