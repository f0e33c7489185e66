"""The one table that turns roles into looks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.pens import Pens
from muimine.mui.theme.roles import Frame, Ground, Symbol

if TYPE_CHECKING:
    from muimine.mui.theme.border import Border
    from muimine.mui.theme.painter import Painter


class FrameLook(NamedTuple):
    """How one kind of frame is drawn, and how much room it takes."""

    margin: Extent
    """Its thickness plus its padding, on each side."""
    paint: Callable[[Painter, Rect, bool], None]
    """The last argument says whether the gadget is pressed."""


class Theme(NamedTuple):
    """Everything that decides how the screen looks. Gadgets keep no look or measure of their own.

    A gadget measures with `self.theme`, and draws with the painter, which carries the same one.
    """

    pens: Pens
    font: Font
    fixed_font: Font
    """For the Shell, where every character has the same width."""
    frames: Mapping[Frame, FrameLook]
    backgrounds: Mapping[Ground, Callable[[Painter, Rect], None]]
    symbols: Mapping[Symbol, str]
    """Each as `Painter.glyph` takes it."""
    border: type[Border]
    pointer: Callable[[int], Image.Image]
    """Its picture at a scale, with its tip at the top left."""
    scroller_width: int

    @property
    def bar_height(self) -> int:
        return self.border.bar_height(self.font)
