"""The base of the requesters that write a file."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr
from muimine.timers import Job
from muimine.workbench.file_requester import FileRequester


class SaveRequester(FileRequester):
    """Asks before replacing a file, and stays open if writing fails. A subclass gives `writer`."""

    def writer(self, path: Path) -> Job:
        """What writes the file. That is done on another thread, and may raise a Problem."""
        raise NotImplementedError

    def take(self, path: Path) -> None:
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
        def saved(_: object) -> None:
            self.close()
            # i18n: {file} is a file's full name.
            self.notices.show_note(tr("Saved {file}", file=printable(str(path.absolute()))))

        self.notices.with_progress(path.name, self.writer(path), saved)
