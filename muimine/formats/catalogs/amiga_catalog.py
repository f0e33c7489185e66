"""The Amiga's compiled .catalog files: texts by number."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from muimine.errors import Problem
from muimine.formats.catalogs.amiga_encodings import choose_encoding, decode
from muimine.formats.catalogs.messages import damaged_catalog, too_many_messages
from muimine.formats.iff import read_form

MAX_MESSAGES = 20_000

_ENTRY_HEADER = 8


class AmigaCatalog(NamedTuple):
    """The contents of an Amiga .catalog file: its texts by number."""

    language: str
    strings: dict[int, str]  # With inner NULs and MUI's text codes as they stand.
    left_out: tuple[Problem, ...] = ()  # For each text that was too damaged to use.


def read_amiga_catalog(data: bytes, likely_language: str = "") -> AmigaCatalog:
    """`likely_language` chooses the encoding if the file names no language."""
    form = read_form(data)
    if form.kind != b"CTLG" or b"STRS" not in form.chunks or form.cut_short == b"STRS":
        raise damaged_catalog()
    language = form.chunks.get(b"LANG", b"").partition(b"\0")[0].strip()
    code_set = int.from_bytes(form.chunks.get(b"CSET", b"")[:4])
    entries = _strings(form.chunks[b"STRS"])
    strings = dict(islice(entries, MAX_MESSAGES))
    if next(entries, None):
        raise too_many_messages()
    spoken = language or likely_language.encode()
    encoding = choose_encoding(code_set, spoken, b"".join(strings.values()))
    texts = {number: decode(text, encoding) for number, text in strings.items()}
    return AmigaCatalog(decode(language, encoding), texts)


def _strings(chunk: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + _ENTRY_HEADER <= len(chunk):
        number, length = int.from_bytes(chunk[at : at + 4]), int.from_bytes(chunk[at + 4 : at + 8])
        at += _ENTRY_HEADER
        if at + length > len(chunk):
            raise damaged_catalog()
        # Compilers disagree on how many final NULs count. Inner ones follow a hot key.
        yield number, chunk[at : at + length].rstrip(b"\0")
        at += (length + 3) & ~3
