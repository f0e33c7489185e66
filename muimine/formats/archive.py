"""Zip and LHA archives, unpacked in memory and within limits."""

from __future__ import annotations

import re
import stat
from collections.abc import Iterator
from io import BytesIO

from muimine.errors import Problem
from muimine.formats.text import decode_text
from muimine.i18n import tr

MAX_FILES = 2000
MAX_UNPACKED = 64 * 1024 * 1024

_MAX_ENTRIES = 3 * MAX_FILES  # Folders and links are not files, but they take time too.
_MAX_PATH = 1024
_ENCRYPTED = 1
_LHA_METHOD = re.compile(rb"..-l[hz][0-9a-z]-", re.DOTALL)
_NOT_PORTABLE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def is_archive(start: bytes) -> bool:
    return _is_zip(start) or bool(_LHA_METHOD.match(start))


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
        raise _damaged() from error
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


def check_limits(*, entries: int, files: int, size: int) -> None:
    if files > MAX_FILES or entries > _MAX_ENTRIES:
        # i18n: A pack is a folder or an archive of skins. {limit} is 2000.
        raise Problem(tr("The pack has more than the limit of {limit} files.", limit=MAX_FILES))
    if size > MAX_UNPACKED:
        raise Problem(tr("The pack is larger than the limit of 64 MB when unpacked."))


def _is_zip(start: bytes) -> bool:
    return start.startswith((b"PK\3\4", b"PK\5\6"))


def _damaged() -> Problem:
    return Problem(tr("The archive is damaged or cut short."))


def _unknown_method() -> Problem:
    return Problem(tr("The archive is encrypted, or packed in a way that cannot be read."))


def _zip_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    import zipfile

    # Opening reads the whole directory, however long, so its entries are counted first.
    check_limits(entries=data.count(b"PK\1\2"), files=0, size=0)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if not member.filename.endswith(("/", "\\"))
            and not stat.S_ISLNK(member.external_attr >> 16)
        ]
        check_limits(entries=0, files=len(members), size=sum(each.file_size for each in members))
        # With the other methods, zipfile unpacks without limit before it looks at the size.
        bounded = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        for member in members:
            if member.flag_bits & _ENCRYPTED or member.compress_type not in bounded:
                raise _unknown_method()
            with archive.open(member) as file:
                yield member.filename, file.read(member.file_size + 1)


def _lha_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    """unretro has no limits and passes over what it cannot read, so it gets one file at a time."""
    from urllib.parse import unquote_to_bytes

    import unretro

    for member, size in _lha_members(data):
        entries = list(unretro.Loader(data=member + b"\0", name="pack.lha").with_max_depth(1))
        if len(entries) != 1 or entries[0].size != size:
            raise _damaged()
        name, _, _comment = unquote_to_bytes(entries[0].relative_path).partition(b"\0")
        yield decode_text(name), entries[0].read()


def _lha_members(data: bytes) -> list[tuple[bytes, int]]:
    """Each file's header and packed data, with the size that it unpacks to."""
    members: list[tuple[bytes, int]] = []
    at = entries = total = 0
    while _LHA_METHOD.match(data, at):
        packed, size = _number(data, at + 7, 4), _number(data, at + 11, 4)
        end = at + _lha_header_size(data, at) + packed
        if data[at + 2 : at + 7] != b"-lhd-":  # Folders and links have this method.
            members.append((data[at:end], size))
            total += size
        entries += 1
        check_limits(entries=entries, files=len(members), size=total)
        at = end
    if at > len(data) or data[at : at + 1] not in (b"", b"\0", b"\x1a"):
        raise _damaged()
    return members


def _lha_header_size(data: bytes, at: int) -> int:
    level = data[at + 20]
    if level > 3:
        raise _damaged()
    size = (data[at] + 2, data[at] + 2, _number(data, at, 2), _number(data, at + 24, 4))[level]
    if size < 22:
        raise _damaged()
    return size


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "little")
