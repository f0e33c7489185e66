"""Measuring, wrapping, shortening and comparing text, for the window and the terminal alike.

Widths are in columns, of which a character takes none, one or two. A font passes its own `measure`,
and then they are in its pixels.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

Measure: TypeAlias = Callable[[str], int]

RIGHT_TO_LEFT_MARK = "\u200f"

# Chinese and Japanese lines may break between any two characters, but not before a closing sign
# or a small kana, nor after an opening sign.
_NEVER_FIRST = (
    "、。，．：；！？・ー〜～…‥々ゝゞヽヾ％）］｝」』】〕〉》”’»)]},.:;!?%"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = "（［｛「『【〔〈《“‘«([{"
_WIDE_STOPS = tuple("。！？")
_ARABIC = (("\u0600", "\u06ff"),)
_HANGUL = ("\u1100", "\u11ff"), ("\u3130", "\u318f"), ("\uac00", "\ud7ff")
# Hebrew to Arabic, their presentation forms, the right-to-left mark and the isolates.
_RIGHT_TO_LEFT = (
    ("\u0590", "\u08ff"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\u200f", "\u200f"),
    ("\u2066", "\u2069"),
)
# Korean vowels and final consonants, which join the letter before them in one syllable.
_JOINING_JAMO = ("\u1160", "\u11ff"), ("\ud7b0", "\ud7ff")
# Unicode does not take these apart. One letter each, since the columns are already counted.
_PLAIN_LETTERS = str.maketrans("ßłŁøØđĐæÆœŒı", "slLoOdDaAoOi")
# In these languages I and İ are two letters, each with a small form of its own.
_WITH_DOTLESS_I = ("tr", "az", "crh")


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_char_columns, text))


def clip(text: str, width: int, measure: Measure = columns) -> str:
    """As much of the start of `text` as fits."""
    # Not letter by letter: an Arabic letter's width depends on its neighbours.
    return text[: bisect_right(range(len(text)), width, key=lambda at: measure(text[: at + 1]))]


def cluster_bounds(text: str) -> list[tuple[int, int]]:
    """The start and end of each character, with those after it that take no room, like accents."""
    starts = [at for at, char in enumerate(text) if not at or _char_columns(char)]
    return list(pairwise([*starts, len(text)]))


def has_right_to_left(text: str) -> bool:
    """Whether `text` may have to be joined or put in another order before it is drawn."""
    return not text.isascii() and any(map(_is_right_to_left, text))


def has_wide(text: str) -> bool:
    """Whether it has characters of two columns, as Japanese, Chinese and Korean are."""
    return not text.isascii() and 2 in map(_char_columns, text)


def isolated(value: str, sentence: str) -> str:
    """A value for a placeholder, marked so that neither it nor the sentence reorders the other."""
    mixed = has_right_to_left(value) or has_right_to_left(sentence)
    return f"\u2068{value}\u2069" if mixed and value else value


def is_vietnamese(char: str) -> bool:
    """Whether it is one of the letters that only Vietnamese has."""
    return char in ("Ơ", "ơ", "Ư", "ư") or "Ạ" <= char <= "ỹ"


def sentences(*texts: str) -> str:
    """One after another, without the empty ones. A full-width stop has its space built in."""
    spaced = (text if text.endswith(_WIDE_STOPS) else f"{text} " for text in texts if text)
    return "".join(spaced).removesuffix(" ")


def without_hot_key(label: str) -> str:
    """A button's label as plain words. Some languages add the hot key in brackets."""
    return re.sub(r"\s*[(（]_.[)）]|_", "", label)


def with_stop(text: str) -> str:
    """Ended as a sentence is in its script."""
    return text + ("。" if any(map(_breaks_freely, text)) else ".")


def listed(texts: Iterable[str]) -> str:
    """Parted by the comma of their script."""
    items = list(texts)
    chars = "".join(items)
    if any(map(_breaks_freely, chars)):
        return "、".join(items)
    return ("، " if any(_is_among(char, _ARABIC) for char in chars) else ", ").join(items)


