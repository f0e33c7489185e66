"""Pages with a row of tabs above them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from muimine.mui.core.events import Key, Mouse, Press
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed, side_by_side, stretchy
from muimine.mui.core.window import Window
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame


class Register(Gadget):
    """Shows one of its pages, and is large enough for any. `turned` hears which is chosen."""

    def __init__(
        self, pages: Sequence[tuple[str, Gadget]], chosen: int, turned: Callable[[int], object]
    ) -> None:
        self.tabs = Tabs([title for title, _ in pages], chosen, self._turn)
        self._pages = [page.framed(Frame.PAGE) for _, page in pages]
        self._turned = turned
        self.children = self._pages[chosen], self.tabs

    def attach(self, window: Window) -> None:
        super().attach(window)
        for page in self._pages:
            page.attach(window)

    def measure(self) -> Limits:
        tabs, pages = self.tabs.limits(), [page.limits() for page in self._pages]
        across = side_by_side([tabs.across, *(page.across for page in pages)])
        return Limits(across, side_by_side([page.down for page in pages]).plus(tabs.down.least - 1))

    def place(self, rect: Rect) -> None:
        self.rect, height = rect, self.tabs.limits().down.least
        self.tabs.place(rect.band(Axis.DOWN, 0, height))
        for page in self._pages:
            page.place(rect.trimmed(top=height - 1))

    def _turn(self, chosen: int) -> None:
        self.children = self._pages[chosen], self.tabs
        self.redraw()
        self._turned(chosen)


class Tabs(Gadget):
    """The row of titles above a register's page. Left and Right turn the pages."""

    focusable = True

    def __init__(self, titles: Sequence[str], chosen: int, turn: Callable[[int], object]) -> None:
        self.titles = titles
        self.chosen = chosen
        self._turn = turn

    @property
    def focus_rect(self) -> Rect:
        width = self.font.text_width(self.titles[self.chosen]) + self.font.width
        return self.tab_rect(self.chosen).middle(width, self.font.height)

    def tab_rect(self, index: int) -> Rect:
        """The room that the titles do not need is shared evenly."""
        widths = self._widths()
        spare = self.rect.width - sum(widths)
        left, right = (sum(widths[:n]) + spare * n // len(widths) for n in (index, index + 1))
        return self.mirrored(self.rect.band(Axis.ACROSS, left, right - left))

    def choose(self, index: int) -> None:
        if self.window:  # Or the focus might stay with a gadget that no longer shows.
            self.window.set_focus(self)
        self.chosen = index % len(self.titles)
        self._turn(self.chosen)

    def measure(self) -> Limits:
        down = self.theme.frames[Frame.TAB].margin.height
        return Limits(stretchy(sum(self._widths())), fixed(self.font.height + 2 * down + 1))

    def draw(self, painter: Painter) -> None:
        for index, title in enumerate(self.titles):
            rect, chosen = self.tab_rect(index), index == self.chosen
            if chosen and self.window:  # It wipes out the page's edge, and so joins the page.
                self.window.paint_ground(painter.within(rect))
            painter.frame(Frame.TAB, rect, chosen)
            painter.text(title, rect.moved(0, 0 if chosen else 1), Align.CENTRE, bold=chosen)

    def press(self, event: Press) -> None:
        for index in range(len(self.titles)):
            if event.button is Mouse.LEFT and self.tab_rect(index).holds(event.at):
                self.choose(index)

    def key(self, event: Key) -> bool:
        if step := self.direction.step(event.name):
            self.choose(self.chosen + step)
        return bool(step)

    def _widths(self) -> list[int]:
        across = self.theme.frames[Frame.TAB].margin.width
        return [self.font.text_width(title) + 2 * across for title in self.titles]
