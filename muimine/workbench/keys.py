"""The keys that work all over the screen, and finding a key press in a keymap."""

from __future__ import annotations

from muimine.mui.core.events import Key, Mod
from muimine.store.keymap import Keymap

SCREEN_KEYS = {
    "sound": "m",
    "reload": "f5",
    "translate": "f8",
    "menus": "f10",
    "full_screen": "f11",
}


def key_word(event: Key) -> str:
    """What a keymap calls this key. Empty with Ctrl or Alt, which are for menus and gadgets.

    A letter goes by its name, which is the same in every script, and a sign by what it types.
    """
    if event.mods & (Mod.AMIGA | Mod.ALT):
        return ""
    typed = event.text.strip()
    if not typed or (len(event.name) == 1 and event.name.isalpha()):
        return event.name
    if typed.isascii():
        return typed.lower()
    from muimine.mui.core.keyboards import on_us_keyboard

    return on_us_keyboard(typed).lower()


def command_for(event: Key, keymap: Keymap) -> str | None:
    """A sign comes first, since some layouts type it with AltGr and a letter."""
    is_sign = event.text and not event.text.isalnum()
    return (keymap.command(event.text) if is_sign else None) or keymap.command(key_word(event))


def is_function_key(event: Key) -> bool:
    """No gadget has a use for these, so they can act in any window."""
    return event.name.startswith("f") and event.name[1:].isdigit()
