"""Deciding who gets each event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.mui.core.events import (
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
from muimine.mui.core.gadget import Gadget
from muimine.mui.geometry import Point
from muimine.signals import Announced

if TYPE_CHECKING:
    from muimine.mui.core.screen import Screen

_DOUBLE_CLICK_MS, _DOUBLE_CLICK_REACH = 500, 4


class Router:
    """Passes each event to a pop-up, the client, a window or a gadget, and keeps track of drags."""

    holder: Announced[Gadget | None] = Announced(None)
    """The gadget that took the first button to go down."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._buttons: set[Mouse] = set()
        self._last_click: tuple[int, Point] | None = None
        self.changed = screen.changed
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
        note = screen.note if screen.note and screen.note.body.holds(event.at) else None
        if left and note and note.click(event.at, screen.theme.font):
            return
        if event.button is Mouse.RIGHT and not screen.client.traps_right_button():
            screen.menu_bar.show(event.at, held=True)
        elif left and screen.bar.holds(event.at):
            screen.menu_bar.show(event.at, held=False)
        elif note and note.steps:
            pass  # A click that misses an arrow must not land on what the note hides.
        elif window is None:
            if left and not screen.blocked:
                self._hold(screen.backdrop, event)
        elif screen.accepts_input(window):
            # The depth gadget decides for itself which way the window goes.
            screen.bring_forward(window, raising=not window.on_depth_gadget(event.at))
            gadgets = window.gadgets_at(event.at)
            if gadgets and gadgets[0].enabled:
                if gadgets[0].focusable:
                    window.set_focus(gadgets[0])
                self._hold(gadgets[0], event)

    def _hold(self, gadget: Gadget, event: Press) -> None:
        self.holder, self._buttons = gadget, {event.button}
        gadget.press(event)

    def _key(self, event: Key) -> None:
        screen = self._screen
        if screen.active and screen.active.key(event):
            return
        if event.name == "f10":
            screen.menu_bar.show(None, held=False)
            return
        if Mod.AMIGA in event.mods and not event.repeat:
            screen.menu_bar.shortcut(event)
        screen.client.unused_key(event)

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
