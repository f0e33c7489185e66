"""`chasemaze` and `muimine chasemaze`."""

from __future__ import annotations

import argparse
import zlib
from collections.abc import Callable
from functools import partial
from random import Random

from muimine.chasemaze import library
from muimine.chasemaze.generate import generate_map
from muimine.chasemaze.maze import Maze, blank_maze
from muimine.chasemaze.rules import Mode, Result
from muimine.chasemaze.scene import MazeScene
from muimine.cli.sizes import MAX_SEED
from muimine.cli.usage import Parser, warn, whole_number
from muimine.errors import UsageProblem, printable
from muimine.i18n import tr, tr_name
from muimine.terminal import loop
from muimine.terminal.console import prepare_terminal
from muimine.terminal.listeners import best_listener

_A_DAY = 24 * 60 * 60
_SHORT_SEEDS = 1_000_000


def run(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    if options.list:
        for name, description in library.list_maps():
            print(printable(f"{name}: {tr_name(description)}" if description else name))
        return 0
    if options.generate:
        seed = Random().randrange(_SHORT_SEEDS) if options.seed is None else options.seed
        print(generate_map(seed), end="")
        return 0
    mode = _mode(options)
    maze = blank_maze() if options.map is None else library.read_map(library.find_map(options.map))
    prepare_terminal()
    return _play(maze, mode, options.seed)


def _parser() -> Parser:
    parser = Parser(
        "chasemaze",
        tr("Steer the @ to the * with h, j, k and l or the arrows."),
        ["chasemaze -f maze_one", "chasemaze -c -t 6 -f chase_one", "chasemaze --generate > mine"],
    )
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
    return parser


def _mode(options: argparse.Namespace) -> Mode:
    jump_ms = options.seconds * 1000 + options.tenths * 100
    if options.chase and not jump_ms:
        raise UsageProblem(tr("-t and -T cannot both be 0."))
    return Mode(jump_ms if options.chase else None, options.hard)


def _play(maze: Maze, mode: Mode, seed: int | None) -> int:
    warnings: list[str] = []
    offer = partial(_offer, maze, mode, warnings.append)
    scene = MazeScene(maze, mode, loop.monotonic_ms, Random(seed).random, offer)
    status = loop.run(scene, best_listener())
    for warning in dict.fromkeys(warnings):
        warn(warning)
    return status


def _offer(
    maze: Maze, mode: Mode, complain: Callable[[str], None], result: Result
) -> Result | None:
    """Keep `result` if it is the best so far, and return the best before it."""
    from muimine.store.store import Store  # Only a win needs it, so the start does not wait.

    # A map is known by its layout, so its best result survives renaming but not editing.
    layout = repr((sorted(maze.floor), maze.start, maze.target))
    key = "chasemaze", f"{zlib.crc32(layout.encode()):08x}", str(mode)
    with Store.open(complain) as store:
        best = store.maze_best(*key)
        store.offer_maze_result(*key, *result)
    return Result(*best) if best else None
