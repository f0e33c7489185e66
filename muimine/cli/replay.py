"""`muimine replay`: watch a replay, print its figures, or convert it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from muimine import progress
from muimine.cli.progress import progress_bar
from muimine.cli.screen import show_workbench
from muimine.cli.screen_options import add_screen_options
from muimine.cli.usage import Parser, print_json
from muimine.content.files import wrong_extension
from muimine.content.replays import (
    WRITTEN_SUFFIXES,
    read_game_file,
    read_replay_file,
    write_game_file,
)
from muimine.errors import UsageProblem
from muimine.formats.replays.replay import Replay
from muimine.i18n import tr
from muimine.mines.details import details
from muimine.mines.field import Field
from muimine.play.figure_data import details_data

if TYPE_CHECKING:
    from muimine.apps.installed import Applications

_Game = TypeVar("_Game", bound=Replay | Field)


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine replay",
        tr("Watch a replay, print its figures, or convert it."),
        [
            "muimine replay game.avf",
            "muimine replay game.evf --json",
            "muimine replay game.rmv --out game.rawvf",
            "muimine replay board.txt --out board.mbf",
        ],
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="RAWVF, EVF, AVF, RMV, MVF, MBF")
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    parser.add_argument(
        "--out",
        metavar="FILE",
        type=Path,
        help=tr("write the replay as .evf or .rawvf, or its board as .mbf or .txt"),
    )
    add_screen_options(parser)
    options = parser.parse_args(arguments)
    if options.out and realpath(options.out) == realpath(options.file):
        raise UsageProblem(tr("A file cannot be converted onto itself."), file=options.out)
    if options.out and options.out.suffix.lower() not in WRITTEN_SUFFIXES:
        raise wrong_extension(options.out, WRITTEN_SUFFIXES)
    if options.out and not options.json:
        _convert(partial(read_game_file, options.file), options.out)
        return 0
    replay = _convert(partial(read_replay_file, options.file), options.out)
    if not options.json:
        return show_workbench(options, partial(_watch, replay))
    print_json(_summary(replay))
    return 0


def _convert(read: Callable[[], _Game], out: Path | None) -> _Game:
    """Read a game, and write it too if there is an `out`."""
    with progress_bar():
        with progress.part(0, 0.5 if out else 1):
            game = read()
        if out:
            with progress.part(0.5, 1):
                write_game_file(out, game)
    return game


def _watch(replay: Replay, applications: Applications) -> None:
    applications.mines.open()
    applications.mines.opener.replay(replay)


def _summary(replay: Replay) -> dict[str, object]:
    found = replay.figures
    with progress_bar():
        finer = details(replay.record)
    return {
        **replay.record.size._asdict(),
        "bbbv": found.bbbv,
        "seconds": found.ms / 1000,
        "won": found.won,
        "lost": replay.outcome.lost,
        "solved_bbbv": found.solved_bbbv,
        "bbbv_per_second": round(found.bbbv_per_second, 3),
        "clicks": found.clicks,
        "efficiency": round(found.efficiency, 3),
        "player": replay.player,
        **details_data(found, finer, places=3),
    }
