"""The requester that saves a replay, or its board, to a file."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from muimine.content import replays
from muimine.content.paths import program_directory
from muimine.formats.replays.replay import Replay
from muimine.i18n import tr
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.text import Label
from muimine.timers import Job
from muimine.workbench.save_requester import SaveRequester
from muimine.workbench.workbench import Workbench

_SUFFIXES = (".rawvf", ".evf", ".mbf", ".txt")


class SaveWindow(SaveRequester):
    """Saves a replay. The format and the name's extension follow each other."""

    def __init__(self, workbench: Workbench, replay: Replay) -> None:
        width, height, mines = replay.record.size
        day = time.strftime("%Y-%m-%d", time.localtime(replay.started))
        name = f"{day}-{width}x{height}-{mines}-{replay.ms // 1000}s{_SUFFIXES[0]}"
        super().__init__(workbench, program_directory() / "replays", name)
        self._replay = replay
        self._suffix = _SUFFIXES[0]

    def build(self) -> None:
        formats = [
            # i18n: A kind of file. {format} is its extension, such as .evf.
            *(tr("Replay ({format})", format=suffix) for suffix in _SUFFIXES[:2]),
            # i18n: A kind of file. {format} is its extension, such as .mbf.
            *(tr("Board only ({format})", format=suffix) for suffix in _SUFFIXES[2:]),
        ]
        self.format = Cycle(formats, _SUFFIXES.index(self._suffix), self._choose_format)
        self.fill(tr("Save Replay"), (Label(tr("Format"), self.format), self.format))

    def name_changed(self, name: str) -> None:
        super().name_changed(name)
        if suffix := name.strip()[len(_stem(name)) :].lower():
            self._suffix = suffix
            self.format.chosen = _SUFFIXES.index(suffix)
            self.format.redraw()

    def take(self, path: Path) -> None:
        if stem := _stem(path.name):
            super().take(path if stem != path.name else path.with_name(stem + self._suffix))
        else:
            self.take_drawer(path.parent)

    def writer(self, path: Path) -> Job:
        return partial(replays.write_game_file, path, self._replay)

    def _choose_format(self, chosen: int) -> None:
        self._suffix = _SUFFIXES[chosen]
        self.file.set_text(_stem(self.file.text) + self._suffix)
        self.point_at(None)


def _stem(name: str) -> str:
    name = name.strip()
    known = next((suffix for suffix in _SUFFIXES if name.lower().endswith(suffix)), "")
    return name[: len(name) - len(known)]
