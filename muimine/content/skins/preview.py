"""A picture of a game, to judge a skin by."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from muimine.content.skins.loaded import Imagery
from muimine.content.skins.strips import Tiles, join
from muimine.mines.tiles import strip_for
from muimine.mui.theme.pens import RGB, make_pens

# A lost game that has every tile. Its top left corner alone shows most of them.
_GAME = """
...1F#2*######F#
1111223!#2FF*3##
1F1.1F3X#3F8*3#*
112133#*#2*FF2?#
112F4FF3335543##
F13F6F7*4*FF4F*#
112F4F*F5*7F5F5#
..1#####_**##*F#
"""
_TILES = "#_?FX*!.12345678"
_DIGITS = " 0123456789-"
_MARGIN = 4
_LARGEST_TILE = 256


def game_picture(imagery: Imagery, room: tuple[int, int] | None = None) -> Image.Image:
    """Both counters and the faces above a field, in RGB.

    To fit into `room`, it shows fewer cells and faces; only if that is not enough is it shrunk.
    """
    painter = _Painter(imagery)
    picture = painter.paint(room)
    if room:
        picture.thumbnail(room)
    return picture


class _Painter:
    def __init__(self, imagery: Imagery) -> None:
        self._pens = make_pens(imagery.pens)
        self._tiles = dict(zip(_TILES, _bounded(imagery.field), strict=True))
        self._strips = [
            self._tiles,
            *(dict(zip(_TILES, _bounded(one), strict=True)) for one in imagery.alternates),
        ]
        self._scattered = imagery.scattered
        self._faces = _bounded(imagery.face)
        self._mines = _number(imagery.mines, " 42")
        self._time = _number(imagery.time, "198")

    def paint(self, room: tuple[int, int] | None) -> Image.Image:
        edges = 2 * (_MARGIN + 1)
        counters = self._mines.width + self._time.width + 2 * edges
        panel_height = max(self._mines.height + 2, self._time.height + 2, self._faces[0].height)
        rows, faces = _GAME.split(), self._faces
        if room:
            across = max((room[0] - edges) // self._tiles["#"].width, 4)
            down = max((room[1] - edges - panel_height - _MARGIN) // self._tiles["#"].height, 2)
            rows = [row[:across] for row in rows[:down]]
            faces = faces[: max((room[0] - counters) // (faces[0].width + 2), 1)]
        field, face_row = self._field(rows), _spaced(faces)

        width = max(field.width + edges, counters + face_row.width)
        height = panel_height + _MARGIN + field.height + edges
        picture = Image.new("RGB", (width, height), self._pens.background)
        _bevel(picture, (0, 0, width - 1, height - 1), self._pens.shine, self._pens.shadow)
        middle = _MARGIN + panel_height // 2
        picture.paste(
            face_row, ((width - face_row.width) // 2, middle - face_row.height // 2), face_row
        )
        self._sink(picture, self._mines, _MARGIN + 1, middle - self._mines.height // 2)
        right = width - _MARGIN - 1 - self._time.width
        self._sink(picture, self._time, right, middle - self._time.height // 2)
        self._sink(picture, field, (width - field.width) // 2, panel_height + 2 * _MARGIN + 1)
        return picture

    def _field(self, rows: Sequence[str]) -> Image.Image:
        width, height = self._tiles["#"].size
        field = Image.new("RGBA", (width * len(rows[0]), height * len(rows)))
        for y, row in enumerate(rows):
            field.paste(
                join([self._tile(cell, x, y) for x, cell in enumerate(row)]), (0, y * height)
            )
        return field

    def _tile(self, letter: str, x: int, y: int) -> Image.Image:
        return self._strips[strip_for(x, y, len(self._strips), self._scattered)][letter]

    def _sink(self, picture: Image.Image, part: Image.Image, x: int, y: int) -> None:
        """Draw `part` inside a recessed frame."""
        box = x - 1, y - 1, x + part.width, y + part.height
        _bevel(picture, box, self._pens.shadow, self._pens.shine)
        picture.paste(part, (x, y), part)


def _bevel(
    picture: Image.Image, box: tuple[int, int, int, int], top_left: RGB, bottom_right: RGB
) -> None:
    left, top, right, bottom = box
    draw = ImageDraw.Draw(picture)
    draw.rectangle(box, outline=bottom_right)
    draw.line(((left, bottom), (left, top), (right - 1, top)), top_left)


def _number(digits: Tiles, text: str) -> Image.Image:
    return join(_bounded([digits[_DIGITS.index(digit)] for digit in text]))


def _spaced(faces: Tiles) -> Image.Image:
    width, height = faces[0].size
    row = join([face.crop((0, 0, width + 2, height)) for face in faces])
    return row.crop((0, 0, row.width - 2, height))


def _bounded(tiles: Sequence[Image.Image]) -> Tiles:
    """A strip within the limits could still make a picture of gigabytes."""
    size = min(tiles[0].width, _LARGEST_TILE), min(tiles[0].height, _LARGEST_TILE)
    return tuple(tile.resize(size) for tile in tiles)
