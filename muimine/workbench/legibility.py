"""Keeping boxes off the screen, on a computer that has no font for a language."""

import sys

from muimine import i18n
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.theme.font import Font

# The English name of each language that needs a system font, and characters that it cannot lack.
_BORROWING = {"ja": ("Japanese", "語あア"), "ko": ("Korean", "한국어"), "zh": ("Chinese", "中文雷")}


def is_legible(font: Font) -> bool:
    """Whether the language in use can be read in `font`. A few characters stand for them all."""
    _, needed = _BORROWING.get(i18n.language().partition("_")[0], ("", ""))
    return _shows(font, needed + tr("Quit"))


def legible_name(code: str, native: str, font: Font) -> str:
    """For a list of languages: its own name for itself if that can be shown."""
    return native if _shows(font, native) else _english_name(code)


def missing_font(code: str) -> Problem:
    """Never translated, since it is only said once the game has gone back to English."""
    is_east_asian = code.partition("_")[0] in _BORROWING
    remedies = {
        "win32": "Add the language in Settings, under Time & language, which installs its fonts.",
        "darwin": "Restore the standard fonts in Font Book, or choose a skin whose font has it.",
    }
    packages = (
        "Noto Sans CJK (the package fonts-noto-cjk, google-noto-sans-cjk-fonts or noto-fonts-cjk)"
        if is_east_asian
        else "the Noto fonts"
    )
    remedy = remedies.get(sys.platform, f"Install {packages} and fontconfig.")
    cause = f"This computer has no font for {_english_name(code)}, so the game is in English."
    return Problem(f"{cause} {remedy} Then start the game again.")


def _english_name(code: str) -> str:
    base, _, variety = code.partition("_")
    if base not in _BORROWING:
        return code or "the chosen language"
    name, _ = _BORROWING[base]
    return f"{name} ({variety})" if variety else name


def _shows(font: Font, text: str) -> bool:
    return text.isascii() or all(map(font.shows, text))
