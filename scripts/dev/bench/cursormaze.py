"""Frames a second on the prison course under Xvfb's software GL, and the CPU left afterwards.

The trap is sprung, the music is on, and the pointer circles on its pad 125 times a second.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sound_server import private_sound_server
from usage import cpu_seconds
from xserver import private_server

from muimine.apps.cursormaze.attempt import Attempt
from muimine.apps.cursormaze.scenes import BAR_HEIGHT
from muimine.apps.cursormaze.scripts import courses_with
from muimine.apps.cursormaze.window import MazeWindow
from muimine.apps.installed import Applications
from muimine.cli.screen import show_workbench
from muimine.cli.screen_options import add_screen_options
from muimine.cli.usage import Parser
from muimine.mui.core.events import Motion
from muimine.mui.geometry import Point, Rect

_WAYS = {
    "Direct, `--scale 1`": ("direct", "--scale", "1"),
    "Direct, as it starts": ("direct",),
    "Direct, full screen": ("direct", "--full-screen"),
    "OpenGL, as it starts": ("gl",),
}
_WARM_UP_MS, _PLAY_MS, _IDLE_MS = 2000, 10_000, 5000
_MOUSE_MS = 8


class _Trial:
    def __init__(self, applications: Applications) -> None:
        app = applications.cursormaze
        self._workbench, self._screen = app.workbench, app.screen
        self._frames: list[float] = []
        self._window = MazeWindow(app, "prison", courses_with("prison"))
        self._window.open()
        self._render = self._screen.render
        self._screen.render = self._counting_render  # type: ignore[method-assign]
        self._screen.timers.after(_WARM_UP_MS, self._begin)

    def _begin(self) -> None:
        """Only once the window has its size, since a change of size pauses the run."""
        self._window.game.begin(0)
        self._circle()
        self._screen.timers.after(_WARM_UP_MS, self._play)

    def _counting_render(self) -> list[Rect]:
        """The host shows whatever this returns before it calls it again."""
        changed, stage = self._render(), self._window.stage.pixels
        timer = Point(stage.right - 10, stage.y + 10)
        if any(part.holds(timer) for part in changed):
            self._frames.append(time.perf_counter())
        return changed

    def _circle(self) -> None:
        stage, now = self._window.stage, self._screen.clock()
        x, y = self._window.game.course.starts[0].along(now, 5)
        left, top = stage.pixels.origin
        at = Point(left + int(x * stage.zoom), top + int((y + BAR_HEIGHT) * stage.zoom))
        self._screen.handle(Motion(at))
        self._screen.timers.after(_MOUSE_MS, self._circle)

    def _play(self) -> None:
        attempt = self._window.game.scene
        assert isinstance(attempt, Attempt)
        attempt.run = attempt.run._replace(sprung_at=attempt.run.time)
        self._frames.clear()
        self._cpu = cpu_seconds(os.getpid())
        self._screen.timers.after(_PLAY_MS, self._close)

    def _close(self) -> None:
        if not self._window.game.running:
            sys.exit("The run ended early, so there is nothing to measure.")
        gaps = sorted(after - before for before, after in pairwise(self._frames))
        rate, slow = len(gaps) / sum(gaps), 1000 * gaps[len(gaps) * 99 // 100]
        print(f"{rate:.1f} | {slow:.0f} ms |", end=" ")
        print(f"{1000 * self._cpu_share(_PLAY_MS) / rate:.1f} ms |", end=" ")
        self._screen.timers.cancel(self._circle)
        self._window.close()
        self._screen.timers.after(_WARM_UP_MS, self._idle)

    def _idle(self) -> None:
        self._cpu = cpu_seconds(os.getpid())
        self._screen.timers.after(_IDLE_MS, self._finish)

    def _finish(self) -> None:
        print(f"{self._cpu_share(_IDLE_MS):.2%} |")
        self._workbench.quit()

    def _cpu_share(self, ms: int) -> float:
        return (cpu_seconds(os.getpid()) - self._cpu) * 1000 / ms


def main() -> None:
    print("| Way | Frames a second | 99th percentile gap | CPU a frame | CPU once closed |")
    print("|---|---|---|---|---|", flush=True)
    with private_server() as server, private_sound_server():
        for name, (renderer, *flags) in _WAYS.items():
            print(f"| {name} |", end=" ", flush=True)
            own = {
                "DISPLAY": server.display,
                "MUIMINE_RENDERER": renderer,
                "MUIMINE_HOME": tempfile.mkdtemp(dir=server.folder),
            }
            command = [sys.executable, __file__, "play", *flags]
            subprocess.run(command, env=os.environ | own, check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        add_screen_options(parser := Parser("trial"))
        show_workbench(parser.parse_args(sys.argv[2:]), _Trial)
    else:
        main()
