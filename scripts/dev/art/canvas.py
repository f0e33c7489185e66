"""Small drawing helpers. Each returns a new picture and leaves its arguments alone.

Sprites are text grids, one character a pixel, coloured by a table of inks:

    sprite("#o# .#.", {"#": "#000000", "o": "#ffffff"})

Curves are worked out here pixel by pixel rather than by Pillow, whose shapes vary by version.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PIL import Image, ImageColor

Picture = Image.Image
Size = tuple[int, int]
Inks = Mapping[str, str | None]

BLACK = "#000000"
WHITE = "#ffffff"

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def flat(size: Size, colour: str | None = None) -> Picture:
    """A rectangle of one colour, or a clear one."""
    return Image.new("RGBA", size, colour or 0)


def paint(size: Size, colour_at: Callable[[int, int], str | None]) -> Picture:
    """Ask for the colour of every pixel; None leaves it clear."""
    picture = flat(size)
    for y in range(size[1]):
        for x in range(size[0]):
            if colour := colour_at(x, y):
                picture.putpixel((x, y), ImageColor.getcolor(colour, "RGBA"))
    return picture


def sprite(grid: str, inks: Inks) -> Picture:
    """Colour a text grid. `.` is clear and `#` is black unless the inks say otherwise."""
    rows = grid.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"The rows of this sprite differ in length:{grid}")
    colours = {".": None, "#": BLACK, **inks}
    return paint((len(rows[0]), len(rows)), lambda x, y: colours[rows[y][x]])


def sprites(sheet: str, inks: Inks) -> list[Picture]:
    """Colour several grids that stand side by side with spaces between them."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return [sprite("\n".join(grid), inks) for grid in zip(*rows, strict=True)]


def put(base: Picture, layer: Picture, x: int, y: int) -> Picture:
    """Lay one picture on another, with its top left corner at x, y."""
    placed = flat(base.size)
    placed.paste(layer, (x, y))
    return Image.alpha_composite(base, placed)


def centre(base: Picture, layer: Picture, dx: int = 0, dy: int = 0) -> Picture:
    """Lay one picture on the middle of another, or dx, dy away from the middle."""
    x, y = (base.width - layer.width) // 2, (base.height - layer.height) // 2
    return put(base, layer, x + dx, y + dy)


def strip(pictures: Sequence[Picture], gap: int = 0) -> Picture:
    """Join pictures from left to right."""
    width = sum(picture.width + gap for picture in pictures) - gap
    joined = flat((width, max(picture.height for picture in pictures)))
    x = 0
    for picture in pictures:
        joined.alpha_composite(picture, (x, 0))
        x += picture.width + gap
    return joined


def stacked(pictures: Sequence[Picture]) -> Picture:
    """Join pictures from top to bottom."""
    turned = strip([picture.transpose(Image.Transpose.TRANSPOSE) for picture in pictures])
    return turned.transpose(Image.Transpose.TRANSPOSE)


def enlarged(picture: Picture, factor: int) -> Picture:
    size = (picture.width * factor, picture.height * factor)
    return picture.resize(size, Image.Resampling.NEAREST)


def indexed(picture: Picture) -> Picture:
    """An opaque picture of at most 256 colours with a palette, which makes a smaller file."""
    pixels, palette = picture.convert("RGB").tobytes(), dict[bytes, int]()
    colours = (pixels[at : at + 3] for at in range(0, len(pixels), 3))
    places = bytes(palette.setdefault(colour, len(palette)) for colour in colours)
    result = Image.frombytes("P", picture.size, places)
    result.putpalette(b"".join(palette))
    return result


def bevel(base: Picture, top_left: str | None, bottom_right: str | None, inset: int = 0) -> Picture:
    """Add a one-pixel frame. Where two colours would meet, the corner is left bare, as in MUI."""
    right, bottom = base.width - 1 - 2 * inset, base.height - 1 - 2 * inset

    def colour_at(x: int, y: int) -> str | None:
        near, far = x == 0 or y == 0, x == right or y == bottom
        if near and far and top_left and bottom_right and top_left != bottom_right:
            return None
        return (top_left if near else None) or (bottom_right if far else None)

    return put(base, paint((right + 1, bottom + 1), colour_at), inset, inset)


def tinted(shape: Picture, colour: str) -> Picture:
    """The silhouette of a picture in one colour."""
    return Image.composite(flat(shape.size, colour), flat(shape.size), shape)


def outlined(shape: Picture, colour: str) -> Picture:
    """The picture with a one-pixel line round it, which makes it two pixels larger."""
    return _backed(shape, colour, [(0, -1), (-1, 0), (1, 0), (0, 1)], margin=1)


def shadowed(shape: Picture, colour: str, depth: int = 1) -> Picture:
    """The picture with a shadow below and to the right, padded so that its centre stays put."""
    return _backed(shape, colour, [(step, step) for step in range(1, depth + 1)], margin=depth)


def _backed(shape: Picture, colour: str, offsets: Iterable[Size], margin: int) -> Picture:
    backing = flat((shape.width + 2 * margin, shape.height + 2 * margin))
    silhouette = tinted(shape, colour)
    for dx, dy in offsets:
        backing = centre(backing, silhouette, dx, dy)
    return centre(backing, shape)


def shade(ramp: Sequence[str], level: float) -> str:
    """The colour of a ramp nearest to a level from 0 to 1."""
    return ramp[round(min(max(level, 0), 1) * (len(ramp) - 1))]


def dither(ramp: Sequence[str], level: float, x: int, y: int) -> str:
    """Like `shade`, but levels between two colours become an ordered pattern of both."""
    nudge = (_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5
    return shade(ramp, level + nudge / (len(ramp) - 1))


def ball(diameter: int, colour_at: Callable[[float, float], str]) -> Picture:
    """A disc whose colours are asked for by position, from -1 to 1 across and down."""
    radius = diameter / 2

    def pixel(x: int, y: int) -> str | None:
        u, v = (x + 0.5) / radius - 1, (y + 0.5) / radius - 1
        return colour_at(u, v) if u * u + v * v <= 1 else None

    return paint((diameter, diameter), pixel)


def lit(u: float, v: float) -> float:
    """How bright a point of a `ball` is, from 0 to 1, with the lamp at the top left."""
    towards_viewer: float = max(0.0, 1 - u * u - v * v) ** 0.5
    return (1 - 0.45 * u - 0.55 * v + 0.7 * towards_viewer) / 2


def banded(shape: Picture, colours: Sequence[str]) -> Picture:
    """A silhouette striped from top to bottom, as the Amiga's copper would colour it."""
    bands = paint(shape.size, lambda _, y: colours[y * len(colours) // shape.height])
    return Image.composite(bands, flat(shape.size), shape)


def gradient(stops: Sequence[str], steps: int) -> list[str]:
    """A ramp of `steps` colours that passes evenly through the stops."""
    points = [ImageColor.getrgb(stop) for stop in stops]

    def colour_at(position: float) -> str:
        index = min(int(position), len(points) - 2)
        pairs = zip(points[index], points[index + 1], strict=True)
        return "#" + bytes(round(a + (b - a) * (position - index)) for a, b in pairs).hex()

    return [colour_at(step * (len(points) - 1) / (steps - 1)) for step in range(steps)]
