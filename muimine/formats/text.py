"""Reading text as people save it."""

import codecs
import re
from collections.abc import Iterator

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or Latin-1, with or without a BOM, as text whose lines end in LF."""
    text = _decode(data).lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def decode_name(name: str) -> str:
    """A file's name, which an Amiga archive unpacked on Linux leaves in Latin-1."""
    return re.sub("[\udc80-\udcff]", lambda byte: chr(ord(byte[0]) & 0xFF), name)


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, stripped and numbered. Lazily, since there may be millions."""
    number, counted = 1, 0
    for found in re.finditer(r"\S.*", text):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        yield number, found[0].rstrip()


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    # What Windows calls Latin-1 has quotes and dashes where the standard has control codes.
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away: our files are mostly ASCII, so every other byte is zero.
    even, odd = data[0:200:2], data[1:200:2]
    if odd.count(0) * 2 > len(odd) and 0 not in even:
        return "utf-16-le"
    if even.count(0) * 2 > len(even) and 0 not in odd:
        return "utf-16-be"
    return None
