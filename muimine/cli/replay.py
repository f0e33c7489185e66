"""`muimine replay`: watch a replay, print its figures, or convert it."""

from __future__ import annotations

from functools import partial
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.cli.screen import add_screen_options, show_desktop
from muimine.cli.usage import Parser, print_json
from muimine.content.replays import read_game_file, read_replay_file, write_game_file
from muimine.errors import UsageProblem
from muimine.formats.replay import Replay
from muimine.i18n import tr

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop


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
    parser.add_argument("file", metavar="FILE", type=Path, help="RAWVF, EVF, AVF, RMV, MBF")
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
    if options.out and not options.json:
        write_game_file(options.out, read_game_file(options.file))
        return 0
    replay = read_replay_file(options.file)
    if not options.json:
        return show_desktop(options, then=partial(_watch, replay))
    if options.out:
        write_game_file(options.out, replay)
    print_json(_summary(replay))
    return 0


def _watch(replay: Replay, desktop: Desktop) -> None:
    from muimine.desktop.replay_window import watch

    watch(desktop, replay)


def _summary(replay: Replay) -> dict[str, object]:
    found = replay.figures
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
    }
