"""The window that writes all of the user's data to one file."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

import platformdirs

from muimine.content import paths
from muimine.errors import printable
from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.store.backup import write_backup
from muimine.workbench.window import WorkbenchWindow
from muimine.workbench.workbench import Workbench

_LONGEST_PATH = 4096


class BackupWindow(WorkbenchWindow):
    """It offers the Documents folder, which is easier to find again than the program directory."""

    modal = True

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self.drawer = String(platformdirs.user_documents_dir(), columns=44, limit=_LONGEST_PATH)
        self.file = String(time.strftime("MUIMine-%Y-%m-%d.zip"), limit=_LONGEST_PATH)

    def build(self) -> None:
        form = Columns(
            # i18n: The Amiga's word for a folder.
            (Label(tr("Drawer"), self.drawer), self.drawer),
            (Label(tr("File"), self.file), self.file),
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._save).helping(
            # i18n: Keep the command as it is.
            tr("Write all of your data to one file, which muimine import takes in.")
        )
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.close)
        buttons = Row(self.default, Spacer(), cancel, same_size=True)
        self.set_content(tr("Back Up"), Column(form, buttons, gap=6), self.file)

    def _save(self) -> None:
        name = self.file.text.strip()
        path = paths.expanded(self.drawer.text.strip()) / paths.expanded(name)
        if not name:
            self.notices.tell(tr("Give the file a name."))
        elif paths.is_file(path):
            # i18n: {file} is a file's name.
            question = tr("{file} exists already. Replace it?", file=printable(path.name))
            self.notices.confirm(question, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        self.workbench.background.writer.flush()
        work = partial(write_backup, self.workbench.store, path)
        self.notices.with_progress(path.name, work, lambda _: self._finish(path))

    def _finish(self, path: Path) -> None:
        self.close()
        # i18n: {file} is a file's full name.
        self.notices.show_note(tr("Saved {file}", file=printable(str(path.absolute()))))
