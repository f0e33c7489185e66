"""What is wrong with a translation: its placeholders, hot keys, plural forms and characters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from muimine.content.translations.layers import (
    NO_SHORTCUT,
    has_right_placeholders,
    is_shortcut,
    placeholders,
)
from muimine.content.translations.template import BRACE_FORMAT
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.i18n import PLACEHOLDER, tr
from muimine.mui.theme.coverage import undrawable
from muimine.text import fold_key

_MOST_CHARACTERS = 20
_COUNTS_TRIED = 1000


class CatalogFault(NamedTuple):
    """Something wrong with the translation of one message."""

    message: Message
    cause: str


def hot_keys(text: str) -> list[str]:
    """The characters marked with `_`. `__` marks nothing."""
    return re.findall(r"_(.?)", PLACEHOLDER.sub(" ", text).replace("__", " "))


def faults(catalog: Catalog, *, need_keys: bool = True) -> list[CatalogFault]:
    """`catalog` has been merged with the template, which says what belongs to which window."""
    counts, language = catalog.plural_rule().counts(), catalog.language or ""
    begun = _begun(catalog)
    found = [CatalogFault(m, cause) for m in begun for cause in _causes(m, counts, need_keys)]
    return [*found, *_clashes(begun, language), *_missing_characters(begun, language)]


def gettext_objections(catalog: Catalog) -> list[CatalogFault]:
    """What `msgfmt --check` would refuse, though the game shows it."""
    counts = catalog.plural_rule().counts()
    usable = (message for message in _begun(catalog) if not _form_fault(message, counts))
    return [CatalogFault(m, cause) for m in usable if (cause := _gettext_objection(m, counts))]


def causes_among(
    message: Message, others: Iterable[Message], counts: list[list[int]], language: str
) -> list[str]:
    """What is wrong with one translation. Those of the `others` that lack one show in English."""
    if not any(message.texts):
        return []
    near = [
        other if other.is_translated else other._replace(texts=(other.english,))
        for other in others
        if not set(other.files).isdisjoint(message.files)
    ]
    found = *_clashes([*near, message], language), *_missing_characters([message], language)
    own = (cause for faulty, cause in found if faulty is message)
    causes = refusal(message, counts), *_causes(message, counts, need_keys=True), *own
    return list(dict.fromkeys(filter(None, causes)))


def refusal(message: Message, counts: list[list[int]]) -> str:
    """Why the game or gettext would not accept a translation. Empty if both would."""
    return _form_fault(message, counts) or _gettext_objection(message, counts)


def clashes_with_the_untranslated(catalog: Catalog, below: Sequence[Catalog]) -> list[CatalogFault]:
    """What is not translated yet shows with the keys of the catalogs `below`, or of English."""

    def shown(message: Message) -> Message:
        others = (layer.messages.get(message.key) for layer in below)
        texts = (other.texts for other in others if other and other.is_translated)
        return message._replace(texts=next(texts, (message.english,)))

    language = catalog.language or ""
    done = [message for message in catalog.messages.values() if message.is_translated]
    rest = [shown(message) for message in catalog.messages.values() if not message.is_translated]
    known = {fault.message.key for fault in _clashes(done, language)}
    found = _clashes([*rest, *done], language)
    return [fault for fault in found if fault.message.line and fault.message.key not in known]


def rule_is_sound(catalog: Catalog) -> bool:
    """Whether its Plural-Forms has a form for every count."""
    rule = catalog.plural_rule()
    return all(rule.form(n) is not None for n in range(_COUNTS_TRIED))


def _begun(catalog: Catalog) -> list[Message]:
    return [m for m in catalog.messages.values() if any(m.texts) and not m.fuzzy]


def _causes(message: Message, counts: list[list[int]], need_keys: bool) -> Iterator[str]:
    texts = message.texts
    if cause := _form_fault(message, counts):
        yield cause
    if is_shortcut(message):
        # The digits choose levels.
        if texts[0] != NO_SHORTCUT and (len(texts[0]) != 1 or texts[0].isdigit()):
            yield tr("A shortcut must be one character, and not a digit.")
    elif hot_keys(message.english):
        keys = hot_keys(texts[0])
        if (keys or need_keys) and not (len(keys) == 1 and keys[0].isalnum()):
            yield tr("Mark one letter as the hot key, with an underscore before it.")


def _form_fault(message: Message, counts: list[list[int]]) -> str:
    texts, forms = message.texts, len(counts)
    if message.plural is not None and (len(texts) != forms or not all(texts)):
        # i18n: {number} is how many there must be.
        return tr("The number of plural forms must be {number}.", number=forms)
    is_right = all(has_right_placeholders(message, form) for form in range(len(texts)))
    return "" if is_right else _wrong_placeholders(message)


def _gettext_objection(message: Message, counts: list[list[int]]) -> str:
    texts = message.texts
    # Only a form for one or two numbers may do without {n}: Russian's first also serves 21.
    for_many = (text for text, numbers in zip(texts, counts, strict=False) if len(numbers) > 2)
    if "{n}" in (message.plural or "") and not all("{n}" in text for text in for_many):
        return _wrong_placeholders(message)
    if BRACE_FORMAT in message.flags and any("{" in PLACEHOLDER.sub("", text) for text in texts):
        return tr("A brace must belong to a placeholder.")
    if any(text != text.strip("\n") for text in texts):
        return tr("A text must not begin or end with a line break.")
    return ""


def _wrong_placeholders(message: Message) -> str:
    if names := " ".join(f"{{{name}}}" for name in sorted(placeholders(message))):
        # i18n: {names} is a list of placeholders, in their braces.
        return tr("The placeholders must be exactly these: {names}", names=names)
    return tr("This message has no placeholders.")


def _clashes(messages: list[Message], language: str) -> Iterator[CatalogFault]:
    owners: dict[tuple[str, bool, str], Message] = {}
    for message in messages:
        if is_shortcut(message):
            keys = message.texts[0].split()
        else:
            keys = hot_keys(message.texts[0])[:1] if hot_keys(message.english) else []
        for key in (fold_key(letter, language) for letter in keys):
            seats = ((window, is_shortcut(message), key) for window in message.files)
            rivals = [owners.setdefault(seat, message) for seat in seats]
            if rival := next((other for other in rivals if other is not message), None):
                # i18n: {key} is a letter; {other} is the English text of another button or item.
                cause = tr("The key {key} is taken by {other}.", key=key, other=describe(rival))
                yield CatalogFault(message, cause)


def _missing_characters(messages: list[Message], language: str) -> Iterator[CatalogFault]:
    """One fault for them all: a language in another script would have one for every message."""
    first_use: dict[str, Message] = {}
    for message in messages:
        for char in undrawable("".join(message.texts), language):
            first_use.setdefault(char, message)
    if missing := list(first_use):
        listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:_MOST_CHARACTERS])
        # i18n: {characters} is a list.
        cause = tr("The game's font lacks these characters: {characters}", characters=listed)
        yield CatalogFault(first_use[missing[0]], cause)


def describe(message: Message) -> str:
    return f'"{message.english}"' + (f" ({message.context})" if message.context else "")
