"""A window: a border around one gadget, and the keyboard focus within it.

window = Window(screen)
window.set_content("Title", Column(Text("Hello"), Button("_Ok", window.close)))
window.open()
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from muimine.mui.core.events import Key, Mod, Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits
from muimine.mui.geometry import NOWHERE, Extent, Point, Rect
from muimine.mui.theme.border import Border, Part
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Ground

if TYPE_CHECKING:
    from muimine.mui.core.screen import Screen


class Window:
    """A window on a screen. Subclasses fill in the hooks: `opened`, `closed`, `activated`..."""

    gadgets = frozenset({Part.CLOSE, Part.DEPTH})
    """Those of its border. With `Part.SIZE` the user can resize it."""
    modal = False
    margin = Extent(4, 3)
    ground = Ground.WINDOW

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.title = ""
        self.root = Gadget()
        self.rect = NOWHERE
        self.focus: Gadget | None = None
        self.default: Gadget | None = None
        """What Return presses when the gadget in focus has no use for it."""
        self.sized_by_user = False
        self._grip = _BorderGrip(self)

    @property
    def is_open(self) -> bool:
        return self in self.screen.windows

    @property
    def active(self) -> bool:
        return self.screen.active is self

    @property
    def border(self) -> Border:
        theme = self.screen.theme
        return Border(self.rect, self.title, self.gadgets, theme.font, theme.border)

    @property
    def room(self) -> Rect:
        """The part of the screen that it keeps within."""
        return self.screen.room

    def set_content(self, title: str, root: Gadget, focus: Gadget | None = None) -> None:
        """Fill the window, or fill it afresh.

        Each gadget takes over from the one of its class that was in its place.
        """
        self.screen.cancel_input(self)
        before = _numbered(self.root)
        for place, heir in _numbered(root).items():
            if old := before.get(place):
                heir.inherit(old)
                focus = heir if old is self.focus else focus
        self.title, self.root, self.focus = title, root, focus
        root.attach(self)
        if self.is_open:
            self.refit()

    def refit(self, dx: int = 0, dy: int = 0) -> None:
        """Suit its contents again, keeping its centre, or else a size that the user gave it."""
        (self.lay_out if self.sized_by_user else self.centre_on)(self.rect.moved(dx, dy))

    def open(self, over: Window | None = None) -> None:
        """Open in the middle of the screen or of another window; if open, come to the front."""
        opening = not self.is_open
        if opening:
            self.take_first_place(over.rect if over and over.is_open else self.room)
            if self.focus:
                self.focus.take_focus()
        self.screen.bring_forward(self)
        if opening:
            self.opened()

    def take_first_place(self, around: Rect) -> None:
        self.centre_on(around)

    def close(self) -> None:
        if self.is_open:
            self.screen.remove(self)
            self.closed()

    def dismiss(self) -> None:
        """The user asked for it to close, by its gadget or by Esc."""
        self.close()

    def opened(self) -> None:
        """Called once it has come on to the screen."""

    def dragged(self) -> None:
        """Called when the user has finished moving or resizing it."""

    def closed(self) -> None:
        """Called once it has left the screen."""

    def activated(self, active: bool) -> None:
        """Called when it gains or loses the keyboard, to another window or another program."""

    def zoom(self) -> None:
        """Its zoom gadget was clicked."""

    def zoom_by(self, steps: int) -> None:
        """The user wants its contents larger, or with negative steps smaller."""

    def size_dragged(self, rect: Rect) -> None:
        """Its size gadget has been dragged, so that it should fill `rect`."""
        before = self.rect
        self.lay_out(rect)
        self.sized_by_user |= self.rect != before

    def screen_resized(self, before: Rect) -> None:
        """Keep the same place, measured from the middle of the screen."""
        old, new = before.centre, self.screen.room.centre
        self.refit(new.x - old.x, new.y - old.y)

    def limits(self) -> Limits:
        content = self._content
        across, down = self.root.limits().plus(
            self.rect.width - content.width, self.rect.height - content.height
        )
        # A title is shortened sooner than push the window's gadgets off the screen.
        return Limits(across.at_least(min(self.border.least_width, self.screen.rect.width)), down)

    def wish(self) -> Extent:
        """The size that the screen should make room for."""
        across, down = self.limits()
        return Extent(max(across.least, self.border.least_width), down.least)

    def centre_on(self, rect: Rect) -> None:
        self.lay_out(rect.resized(*self.limits().usual))

    def lay_out(self, rect: Rect | None = None) -> None:
        """Come as near to `rect`, or to where it is, as its contents and the screen allow."""
        rect, room = self.rect if rect is None else rect, self.room
        extent = self.limits().fit(Extent(*map(min, rect.extent, room.extent)))
        self.damage(self.rect)
        self.rect = Rect(*rect.origin, *extent).kept_in(room)
        self.root.place(self._content.middle(*self.root.limits().fit(self._content.extent)))
        self.damage(self.rect)
        self.screen.windows_changed()

    def damage(self, rect: Rect) -> None:
        if self.is_open:
            self.screen.damage(rect)

    def paint(self, painter: Painter) -> None:
        border = self.border
        if not border.inside.covers(painter.clip):
            border.paint(painter, self.active, self._grip.lit)
        painter = painter.within(border.inside)
        if self.ground is Ground.REQUESTER:
            theme = painter.theme
            painter = painter._replace(theme=theme._replace(pens=theme.requester_pens(theme.pens)))
        self.paint_ground(painter)
        self.root.paint(painter)
        if self.focus and self.active and self.focus.focusable:
            painter.outline(self.focus.focus_rect.inset(-1, -1), painter.pens.ring)

    def paint_ground(self, painter: Painter) -> None:
        """What lies behind its gadgets, as far as the painter reaches."""
        painter.ground(self.ground, self.rect)

    def gadgets_at(self, point: Point) -> list[Gadget]:
        """Innermost first."""
        return [self._grip] if self.border.part_at(point) else self.root.under(point)

    def on_depth_gadget(self, point: Point) -> bool:
        part = self.border.part_at(point)
        return part is not None and part.asked_for_as is Part.DEPTH

    def set_focus(self, gadget: Gadget | None) -> None:
        for changed in self.focus, gadget:
            if changed:
                changed.redraw()
        self.focus = gadget

    def step_focus(self, step: int = 1) -> None:
        self._step_among(self.root.family(), step)

    def key(self, event: Key) -> bool:
        """Returns whether the key was used; if not, it may be a menu's shortcut."""
        # On a Mac, Option with a letter both stands for Alt and types. A hot key comes first.
        if Mod.ALT in event.mods and event.text and self._hot_key(event):
            return True
        if self.focus and self.focus.enabled and self.focus.key(event):
            return True
        if event.name == "tab":
            if Mod.AMIGA in event.mods:
                self.set_focus(None)
            else:
                self.step_focus(-1 if Mod.SHIFT in event.mods else 1)
        elif event.repeat or Mod.AMIGA in event.mods:
            return False
        elif event.name == "escape":
            self.dismiss()
        elif event.name == "return" and self.default:
            if self.default.enabled:
                self.default.activate()
        else:
            return self._hot_key(event)
        return True

    def _hot_key(self, event: Key) -> bool:
        """A key that several gadgets claim, as mixed catalogs can have it, only moves the focus."""
        owners = [gadget for gadget in self.root.family() if event.means(gadget.hot_key)]
        typed = [owner for owner in owners if event.types(owner.hot_key)]
        targets = [owner.hot_target for owner in typed or owners if owner.hot_target.enabled]
        if len(targets) == 1:
            targets[0].activate()
        else:
            self._step_among(targets, 1)
        return bool(owners)

    def _step_among(self, gadgets: Iterable[Gadget], step: int) -> None:
        if stops := [gadget for gadget in gadgets if gadget.focusable and gadget.enabled]:
            here = stops.index(self.focus) if self.focus in stops else min(0, -step)
            self.set_focus(target := stops[(here + step) % len(stops)])
            target.take_focus()

    @property
    def _content(self) -> Rect:
        return self.border.inside.inset(*self.margin)


