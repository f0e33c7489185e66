"""Gadgets with a knob that slides: the slider and the scrollbar."""

from __future__ import annotations

from collections.abc import Callable

from muimine.mui.core.events import Key, Mouse, Press, Release, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.keys import step_in_list
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Ground, Symbol

_SMALLEST_KNOB = 8
_MOST_WORDS = 24
_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 300, 50
_ARROWS = {Axis.ACROSS: (Symbol.LEFT, Symbol.RIGHT), Axis.DOWN: (Symbol.UP, Symbol.DOWN)}


class _Sliding(Gadget):
    """A whole number from `least` to `most`, shown by where a knob stands in a track."""

    axis = Axis.ACROSS

    def __init__(self, least: int, most: int, value: int, changed: Callable[[int], object]) -> None:
        self.least, self.most, self.value = least, most, value
        self._changed = changed
        self._grip: int | None = None

    def set_value(self, value: int) -> None:
        """Move the knob without reporting it."""
        value = clamp(value, self.least, self.most)
        if value != self.value:
            self.value = value
            self.redraw()

    def slide_to(self, value: int) -> None:
        before = self.value
        self.set_value(value)
        if self.value != before:
            self._changed(self.value)

    @property
    def knob(self) -> Rect:
        offset = self._travel * (self.value - self.least) // max(1, self.most - self.least)
        return self.mirrored(self.inner.band(self.axis, offset, self._knob_length()))

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT:
            along = event.at[self.axis] - self.knob.origin[self.axis]
            if 0 <= along < self._knob_length():
                self._grip = along
            else:
                self._press_track(event.at, 1 if along > 0 else -1)

    def point(self, at: Point) -> None:
        if self._grip is not None and self._travel > 0:
            start = self.inner.origin[self.axis]
            held = self.inner.band(
                self.axis, at[self.axis] - self._grip - start, self._knob_length()
            )
            offset = self.mirrored(held).origin[self.axis] - start
            self.slide_to(self.least + round(offset * (self.most - self.least) / self._travel))

    def release(self, event: Release) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._grip = None

    def wheel(self, event: Wheel) -> bool:
        self.slide_to(self.value + event.down + event.across * self.direction.value)
        return True

    @property
    def _travel(self) -> int:
        return self.inner.extent[self.axis] - self._knob_length()

    def _knob_length(self) -> int:
        raise NotImplementedError

    def _press_track(self, at: Point, direction: int) -> None:
        raise NotImplementedError


