"""Turning a translation of the Amiga MUIMine into translations of our messages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from muimine.content.translations import original_table as table
from muimine.content.translations.layers import NO_SHORTCUT, SHORTCUT
from muimine.content.translations.original_names import IDS
from muimine.errors import Problem
from muimine.formats.catalogs.amiga_catalog import AmigaCatalog
from muimine.formats.catalogs.languages import language_code
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.i18n import PLACEHOLDER, tr

_TEXT_CODE = re.compile(r"\x1b(?:[IOAP]\[[^\]\x1b]*\]|.?)")
_CONVERSION = re.compile(r"%(?:%|(?:([1-9])\$)?[-\d.]{0,8}l?[sdu])")
_MOST_CONVERSIONS = 20


class _Label(NamedTuple):
    words: str
    key: str | None  # Empty if it has none; None if the catalog does not say.


def as_our_messages(original: AmigaCatalog) -> Catalog:
    # Ids are only numbers: another program's texts would land on our menus at random.
    if 2 * len(original.strings.keys() & IDS.values()) < len(original.strings):
        raise Problem(tr("This catalog belongs to another program."))
    strings = {number: _TEXT_CODE.sub("", text) for number, text in original.strings.items()}
    messages = [*_texts(strings), *_praise(strings), *_menu_items(strings), *_buttons(strings)]
    headers = {"Language": language_code(original.language) or ""}
    by_key = {message.key: message for message in messages if message.is_translated}
    return Catalog(headers, by_key, left_out=original.left_out)


def _texts(strings: dict[int, str]) -> Iterator[Message]:
    for number, (english, context) in table.IN_CONTEXT.items():
        yield Message(english, context, texts=(_label(strings.get(number, "")).words,))
    for number, english in table.TEXTS.items():
        text = _label(strings.get(number, "")).words
        names = [found[0] for found in PLACEHOLDER.finditer(english)]
        yield Message(english, texts=(_formatted(text, names) if names else text,))


def _praise(strings: dict[int, str]) -> Iterator[Message]:
    # The word for first place is often empty, and then a compiler leaves it out.
    words = {min(table.RANKS): ""} | strings
    for number, english in table.RANKS.items():
        if number in words:
            text = _formatted(strings.get(table.PRAISE, "").strip(), [words[number], "{level}"])
            yield Message(english, texts=(text,))


def _menu_items(strings: dict[int, str]) -> Iterator[Message]:
    for number, (english, shortcut) in table.MENU_ITEMS.items():
        words, key = _label(strings.get(number, ""))
        yield Message(english, texts=(words,))
        if words and key is not None:
            capital = key.upper() if len(key.upper()) == 1 else key
            context = SHORTCUT + english.removesuffix("...")
            yield Message(shortcut, context, texts=(capital or NO_SHORTCUT,))


def _buttons(strings: dict[int, str]) -> Iterator[Message]:
    labels = dict(_choices(strings))
    for english, ids in table.LABELS.items():
        both, words, key = (strings.get(number) if number else None for number in ids)
        labels[english] = _label(both or words or "")
        if not both and key is not None:
            labels[english] = labels[english]._replace(key=key.strip()[:1])
    taken = {label.key.lower() for label in labels.values() if label.key}
    for english, (words, key) in labels.items():
        if key is None:  # Either the original had none, or it is the same as in English.
            usual, letters = english.partition("_")[2][0].lower(), words.lower()
            free = (c for c in usual + letters if c in letters and c.isalpha() and c not in taken)
            key = next(free, "")
            taken.add(key)
        yield Message(english, texts=(_marked(words, key),))


def _choices(strings: dict[int, str]) -> Iterator[tuple[str, _Label]]:
    """In `*_Yes|_No`, `*` marks the default and `_` the keys."""
    for number, buttons in table.CHOICES.items():
        parts = strings.get(number, "").replace("*", "").split("|")
        if len(parts) == len(buttons):
            for english, part in zip(buttons, parts, strict=True):
                before, _, after = part.strip().partition("_")
                yield english, _Label(before + after, after[:1] or None)


def _label(text: str) -> _Label:
    """A key and a NUL may come before the words. A space there means that there is no key."""
    key, text = (text[0].strip(), text[2:]) if text[1:2] == "\0" else (None, text)
    return _Label(text.replace("\0", "").strip(), key)


def _marked(words: str, key: str) -> str:
    words = words.replace("_", "__")
    if not words or not key.isalnum():
        return words
    if found := re.search(re.escape(key), words, re.IGNORECASE):
        return f"{words[: found.start()]}_{words[found.start() :]}"
    stem = words.rstrip(": ")
    return f"{stem} (_{key}){words[len(stem) :]}"


def _formatted(text: str, values: list[str]) -> str:
    """Each `%s` becomes the next value, and `%2$s` the second.

    The last value is a placeholder of ours. If the text has no place for it, it goes at the end.
    """
    unused = iter(values)

    def convert(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%"
        return "".join(values[int(found[1]) - 1 :][:1]) if found[1] else next(unused, "")

    text = _CONVERSION.sub(convert, text, count=_MOST_CONVERSIONS)
    return f"{text} ({values[-1]})" if text and values[-1] not in text else text
