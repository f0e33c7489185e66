"""A backup as a zip file, written and unpacked piece by piece, and within limits."""

from __future__ import annotations

import os
import re
import stat
import struct
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from muimine import progress
from muimine.content.files import KB, MB, too_large, writing_atomically
from muimine.content.user_files import folded, is_user_file
from muimine.errors import Problem, blaming
from muimine.formats.archives.archive import safe_path
from muimine.i18n import tr

SIGNATURE = b"PK\3\4"
DATABASE = "muimine.db"
MAX_FILES = 20_000
MAX_BYTES = 1024 * MB
MAX_FILE_BYTES = 256 * MB

_MAX_DIRECTORY = 8 * MB
_LEADS_OUTSIDE = re.compile(r"^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)", re.IGNORECASE)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Others unpack without limit.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError)


def write_zip(target: Path, files: Mapping[str, Path]) -> None:
    """Whole or not at all, and never one that `unpack_zip` would refuse."""
    members = []
    for name, file in files.items():
        with blaming(file):
            members.append(zipfile.ZipInfo.from_file(file, name, strict_timestamps=False))
    with writing_atomically(target) as output, zipfile.ZipFile(output, "w") as archive:
        _check_limits(members)
        for member, file in zip(_in_turn(members), files.values(), strict=True):
            member.compress_type = zipfile.ZIP_DEFLATED
            with blaming(file):
                original = file.open("rb")
            with original, archive.open(member, "w") as packed:
                _copy(original, packed, member.file_size)


def unpack_zip(backup: Path, folder: Path) -> None:
    """The database and the user's files, under names that suit every disk. The rest is left."""
    try:
        with backup.open("rb") as file:
            entries = _count_entries(file)
            with zipfile.ZipFile(file) as archive:
                if len(archive.infolist()) != entries:
                    raise _damaged()  # One entry with a wrong length can hide those after it.
                _unpack(archive, folder)
    except _BAD_ZIP as error:
        raise _damaged() from error


def has_database(path: Path) -> bool:
    """Whether a zip lists our database. One that cannot be listed is for its reader to refuse."""
    with suppress(Problem, OSError, *_BAD_ZIP), path.open("rb") as file:
        _count_entries(file)
        with zipfile.ZipFile(file) as archive:
            return DATABASE in archive.namelist()
    return False


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    if DATABASE not in archive.namelist():
        raise Problem(tr("This is neither a backup nor a MUIMineLevelData file."))
    _check_limits(members)
    for member in members:
        is_readable = member.compress_type in _METHODS and member.header_offset >= 0
        if not is_readable or _LEADS_OUTSIDE.search(member.filename):
            raise _damaged()
        archive.open(member).close()  # Compares the name with its copy beside the data.
    wanted = [member for member in members if _is_wanted(member)]
    names = _portable_paths(member.filename for member in wanted)
    for member, name in zip(_in_turn(wanted), names, strict=True):
        (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, target.open("xb") as unpacked:
            _copy(packed, unpacked, member.file_size)
        with suppress(OverflowError, OSError):  # Of two catalogs for a language, the newer wins.
            os.utime(target, (time.time(), time.mktime((*member.date_time, 0, 0, -1))))


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    path = safe_path(member.filename) or ""
    is_ours = member.filename == DATABASE or is_user_file(path.partition("/")[0])
    return is_ours and not stat.S_ISLNK(member.external_attr >> 16)


def _portable_paths(names: Iterable[str]) -> Iterator[PurePosixPath]:
    """Names that one disk tells apart and another would not get a number."""
    chosen: dict[tuple[PurePosixPath, str], PurePosixPath] = {}
    uses: Counter[str] = Counter()
    for name in names:
        path = PurePosixPath()
        for part in re.split(r"[/\\]", name):
            if (path, part) not in chosen and (safe := safe_path(part)):
                chosen[path, part] = _unused(path / safe, uses)
            path = chosen.get((path, part), path)
        yield path


def _unused(path: PurePosixPath, uses: Counter[str]) -> PurePosixPath:
    key = folded(str(path))
    uses[key] += 1
    return path if uses[key] == 1 else _unused(path.with_stem(f"{path.stem}-{uses[key]}"), uses)


def _check_limits(members: Sequence[zipfile.ZipInfo]) -> None:
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
        raise _too_much()
    for member in members:
        if member.file_size > MAX_FILE_BYTES:
            raise Problem(f"{member.filename}: {too_large(MAX_FILE_BYTES).cause}")


def _count_entries(file: IO[bytes]) -> int:
    """By the zip's last record, which also warns of a directory that is too long to be read.

    The Zip64 form of that record is only for more files or bytes than a backup may have.
    """
    file.seek(max(0, file.seek(0, os.SEEK_END) - 65 * KB))
    before, found, record = file.read().rpartition(b"PK\5\6")
    if not found:
        raise _damaged()
    entries, directory_bytes = struct.unpack_from("<6xHI", record)
    if directory_bytes > _MAX_DIRECTORY or before[-20:].startswith(b"PK\6\7"):
        raise _too_much()
    return int(entries)


def _in_turn(members: Sequence[zipfile.ZipInfo]) -> Iterator[zipfile.ZipInfo]:
    """Each with a part of the gauge that suits its size."""
    total, done = sum(member.file_size for member in members) or 1, 0
    for member in members:
        with progress.part(done / total, (done := done + member.file_size) / total):
            yield member


def _copy(source: IO[bytes], target: IO[bytes], size: int) -> None:
    while chunk := source.read(MB):
        target.write(chunk)
        progress.report(source.tell(), size)


def _too_much() -> Problem:
    # i18n: {files} is 20000, and {size} is 1 GB.
    cause = tr("A backup may hold at most {files} files and {size}.", files=MAX_FILES, size="1 GB")
    return Problem(cause)


def _damaged() -> Problem:
    return Problem(tr("The archive is damaged or cut short."))
