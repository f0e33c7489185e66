"""Playing chasemaze: keys and the clock become moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from muimine.apps.chasemaze import rules, view
from muimine.apps.chasemaze.library import read_map
from muimine.apps.chasemaze.map_menu import map_menu
from muimine.apps.chasemaze.maze import HEIGHT, WIDTH, Maze
from muimine.apps.chasemaze.rules import Mode, Result
from muimine.apps.chasemaze.view import Win
from muimine.errors import Problem
from muimine.textui.events import DIRECTIONS, Input
from muimine.textui.page import Page, paragraph
from muimine.textui.panels import Panel, Reader
from muimine.textui.scene import Scene
from muimine.timers import Timers


class MazeScene(Scene):
    """A game of chasemaze. `offer` is given each win, and returns the best result before it."""

    least_room = WIDTH, HEIGHT + 1

    def __init__(
        self,
        maze: Maze,
        mode: Mode,
        timers: Timers,
        random: Callable[[], float],
        offer: Callable[[Maze, Mode, Result], Result | None],
    ) -> None:
        super().__init__()
        self._hidden = False
        self._panel: Panel | None = None
        self._outset = rules.begin(maze, mode)
        self._timers = timers
        self._clock = timers.clock
        self._random = random
        self._offer = offer
        self._start_again()
        self._keep_time()

    def _start_again(self) -> None:
        self._walk = self._outset
        self._win: Win | None = None
        self._jumps = self._banked_ms = 0
        self._running_since: int | None = None

    def handle(self, given: Input) -> None:
        if panel := self._panel:
            panel.handle(given)
            if panel.closed and self._panel is panel:
                self._panel = None
        elif given in DIRECTIONS:
            self._step(*DIRECTIONS[given])
        elif given == "n":
            self._start_again()
        elif given == "m":
            self._panel = map_menu(self._outset.maze, self._play_map)
        elif given == "q":
            self.finished = True
        self._keep_time()

    def draw(self, page: Page) -> None:
        view.draw_map(page, self._walk)
        view.draw_status(page, self._walk, self._elapsed_ms)
        if self._panel:
            self._panel.draw(page)
        elif self._win:
            view.draw_win(page, self._walk, self._win)

    def hide(self) -> None:
        self._hidden = True
        self._keep_time()

    def show(self) -> None:
        self._hidden = False
        self._keep_time()

    def close(self) -> None:
        self.hide()
        super().close()

    def _keep_time(self) -> None:
        """Make any jump that is due, and come back for the next jump or the next second."""
        self._timers.cancel(self._keep_time)
        self._run_clock(self._against_the_clock and not (self._hidden or self._panel))
        if self._running_since is not None:
            ms, period = self._elapsed_ms, self._walk.mode.jump_ms
            if period and ms // period > self._jumps:
                self._walk, self._jumps = rules.jump(self._walk, self._random), ms // period
            wait = min(each - ms % each for each in (1000, period or 1000))
            self._timers.after(wait, self._keep_time)
        self.changed.emit()

    def _play_map(self, path: Path) -> None:
        try:
            self._outset = rules.begin(read_map(path), self._outset.mode)
        except Problem as problem:
            self._panel = Reader("chasemaze", partial(paragraph, str(problem)))
        else:
            self._start_again()

    def _step(self, dx: int, dy: int) -> None:
        before = self._walk
        self._walk = rules.step(before, dx, dy)
        self._run_clock(self._against_the_clock)
        if self._walk.won and not before.won:
            result = Result(self._elapsed_ms, self._walk.steps)
            self._win = Win(result, self._offer(before.maze, before.mode, result))

    @property
    def _against_the_clock(self) -> bool:
        """A maze may be studied for free. A chase may not, or one could wait for a lucky jump."""
        walk = self._walk
        return bool(walk.steps or walk.mode.jump_ms) and not (walk.won or walk.trapped)

    @property
    def _elapsed_ms(self) -> int:
        since = self._running_since
        return self._banked_ms + (0 if since is None else self._clock() - since)

    def _run_clock(self, running: bool) -> None:
        if not running:
            self._banked_ms, self._running_since = self._elapsed_ms, None
        elif self._running_since is None:
            self._running_since = self._clock()
