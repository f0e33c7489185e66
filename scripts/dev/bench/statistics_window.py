"""Times the Statistics window over a long history, and seeking in a long replay."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from storage import fill

from muimine.apps.installed import Applications
from muimine.apps.mines.app import MinesApp
from muimine.content.levels import load_levels
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Move
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.mines.record import Record
from muimine.mui.core.events import Key
from muimine.mui.core.screen import Screen
from muimine.play.request import Request
from muimine.store.store import Store
from muimine.timers import Timers
from muimine.workbench.workbench import Workbench

_GAMES = 100_000
_LONG_GAMES = ((Size(100, 100, 2000), 5000), (Size(1000, 1000, 150_000), 10_000))


def _shown_ms(screen: Screen, action: Callable[[], object]) -> float:
    """From doing something to having its picture."""
    began = time.perf_counter()
    action()
    screen.tick()
    screen.render()
    return (time.perf_counter() - began) * 1000


def _statistics(app: MinesApp) -> Iterator[tuple[str, float]]:
    screen = app.screen
    opening = app.opener.statistics

    def open_and_fill() -> tuple[float, float]:
        began, shown = time.perf_counter(), _shown_ms(screen, opening)
        while (wait_ms := screen.timers.wait_ms()) is not None and wait_ms < 100:
            _shown_ms(screen, partial(time.sleep, wait_ms / 1000))
        return shown, (time.perf_counter() - began) * 1000

    shown, filled = open_and_fill()
    yield f"Statistics, {_GAMES:,} games of one level: the window and its list", shown
    yield "With its figures and plots too", filled
    again = []
    for _ in range(7):
        screen.handle(Key("escape"))
        again.append(open_and_fill()[1])
    yield "All of it on opening again, median", statistics.median(again)
    screen.handle(Key("tab"))
    yield "Going to the oldest game", _shown_ms(screen, partial(screen.handle, Key("end")))
    screen.handle(Key("escape"))


def _replay(app: MinesApp, size: Size, moves: int) -> Iterator[tuple[str, float]]:
    # Imported here, so that the first opening of the Statistics window pays for its own imports.
    from muimine.apps.mines.replay.window import ReplayWindow
    from muimine.formats.replays.replay import Replay

    dice = Random(1)
    field = lay_mines(size, Cell(0, 0), FirstClick.OPENING, dice.random)
    cells = dice.sample(list(field.grid.cells(field.safe)), moves)
    clicks = [Move(n * 300, Action.OPEN, cell) for n, cell in enumerate(cells)]
    replay = Replay(Record(size, field=field, moves=clicks))
    opening_ms = _shown_ms(app.screen, lambda: ReplayWindow(app, app.table, replay).open())
    yield f"A replay of {moves:,} moves on {size}: opening", opening_ms
    window = ReplayWindow.find(app.screen)
    assert window
    slices = []
    while not window.playback.prepared:
        slices.append(_shown_ms(app.screen, lambda: None))
    if slices:
        yield "Working through its moves, between events", sum(slices)
        yield "The longest that an event waits meanwhile", max(slices)
    seeks = (partial(window.playback.seek, dice.randrange(moves * 300)) for _ in range(25))
    yield "Seeking in it, median", statistics.median(_shown_ms(app.screen, s) for s in seeks)
    window.close()


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["MUIMINE_HOME"] = home
        with Store.open(print) as store:
            fill(store, _GAMES)
        with Store.open(print) as store:
            screen = Screen(Timers())
            workbench = Workbench(screen, store, {}, print)
            app = Applications(workbench, load_levels()[0], Request(size=EXPERT)).mines
            app.open()
            screen.tick()
            screen.render()
            for measures in _statistics(app), *(_replay(app, *g) for g in _LONG_GAMES):
                for name, ms in measures:
                    print(f"| {name} | {ms:.0f} ms |", flush=True)
            workbench.quit()


if __name__ == "__main__":
    main()
