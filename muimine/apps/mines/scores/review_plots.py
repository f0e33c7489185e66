"""The page of the Statistics window that shows what ends games, and the accuracy over time."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import ImageDraw

from muimine.apps.mines.review.names import GOOD, MISTAKE, accuracy_text, end_name
from muimine.apps.mines.scores.plots import Plot, round_step
from muimine.apps.mines.scores.recent_reviews import Findings
from muimine.i18n import tr, tr_percent
from muimine.mines.game_end import GameEnd
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.gadgets.groups import Row
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import mix
from muimine.mui.theme.roles import Frame

_GAP = 4
_TICK_ROOM = 22
_AVERAGED = 10
_WORST_SHARE = 10  # One game in this many may lie off the scale, so as not to squash the rest.


class ReviewPlots(Row):
    """The two plots of a level's reviews, side by side."""

    def __init__(self) -> None:
        self.endings = EndingBars().helping(tr("What ended your latest games."))
        self.accuracy = AccuracyPlot(tr("Accuracy"))
        self.accuracy.helping(tr("The share of the moves that were no mistake."))
        super().__init__(self.accuracy, self.endings, gap=12)
        self._shown: tuple[Findings, bool] | None = None

    def show(self, findings: Findings, busy: bool) -> None:
        if self._shown != (findings, busy):
            self._shown, accuracy = (findings, busy), findings.accuracy
            self.endings.show(findings)
            title = tr("Accuracy") if accuracy is None else accuracy_line(accuracy)
            self.accuracy.title = title + "…" * busy
            # i18n: In place of a plot. Keep it short.
            self.accuracy.show(findings.thousandths, "" if busy else tr("No games to review"))


def accuracy_line(accuracy: float) -> str:
    # i18n: Over a plot. {accuracy} is a percentage, such as 98.5%. Keep it short.
    return tr("Accuracy: {accuracy}", accuracy=accuracy_text(accuracy))


class AccuracyPlot(Plot):
    """A dot for each game's accuracy, given in thousandths, and a line for the mean of ten."""

    def _plot(self, painter: Painter, room: Rect) -> None:
        values, pens = self.times, painter.pens
        shortfall = max(20, 1000 - sorted(values)[len(values) // _WORST_SHARE])
        step = 10 * round_step(-(-shortfall // 10), room.height // _TICK_ROOM)
        least = max(0, 1000 - -(-shortfall // step) * step)
        sheet = self._rule(painter, room, [tr_percent(n // 10) for n in range(least, 1001, step)])

        def place(index: int, value: float) -> tuple[int, int]:
            rise = (sheet.height - 1) * (max(value, least) - least) / (1000 - least)
            x = sheet.x + (2 * index + 1) * sheet.width // (2 * len(values))
            return x, sheet.bottom - 1 - round(rise)

        dot = 3 if 3 * len(values) <= sheet.width else 2
        for index, value in enumerate(values):
            x, y = place(index, value)
            painter.fill(Rect(x - 1, y - 1, dot, dot), mix(pens.fill, pens.text, 1 / 4))
        means = [place(index, _mean_up_to(values, index)) for index in range(len(values))]
        ImageDraw.Draw(painter.canvas).line(means, pens.text)
        every = round_step(len(values), sheet.width // (6 * self.font.width))
        counts = range(every, len(values) + 1, every)
        self._label_foot(painter, sheet, [(place(n - 1, least)[0], str(n)) for n in counts])


def _mean_up_to(values: Sequence[int], index: int) -> float:
    last = values[max(0, index + 1 - _AVERAGED) : index + 1]
    return sum(last) / len(last)


class EndingBars(Gadget):
    """A named bar for each way that a game can end, with its count of games."""

    def __init__(self) -> None:
        self.counts = Findings({}).endings

    def show(self, findings: Findings) -> None:
        self.counts = findings.endings
        self.redraw()

    def measure(self) -> Limits:
        return Limits(
            stretchy(self._names_width + 9 * self.font.width),
            stretchy(len(self.counts) * self.font.line + 2 * _GAP),
        )

    def draw(self, painter: Painter) -> None:
        pens, well = painter.pens, self.inner.trimmed(left=self._names_width + _GAP)
        painter.frame(Frame.WELL, well)
        painter.fill(well.inset(1, 1), pens.paper)
        sheet, most = well.inset(_GAP, _GAP), max(1, *self.counts.values())
        reach = sheet.width - self.font.text_width(str(most)) - _GAP
        colours = {GameEnd.WON: GOOD, GameEnd.BAD_LUCK: pens.fill}
        for n, (end, count) in enumerate(self.counts.items()):
            pitch = sheet.height // len(self.counts)
            row = sheet.band(Axis.DOWN, n * sheet.height // len(self.counts), pitch)
            name = row._replace(x=self.inner.x, width=self._names_width)
            painter.text(end_name(end), name, Align.RIGHT)
            length = count and max(3, reach * count // most)
            if count:
                bar = row.middle(row.width, min(pitch - 3, self.font.line))._replace(width=length)
                painter.box(bar, colours.get(end, MISTAKE), pens.text)
            painter.text(str(count), row.trimmed(left=length + _GAP * bool(count)))

    @property
    def _names_width(self) -> int:
        return max(self.font.text_width(end_name(end)) for end in self.counts)
