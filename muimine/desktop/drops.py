"""Files dropped on the window."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from muimine.content import translations
from muimine.content.replays import is_game_file, read_game_file
from muimine.content.skins.install import install
from muimine.content.skins.library import Entry, find_skins
from muimine.content.skins.strips import Role
from muimine.desktop.desktop import Desktop, whole_skin
from muimine.desktop.replay_window import watch
from muimine.errors import Problem, blaming
from muimine.formats.replay import Replay
from muimine.i18n import tr

_PARTS = {
    Role.FIELD: ("field_skin",),
    Role.FACE: ("face_skin",),
    Role.DIGITS: ("mines_skin", "time_skin"),
}


def take_files(desktop: Desktop, paths: Sequence[Path]) -> None:
    """A replay is shown and a board is played; a catalog or a skin is installed and put to use."""
    for path in paths:
        try:
            with blaming(path):
                _take(desktop, path)
        except Problem as problem:
            desktop.complain(problem)


def _take(desktop: Desktop, path: Path) -> None:
    if is_game_file(path):
        game = read_game_file(path)
        if isinstance(game, Replay):
            watch(desktop, game)
        else:
            desktop.play(partial(desktop.table.play_field, game))
        return
    if translations.is_catalog(path):
        name = translations.install(path)
        desktop.change(reread=True, language=name)
    else:
        installed = install(path)
        name = installed.entries[0].spec
        desktop.change(reread=True, **_settings_for(installed.entries[0]))
        if installed.replaced:
            # i18n: {file} is the path of a file or a folder.
            desktop.tell(tr("What was there before is kept as {file}", file=installed.replaced))
        desktop.complain(*installed.problems)
    # i18n: {name} is the name of a skin or the code of a language.
    desktop.notify(tr("Installed {name}.", name=name))


def _settings_for(entry: Entry) -> dict[str, Any]:
    """Loose strips change only their own parts; a skin with colours or a base is meant whole."""
    skin = find_skins(entry.spec)[0]
    if skin.pens or skin.base or skin.borrowed or len(entry.roles) in (0, len(Role)):
        return whole_skin(entry.spec)
    return {part: entry.spec for role in entry.roles for part in _PARTS[role]}
