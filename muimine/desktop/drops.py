"""Files dropped on the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from muimine import progress
from muimine.content import translations
from muimine.content.replays import is_game_file, read_game_file
from muimine.content.skins.install import Installed, install
from muimine.content.skins.library import Entry, find_skins
from muimine.content.skins.strips import Role
from muimine.desktop.desktop import Desktop, whole_skin
from muimine.desktop.progress_window import run_with_progress
from muimine.desktop.replay_window import watch
from muimine.errors import Problem, blaming
from muimine.formats.replay import Replay
from muimine.i18n import tr
from muimine.mines.field import Field

_Use = Callable[[Desktop], None]
"""What is to be done with a file once it has been read."""

_PARTS = {
    Role.FIELD: ("field_skin",),
    Role.FACE: ("face_skin",),
    Role.DIGITS: ("mines_skin", "time_skin"),
}


def take_files(desktop: Desktop, paths: Sequence[Path]) -> None:
    """A replay is shown and a board is played; a catalog or a skin is installed and put to use."""

    def read_all() -> list[_Use]:
        uses: list[_Use] = []
        with suppress(progress.Cancelled):  # What was installed before then is still put to use.
            for path in progress.each(paths):
                uses.append(_read(path))
        return uses

    def use_all(uses: list[_Use]) -> None:
        for use in uses:
            use(desktop)

    run_with_progress(desktop, ", ".join(path.name for path in paths), read_all, use_all)


def _read(path: Path) -> _Use:
    """The part that may be slow, and is done on a thread."""
    try:
        with blaming(path):
            if is_game_file(path):
                return partial(_use_game, read_game_file(path))
            if translations.is_catalog(path):
                return partial(_use_catalog, translations.install(path))
            return partial(_use_skin, install(path))
    except Problem as problem:
        return partial(_complain, problem)


def _use_game(game: Replay | Field, desktop: Desktop) -> None:
    if isinstance(game, Replay):
        watch(desktop, game)
    else:
        desktop.play(partial(desktop.table.play_field, game))


def _use_catalog(code: str, desktop: Desktop) -> None:
    desktop.change(reread=True, language=code)
    _announce(code, desktop)


def _use_skin(installed: Installed, desktop: Desktop) -> None:
    entry = installed.entries[0]
    try:
        desktop.change(reread=True, **_settings_for(entry))
    except Problem as problem:
        desktop.complain(problem)
        return
    if installed.replaced:
        # i18n: {file} is the path of a file or a folder.
        desktop.tell(tr("What was there before is kept as {file}", file=installed.replaced))
    desktop.complain(*installed.problems)
    _announce(entry.spec, desktop)


def _complain(problem: Problem, desktop: Desktop) -> None:
    desktop.complain(problem)


def _announce(name: str, desktop: Desktop) -> None:
    # i18n: {name} is the name of a skin or the code of a language.
    desktop.notify(tr("Installed {name}.", name=name))


def _settings_for(entry: Entry) -> dict[str, Any]:
    """Loose strips change only their own parts; a skin with colours or a base is meant whole."""
    skin = find_skins(entry.spec)[0]
    if skin.pens or skin.base or skin.borrowed or len(entry.roles) in (0, len(Role)):
        return whole_skin(entry.spec)
    return {part: entry.spec for role in entry.roles for part in _PARTS[role]}
