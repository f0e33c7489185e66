"""A terminal's colours, in shades that can be read on a window's background."""

from __future__ import annotations

from muimine.mui.theme.pens import RGB, Pens, is_lighter, mix
from muimine.textui.page import Colour, Style

_DARK: dict[Colour, RGB] = {
    Colour.RED: (0xB0, 0x00, 0x00),
    Colour.GREEN: (0x00, 0x5A, 0x10),
    Colour.YELLOW: (0x80, 0x38, 0x00),
    Colour.BLUE: (0x10, 0x30, 0xA0),
    Colour.MAGENTA: (0x80, 0x00, 0x88),
    Colour.CYAN: (0x00, 0x50, 0x68),
}
_BRIGHT: dict[Colour, RGB] = {
    Colour.BLACK: (0x00, 0x00, 0x00),
    Colour.RED: (0xFF, 0x66, 0x55),
    Colour.GREEN: (0x66, 0xDD, 0x66),
    Colour.YELLOW: (0xFF, 0xDD, 0x44),
    Colour.BLUE: (0x88, 0xAA, 0xFF),
    Colour.MAGENTA: (0xDD, 0x77, 0xEE),
    Colour.CYAN: (0x77, 0xDD, 0xEE),
    Colour.WHITE: (0xFF, 0xFF, 0xFF),
    Colour.GREY: (0x88, 0x88, 0x88),
}


def colours_of(style: Style, pens: Pens) -> tuple[RGB, RGB | None]:
    """The ink, and the paper if it is not the window's own."""
    if style.paper is not Colour.DEFAULT:
        if style.ink is Colour.WHITE:
            return _BRIGHT[Colour.WHITE], _DARK.get(style.paper, _BRIGHT[Colour.BLACK])
        return _BRIGHT[Colour.BLACK], _BRIGHT[style.paper]
    if style.ink is Colour.GREY:
        return mix(pens.text, pens.background, 0.45), None
    if style.ink not in _DARK:
        return pens.text, None
    return (_BRIGHT if is_lighter(pens.text, pens.background) else _DARK)[style.ink], None
