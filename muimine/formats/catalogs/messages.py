"""Messages and their translations, whatever kind of file they came from."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from muimine.errors import Problem
from muimine.formats.catalogs.languages import assumed_plural_forms, language_code
from muimine.formats.text import decode_text
from muimine.i18n import tr

Key: TypeAlias = tuple[str | None, str]  # A context and an English text.

_MAX_PLURAL_FORMS = 10
# Those that we look at, which may be written in any letter case.
_HEADERS = {name.lower(): name for name in ("Language", "Plural-Forms", "Content-Type")}
# Python also has codecs that are not character sets, such as punycode and unicode_escape.
_CHARSETS = (b"iso", b"latin", b"cp", b"windows", b"koi8", b"euc", b"shift", b"gb", b"big5", b"mac")


class Message(NamedTuple):
    """One English text, with its translations and the notes that go with it."""

    english: str
    context: str | None = None
    plural: str | None = None
    texts: tuple[str, ...] = ()  # The translation: one text, or one for each plural form.
    line: int | None = None
    fuzzy: bool = False
    comments: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # The translator's own comments.
    flags: tuple[str, ...] = ()  # Other than fuzzy.
    previous: tuple[str, ...] = ()  # The `#|` lines, with the English that a fuzzy text was for.

    @property
    def key(self) -> Key:
        return self.context, self.english

    @property
    def is_translated(self) -> bool:
        return bool(self.texts) and all(self.texts) and not self.fuzzy


class PluralRule(NamedTuple):
    """How a language chooses among its plural forms."""

    forms: int
    formula: Callable[[int], int]

    def form(self, n: int) -> int | None:
        try:
            form = self.formula(n)
        except ZeroDivisionError:
            return None
        return form if 0 <= form < self.forms else None

    def counts(self) -> list[list[int]]:
        """For each form, the numbers up to 1000 that take it."""
        chosen = [self.form(n) for n in range(1001)]
        return [[n for n, its in enumerate(chosen) if its == form] for form in range(self.forms)]


class Catalog(NamedTuple):
    """The messages of one language, from any kind of file."""

    headers: dict[str, str]
    messages: dict[Key, Message]
    remarks: tuple[str, ...] = ()  # The comment that opens the file.
    obsolete: tuple[Message, ...] = ()  # Not used: after `#~`, or hidden by a later entry.
    closing: tuple[str, ...] = ()  # Comments that belong to no entry.
    left_out: tuple[Problem, ...] = ()  # For each text that was too damaged to use.

    @property
    def language(self) -> str | None:
        return language_code(self.headers.get("Language", ""))

    def plural_rule(self) -> PluralRule:
        stated = self.headers.get("Plural-Forms", "")
        if not stated or "INTEGER" in stated:  # As gettext's own templates leave it.
            stated = assumed_plural_forms(self.language or "en")
        return _read_plural_rule(stated)


def make_catalog(messages: Sequence[Message]) -> Catalog:
    """Gettext keeps the headers as the translation of the empty message."""
    by_key = {(message.context, message.english): message for message in messages}
    if len(by_key) < len(messages):  # An empty twin must not hide a translation.
        by_key |= {message.key: message for message in messages if message.is_translated}
    header = by_key.pop((None, ""), Message(""))
    fields = (line.partition(":") for line in "".join(header.texts).split("\n"))
    headers = {name.strip(): value.strip() for name, colon, value in fields if colon}
    headers = {_HEADERS.get(name.lower(), name): value for name, value in headers.items()}
    return Catalog(headers, by_key, header.remarks)


def declared_charset(data: bytes) -> str | None:
    """The old character set that a header names, unless the file is no longer in it."""
    try:
        data.decode()
    except UnicodeDecodeError:
        return named_charset(data)
    return None


def named_charset(data: bytes) -> str | None:
    """The old character set that a header names, if any."""
    found = re.search(rb"(?i)charset=([\w-]{1,20})", data)
    return found[1].decode() if found and found[1].lower().startswith(_CHARSETS) else None


def decode_as(data: bytes, charset: str | None) -> str:
    try:
        return decode_text(data.decode(charset).encode() if charset else data)
    except (LookupError, UnicodeError):
        return decode_text(data)


def damaged_catalog(line: int | None = None) -> Problem:
    return Problem(tr("The catalog is damaged."), line=line)


def too_many_messages(line: int | None = None) -> Problem:
    return Problem(tr("The catalog has too many messages."), line=line)


def expected(keyword: str, line: int) -> Problem:
    # i18n: {keyword} is a word of a catalog's format, such as msgstr.
    return Problem(tr("{keyword} was expected here.", keyword=keyword), line=line)


def _read_plural_rule(header: str) -> PluralRule:
    # c2py admits only n, numbers and C's operators, and limits the formula's length and depth.
    from gettext import c2py

    forms = re.search(r"nplurals\s*=\s*(\d{1,3})", header)
    formula = re.search(r"\bplural\s*=([^;]+)", header)
    try:
        if forms and formula and 1 <= int(forms[1]) <= _MAX_PLURAL_FORMS:
            return PluralRule(int(forms[1]), c2py(formula[1].strip()))
    except (ValueError, SyntaxError):
        pass
    raise Problem(tr("The Plural-Forms header cannot be understood."))
