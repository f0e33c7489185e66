"""The window that offers ready-made sets of levels to the Level Editor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from muimine.apps.mines.levels.drafts import Drafts
from muimine.apps.mines.window import MinesWindow
from muimine.content.levels import presets, read_levels
from muimine.errors import Problem, printable
from muimine.i18n import language, tr, tr_name
from muimine.mines.level import Level
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.theme.painter import Align
from muimine.play.table import Table
from muimine.text import capitalised
from muimine.workbench.application import Application


class PresetsWindow(MinesWindow):
    """Adds a ready-made set of levels to the editor's drafts, and then calls `changed`."""

    modal = True

    def __init__(
        self, app: Application, table: Table, drafts: Drafts, changed: Callable[[], None]
    ) -> None:
        super().__init__(app, table)
        self._drafts = drafts
        self._changed = changed
        self._scripts = presets()
        self._chosen = 0
        self._levels: list[Level] = []

    def build(self) -> None:
        add = partial(self._apply, self._drafts.merge)
        # i18n: Heads a list of sets of levels.
        self.sets = ListView(
            [Heading(tr("Set"), 12)], selected=self._choose, opened=lambda _: add()
        )
        names = (printable(tr_name(script.stem)) for script in self._scripts)
        self.sets.set_rows([[capitalised(name, language())] for name in names], self._chosen)
        self.contents = ListView([Heading(tr("Name"), 18), Heading(tr("Size"), 10, Align.RIGHT)])
        self.contents.focusable = False
        # i18n: A button. _ marks its hot key.
        buttons = Row(
            Button(tr("_Add"), add).helping(
                tr("Add these levels, restoring any that were changed.")
            ),
            Button(tr("_Replace All"), partial(self._apply, self._drafts.replace_all)).helping(
                tr("Have these levels and no others.")
            ),
            Button(tr("_Cancel"), self.close),
            same_size=True,
        )
        root = Column(Row(self.sets.weighing(50), self.contents), buttons)
        self.set_content(tr("Level Presets"), root, self.sets)
        self._choose(self._chosen)

    def _choose(self, index: int) -> None:
        self._chosen, self._levels = index, []
        try:
            self._levels = read_levels(self._scripts[index])
        except Problem as problem:
            self.screen.timers.after(0, partial(self.notices.complain, problem))
        self.contents.set_rows([(tr_name(name), str(size)) for name, size in self._levels])

    def _apply(self, change: Callable[[Sequence[Level]], None]) -> None:
        if self._levels:
            self.close()
            change(self._levels)
            self._changed()
