"""A start for a skin with cells of another size, and a key that says which tile is which."""

from __future__ import annotations

from PIL import Image, ImageDraw

from muimine.content.skins.loaded import Imagery
from muimine.content.skins.strips import TILE_NAMES, Role, Tiles
from muimine.mui.resizing import enlarged, resized
from muimine.mui.theme import own_font

_PAPER, _INK, _RULE = (0xEE, 0xEE, 0xEE), (0, 0, 0), (0xFF, 0x00, 0xFF)
_GAP = 12
_COLUMNS = 8


def with_cell(imagery: Imagery, cell: tuple[int, int]) -> Imagery:
    """The face and the digits grow as the cell's height does, and keep their shapes."""
    zoom = cell[1] / imagery.field[0].height

    def sized(tiles: Tiles, size: tuple[int, int] | None = None) -> Tiles:
        width, height = (max(1, round(side * zoom)) for side in tiles[0].size)
        return tuple(resized(tile, size or (width, height)) for tile in tiles)

    return imagery._replace(
        field=sized(imagery.field, cell),
        face=sized(imagery.face),
        mines=sized(imagery.mines),
        alternates=tuple(sized(tiles, cell) for tiles in imagery.alternates),
        explosion=imagery.explosion and sized(imagery.explosion, cell),
    )


def labelled_tiles(imagery: Imagery) -> Image.Image:
    """Every tile in its outline, over its name and the column of pixels at which it begins."""
    strips = {Role.FIELD: imagery.field, Role.FACE: imagery.face, Role.DIGITS: imagery.mines}
    parts = [_section(role, tiles) for role, tiles in strips.items()]
    sheet = Image.new(
        "RGB", (max(one.width for one in parts), sum(one.height for one in parts)), _PAPER
    )
    for n, part in enumerate(parts):
        sheet.paste(part, (0, sum(one.height for one in parts[:n])))
    return sheet


def _section(role: Role, tiles: Tiles) -> Image.Image:
    (width, height), line = tiles[0].size, own_font.HEIGHT + 2
    zoom = max(1, 64 // max(width, height))
    across = max(width * zoom, own_font.text_width("exploded")) + _GAP
    down, top = height * zoom + 2 * line + _GAP, _GAP + line + _GAP // 2
    rows = -(-len(tiles) // _COLUMNS)
    section = Image.new("RGB", (_GAP + _COLUMNS * across, top + rows * down), _PAPER)
    heading = f"{role}.png: {len(tiles)} x {width}x{height}"
    section.paste(_INK, (_GAP, _GAP), own_font.text_mask(heading, True))
    for n, (name, tile) in enumerate(zip(TILE_NAMES[role], tiles, strict=True)):
        x, y, tile = _GAP + n % _COLUMNS * across, top + n // _COLUMNS * down, enlarged(tile, zoom)
        section.paste(tile, (x, y), tile)
        ImageDraw.Draw(section).rectangle(
            (x - 1, y - 1, x + tile.width, y + tile.height), None, _RULE
        )
        for row, label in enumerate((name, f"x={n * width}")):
            section.paste(_INK, (x, y + tile.height + 3 + row * line), own_font.text_mask(label))
    return section
