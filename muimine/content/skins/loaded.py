"""A skin once it has been read."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from muimine.content.skins.files import SkinFile
from muimine.content.skins.skin import Pens
from muimine.content.skins.strips import Role, Tiles
from muimine.mui.theme.pens import RGB

if TYPE_CHECKING:
    from PIL import Image

    from muimine.formats.fonts.font import BitmapFont
    from muimine.mui.theme.pointer import Pointer
    from muimine.mui.theme.wallpaper import Wallpaper


class Imagery(NamedTuple):
    """The pictures and pens that a game is drawn with, once its skins have been read.

    Tiles in RGBA, in the order of their strips.
    """

    field: Tiles
    face: Tiles
    mines: Tiles
    time: Tiles
    pens: Pens
    """Only those that the skin and its bases set."""
    overrides: dict[Role, Path]
    """The files in the program directory that were used in place of the choice."""
    alternates: tuple[Tiles, ...] = ()
    """More field strips, which take turns with `field` from cell to cell."""
    scattered: bool = False
    """Whether the alternates are strewn about, rather than chequered."""
    explosion: Tiles = ()
    """Frames for a mine that goes off, each of a field tile's size."""
    rings: Mapping[str, RGB] = {}
    """Colours for any of `RING_NAMES`."""
    odds: Mapping[str, RGB] = {}
    """Colours for any of `ODDS_NAMES`."""
    sounds: Mapping[str, SkinFile] = {}
    """Files for any of `SOUND_NAMES`."""
    style: str = ""
    """This and the rest are empty where the skin leaves the screen as it is."""
    font: BitmapFont | None = None
    backdrop: Wallpaper | None = None
    background: Wallpaper | None = None
    pointer: Pointer | None = None
    icons: Mapping[str, Image.Image] = {}
