"""Reading back the words on a screen, for those who translate them."""

from __future__ import annotations

from typing import NamedTuple

from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter


class ShownText(NamedTuple):
    """One line as it was painted. Its room and its ink are in pixels."""

    text: str
    room: Rect
    ink: Rect
    font: Font

    @property
    def is_cut(self) -> bool:
        """Whether it had been shortened, or was given too little room."""
        return not self.room.extent.holds(self.ink.extent) or self.text[1:].endswith("…")

    def index_at(self, x: int) -> int | None:
        """Which of its characters is in that column of pixels."""
        across = (x - self.ink.x) * self.font.text_width(self.text) / max(self.ink.width, 1)
        spans = self.font.spans(self.text)
        return next((span.start for span in spans if span.left <= across < span.right), None)


def shown_texts(screen: Screen, part: Rect | None = None) -> list[ShownText]:
    """Those that touch a part of the screen, from the back to the front. It repaints the canvas."""
    found = []

    def note(painter: Painter, text: str, room: Rect, ink: Rect) -> None:
        room, ink = (rect.in_pixels(painter.scale) for rect in (room, ink))
        found.append(ShownText(text, room, ink, painter.font))

    if part:
        screen.render()  # Or whatever else awaits painting would be read too.
    theme = screen.theme
    try:
        screen.theme = theme._replace(on_text=note)
        screen.damage(part or screen.rect)
        screen.render()
    finally:
        screen.theme = theme
        screen.damage(screen.rect)  # The host has not been told what was repainted.
    return list({(one.text, one.room): one for one in found}.values())
