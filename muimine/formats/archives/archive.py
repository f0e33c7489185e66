"""Zip and LHA archives, unpacked in memory and within limits."""

from __future__ import annotations

import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from muimine import progress
from muimine.errors import Problem
from muimine.formats.archives import lha
from muimine.formats.text import decode_text
from muimine.i18n import tr

MAX_FILES = 2000
MAX_UNPACKED = 64 * 1024 * 1024

_MAX_ENTRIES = 3 * MAX_FILES  # Folders and links are not files, but they take time too.
_MAX_PATH = 1024
_ENCRYPTED, _MARKED_UTF8 = 0x1, 0x800
_NESTED = (".zip", ".lha", ".lzh", ".gz", ".tgz", ".xz", ".tar", ".rar", ".sit", ".hqx", ".img")
_NOT_PORTABLE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def is_archive(start: bytes) -> bool:
    return _is_zip(start) or lha.is_lha(start)


def read_archive(data: bytes) -> dict[str, bytes]:
    """The files by `safe_path`. Links and hidden files are left out."""
    files: dict[str, tuple[str, bytes]] = {}
    try:
        for name, content in _zip_files(data) if _is_zip(data) else _lha_files(data):
            if path := safe_path(name):
                # Many disks cannot hold two names that differ only in letter case.
                files[path.casefold()] = path, content
    except Problem:
        raise
    except Exception as error:  # Each decompressor has errors of its own.
        raise Problem(tr("The archive is damaged or cut short.")) from error
    return dict(files.values())


def safe_path(name: str) -> str | None:
    """`name` as a path that stays inside its folder on every system; None for a hidden file."""
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]
    if len(name) > _MAX_PATH or any(is_hidden(part) for part in parts):
        return None
    parts = [_NOT_PORTABLE.sub("_", part) for part in parts]
    return "/".join(f"_{part}" if _WINDOWS_DEVICE.match(part) else part for part in parts) or None


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def check_limits(*, entries: int = 0, files: int = 0, size: int = 0) -> None:
    if files > MAX_FILES or entries > _MAX_ENTRIES:
        # i18n: A pack is a folder or an archive of skins. {limit} is 2000.
        raise Problem(tr("The pack has more than the limit of {limit} files.", limit=MAX_FILES))
    if size > MAX_UNPACKED:
        raise too_large_unpacked()


def too_large_unpacked() -> Problem:
    return Problem(tr("The pack is larger than the limit of 64 MB when unpacked."))


def _is_zip(start: bytes) -> bool:
    return start.startswith((b"PK\3\4", b"PK\5\6"))


def _unreadable(name: str) -> Problem:
    # i18n: {file} is the name of a file inside an archive.
    cause = tr("{file} is damaged, encrypted or packed in an unusual way.", file=name[:_MAX_PATH])
    return Problem(cause)


def _zip_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    import zipfile

    # Opening reads the whole directory, however long, so its entries are counted first.
    check_limits(entries=data.count(b"PK\1\2"))
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if not member.filename.endswith(("/", "\\"))
            and not stat.S_ISLNK(member.external_attr >> 16)
        ]
        check_limits(files=len(members), size=sum(each.file_size for each in members))
        # With the other methods, zipfile unpacks without limit before it looks at the size.
        bounded = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        for member in progress.each(members):
            if member.flag_bits & _ENCRYPTED or member.compress_type not in bounded:
                raise _unreadable(member.filename)
            with archive.open(member) as file:
                yield _zip_name(member.filename, member.flag_bits), file.read(member.file_size + 1)


def _zip_name(name: str, flags: int) -> str:
    """Unmarked names are in the DOS code page by the standard, but most are really UTF-8."""
    if not flags & _MARKED_UTF8:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


def _lha_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    files: list[lha.Member] = []
    size = 0
    for entries, member in enumerate(lha.members(data), 1):
        if member.is_file:
            files.append(member)
            size += member.size
        check_limits(entries=entries, files=len(files), size=size)
    for member in progress.each(files):
        name, content = decode_text(member.name), member.unpack()
        if content is not None:
            yield name, content
        elif not name.casefold().endswith(_NESTED):
            raise _unreadable(name.lstrip("/"))
