"""Writing all of the user's data to one file, and taking such a file in."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from muimine.errors import printable
from muimine.i18n import tr
from muimine.store.backup import Imported, import_backup, write_backup
from muimine.timers import Job
from muimine.workbench.drawers import usual_drawer
from muimine.workbench.save_requester import SaveRequester
from muimine.workbench.workbench import Workbench


class BackupWindow(SaveRequester):
    """Chooses where a backup goes. Documents is easier to find again than the program directory."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench, usual_drawer(), time.strftime("MUIMine-%Y-%m-%d.zip"))

    def build(self) -> None:
        # i18n: Keep the command as it is.
        about = tr("Write all of your data to one file, which muimine import takes in.")
        self.fill(tr("Back Up"), ok_help=about)

    def take(self, path: Path) -> None:
        super().take(path if path.suffix else path.with_name(f"{path.name}.zip"))

    def writer(self, path: Path) -> Job:
        _finish_saving(self.workbench)
        return partial(write_backup, self.workbench.store, path)


def offer_import(workbench: Workbench, backup: Path) -> None:
    """It asks first, because two histories that have been joined cannot be parted again."""
    # i18n: {file} is a file's name.
    question = tr(
        "Add the games, times and files in the backup {file} to yours?", file=printable(backup.name)
    )
    workbench.notices.confirm(question, partial(_import, workbench, backup))


def _import(workbench: Workbench, backup: Path) -> None:
    _finish_saving(workbench)
    before = workbench.store.settings()._asdict()
    warnings: list[str] = []

    def finish(imported: Imported) -> None:
        after = workbench.store.settings()._asdict()
        workbench.preferences.use(**{key: after[key] for key in after if after[key] != before[key]})
        workbench.reload()
        workbench.notices.tell(
            "\n\n".join(["\n".join(imported.summary), *warnings, *imported.warnings])
        )

    work = partial(import_backup, backup, warnings.append)
    workbench.notices.with_progress(backup.name, work, finish)


def _finish_saving(workbench: Workbench) -> None:
    workbench.preferences.save()
    workbench.background.writer.flush()
