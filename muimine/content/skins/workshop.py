"""Writing skins out, for their makers."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from muimine import progress
from muimine.content.files import unused_name, write_atomically
from muimine.content.skins.install import drafting, user_folder
from muimine.content.skins.library import named
from muimine.content.skins.pack import open_pack
from muimine.errors import Problem, UsageProblem, blaming
from muimine.formats.archives.archive import safe_path
from muimine.i18n import tr

_PREVIEW = "preview.png"


def zipped_pack(pack: Path, preview: bytes, target: Path) -> bytes:
    """All of a pack's files, but for `target` if that lies among them, and a new preview."""
    import zipfile

    opened, archive = open_pack(pack), BytesIO()
    kept = [
        file
        for file in opened.files
        if file.casefold() != _PREVIEW and opened.place(file).resolve() != target.resolve()
    ]
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for file in progress.each(sorted(kept)):
            writer.writestr(file, opened.read(file))
        writer.writestr(_PREVIEW, preview)
    return archive.getvalue()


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
