"""The keys of `skin.lua` that go beyond strips and pens."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from muimine.content.sandbox import Data
from muimine.content.skins.files import SkinFile
from muimine.content.skins.skin import (
    ICON_NAMES,
    ODDS_NAMES,
    RING_NAMES,
    SOUND_NAMES,
    Extras,
    to_keep,
)
from muimine.content.skins.strips import Role, Strip
from muimine.content.skins.table import SkinTable, folded
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.geometry import Point
from muimine.mui.theme.pens import RGB
from muimine.mui.theme.styles import STYLE_NAMES
from muimine.mui.theme.wallpaper import Fit

MOST_ALTERNATES, MOST_FRAMES, MOST_RECOLOURS = 7, 32, 256
_OTHER_SPELLINGS = {"center": "centre", "tiled": "tile", "checkered": "chequered"}


def read_extras(table: SkinTable) -> tuple[Extras, list[Problem]]:
    """A key that is wrong is left out and reported. It costs the skin nothing else."""
    extras: dict[str, Any] = {}
    flaws = []
    for key, read in _READERS.items():
        try:
            if key in table.values:
                extras["scattered" if key == "arrangement" else key] = read(
                    table, key, table.values[key]
                )
        except Problem as problem:
            flaws.append(to_keep(problem))
    return Extras(**extras), flaws


def _word(table: SkinTable, key: str, value: Data, *words: str) -> str:
    text = table.text(key, value).casefold()
    return table.word(key, _OTHER_SPELLINGS.get(text, text), words)


def _picture_with(
    table: SkinTable, key: str, value: Data, option: str, example: str
) -> tuple[SkinFile, Data]:
    """A file's name alone, or a table of `picture` and one option."""
    if isinstance(value, str):
        return table.file(key, value), None
    values = table.table(key, value, example)
    if "picture" not in values:
        raise table.unlike(key, example)
    table.note_unknown(values, ("picture", option))
    return table.file(key, values["picture"]), values.get(option)


def _wallpaper(table: SkinTable, key: str, value: Data) -> tuple[SkinFile, Fit]:
    file, fit = _picture_with(table, key, value, "fit", '{ picture = "snow.png", fit = "fill" }')
    return file, Fit.TILE if fit is None else Fit(_word(table, "fit", fit, *Fit))


def _font(table: SkinTable, key: str, value: Data) -> tuple[SkinFile, int | None]:
    values = folded(value) if isinstance(value, dict) else {"file": value}
    name, size = values.get("file"), values.get("size")
    if not (isinstance(name, str) and isinstance(size, int | float | None)):
        raise table.unlike(key, '{ file = "Round.ttf", size = 16 }')
    table.note_unknown(values, ("file", "size"))
    family = f"{name}.font"  # On the Amiga, a font is asked for by its folder's name.
    file = table.file(key, family if table.pack.find(table.folder, family) else name)
    return file, round(size) if size else None


def _pointer(table: SkinTable, key: str, value: Data) -> tuple[SkinFile, Point]:
    example = '{ picture = "hand.png", hotspot = { 0, 0 } }'
    file, hotspot = _picture_with(table, key, value, "hotspot", example)
    match hotspot:
        case None:
            return file, Point(0, 0)
        case [int(x), int(y)] | {"x": int(x), "y": int(y)}:
            return file, Point(x, y)
    raise table.unlike("hotspot", "{ 0, 0 }")


def _files(*names: str, extension: str) -> Callable[[SkinTable, str, Data], dict[str, SkinFile]]:
    example = f'{{ {names[0]} = "{names[0]}.{extension}" }}'
    return lambda table, key, value: table.named(
        table.table(key, value, example), names, table.file
    )


def _colours(*names: str) -> Callable[[SkinTable, str, Data], dict[str, RGB]]:
    example = f'{{ {names[0]} = "#6688bb" }}'
    return lambda table, key, value: table.named(
        table.table(key, value, example), names, table.colour
    )


def _recolour(table: SkinTable, key: str, value: Data) -> dict[RGB, RGB]:
    pairs = table.table(key, value, '{ ["#6688bb"] = "#cc2222" }')
    _check_count(table, key, len(pairs), MOST_RECOLOURS)
    return {table.colour(old, old): table.colour(old, new) for old, new in pairs.items()}


def _alternates(table: SkinTable, key: str, value: Data) -> list[Strip]:
    names = value if isinstance(value, list) else [value]
    _check_count(table, key, len(names), MOST_ALTERNATES)
    return [table.strip(key, name, Role.FIELD) for name in names]


def _explosion(table: SkinTable, key: str, value: Data) -> list[SkinFile]:
    if not isinstance(value, list) and (folder := table.folder_named(key, value)):
        files = [table.pack.skin_file(file) for file in table.pack.pictures_in(folder)]
    else:
        files = [table.file(key, name) for name in (value if isinstance(value, list) else [value])]
    _check_count(table, key, len(files), MOST_FRAMES)
    return files


def _check_count(table: SkinTable, key: str, count: int, most: int) -> None:
    if count > most:
        # i18n: {key} is a word from a script; {most} is a number.
        raise table.at(key, tr("{key} may have at most {most} entries.", key=key, most=most))


_READERS: dict[str, Callable[[SkinTable, str, Data], object]] = {
    "style": lambda table, key, value: table.word(key, value, STYLE_NAMES),
    "font": _font,
    "backdrop": _wallpaper,
    "background": _wallpaper,
    "pointer": _pointer,
    "icons": _files(*ICON_NAMES, extension="png"),
    "rings": _colours(*RING_NAMES),
    "odds": _colours(*ODDS_NAMES),
    "sounds": _files(*SOUND_NAMES, extension="wav"),
    "recolour": _recolour,
    "alternates": _alternates,
    "arrangement": lambda *given: _word(*given, "chequered", "scattered") == "scattered",
    "explosion": _explosion,
}
