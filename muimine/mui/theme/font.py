"""What a theme needs of a font."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from muimine import text as fitting
from muimine.text import cluster_bounds, has_right_to_left


class LetterSpan(NamedTuple):
    """Where a character and its accents, `text[start:end]`, lie across their line."""

    start: int
    end: int
    left: int
    right: int
    leftwards: bool = False


class Font(NamedTuple):
    """The measures of a font, in units, and its letters as masks.

    Text is always given in the order in which it is read.
    """

    width: int
    """Of a digit. Room that is asked for in columns is counted in these."""
    height: int
    baseline: int
    """The last row of a capital."""
    text_width: Callable[[str], int]
    text_mask: Callable[[str, bool], Image.Image]
    """One line of text, bold or not, as an image that is set where the ink goes."""
    shows: Callable[[str], bool]
    """Whether a character comes out as itself on this computer, and not as a box."""
    borrows: Callable[[str], bool]
    """Whether a character is left to the system's fonts."""

    @property
    def line(self) -> int:
        """From the top of one line of text to the top of the next."""
        return self.height + 1

    def wrap(self, text: str, width: int) -> list[str]:
        return _cut(text, lambda paragraph: fitting.wrap(paragraph, width, self.text_width))

    def wrap_evenly(self, text: str, width: int) -> list[str]:
        return _cut(text, lambda paragraph: fitting.wrap_evenly(paragraph, width, self.text_width))

    def shorten(self, text: str, width: int) -> str:
        return _continued(text, [fitting.shorten(text, width, self.text_width)])[0]

    def spans(self, text: str) -> list[LetterSpan]:
        """Those of one line, from left to right."""
        if has_right_to_left(text):
            from muimine.mui.writing.line import arranged

            clusters = list(arranged(text))
            pieces = [(each.start, each.end, each.shown, each.leftwards) for each in clusters]
        else:
            pieces = [(start, end, text[start:end], False) for start, end in cluster_bounds(text)]
        spans, left = [], 0
        for start, end, shown, leftwards in pieces:
            if width := self.text_width(shown):
                spans.append(LetterSpan(start, end, left, left + width, leftwards))
                left += width
        return spans


def is_read_from_right(text: str) -> bool:
    if not has_right_to_left(text):
        return False
    from muimine.mui.writing.line import runs_leftwards

    return runs_leftwards(text)


def in_visual_order(text: str) -> str:
    """For a font, which then has only to set one character after another."""
    if not has_right_to_left(text):
        return text
    from muimine.mui.writing.line import visual

    return visual(text)


def in_joined_forms(text: str) -> str:
    """For measuring, to which the order makes no difference."""
    if not has_right_to_left(text):
        return text
    from muimine.mui.writing.joining import joined

    return joined(text)


def _cut(text: str, into_lines: Callable[[str], list[str]]) -> list[str]:
    return [line for each in text.split("\n") for line in _continued(each, into_lines(each))]


def _continued(paragraph: str, lines: list[str]) -> list[str]:
    if not has_right_to_left(paragraph):
        return lines
    from muimine.mui.writing.line import continued

    return continued(paragraph, lines)
