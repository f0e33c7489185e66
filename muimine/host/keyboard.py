"""pyglet tells of a key and of its text separately, in an order that depends on the system."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from muimine.mui.core.events import Event, Key, KeyUp, Mod, Shift

_RENAMED = {
    "enter": "return",
    "page_up": "pageup",
    "page_down": "pagedown",
    "prior": "pageup",
    "next": "pagedown",
}
_MODIFIER_KEYS = (
    "shift", "ctrl", "alt", "meta", "command", "option", "windows", "lock", "function",
)  # fmt: skip


class KeyOrder(Enum):
    """How a key's press and its text come. An arrow's text is empty."""

    PRESS_FIRST = auto()
    """On Windows. A held key repeats only its text."""
    PRESS_EVERY_TIME = auto()
    """On X11. A held key repeats both."""
    TEXT_FIRST = auto()
    """On macOS. A held key repeats only its text."""


def key_name(symbol_name: str) -> str:
    """From pyglet's name for a key, such as `NUM_ENTER` or `_1`."""
    name = symbol_name.lower().removeprefix("num_").lstrip("_")
    return _RENAMED.get(name, name)


class Keyboard:
    """Makes one event of a key's press and its text, which pyglet reports apart.

    Call `flush` before any other event, and before sleeping.
    """

    def __init__(self, send: Callable[[Event], None], order: KeyOrder) -> None:
        self._send = send
        self._order = order
        self._pressed: Key | None = None
        self._typed: str | None = None
        self._held: Key | None = None
        self._down: set[str] = set()

    def press(self, name: str, mods: Mod) -> None:
        modifier, again = name.endswith(_MODIFIER_KEYS), name in self._down
        if modifier or self._order is not KeyOrder.TEXT_FIRST:
            self.flush()
        self._down.add(name)
        if name.endswith("shift"):
            self._send(Shift(down=True))
        elif not modifier:
            repeat = again and self._order is KeyOrder.PRESS_EVERY_TIME and self._holding(name)
            self._pressed = Key(name, "", mods, repeat)
            if self._order is KeyOrder.TEXT_FIRST:
                self.flush()

    def type(self, text: str) -> None:
        """A key has typed this, which is empty for a key that moves or deletes."""
        if text in ("\r", "\n", "\t"):
            return
        if self._typed is not None:
            self.flush()
        self._typed = text
        if self._order is not KeyOrder.TEXT_FIRST:
            self.flush()

    def release(self, name: str) -> None:
        self.flush()
        released = {name}
        if name.endswith("command"):  # macOS reports no release of a key while Cmd is held.
            released |= {other for other in self._down if not other.endswith(_MODIFIER_KEYS)}
        self._down -= released
        if any(map(self._holding, released)):
            self._held = None
        for each in sorted(released):
            self._send(Shift(down=False) if each.endswith("shift") else KeyUp(each))

    def forget(self) -> None:
        """The keyboard has gone to another program, which will get the releases."""
        self.flush()
        self._held = None
        self._down.clear()

    def flush(self) -> None:
        pressed, typed, self._pressed, self._typed = self._pressed, self._typed, None, None
        if pressed:
            # AltGr, which Windows reports as Ctrl and Alt, is for typing and makes no shortcut.
            # The right Option key is its like; the left one stays Alt, for hot keys.
            alt_gr = Mod.AMIGA | Mod.ALT in pressed.mods or "roption" in self._down
            mods = pressed.mods & Mod.SHIFT if typed and alt_gr else pressed.mods
            self._held = pressed._replace(text="" if Mod.AMIGA in mods else typed or "", mods=mods)
            self._send(self._held)
        elif self._held and typed == self._held.text:
            self._send(self._held._replace(repeat=True))
        elif typed:
            self._send(Key("", typed))

    def _holding(self, name: str) -> bool:
        return self._held is not None and self._held.name == name
