"""A lost game that shows every tile of a skin."""

from art.canvas import Picture, bevel, centre, flat, put, strip
from art.skin import Skin

# `.` open, `#` covered, `_` pressed, `F` flagged, `X` wrongly flagged, `*` a mine, `!` the one hit
_BOARD = """
.......F.#*###*#
........#*#F*F##
..F.....X#F.F.*#
........#*!F*F##
.....F...*.*?#*#
.........FF*F.*#
#FF...F.F.*#_F*#
"""
_TILE_ORDER = "#_?FX*!.12345678"
_MARGIN = 6


def every_tile(skin: Skin) -> Picture:
    """The counters and all five faces above the field."""
    field = _recessed(skin, _field(skin))
    left, right = _counter(skin, " 42"), _counter(skin, "198")
    faces = strip(skin.faces, gap=3)
    panel = centre(flat((field.width, max(left.height, faces.height))), faces)
    top = (panel.height - left.height) // 2
    panel = put(put(panel, left, 0, top), right, panel.width - right.width, top)

    size = (field.width + 2 * _MARGIN, panel.height + field.height + 3 * _MARGIN)
    window = bevel(flat(size, skin.pens["background"]), skin.pens["shine"], skin.pens["shadow"])
    return put(put(window, panel, _MARGIN, _MARGIN), field, _MARGIN, panel.height + 2 * _MARGIN)


def _position() -> list[str]:
    """The board with the numbers of its open cells filled in."""
    rows = _BOARD.split()

    def shown(x: int, y: int) -> str:
        around = "".join(row[max(x - 1, 0) : x + 2] for row in rows[max(y - 1, 0) : y + 2])
        mines = sum(cell in "F*!" for cell in around)
        return str(mines) if rows[y][x] == "." and mines else rows[y][x]

    return ["".join(shown(x, y) for x in range(len(row))) for y, row in enumerate(rows)]


def _field(skin: Skin) -> Picture:
    tiles = dict(zip(_TILE_ORDER, [*skin.tiles, *skin.numbers], strict=True))
    rows = [strip([tiles[cell] for cell in row]) for row in _position()]
    field = flat((rows[0].width, rows[0].height * len(rows)))
    for y, row in enumerate(rows):
        field.paste(row, (0, y * row.height))
    return field


def _counter(skin: Skin, text: str) -> Picture:
    return _recessed(skin, strip([skin.digits[" 0123456789-".index(digit)] for digit in text]))


def _recessed(skin: Skin, content: Picture) -> Picture:
    frame = flat((content.width + 2, content.height + 2))
    return centre(bevel(frame, skin.pens["shadow"], skin.pens["shine"]), content)
