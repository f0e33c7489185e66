"""Choosing a file, in the manner of the Amiga's requester."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from muimine.content import paths
from muimine.errors import printable
from muimine.i18n import tr
from muimine.mui.core.events import Key, Mod
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.workbench import drawers
from muimine.workbench.drawers import Listed
from muimine.workbench.window import WorkbenchWindow
from muimine.workbench.workbench import Workbench

_LONGEST_PATH = 4096
_LIST_KEYS = ("up", "down", "pageup", "pagedown")


class FileRequester(WorkbenchWindow):
    """A drawer's contents over two boxes to type in. A subclass calls `fill` and gives `take`.

    The arrow keys work the list wherever the focus is, so a file is chosen without leaving File.
    """

    name = "files"
    gadgets = frozenset({Part.CLOSE, Part.DEPTH, Part.SIZE})
    modal = True

    def __init__(self, workbench: Workbench, drawer: Path, file: str = "") -> None:
        super().__init__(workbench)
        self.listed: Sequence[Listed] = []
        self.pointed: Listed | None = None
        """The row that Ok acts on, until something else is typed."""
        self._suggested = file
        self.drawer = String(
            str(drawer),
            columns=44,
            limit=_LONGEST_PATH,
            changed=self._forget_row,
            entered=self._enter_typed,
        )
        self.file = String(file, limit=_LONGEST_PATH, changed=self.name_changed)

    def take(self, path: Path) -> None:
        """The user has chosen a file, which need not exist."""
        raise NotImplementedError

    def take_drawer(self, drawer: Path) -> None:
        """The user has pressed Ok with no file's name."""
        self.notices.tell(tr("Give the file a name."))

    def name_changed(self, name: str) -> None:
        """The file's name has been typed or picked."""
        self._forget_row(name)

    def fill(self, title: str, *more_rows: tuple[Gadget, Gadget], ok_help: str = "") -> None:
        headings = Heading("", 32), Heading("", 11, Align.RIGHT)
        self.list = ListView(headings, lines=10, selected=self._point, opened=self._open_row)
        self._show_rows()
        form = Columns(
            # i18n: The Amiga's word for a folder.
            (Label(tr("Drawer"), self.drawer), self.drawer),
            (Label(tr("File"), self.file), self.file),
            *more_rows,
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._accept).helping(ok_help)
        buttons = Row(
            self.default,
            # i18n: A button that lists the disks and the user's main folders. _ marks its hot key.
            Button(tr("_Volumes"), self._show_volumes),
            # i18n: A button that goes to the folder above. _ marks its hot key.
            Button(tr("_Parent"), self._go_up),
            # i18n: A button. _ marks its hot key.
            Button(tr("_Cancel"), self.close),
            same_size=True,
        )
        self.set_content(title, Column(self.list, form, buttons, gap=4), self.file)

    def opened(self) -> None:
        if paths.is_folder(self._typed_drawer):  # One that is missing is made by saving into it.
            self._enter(self._typed_drawer)

    def key(self, event: Key) -> bool:
        in_list = self.list.focused
        if (event.name == "up" and Mod.ALT in event.mods) or (
            in_list and event.name == "backspace"
        ):
            self._go_up()
            return True
        if event.name in _LIST_KEYS and isinstance(self.focus, String):
            return self.list.key(event)
        return super().key(event)

    def point_at(self, row: Listed | None) -> None:
        self.pointed = row
        self.list.set_rows(self.list.rows, None if row is None else self.listed.index(row))

    @property
    def _typed_drawer(self) -> Path:
        """Stray spaces are dropped, unless there is a drawer whose name has them."""
        exact = paths.expanded(self.drawer.text)
        return exact if paths.is_folder(exact) else paths.expanded(self.drawer.text.strip())

    def _enter_typed(self) -> None:
        self._enter(self._typed_drawer)
        self.set_focus(self.file)

    def _enter(self, drawer: Path) -> None:
        """A drawer that cannot be read is reported, and the list stays as it is."""
        # By its words alone, so that Parent leads back out of a link the way that it came in.
        drawer = Path(os.path.abspath(drawer))  # noqa: PTH100

        def show(listed: list[Listed]) -> None:
            self.drawer.set_text(str(drawer))
            self._show(listed)

        self.notices.with_progress(str(drawer), partial(drawers.list_drawer, drawer), show)

    def _go_up(self) -> None:
        drawer = self._typed_drawer.absolute()
        if parent := next(filter(paths.is_folder, drawer.parents), None):
            self._enter(parent)
        else:
            self._show_volumes()

    def _show_volumes(self) -> None:
        self.notices.with_progress(self.title, drawers.list_volumes, self._show)

    def _show(self, listed: list[Listed]) -> None:
        self.listed, self.pointed = listed, None
        if not self._suggested:  # The name was of a file in the last drawer, or part of one.
            self.file.set_text("")
        self._show_rows()

    def _show_rows(self) -> None:
        drawer = tr("Drawer")
        rows = [
            (printable(name), drawer if size is None else str(size))
            for name, _, size in self.listed
        ]
        self.list.set_rows(rows, 0)  # Which scrolls it to the top.
        self.point_at(self.pointed)

    def _forget_row(self, _: str) -> None:
        self.point_at(None)

    def _point(self, index: int) -> None:
        row = self.listed[index]
        if row.size is not None:
            self.file.set_text(row.name)
            self.name_changed(row.name)
        self.point_at(row)

    def _open_row(self, index: int) -> None:
        self._point(index)
        self._accept()

    def _accept(self) -> None:
        name, row = self.file.text.strip(), self.pointed
        path = row.path if row else self._typed_drawer / paths.expanded(name)
        if not (row or name):
            self.take_drawer(path)
        elif not paths.is_folder(path):
            self.take(path)
        else:
            if not row:  # The drawer's name was typed over the file's.
                self.file.set_text(self._suggested)
            self._enter(path)
