"""The string gadget: one line of editable text."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import Self

from muimine.mui.core.events import Key, Mod, Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.keys import step_in_text
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.font import LetterSpan, is_read_from_right
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Frame


class String(Gadget):
    """A box in which one line of text is typed.

    Return calls `entered`; without that it is left to the window, which moves on or accepts.
    """

    frame = Frame.STRING
    focusable = True

    def __init__(
        self,
        text: str = "",
        *,
        columns: int = 20,
        limit: int = 255,
        digits: bool = False,
        changed: Callable[[str], object] | None = None,
        entered: Callable[[], object] | None = None,
    ) -> None:
        self._columns = columns
        self._limit = limit
        self._digits = digits
        self._changed = changed
        self._entered = entered
        self._dragging = False
        self.set_text(text)

    def set_text(self, text: str) -> None:
        """Replace the text without reporting it."""
        self.text = text
        self._anchor = self._cursor = len(text)
        self._scroll = 0
        self._earlier: list[tuple[str, int, int]] = []
        """The text, anchor and cursor before each edit."""
        self.redraw()

    def inherit(self, old: Self) -> None:
        if old.text == self.text:
            self._anchor, self._cursor, self._earlier = old._anchor, old._cursor, old._earlier

    def take_focus(self) -> None:
        self._move(0)
        self._move(len(self.text), select=True)

    def measure(self) -> Limits:
        return Limits(stretchy((self._columns + 1) * self.font.width), fixed(self.font.height))

    def draw(self, painter: Painter) -> None:
        painter, pens = painter.within(self.inner), painter.pens
        spans = self._spans
        whole = self._rect(spans, 0, self.font.text_width(self.text))
        painter.text(self.text, whole)
        if self.focused:
            start, end = self._selection
            ground, ink = (
                (pens.fill, pens.fill_text) if end > start else (pens.text, pens.background)
            )
            # Where both directions are mixed, one selection may show in several pieces.
            pieces = groupby(
                spans, lambda span: span.start < max(end, start + 1) and start < span.end
            )
            for run in (list(run) for is_marked, run in pieces if is_marked):
                block = self._rect(spans, run[0].left, run[-1].right)
                painter.fill(block, ground)
                painter.within(block).text(self.text, whole, colour=ink)

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT and self.screen.double_click:
            self.take_focus()
        elif event.button is Mouse.LEFT:
            self._dragging = True
            self._move(self._index_at(event.at), select=Mod.SHIFT in event.mods)

    def point(self, at: Point) -> None:
        if self._dragging:
            self._move(self._index_at(at), select=True)

    def release(self, event: Release) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._dragging = False

    def key(self, event: Key) -> bool:
        start, end = self._selection
        by_word, select = Mod.AMIGA in event.mods, Mod.SHIFT in event.mods
        forwards = (event.name == "right") != self._leftwards
        match event.name:
            case "left" | "right" if start < end and not (select or by_word):
                self._move(end if forwards else start)
            case "left" | "right" if by_word or select:
                self._move(self._neighbour(forwards, by_word), select)
            case "left" | "right":
                self._move(self._beside(1 if event.name == "right" else -1))
            case "home" | "end":
                self._move(0 if event.name == "home" else len(self.text), select)
            case "backspace" | "delete":
                if start == end:
                    self._anchor = self._neighbour(event.name == "delete", by_word)
                self._type("")
            case "return" if self._entered:
                self._entered()
            case _ if event.text:
                self._type(event.text)
            case _:
                return by_word and self._edit(event.name)
        return True

    def _edit(self, letter: str) -> bool:
        clipboard, selected = self.screen.clipboard, self.text[slice(*self._selection)]
        if letter == "a":
            self.take_focus()
        elif letter == "v":
            self._type(" ".join(clipboard.read().split()))
        elif letter in ("c", "x") and selected:
            clipboard.write(selected)
            if letter == "x":
                self._type("")
        elif letter == "z" and self._earlier:
            text, self._anchor, cursor = self._earlier.pop()
            self._become(text, cursor, select=True)
        return letter in ("a", "v", "c", "x", "z")

    def _type(self, typed: str) -> None:
        start, end = self._selection
        kept = "".join(filter(self._accepts, typed))[
            : max(0, self._limit - len(self.text) + end - start)
        ]
        if typed and not kept:
            return
        before = unicodedata.normalize("NFC", self.text[:start] + kept)
        self._earlier.append((self.text, self._anchor, self._cursor))
        self._become(before + self.text[end:], len(before))

    def _become(self, text: str, cursor: int, select: bool = False) -> None:
        self.text = text
        self._move(cursor, select)
        if self._changed:
            self._changed(text)

    def _accepts(self, char: str) -> bool:
        return (
            char in "0123456789" if self._digits else unicodedata.category(char) not in ("Cc", "Cs")
        )

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._cursor), max(self._anchor, self._cursor)

    def _neighbour(self, forwards: bool, by_word: bool) -> int:
        return step_in_text(self.text, self._cursor, forwards, by_word)

    def _move(self, index: int, select: bool = False) -> None:
        self._cursor = index
        if not select:
            self._anchor = index
        room = max(self.inner.width, self.font.width) - self.font.width
        whole, spans = self.font.text_width(self.text), self._spans
        span = spans[self._place(spans)]
        x = whole - span.right if self._leftwards else span.left
        self._scroll = clamp(clamp(self._scroll, x - room, x), 0, whole - room)
        self.redraw()

    def place(self, rect: Rect) -> None:
        self.rect = rect
        if self.focused:
            self._move(self._cursor, select=True)

    @property
    def _leftwards(self) -> bool:
        return is_read_from_right(self.text) if self.text else self._is_mirrored

    @property
    def _is_mirrored(self) -> bool:
        return self.direction is Direction.RIGHT_TO_LEFT

    @property
    def _spans(self) -> list[LetterSpan]:
        """Every place for the cursor from left to right, including the one past the end."""
        spans, count = self.font.spans(self.text), len(self.text)
        whole, blank = self.font.text_width(self.text), self.font.text_width(" ")
        if self._leftwards:
            return [LetterSpan(count, count + 1, -blank, 0, leftwards=True), *spans]
        return [*spans, LetterSpan(count, count + 1, whole, whole + blank)]

    def _place(self, spans: list[LetterSpan]) -> int:
        """Which of `spans` the cursor is on."""
        later = (n for n, span in enumerate(spans) if span.end > self._cursor)
        return min(later, key=lambda n: spans[n].start)

    def _beside(self, step: int) -> int:
        """An arrow moves the way it points, whichever way the words run."""
        spans = self._spans
        return spans[clamp(self._place(spans) + step, 0, len(spans) - 1)].start

    def _rect(self, spans: list[LetterSpan], left: int, right: int) -> Rect:
        """Where a part of the line is. `_scroll` counts from the side on which the text starts."""
        spare = self.inner.width - spans[-1].right
        if self._leftwards:
            offset = spare + self._scroll
        else:
            offset = (max(0, spare) if self._is_mirrored else 0) - self._scroll
        return self.inner.band(Axis.ACROSS, offset + left, right - left)

    def _index_at(self, at: Point) -> int:
        spans = self._spans
        x = at.x - self._rect(spans, 0, 0).x
        span = next((span for span in spans if x < span.right), spans[-1])
        # Letters carry their spacing on the right, so the middle of the ink is further left.
        is_past = (2 * (x + 2) > span.left + span.right) != span.leftwards
        return min(span.end if is_past else span.start, len(self.text))
