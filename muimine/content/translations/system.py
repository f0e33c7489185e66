"""The languages that the user has told their computer they prefer."""

import os
import sys
from pathlib import Path

from muimine.formats.catalogs.languages import language_code


def system_languages() -> list[str]:
    """As codes, best first."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    names = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]
    # A program started from the Finder or the Start menu has none of these variables.
    return _codes(names) or _codes(_desktop_languages())


def _codes(names: list[str]) -> list[str]:
    return [code for name in names if name and (code := language_code(name))]


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_languages() if sys.platform == "darwin" else []


def _mac_languages() -> list[str]:
    import plistlib

    try:
        data = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(name) for name in plistlib.loads(data)["AppleLanguages"]]
    except Exception:  # plistlib passes on whatever its parsers raise. English will do.
        return []
