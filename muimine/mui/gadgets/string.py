"""The string gadget: one line of editable text."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Self

from muimine.mui.core.events import Key, Mod, Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.keys import step_in_text
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis, Point, Rect, clamp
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
        whole = self._span(0, len(self.text))
        painter.text(self.text, whole)
        if self.focused:
            start, end = self._selection
            block = self._span(start, max(end, start + 1))
            ground, ink = (
                (pens.fill, pens.fill_text) if end > start else (pens.text, pens.background)
            )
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
        match event.name:
            case "left" | "right" if start < end and not (select or by_word):
                self._move(start if event.name == "left" else end)
            case "left" | "right":
                self._move(self._neighbour(event.name == "right", by_word), select)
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
        x = self.font.text_width(self.text[:index])
        self._scroll = clamp(
            clamp(self._scroll, x - room, x), 0, self.font.text_width(self.text) - room
        )
        self.redraw()

    def place(self, rect: Rect) -> None:
        self.rect = rect
        if self.focused:
            self._move(self._cursor, select=True)

    def _span(self, start: int, end: int) -> Rect:
        left, right = (self.font.text_width(f"{self.text} "[:index]) for index in (start, end))
        return self.inner.band(Axis.ACROSS, left - self._scroll, right - left)

    def _index_at(self, at: Point) -> int:
        return min(range(len(self.text) + 1), key=lambda n: abs(self._span(0, n).right - 2 - at.x))
