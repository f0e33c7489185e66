"""Taking in files that were dropped on the window, or chosen with Open."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from muimine import progress
from muimine.content import translations
from muimine.content.files import read_start
from muimine.content.skins.install import InstalledSkin, install
from muimine.content.skins.library import SkinEntry, find_skins
from muimine.content.skins.names import role_words
from muimine.content.skins.pack import is_pack, open_pack
from muimine.content.skins.skin import Extras
from muimine.content.skins.strips import Role
from muimine.content.skins.variants import skins_in
from muimine.errors import Problem, blaming
from muimine.formats.fonts.reading import is_font
from muimine.formats.pictures.picture import picture_format
from muimine.i18n import tr
from muimine.store.backup import holds_database
from muimine.store.settings import whole_skin
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.backup import offer_import
from muimine.workbench.offers import backdrop_offer, font_offer
from muimine.workbench.workbench import Workbench

_ENOUGH_TO_TELL = 64
_PARTS = {
    Role.FIELD: ("field_skin",),
    Role.FACE: ("face_skin",),
    Role.DIGITS: ("mines_skin", "time_skin"),
}


def open_files(
    workbench: Workbench, applications: Sequence[Application], paths: Sequence[Path]
) -> None:
    """Each goes to the application that wants it. The rest are for the screen, or a backup."""

    def read_all() -> list[Job]:
        uses: list[Job] = []
        with suppress(progress.Cancelled):  # What was installed before then is still put to use.
            for path in progress.each(paths):
                uses.append(_read(workbench, applications, path))
        return uses

    def use_all(uses: list[Job]) -> None:
        for use in uses:
            use()

    workbench.notices.with_progress(", ".join(path.name for path in paths), read_all, use_all)


def _read(workbench: Workbench, applications: Sequence[Application], path: Path) -> Job:
    """The part that may be slow, and is done on a thread. Returns the rest."""
    try:
        with blaming(path):
            for application in applications:
                if use := application.read_file(path):
                    return use
            if holds_database(path):
                return partial(offer_import, workbench, path)
            if translations.is_catalog(path):
                return partial(_use_catalog, workbench, translations.install(path))
            if path.is_file():
                start = read_start(path, _ENOUGH_TO_TELL)
                if picture_format(start) and not _is_strip(path):
                    return backdrop_offer(workbench, path)
                if not is_pack(path):
                    if is_font(start):
                        return font_offer(workbench, path)
                    raise Problem(tr("MUIMine cannot open this kind of file."))
            return partial(_use_skin, workbench, install(path))
    except Problem as problem:
        return partial(workbench.notices.complain, problem)


def _is_strip(picture: Path) -> bool:
    """By its shape, or by a name that says so even if its shape is wrong."""
    with suppress(Problem):
        return bool(skins_in(open_pack(picture)))
    return bool(role_words(picture.name))


def _use_catalog(workbench: Workbench, code: str) -> None:
    workbench.looks.reload(language=code)
    _announce(workbench, code)


def _use_skin(workbench: Workbench, installed: InstalledSkin) -> None:
    entry, notices = installed.entries[0], workbench.notices
    try:
        workbench.looks.reload(**_settings_for(entry))
    except Problem as problem:
        notices.complain(problem)
        return
    if installed.replaced:
        # i18n: {file} is the path of a file or a folder.
        notices.tell(tr("What was there before is kept as {file}", file=installed.replaced))
    notices.complain(*installed.problems)
    _announce(workbench, entry.spec)


def _announce(workbench: Workbench, name: str) -> None:
    # i18n: {name} is the name of a skin or the code of a language.
    workbench.notices.show_note(tr("Installed {name}.", name=name))


def _settings_for(entry: SkinEntry) -> dict[str, Any]:
    """Loose strips change only their own parts; a skin with anything more is meant whole."""
    skin = find_skins(entry.spec)[0]
    if (
        skin.pens
        or skin.base
        or skin.extras != Extras()
        or skin.borrowed
        or len(entry.roles) in (0, len(Role))
    ):
        return whole_skin(entry.spec)
    return {part: entry.spec for role in entry.roles for part in _PARTS[role]}
