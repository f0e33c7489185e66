"""Taking in files that were dropped on the window, or chosen with Open."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from muimine import progress
from muimine.content import translations
from muimine.content.skins.install import InstalledSkin, install
from muimine.content.skins.library import SkinEntry, find_skins
from muimine.content.skins.pack import is_pack
from muimine.content.skins.strips import Role
from muimine.errors import Problem, blaming
from muimine.i18n import tr
from muimine.store.backup import holds_database
from muimine.store.settings import whole_skin
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.backup import offer_import
from muimine.workbench.workbench import Workbench

_PARTS = {
    Role.FIELD: ("field_skin",),
    Role.FACE: ("face_skin",),
    Role.DIGITS: ("mines_skin", "time_skin"),
}


def open_files(
    workbench: Workbench, applications: Sequence[Application], paths: Sequence[Path]
) -> None:
    """Each goes to the application that wants it. A catalog or a skin is installed and used."""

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
            if path.is_file() and not is_pack(path):
                raise Problem(tr("MUIMine cannot open this kind of file."))
            return partial(_use_skin, workbench, install(path))
    except Problem as problem:
        return partial(workbench.notices.complain, problem)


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
    """Loose strips change only their own parts; a skin with colours or a base is meant whole."""
    skin = find_skins(entry.spec)[0]
    if skin.pens or skin.base or skin.borrowed or len(entry.roles) in (0, len(Role)):
        return whole_skin(entry.spec)
    return {part: entry.spec for role in entry.roles for part in _PARTS[role]}
