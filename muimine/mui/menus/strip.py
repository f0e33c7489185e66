"""The menus while they are showing in the screen bar."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from muimine.mui.core.client import MenuBar
from muimine.mui.core.events import Event, Key, Mod, Motion, Mouse, Press, Release, Wheel
from muimine.mui.core.popup import Popup
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Point, Rect
from muimine.mui.menus.item import Item, run_shortcut, shortcut_owner
from muimine.mui.menus.panel import MenuPanel
from muimine.mui.menus.titles import MenuTitles
from muimine.mui.theme.painter import Painter

_SCROLL_MS = 90
_OVERLAP = 2
_UNCOVERED_COLUMNS = 5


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

    def shortcut_label(self, key: Key) -> str:
        owner = shortcut_owner(self._build(), key)
        return owner.label if owner else ""


class MenuStrip(Popup):
    """The menus while they are showing.

    Held open by the right button as on the Amiga, or left open by a click or a key.
    """

    def __init__(self, screen: Screen, menus: Sequence[Item], held: bool) -> None:
        self._screen = screen
        self._held = held
        self.menus = menus
        self._titles = MenuTitles([menu.label for menu in menus], screen.rect, screen.theme)
        self.rect = self._titles.bar
        self.panels: list[MenuPanel] = []
        self._open: int | None = None
        self._scrolling = False
        self._picked: list[Callable[[], object]] = []
        self._clicked = self._titles.index_at(screen.pointer) if screen.pointer else None
        """A second click on a title closes the menus. One that hovering opened has had none."""

    @property
    def titles(self) -> list[Rect]:
        return self._titles.rects

    def drop(self, index: int) -> None:
        """Show one menu's items."""
        title = self.titles[index]
        below = self._point_in(title, 0, title.height)
        self._open, self._clicked = index, index if index == self._clicked else None
        room = self._screen.rect.trimmed(top=below.y)
        self._set_panels([MenuPanel(self.menus[index].items, below, room, self._screen.theme)])

    def paint(self, painter: Painter) -> None:
        self._titles.paint(painter, self._open)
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
            case Press(at, Mouse.LEFT) if self._titles.index_at(at) not in (None, self._clicked):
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
        title = self._titles.index_at(at)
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
        step = self._screen.theme.direction.step(name)
        if name in ("escape", "f10"):
            self._finish()
        elif not lit:
            self.drop(0)
        elif name in ("up", "down"):
            self._step(lit[-1], 1 if name == "down" else -1)
        elif (step > 0 or name in ("return", "space")) and lit[-1] is not self.panels[-1]:
            self._step(self.panels[-1], 1)
        elif step < 0 and len(lit) > 1:
            self._light(lit[-1], None)
        elif step:
            self.drop(((self._open or 0) + step) % len(self.menus))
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
            panels.append(self._submenu(items, panel.rows[index]))
        self._set_panels(panels)

    def _submenu(self, items: Sequence[Item], row: Rect) -> MenuPanel:
        """After the end of its row, as far as the screen allows.

        It never hides the whole width of its menu, or the pointer could not get back there.
        """
        theme, room = self._screen.theme, self._screen.rect.trimmed(top=self._titles.bar.height)
        beside = self._point_in(row, row.width - _OVERLAP, -_OVERLAP)
        panel = MenuPanel(items, beside, room, theme)
        kept = min(_UNCOVERED_COLUMNS * theme.font.width, row.width // 2)
        if panel.rect.x >= row.x + kept or panel.rect.right <= row.right - kept:
            return panel
        sides = room.trimmed(left=row.x + kept), room._replace(width=row.right - kept)
        return MenuPanel(items, beside, max(sides, key=lambda side: side.width), theme)

    def _point_in(self, rect: Rect, onward: int, down: int) -> Point:
        """Measured from the top corner at which lines begin."""
        point = Rect(rect.x + onward, rect.y + down, 0, 0)
        return self._screen.theme.direction.place(point, rect).origin

    def _set_panels(self, panels: list[MenuPanel]) -> None:
        for changed in self._titles.bar, *(panel.rect for panel in (*self.panels, *panels)):
            self._screen.damage(changed)
        self.panels = panels
        self.rect = reduce(or_, (panel.rect for panel in panels), self._titles.bar)

    def _panel_at(self, at: Point) -> MenuPanel | None:
        return next((panel for panel in reversed(self.panels) if panel.rect.holds(at)), None)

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
