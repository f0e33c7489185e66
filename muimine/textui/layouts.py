"""Making a text game's letter keys work whatever script the keyboard is set to type."""

from __future__ import annotations

import unicodedata

from muimine import i18n
from muimine.textui.events import Input

_SCRIPTS = {"el": "GREEK", "he": "HEBREW", "ar": "ARABIC"}
# The letter keys on which a layout has signs that a US keyboard has too.
_SIGNS = {
    "GREEK": {";": "q", ":": "Q"},
    "HEBREW": {"/": "q", "'": "w"},
    "ARABIC": {"/": "L"},
}


class LayoutFollower:
    """Turns what was typed into what the same keys type on a US keyboard.

    A sign does not say which layout typed it, so that is judged by the last letter, or at first by
    the language.
    """

    def __init__(self) -> None:
        self._script = _SCRIPTS.get(i18n.language().partition("_")[0], "")

    def keys(self, given: Input) -> list[Input]:
        if not isinstance(given, str):
            return [given]
        if given.isalpha() and not (given.isascii() and given.isupper()):  # Hebrew has those too.
            self._script = unicodedata.name(given[0], "").partition(" ")[0]
        if given.isascii():
            return [_SIGNS.get(self._script, {}).get(given, given)]
        from muimine.mui.core.keyboards import on_us_keyboard

        return [*on_us_keyboard(given)]


def keystrokes(text: str) -> list[str]:
    """Text that came all at once, as what each key typed."""
    if len(text) > 1 and not text.isascii():
        from muimine.mui.core.keyboards import is_one_key

        if is_one_key(text):
            return [text]
    return [*text]
