"""Windows that fit themselves around something that can be drawn at any size."""

from __future__ import annotations

from bisect import bisect_left

from muimine.mui.geometry import Extent, Rect, clamp
from muimine.mui.theme.border import Part
from muimine.store.settings import AUTOMATIC, FIT, MAX_CELL, MIN_CELL, CellSize
from muimine.workbench.application import Application
from muimine.workbench.window import AppWindow

_STEPS = (4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 128, 160, 192, 256)
_NEARLY = 7 / 8


class FittedWindow(AppWindow):
    """A window that zooms. The size of its contents is one number: a cell's width in pixels.

    A subclass gives `set_cell` and `automatic_cell`. The window finds the largest that fits by
    trying them, so it needs to know nothing of what else is inside it.
    """

    gadgets = frozenset({Part.CLOSE, Part.ZOOM, Part.DEPTH, Part.SIZE})
    remembers_size = False
    scrolls = True
    """Whether its contents may be larger than it is."""

    def __init__(self, app: Application) -> None:
        super().__init__(app)
        self.cell = MIN_CELL
        flag = self.workbench.preferences.flags.get("cell")
        self.cell_flag = flag if isinstance(flag, CellSize) else None
        """What `--cell` asked for."""
        self._wanted = {False: self.cell_flag or AUTOMATIC, True: self.cell_flag or FIT}
        self._before_zoom: tuple[CellSize, Rect] | None = None
        self._fitted_to_full_screen = self.screen.full_screen

    @property
    def wanted(self) -> CellSize:
        """The user's wish. Full screen has one of its own."""
        return self._wanted[self.screen.full_screen]

    def want(self, size: CellSize) -> None:
        self._wanted[self.screen.full_screen] = size

    @property
    def drawn_cell(self) -> int:
        """The size at which the pictures were drawn, whose multiples are exact to the pixel."""
        return 16

    @property
    def least_easy_cell(self) -> int:
        """Contents that would need a smaller cell scroll, unless the user asks to see them all."""
        return 16 * -(-self.screen.scale // 2)

    def set_cell(self, cell: int) -> None:
        """Size the contents. The window is laid out afterwards."""
        self.cell = cell

    def automatic_cell(self) -> int:
        """The size to use until the user asks for another."""
        return self.exact_if_near(self.largest_cell(self.room.extent))

    def largest_cell(self, space: Extent, most: int = MAX_CELL) -> int:
        """The largest at which the whole window fits `space`, or 0 if none does."""

        def too_large(cell: int) -> bool:
            return not space.holds(self.extent_at(cell))

        cells = range(MIN_CELL, min(most, MAX_CELL) + 1)
        fitting = bisect_left(cells, True, key=too_large)
        return cells[fitting - 1] if fitting else 0

    def extent_at(self, cell: int) -> Extent:
        """The room that the window would need to show everything at another size."""
        actual = self.cell
        self.set_cell(cell)
        extent = self.limits().usual
        self.set_cell(actual)
        return extent

    def exact_if_near(self, cell: int) -> int:
        exact = cell - cell % self.drawn_cell
        return exact if exact >= _NEARLY * cell else cell

    def resize_contents(self, size: CellSize, around: Rect | None = None) -> None:
        self.want(size)
        self.sized_by_user = False
        self.centre_on(around or self.rect)

    def zoom(self) -> None:
        """Fit the screen, or go back to the size and place from before."""
        if self.wanted == FIT:
            size, rect = self._before_zoom or (AUTOMATIC, self.rect)
            self._before_zoom = None
            self.resize_contents(size, rect)
        else:
            self._before_zoom = self.wanted, self.rect
            self.resize_contents(FIT, self.room)

    def zoom_by(self, steps: int) -> None:
        fitting, cell = self.largest_cell(self.room.extent), self.cell
        exact = range(self.drawn_cell, 8 * self.drawn_cell, self.drawn_cell)
        cells = sorted({*_STEPS, *exact, cell, fitting})
        most = MAX_CELL if self.scrolls else max(fitting, cell)
        cells = [each for each in cells if MIN_CELL <= each <= most]
        cell = cells[clamp(cells.index(cell) + steps, 0, len(cells) - 1)]
        if cell != self.cell:
            self._before_zoom = None
            self.resize_contents(FIT if cell == fitting else CellSize(cell, exact=cell > fitting))

    def size_dragged(self, rect: Rect) -> None:
        self.sized_by_user = True
        # What scrolls already keeps its size, and the window shows more or less of it.
        if self.rect.extent.holds(self.limits().usual) and (cell := self.largest_cell(rect.extent)):
            self.want(CellSize(cell))
            self.set_cell(cell)
        self.lay_out(rect)

    def centre_on(self, rect: Rect) -> None:
        self.set_cell(self._cell_within(self.room.extent))
        rect = rect if self.border.gadgets else self.room  # With no title bar, it stays centred.
        (width, height), room = self.limits().usual, self.room
        bar = self.screen.theme.scroller_width
        with_bars = (
            width + bar * (height > room.height),
            height + bar * (width > room.width),
        )
        self.lay_out(rect.resized(*map(min, with_bars, room.extent)))

    def refit(self, dx: int = 0, dy: int = 0) -> None:
        if self.sized_by_user:
            self.set_cell(self._cell_within(self.rect.extent))
        super().refit(dx, dy)

    def screen_resized(self, before: Rect) -> None:
        self.sized_by_user = False
        super().screen_resized(before)

    def opened(self) -> None:
        self._fitted_to_full_screen = self.screen.full_screen
        self.watch(self.screen.changed)

    def update(self) -> None:
        if self._fitted_to_full_screen != self.screen.full_screen:
            self._fitted_to_full_screen = self.screen.full_screen
            self._before_zoom, self.sized_by_user = None, False
            self.centre_on(self.home(self.room))

    def _cell_within(self, space: Extent) -> int:
        wanted = self.wanted
        if wanted == AUTOMATIC:
            return self.automatic_cell() or self.least_easy_cell
        if wanted.exact and self.scrolls:
            return wanted.width
        return min(wanted.width, self.largest_cell(space) or self.least_easy_cell)
