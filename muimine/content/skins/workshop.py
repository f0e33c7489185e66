"""Writing skins out, for their makers."""

from __future__ import annotations

from pathlib import Path

from muimine import progress
from muimine.content.files import unused_name, write_atomically
from muimine.content.skins.imagery import Imagery
from muimine.content.skins.install import drafting, user_folder
from muimine.content.skins.library import named
from muimine.content.skins.names import SCRIPT
from muimine.content.skins.script import write_script
from muimine.content.skins.skin import Skin
from muimine.content.skins.strips import Role, join
from muimine.errors import Problem, UsageProblem, blaming
from muimine.formats.archives.archive import safe_path
from muimine.formats.pictures.picture import write_png
from muimine.i18n import tr


def skin_files(imagery: Imagery, skin: Skin) -> dict[str, bytes]:
    """A whole skin that needs no base, with the credits of `skin`."""
    strips = {Role.FIELD: imagery.field, Role.FACE: imagery.face, Role.DIGITS: imagery.mines}
    files = {f"{role}.png": write_png(join(tiles)) for role, tiles in progress.each(strips.items())}
    return files | {SCRIPT: write_script(skin.title, skin.author, skin.licence, imagery.pens)}


def start_skin(name: str, files: dict[str, bytes]) -> Path:
    """Make a new folder among the user's skins."""
    if "/" in name or name != name.strip() or safe_path(name) != name:
        # i18n: {name} is what the user typed.
        raise UsageProblem(tr("{name} cannot be the name of a folder.", name=name))
    if named(name):
        # i18n: {name} is what the user typed.
        raise Problem(tr("There is already a skin called {name}.", name=name))
    with drafting(name, files) as draft:
        return draft.rename(user_folder() / name)


def write_files(folder: Path, files: dict[str, bytes]) -> list[Path]:
    """Return where any files that were in the way are kept: they may be somebody's painting."""
    backups = []
    for name, data in files.items():
        path = folder / name
        with blaming(path):
            if path.is_file() and (old := path.read_bytes()) != data:
                backups.append(unused_name(path, "backup"))
                write_atomically(backups[-1], old)
        write_atomically(path, data)
    return backups
