"""`--lang pseudo`: English with accents, made as long as other languages are.

A text without brackets has bypassed the catalogs, and one that has lost its `]` was cut.
"""

import math
import re

from muimine.content.translations.layers import is_shortcut
from muimine.content.translations.template import read_template
from muimine.formats.catalogs.messages import Catalog, Message

_GROWTH = 0.4
_ACCENTS = str.maketrans("aceinorsuyzACDEGHILNORSTUWYZ", "áçéíñöřšüýžÅÇÐÉĞĤÏŁÑÖŘŠŤÜŴÝŽ")
_KEPT = re.compile(r"(\{\w+\}|_.)")  # Placeholders and hot keys.
_LONGEST_RUN = 8


def pseudo_catalog() -> Catalog:
    messages = read_template().messages
    return Catalog({}, {key: m._replace(texts=_texts(m), line=None) for key, m in messages.items()})


def _texts(message: Message) -> tuple[str, ...]:
    if is_shortcut(message) or message.context == "decimal mark":
        return (message.english,)
    return tuple(map(_lengthened, filter(None, (message.english, message.plural))))


def _lengthened(english: str) -> str:
    parts = _KEPT.split(english)
    parts[::2] = (part.translate(_ACCENTS) for part in parts[::2])
    more = math.floor(_GROWTH * len(re.sub(r"\{\w+\}|_", "", english))) - len("[]")
    # In runs as long as words, so that the text can still be wrapped.
    padding = (f" {'~' * _LONGEST_RUN}" * more)[:more].rstrip() if more > 1 else "~" * more
    return f"[{''.join(parts)}{padding}]"
