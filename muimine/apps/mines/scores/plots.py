"""Gadgets that plot winning times: one after another, and as a histogram."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from itertools import count, pairwise

from PIL import Image, ImageDraw

from muimine.i18n import tr_number
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import mix, stands_out
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.theme import Theme

_GAP = 4
_TICK_ROOM = 22
_BAR_ROOM = 9
_FEWEST_BARS = 6
_DOTS_IN_A_COLUMN = 12
_SAMPLE = 2000
_SLOWEST_SHARE = 50  # One time in this many may lie off the scale, so as not to squash the rest.


def round_step(span: int, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers `span` in at most `most_steps`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * max(1, most_steps) >= span))


def _steps_to_cover(length: int, step: int) -> int:
    return max(1, -(-length // step))


def _slowest_shown(times: Sequence[int]) -> int:
    sample = sorted(times[:: _steps_to_cover(len(times), _SAMPLE)])
    return sample[-1 - len(sample) // _SLOWEST_SHARE]


def _seconds(ms: int) -> str:
    return tr_number(f"{ms / 1000:.3f}".rstrip("0").rstrip("."))


class Plot(Gadget):
    """A title over a sheet of ruled paper, with a scale down its left and one along its foot."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._placeholder = ""
        self.times: Sequence[int] = ()
        self._picture: tuple[Theme, Image.Image] | None = None

    def show(self, times: Sequence[int], placeholder: str = "") -> None:
        """In milliseconds, oldest first. `placeholder` stands in their place if there are none."""
        self.times, self._placeholder, self._picture = times, placeholder, None
        self.redraw()

    def measure(self) -> Limits:
        return Limits(
            stretchy(20 * self.font.width, 30 * self.font.width),
            stretchy(6 * self.font.line, 10 * self.font.line),
        )

    def draw(self, painter: Painter) -> None:
        # The pointer repaints whatever it passes over, so the plot is drawn once and kept.
        theme, picture = self._picture or (None, None)
        if picture is None or (theme, picture.size) != (painter.theme, self.inner.extent):
            picture = Image.new("RGBA", self.inner.extent)
            whole = Rect(0, 0, *picture.size)
            own = Painter(picture, whole, painter.theme)
            own.text(self.title, whole.band(Axis.DOWN, _GAP, self.font.line), Align.CENTRE)
            room = whole.trimmed(top=self.font.line + _GAP + 2, bottom=self.font.line + 2)
            if self.times:
                self._plot(own, room)
            else:
                own.frame(Frame.WELL, well := room.trimmed(bottom=-self.font.line))
                own.text(self._placeholder, well, Align.CENTRE)
            self._picture = painter.theme, picture
        painter.picture(picture, self.inner.origin)

    def _plot(self, painter: Painter, room: Rect) -> None:
        raise NotImplementedError

    def _rule(self, painter: Painter, room: Rect, labels: Sequence[str]) -> Rect:
        """Draw the paper, with evenly spaced `labels` from the bottom up, and say where it is."""
        pens, margin = painter.pens, max(map(self.font.text_width, labels))
        well = room.trimmed(left=margin + _GAP)
        painter.frame(Frame.WELL, well)
        painter.fill(well.inset(1, 1), pens.paper)
        sheet = well.inset(_GAP, 1).trimmed(top=_GAP)
        for n, label in enumerate(labels):
            y = sheet.bottom - 1 - (sheet.height - 1) * n // (len(labels) - 1)
            painter.fill(Rect(well.x + 1, y, well.width - 2, 1), mix(pens.paper, pens.text, 1 / 7))
            painter.text(
                label,
                Rect(room.x, y - self.font.height // 2, margin, self.font.height),
                Align.RIGHT,
            )
        return sheet

    def _label_foot(self, painter: Painter, sheet: Rect, labels: Sequence[tuple[int, str]]) -> None:
        """Each label stands under its x, unless it would touch the last one or the edge."""
        free_from = sheet.x - 2 * self.font.width
        for x, label in labels:
            width = self.font.text_width(label)
            place = Rect(x - width // 2, sheet.bottom + 3, width, self.font.height)
            if free_from <= place.x and place.right <= painter.clip.right:
                painter.fill(Rect(x, sheet.bottom + 1, 1, 2), painter.pens.text)
                painter.text(label, place)
                free_from = place.right + self.font.width


class TimesPlot(Plot):
    """A plot with a dot for each win, and a staircase for the best time so far."""

    def _plot(self, painter: Painter, room: Rect) -> None:
        times, pens, slowest = self.times, painter.pens, _slowest_shown(self.times)
        step = round_step(slowest, room.height // _TICK_ROOM)
        top = _steps_to_cover(slowest, step) * step
        sheet = self._rule(painter, room, [_seconds(ms) for ms in range(0, top + 1, step)])

        def x_of(index: int) -> int:
            return sheet.x + (2 * index + 1) * sheet.width // (2 * len(times))

        def y_of(ms: int) -> int:
            return sheet.bottom - 1 - (sheet.height - 1) * min(ms, top) // top

        # Wins that fall in one column of pixels are thinned out, all but the fastest.
        slots = min(len(times), sheet.width)
        dot = 3 if len(times) <= sheet.width else 2 if len(times) <= 4 * sheet.width else 1
        ink = pens.mark if stands_out(pens.mark, pens.paper) else mix(pens.mark, pens.text, 1 / 2)
        pencil = ImageDraw.Draw(painter.canvas)
        stairs: list[tuple[int, int]] = []
        for start, end in pairwise(len(times) * n // slots for n in range(slots + 1)):
            x, wins = x_of((start + end - 1) // 2), times[start:end]
            for ms in wins[:: _steps_to_cover(len(wins), _DOTS_IN_A_COLUMN)]:
                left, up = x - dot // 2, y_of(ms) - dot // 2
                pencil.rectangle((left, up, left + dot - 1, up + dot - 1), ink)
            if not stairs or y_of(min(wins)) > stairs[-1][1]:
                stairs.append((x, y_of(min(wins))))
        for (x, y), (next_x, next_y) in pairwise([*stairs, (sheet.right - 1, stairs[-1][1])]):
            painter.fill(Rect(x, y, next_x - x + 1, 1), pens.text)
            painter.fill(Rect(next_x, y, 1, next_y - y), pens.text)
        every = round_step(
            len(times), sheet.width // ((len(str(len(times))) + 2) * self.font.width)
        )
        numbers = range(every, len(times) + 1, every)
        self._label_foot(painter, sheet, [(x_of(n - 1), str(n)) for n in numbers])


class Histogram(Plot):
    """How many wins took each length of time. The last bar also holds all that were slower."""

    def bins(self, most: int) -> tuple[range, list[int]]:
        """The edges of at most `most` bars, and their heights."""
        times = sorted(self.times)
        fastest, slowest = times[0], _slowest_shown(times)
        most = min(most, 6 + len(times) // 3)
        width = round_step(max(slowest - fastest, slowest // 10), most - 1)
        first, last = fastest // width, slowest // width
        # With only a win or two, empty places on both sides keep a bar from filling the sheet.
        spare = max(0, min(most, _FEWEST_BARS) - (last - first + 1)) // 2
        edges = range(max(0, first - spare) * width, (last + spare + 1) * width + 1, width)
        below = [*(bisect_left(times, edge) for edge in edges[:-1]), len(times)]
        return edges, [end - start for start, end in pairwise(below)]

    def _plot(self, painter: Painter, room: Rect) -> None:
        pens = painter.pens
        edges, heights = self.bins((room.width - 6 * self.font.width) // _BAR_ROOM)
        step = round_step(max(heights), room.height // _TICK_ROOM)
        top = _steps_to_cover(max(heights), step) * step
        sheet = self._rule(painter, room, [str(n) for n in range(0, top + 1, step)])
        xs = [sheet.x + (sheet.width - 1) * n // len(heights) for n in range(len(edges))]
        for (left, right), wins in zip(pairwise(xs), heights, strict=True):
            if wins:
                tall = max(2, (sheet.height - 1) * wins // top + 1)
                bar = Rect(left, sheet.bottom - tall, right - left + 1, tall)
                painter.fill(bar, pens.mark)
                painter.outline(bar, pens.text)
        room_for = sheet.width // ((len(_seconds(edges[-1])) + 2) * self.font.width)
        every = round_step(edges[-1] - edges[0], room_for)
        marked = [(x, _seconds(ms)) for x, ms in zip(xs, edges, strict=True) if ms % every == 0]
        self._label_foot(painter, sheet, marked)
