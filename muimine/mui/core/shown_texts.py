"""Reading back the words on a screen, for those who translate them."""

from __future__ import annotations

from typing import NamedTuple

from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Rect
from muimine.mui.theme.painter import Painter


class ShownText(NamedTuple):
    """One line as it was painted, and its room in pixels."""

    text: str
    rect: Rect
    cut: bool
    """Whether it had been shortened, or was given too little room."""


def shown_texts(screen: Screen, part: Rect | None = None) -> list[ShownText]:
    """Those that touch a part of the screen, from the back to the front."""
    found = []

    def note(painter: Painter, text: str, rect: Rect) -> None:
        font = painter.font
        too_large = font.text_width(text) > rect.width or font.height > rect.height
        cut = too_large or text[1:].endswith("…")
        found.append(ShownText(text, rect.in_pixels(painter.scale), cut))

    screen.render()
    theme = screen.theme
    try:
        screen.theme = theme._replace(on_text=note)
        screen.damage(part or screen.rect)
        screen.render()
    finally:
        screen.theme = theme
        screen.damage(screen.rect)  # The host has not been told what was repainted.
    return list(dict.fromkeys(found))
