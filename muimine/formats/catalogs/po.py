"""Gettext's .po files.

One is read at every start, and polib takes several times as long to import and to read it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from muimine import progress
from muimine.errors import Problem
from muimine.formats.catalogs.messages import (
    Catalog,
    Message,
    declared_charset,
    decode_as,
    expected,
    make_catalog,
)
from muimine.i18n import tr

_Lines = tuple[str, ...]

_ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_TO_ESCAPES = {ord(char): f"\\{letter}" for letter, char in _ESCAPES.items()}
_ESCAPE = r"(?:\\(?:[0-3]?[0-7]{1,2}|x[0-9a-fA-F]{1,2}))++|\\."
_CONTENT = r'(?:[^"\\\n]++|\\.)*+'
_TEXT = rf'\s*+((?:"{_CONTENT}"\s*+)++)'
_FORM = rf"msgstr *\[(\d\d?)\]{_TEXT}"
# Every part is optional, so that it always matches and what is missing can be named.
_ENTRY = re.compile(
    rf"\s*+((?:#.*+\s*+)*+)(?:msgctxt{_TEXT})?"
    rf"(?:msgid{_TEXT}(?:msgstr{_TEXT}|msgid_plural{_TEXT})?)?"
)


class PoEntry(NamedTuple):
    """A message, and where it stands in the text of its file."""

    message: Message
    start: int  # Of its comments.
    after_english: int
    end: int


def read_po(data: bytes, *, comments: bool = False) -> Catalog:
    """`comments` asks for all that a game does not need: what follows any `#`."""
    charset = declared_charset(data)
    source = decode_as(data, charset)
    messages = [entry.message for entry in read_entries(source, charset, comments)]
    if not messages:
        raise Problem(tr("The file is empty."))
    catalog = make_catalog(messages)
    if not comments:
        return catalog
    twins = (m for m in messages if m.english and catalog.messages[m.key] is not m)
    return _with_obsolete(catalog._replace(obsolete=tuple(twins)), source, charset)


def write_po(catalog: Catalog, remark: str) -> bytes:
    """`remark` opens the file, unless the catalog has an opening comment of its own."""
    fields = "".join(f"{name}: {value}\n" for name, value in catalog.headers.items())
    header = Message("", texts=(fields,), remarks=catalog.remarks or tuple(remark.splitlines()))
    entries = [list(entry_lines(entry)) for entry in (header, *catalog.messages.values())]
    entries += ([_retired(line) for line in entry_lines(entry)] for entry in catalog.obsolete)
    entries += filter(None, [[f"# {line}".rstrip() for line in catalog.closing]])
    return "\n".join("\n".join(lines) + "\n" for lines in entries).encode()


def entry_lines(message: Message) -> Iterator[str]:
    yield from (f"# {remark}".rstrip() for remark in message.remarks)
    yield from (f"#. {comment}" for comment in message.comments)
    yield from (f"#: {file}" for file in message.files)
    if flags := ["fuzzy"] * message.fuzzy + list(message.flags):
        yield f"#, {', '.join(flags)}"
    yield from (f"#| {line}" for line in message.previous)
    if message.context is not None:
        yield from field_lines("msgctxt", message.context)
    yield from field_lines("msgid", message.english)
    if message.plural is not None:
        yield from field_lines("msgid_plural", message.plural)
    yield from text_lines(message)


def text_lines(message: Message) -> list[str]:
    """The `msgstr` of an entry, or each `msgstr[N]`."""
    if message.plural is None:
        return field_lines("msgstr", "".join(message.texts))
    forms = enumerate(message.texts or ("", ""))
    return [line for n, text in forms for line in field_lines(f"msgstr[{n}]", text)]


def field_lines(keyword: str, text: str) -> list[str]:
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    parts = ["", *lines] if len(lines) > 1 else [text]
    first, *rest = (f'"{part.translate(_TO_ESCAPES)}"' for part in parts)
    return [f"{keyword} {first}", *rest]


def _retired(line: str) -> str:
    if line.startswith("#|"):
        return f"#~{line[1:]}"
    return line if line.startswith("#") else f"#~ {line}"


def _with_obsolete(catalog: Catalog, source: str, charset: str | None) -> Catalog:
    """Whatever follows `#~` and is no entry is kept as a comment, which gettext accepts."""
    obsolete, closing = list(catalog.obsolete), list[str]()
    for block in re.finditer(r"^(?:[^\S\n]*+(?:#.*+\n?|\n))++", source, re.MULTILINE):
        lines = [line.strip() for line in block[0].split("\n") if line.strip()]
        end = max((at + 1 for at, line in enumerate(lines) if line.startswith("#~")), default=0)
        text = "\n".join(re.sub(r"^#~(?: ?(\|))?", r"\1", line) for line in lines[:end])
        try:
            entries = read_entries(re.sub(r"(?m)^\|", "#|", text), charset, comments=True)
            obsolete += [entry.message for entry in entries]
        except Problem:
            closing += (line[1:].strip() for line in lines[:end])
        if block.end() == len(source):
            closing += (line[1:].removeprefix(" ") for line in lines[end:])
    return catalog._replace(obsolete=tuple(obsolete), closing=tuple(closing))


def read_entries(source: str, charset: str | None, comments: bool = False) -> Iterator[PoEntry]:
    def unquote(quoted: str) -> str:
        if "\\" not in quoted:
            parts = quoted.split('"')
            return parts[1] if len(parts) == 3 else "".join(parts[1::2])
        parts = [part for part in re.findall(rf'"({_CONTENT})"', quoted) if part]
        return "".join(_unescape(part, charset) if "\\" in part else part for part in parts)

    at, counted, line = 0, 0, 1
    while entry := _ENTRY.match(source, at):
        progress.report(at, len(source))
        notes, context, english, text, plural = entry.groups()
        at, start = entry.end(), entry.end(1)
        if start == len(source):
            return
        if not english:
            raise _expected("msgid", source, at)
        texts = [unquote(text)] if text else []
        while plural and (form := re.compile(_FORM).match(source, at)):
            if int(form[1]) != len(texts):
                raise _expected(f"msgstr[{len(texts)}]", source, at)
            texts.append(unquote(form[2]))
            at = form.end()
        if not texts:
            raise _expected("msgstr[0]" if plural else "msgstr", source, at)
        line, counted = line + source.count("\n", counted, start), start
        message = Message(
            unquote(english),
            context and unquote(context),
            plural and unquote(plural),
            tuple(texts),
            line,
            *(_read_notes(notes) if comments or "fuzzy" in notes else ()),
        )
        yield PoEntry(message, entry.start(1), entry.end(3), at)


def _read_notes(
    notes: str,
) -> tuple[bool, _Lines, _Lines, _Lines, _Lines, _Lines]:
    """The fields of a `Message` from `fuzzy` on."""
    found: dict[str, list[str]] = defaultdict(list)
    for note in map(str.strip, notes.split("\n")):
        mark, rest = note[:2], note[2:]
        if mark == "#~":  # What came before belongs to an obsolete entry.
            found.clear()
        elif mark in ("#.", "#|"):
            found[mark].append(rest.strip())
        elif mark == "#:":
            found[mark] += rest.split()
        elif mark == "#,":
            found[mark] += filter(None, map(str.strip, rest.split(",")))
        elif mark:
            found["#"].append(note[1:].removeprefix(" "))
    comments, files, remarks, previous = (tuple(found[mark]) for mark in ("#.", "#:", "#", "#|"))
    flags = tuple(flag for flag in found["#,"] if "fuzzy" not in flag)
    return len(flags) < len(found["#,"]), comments, files, remarks, flags, previous


def _expected(keyword: str, source: str, at: int) -> Problem:
    before, rest = source[:at].rpartition("\n")[2], source[at:].partition("\n")[0]
    line = source.count("\n", 0, at) + 1
    if rest and (before.strip() or rest.startswith((keyword, '"'))):
        cause = tr('A text must stand between two " marks, and one inside it is written \\".')
        return Problem(cause, line=line)
    return expected(keyword, line)


def _unescape(text: str, charset: str | None) -> str:
    return re.sub(_ESCAPE, lambda found: _resolve(found[0], charset), text)


@lru_cache(maxsize=1024)
def _resolve(escape: str, charset: str | None) -> str:
    """One escaped character, or a run of escaped bytes."""
    if len(escape) == 2 and escape[1] not in "01234567":
        return _ESCAPES.get(escape[1], escape[1])
    codes = escape.split("\\")[1:]
    data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
    return data.decode() if data.isascii() else decode_as(data, charset)
