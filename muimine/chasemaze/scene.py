"""Playing chasemaze: keys and the clock become moves."""

from __future__ import annotations

from collections.abc import Callable

from muimine.chasemaze import rules, view
from muimine.chasemaze.maze import HEIGHT, WIDTH, Maze
from muimine.chasemaze.rules import Mode, Result
from muimine.chasemaze.view import Win
from muimine.terminal.events import DIRECTIONS, Input
from muimine.terminal.page import Page


class MazeScene:
    """`offer` is given each win, and answers with the best result before it."""

    least_room = WIDTH, HEIGHT + 1
    uses_mouse = False

    def __init__(
        self,
        maze: Maze,
        mode: Mode,
        clock: Callable[[], int],
        random: Callable[[], float],
        offer: Callable[[Result], Result | None],
    ) -> None:
        self.finished = False
        self._outset = rules.begin(maze, mode)
        self._clock = clock
        self._random = random
        self._offer = offer
        self._start_again()

    def _start_again(self) -> None:
        self._attempt = self._outset
        self._win: Win | None = None
        self._jumps = self._banked_ms = 0
        self._running_since: int | None = None

    def handle(self, given: Input) -> None:
        if given in DIRECTIONS:
            self._step(*DIRECTIONS[given])
        elif given == "n":
            self._start_again()
        elif given == "q":
            self.finished = True

    def advance(self) -> int | None:
        self._run_clock(self._against_the_clock)
        if self._running_since is None:
            return None
        ms, period = self._elapsed_ms, self._attempt.mode.jump_ms
        next_second = 1000 - ms % 1000
        if period is None:
            return next_second
        if ms // period > self._jumps:
            self._attempt, self._jumps = rules.jump(self._attempt, self._random), ms // period
        return min(next_second, period - ms % period)

    def draw(self, page: Page) -> None:
        view.draw_map(page, self._attempt)
        view.draw_status(page, self._attempt, self._elapsed_ms)
        if self._win:
            view.draw_win(page, self._attempt, self._win)

    def hide(self) -> None:
        self._run_clock(False)

    def show(self) -> None:
        self._run_clock(self._against_the_clock)

    def _step(self, dx: int, dy: int) -> None:
        before = self._attempt
        self._attempt = rules.step(before, dx, dy)
        self._run_clock(self._against_the_clock)
        if self._attempt.won and not before.won:
            result = Result(self._elapsed_ms, self._attempt.steps)
            self._win = Win(result, self._offer(result))

    @property
    def _against_the_clock(self) -> bool:
        """A maze may be studied for free. A chase may not, or one could wait for a lucky jump."""
        attempt = self._attempt
        return bool(attempt.steps or attempt.mode.jump_ms) and not (attempt.won or attempt.trapped)

    @property
    def _elapsed_ms(self) -> int:
        since = self._running_since
        return self._banked_ms + (0 if since is None else self._clock() - since)

    def _run_clock(self, running: bool) -> None:
        if not running:
            self._banked_ms, self._running_since = self._elapsed_ms, None
        elif self._running_since is None:
            self._running_since = self._clock()
