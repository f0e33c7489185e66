"""A folder, an archive or a single picture, seen as a set of files."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Container, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from muimine.content import paths
from muimine.content.files import KB, read_limited
from muimine.content.skins.files import SkinFile
from muimine.content.skins.names import PACK_EXTENSIONS, SCRIPT, names_only_a_role, pack_name
from muimine.content.skins.strips import Role, Strip
from muimine.errors import Problem, blaming
from muimine.formats.archives.archive import (
    MAX_UNPACKED,
    check_limits,
    is_archive,
    is_hidden,
    read_archive,
)
from muimine.formats.pictures.picture import SIGNATURE_SIZE, picture_format, unknown_format
from muimine.formats.text import decode_name
from muimine.i18n import tr


class Pack:
    """The files of a skin, whether they are in a folder, an archive or a single picture."""

    def __init__(self, path: Path, files: Mapping[str, Path | bytes]) -> None:
        self.path = path
        self.name = pack_name(path)
        self.files = files
        """By their paths inside the pack, with `/`. Those on disk are read only when needed."""
        self.bytes_held = sum(len(data) for data in files.values() if isinstance(data, bytes))
        self._by_folder: dict[str, list[str]] = {}
        for file in files:
            self._by_folder.setdefault(posixpath.dirname(file).casefold(), []).append(file)

    def folder(self, name: str) -> list[str]:
        """The files that lie directly in a folder, whatever the letter case of its name."""
        return self._by_folder.get(name.casefold(), [])

    def place(self, file: str) -> Path:
        """What to call one of the files in a message."""
        source = self.files.get(file)
        return source if isinstance(source, Path) else self.path / file

    def read(self, file: str, limit: int = MAX_UNPACKED) -> bytes:
        source = self.files[file]
        if isinstance(source, Path):
            return read_limited(source, limit)
        if len(source) > limit:
            # i18n: {limit} is a size, such as 256 KB.
            cause = tr("The file is larger than the limit of {limit}.", limit=f"{limit // KB} KB")
            raise Problem(cause, file=self.place(file))
        return source

    def is_picture(self, file: str) -> bool:
        source = self.files[file]
        return bool(picture_format(_start(source) if isinstance(source, Path) else source))

    def strip(self, file: str) -> Strip:
        return Strip(self.place(file), [self.skin_file(file)])

    def skin_file(self, file: str) -> SkinFile:
        def beside(name: str) -> bytes | None:
            found = self.find(posixpath.dirname(file), name)
            return self.read(found) if found else None

        return SkinFile(self.place(file), lambda: self.read(file), beside)

    def find(self, folder: str, name: str) -> str | None:
        """The file at a path from a folder. The letter case matters only between two that match."""
        wanted = path_from(folder, name)
        near = self.folder(posixpath.dirname(wanted))
        matches = [file for file in near if file.casefold() == wanted.casefold()]
        return min(matches, key=lambda file: file != wanted, default=None)

    def pictures_in(self, folder: str) -> list[str]:
        """In the order that a person would number them: 2 before 10."""

        def order(file: str) -> list[str]:
            return [part.zfill(9) for part in re.split(r"(\d+)", file.casefold())]

        return sorted(filter(self.is_picture, self.folder(folder)), key=order)


def path_from(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name.replace("\\", "/")))


def passed_over(pack: Pack, folder: str, found: Container[Role]) -> tuple[Problem, ...]:
    """About files such as `field.xcf`, which are named as a missing strip but are no pictures."""
    lacking = [role for role in Role if role not in found]
    files = (file for file in pack.folder(folder) if PurePosixPath(file).stem.casefold() in lacking)
    return tuple(Problem(unknown_format().cause, file=pack.place(file)) for file in files)


def open_pack(path: Path) -> Pack:
    with blaming(path):
        if path.name.casefold() == SCRIPT and path.is_file():
            path = path.parent
        if path.is_dir():
            return Pack(path, _walk(path))
        # A pipe or a device might never answer.
        data = b"" if path.exists() and not path.is_file() else read_limited(path, MAX_UNPACKED)
        if is_archive(data):
            return Pack(path, read_archive(data))
        if picture_format(data):
            # A drawer such as Faces may be all that tells what the picture is for.
            drawer, name = path.absolute().parent.name, decode_name(path.name)
            return Pack(path, {f"{drawer}/" * names_only_a_role(drawer) + name: path})
        raise Problem(tr("A skin must be a folder, a zip or LHA archive, or a picture."))


def looks_like_pack(path: Path) -> bool:
    if path.suffix.casefold() in PACK_EXTENSIONS or paths.is_folder(path):
        return True
    return path.suffix.casefold() != ".info" and _is_archive_or_picture(path)


def is_pack(file: Path) -> bool:
    """By its contents, whatever its extension says."""
    return file.name.casefold() == SCRIPT or _is_archive_or_picture(file)


def _is_archive_or_picture(file: Path) -> bool:
    start = _start(file)
    return is_archive(start) or bool(picture_format(start))


def _start(file: Path) -> bytes:
    """Enough to tell its format by; nothing if it cannot be read."""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as opened:
                return opened.read(SIGNATURE_SIZE)
    return b""


def _walk(root: Path) -> dict[str, Path]:
    """Links are not followed, so a stranger's folder cannot reach outside itself."""
    files: dict[str, Path] = {}
    folders = [(root, "")]
    entries = size = 0
    while folders:
        folder, prefix = folders.pop()
        with os.scandir(folder) as listing:
            for entry in listing:
                entries += 1
                if is_hidden(entry.name):
                    continue
                path, inside = folder / entry.name, prefix + decode_name(entry.name)
                if entry.is_dir(follow_symlinks=False):
                    folders.append((path, f"{inside}/"))
                elif entry.is_file(follow_symlinks=False):
                    files[inside] = path
                    size += entry.stat().st_size
                check_limits(entries=entries, files=len(files), size=size)
    return files
