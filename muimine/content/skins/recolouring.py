"""Changing the colours of the strips that a skin takes from its base."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PIL import ImageChops

from muimine import progress
from muimine.content.skins.skin import Skin
from muimine.content.skins.strips import Tiles, cut, join
from muimine.mui.theme.pens import RGB


def inherited(tiles: Tiles, heirs: Sequence[Skin]) -> Tiles:
    """A base's tiles as they reach the first of its `heirs`, each of which may recolour them."""
    for heir in reversed(heirs):
        if heir.extras.recolour:
            tiles = _recoloured(tiles, heir.extras.recolour)
    return tiles


def _recoloured(tiles: Tiles, changes: Mapping[RGB, RGB]) -> Tiles:
    """All the changes are made at once, so two colours can be swapped."""
    picture = join(tiles)
    *bands, alpha = picture.split()
    for old, new in changes.items():
        progress.check()
        red, green, blue = (
            band.point([255 * (level == wanted) for level in range(256)])
            for band, wanted in zip(bands, old, strict=True)
        )
        picture.paste(new, mask=ImageChops.darker(ImageChops.darker(red, green), blue))
    picture.putalpha(alpha)
    return cut(picture, len(tiles), len(tiles))
