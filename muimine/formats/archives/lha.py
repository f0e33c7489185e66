"""LHA, the Amiga's usual archive.

unretro does the unpacking. It has no limits, checks no checksum and is silent about files that it
cannot read, so the headers are read here and it is handed one file at a time. Bad data raises
`ValueError` or `IndexError`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from muimine.errors import Problem
from muimine.i18n import tr

_HEADER = re.compile(rb"..-l[hz][0-9a-z]-", re.DOTALL)
_SMALLEST_HEADER = 24
_FOLDER_OR_LINK = b"-lhd-"
_NAME_FIELD, _FOLDER_FIELD = 1, 2


class Member(NamedTuple):
    """One entry of an LHA archive, still packed."""

    name: bytes
    size: int
    checksum: bytes
    packed: bytes
    """With its header."""

    @property
    def is_file(self) -> bool:
        return self.packed[2:7] != _FOLDER_OR_LINK

    def unpack(self) -> bytes | None:
        """None if it is damaged, or is itself an archive: unretro gives those up to nobody."""
        try:
            import unretro
        except ImportError as error:
            # i18n: Keep the command as it is.
            cause = tr("LHA archives need a part that is not installed: pip install unretro")
            raise Problem(cause) from error

        entries = unretro.Loader(data=self.packed + b"\0", name="pack.lha").with_max_depth(1)
        for entry in entries:
            data: bytes = entry.read()
            if len(data) == self.size and _passes_crc16(data + self.checksum):
                return data
        return None


def is_lha(start: bytes) -> bool:
    return bool(_HEADER.match(start))


def members(data: bytes) -> Iterator[Member]:
    at = 0
    while _HEADER.match(data, at):
        member = _member(data, at)
        yield member
        at += len(member.packed)
    if data[at : at + 1] not in (b"", b"\0", b"\x1a"):  # The end mark, or a modem's padding.
        raise ValueError("a header is damaged")


def _member(data: bytes, at: int) -> Member:
    def number(offset: int, size: int) -> int:
        return int.from_bytes(data[at + offset : at + offset + size], "little")

    level = data[at + 20]
    header = (data[at] + 2, data[at] + 2, number(0, 2), number(24, 4))[level]
    end = at + header + number(7, 4)
    if header < _SMALLEST_HEADER or end > len(data):
        raise ValueError("a file is cut short")
    packed = data[at:end]
    # Levels 0 and 1 have a name before the checksum. All but level 0 may have named fields too.
    name = packed[22 : 22 + packed[21]] if level < 2 else b""
    checksum = packed[22 + len(name) :][:2] if level < 2 else packed[21:23]
    first_field = (0, header - 2, 24, 28)[level]
    fields = _fields(packed, first_field, width=4 if level == 3 else 2) if level else {}
    name, _, _comment = fields.get(_NAME_FIELD, name).partition(b"\0")
    path = (fields.get(_FOLDER_FIELD, b"") + b"/" + name).replace(b"\xff", b"/")
    return Member(path, number(11, 4), checksum, packed)


def _fields(packed: bytes, at: int, width: int) -> dict[int, bytes]:
    """A chain of size, kind and content, which ends at a size of 0. Each kind comes once."""
    fields: dict[int, bytes] = {}
    for _ in range(256):
        size = int.from_bytes(packed[at : at + width], "little")
        if size <= width:
            break
        fields[packed[at + width]] = packed[at + width + 1 : at + size]
        at += size
    return fields


def _passes_crc16(data: bytes) -> bool:
    """Whether data that ends in its CRC divides by (x + 1)(x^15 + x^14 + 1), the CRC's polynomial.

    A loop over the bytes would take seconds for a large pack. Modulo the second factor,
    1 = x^14k + x^15k whenever k is a power of two, so whole stretches of bits fold away at once.
    """
    bits = int.from_bytes(data, "little")
    if bits.bit_count() % 2:
        return False
    while bits.bit_length() > 15:
        k = 1 << (bits.bit_length() // 60).bit_length()
        low = bits & ((1 << 14 * k) - 1)
        bits = (bits >> 14 * k) ^ low ^ (low << k)
    return bits == 0
