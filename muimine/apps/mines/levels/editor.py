"""The Level Editor window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.apps.mines.levels.drafts import Drafts
from muimine.apps.mines.levels.presets import PresetsWindow
from muimine.apps.mines.window import MinesWindow
from muimine.content.levels import explain, load_levels, save_levels
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mines.level import Level, first_refusal
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import PAIR_GAP, Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.play.table import Table
from muimine.workbench.application import Application

_LONGEST_NAME = 40


class LevelEditor(MinesWindow):
    """Adds, changes, orders and deletes levels. Nothing is kept until Ok."""

    name = "levels"
    gadgets = frozenset({Part.CLOSE, Part.DEPTH, Part.SIZE})

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        levels, size = self.table.levels, self.table.match.record.size
        playing = next((n for n, level in enumerate(levels) if level.size == size), 0)
        self._drafts = Drafts(levels, playing)

    def build(self) -> None:
        drafts = self._drafts
        drafts.translate()
        self.list = ListView(
            (
                Heading(tr("Name"), 16),
                Heading(tr("Width"), 4, Align.RIGHT),
                Heading(tr("Height"), 4, Align.RIGHT),
                Heading(tr("Mines"), 6, Align.RIGHT),
            ),
            lines=9,
            selected=lambda index: self._do(partial(drafts.select, index)),
            moved=lambda old, new: self._do(partial(drafts.move, old, new)),
        ).helping(tr("Drag a level, or press Alt and an arrow, to change the order."))
        self.strings = {
            "name": self._string("name", 16, _LONGEST_NAME, tr("The name in the Level menu.")),
            "width": self._string("width", 4, 5, tr("How many cells the field is wide.")),
            "height": self._string("height", 4, 5, tr("How many cells the field is tall.")),
            "mines": self._string("mines", 6, 7, tr("How many of its cells are mined.")),
        }
        name, width, height, mines = self.strings.values()
        # i18n: The label of a box to type in. _ marks its hot key.
        name_row = Label(tr("_Name"), name), name
        # i18n: The label of a box to type in. _ marks its hot key.
        size_row = (
            Label(tr("_Width"), width),
            Row(
                width,
                Row(Label(tr("_Height"), height), height),
                Row(Label(tr("_Mines"), mines), mines),
                gap=PAIR_GAP,
            ),
        )
        root = Row(Column(self.list, Columns(name_row, size_row)), self._buttons().weighing(25))
        self._show_drafts()
        self.set_content(tr("MUI Mine Level Editor"), root, self.list)

    def _buttons(self) -> Gadget:
        drafts = self._drafts
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._accept).helping(tr("Keep the changes and close."))
        # i18n: A button. _ marks its hot key.
        return Column(
            Button(tr("_Add"), self._add).helping(tr("Add a level at the end of the list.")),
            Button(tr("_Delete"), self._delete).helping(tr("Delete the selected level.")),
            Button(tr("_Presets..."), self._presets).helping(
                tr("Add or restore a ready-made set of levels.")
            ),
            Spacer(),
            Button(tr("Undo _This"), partial(self._do, drafts.undo_this)).helping(
                tr("Undo the changes to this level since it was selected.")
            ),
            Button(tr("_Undo All"), partial(self._do, drafts.undo_all)).helping(
                tr("Undo every change since this window opened.")
            ),
            Spacer(),
            self.default,
            Button(tr("_Cancel"), self.close).helping(tr("Forget the changes and close.")),
        )

    def _string(self, key: str, columns: int, limit: int, help_text: str) -> String:
        def changed(text: str) -> None:
            self._drafts.edit(key, text)
            self._show_list()

        entered = partial(self.set_focus, self.list) if key == "mines" else self.step_focus
        string = String(
            columns=columns, limit=limit, digits=key != "name", changed=changed, entered=entered
        )
        return string.helping(help_text)

    def _do(self, change: Callable[[], object]) -> None:
        change()
        self._show_drafts()

    def _show_drafts(self) -> None:
        self._show_list()
        for key, string in self.strings.items():
            string.set_text(getattr(self._drafts.current, key))

    def _show_list(self) -> None:
        rows = [(row.name, row.width, row.height, row.mines) for row in self._drafts.rows]
        self.list.set_rows(rows, self._drafts.selected)

    def _add(self) -> None:
        self._do(self._drafts.add)
        self.strings["name"].activate()

    def _delete(self) -> None:
        if len(self._drafts.rows) == 1:
            self.notices.tell(tr("One level must remain."))
            return
        name = self._drafts.current.name.strip()
        # i18n: {level} is a level's name.
        question = (
            tr("Delete the level {level}?", level=name)
            if name
            else tr("Delete this unnamed level?")
        )
        self.notices.confirm(question, partial(self._do, self._drafts.delete))

    def _presets(self) -> None:
        PresetsWindow(self.app, self.table, self._drafts, self._show_drafts).open(over=self)

    def _accept(self) -> None:
        levels = self._drafts.levels
        # Names must differ both as they are stored and as they are shown.
        shown = [Level(row.name, row.level.size) for row in self._drafts.rows]
        if refusal := first_refusal(levels) or first_refusal(shown):
            if refusal.place != self._drafts.selected:  # Or Undo This would forget its way back.
                self._do(partial(self._drafts.select, refusal.place))
            self.notices.tell(explain(refusal, levels))
            return
        self.close()
        self._adopt(levels)
        try:
            if (levels, None) != load_levels() and (
                backup := save_levels(levels, self._drafts.original)
            ):
                # i18n: {file} is the path of a backup.
                self.notices.tell(tr("Your previous script is kept as {file}", file=backup))
        except Problem as problem:
            self.notices.complain(problem)

    def _adopt(self, levels: list[Level]) -> None:
        """If the level on show was changed or deleted, the next game follows it."""
        table = self.table
        size = table.dealer.next_size
        was = next((level for level in table.levels if level.size == size), None)
        table.levels = levels
        if was and all(level.size != size for level in levels):
            heirs = (row.level for row in self._drafts.rows if row.stored_name == was.name)
            table.dealer.choose_size(next(heirs, levels[0]).size)
        self.workbench.looks.changed.emit()  # Titles and lists hold the levels' names.
