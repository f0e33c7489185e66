"""The keys that work all over the screen, and finding a key press in a keymap."""

from __future__ import annotations

from muimine.mui.core.events import Key, Mod
from muimine.store.keymap import CTRL, Keymap

SCREEN_KEYS = {
    "sound": "m",
    "reload": "f5",
    "translate": "f8",
    "menus": "f10",
    "full_screen": "f11",
}


def key_word(event: Key) -> str:
    """What a keymap calls this key, or nothing if it cannot be bound.

    A letter goes by its name, which is the same in every script, and a sign by what it types.
    Ctrl goes only with a letter or a digit, and Alt is left to the gadgets' hot keys.
    """
    if Mod.ALT in event.mods:
        return ""
    if Mod.AMIGA in event.mods:
        return CTRL + event.name if len(event.name) == 1 and event.name.isalnum() else ""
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


def bound_ctrl_keys(changes: str) -> list[Key]:
    """Those that the player has given to a command. `changes` is the setting `keys`."""
    words = (word for word in changes.split() if word.startswith(CTRL))
    return [Key(word.removeprefix(CTRL), mods=Mod.AMIGA) for word in words]


def is_function_key(event: Key) -> bool:
    """No gadget has a use for these, so they can act in any window."""
    return event.name.startswith("f") and event.name[1:].isdigit()
