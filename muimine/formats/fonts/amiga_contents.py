"""An Amiga `.font` file, which only lists the files that hold a typeface's sizes."""

import re
import struct
from collections.abc import Callable
from typing import TypeAlias

from muimine.errors import Problem
from muimine.formats.fonts.amiga import read_size_file
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.limits import damaged
from muimine.i18n import tr

Beside: TypeAlias = Callable[[str], bytes | None]
"""Reads a file by its path from the font's folder, whatever its case. None if it is not there."""

# One of three ids, and then a count: either none, or under 256 and followed by a path.
_START = re.compile(rb"\x0f[\x00\x02\x03]\x00(\x00\Z|\x00\x00|.[ -\xff])|\x0f\x03\x00\x00", re.S)
_OUTLINE = b"\x0f\x03"
_COUNT, _ENTRIES_AT = slice(2, 4), 4
_ENTRY = struct.Struct(">256sH2x")


def is_contents_file(start: bytes) -> bool:
    return bool(_START.match(start))


def read_contents_file(data: bytes, beside: Beside, size: int) -> BitmapFont:
    """Of the sizes whose files are there, the one nearest to `size`. A tie goes to the smaller."""
    listed = sorted(_entries(data), key=lambda entry: (abs(entry[0] - size), entry))
    for _, path in listed:
        if (found := beside(path)) is not None:
            font = read_size_file(found)
            return font._replace(name=path.rpartition("/")[0] or font.name)
    if data.startswith(_OUTLINE):
        raise Problem(tr("This is an Amiga outline font, with no bitmap sizes to use."))
    if not listed:
        raise damaged()
    # i18n: {file} is the path of one size of an Amiga font, such as Jubilee/13.
    cause = tr("The files with this font's sizes, such as {file}, are missing.", file=listed[0][1])
    raise Problem(cause)


def _entries(data: bytes) -> list[tuple[int, str]]:
    """The height and the path of each size."""
    end = _ENTRIES_AT + int.from_bytes(data[_COUNT]) * _ENTRY.size
    if end > len(data):
        raise damaged()
    return [(height, _path(path)) for path, height in _ENTRY.iter_unpack(data[_ENTRIES_AT:end])]


def _path(field: bytes) -> str:
    """Without a volume, such as `FONTS:`."""
    return field.partition(b"\0")[0].decode("latin-1").rpartition(":")[2]
