"""The one table that turns roles into looks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.pens import Pens
from muimine.mui.theme.pointer import Pointer
from muimine.mui.theme.roles import Frame, Ground, Symbol

if TYPE_CHECKING:
    from muimine.mui.theme.border import BorderLook
    from muimine.mui.theme.direction import Direction
    from muimine.mui.theme.painter import Painter

_BESIDE_TEXT = frozenset({Symbol.TICK, Symbol.CYCLE, Symbol.AMIGA_KEY})
_SMALL_FONT, _USUAL_FONT = 10, 13


class FrameLook(NamedTuple):
    """How one kind of frame is drawn, and how much room it takes."""

    margin: Extent
    """Its thickness plus its padding, on each side."""
    paint: Callable[[Painter, Rect, bool], None]
    """The last argument says whether the gadget is pressed."""


class ScrollerLook(NamedTuple):
    """How a scrollbar is measured and drawn."""

    width: int
    arrow_length: int
    margin: Extent
    """Between the track's edge and the knob, in a bar that stands."""
    paint_track: Callable[[Painter, Rect, Rect, Axis], None]
    """It is given the track, and then the knob."""
    paint_arrow: Callable[[Painter, Rect, Symbol, bool], None]
    """The last argument says whether the arrow is pressed."""
    arrows_apart: bool = False
    """Whether there is an arrow at each end, and not both after the track."""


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
    small_symbols: Mapping[Symbol, str]
    """Those that take their place beside a small font."""
    border: BorderLook
    scroller: ScrollerLook
    paint_well: Callable[[Painter, Rect, int], None]
    """`Frame.WELL` for a painter that works in pixels, given the thickness of its line."""
    requester_pens: Callable[[Pens], Pens]
    """Turns the screen's pens into those for the inside of a requester."""
    pointer: Pointer
    direction: Direction
    """That of the language, whatever the style."""
    textured: bool
    """Whether a backdrop with no picture suits a faint texture, or should stay plain."""
    pictured: bool = False
    """Whether the backdrop is a picture, on which words need an outline."""
    on_text: Callable[[Painter, str, Rect, Rect], None] | None = None
    """Told of each line, its room and its ink, while the screen's words are being read back."""

    @property
    def bar_height(self) -> int:
        return self.font.height + self.border.bar_padding

    @property
    def scroller_width(self) -> int:
        return self.scroller.width

    def drawing(self, symbol: Symbol) -> str:
        """A symbol, at the size that suits the font if it stands beside text."""
        drawing, height = self.symbols[symbol], self.font.height
        if symbol not in _BESIDE_TEXT:
            return drawing
        if height <= _SMALL_FONT:
            return self.small_symbols.get(symbol, drawing)
        return _magnified(drawing, round(height / _USUAL_FONT))

    def symbol_size(self, symbol: Symbol) -> Extent:
        rows = self.drawing(symbol).split()
        return Extent(len(rows[0]), len(rows))


@cache
def _magnified(drawing: str, times: int) -> str:
    rows = ("".join(mark * times for mark in row) for row in drawing.split())
    return " ".join(row for row in rows for _ in range(times))
