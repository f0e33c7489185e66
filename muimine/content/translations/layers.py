"""Catalogs laid over each other: the first with a usable text answers."""

import re
from collections.abc import Sequence
from functools import cached_property

from muimine.formats.catalogs.languages import is_right_to_left
from muimine.formats.catalogs.messages import Catalog, Message
from muimine.i18n import PLACEHOLDER

SHORTCUT = "shortcut for "  # How the context of a menu item's key begins.
NO_SHORTCUT = " "

# A stranger's catalog must not be able to give orders to the terminal.
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Layers:
    """Several catalogs as one translation. The first that has a usable text answers."""

    def __init__(self, catalogs: Sequence[Catalog]) -> None:
        self._layers = [(catalog.messages, catalog.plural_rule()) for catalog in catalogs]
        self.language = next((catalog.language for catalog in catalogs if catalog.language), "")
        self.right_to_left = is_right_to_left(self.language)

    def text(self, message: str, context: str | None) -> str | None:
        found, depth = None, 0
        for messages, _ in self._layers:
            if found := _usable(messages.get((context, message)), 0):
                break
            depth += 1
        if context and context.startswith(SHORTCUT) and self._is_taken(found or message, depth):
            return NO_SHORTCUT
        return found

    def plural(self, singular: str, n: int) -> str | None:
        texts = (
            _usable(messages.get((None, singular)), rule.form(n)) for messages, rule in self._layers
        )
        return next(filter(None, texts), None)

    def _is_taken(self, key: str, depth: int) -> bool:
        """A catalog chose its shortcuts without knowing those of the items that it lacks."""
        return any(key.casefold() in keys for keys in self._shortcuts[:depth])

    @cached_property
    def _shortcuts(self) -> list[set[str]]:
        return [
            {(_usable(m, 0) or "").casefold() for m in messages.values() if is_shortcut(m)}
            for messages, _ in self._layers
        ]


def is_shortcut(message: Message) -> bool:
    return (message.context or "").startswith(SHORTCUT)


def placeholders(message: Message) -> set[str]:
    return set(PLACEHOLDER.findall(message.english + (message.plural or "")))


def has_right_placeholders(message: Message, form: int) -> bool:
    """Every plural form but the last may leave out the number, as "one mine" does."""
    expected, found = placeholders(message), set(PLACEHOLDER.findall(message.texts[form]))
    if message.plural is None:
        return found == expected
    optional = {"n"} if form < len(message.texts) - 1 else set()
    return expected - optional <= found <= expected | {"n"}


def _usable(message: Message | None, form: int | None) -> str | None:
    if message is None or message.fuzzy or form is None or form >= len(message.texts):
        return None
    text = _CONTROL_CODES.sub("", message.texts[form])
    has_words = text.strip() or (text and is_shortcut(message))
    return text if has_words and has_right_placeholders(message, form) else None
