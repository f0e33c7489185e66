"""Changing one translation in a .po file, and no other byte of it."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

from muimine.errors import Problem
from muimine.formats.catalogs.messages import Message, declared_charset, named_charset
from muimine.formats.catalogs.po import PoEntry, entry_lines, field_lines, read_entries, text_lines
from muimine.formats.text import decode_text
from muimine.i18n import tr

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_FLAGS = re.compile(r"^[^\S\n]*+#,([^\r\n]*+)\r*\n", re.MULTILINE)
_TEXT_FIELD = re.compile(r'msgstr(?: *\[\d+\])?(?:\s*+"(?:[^"\\\n]|\\.)*+")++')

_Change = tuple[int, int, str]  # A stretch of the file's text, and what takes its place.


def with_translation(data: bytes, message: Message) -> bytes:
    """The file with `message.texts` in its entry, which is added at the end if it has none."""
    encoding = _encoding(data)
    text = data.decode(encoding)
    source, charset = _regular(text), declared_charset(data)
    newline = found[0] if (found := re.search(r"\r*\n|\r", text)) else "\n"
    twins = [entry for entry in read_entries(source, charset) if entry.message.key == message.key]
    if twins:  # The last with a translation is the one that the game reads.
        entry = max(reversed(twins), key=lambda twin: twin.message.is_translated)
        changes = [*_not_fuzzy(source, entry), *_new_texts(source, entry, message)]
    else:
        end = len(text.removesuffix("\x1a"))
        gap = "\n" * (1 if source[:end].endswith("\n") else 2)
        added = gap + "".join(f"{line}\n" for line in entry_lines(message))
        changes = [*_obsolete_as_comment(source, message, charset), (end, end, added)]
    for start, end, new in reversed(changes):
        text = text[:start] + new.replace("\n", newline) + text[end:]
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        # i18n: {encoding} is such as ISO-8859-1, {character} is one, and {command} is to be typed.
        cause = tr(
            "This file's encoding, {encoding}, has no {character}. For a copy in UTF-8: {command}",
            encoding=encoding,
            character=text[error.start],
            command="muimine catalog convert",
        )
        raise Problem(cause) from None


def _encoding(data: bytes) -> str:
    """One in which the file reads as it does for the game, and is written back unchanged."""
    # A file that is still all ASCII must go on in the encoding that it names.
    named = named_charset(data) if data.isascii() and b"\0" not in data else declared_charset(data)
    usual = decode_text(data)[:200].split()[:-1]
    for encoding in filter(None, (named, "utf-8", *_WIDE, "cp1252", "latin-1")):
        with suppress(LookupError, UnicodeError):
            text = data.decode(encoding)
            reads_alike = encoding == named or _regular(text).split()[: len(usual)] == usual
            if reads_alike and "\0" not in text[:200] and text.encode(encoding) == data:
                return codecs.lookup(encoding).name
    return "latin-1"


def _regular(text: str) -> str:
    """Text that the reader understands, with every character still in its place."""
    return re.sub(r"\A\ufeff|\x1a\Z", " ", re.sub(r"\r(?!\r*\n)", "\n", text))


def _not_fuzzy(source: str, entry: PoEntry) -> Iterator[_Change]:
    own_notes = max(entry.start, source.rfind("\n#~", entry.start, entry.after_english))
    for line in _FLAGS.finditer(source, own_notes, entry.after_english):
        flags = line[1].split(",")
        if (others := [flag for flag in flags if flag.strip() != "fuzzy"]) != flags:
            yield (*line.span(1), ",".join(others)) if others else (*line.span(), "")


def _new_texts(source: str, entry: PoEntry, message: Message) -> list[_Change]:
    """A plural form that stays the same keeps its wrapping."""
    old, after_msgid = entry.message, entry.after_english
    if old.plural != message.plural or len(old.texts) != len(message.texts):
        plural = field_lines("msgid_plural", message.plural) if message.plural else []
        end = len(source[: entry.end].rstrip())
        return [(after_msgid, end, "\n".join([*plural, *text_lines(message)]))]
    spans = [found.span() for found in _TEXT_FIELD.finditer(source, after_msgid, entry.end)]
    keywords = [f"msgstr[{n}]" if message.plural else "msgstr" for n in range(len(old.texts))]
    forms = zip(spans, keywords, old.texts, message.texts, strict=True)
    return [
        (*span, "\n".join(field_lines(keyword, new)))
        for span, keyword, before, new in forms
        if new != before
    ]


def _obsolete_as_comment(source: str, message: Message, charset: str | None) -> list[_Change]:
    """Gettext refuses a message that also stands after `#~`, so that becomes a plain comment."""
    revived = re.sub(r"(?m)^#~(?!\|)", "  ", source).replace("#~|", "#| ")
    with suppress(Problem):
        for entry in read_entries(revived, charset):
            if entry.message.key == message.key:
                marks = re.compile(r"^#(~|,|\|)", re.M).finditer(source, entry.start, entry.end)
                return [(mark.start(1), mark.start(1), " ") for mark in marks]
    return []
