"""Gettext's compiled .mo files."""

import struct

from muimine.formats.catalogs.messages import (
    Catalog,
    Message,
    damaged_catalog,
    declared_charset,
    decode_as,
    make_catalog,
)

_BYTE_ORDERS = {b"\xde\x12\x04\x95": "<", b"\x95\x04\x12\xde": ">"}
_NEWEST_REVISION = 1


def is_mo(data: bytes) -> bool:
    return data[:4] in _BYTE_ORDERS


def read_mo(data: bytes) -> Catalog:
    try:
        order = _BYTE_ORDERS[data[:4]]
        revision, count, originals_at, translations_at = struct.unpack_from(f"{order}4I", data, 4)
        originals = _strings(data, order, originals_at, count)
        translations = _strings(data, order, translations_at, count)
    except (KeyError, struct.error):
        raise damaged_catalog() from None
    if revision >> 16 > _NEWEST_REVISION:
        raise damaged_catalog()
    charset = declared_charset(b"\n".join(translations))
    pairs = zip(originals, translations, strict=True)
    return make_catalog([_message(original, texts, charset) for original, texts in pairs])


def _strings(data: bytes, order: str, start: int, count: int) -> list[bytes]:
    table = data[start : start + 8 * count]
    spans = list(struct.iter_unpack(f"{order}II", table))
    # Strings that overlap could make a small file claim gigabytes.
    overlapping = sum(length for length, _ in spans) > 2 * len(data)
    if len(spans) < count or overlapping or any(at + length > len(data) for length, at in spans):
        raise damaged_catalog()
    return [data[at : at + length] for length, at in spans]


def _message(original: bytes, translation: bytes, charset: str | None) -> Message:
    name, *plural = (decode_as(part, charset) for part in original.split(b"\0", 1))
    context, has_context, english = name.rpartition("\x04")
    texts = tuple(decode_as(part, charset) for part in translation.split(b"\0", 16))
    return Message(english, context if has_context else None, plural[0] if plural else None, texts)
