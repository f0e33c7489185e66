"""Where catalogs are kept, and so which languages there are."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from muimine.content import paths
from muimine.formats.catalogs.languages import (
    home_variety,
    language_code,
    lineage,
    native_name,
    written_alike,
)

GETTEXT_SUFFIXES = (".po", ".mo")
SUFFIXES = (*GETTEXT_SUFFIXES, ".catalog", ".ct")


class Language(NamedTuple):
    """A language that has a catalog: its code, and its name in itself."""

    code: str
    name: str  # In that language.


def places() -> list[Path]:
    """The folders that are searched, the user's first."""
    homes = filter(None, (paths.program_directory(), paths.checkout_root()))
    own, ours = paths.search_path("locale")
    amiga = (paths.find(home, "Catalogs") or home / "Catalogs" for home in homes)
    return list(dict.fromkeys([own, *amiga, ours]))


def available_languages() -> list[Language]:
    """By code, English included. No catalog is opened."""
    codes = {"en", *(code for folder in places() for code, _ in _contents(folder))}
    return [Language(code, native_name(code)) for code in sorted(codes)]


def catalog_files(code: str) -> list[Path]:
    """Those of exactly this language: the user's, newest first, and then ours."""
    *own, ours = ([path for its, path in _contents(folder) if its == code] for folder in places())
    return sorted((path for files in own for path in files), key=_age) + ours


def own_files(code: str) -> list[Path]:
    """Those of exactly this language in the program directory, newest first."""
    own = places()[:2]
    return [path for path in catalog_files(code) if any(map(path.is_relative_to, own))]


def layered_files(code: str) -> list[Path]:
    """Those of this language and then of its parent; failing those, of a variety of it.

    The user's `uk_UA` counts as theirs for `uk`, and so comes before ours.
    """
    files = [path for kin in written_alike(code) for path in catalog_files(kin)]
    if files:
        return list(dict.fromkeys([*own_files(code), *own_files(home_variety(code)), *files]))
    if code != lineage(code)[-1] or code in ("en", "zh"):
        return []
    varieties = (other for other, _ in available_languages() if other.startswith(f"{code}_"))
    return next(map(catalog_files, varieties), [])


def _contents(folder: Path) -> Iterator[tuple[str, Path]]:
    """`de.po`, `deutsch/MUIMine.catalog` and `de/LC_MESSAGES/muimine.mo`, with their codes."""
    for entry in paths.entries(folder):
        if entry.suffix.lower() in SUFFIXES:
            # A second dot marks a copy that was set aside, such as de.backup.po.
            name, files = "" if "." in entry.stem else entry.stem, [entry]
        else:
            inside = paths.entries(entry) + paths.entries(entry / "LC_MESSAGES")
            name, files = entry.name, [path for path in inside if _has_our_name(path)]
        if files and (code := language_code(name)):
            yield from ((code, path) for path in files)


def _has_our_name(path: Path) -> bool:
    return path.stem.lower() == "muimine" and path.suffix.lower() in SUFFIXES


def _age(path: Path) -> float:
    try:
        return -path.stat().st_mtime
    except OSError:
        return 0
