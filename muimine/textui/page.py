"""What is to be on the screen, as plain values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from muimine.errors import printable
from muimine.text import clip, columns, wrap


class Colour(Enum):
    """The colours that every terminal has."""

    DEFAULT = auto()
    BLACK = auto()
    RED = auto()
    GREEN = auto()
    YELLOW = auto()
    BLUE = auto()
    MAGENTA = auto()
    CYAN = auto()
    WHITE = auto()
    GREY = auto()


class Style(NamedTuple):
    """How characters are shown.

    Where there is no colour, a style with `paper` is shown in reverse video.
    """

    ink: Colour = Colour.DEFAULT
    paper: Colour = Colour.DEFAULT
    bold: bool = False
    underline: bool = False


PLAIN = Style()
BOLD = Style(bold=True)
FAINT = Style(Colour.GREY)
KEY = Style(Colour.CYAN, bold=True)
SELECTED = Style(Colour.BLACK, Colour.CYAN)


class Phrase(NamedTuple):
    """Characters that share one style."""

    text: str
    style: Style = PLAIN


Line: TypeAlias = Sequence[Phrase]
Room: TypeAlias = tuple[int, int]
"""Columns and rows."""


class Area(NamedTuple):
    """A rectangle of columns and rows on a page."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


class Page:
    """A screenful of characters, for a text game to draw on.

    Later writing covers earlier. All text passes through `put`, which makes it harmless.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.spans: list[tuple[int, int, Phrase]] = []
        self.caret: tuple[int, int] | None = None
        """Where typing would appear; with None, the terminal's cursor is hidden."""
        self.spoiled = False
        """Whether to send the whole page again, because something else has written over it."""

    def put(self, x: int, y: int, line: Iterable[Phrase]) -> None:
        if not 0 <= y < self.height:
            return
        for span in line:
            text = span.text if span.text.isprintable() else printable(span.text)
            width = columns(text)
            if x + width > self.width:
                text = clip(text, self.width - x)
            if text:
                self.spans.append((x, y, Phrase(text, span.style)))
            x += width

    def put_lines(self, x: int, top: int, lines: Iterable[Line]) -> None:
        for y, line in enumerate(lines, top):
            self.put(x, y, line)

    def panel(
        self, title: str, lines: Sequence[Line], first: int = 0, within: Room | None = None
    ) -> Area:
        """Frame as many lines as fit, from `first` on, and return where they went.

        The frame is in the middle of the page, or of the part at its top left that is `within`.
        """
        across, down = within or (self.width, self.height)
        width = max(columns(title) + 2, *map(line_columns, lines))
        shown = lines[first : first + down - 2]
        box = Area(max(0, across - width - 4) // 2 + 2, (down - len(shown)) // 2, width, len(shown))
        head = [
            Phrase("+-"),
            Phrase(f" {title} ", BOLD),
            Phrase("-" * (width - columns(title) - 1) + "+"),
        ]
        body = [
            [Phrase("| "), *line, Phrase(" " * (width - line_columns(line)) + " |")]
            for line in shown
        ]
        more = " v " if first + len(shown) < len(lines) else ""
        foot = [Phrase(f"+{more.center(width + 2, '-')}+")]
        self.put_lines(box.left - 2, box.top - 1, [head, *body, foot])
        return box


def line_columns(line: Line) -> int:
    return sum(columns(span.text) for span in line)


def paragraph(text: str, width: int, style: Style = PLAIN) -> list[Line]:
    return [[Phrase(line, style)] for line in wrap(text, width)]


def key_hint(keys: str, meaning: str) -> Line:
    return [Phrase("<"), Phrase(keys, KEY), Phrase(f"> {meaning}")]


def side_by_side(parts: Sequence[Line], gap: int = 2) -> Line:
    return [span for part in parts for span in (Phrase(" " * gap), *part)][1:]


def fitting(parts: Sequence[Line], width: int, gap: int = 2) -> Line:
    """Parts side by side. While they do not fit, the first is left out."""
    line = side_by_side(parts, gap)
    return line if line_columns(line) <= width or len(parts) < 2 else fitting(parts[1:], width, gap)
