"""Gettext's .po files.

polib takes ten times as long as this reader, which would be half of the terminal game's start-up.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from muimine.errors import Problem
from muimine.formats.messages import Catalog, Message, declared_charset, decode_as, make_catalog
from muimine.i18n import tr

_ESCAPES = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_TO_ESCAPES = {ord(char): f"\\{letter}" for letter, char in _ESCAPES.items()}
_BYTE = r"\\(?:[0-3]?[0-7]{1,2}|x[0-9a-fA-F]{1,2})"
# The keywords that may come next. None is the start of the file.
_MAY_FOLLOW = {
    None: ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": ("msgctxt", "msgid"),
    **{f"msgstr[{n}]": (f"msgstr[{n + 1}]", "msgctxt", "msgid") for n in range(11)},
}


def read_po(data: bytes) -> Catalog:
    charset = declared_charset(data)
    messages = list(_messages(decode_as(data, charset), charset))
    if not messages:
        raise Problem(tr("The file is empty."))
    return make_catalog(messages)


def write_po(catalog: Catalog, remark: str) -> bytes:
    """`remark` is the comment that opens the file."""
    header = "".join(f"{name}: {value}\n" for name, value in catalog.headers.items())
    entries = [Message("", texts=(header,)), *catalog.messages.values()]
    opening = "".join(f"# {line}\n" for line in remark.splitlines())
    return (opening + "\n".join("\n".join(_lines(entry)) + "\n" for entry in entries)).encode()


def _messages(text: str, charset: str | None) -> Iterator[Message]:
    fields: dict[str, list[str]] = {}
    notes: list[str] = []  # The comments of the entry in `fields`.
    waiting: list[str] = []  # Those of the entry to come.
    last, start, filled = None, 0, 0
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if not line:
            continue
        if line[0] == "#":
            if line.startswith("#~"):
                waiting.clear()  # They belong to an obsolete entry.
            else:
                waiting.append(line)
            continue
        keyword, quote, rest = line.partition('"')
        if keyword:
            keyword = keyword.rstrip().lower()
            if keyword not in _MAY_FOLLOW.get(last, ()):
                raise _expected(_MAY_FOLLOW.get(last, ("msgid",)), number)
            if keyword == "msgctxt" or (keyword == "msgid" and last != "msgctxt"):
                if fields:
                    yield _message(fields, notes, start)
                fields, notes, waiting, start = {}, waiting, [], number
            fields[keyword], last = [], keyword
        elif last is None:
            raise _expected(("msgid",), number)
        filled = number
        if rest.endswith('"') and "\\" not in rest and rest.count('"') == 1:
            fields[last or ""].append(rest[:-1])
        elif quote or not keyword:
            fields[last or ""].append(_unquote(quote + rest, charset, number))
    if last and not last.startswith("msgstr"):
        raise _expected(_MAY_FOLLOW[last], filled + 1)
    if fields:
        yield _message(fields, notes, start)


def _message(fields: dict[str, list[str]], notes: list[str], line: int) -> Message:
    joined = {keyword: "".join(parts) for keyword, parts in fields.items()}
    english, context = joined.pop("msgid"), joined.pop("msgctxt", None)
    plural = joined.pop("msgid_plural", None)
    fuzzy, comments, files = False, [], []
    for note in notes:
        if note.startswith("#."):
            comments.append(note[2:].strip())
        elif note.startswith("#:"):
            files += note[2:].split()
        elif note.startswith("#,") and "fuzzy" in note:
            fuzzy = True
    texts = tuple(joined.values())
    return Message(english, context, plural, texts, fuzzy, line, tuple(comments), tuple(files))


def _expected(keywords: tuple[str, ...], line: int) -> Problem:
    # i18n: {keyword} is a word of the .po format, such as msgstr.
    return Problem(tr("{keyword} was expected here.", keyword=keywords[-1]), line=line)


def _unquote(source: str, charset: str | None, line: int) -> str:
    """One or more strings in quotes, and perhaps a comment after them."""
    string = r'"((?:[^"\\]|\\.)*+)"'
    found = re.fullmatch(rf"((?:{string}\s*+)++)(?:#.*)?", source)
    if not found:
        cause = tr('A text must stand between two " marks, and one inside it is written \\".')
        raise Problem(cause, line=line)

    def resolve(escape: re.Match[str]) -> str:
        if escape[2]:
            return _ESCAPES.get(escape[2], escape[2])
        codes = escape[1].split("\\")[1:]
        data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
        return data.decode() if data.isascii() else decode_as(data, charset)

    parts = re.findall(string, found[1])
    return "".join(re.sub(rf"((?:{_BYTE})+)|\\(.)", resolve, part) for part in parts)


def _lines(message: Message) -> Iterator[str]:
    yield from (f"#. {comment}" for comment in message.comments)
    yield from (f"#: {file}" for file in message.files)
    if message.fuzzy:
        yield "#, fuzzy"
    if message.context is not None:
        yield _field("msgctxt", message.context)
    yield _field("msgid", message.english)
    if message.plural is None:
        yield _field("msgstr", "".join(message.texts))
    else:
        yield _field("msgid_plural", message.plural)
        yield from (_field(f"msgstr[{n}]", t) for n, t in enumerate(message.texts or ("", "")))


def _field(keyword: str, text: str) -> str:
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    parts = ["", *lines] if len(lines) > 1 else [text]
    return f"{keyword} " + "\n".join(f'"{part.translate(_TO_ESCAPES)}"' for part in parts)
