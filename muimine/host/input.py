"""pyglet's mouse and keyboard events, as the toolkit's values."""

from __future__ import annotations

from collections.abc import Callable
from math import modf
from pathlib import Path

from pyglet.window import key, mouse

from muimine.host.keyboard import Keyboard, key_name
from muimine.host.system_window import SystemWindow
from muimine.mui.core import events
from muimine.mui.core.events import Event, Mod, Mouse

_BUTTONS = {mouse.LEFT: Mouse.LEFT, mouse.MIDDLE: Mouse.MIDDLE, mouse.RIGHT: Mouse.RIGHT}
_MODS = {
    Mod.SHIFT: key.MOD_SHIFT,
    Mod.AMIGA: key.MOD_CTRL | key.MOD_COMMAND,
    Mod.ALT: key.MOD_ALT | key.MOD_OPTION,
}
# A step of a drag can take milliseconds, and a fast mouse reports a thousand a second. If all were
# followed, input would always be waiting and nothing would be drawn.
_DRAG_STEPS_A_FRAME = 4


class InputTranslator:
    """Turns pyglet's input into the toolkit's events.

    Handlers for a pyglet window. Each calls `heard`, which must lead to `flush`.
    """

    def __init__(
        self, window: SystemWindow, send: Callable[[Event], None], heard: Callable[[], None]
    ) -> None:
        self._keys = Keyboard(self._send_after_drag, window.key_order)
        self._send_on = send
        self._window = window
        self._point = window.pixel_at
        self._heard = heard
        self._across = self._down = 0.0
        self._drag_steps = 0
        self._last_step: Event | None = None

    def flush(self) -> None:
        """No more input is waiting, so send what was held back."""
        self._keys.flush()
        self._finish_drag_steps()

    def on_activate(self) -> None:
        self._send(events.Focus(gained=True))

    def on_deactivate(self) -> None:
        self._keys.forget()
        self._send(events.Focus(gained=False))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._send(events.Press(self._point(x, y), _BUTTONS[button], _mods(modifiers)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._send(events.Release(self._point(x, y), _BUTTONS[button]))

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self._send(events.Motion(self._point(x, y)))

    on_mouse_enter = on_mouse_motion

    def on_mouse_drag(self, x: float, y: float, *_: object) -> None:
        """Of many steps in a row, the first few are followed, and then only the last."""
        self._keys.flush()
        self._drag_steps += 1
        step = events.Motion(self._point(x, y))
        if self._drag_steps <= _DRAG_STEPS_A_FRAME:
            self._send_on(step)
        else:
            self._last_step = step
        self._heard()

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._send(events.Leave())

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        # A trackpad scrolls by fractions of a notch, which are kept until they add up.
        self._across, whole_across = modf(self._across + across)
        self._down, whole_down = modf(self._down - up)
        mods = _mods(self._window.wheel_modifiers())
        self._send(events.Wheel(self._point(x, y), int(whole_across), int(whole_down), mods))

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        self._send(events.Drop(tuple(map(Path, paths))))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._keys.press(_name(symbol), _mods(modifiers))
        self._heard()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keys.release(_name(symbol))
        self._heard()

    def on_text(self, text: str) -> None:
        self._keys.type(text)
        self._heard()

    def on_text_motion(self, motion: int) -> None:
        self.on_text("")

    on_text_motion_select = on_text_motion

    def _send(self, event: Event) -> None:
        self._keys.flush()
        self._send_after_drag(event)
        self._heard()

    def _send_after_drag(self, event: Event) -> None:
        self._finish_drag_steps()
        self._send_on(event)

    def _finish_drag_steps(self) -> None:
        step, self._last_step, self._drag_steps = self._last_step, None, 0
        if step:
            self._send_on(step)


def _name(symbol: int) -> str:
    """Empty for a key that pyglet has no name for. It would give a number, which may be a digit."""
    name = key.symbol_string(symbol)
    return "" if name.isdigit() else key_name(name)


def _mods(modifiers: int) -> Mod:
    return Mod(sum(mod.value for mod, bits in _MODS.items() if modifiers & bits))
