"""Gathering the extras of a skin and its bases. Of each, the first that can be read wins."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from muimine.content.skins.extras import ExtrasReader
from muimine.content.skins.loaded import Imagery
from muimine.content.skins.recolouring import inherited
from muimine.content.skins.skin import ICON_NAMES, Extras, Skin
from muimine.content.skins.strips import Role
from muimine.errors import Problem

_T = TypeVar("_T")


def with_extras(
    imagery: Imagery,
    line: Sequence[Skin],
    field_line: Sequence[Skin],
    report: Callable[[Problem], object],
) -> Imagery:
    """`line` is the chosen skin and its bases, and `field_line` those of the field's strip."""
    reader, extras = ExtrasReader(), [skin.extras for skin in line]

    def first(readings: Iterable[Callable[[], _T]]) -> _T | None:
        for read in readings:
            try:
                return read()
            except Problem as problem:
                report(problem)
        return None

    icons = {
        name: first(partial(reader.icon, one.icons[name]) for one in extras if name in one.icons)
        for name in ICON_NAMES
    }
    imagery = imagery._replace(
        style=next((one.style for one in extras if one.style), ""),
        font=first(partial(reader.font, *one.font) for one in extras if one.font),
        backdrop=first(
            partial(reader.wallpaper, *one.backdrop)
            for one in _up_to("backdrop", line)
            if one.backdrop
        ),
        background=first(
            partial(reader.wallpaper, *one.background)
            for one in _up_to("background", line)
            if one.background
        ),
        pointer=first(partial(reader.pointer, *one.pointer) for one in extras if one.pointer),
        icons={name: icon for name, icon in icons.items() if icon},
        rings={name: rgb for one in extras[::-1] for name, rgb in one.rings.items()},
        odds={name: rgb for one in extras[::-1] for name, rgb in one.odds.items()},
        sounds={name: file for one in extras[::-1] for name, file in one.sounds.items()},
    )
    # These must match the field's strip, so they never come from further back than it does.
    cell = imagery.field[0].size
    for place, skin in enumerate(field_line):
        own, heirs = skin.extras, field_line[:place]
        if own.alternates and not imagery.alternates:
            strips = (first([partial(reader.alternate, one, cell)]) for one in own.alternates)
            alternates = tuple(inherited(tiles, heirs) for tiles in strips if tiles)
            imagery = imagery._replace(alternates=alternates, scattered=own.scattered)
        if own.explosion and not imagery.explosion:
            frames = first([partial(reader.explosion, own.explosion, cell)])
            imagery = imagery._replace(explosion=inherited(frames, heirs) if frames else ())
        if skin.strip(Role.FIELD):
            break
    return imagery


def _up_to(pen: str, line: Sequence[Skin]) -> Iterator[Extras]:
    """As far as the first skin that sets this pen, which a base's picture must not hide."""
    for skin in line:
        yield skin.extras
        if pen in skin.pens:
            return
