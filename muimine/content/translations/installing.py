"""Copying a catalog to where the game will find it, and setting one aside."""

from pathlib import Path
from typing import NamedTuple

from muimine.content import paths
from muimine.content.files import read_limited, unused_name, write_atomically
from muimine.content.translations.folders import GETTEXT_SUFFIXES, own_files, places
from muimine.content.translations.reading import CATALOG_LIMIT, kind_of, parse_catalog
from muimine.errors import Problem, blaming
from muimine.i18n import tr


class InstalledCatalog(NamedTuple):
    """The language of a catalog that was installed, and where it went."""

    code: str
    path: Path


def install_file(source: Path) -> InstalledCatalog:
    """A different catalog that was there before is kept beside it, as a backup."""
    data = read_limited(source, CATALOG_LIMIT)
    code, kind = parse_catalog(source, data).language, kind_of(source, data)
    if code is None:
        raise Problem(
            tr("The catalog's language is not known. Name the file after its code, as in da.po."),
            file=source,
        )
    own_gettext, own_amiga, *_ = places()
    folder, name = (
        (own_gettext, code) if kind in GETTEXT_SUFFIXES else (own_amiga / code, "MUIMine")
    )
    target = paths.find(folder, name + kind) or folder / (name + kind)
    with blaming(target):
        if target.exists() and (before := target.read_bytes()) != data:
            write_atomically(unused_name(target, "backup"), before)
    write_atomically(target, data)
    return InstalledCatalog(code, target)


def set_aside(code: str) -> list[Path]:
    """Rename the user's catalogs of a language so that the game passes over them."""
    kept = []
    for path in own_files(code):
        with blaming(path):
            kept.append(path.rename(unused_name(path, "removed")))
    if not kept:
        # i18n: {code} is a language's code, such as da.
        raise Problem(tr("You have installed no catalog for {code}.", code=code))
    return kept
