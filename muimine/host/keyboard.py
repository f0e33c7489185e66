"""pyglet tells of a key and of its text separately, in an order that depends on the system."""

from __future__ import annotations

from collections.abc import Callable

from muimine.mui.events import Event, Key, KeyUp, Mod, Shift

_RENAMED = {
    "enter": "return",
    "page_up": "pageup",
    "page_down": "pagedown",
    "prior": "pageup",
    "next": "pagedown",
}
_MODIFIER_KEYS = ("shift", "ctrl", "alt", "meta", "command", "option", "windows", "lock")


def key_name(symbol_name: str) -> str:
    """From pyglet's name for a key, such as `NUM_ENTER` or `_1`."""
    name = symbol_name.lower().removeprefix("num_").lstrip("_")
    return _RENAMED.get(name, name)


class Keyboard:
    """Joins the two into one event. Call `flush` before any other event, and before sleeping."""

    def __init__(self, send: Callable[[Event], None], presses_repeat: bool = False) -> None:
        """With `presses_repeat`, a held key is pressed again and again; else only typed again."""
        self._send = send
        self._presses_repeat = presses_repeat
        self._pressed: Key | None = None
        self._typed = ""
        self._held: Key | None = None

    def press(self, name: str, mods: Mod) -> None:
        if name.endswith("shift"):
            self.flush()
            self._send(Shift(down=True))
        if name.endswith(_MODIFIER_KEYS):
            return
        if self._pressed:
            self.flush()
        again = self._held is not None and self._held.name == name
        self._pressed = Key(name, "", mods, repeat=again and self._presses_repeat)
        if self._typed:
            self.flush()

    def type(self, text: str) -> None:
        if text in ("\r", "\n", "\t"):
            return
        if self._typed:
            self.flush()
        self._typed = text
        if self._pressed:
            self.flush()

    def repeat(self) -> None:
        """A key that types nothing, such as an arrow, is being held."""
        if self._pressed:
            self.flush()
        elif self._held:
            self._send(self._held._replace(repeat=True))

    def release(self, name: str) -> None:
        self.flush()
        if self._held and self._held.name == name:
            self._held = None
        self._send(Shift(down=False) if name.endswith("shift") else KeyUp(name))

    def forget(self) -> None:
        """The keyboard has gone to another program, which will get the releases."""
        self.flush()
        self._held = None

    def flush(self) -> None:
        pressed, typed, self._pressed, self._typed = self._pressed, self._typed, None, ""
        if pressed:
            # Windows reports AltGr as Ctrl and Alt, but what types a character is no shortcut.
            alt_gr = typed and Mod.ALT in pressed.mods
            mods = pressed.mods & Mod.SHIFT if alt_gr else pressed.mods
            self._held = pressed._replace(text="" if Mod.AMIGA in mods else typed, mods=mods)
            self._send(self._held)
        elif self._held and typed == self._held.text != "":
            self._send(self._held._replace(repeat=True))
        elif typed:
            self._send(Key("", typed))
