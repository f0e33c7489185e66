"""Saying how much of a catalog is translated."""

from collections.abc import Collection, Iterable
from typing import Any

from muimine.content.translations.template import is_for_players
from muimine.formats.catalogs.messages import Message
from muimine.i18n import tr


def whole_coverage(messages: Collection[Message]) -> str:
    # i18n: {done} and {total} are numbers of messages; {percent} is a number from 0 to 100.
    return tr("Translated: {done} of {total} ({percent}%)", **_counts(messages))


def players_coverage(messages: Iterable[Message]) -> str:
    counts = _counts(list(filter(is_for_players, messages)))
    # i18n: {done} and {total} are numbers of messages; {percent} is a number from 0 to 100.
    return tr("What a player sees: {done} of {total} ({percent}%)", **counts)


def _counts(messages: Collection[Message]) -> dict[str, Any]:
    done, total = sum(message.is_translated for message in messages), len(messages)
    return {"done": done, "total": total, "percent": 100 * done // max(total, 1)}