def pad(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def wrap(text: str, width: int, measure: Measure = columns) -> list[str]:
    """Lines that fit and lose nothing. Only a word longer than a whole line is split."""
    return [line for each in text.split("\n") for line in _wrap_paragraph(each, width, measure)]


def wrap_evenly(text: str, width: int, measure: Measure = columns) -> list[str]:
    """As many lines as `wrap` makes, but of like length: centred, a stray last word looks lost."""
    lines = []
    for paragraph in text.split("\n"):
        best = wrap(paragraph, width, measure)
        longest_word = max(map(measure, _words(paragraph)), default=0)
        while len(best) > 1 and (narrower := max(map(measure, best)) - 1) >= longest_word:
            tighter = wrap(paragraph, narrower, measure)
            if len(tighter) > len(best):
                break
            best = tighter
        lines += best
    return lines


def shorten(text: str, width: int, measure: Measure = columns) -> str:
    """For users' own names, which can be any length. Our texts are given the room they need."""
    return text if measure(text) <= width else wrap(text, width - measure("…"), measure)[0] + "…"


def encodable(text: str, encoding: str) -> str:
    """Where the encoding lacks a letter, it loses its accent, or else becomes question marks."""
    return text if text.isascii() else "".join(_stand_in(char, encoding) for char in text)


def upper(text: str, language: str) -> str:
    """In capitals, as the language with this code writes them."""
    return (text.replace("i", "İ") if _has_dotless_i(language) else text).upper()


def capitalised(text: str, language: str) -> str:
    return upper(text[:1], language) + text[1:]


def lower(text: str, language: str) -> str:
    """In small letters. Unlike `str.lower`, it makes one character of İ."""
    return (text.replace("I", "ı") if _has_dotless_i(language) else text).replace("İ", "i").lower()


def fold_key(letter: str, language: str) -> str:
    """What two hot keys or shortcuts have in common if one key presses both."""
    return lower(unicodedata.normalize("NFKC", letter), language).casefold()


def fold_name(name: str) -> str:
    """For finding a name whatever its case and its language, so all four i's are one."""
    return unicodedata.normalize("NFC", name).replace("İ", "i").replace("ı", "i").casefold()


def _has_dotless_i(language: str) -> bool:
    return language.partition("_")[0] in _WITH_DOTLESS_I


def _wrap_paragraph(text: str, width: int, measure: Measure) -> list[str]:
    lines = []
    rest = text.strip(" ")
    while measure(rest) > width and rest:
        most = max(1, len(clip(rest, width, measure)))
        end = next((at for at in range(most, 0, -1) if _may_break(rest, at)), most)
        lines.append(rest[:end].rstrip(" "))
        rest = rest[end:].lstrip(" ")
    return [*lines, rest] if rest or not lines else lines


def _stand_in(char: str, encoding: str) -> str:
    bare = unicodedata.normalize("NFKD", char)[0].translate(_PLAIN_LETTERS)
    fitting = (each for each in (char, bare) if each.encode(encoding, "ignore"))
    return next(fitting, "?" * _char_columns(char))


def _words(text: str) -> list[str]:
    """The pieces between the places where a line may break."""
    breaks = [at for at in range(1, len(text)) if _may_break(text, at)]
    return [text[start:end] for start, end in pairwise([0, *breaks, len(text)])]


def _may_break(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at : at + 1] or " "
    if " " in (before, after):
        return True
    if not (_breaks_freely(before) or _breaks_freely(after)) or not _char_columns(after):
        return False
    return before not in _NEVER_LAST and after not in _NEVER_FIRST


@lru_cache(maxsize=4096)
def _breaks_freely(char: str) -> bool:
    """Korean is as wide as Chinese, but has spaces between its words."""
    return _char_columns(char) == 2 and not _is_among(char, _HANGUL)


@lru_cache(maxsize=4096)
def _is_right_to_left(char: str) -> bool:
    return _is_among(char, _RIGHT_TO_LEFT)


def _is_among(char: str, ranges: tuple[tuple[str, str], ...]) -> bool:
    return any(low <= char <= high for low, high in ranges)


@lru_cache(maxsize=4096)
def _char_columns(char: str) -> int:
    category = unicodedata.category(char)
    if category in ("Mn", "Me", "Cf") or _is_among(char, _JOINING_JAMO):
        return 0
    # Python 3.11 calls every unassigned character full-width.
    return 2 if category != "Cn" and unicodedata.east_asian_width(char) in ("W", "F") else 1
