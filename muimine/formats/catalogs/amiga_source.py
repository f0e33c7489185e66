"""The sources of Amiga catalogs: a .cd gives each message's name and id, a .ct translates them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from muimine.errors import Problem
from muimine.formats.catalogs.amiga_catalog import MAX_MESSAGES, AmigaCatalog
from muimine.formats.catalogs.amiga_encodings import UTF8, choose_encoding, decode
from muimine.formats.catalogs.messages import damaged_catalog, expected, too_many_messages
from muimine.formats.text import decode_text
from muimine.i18n import tr

_MAX_LINES = 10 * MAX_MESSAGES
_LOST = "\ufffd"  # What an editor that did not know the encoding made of a letter.
_ESCAPES = dict(zip("nrtbfvagec", "\n\r\t\b\f\v\a\a\x1b\x9b", strict=True))
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)
_HEADING = re.compile(r"([A-Za-z_]\w*+)\s*+(?:\(([^/)]*+)[^)]*+\)\s*+)?(?:;.*)?", re.ASCII)
_ID = re.compile(r"(\+?)\s*(?:(?:\$|0[xX])([0-9a-fA-F]{1,8})|(\d{1,10}))", re.ASCII)


class SourceEntry(NamedTuple):
    """One message in a .cd or .ct file."""

    name: str
    id: int | None  # Only a .cd gives these.
    text: str
    line: int


class Source(NamedTuple):
    """The contents of an Amiga catalog's source, a .cd or a .ct file."""

    language: str
    entries: list[SourceEntry]
    left_out: tuple[Problem, ...] = ()  # For each entry whose text was damaged, and is now empty.

    @property
    def is_description(self) -> bool:
        """Whether it is a .cd. A .ct may keep some of the brackets, but it names its language."""
        has_ids = all(entry.id is not None for entry in self.entries)
        return has_ids and self.language.lower() in ("", "english")

    def ids(self) -> dict[str, int]:
        return {entry.name.upper(): entry.id for entry in self.entries if entry.id is not None}

    def compile(self, ids: Mapping[str, int]) -> AmigaCatalog:
        """`ids` is keyed by names in capitals. Unknown names and empty texts are left out."""
        named = {entry.name.upper(): entry.text for entry in self.entries if entry.text}
        strings = {ids[name]: text for name, text in named.items() if name in ids}
        return AmigaCatalog(self.language, strings, self.left_out)


def read_source(data: bytes, likely_language: str = "") -> Source:
    """Either kind of file. `likely_language` chooses the encoding if it names no language."""
    text, is_unicode = _as_text(data)
    commands, raw_entries = _split(text)
    if not raw_entries and not commands:
        raise Problem(tr("The file is empty."))
    language = commands.get("language", "").partition(";")[0].strip().strip('"')
    language = "" if _LOST in language else language
    number = re.match(r"\d{1,5}", commands.get("codeset", ""), re.ASCII)
    code_set = int(number[0]) if number else 0
    left_out = tuple(_left_out(entry) for entry in raw_entries if _LOST in entry.text)
    entries = [
        entry._replace(text="" if _LOST in entry.text else _ESCAPE.sub(_resolve, entry.text))
        for entry in raw_entries
    ]
    if is_unicode:
        return Source(language, entries, left_out)
    texts = "".join(entry.text for entry in entries).encode("latin-1")
    spoken = (language or likely_language).encode("latin-1")
    # Text that is really UTF-8 has been decoded already, so that code set has no more to say.
    encoding = choose_encoding(0 if code_set == UTF8 else code_set, spoken, texts)

    def decoded(raw: str) -> str:
        if code_set == UTF8:
            with suppress(UnicodeDecodeError):  # Except for bytes that were written as escapes.
                return raw.encode("latin-1").decode()
        return decode(raw.encode("latin-1"), encoding)

    entries = [entry._replace(text=decoded(entry.text)) for entry in entries]
    return Source(decoded(language), entries, left_out)


def _left_out(entry: SourceEntry) -> Problem:
    # i18n: {name} is a message's name, such as MSG_LEVEL_BEGINNER.
    cause = tr("{name} is left out: an editor has replaced its accented letters.", name=entry.name)
    return Problem(cause, line=entry.line)


def _as_text(data: bytes) -> tuple[str, bool]:
    """The file's text, and whether its characters are real ones or only stand for its bytes."""
    text = decode_text(data)
    is_wide = b"\0" in data[:4] or data.startswith((b"\xff\xfe", b"\xfe\xff"))
    with suppress(UnicodeDecodeError):
        if not is_wide:
            data.decode()
        # An editor that took the file for Latin-1 has kept its bytes, so they can still be read.
        return text, max(text.replace(_LOST, ""), default="") > "\xff"
    return decode_text(data.removeprefix(b"\xef\xbb\xbf").decode("latin-1").encode()), False


def _split(text: str) -> tuple[dict[str, str], list[SourceEntry]]:
    if text.count("\n") > _MAX_LINES:
        raise too_many_messages()
    commands: dict[str, str] = {}
    entries: list[SourceEntry] = []
    lines = enumerate(text.split("\n"), 1)
    last_id = -1
    for number, line in lines:
        line = line.strip(" \t\0")
        if not line or line[0] == ";":
            continue
        if line[0] == "#":
            word, *value = _joined(line, lines).lstrip("#").split(None, 1) or [""]
            commands.setdefault(word.lower(), "".join(value))
            continue
        heading = _HEADING.fullmatch(line)
        if not heading:
            raise expected("MSG_...", number)
        if len(entries) == MAX_MESSAGES:
            raise too_many_messages(number)
        own_id = None
        if heading[2] is not None:
            own_id = last_id = _id(heading[2].strip(), last_id, number)
        entries.append(
            SourceEntry(heading[1], own_id, _joined(next(lines, (0, ""))[1], lines), number)
        )
    return commands, entries


def _joined(line: str, lines: Iterator[tuple[int, str]]) -> str:
    """A last backslash that is not itself escaped joins the next line."""
    parts = []
    while (len(line) - len(line.rstrip("\\"))) % 2:
        parts.append(line[:-1])
        line = next(lines, (0, ""))[1]
    return "".join([*parts, line])


def _id(field: str, last: int, line: int) -> int:
    if not field:
        return last + 1
    found = _ID.fullmatch(field)
    if not found:
        raise damaged_catalog(line)
    return (last if found[1] else 0) + (int(found[2], 16) if found[2] else int(found[3]))


def _resolve(escape: re.Match[str]) -> str:
    octal, hexadecimal, other = escape.groups()
    if other:
        return _ESCAPES.get(other, other)
    return chr(int(octal, 8) & 0xFF if octal else int(hexadecimal, 16))
