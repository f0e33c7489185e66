"""The cycle gadget and its pop-up list."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from muimine.mui.core.events import Event, Key, Mod, Motion, Mouse, Press, Release, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.keys import step_in_list
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.core.popup import Popup
from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Ground, Symbol

_DIVIDER = 2
_MOST_COLUMNS = 48


class Cycle(Gadget):
    """A choice of one entry, stepped through by clicks or picked from a pop-up list."""

    frame = Frame.BUTTON
    focusable = True

    def __init__(
        self, entries: Sequence[str], chosen: int, changed: Callable[[int], object]
    ) -> None:
        self.entries = entries
        self.chosen = chosen
        self._changed = changed

    def choose(self, index: int) -> None:
        if index != self.chosen:
            self.chosen = index
            self.redraw()
            self._changed(index)

    def widest_entry(self) -> int:
        return max(map(self.font.text_width, self.entries))

    def measure(self) -> Limits:
        widest = min(self.widest_entry(), _MOST_COLUMNS * self.font.width)
        width = self._glyph_room + widest + 2 * self.font.width
        return Limits(stretchy(width), fixed(self.font.height))

    def draw(self, painter: Painter) -> None:
        glyph = self.inner.band(Axis.ACROSS, 0, self._glyph_room - 2)
        divider = self.inner.band(Axis.ACROSS, self._glyph_room, _DIVIDER)
        text = self._past_divider(self.inner)
        painter.symbol(Symbol.CYCLE, self.mirrored(glyph))
        painter.ground(Ground.GROOVE, self.mirrored(divider))
        painter.text(self.font.shorten(self.entries[self.chosen], text.width), text, Align.CENTRE)

    def press(self, event: Press) -> None:
        if event.button is not Mouse.LEFT:
            return
        if self.mirrored(Rect(*event.at, 1, 1)).x < self.inner.x + self._glyph_room + _DIVIDER:
            self._step(-1 if Mod.SHIFT in event.mods else 1)
        else:
            self._pop_up()

    def wheel(self, event: Wheel) -> bool:
        self.choose(clamp(self.chosen + event.down, 0, len(self.entries) - 1))
        return True

    def key(self, event: Key) -> bool:
        if event.name in ("return", "space"):
            self._pop_up()
        elif (index := step_in_list(event, self.chosen, len(self.entries), page=10)) is not None:
            self.choose(index)
        else:
            return False
        return True

    def activate(self) -> None:
        super().activate()
        self._step(1)

    @property
    def _glyph_room(self) -> int:
        return self.theme.symbol_size(Symbol.CYCLE).width + 4

    def _past_divider(self, rect: Rect) -> Rect:
        return self.mirrored(rect.trimmed(left=self._glyph_room + _DIVIDER))

    def _step(self, step: int) -> None:
        self.choose((self.chosen + step) % len(self.entries))

    def _pop_up(self) -> None:
        if len(self.entries) > 1:
            self.screen.show_popup(_PopupList(self, self._past_divider(self.rect)))


class _PopupList(Popup):
    """Drag and release to pick, or click once to open and again to pick."""

    def __init__(self, cycle: Cycle, below: Rect) -> None:
        room = cycle.screen.room
        self._cycle = cycle
        self._row = cycle.font.height + 2
        edge = cycle.theme.frames[Frame.POPUP].margin
        self._rows = clamp((room.height - 2 * edge.height) // self._row, 1, len(cycle.entries))
        height = self._rows * self._row + 2 * edge.height
        # It shows the whole of an entry that is too long for the gadget, if the screen allows.
        width = clamp(cycle.widest_entry() + 2 * edge.width, below.width, room.width)
        place = Rect(below.x, below.bottom, width, height)
        self.rect = cycle.direction.place(place, below).kept_in(room)
        self._inner = self.rect.inset(*edge)
        self._top = 0
        self._pointed = False
        self._light(cycle.chosen)

    def paint(self, painter: Painter) -> None:
        pens = painter.pens
        painter.frame(Frame.POPUP, self.rect)
        for n, entry in enumerate(self._cycle.entries[self._top : self._top + self._rows]):
            row = self._inner.band(Axis.DOWN, n * self._row, self._row)
            lit = self._top + n == self._lit
            if lit:
                painter.fill(row, pens.fill)
            painter.text(
                painter.font.shorten(entry, row.width),
                row,
                Align.CENTRE,
                pens.fill_text if lit else pens.bar_text,
            )

    def handle(self, event: Event) -> None:
        count = len(self._cycle.entries)
        match event:
            case Motion(at) | Press(at, Mouse.LEFT) if self.rect.holds(at):
                self._point(at)
            case Release(at) if self._pointed and self.rect.holds(at):
                self._finish(pick=True)
            case Release(at) if not self._cycle.rect.holds(at):
                self._finish(pick=False)
            case Press() | Key("escape" | "tab"):
                self._finish(pick=False)
            case Key("return" | "space", repeat=False):
                self._finish(pick=True)
            case Wheel(down=notches):
                self._light(clamp(self._lit + notches, 0, count - 1))
            case Key() if (index := step_in_list(event, self._lit, count, self._rows)) is not None:
                self._light(index)

    def _point(self, at: Point) -> None:
        self._pointed = True
        # The edge counts as one row further, which scrolls a list too long for the screen.
        row = (at.y - self._inner.y) // self._row
        self._light(clamp(self._top + row, 0, len(self._cycle.entries) - 1))

    def _light(self, index: int) -> None:
        self._lit = index
        self._top = clamp(self._top, index - self._rows + 1, index)
        self._cycle.screen.damage(self.rect)

    def _finish(self, pick: bool) -> None:
        self._cycle.screen.show_popup(None)
        if pick:
            self._cycle.choose(self._lit)
