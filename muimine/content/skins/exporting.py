"""A skin that has been read, as plain files that need no base."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from PIL import Image

from muimine import progress
from muimine.content.sandbox import quote
from muimine.content.skins.loaded import Imagery
from muimine.content.skins.names import SCRIPT
from muimine.content.skins.skin import PEN_NAMES, Skin
from muimine.content.skins.strips import Role, join
from muimine.errors import blaming
from muimine.formats.fonts.bdf import write_bdf
from muimine.formats.pictures.picture import write_png
from muimine.formats.sounds.reading import read_sound
from muimine.formats.sounds.wav import write_wav
from muimine.mui.theme.pens import RGB
from muimine.mui.theme.wallpaper import Fit, Wallpaper

_Lua: TypeAlias = "str | int | list[_Lua] | dict[str, _Lua]"


def skin_files(imagery: Imagery, skin: Skin) -> dict[str, bytes]:
    """By their paths in a skin's folder. The credits are those of `skin`."""
    files: dict[str, bytes] = {}

    def add(name: str, data: bytes) -> str:
        progress.check()
        files[name] = data
        return name

    def png(stem: str, picture: Image.Image) -> str:
        return add(f"{stem}.png", write_png(picture))

    def wallpaper(stem: str, given: Wallpaper | None) -> _Lua | None:
        if not given:
            return None
        name = png(stem, given.image)
        return name if given.fit is Fit.TILE else {"picture": name, "fit": given.fit}

    def wav(name: str) -> str:
        with blaming(imagery.sounds[name].file):
            return add(f"sounds/{name}.wav", write_wav(read_sound(imagery.sounds[name].read())))

    strips = {Role.FIELD: imagery.field, Role.FACE: imagery.face, Role.DIGITS: imagery.mines}
    pointer = imagery.pointer
    table: dict[str, _Lua] = {"name": skin.title, "author": skin.author, "licence": skin.licence}
    optional: dict[str, _Lua | None] = {
        "version": skin.version,
        "description": skin.description,
        "url": skin.url,
        **{role: png(role, join(tiles)) for role, tiles in progress.each(strips.items())},
        "alternates": [
            png(f"alternate-{n}", join(one)) for n, one in enumerate(imagery.alternates, 1)
        ],
        "arrangement": "scattered" if imagery.scattered else None,
        "explosion": png("explosion", join(imagery.explosion)) if imagery.explosion else None,
        "style": imagery.style,
        "font": add("font.bdf", write_bdf(imagery.font)) if imagery.font else None,
        "backdrop": wallpaper("backdrop", imagery.backdrop),
        "background": wallpaper("background", imagery.background),
        "pointer": {"picture": png("pointer", pointer.image), "hotspot": [*pointer.hotspot]}
        if pointer
        else None,
        "icons": {name: png(f"icons/{name}", icon) for name, icon in imagery.icons.items()},
        "sounds": {name: wav(name) for name in imagery.sounds},
        "pens": _colours({pen: imagery.pens[pen] for pen in PEN_NAMES if pen in imagery.pens}),
        "rings": _colours(imagery.rings),
        "odds": _colours(imagery.odds),
    }
    table |= {key: value for key, value in optional.items() if value}
    return files | {SCRIPT: f"return {_lua(table)}\n".encode()}


def _colours(colours: Mapping[str, RGB]) -> _Lua:
    return {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()}


def _lua(value: _Lua, indent: str = "") -> str:
    if isinstance(value, dict):
        inner = f"{indent}  "
        lines = (f"{inner}{key} = {_lua(each, inner)},\n" for key, each in value.items())
        return f"{{\n{''.join(lines)}{indent}}}"
    if isinstance(value, list):
        return f"{{ {', '.join(map(_lua, value))} }}"
    return quote(value) if isinstance(value, str) else str(value)
