"""Deciding who gets each event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.mui.events import (
    Event,
    Focus,
    Key,
    Leave,
    Mod,
    Motion,
    Mouse,
    Press,
    Release,
    Wheel,
)
from muimine.mui.gadget import Gadget
from muimine.mui.geometry import Point
from muimine.mui.menu import run_shortcut
from muimine.mui.menu_strip import MenuStrip

if TYPE_CHECKING:
    from muimine.mui.screen import Screen

_DOUBLE_CLICK_MS, _DOUBLE_CLICK_REACH = 500, 4


class Router:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._buttons: set[Mouse] = set()
        self._last_click: tuple[int, Point] | None = None
        self.holder: Gadget | None = None
        """The gadget that took the first button to go down."""
        self.double_click = False

    def route(self, event: Event) -> None:
        screen = self._screen
        if isinstance(event, Press | Release | Motion | Wheel):
            screen.move_pointer(event.at)
            event = event._replace(at=event.at.in_units(screen.scale))
        elif isinstance(event, Leave):
            screen.move_pointer(None)
        if not isinstance(event, Motion):
            screen.help.dismiss()
        if screen.popup and screen.popup.exclusive and not isinstance(event, Focus):
            screen.popup.handle(event)
        elif screen.client.observe(event):
            pass
        elif isinstance(event, Focus):
            screen.set_focused(event.gained)
        elif screen.popup:
            screen.popup.handle(event)
        else:
            self._route_to_windows(event)

    def let_go(self) -> None:
        holder, self.holder = self.holder, None
        self._buttons.clear()
        if holder:
            holder.let_go()

    def _route_to_windows(self, event: Event) -> None:
        match event:
            case Press(button=button):
                if button in self._buttons:  # Its release never came, so that drag is over.
                    self.let_go()
                if self.holder:
                    self._buttons.add(button)
                    self.holder.press(event)
                else:
                    self._first_press(event)
            case Release(button=button) if self.holder and button in self._buttons:
                holder = self.holder
                self._buttons.remove(button)
                self.holder = holder if self._buttons else None
                holder.release(event)
            case Motion(at) if self.holder:
                self.holder.point(at)
            case Motion(at):
                gadgets = self._gadgets_at(at)
                self._screen.help.rest_on(next((one for one in gadgets if one.help), None))
                if gadgets and gadgets[0].enabled:
                    gadgets[0].point(at)
            case Wheel(at, mods=mods) if Mod.AMIGA in mods:
                window = self._screen.window_at(at) or self._screen.active
                if window and self._screen.accepts_input(window) and not self.holder:
                    window.zoom_by(-event.down)
            case Wheel(at):
                any(gadget.enabled and gadget.wheel(event) for gadget in self._gadgets_at(at))
            case Key():
                self._key(event)

    def _first_press(self, event: Press) -> None:
        screen, left = self._screen, event.button is Mouse.LEFT
        self._count_clicks(event)
        window = screen.window_at(event.at)
        if event.button is Mouse.RIGHT and not screen.client.traps_right_button():
            self._show_menus(held=True).handle(Motion(event.at))
        elif left and screen.bar.holds(event.at):
            strip = self._show_menus(held=False)
            strip.handle(Motion(event.at))
            if strip.menus and not strip.panels:
                strip.drop(0)
        elif window is None:
            if left and not screen.blocked:
                screen.click_backdrop(event.at)
        elif screen.accepts_input(window):
            # The depth gadget decides for itself which way the window goes.
            screen.bring_forward(window, raising=not window.on_depth_gadget(event.at))
            gadgets = window.gadgets_at(event.at)
            if gadgets and gadgets[0].enabled:
                if gadgets[0].focusable:
                    window.set_focus(gadgets[0])
                self.holder, self._buttons = gadgets[0], {event.button}
                gadgets[0].press(event)

    def _key(self, event: Key) -> None:
        screen = self._screen
        if screen.active and screen.active.key(event):
            return
        if event.name == "f10" and (strip := self._show_menus(held=False)).menus:
            strip.drop(0)
        elif Mod.AMIGA in event.mods and not event.repeat:
            run_shortcut(screen.client.menus(), event)

    def _show_menus(self, held: bool) -> MenuStrip:
        strip = MenuStrip(self._screen, held)
        self._screen.show_popup(strip)
        return strip

    def _gadgets_at(self, at: Point) -> list[Gadget]:
        window = self._screen.window_at(at)
        return window.gadgets_at(at) if window and self._screen.accepts_input(window) else []

    def _count_clicks(self, event: Press) -> None:
        now, last = self._screen.clock(), self._last_click
        self.double_click = (
            last is not None
            and event.button is Mouse.LEFT
            and now - last[0] <= _DOUBLE_CLICK_MS
            and all(
                abs(a - b) <= _DOUBLE_CLICK_REACH for a, b in zip(event.at, last[1], strict=True)
            )
        )
        self._last_click = None if self.double_click else (now, event.at)
