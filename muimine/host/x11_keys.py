"""Naming keys on X11, where pyglet goes by the layout's symbol alone.

That leaves a Greek or Russian layout with no letters, and a French one with no digits.
"""

from __future__ import annotations

import ctypes
from typing import Any

from pyglet.libs.x11 import xlib

_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_LETTERS = {code: letter for first, row in _ROWS.items() for code, letter in enumerate(row, first)}
_DIGITS = dict(enumerate("1234567890", 10))
_A_KEY = 38
_LEFT_TAB = 0xFE20
_TAB = 0xFF09


def latin_symbol(event: Any, symbol: int | None) -> int | None:
    """The symbol that a key would have in a Latin layout."""
    code = event.xkey.keycode
    if code in _DIGITS:
        return ord(_DIGITS[code])
    if code in _LETTERS and not _is_latin(event):
        return ord(_LETTERS[code])
    return _TAB if _symbol_of(event, code) == _LEFT_TAB else symbol


def _is_latin(event: Any) -> bool:
    return _symbol_of(event, _A_KEY) < 0x100


def _symbol_of(event: Any, code: int) -> int:
    probe, symbol = xlib.XKeyEvent.from_buffer_copy(event.xkey), xlib.KeySym()
    probe.keycode = code
    xlib.XLookupString(probe, None, 0, ctypes.byref(symbol), None)
    return symbol.value
