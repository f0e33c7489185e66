"""The command `chasemaze`: its options, and the game or the text that they ask for."""

from __future__ import annotations

import argparse
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from muimine.apps.chasemaze import library
from muimine.apps.chasemaze.generate import generate_map
from muimine.apps.chasemaze.maze import Maze, blank_maze
from muimine.apps.chasemaze.rules import Mode, Result
from muimine.apps.chasemaze.scene import MazeScene
from muimine.errors import UsageProblem, printable
from muimine.i18n import tr
from muimine.textui.arguments import MAX_SEED, ArgumentReader, Syntax, whole_number
from muimine.textui.commands import Command, Outcome
from muimine.timers import Timers

if TYPE_CHECKING:
    from muimine.store.store import Store

OpenStore: TypeAlias = "Callable[[], AbstractContextManager[Store]]"
"""Only a win needs the store, so a start in a terminal does not wait for it."""

_A_DAY = 24 * 60 * 60
_SHORT_SEEDS = 1_000_000


def syntax() -> Syntax:
    about = tr("Steer the @ to the * with h, j, k and l or the arrows.")
    examples = "-f maze_one", "-c -t 6 -f chase_one", "--generate > mine"
    return Syntax("chasemaze", about, [f"chasemaze {each}" for each in examples], _add_options)


def run(options: argparse.Namespace, timers: Timers, open_store: OpenStore) -> Outcome:
    if options.list:
        return [printable(line) for _, line in library.described_maps()]
    if options.generate:
        seed = Random().randrange(_SHORT_SEEDS) if options.seed is None else options.seed
        return generate_map(seed).splitlines()
    mode = _mode(options)
    maze = blank_maze() if options.map is None else library.read_map(library.find_map(options.map))
    offer = partial(_offer, open_store)
    return partial(MazeScene, maze, mode, timers, Random(options.seed).random, offer)


def shell_command(timers: Timers, open_store: OpenStore) -> Command:
    def map_names(option: str) -> list[str]:
        return [path.name for path, _ in library.described_maps()] if option == "-f" else []

    return Command(syntax(), lambda options: run(options, timers, open_store), map_names)


def _add_options(parser: ArgumentReader) -> None:
    add, interval = parser.add_argument, whole_number(0, _A_DAY)
    add("-c", dest="chase", action="store_true", help=tr("chase mode: the target jumps about"))
    add("-d", dest="hard", action="store_true", help=tr("hard mode: no cell may be visited twice"))
    add("-t", dest="seconds", type=interval, default=2, help=tr("seconds between jumps (2)"))
    add("-T", dest="tenths", type=interval, default=5, help=tr("tenths of a second more (5)"))
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of("-f", dest="map", help=tr("play this map"))
    one_of("-l", dest="list", action="store_true", help=tr("list the maps"))
    one_of("--generate", action="store_true", help=tr("print a new map"))
    add(
        "--seed",
        metavar="N",
        type=whole_number(0, MAX_SEED),
        help=tr("the same seed always gives the same result"),
    )


def _mode(options: argparse.Namespace) -> Mode:
    jump_ms = options.seconds * 1000 + options.tenths * 100
    if options.chase and not jump_ms:
        raise UsageProblem(tr("-t and -T cannot both be 0."))
    return Mode(jump_ms if options.chase else None, options.hard)


def _offer(open_store: OpenStore, maze: Maze, mode: Mode, result: Result) -> Result | None:
    """Keep `result` if it is the best so far, and return the best before it."""
    # A map is known by its layout, so its best result survives renaming but not editing.
    layout = repr((sorted(maze.floor), maze.start, maze.target))
    key = "chasemaze", f"{zlib.crc32(layout.encode()):08x}", str(mode)
    with open_store() as store:
        best = store.maze_best(*key)
        store.offer_maze_result(*key, *result)
    return Result(*best) if best else None
