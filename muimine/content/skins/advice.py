"""What a skin's maker may want to change, though the game can use the skin as it is."""

from __future__ import annotations

from collections.abc import Iterator

from PIL import Image, ImageChops

from muimine.content.skins.loaded import Imagery
from muimine.content.skins.strips import TILE_COUNT, TILE_NAMES, Role, Tiles
from muimine.i18n import tr
from muimine.mui.theme.pens import RGB, make_pens, stands_out

_LEAST_DIFFERENCE = 48
"""In any of red, green and blue, at the pixel where two things differ most."""
_MISCOUNT = 2


def contrast_warnings(imagery: Imagery) -> Iterator[str]:
    """Each names two things by the words that `skin.lua` and the guide use for them."""
    pens = make_pens(imagery.pens)
    if not stands_out(pens.text, pens.background):
        # i18n: text and background are the names of pens in skin.lua; keep them.
        yield tr("The pens text and background are too alike for words to be read.")
    elif imagery.background and not stands_out(
        pens.text, imagery.background.average(pens.background)
    ):
        yield _too_alike("pens.text", "background")
    tiles = dict(zip(TILE_NAMES[Role.FIELD], _flat(imagery.field, pens.background), strict=True))
    pairs = ("covered", "0"), ("flag", "covered"), ("mine", "0"), *((n, "0") for n in "12345678")
    for one, other in pairs:
        if _difference(tiles[one], tiles[other]) < _LEAST_DIFFERENCE:
            yield _too_alike(f"field/{one}", f"field/{other}")
    cover = tiles["covered"].resize((1, 1), Image.Resampling.BOX)
    for name, colour in imagery.rings.items():
        if _difference(Image.new("RGB", (1, 1), colour), cover) < _LEAST_DIFFERENCE:
            yield _too_alike(f"rings.{name}", "field/covered")


def miscount_warning(tiles: Tiles, role: Role) -> str | None:
    """For a strip that would be a row of squares if it had a tile or two more, or fewer."""
    (width, height), count = tiles[0].size, TILE_COUNT[role]
    squares, spare = divmod(width * count, height)
    if role is Role.DIGITS or spare or not 0 < abs(squares - count) <= _MISCOUNT * count // 10:
        return None
    # i18n: {seen} and {count} are numbers; {size} is a size in pixels, such as 16x16.
    return tr(
        "The picture looks like {seen} tiles of {size}, but is cut into {count}.",
        seen=squares,
        size=f"{height}x{height}",
        count=count,
    )


def _too_alike(one: str, other: str) -> str:
    # i18n: {one} and {other} are parts of a skin, such as field/flag, and are not translated.
    return tr("{one} is hard to tell from {other}.", one=one, other=other)


def _flat(tiles: Tiles, ground: RGB) -> list[Image.Image]:
    under = Image.new("RGBA", tiles[0].size, ground)
    return [Image.alpha_composite(under, tile).convert("RGB") for tile in tiles]


def _difference(one: Image.Image, other: Image.Image) -> int:
    return max(ImageChops.difference(one, other).tobytes())
