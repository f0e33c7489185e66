"""Buttons with a tape recorder's signs on them."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum

from muimine.mui.core.layout import Limits, fixed
from muimine.mui.gadgets.buttons import Button
from muimine.mui.geometry import Extent
from muimine.mui.theme.painter import Painter


def _whole(top_half: str, mirrored: bool = False) -> str:
    rows = [row[::-1] if mirrored else row for row in top_half.split()]
    return " ".join(rows + rows[-2::-1])


_SIGN_ROOM = Extent(14, 9)
_TO_END = "#....#....## ##...##...## ###..###..## ####.####.## ############"
_STEP = "##.#.... ##.##... ##.###.. ##.####. ##.#####"


class Sign(Enum):
    """The signs on a tape recorder's buttons. Each value is its drawing."""

    START = _whole(_TO_END, mirrored=True)
    BACK = _whole(_STEP, mirrored=True)
    PLAY = _whole("##....... ####..... ######... ########. #########")
    PAUSE = _whole("###..### " * 5)
    FORWARD = _whole(_STEP)
    END = _whole(_TO_END)


class SignButton(Button):
    """A button that shows a sign in place of words."""

    def __init__(self, sign: Sign, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.sign = sign

    def show(self, sign: Sign) -> None:
        if sign is not self.sign:
            self.sign = sign
            self.redraw()

    def measure(self) -> Limits:
        width, height = 2 * self.font.width + 2, self.font.height
        return Limits(fixed(max(width, _SIGN_ROOM.width)), fixed(max(height, _SIGN_ROOM.height)))

    def draw(self, painter: Painter) -> None:
        painter.glyph(self.sign.value, self.inner, painter.pens.fill_text if self.pressed else None)
