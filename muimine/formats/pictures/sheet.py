"""A Minesweeper X skin: one sheet, which holds the makings of all three strips."""

from PIL import Image

SHEET_SIZE = (144, 122)

# The sheet's second row is: covered, pressed, mine, flag, wrong flag, exploded, question mark.
_TILE_ORDER = (0, 1, 6, 3, 4, 2, 5)
# Its faces are: normal, cell held down, lost, won, button pressed.
_FACE_ORDER = (0, 4, 1, 3, 2)


def field_tiles(sheet: Image.Image) -> list[Image.Image]:
    corners = [(16 * n, 16) for n in _TILE_ORDER] + [(16 * n, 0) for n in range(9)]
    return [_part(sheet, x, y, 16, 16) for x, y in corners]


def face_tiles(sheet: Image.Image) -> list[Image.Image]:
    return [_part(sheet, 27 * n, 55, 26, 26) for n in _FACE_ORDER]


def digit_tiles(sheet: Image.Image) -> list[Image.Image]:
    """Each is set on an unlit place of the counter's plate, which spaces it and is the blank."""
    tiles = [_part(sheet, 29, 83, 13, 23) for _ in range(12)]
    for n, tile in enumerate(tiles[1:]):
        tile.paste(_part(sheet, 12 * n, 33, 11, 21), (1, 1))
    return tiles


def _part(sheet: Image.Image, x: int, y: int, width: int, height: int) -> Image.Image:
    return sheet.crop((x, y, x + width, y + height))
