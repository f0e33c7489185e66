"""The line that is being typed, and those that were typed before."""

from __future__ import annotations

import unicodedata

from muimine.mui.core.events import Key, Mod
from muimine.mui.core.keys import step_in_text

_LONGEST_LINE = 2000
_MOST_REMEMBERED = 200


class CommandLine:
    """Text with a cursor in it. Up and Down go through the history."""

    def __init__(self) -> None:
        self.text = ""
        self.cursor = 0
        self._history: list[str] = []
        self._steps_back = 0
        self._draft = ""
        """What was being typed before the first step into the history."""

    def key(self, event: Key) -> bool:
        """Returns whether the key was one for editing."""
        by_word = bool(event.mods & (Mod.AMIGA | Mod.ALT))
        match event.name:
            case "left" | "right":
                self.cursor = step_in_text(self.text, self.cursor, event.name == "right", by_word)
            case "home" | "end":
                self.cursor = 0 if event.name == "home" else len(self.text)
            case "backspace" | "delete":
                other = step_in_text(self.text, self.cursor, event.name == "delete", by_word)
                self.replace(min(other, self.cursor), max(other, self.cursor), "")
            case "up" | "down":
                self._recall(self._steps_back + (1 if event.name == "up" else -1))
            case "escape":
                self.clear()
            case _ if event.text:
                self.type(event.text)
            case _:
                return False
        return True

    def type(self, text: str) -> None:
        self.replace(self.cursor, self.cursor, text)

    def replace(self, start: int, end: int, text: str) -> None:
        """The cursor ends up after the new text."""
        room = max(0, _LONGEST_LINE - len(self.text) + end - start)
        kept = "".join(filter(str.isprintable, text))[:room]
        before = unicodedata.normalize("NFC", self.text[:start] + kept)
        self.text, self.cursor = before + self.text[end:], len(before)

    def clear(self) -> None:
        self.text, self.cursor, self._steps_back = "", 0, 0

    def enter(self) -> str:
        """Take the line, and remember it."""
        line = self.text
        if line.strip() and self._history[-1:] != [line]:
            self._history = [*self._history, line][-_MOST_REMEMBERED:]
        self.clear()
        return line

    def _recall(self, steps_back: int) -> None:
        if 0 <= steps_back <= len(self._history):
            self._draft = self._draft if self._steps_back else self.text
            self.text = self._history[-steps_back] if steps_back else self._draft
            self.cursor, self._steps_back = len(self.text), steps_back
