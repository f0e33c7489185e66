"""A picture of the whole screen in a skin, made with no display."""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import date

from PIL import Image

from muimine.apps.installed import Applications
from muimine.mines.game import Action, Game
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Level, Size
from muimine.mui.core.events import Motion
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import Extent, Point
from muimine.play.request import Request
from muimine.store.settings import Settings, whole_skin
from muimine.store.store import Store
from muimine.timers import Timers
from muimine.workbench.workbench import Workbench

SCREEN = Extent(960, 504)
_SIZE, _SEED, _START = Size(12, 12, 22), 7, Cell(6, 6)
_MARGIN = 12


def screen_picture(spec: str, scale: int, today: date) -> Image.Image:
    """A game with a hint, a window of gadgets and the icons, whatever the user's settings are."""
    noon = time.mktime((today.year, today.month, today.day, 12, 0, 0, 0, 0, -1))
    screen = Screen(Timers(lambda: 0, lambda: noon))
    screen.resize(SCREEN, scale)
    flags = Settings(pause_on_leaving=False, sound=False)._asdict() | whole_skin(spec)
    with Store.in_memory() as store:
        workbench = Workbench(screen, store, flags, lambda _: None, inline=True)
        levels = [Level("Expert", EXPERT)]
        applications = Applications(workbench, levels, Request(size=_SIZE, seed=_SEED))
        game, table = applications.mines.game, applications.mines.table
        applications.prefs.open()
        gadgets = screen.windows[-1]
        gadgets.lay_out(gadgets.rect._replace(x=SCREEN.width - gadgets.rect.width - _MARGIN, y=40))
        game.open()
        game.lay_out(game.rect._replace(x=100, y=SCREEN.height))
        table.current.act(Action.OPEN, _START)
        _flag_some(table.match.game, table.current.mark)
        table.assistant.hint()
        screen.tick()
        screen.handle(Motion(Point((SCREEN.width - 200) * scale, (SCREEN.height - 130) * scale)))
        screen.render()
        workbench.close()
    return screen.canvas


def _flag_some(game: Game, mark: Callable[[Cell], object]) -> None:
    beside_open = list(game.grid.cells(game.field.mines & game.grid.grow(game.opened)))
    for cell in beside_open[::2]:
        mark(cell)
