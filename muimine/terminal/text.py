"""Measuring and fitting text in columns, of which a character takes none, one or two."""

import unicodedata

# Chinese and Japanese lines may break between any two characters, but not before these.
_NEVER_FIRST = "、。，．：；！？）」』ー"
# Unicode does not take these apart. One letter each, since the columns are already counted.
_PLAIN_LETTERS = str.maketrans("ßłŁøØđĐæÆœŒı", "slLoOdDaAoOi")


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_char_columns, text))


def clip(text: str, width: int) -> str:
    """As much of the start of `text` as fits."""
    used = 0
    for at, char in enumerate(text):
        used += _char_columns(char)
        if used > width:
            return text[:at]
    return text


def pad(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def encodable(text: str, encoding: str) -> str:
    """Where the encoding lacks a letter, it loses its accent, or else becomes question marks."""
    return text if text.isascii() else "".join(_stand_in(char, encoding) for char in text)


def wrap(text: str, width: int) -> list[str]:
    """Lines that fit and lose nothing. Only a word longer than a whole line is split."""
    lines = []
    rest = text.strip(" ")
    while columns(rest) > width:
        most = max(1, len(clip(rest, width)))
        end = next((at for at in range(most, 0, -1) if _may_break(rest, at)), most)
        lines.append(rest[:end].rstrip(" "))
        rest = rest[end:].lstrip(" ")
    return [*lines, rest] if rest else lines


def _stand_in(char: str, encoding: str) -> str:
    bare = unicodedata.normalize("NFKD", char)[0].translate(_PLAIN_LETTERS)
    fitting = (each for each in (char, bare) if each.encode(encoding, "ignore"))
    return next(fitting, "?" * _char_columns(char))


def _may_break(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at : at + 1] or " "
    if " " in (before, after):
        return True
    return 2 in (_char_columns(before), _char_columns(after)) and after not in _NEVER_FIRST


def _char_columns(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