def _numbered(root: Gadget) -> dict[tuple[type, int], Gadget]:
    counts: Counter[type] = Counter()
    found = {}
    for gadget in root.family():
        counts[type(gadget)] += 1
        found[type(gadget), counts[type(gadget)]] = gadget
    return found


class _BorderGrip(Gadget):
    """Takes the presses on a window's border."""

    def __init__(self, window: Window) -> None:
        self.window = self._window = window
        self.lit: Part | None = None
        self._part: Part | None = None
        self._from = Point(0, 0)
        self._before = NOWHERE

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT:
            self._part = self._window.border.part_at(event.at)
            self._from, self._before = event.at, self._window.rect
            self.point(event.at)

    def point(self, at: Point) -> None:
        window, before = self._window, self._before
        dx, dy = at.x - self._from.x, at.y - self._from.y
        if self._part is Part.TITLE:
            window.lay_out(before.moved(dx, dy))
        elif self._part is Part.SIZE:
            if dx or dy or window.rect != before:
                window.size_dragged(before.trimmed(right=-dx, bottom=-dy) & window.room)
        else:
            self._light(self._part if window.border.part_at(at) is self._part else None)

    def release(self, event: Release) -> None:
        self.point(event.at)
        clicked = self.lit
        if self._part in (Part.TITLE, Part.SIZE) and self._window.rect != self._before:
            self._window.dragged()
        self.let_go()
        if clicked is Part.CLOSE:
            self._window.dismiss()
        elif clicked is Part.ZOOM:
            self._window.zoom()
        elif clicked is Part.DEPTH:
            self.screen.swap_depth(self._window)
        elif clicked in (Part.TO_BACK, Part.TO_FRONT):
            self.screen.set_depth(self._window, front=clicked is Part.TO_FRONT)

    def let_go(self) -> None:
        self._part = None
        self._light(None)

    def _light(self, part: Part | None) -> None:
        if part is not self.lit:
            self.lit = part
            self._window.damage(self._window.rect)
