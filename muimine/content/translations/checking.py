"""What is wrong with a translation: its placeholders, hot keys, plural forms and characters."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from muimine.content.translations.layers import (
    NO_SHORTCUT,
    has_right_placeholders,
    is_shortcut,
    placeholders,
)
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.i18n import PLACEHOLDER, tr
from muimine.mui.theme.own_font import covers

_MOST_CHARACTERS = 20
_COUNTS_TRIED = 1000


class CatalogFault(NamedTuple):
    """Something wrong with the translation of one message."""

    message: Message
    cause: str


def hot_keys(text: str) -> list[str]:
    """The characters marked with `_`, in small letters. `__` marks nothing."""
    unmarked = PLACEHOLDER.sub(" ", text).replace("__", " ")
    return [key.lower() for key in re.findall(r"_(.?)", unmarked)]


def faults(catalog: Catalog, *, need_keys: bool = True) -> list[CatalogFault]:
    """`catalog` has been merged with the template, which says what belongs to which window."""
    counts = catalog.plural_rule().counts()
    begun = [m for m in catalog.messages.values() if any(m.texts) and not m.fuzzy]
    found = [CatalogFault(m, cause) for m in begun for cause in _causes(m, counts, need_keys)]
    return [*found, *_clashes(begun), *_missing_characters(begun)]


def clashes_with_the_untranslated(catalog: Catalog, below: Sequence[Catalog]) -> list[CatalogFault]:
    """What is not translated yet shows with the keys of the catalogs `below`, or of English."""

    def shown(message: Message) -> Message:
        others = (layer.messages.get(message.key) for layer in below)
        texts = (other.texts for other in others if other and other.is_translated)
        return message._replace(texts=next(texts, (message.english,)))

    done = [message for message in catalog.messages.values() if message.is_translated]
    rest = [shown(message) for message in catalog.messages.values() if not message.is_translated]
    known = {fault.message.key for fault in _clashes(done)}
    found = _clashes([*rest, *done])
    return [fault for fault in found if fault.message.line and fault.message.key not in known]


def rule_is_sound(catalog: Catalog) -> bool:
    """Whether its Plural-Forms has a form for every count."""
    rule = catalog.plural_rule()
    return all(rule.form(n) is not None for n in range(_COUNTS_TRIED))


def _causes(message: Message, counts: list[list[int]], need_keys: bool) -> Iterator[str]:
    texts, forms = message.texts, len(counts)
    if message.plural is not None and (len(texts) != forms or not all(texts)):
        # i18n: {number} is how many there must be.
        yield tr("The number of plural forms must be {number}.", number=forms)
    elif not all(_keeps_placeholders(message, form, counts) for form in range(len(texts))):
        names = " ".join(f"{{{name}}}" for name in sorted(placeholders(message)))
        if names:
            # i18n: {names} is a list of placeholders, in their braces.
            yield tr("The placeholders must be exactly these: {names}", names=names)
        else:
            yield tr("This message has no placeholders.")
    if is_shortcut(message):
        # The digits choose levels.
        if texts[0] != NO_SHORTCUT and (len(texts[0]) != 1 or texts[0].isdigit()):
            yield tr("A shortcut must be one character, and not a digit.")
    elif hot_keys(message.english):
        keys = hot_keys(texts[0])
        if (keys or need_keys) and not (len(keys) == 1 and keys[0].isalnum()):
            yield tr("Mark one letter as the hot key, with an underscore before it.")


def _keeps_placeholders(message: Message, form: int, counts: list[list[int]]) -> bool:
    """Only a form for one or two numbers may do without `{n}`: Russian's first also serves 21."""
    needs_number = message.plural is not None and "{n}" in message.plural and len(counts[form]) > 2
    has_number = "{n}" in message.texts[form]
    return has_right_placeholders(message, form) and (has_number or not needs_number)


def _clashes(messages: list[Message]) -> Iterator[CatalogFault]:
    owners: dict[tuple[str, bool, str], Message] = {}
    for message in messages:
        if is_shortcut(message):
            keys = message.texts[0].lower().split()
        else:
            keys = hot_keys(message.texts[0])[:1] if hot_keys(message.english) else []
        for key in keys:
            seats = ((window, is_shortcut(message), key) for window in message.files)
            rivals = [owners.setdefault(seat, message) for seat in seats]
            if rival := next((other for other in rivals if other is not message), None):
                # i18n: {key} is a letter; {other} is the English text of another button or item.
                cause = tr("The key {key} is taken by {other}.", key=key, other=describe(rival))
                yield CatalogFault(message, cause)


def _missing_characters(messages: list[Message]) -> Iterator[CatalogFault]:
    """One fault for them all: a language in another script would have one for every message."""
    first_use: dict[str, Message] = {}
    for message in messages:
        for char in unicodedata.normalize("NFC", "".join(message.texts)):
            first_use.setdefault(char, message)
    if missing := [char for char in first_use if char != "\n" and not covers(char)]:
        listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:_MOST_CHARACTERS])
        # i18n: {characters} is a list.
        cause = tr("The game's font lacks these characters: {characters}", characters=listed)
        yield CatalogFault(first_use[missing[0]], cause)


def describe(message: Message) -> str:
    return f'"{message.english}"' + (f" ({message.context})" if message.context else "")
