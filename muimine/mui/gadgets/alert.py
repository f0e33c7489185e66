"""The Guru Meditation: a black band with a blinking red frame."""

from __future__ import annotations

from collections.abc import Callable

from muimine.mui.core.events import Event, Key, Mouse, Press
from muimine.mui.core.popup import Popup
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Axis
from muimine.mui.theme.painter import Align, Painter

_BLACK, _RED = (0, 0, 0), (0xFF, 0x22, 0x00)
_FRAME, _MARGIN = 4, 16
_BLINK_MS = 600


class Alert(Popup):
    """A failure, shown as the Amiga's Guru Meditation.

    The left button or Return goes on; the right button or Esc calls `give_up`.
    """

    exclusive = True

    def __init__(self, screen: Screen, text: str, give_up: Callable[[], object]) -> None:
        self._screen = screen
        self._give_up = give_up
        self.lines = screen.theme.font.wrap_evenly(text, screen.rect.width - 2 * _MARGIN)
        self.rect = screen.rect.band(
            Axis.DOWN, 0, len(self.lines) * screen.theme.font.line + 2 * _MARGIN
        )
        self._lit = True
        screen.timers.after(_BLINK_MS, self._blink)

    def paint(self, painter: Painter) -> None:
        painter.fill(self._screen.rect, _BLACK)
        if self._lit:
            painter.fill(self.rect.inset(2, 2), _RED)
            painter.fill(self.rect.inset(2 + _FRAME, 2 + _FRAME), _BLACK)
        height = painter.font.line
        for n, line in enumerate(self.lines):
            painter.text(
                line, self.rect.band(Axis.DOWN, _MARGIN + n * height, height), Align.CENTRE, _RED
            )

    def handle(self, event: Event) -> None:
        match event:
            case Press(button=Mouse.LEFT) | Key("return" | "space"):
                self._screen.show_popup(None)
            case Press(button=Mouse.RIGHT) | Key("escape"):
                self._give_up()

    def _blink(self) -> None:
        if self._screen.popup is self:
            self._lit = not self._lit
            self._screen.damage(self.rect)
            self._screen.timers.after(_BLINK_MS, self._blink)
