"""Files dropped on the window."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from muimine.content import translations
from muimine.content.replays import is_game_file, read_game_file
from muimine.content.skins.install import install
from muimine.desktop.desktop import Desktop, whole_skin
from muimine.desktop.replay_window import watch
from muimine.errors import Problem, blaming
from muimine.formats.replay import Replay
from muimine.i18n import tr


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
        desktop.change(reread=True, **whole_skin(name))
        desktop.complain(*installed.problems)
    # i18n: {name} is the name of a skin or the code of a language.
    desktop.notify(tr("Installed {name}.", name=name))
