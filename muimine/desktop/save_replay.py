"""The window that saves a replay, or its board, to a file."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.content.paths import expanded, program_directory
from muimine.desktop.app_window import AppWindow
from muimine.desktop.progress_window import run_with_progress
from muimine.desktop.requesters import confirm
from muimine.errors import Problem, blaming, printable
from muimine.formats.replay import Replay
from muimine.i18n import tr
from muimine.mui.buttons import Button
from muimine.mui.cycle import Cycle
from muimine.mui.gadget import Spacer
from muimine.mui.groups import Column, Columns, Row
from muimine.mui.string import String
from muimine.mui.text import Label

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop

_SUFFIXES = (".rawvf", ".evf", ".mbf", ".txt")
_LONGEST_PATH = 4096


class SaveWindow(AppWindow):
    """The format and the name's extension follow each other."""

    modal = True

    def __init__(self, desktop: Desktop, replay: Replay) -> None:
        super().__init__(desktop)
        self._replay = replay
        width, height, mines = replay.record.size
        day = time.strftime("%Y-%m-%d", time.localtime(replay.started))
        name = f"{day}-{width}x{height}-{mines}-{replay.ms // 1000}s{_SUFFIXES[0]}"
        self.drawer = String(str(program_directory() / "replays"), columns=44, limit=_LONGEST_PATH)
        self.name = String(name, limit=_LONGEST_PATH, changed=lambda _: self._follow_name())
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
            (Label(tr("File"), self.name), self.name),
            (Label(tr("Format"), self.format), self.format),
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._save)
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.close)
        buttons = Row(self.default, Spacer(), cancel, same_size=True)
        self.set_content(tr("Save Replay"), Column(form, buttons, gap=6), self.name)

    @property
    def _stem(self) -> str:
        name = self.name.text.strip()
        known = next((suffix for suffix in _SUFFIXES if name.lower().endswith(suffix)), "")
        return name[: len(name) - len(known)]

    def _follow_name(self) -> None:
        if suffix := self.name.text.strip()[len(self._stem) :].lower():
            self._suffix = suffix
            self.format.chosen = _SUFFIXES.index(suffix)
            self.format.redraw()

    def _choose_format(self, chosen: int) -> None:
        self._suffix = _SUFFIXES[chosen]
        self.name.set_text(self._stem + self._suffix)

    def _save(self) -> None:
        if not self._stem:
            self.desktop.tell(tr("Give the file a name."))
            return
        path = expanded(self.drawer.text.strip()) / expanded(self._stem + self._suffix)
        try:
            with blaming(path):
                taken = path.exists()
        except Problem as problem:
            self.desktop.complain(problem)
            return
        if taken:
            # i18n: {file} is a file's name.
            question = tr("{file} exists already. Replace it?", file=printable(path.name))
            confirm(self.screen, question, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        from muimine.content.replays import write_game_file

        def saved(_: None) -> None:
            self.close()
            # i18n: {file} is a file's full name.
            self.desktop.notify(tr("Saved {file}", file=printable(str(path.absolute()))))

        write = partial(write_game_file, path, self._replay)
        run_with_progress(self.desktop, path.name, write, saved)
