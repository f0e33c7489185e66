"""The window that saves a replay, or its board, to a file."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from muimine.apps.mines.window import MinesWindow
from muimine.content.paths import expanded, program_directory
from muimine.errors import Problem, blaming, printable
from muimine.formats.replays.replay import Replay
from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.play.table import Table
from muimine.workbench.application import Application

_SUFFIXES = (".rawvf", ".evf", ".mbf", ".txt")
_LONGEST_PATH = 4096


class SaveWindow(MinesWindow):
    """The format and the name's extension follow each other."""

    modal = True

    def __init__(self, app: Application, table: Table, replay: Replay) -> None:
        super().__init__(app, table)
        self._replay = replay
        width, height, mines = replay.record.size
        day = time.strftime("%Y-%m-%d", time.localtime(replay.started))
        name = f"{day}-{width}x{height}-{mines}-{replay.ms // 1000}s{_SUFFIXES[0]}"
        self.drawer = String(str(program_directory() / "replays"), columns=44, limit=_LONGEST_PATH)
        self.file = String(name, limit=_LONGEST_PATH, changed=lambda _: self._follow_name())
        self._suffix = _SUFFIXES[0]

    def build(self) -> None:
        formats = [
            # i18n: A kind of file. {format} is its extension, such as .evf.
            *(tr("Replay ({format})", format=suffix) for suffix in _SUFFIXES[:2]),
            # i18n: A kind of file. {format} is its extension, such as .mbf.
            *(tr("Board only ({format})", format=suffix) for suffix in _SUFFIXES[2:]),
        ]
        self.format = Cycle(formats, _SUFFIXES.index(self._suffix), self._choose_format)
        form = Columns(
            # i18n: The Amiga's word for a folder.
            (Label(tr("Drawer"), self.drawer), self.drawer),
            (Label(tr("File"), self.file), self.file),
            (Label(tr("Format"), self.format), self.format),
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._save)
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.close)
        buttons = Row(self.default, Spacer(), cancel, same_size=True)
        self.set_content(tr("Save Replay"), Column(form, buttons, gap=6), self.file)

    @property
    def _stem(self) -> str:
        name = self.file.text.strip()
        known = next((suffix for suffix in _SUFFIXES if name.lower().endswith(suffix)), "")
        return name[: len(name) - len(known)]

    def _follow_name(self) -> None:
        if suffix := self.file.text.strip()[len(self._stem) :].lower():
            self._suffix = suffix
            self.format.chosen = _SUFFIXES.index(suffix)
            self.format.redraw()

    def _choose_format(self, chosen: int) -> None:
        self._suffix = _SUFFIXES[chosen]
        self.file.set_text(self._stem + self._suffix)

    def _save(self) -> None:
        if not self._stem:
            self.notices.tell(tr("Give the file a name."))
            return
        path = expanded(self.drawer.text.strip()) / expanded(self._stem + self._suffix)
        try:
            with blaming(path):
                taken = path.exists()
        except Problem as problem:
            self.notices.complain(problem)
            return
        if taken:
            # i18n: {file} is a file's name.
            question = tr("{file} exists already. Replace it?", file=printable(path.name))
            self.notices.confirm(question, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        from muimine.content.replays import write_game_file

        def saved(_: None) -> None:
            self.close()
            # i18n: {file} is a file's full name.
            self.notices.show_note(tr("Saved {file}", file=printable(str(path.absolute()))))

        write = partial(write_game_file, path, self._replay)
        self.notices.with_progress(path.name, write, saved)
