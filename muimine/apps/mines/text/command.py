"""The command `term`, which starts the text game."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from muimine.apps.mines.text.boards import key_boards
from muimine.apps.mines.text.options import add_game_options, requested
from muimine.apps.mines.text.scene import MinesScene
from muimine.background import Background
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.store.preferences import Preferences
from muimine.store.store import Store
from muimine.textui.arguments import Syntax
from muimine.timers import Timers


def syntax() -> Syntax:
    about = tr("Play in a terminal. In the game, ? shows the keys.")
    examples = "term", "term --level Expert --first-click no-guess", "term --daily"
    return Syntax("term", about, examples, add_game_options)


def request_of(options: Namespace, levels: Sequence[Level]) -> Request:
    """`--level` may name one of the text game's own fields too."""
    return requested(options, [*key_boards(), *levels])


def with_text_default(request: Request) -> Request:
    """For a run that begins with the text game, whose first field is smaller than the window's."""
    return request._replace(default_size=key_boards()[0].size)


def game_alone(
    store: Store, timers: Timers, levels: list[Level], request: Request, greeting: str = ""
) -> tuple[MinesScene, Table]:
    """The text game at a table of its own, which the caller closes afterwards."""
    background = Background(timers)
    preferences = Preferences(store, background, request.overrides)
    table = Table(store, preferences, background, levels, with_text_default(request))
    scene = MinesScene(table, greeting)
    table.signals.reported.connect(scene.hear)
    store.watch(lambda warning: timers.post(lambda: scene.warn(warning)))
    return scene, table
