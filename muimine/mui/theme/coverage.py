"""Which characters a catalog may use. The answer is the same on every computer."""

import unicodedata

from muimine.mui.theme.own_font import covers
from muimine.text import columns

_FROM_SYSTEM_FONTS = ("ja", "ko", "zh")


def undrawable(text: str, language: str) -> list[str]:
    """The characters of `text` that its readers might see as boxes, each once.

    Readers of Japanese, Chinese and Korean are taken to have a system font for their language.
    """
    borrows = language.partition("_")[0] in _FROM_SYSTEM_FONTS
    chars = dict.fromkeys(unicodedata.normalize("NFC", text))
    return [char for char in chars if not (_is_ours(char) or (borrows and _is_east_asian(char)))]


def _is_ours(char: str) -> bool:
    """Marks of direction and joiners have no picture, and Hebrew is read without its points."""
    is_unseen = unicodedata.category(char) == "Cf" or (
        "\u0591" <= char <= "\u05c7" and not columns(char)
    )
    return char == "\n" or is_unseen or covers(char)


def _is_east_asian(char: str) -> bool:
    """Ambiguous width marks the signs of the East Asian character sets. Emoji are in none."""
    width = unicodedata.east_asian_width(char)
    is_emoji = width == "W" and unicodedata.category(char) == "So" and not "⺀" <= char <= "\uffff"
    return width in ("W", "F", "H", "A") and not is_emoji and (char.isprintable() or char.isspace())
