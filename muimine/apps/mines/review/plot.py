"""The plot of a game's moves: the risk of each above a line, and its thinking time below."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from PIL import Image

from muimine.apps.mines.review.names import GOOD, MISTAKE
from muimine.i18n import tr, tr_percent
from muimine.mui.core.events import Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis, Point, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import mix
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.theme import Theme
from muimine.solver.judging import Guess
from muimine.solver.review import Turn

_DOT = ".###. ##### ##### ##### .###."
_CROSS = "##...## ###.### .#####. ..###.. .#####. ###.### ##...##"
_HEAD = 7
_GAP = 4
_LINES = 4
_WIDEST_BAR = 21
_LONGEST_SHARE = 50  # One pause in this many may lie off the scale, so as not to squash the rest.


class TurnsPlot(Gadget):
    """Shows a game's turns from left to right. A click chooses the nearest guess, by its number.

    A good guess ends in a dot and a mistake in a cross, so that colour is not needed.
    """

    def __init__(self, turns: Sequence[Turn], choose: Callable[[int], object]) -> None:
        self._turns, self._choose = turns, choose
        self._guesses = [(place, turn.guess) for place, turn in enumerate(turns) if turn.guess]
        pauses = sorted(turn.thinking_ms for turn in turns) or [0]
        self._seconds = max(1, ceil(pauses[-1 - len(pauses) // _LONGEST_SHARE] / 1000))
        self._percent = 50 if all(guess.risk < 0.505 for _, guess in self._guesses) else 100
        # i18n: Beside a plot: the chance of a mine, and the time taken over a move. Keep it short.
        self._names = tr("Risk"), tr("Thinking")
        # i18n: {seconds} is a number.
        self._scales = tr_percent(self._percent), tr("{seconds} s", seconds=self._seconds)
        self._chosen: int | None = None
        self._held = False
        self._picture: tuple[Theme, Image.Image] | None = None

    def show(self, chosen: int | None) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            self.redraw()

    def x_of(self, guess: int) -> int:
        """The middle of a guess's column."""
        return self._column(self._sheet(self.inner), self._guesses[guess][0]).centre.x

    def measure(self) -> Limits:
        least = self._margin + 20 * self.font.width
        return Limits(stretchy(least), fixed(_LINES * self.font.line))

    def press(self, event: Press) -> None:
        self._held = event.button is Mouse.LEFT
        self.point(event.at)

    def point(self, at: Point) -> None:
        if self._held and self._guesses:
            self._choose(min(range(len(self._guesses)), key=lambda n: abs(self.x_of(n) - at.x)))

    def release(self, event: Release) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._held = False

    def draw(self, painter: Painter) -> None:
        pens, well = painter.pens, self.inner.trimmed(left=self._margin)
        painter.frame(Frame.WELL, well)
        painter.fill(well.inset(1, 1), pens.paper)
        if self._chosen is not None:
            band = Rect(self.x_of(self._chosen) - _HEAD // 2 - 1, well.y, _HEAD + 2, well.height)
            painter.fill(band & well.inset(1, 1), mix(pens.paper, pens.fill, 1 / 2))
        # The pointer repaints whatever it passes over, so the bars are drawn once and kept.
        theme, picture = self._picture or (None, None)
        if picture is None or (theme, picture.size) != (painter.theme, self.inner.extent):
            picture = Image.new("RGBA", self.inner.extent)
            self._plot(Painter(picture, Rect(0, 0, *picture.size), painter.theme))
            self._picture = painter.theme, picture
        painter.picture(picture, self.inner.origin)

    @property
    def _margin(self) -> int:
        return max(map(self.font.text_width, (*self._names, *self._scales))) + _GAP

    def _sheet(self, whole: Rect) -> Rect:
        return whole.trimmed(left=self._margin).inset(_GAP + 1, 2)

    def _column(self, sheet: Rect, place: int) -> Rect:
        left, right = (sheet.width * edge // len(self._turns) for edge in (place, place + 1))
        width = min(max(1, right - left - (sheet.width >= 3 * len(self._turns))), _WIDEST_BAR)
        return sheet.band(Axis.ACROSS, (left + right - width + 1) // 2, width)

    def _plot(self, painter: Painter) -> None:
        pens, sheet = painter.pens, self._sheet(painter.clip)
        line = sheet.y + sheet.height // 2
        self._label(painter, line)
        depth, full_ms = sheet.bottom - line - 1, 1000 * self._seconds
        for place, turn in enumerate(self._turns):
            tall = ceil(depth * min(1, turn.thinking_ms / full_ms))
            bar = self._column(sheet, place)._replace(y=line + 1, height=tall)
            painter.fill(bar, mix(pens.fill, pens.text, 1 / 4))
        painter.fill(Rect(sheet.x - _GAP, line, sheet.width + 2 * _GAP, 1), pens.text)
        for place, guess in sorted(self._guesses, key=lambda entry: entry[1].is_mistake):
            x = self._column(sheet, place).centre.x
            self._stem(painter, guess, Rect(x, sheet.y, 1, line - sheet.y).trimmed(top=_HEAD // 2))

    def _stem(self, painter: Painter, guess: Guess, room: Rect) -> None:
        tall = ceil(room.height * min(1, guess.risk * 100 / self._percent))
        stem, colour = room.trimmed(top=room.height - tall), MISTAKE if guess.is_mistake else GOOD
        painter.fill(stem, colour)
        head = Rect(stem.x, stem.y, 1, 1).inset(-(_HEAD // 2), -(_HEAD // 2))
        painter.glyph(_CROSS if guess.is_mistake else _DOT, head, colour)

    def _label(self, painter: Painter, line: int) -> None:
        """Each half has its name beside the line, and the end of its scale at the edge."""
        height, width = self.font.height, self._margin - _GAP
        tops = 0, line - height - 1, line + 1, painter.clip.bottom - height
        for top, text in zip(tops, (self._scales[0], *self._names, self._scales[1]), strict=True):
            painter.text(text, Rect(0, top, width, height), Align.RIGHT)
