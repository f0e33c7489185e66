"""The requester of the Open item."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from muimine.content import paths
from muimine.errors import printable
from muimine.i18n import tr
from muimine.text import fold_name
from muimine.workbench.drawers import usual_drawer
from muimine.workbench.file_requester import FileRequester
from muimine.workbench.workbench import Workbench


class OpenRequester(FileRequester):
    """Chooses a file or a whole drawer, and gives it to `chosen`. Typing picks from the list."""

    def __init__(self, workbench: Workbench, chosen: Callable[[Path], object]) -> None:
        last = Path(workbench.settings.window_drawer)
        super().__init__(
            workbench, last if last.parts and paths.is_folder(last) else usual_drawer()
        )
        self._chosen = chosen

    def build(self) -> None:
        # i18n: The title of the window that chooses a file to open.
        self.fill(tr("Open a Replay, Board, Skin, Catalog or Backup"))

    def name_changed(self, name: str) -> None:
        typed = fold_name(name) if name != "~" else ""
        begun = [row for row in self.listed if typed and fold_name(row.name).startswith(typed)]
        self.point_at(min(begun, key=lambda row: row.name != name, default=None))

    def take(self, path: Path) -> None:
        if paths.exists(path):  # Otherwise it stays open behind the complaint, for another try.
            self.close()
            self.workbench.preferences.change(window_drawer=str(path.parent))
        self._chosen(path)

    def take_drawer(self, drawer: Path) -> None:
        # i18n: {name} is a folder's name. Drawer is the Amiga's word for a folder.
        question = tr("Install the drawer {name} as a skin?", name=printable(drawer.name))
        self.notices.confirm(question, partial(self.take, drawer))
