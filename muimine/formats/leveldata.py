"""`MUIMineLevelData`, in which the Amiga program kept its levels and best times."""

from __future__ import annotations

import struct
from typing import Any, NamedTuple

from muimine.errors import Problem
from muimine.formats.catalogs.amiga_encodings import decode
from muimine.i18n import tr
from muimine.mines.level import Level, Size

_MAGIC = b"MFLEVELS"
_HEADER_BYTES = 16
# A level is its size, a menu id and a pointer that we skip, its name, and three times with names.
# After the Amiga's own layout come those that the same structures have on AROS for x86 and x86-64.
_LAYOUTS = [
    struct.Struct(f"{order}I{skipped}x20s{'i24s' * 3}")
    for order, skipped in ((">", 8), ("<", 8), ("<", 12))
]


class SavedLevel(NamedTuple):
    """A level and its best times, as the Amiga program kept them."""

    level: Level
    """As the file has it: the size is not checked."""
    times: list[tuple[int, str]]
    """Milliseconds and the player's name, best first."""


def is_level_data(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def read_level_data(data: bytes, encoding: str = "latin-1") -> list[SavedLevel]:
    """The file does not say what encoding its names are in."""
    if not is_level_data(data):
        raise Problem(tr("This is not a MUIMineLevelData file."))
    body = data[_HEADER_BYTES:]
    for layout in _LAYOUTS if len(data) >= _HEADER_BYTES else ():
        [count] = struct.unpack_from(f"{layout.format[0]}i", data, len(_MAGIC))
        if count * layout.size == len(body):
            return [
                SavedLevel(Level(_text(name, encoding), _size(word)), _times(slots, encoding))
                for word, name, *slots in layout.iter_unpack(body)
            ]
    raise Problem(tr("The file is damaged or cut short."))


def _size(word: int) -> Size:
    return Size(word & 0xFF, word >> 8 & 0xFF, word >> 16 & 0xFFF)


def _times(slots: list[Any], encoding: str) -> list[tuple[int, str]]:
    pairs = zip(slots[::2], slots[1::2], strict=True)
    return [(seconds * 1000, _text(name, encoding)) for seconds, name in pairs if seconds > 0]


def _text(field: bytes, encoding: str) -> str:
    """What follows the first NUL is left over from a longer name."""
    return decode(field.partition(b"\0")[0], encoding).strip()
