"""What the Shell has printed, and the page that shows it above the prompt."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from muimine.apps.shell.line import CommandLine
from muimine.errors import printable
from muimine.text import clip, columns, wrap
from muimine.textui.page import PLAIN, Page, Phrase, Style

PROMPT = "1.MUIMine:> "
MOST_LINES = 1000
_LONGEST_LINE = 4000


class Transcript:
    """The latest lines of output. They are wrapped when drawn, to follow the window's width."""

    def __init__(self) -> None:
        self._lines: deque[Phrase] = deque(maxlen=MOST_LINES)
        self._wrapped: tuple[int, list[Phrase]] | None = None
        self._rows_back = 0

    def print(self, lines: Iterable[str], style: Style = PLAIN) -> None:
        for line in lines:
            text = line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"
            self._lines.append(Phrase(printable(text), style))
        self._wrapped, self._rows_back = None, 0

    def clear(self) -> None:
        self._lines.clear()
        self.print([])

    def scroll(self, rows: int) -> None:
        """Negative is towards older lines."""
        self._rows_back = max(0, self._rows_back - rows)

    def scroll_to_end(self) -> None:
        self._rows_back = 0

    def draw(self, page: Page, line: CommandLine) -> None:
        if self._wrapped is None or self._wrapped[0] != page.width:
            self._wrapped = page.width, [r for one in self._lines for r in _rows(one, page.width)]
        printed = self._wrapped[1]
        # The cursor may stand after the last character, so that needs a cell too.
        typed = _cut(f"{PROMPT}{line.text} ", page.width)
        to_cursor = _cut(f"{PROMPT}{line.text} "[: len(PROMPT) + line.cursor + 1], page.width)
        caret_row = len(printed) + len(to_cursor) - 1
        rows = [*printed, *map(Phrase, typed)]
        last_top = max(0, min(len(rows) - page.height, caret_row))
        self._rows_back = min(self._rows_back, last_top)
        top = last_top - self._rows_back
        page.put_lines(0, 0, ([row] for row in rows[top : top + page.height]))
        if caret_row - top < page.height:
            page.caret = columns(to_cursor[-1][:-1]), caret_row - top


def _rows(line: Phrase, width: int) -> list[Phrase]:
    """Sentences break between words. Anything laid out with spaces is cut, as by a terminal."""
    texts = _cut(line.text, width) if "  " in line.text else wrap(line.text, width)
    return [Phrase(text, line.style) for text in texts]


def _cut(text: str, width: int) -> list[str]:
    """Into full rows, whatever its words."""
    rows = []
    while text:
        rows.append(clip(text, width) or text[0])
        text = text[len(rows[-1]) :]
    return rows
