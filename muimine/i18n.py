"""Looking up the player's language.

    # i18n: A window title. {level} is a level's name, such as Beginner.
    tr("MUI Mine - {level}", level=name)
    # i18n: {n} is how many are left.
    trn("{n} mine", "{n} mines", count)

Texts are literals, so that the template can be extracted from the source. A message with a
`{placeholder}` or a `_` before its hot key needs an `i18n:` comment above it. Hot keys must differ
within one source file. Placeholders are bare names: format numbers before passing them.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Protocol

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Translation(Protocol):
    """The texts of one language. It answers None for whatever it lacks."""

    language: str
    """A code, such as `pt_BR`. It is empty if the catalog does not say."""
    right_to_left: bool

    def text(self, message: str, context: str | None) -> str | None: ...

    def plural(self, singular: str, n: int) -> str | None: ...


_current: Translation | None = None
_mark: Callable[[str, str], str] | None = None


def use(translation: Translation | None) -> Translation | None:
    """Switch the whole program's language, and return the one before. None is English."""
    global _current
    before, _current = _current, translation
    return before


def language() -> str:
    return _current.language if _current else "en"


def right_to_left() -> bool:
    return _current is not None and _current.right_to_left


def mark_values(mark: Callable[[str, str], str] | None) -> None:
    """Pass each placeholder's value, with its sentence, through `mark`. Only the window does."""
    global _mark
    _mark = mark


def tr(message: str, /, *, context: str | None = None, **values: object) -> str:
    return _fill(_current.text(message, context) if _current else None, message, values)


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    english = singular if n == 1 else plural
    return _fill(_current.plural(singular, n) if _current else None, english, {"n": n, **values})


def tr_name(name: str) -> str:
    """A name that comes from a file: translated if it is one of ours, else as it stands."""
    return (_current.text(name, "name") if _current else None) or name


def tr_number(number: float | str, form: str = "") -> str:
    """As `format`, with the player's decimal mark. Not for output that programs read."""
    # i18n: What stands between a number's whole part and its fraction: a point or a comma.
    mark = tr(".", context="decimal mark")
    text = format(number, form).replace(".", mark if len(mark) == 1 else ".")
    return tr_percent(text.removesuffix("%")) if form.endswith("%") else text


def tr_percent(figure: int | str) -> str:
    # i18n: A percentage, such as 18%. Turkish has %18. Add no space: it must fit narrow columns.
    return tr("{figure}%", figure=figure)


def _fill(translated: str | None, english: str, values: dict[str, object]) -> str:
    # Not str.format: a translator's stray brace or unknown name must not stop the game.
    usable = translated and all(name in values for name in PLACEHOLDER.findall(translated))
    template = translated if translated and usable else english

    def shown(found: re.Match[str]) -> str:
        value = str(values.get(found[1], found[0]))
        return _mark(value, template) if _mark else value

    return PLACEHOLDER.sub(shown, template)
