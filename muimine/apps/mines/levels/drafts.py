"""The list of levels while it is being edited."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from muimine.i18n import tr_name
from muimine.mines.level import Level, Size


class Draft(NamedTuple):
    """A level as it is typed. It began as `stored_name`, which was shown as `translation`."""

    name: str = ""
    width: str = ""
    height: str = ""
    mines: str = ""
    stored_name: str = ""
    translation: str = ""

    @classmethod
    def of(cls, level: Level) -> Draft:
        width, height, mines = map(str, level.size)
        return cls("", width, height, mines, level.name).translated()

    def translated(self) -> Draft:
        """In today's language, unless it has been given another name."""
        if self.name.strip() != self.translation:
            return self
        return self._replace(name=tr_name(self.stored_name), translation=tr_name(self.stored_name))

    @property
    def level(self) -> Level:
        name = self.name.strip()
        size = Size(*(int(text or 0) for text in (self.width, self.height, self.mines)))
        return Level(self.stored_name if name == self.translation else name, size)


class Drafts:
    """The levels in the Level Editor, before they are accepted.

    There is always at least one row, and one of them is selected.
    """

    def __init__(self, levels: Sequence[Level], selected: int = 0) -> None:
        self.original = levels
        self.rows = [Draft.of(level) for level in levels]
        self.select(selected)

    @property
    def current(self) -> Draft:
        return self.rows[self.selected]

    @property
    def levels(self) -> list[Level]:
        return [row.level for row in self.rows]

    def select(self, index: int) -> None:
        self.selected = min(index, len(self.rows) - 1)
        self._when_selected = self.current

    def translate(self) -> None:
        self.rows = [row.translated() for row in self.rows]
        self._when_selected = self._when_selected.translated()

    def edit(self, key: str, text: str) -> None:
        self.rows[self.selected] = self.current._replace(**{key: text})

    def add(self) -> None:
        self.rows.append(Draft())
        self.select(len(self.rows) - 1)

    def delete(self) -> None:
        del self.rows[self.selected]
        self.select(self.selected)

    def move(self, old: int, new: int) -> None:
        self.rows.insert(new, self.rows.pop(old))
        self.selected = new

    def undo_this(self) -> None:
        self.rows[self.selected] = self._when_selected

    def undo_all(self) -> None:
        self.replace_all(self.original)

    def replace_all(self, levels: Sequence[Level]) -> None:
        self.rows = [Draft.of(level) for level in levels]
        self.select(self.selected)

    def merge(self, levels: Sequence[Level]) -> None:
        """Add the levels that are missing, and restore those that were changed or renamed."""
        for level in levels:
            twins = [
                n
                for n, own in enumerate(self.levels)
                if own.size == level.size or own.name.casefold() == level.name.casefold()
            ]
            self.rows = [row for n, row in enumerate(self.rows) if n not in twins]
            self.rows.insert(min(twins, default=len(self.rows)), Draft.of(level))
        self.select(self.selected)
