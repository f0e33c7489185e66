"""Small framed dialogues, which take all input while they are open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from muimine.text import columns, pad
from muimine.textui.events import Click, ClickKind, Input, SpecialKey
from muimine.textui.page import PLAIN, SELECTED, Area, Line, Page, Phrase, paragraph

_FRAME_COLUMNS, _FRAME_ROWS = 4, 2
_NAME_COLUMNS = 44
_STEPS: dict[Input | ClickKind, int] = {
    SpecialKey.UP: -1, "k": -1, "w": -1, "8": -1, ClickKind.WHEEL_UP: -1, SpecialKey.PAGE_UP: -10,
    SpecialKey.DOWN: 1, "j": 1, "s": 1, "2": 1, ClickKind.WHEEL_DOWN: 1, SpecialKey.PAGE_DOWN: 10,
}  # fmt: skip


class Panel:
    """A framed box over a text game, which takes all input until it is `closed`."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.closed = False

    @property
    def fills_page(self) -> bool:
        """Whether it is drawn in place of the game, rather than over it."""
        return False

    def handle(self, given: Input) -> None:
        raise NotImplementedError

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.closed = True


class Reader(Panel):
    """Text, which `compose` fits to a width. It scrolls if it must; any other key closes it."""

    def __init__(self, title: str, compose: Callable[[int], list[Line]]) -> None:
        super().__init__(title)
        self._compose = compose
        self._top = self._overflow = 0

    def handle(self, given: Input) -> None:
        if self._overflow and (step := list_step(given)):
            self._top = max(0, min(self._top + step, self._overflow))
        else:
            self.close()

    def draw(self, page: Page) -> None:
        lines = self._compose(page.width - _FRAME_COLUMNS)
        self._overflow = max(0, len(lines) - (page.height - _FRAME_ROWS))
        self._top = min(self._top, self._overflow)
        page.panel(self.title, lines, self._top)


class MenuEntry(NamedTuple):
    """One line of a text game's menu."""

    label: str
    ticked: bool
    take: Callable[[], None]


class Menu(Panel):
    """Groups of choices, with a blank row between them."""

    def __init__(self, title: str, *groups: Sequence[MenuEntry]) -> None:
        super().__init__(title)
        self._rows = [row for group in groups for row in (None, *group)][1:]
        self._choices = {at: row for at, row in enumerate(self._rows) if row}
        self._at = max(self._choices, key=lambda at: self._choices[at].ticked)
        self._top = 0
        self._box = Area(0, 0, 0, 0)

    def handle(self, given: Input) -> None:
        if step := list_step(given):
            places = list(self._choices)
            self._at = places[max(0, min(places.index(self._at) + step, len(places) - 1))]
        elif given in (SpecialKey.ENTER, " ", "g"):
            self._take(self._at)
        elif isinstance(given, Click) and self._box.holds(given.x, given.y):
            self._take(self._top + given.y - self._box.top)
        else:
            self.close()

    def draw(self, page: Page) -> None:
        texts = [f"({'*' if row.ticked else ' '}) {row.label}" if row else "" for row in self._rows]
        width = max(map(columns, texts))
        lines = [
            [Phrase(pad(text, width), SELECTED if at == self._at else PLAIN)]
            for at, text in enumerate(texts)
        ]
        self._top = max(0, self._at + 1 - (page.height - _FRAME_ROWS))
        self._box = page.panel(self.title, lines, self._top)

    def _take(self, at: int) -> None:
        if at in self._choices:
            self.close()
            self._choices[at].take()


class Prompt(Panel):
    """Asks for a line of text. The first key typed replaces the suggestion; Escape keeps it."""

    def __init__(
        self, title: str, question: str, suggestion: str, most: int, take: Callable[[str], None]
    ) -> None:
        super().__init__(title)
        self._question = question
        self._text = suggestion
        self._untouched = True
        self._most = most
        self._take = take

    def handle(self, given: Input) -> None:
        if isinstance(given, str):
            self._edit(given if self._untouched else self._text + given)
        elif given is SpecialKey.BACKSPACE:
            self._edit(self._text[:-1])
        elif given in (SpecialKey.ENTER, SpecialKey.ESCAPE):
            self.close()
            if given is SpecialKey.ENTER:
                self._take(self._text)

    def draw(self, page: Page) -> None:
        width, shown = min(_NAME_COLUMNS, page.width - _FRAME_COLUMNS), self._text
        while columns(shown) > width - len("> _"):
            shown = shown[1:]
        text = Phrase(shown, SELECTED if self._untouched else PLAIN)
        entry = [Phrase("> "), text, Phrase(pad("", width - 2 - columns(shown)))]
        box = page.panel(self.title, [*paragraph(self._question, width), [], entry])
        page.caret = box.left + 2 + columns(shown), box.top + box.height - 1

    def _edit(self, text: str) -> None:
        self._text, self._untouched = text[: self._most], False


def list_step(given: Input) -> int:
    """How many rows a key or the wheel moves in a list."""
    return _STEPS.get(given.button if isinstance(given, Click) else given, 0)
