"""The menus while they are showing in the screen bar."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from muimine.mui.core.client import MenuBar
from muimine.mui.core.events import Event, Key, Mod, Motion, Mouse, Press, Release, Wheel
from muimine.mui.core.popup import Popup
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.menus.item import Item, run_shortcut
from muimine.mui.menus.panel import MenuPanel
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Ground

_SCROLL_MS = 90


class Menus(MenuBar):
    """Gives a screen its menus. `build` is asked for them each time, so no tick is ever stale."""

    def __init__(self, screen: Screen, build: Callable[[], Sequence[Item]]) -> None:
        self._screen = screen
        self._build = build

    def show(self, at: Point | None, held: bool) -> None:
        strip = MenuStrip(self._screen, self._build(), held)
        self._screen.show_popup(strip)
        if at:
            strip.handle(Motion(at))
        if strip.menus and not (held or strip.panels):
            strip.drop(0)

    def shortcut(self, key: Key) -> None:
        run_shortcut(self._build(), key)


class MenuStrip(Popup):
    """The menus while they are showing.

    Held open by the right button as on the Amiga, or left open by a click or a key.
    """

    def __init__(self, screen: Screen, menus: Sequence[Item], held: bool) -> None:
        self._screen = screen
        self._held = held
        self.menus = menus
        font = screen.theme.font
        self.rect = screen.bar
        self.panels: list[MenuPanel] = []
        self._open: int | None = None
        self._scrolling = False
        self._picked: list[Callable[[], object]] = []
        self.titles: list[Rect] = []
        spare = screen.bar.width - sum(font.text_width(menu.label) for menu in menus)
        padding = clamp(spare // max(1, len(menus)), 2, 2 * font.width)
        for menu in self.menus:
            x = self.titles[-1].right if self.titles else 0
            width = font.text_width(menu.label) + padding
            self.titles.append(screen.bar.band(Axis.ACROSS, x, width).trimmed(bottom=1))
        self._clicked = self._title_at(screen.pointer) if screen.pointer else None
        """A second click on a title closes the menus. One that hovering opened has had none."""

    def drop(self, index: int) -> None:
        """Show one menu's items."""
        below = Point(self.titles[index].x, self.titles[index].bottom)
        self._open, self._clicked = index, index if index == self._clicked else None
        room = self._screen.rect.trimmed(top=below.y)
        self._set_panels([MenuPanel(self.menus[index].items, below, room, self._screen.theme)])

    def paint(self, painter: Painter) -> None:
        pens = painter.pens
        painter.ground(Ground.BAR, self._screen.bar)
        for n, (menu, title) in enumerate(zip(self.menus, self.titles, strict=True)):
            if n == self._open:
                painter.ground(Ground.MENU_LIT, title)
            ink = pens.menu_lit_text if n == self._open else pens.bar_text
            painter.text(menu.label, title, Align.CENTRE, ink)
        for panel in self.panels:
            panel.paint(painter)

    def handle(self, event: Event) -> None:
        match event:
            case Motion(at):
                self._point(at)
            case Press(at, Mouse.LEFT) if self._held:
                self._point(at)
                self._pick()
            case Release(at, Mouse.RIGHT) if self._held:
                self._point(at)
                self._pick()
                self._finish()
            case Press(at, Mouse.LEFT) if self._panel_at(at):
                self._point(at)
            case Press(at, Mouse.LEFT) if self._title_at(at) not in (None, self._clicked):
                self._point(at)
                self._clicked = self._open
            case Release(at, Mouse.LEFT) if not self._held and self._panel_at(at):
                self._point(at)
                if self._pick():
                    self._finish()
            case Press() if not self._held:
                self._finish()
            case Wheel(at, down=rows) if panel := self._panel_at(at):
                self._scroll(panel, rows)
                self._point(at)
            case Key(mods=mods) if Mod.AMIGA in mods:
                self._finish()
                run_shortcut(self.menus, event)
            case Key():
                self._key(event.name)

    def _point(self, at: Point) -> None:
        title = self._title_at(at)
        if title is not None and title != self._open:
            self.drop(title)
        elif panel := self._panel_at(at):
            self._light(panel, panel.index_at(at))
            if panel.arrow_at(at) and not self._scrolling:
                self._scroll_at_arrow()
        elif self.panels:
            self._light(self.panels[-1], None)

    def _scroll_at_arrow(self) -> None:
        """Goes on for as long as the pointer rests on one."""
        screen, self._scrolling = self._screen, False
        at = screen.pointer if screen.popup is self else None
        if at and (panel := self._panel_at(at)) and (step := panel.arrow_at(at)):
            self._scroll(panel, step)
            self._scrolling = True
            screen.timers.after(_SCROLL_MS, self._scroll_at_arrow)

    def _scroll(self, panel: MenuPanel, rows: int) -> None:
        self._light(panel, None)
        panel.scroll(rows)
        self._screen.damage(panel.rect)

    def _key(self, name: str) -> None:
        # The keyboard is in the deepest panel that has an item lit.
        lit = [panel for panel in self.panels if panel.chosen] or self.panels[:1]
        if name in ("escape", "f10"):
            self._finish()
        elif not lit:
            self.drop(0)
        elif name in ("up", "down"):
            self._step(lit[-1], 1 if name == "down" else -1)
        elif name in ("right", "return", "space") and lit[-1] is not self.panels[-1]:
            self._step(self.panels[-1], 1)
        elif name == "left" and len(lit) > 1:
            self._light(lit[-1], None)
        elif name in ("left", "right"):
            self.drop(((self._open or 0) + (1 if name == "right" else -1)) % len(self.menus))
        elif name in ("return", "space") and self._pick():
            self._finish()

    def _step(self, panel: MenuPanel, step: int) -> None:
        if usable := [n for n, item in enumerate(panel.items) if item.usable]:
            here = usable.index(panel.lit) if panel.lit in usable else min(0, -step)
            panel.reveal(index := usable[(here + step) % len(usable)])
            self._light(panel, index)

    def _light(self, panel: MenuPanel, index: int | None) -> None:
        if index == panel.lit:
            return
        panel.lit = index
        panels = self.panels[: self.panels.index(panel) + 1]
        if index is not None and (items := panel.items[index].items):
            row = panel.rows[index]
            beside = Point(row.right - 2, row.y - 2)
            panels.append(MenuPanel(items, beside, self._screen.room, self._screen.theme))
        self._set_panels(panels)

    def _set_panels(self, panels: list[MenuPanel]) -> None:
        for changed in self._screen.bar, *(panel.rect for panel in (*self.panels, *panels)):
            self._screen.damage(changed)
        self.panels = panels
        self.rect = reduce(or_, (panel.rect for panel in panels), self._screen.bar)

    def _panel_at(self, at: Point) -> MenuPanel | None:
        return next((panel for panel in reversed(self.panels) if panel.rect.holds(at)), None)

    def _title_at(self, at: Point) -> int | None:
        return next((n for n, title in enumerate(self.titles) if title.holds(at)), None)

    def _pick(self) -> bool:
        item = self.panels[-1].chosen if self.panels else None
        if item is None or item.action is None:
            return False
        if item.action not in self._picked:
            self._picked.append(item.action)
        return True

    def _finish(self) -> None:
        self._screen.show_popup(None)
        for action in self._picked:
            action()
