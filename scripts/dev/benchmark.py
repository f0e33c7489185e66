"""MUIMine beside a bare pyglet window, gnome-mines and sgt-mines, timed by the pixels that appear.

Sound is on, and plays into a private PulseAudio server. CPU and memory are of all of a program's
processes together. The scripts in bench/ then measure the rest of the program.

Linux only. It needs Debian's xvfb, libxtst6, gnome-mines, sgt-puzzles and pulseaudio, and an
idle machine.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from sound_server import private_sound_server
from usage import cpu_share, megabytes, processes
from xserver import HEIGHT, WIDTH, XServer, private_server, wait_for

_MUIMINE = [sys.executable, "-m", "muimine"]
_BENCH = Path(__file__).with_name("bench")
_OTHERS = (
    "terminal",
    "cursormaze",
    "sound",
    "storage",
    "statistics_window",
    "solver",
    "guessing",
    "grades",
    "review",
    "hints",
    "lessons",
)
_BARE = [sys.executable, str(_BENCH / "bare_window.py")]
_LAUNCHES, _PRESSES, _GAMES = 15, 40, 1000
_WATCH_SECONDS = 10
_NOTE_SECONDS = 8  # By then a new player's note about the lessons has come and gone.
_MIXER_SECONDS = 4  # By then the mixer has come to rest after a sound.
_SIDES = (100, 250, 500, 1000)
_DRAG_STEPS = 2000
# Of Expert's window, as it starts on this monitor.
_SIZE_GADGET, _TITLE_ROW = (1440, 836), 200


class Program(NamedTuple):
    name: str
    command: list[str]
    cell: tuple[int, int]
    """A point in a cell near the middle of its Expert field."""
    pitch: int = 16


_MIDDLE = (WIDTH // 2 + 8, HEIGHT // 2 + 8)
_EXPERT = [*_MUIMINE, "-e"]
_GL = ["env", "MUIMINE_RENDERER=gl", *_EXPERT]
_PROGRAMS = (
    Program("Direct, `--scale 1`", [*_EXPERT, "--scale", "1"], _MIDDLE),
    Program("Direct, as it starts", _EXPERT, _MIDDLE, 32),
    Program("Direct, full screen", [*_EXPERT, "--full-screen"], _MIDDLE, 54),
    Program("OpenGL, `--scale 2`", [*_GL, "--scale", "2"], _MIDDLE, 32),
    Program("OpenGL, as it starts", _GL, _MIDDLE, 32),
    Program("OpenGL, full screen", [*_GL, "--full-screen"], _MIDDLE, 54),
    Program("Bare pyglet, 1280 x 800", [*_BARE, "2"], (496, 412), 32),
    Program("gnome-mines", ["/usr/games/gnome-mines", "--big"], (253, 202), 20),
    Program("sgt-mines", ["/usr/games/sgt-mines", "30x16n99"], (240, 204), 20),
)
_AS_IT_STARTS, _GNOME_MINES = (_PROGRAMS[1], _PROGRAMS[4]), _PROGRAMS[7]


def await_picture(server: XServer, program: Program) -> float:
    return wait_for(lambda: server.colours(*program.cell) > 2, poll=0.002)


def check_sound(program: Program, pid: int) -> None:
    """A player that finds no device ends, which would flatter every figure."""
    if "muimine" in program.command and not any(map(megabytes, processes(pid)[1:])):
        sys.exit("The sound player is not running.")


def launch_seconds(server: XServer, program: Program) -> float:
    start = time.perf_counter()
    with server.running(program.command):
        return await_picture(server, program) - start


def press_seconds(server: XServer, program: Program, number: int) -> float:
    """Each press is on a cell of its own, and is released off the window so that nothing opens."""
    row, column = divmod(number, 8)
    x, y = program.cell[0] + (column - 4) * program.pitch, program.cell[1] + row * program.pitch
    server.move(x, y)
    time.sleep(0.35)
    seconds = server.time_change(x, y, partial(server.button, True))
    time.sleep(0.05)
    server.move(WIDTH - 1, HEIGHT - 1)
    time.sleep(0.05)
    server.button(False)
    return seconds


def in_play(server: XServer, program: Program) -> list[str]:
    with server.running(program.command) as process:
        await_picture(server, program)
        time.sleep(_NOTE_SECONDS)
        idle = cpu_share(process.pid, _WATCH_SECONDS)
        press = median(press_seconds(server, program, n) for n in range(_PRESSES))
        server.click(program.cell[0], program.cell[1] - program.pitch)
        time.sleep(_MIXER_SECONDS)
        ticking = cpu_share(process.pid, _WATCH_SECONDS)
        check_sound(program, process.pid)
        return [
            f"{press * 1000:.1f} ms",
            f"{idle:.2%}",
            f"{ticking:.2%}",
            f"{megabytes(process.pid):.0f} MB",
        ]


def launch_medians(server: XServer, programs: Sequence[Program], launches: int) -> list[float]:
    """In turns, so that a slow spell of the machine falls on all alike. A first round warms up."""
    rounds = [[launch_seconds(server, one) for one in programs] for _ in range(launches + 1)][1:]
    return [median(times) for times in zip(*rounds, strict=True)]


def compare(server: XServer) -> None:
    launches = launch_medians(server, _PROGRAMS, _LAUNCHES)
    print_heading(
        "On Expert",
        "Launch to first picture",
        "Press to changed pixels",
        "CPU, idle",
        "CPU, clock ticking",
        "Memory",
    )
    for program, seconds in zip(_PROGRAMS, launches, strict=True):
        print_row(program.name, f"{seconds * 1000:.0f} ms", *in_play(server, program))


def launch(server: XServer) -> None:
    """The launches alone, and more of them."""
    programs = *_AS_IT_STARTS, _GNOME_MINES
    medians = launch_medians(server, programs, 3 * _LAUNCHES)
    print_heading("On Expert", "Launch to first picture", "Beside gnome-mines")
    for program, seconds in zip(programs, medians, strict=True):
        print_row(program.name, f"{seconds * 1000:.0f} ms", f"{seconds / medians[-1]:.2f}x")


def resize(server: XServer) -> None:
    print_heading("Dragging the size gadget on Expert", "Frames a second", "Longest gap")
    for program in _AS_IT_STARTS:
        with server.running(program.command):
            await_picture(server, program)
            time.sleep(2)
            gaps = [after - before for before, after in pairwise(dragged_frames(server))]
        print_row(program.name, f"{len(gaps) / sum(gaps):.0f}", f"{max(gaps) * 1000:.0f} ms")


def dragged_frames(server: XServer) -> list[float]:
    """When each frame came, while the gadget went to and fro under a mouse of 250 Hz."""
    x, y = _SIZE_GADGET
    server.move(x, y)
    server.button(True)
    frames, shown = [], server.row(_TITLE_ROW)
    for step in range(_DRAG_STEPS):
        offset = abs(step % 200 - 100) * 4 - 220  # From a little smaller to as large as can be.
        server.move(x + offset, y + offset * 16 // 30)
        time.sleep(0.004)
        if shown != (shown := server.row(_TITLE_ROW)):
            frames.append(time.perf_counter())
    server.button(False)
    return frames


def grow(server: XServer) -> None:
    print_heading("Field", "Flood of all of it, 1 mine", "First click, 15% mines", "Peak memory")
    for side in _SIDES:
        floods, clicks = (
            [first_click(server, side, mines) for _ in range(3)]
            for mines in (1, side * side * 15 // 100)
        )
        times = (
            f"{median(seconds for seconds, _ in runs) * 1000:.0f} ms" for runs in (floods, clicks)
        )
        print_row(f"{side} x {side}", *times, f"{max(peak for _, peak in floods + clicks):.0f} MB")


def first_click(server: XServer, side: int, mines: int) -> tuple[float, float]:
    options = ["--size", f"{side}x{side}", "--mines", str(mines), "--seed", "1", "--scale", "1"]
    program = Program("", [*_MUIMINE, *options], _MIDDLE)
    with server.running(program.command) as process:
        await_picture(server, program)
        server.move(*program.cell)
        server.button(True)
        time.sleep(0.5)
        # The cell to the left is not pressed, so it changes only when it opens.
        seconds = server.time_change(
            program.cell[0] - 16, program.cell[1], partial(server.button, False)
        )
        time.sleep(1)
        return seconds, megabytes(process.pid, "VmHWM")


def endure(server: XServer) -> None:
    """Thirty random clicks nearly always lose an Expert game, which is then judged and stored."""
    program, random, sizes = _PROGRAMS[0], Random(1), {}
    with server.running(program.command) as process:
        await_picture(server, program)
        server.move(0, 0)
        time.sleep(1)
        covered = server.look(*program.cell, 160)
        for game in range(1, _GAMES + 1):
            server.click(*program.cell)
            for _ in range(30):
                server.click(
                    *(
                        at + random.randrange(-far, far)
                        for at, far in zip(_MIDDLE, (230, 100), strict=True)
                    )
                )
            server.move(0, 0)
            wait_for(lambda: server.look(*program.cell, 160) != covered, poll=0.005)
            time.sleep(0.03)
            server.key("n")
            wait_for(lambda: server.look(*program.cell, 160) == covered, poll=0.005)
            if game in (10, 100, _GAMES // 2, _GAMES):
                time.sleep(2)
                check_sound(program, process.pid)
                sizes[f"{game} games"] = f"{megabytes(process.pid):.0f} MB"
    print_heading("After", *sizes)
    print_row("Memory", *sizes.values())


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    own = {part.__name__: part for part in (compare, launch, resize, grow, endure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join([*own, *_OTHERS])}")
    for name in parser.parse_args().parts or [*own, *_OTHERS]:
        if name in own:
            with private_server() as server, private_sound_server():
                own[name](server)
        elif name in _OTHERS:
            print(flush=True)
            subprocess.run([sys.executable, _BENCH / f"{name}.py"], check=True)
        else:
            parser.error(f"there is no part called {name}")


if __name__ == "__main__":
    main()
