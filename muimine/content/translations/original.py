"""Turning a translation of the Amiga MUIMine into translations of our messages."""

import re
from collections.abc import Iterator

from muimine.content.translations import original_table as table
from muimine.content.translations.layers import NO_SHORTCUT, SHORTCUT
from muimine.content.translations.original_names import IDS
from muimine.errors import Problem
from muimine.formats.amiga_catalog import AmigaCatalog
from muimine.formats.languages import language_code
from muimine.formats.messages import Catalog, Message
from muimine.i18n import PLACEHOLDER, tr

_TEXT_CODE = re.compile(r"\x1b(?:[IOAP]\[[^\]\x1b]*\]|.?)")
_CONVERSION = re.compile(r"%(?:%|(?:([1-9])\$)?[-\d.]{0,8}l?[sdu])")


def as_our_messages(original: AmigaCatalog) -> Catalog:
    # Ids are only numbers: another program's texts would land on our menus at random.
    if 2 * len(original.strings.keys() & IDS.values()) < len(original.strings):
        raise Problem(tr("This catalog belongs to another program."))
    strings = {number: _TEXT_CODE.sub("", text) for number, text in original.strings.items()}
    messages = [*_texts(strings), *_menu_items(strings), *_labels(strings), *_choices(strings)]
    headers = {"Language": language_code(original.language) or ""}
    return Catalog(headers, {message.key: message for message in messages if message.is_translated})


def _texts(strings: dict[int, str]) -> Iterator[Message]:
    for number, english, context in table.TEXTS:
        text = _key_and_label(strings.get(number, ""))[1]
        yield Message(english, context, texts=(_with_placeholders(text, english),))


def _menu_items(strings: dict[int, str]) -> Iterator[Message]:
    for number, english, shortcut in table.MENU_ITEMS:
        key, label = _key_and_label(strings.get(number, ""))
        yield Message(english, texts=(label,))
        if label and key is not None:
            context = SHORTCUT + english.removesuffix("...")
            capital = key.upper() if len(key.upper()) == 1 else key
            yield Message(shortcut, context, texts=(capital or NO_SHORTCUT,))


def _labels(strings: dict[int, str]) -> Iterator[Message]:
    for english, both_id, label_id, key_id in table.LABELS:
        key, label = _key_and_label(strings.get(both_id, ""))
        if not label:  # Version 1.0 kept the label and its key apart.
            label, key = _key_and_label(strings.get(label_id, ""))[1], strings.get(key_id)
        if key is None:  # A compiler leaves out a key that is the same as in English.
            key = english.partition("_")[2][:1]
            key = key if key.lower() in label.lower() else ""
        yield Message(english, texts=(_marked(label, key.strip()[:1]),))


def _choices(strings: dict[int, str]) -> Iterator[Message]:
    """A requester's buttons are one text, such as `*_Yes|_No`, where `*` marks the default."""
    for number, *buttons in table.CHOICES:
        labels = [label.strip().removeprefix("*") for label in strings.get(number, "").split("|")]
        if len(labels) == len(buttons):
            for english, label in zip(buttons, labels, strict=True):
                yield Message(english, texts=(label.replace("_*", "_"),))


def _key_and_label(text: str) -> tuple[str | None, str]:
    """A key and a NUL may come before a label. A space there means that it has no key."""
    if text[1:2] == "\0":
        return text[0].strip(), text[2:].replace("\0", "").strip()
    return None, text.replace("\0", "").strip()


def _marked(label: str, key: str) -> str:
    label = label.replace("_", "__")
    if not label or not key.isalnum():
        return label
    found = re.search(re.escape(key), label, re.IGNORECASE)
    if found:
        return f"{label[: found.start()]}_{label[found.start() :]}"
    words = label.rstrip(": ")
    return f"{words} (_{key}){label[len(words) :]}"


def _with_placeholders(text: str, english: str) -> str:
    """Each `%s` becomes the English's next placeholder, and `%2$s` its second."""
    names = [f"{{{name}}}" for name in PLACEHOLDER.findall(english)]
    unused = iter(names)

    def convert(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%"
        return "".join(names[int(found[1]) - 1 :][:1]) if found[1] else next(unused, "")

    return _CONVERSION.sub(convert, text) if names else text
