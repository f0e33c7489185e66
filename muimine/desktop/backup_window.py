"""The window that writes all of the user's data to one file."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from muimine.content import paths
from muimine.desktop.app_window import AppWindow
from muimine.desktop.progress_window import run_with_progress
from muimine.desktop.requesters import confirm
from muimine.errors import printable
from muimine.i18n import tr
from muimine.mui.buttons import Button
from muimine.mui.gadget import Spacer
from muimine.mui.groups import Column, Columns, Row
from muimine.mui.string import String
from muimine.mui.text import Label
from muimine.store.backup import write_backup

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop

_LONGEST_PATH = 4096


class BackupWindow(AppWindow):
    """It offers the Documents folder, which is easier to find again than the program directory."""

    modal = True

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.drawer = String(platformdirs.user_documents_dir(), columns=44, limit=_LONGEST_PATH)
        self.name = String(time.strftime("MUIMine-%Y-%m-%d.zip"), limit=_LONGEST_PATH)

    def build(self) -> None:
        form = Columns(
            # i18n: The Amiga's word for a folder.
            (Label(tr("Drawer"), self.drawer), self.drawer),
            (Label(tr("File"), self.name), self.name),
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._save).helping(
            # i18n: Keep the command as it is.
            tr("Write all of your data to one file, which muimine import takes in.")
        )
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.close)
        buttons = Row(self.default, Spacer(), cancel, same_size=True)
        self.set_content(tr("Back Up"), Column(form, buttons, gap=6), self.name)

    def _save(self) -> None:
        name = self.name.text.strip()
        path = paths.expanded(self.drawer.text.strip()) / paths.expanded(name)
        if not name:
            self.desktop.tell(tr("Give the file a name."))
        elif paths.is_file(path):
            # i18n: {file} is a file's name.
            question = tr("{file} exists already. Replace it?", file=printable(path.name))
            confirm(self.screen, question, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        self.desktop.table.flush()
        work = partial(write_backup, self.desktop.store, path)
        run_with_progress(self.desktop, path.name, work, lambda _: self._finish(path))

    def _finish(self, path: Path) -> None:
        self.close()
        # i18n: {file} is a file's full name.
        self.desktop.notify(tr("Saved {file}", file=printable(str(path.absolute()))))