class Slider(_Sliding):
    """A knob that is dragged to choose a whole number.

    Its knob shows the value, as `spell` words it. Unless `live`, a drag reports at its end.
    """

    frame = Frame.WELL
    focusable = True

    def __init__(
        self,
        least: int,
        most: int,
        value: int,
        changed: Callable[[int], object],
        spell: Callable[[int], str] = str,
        live: bool = True,
    ) -> None:
        super().__init__(least, most, value, changed)
        self._spell = spell
        self._live = live
        self._dragged_from: int | None = None

    def slide_to(self, value: int) -> None:
        if self._dragged_from is None:
            super().slide_to(value)
        else:
            self.set_value(value)

    def press(self, event: Press) -> None:
        if not self._live and self._dragged_from is None:
            self._dragged_from = self.value
        super().press(event)

    def release(self, event: Release) -> None:
        value = self.value
        self.let_go()
        self.slide_to(value)

    def let_go(self) -> None:
        super().let_go()
        if self._dragged_from is not None:
            self.set_value(self._dragged_from)
            self._dragged_from = None

    def measure(self) -> Limits:
        length, edge = self._knob_length(), self.theme.frames[Frame.BUTTON].margin.height - 1
        return Limits(stretchy(2 * length, 3 * length), fixed(self.font.height + 2 * edge))

    def draw(self, painter: Painter) -> None:
        painter.ground(Ground.SLIDER, self.inner)
        painter.frame(Frame.BUTTON, self.knob)
        painter.text(self._spell(self.value), self.knob, Align.CENTRE)

    def key(self, event: Key) -> bool:
        # Up, and the arrow that leads onward, both mean more, which in a list would be Down.
        step = self.direction.step(event.name) or {"up": 1, "down": -1}.get(event.name, 0)
        name = {1: "down", -1: "up"}.get(step, event.name)
        count = self.most - self.least + 1
        index = step_in_list(
            event._replace(name=name), self.value - self.least, count, max(1, count // 10)
        )
        if index is not None:
            self.slide_to(self.least + index)
        return index is not None

    def _knob_length(self) -> int:
        # Among many numbers an end is the widest. A few may be words, of which any may be.
        few = self.most - self.least < _MOST_WORDS
        values = range(self.least, self.most + 1) if few else (self.least, self.most)
        widest = max(self.font.text_width(self._spell(value)) for value in values)
        return widest + 4 * self.theme.frames[Frame.BUTTON].margin.width

    def _press_track(self, at: Point, direction: int) -> None:
        self._grip = self._knob_length() // 2
        self.point(at)


class _Track(_Sliding):
    mirrors = False  # What scrolls sideways is a picture, which is never mirrored.

    def __init__(self, axis: Axis, changed: Callable[[int], object]) -> None:
        super().__init__(0, 0, 0, changed)
        self.axis = axis
        self.visible = 1

    @property
    def inner(self) -> Rect:
        """The knob is as thick in a bar that lies as in one that stands."""
        across, down = self.theme.scroller.margin
        return self.rect.inset(*((across, down) if self.axis is Axis.DOWN else (down, across)))

    def draw(self, painter: Painter) -> None:
        self.theme.scroller.paint_track(painter, self.rect, self.knob, self.axis)

    def _knob_length(self) -> int:
        length = self.inner.extent[self.axis]
        return clamp(length * self.visible // (self.most + self.visible), _SMALLEST_KNOB, length)

    def _press_track(self, at: Point, direction: int) -> None:
        self.slide_to(self.value + direction * max(1, self.visible - 1))


class _Arrow(Gadget):
    def __init__(self, track: _Track, direction: int) -> None:
        self._track = track
        self._direction = direction
        self._held = False

    def draw(self, painter: Painter) -> None:
        symbol = _ARROWS[self._track.axis][self._direction > 0]
        self.theme.scroller.paint_arrow(painter, self.rect, symbol, self.pressed)

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT:
            self.pressed = self._held = True
            self.redraw()
            self._step(_REPEAT_AFTER_MS)

    def point(self, at: Point) -> None:
        if self._held and self.pressed != self.rect.holds(at):
            self.pressed = not self.pressed
            self.redraw()

    def release(self, event: Release) -> None:
        self.let_go()

    def let_go(self) -> None:
        self.pressed = self._held = False
        self.redraw()
        self.screen.timers.cancel(self._step)

    def _step(self, again_ms: int = _REPEAT_EVERY_MS) -> None:
        self.screen.timers.after(again_ms, self._step)
        if self.pressed:
            self._track.slide_to(self._track.value + self._direction)


class Scrollbar(Gadget):
    """A track and two arrows. It reports the first of the things that should be in view."""

    def __init__(self, axis: Axis, scrolled: Callable[[int], object]) -> None:
        self._track = _Track(axis, scrolled)
        self._back, self._forward = _Arrow(self._track, -1), _Arrow(self._track, 1)
        self.children = self._track, self._back, self._forward

    def show(self, first: int, visible: int, total: int) -> None:
        track, state = self._track, (first, max(1, visible), max(0, total - visible))
        if state != (track.value, track.visible, track.most):
            track.value, track.visible, track.most = state
            track.redraw()

    def measure(self) -> Limits:
        look = self.theme.scroller
        along, across = stretchy(2 * (_SMALLEST_KNOB + look.arrow_length)), fixed(look.width)
        return Limits(along, across) if self._track.axis is Axis.ACROSS else Limits(across, along)

    def place(self, rect: Rect) -> None:
        self.rect, axis, look = rect, self._track.axis, self.theme.scroller
        arrow = look.arrow_length
        track = rect.extent[axis] - 2 * arrow
        self._track.place(rect.band(axis, arrow if look.arrows_apart else 0, track))
        self._back.place(rect.band(axis, 0 if look.arrows_apart else track, arrow))
        self._forward.place(rect.band(axis, track + arrow, arrow))
