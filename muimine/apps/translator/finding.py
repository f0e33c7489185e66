"""Telling which message a text on the screen came from.

It works back from the words, so that `tr` need keep no record and players pay nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from muimine.apps.translator.shown_texts import ShownText
from muimine.content.translations.checking import hot_keys
from muimine.formats.catalogs.messages import Key, Message
from muimine.i18n import PLACEHOLDER
from muimine.mui.gadgets.text import caption

_LEAST_BEGINNING = 8  # Characters, where a shortened text follows something else on its line.


class Passage(NamedTuple):
    """Lines that stand one under another, joined, and the stretch of them that is asked about."""

    text: str
    start: int
    end: int
    pointed: int | None = None
    """The character that is under the pointer."""

    @classmethod
    def of(cls, text: str) -> Passage:
        return cls(text, 0, len(text))


class Sighting(NamedTuple):
    """A message that was found in a passage, and what its placeholders held there."""

    key: Key
    values: dict[str, str]
    letters: frozenset[int]
    """Where its own characters lie in the passage."""


def as_shown(message: Message, text: str) -> str:
    """Without the mark before its hot key."""
    return caption(text).text if hot_keys(message.english) else text


def passage_around(line: ShownText, shown: Sequence[ShownText]) -> Passage:
    """A wrapped text is painted line under line, and the Shell paints a line piece by piece."""

    def follows(index: int) -> bool:
        before, after = shown[index - 1].room, shown[index].room
        if after.y == before.y:
            return 0 <= after.x - before.right <= before.height
        offsets = after.x - before.x, after.centre.x - before.centre.x, after.right - before.right
        return 0 < after.y - before.y < 2 * before.height and min(map(abs, offsets)) < 4

    first = last = at = shown.index(line)
    while first > 0 and follows(first):
        first -= 1
    while last + 1 < len(shown) and follows(last + 1):
        last += 1
    start = sum(len(one.text) + 1 for one in shown[first:at])
    text = " ".join(one.text for one in shown[first : last + 1])
    return Passage(text, start, start + len(line.text))


class Finder:
    """Finds messages, as they are translated or else in English, in what has been shown."""

    def __init__(self, messages: Iterable[Message]) -> None:
        self._wordings = [
            (message.key, _pieces(message, text))
            for message in messages
            for text in dict.fromkeys((*message.texts, message.english, message.plural))
            if text
        ]

    def sightings(self, passage: Passage) -> list[Sighting]:
        """The one that is pointed at, then those that account for most of the stretch.

        None lies within another.
        """
        # Spaces are left out, since wrapping takes them away and, in Chinese, adds them.
        places = [at for at, char in enumerate(passage.text) if _packed(char)]
        packed = "".join(passage.text[at] for at in places)
        asked = frozenset(at for at in places if passage.start <= at < passage.end)
        found = [
            _sighting(key, pieces, starts, places, passage)
            for key, pieces in self._wordings
            for starts in _matches(pieces[::2], packed)
        ]
        found = [one for one in found if not _splits_a_word(one, passage.text)]
        found += self._shortened(passage, asked)
        # A lone letter or sign is part of too many texts.
        found = [one for one in found if len(one.letters) > 1 or one.letters == asked]
        found.sort(key=lambda one: (-len(one.letters & asked), -len(one.letters)))
        kept: list[Sighting] = []
        for one in (one for one in found if one.letters & asked):
            if not any(one.letters < other.letters or one.key == other.key for other in kept):
                kept.append(one)
        if (pointed := passage.pointed) is not None:
            kept.sort(key=lambda one: min(abs(at - pointed) for at in one.letters))
        return kept

    def _shortened(self, passage: Passage, asked: frozenset[int]) -> Iterator[Sighting]:
        """Those whose beginning ends the stretch, before the mark that says there was more."""
        line = _packed(passage.text[passage.start : passage.end])
        if line[1:].endswith("…"):
            starts = range(max(1, len(line) - _LEAST_BEGINNING))
            for key, (first, *_) in self._wordings:
                at = next((at for at in starts if first.startswith(line[at:-1])), None)
                if at is not None:
                    yield Sighting(key, {}, frozenset(sorted(asked)[at:]))


def _packed(text: str) -> str:
    """Without spaces or marks of direction, which wrapping takes away and adds."""
    return "".join(char for char in text if char.isprintable() and char != " ")


def _splits_a_word(sighting: Sighting, text: str) -> bool:
    """As MUI would in MUIMine. Scripts without capitals often join words, so they are let be."""
    if sighting.values:
        return False
    seams = min(sighting.letters), max(sighting.letters) + 1
    pairs = (text[max(at - 1, 0) : at + 1] for at in seams)
    return any(sum(char.islower() or char.isupper() for char in pair) == 2 for pair in pairs)


def _pieces(message: Message, text: str) -> list[str]:
    """Its own characters, with the names of its placeholders between them."""
    return PLACEHOLDER.split(_packed(as_shown(message, text)))


def _matches(literals: list[str], packed: str) -> Iterator[list[int]]:
    """For each occurrence, where each of the literal pieces begins."""
    first = next(filter(None, literals), None)
    begin = packed.find(first) if first else -1
    while first and begin >= 0:
        starts, at = [], begin
        for literal in literals:
            if (at := packed.find(literal, at)) < 0:
                return
            starts.append(at)
            at += len(literal)
        yield starts
        begin = packed.find(first, begin + 1)


def _sighting(
    key: Key, pieces: list[str], starts: list[int], places: list[int], passage: Passage
) -> Sighting:
    spans = [places[at : at + len(piece)] for at, piece in zip(starts, pieces[::2], strict=True)]
    values = {}
    for name, before, after in zip(pieces[1::2], spans, spans[1:], strict=False):
        start = before[-1] + 1 if before else passage.start
        values[name] = passage.text[start : after[0] if after else passage.end].strip()
    return Sighting(key, values, frozenset(at for span in spans for at in span))
