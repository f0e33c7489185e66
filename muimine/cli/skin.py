"""`muimine skin`: the tools for those who make skins, and those who collect them."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from muimine.cli import skin_making
from muimine.cli.progress import progress_bar
from muimine.cli.skin_output import mention_kept, typed_command, warn_once
from muimine.cli.usage import Parser, print_json, print_table, warn
from muimine.content import paths
from muimine.content.skins.install import install, remove
from muimine.content.skins.library import DEFAULT, SkinEntry, list_skins, named
from muimine.content.skins.strips import Role
from muimine.i18n import tr
from muimine.store.settings import MAX_CELL, MIN_CELL, SKIN_KEYS
from muimine.store.store import Store
from muimine.textui.arguments import whole_number


def run(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    with progress_bar():
        status: int = options.act(options)
    return status


def _parser() -> Parser:
    parser = Parser(
        "muimine skin",
        tr("Make, check and install skins."),
        ["muimine skin new boing", "muimine skin install RMMUIMine.lha", "muimine skin list"],
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    any_skin = tr("a skin's name, PACK:VARIANT, a folder, an archive or a picture")

    def command(act: Callable[[argparse.Namespace], int], summary: str, example: str) -> Parser:
        added = commands.add_parser(
            example.split()[0],
            help=summary,
            description=summary,
            examples=[f"muimine skin {example}"],
        )
        added.set_defaults(act=act)
        return added

    def add_date(command: Parser) -> None:
        about = tr("the date that its script is told")
        command.add_argument("--date", metavar="YYYY-MM-DD", type=_date, help=about)

    sub = command(_list, tr("list the skins and their variants"), "list --json")
    sub.add_argument("--json", action="store_true", help=tr("print JSON"))

    sub = command(skin_making.new, tr("start a skin to paint over"), "new boing --from magicwb")
    sub.add_argument("name", metavar="NAME", help=tr("the skin's name"))
    sub.add_argument("--from", dest="skin", metavar="SKIN", default=DEFAULT, help=any_skin)
    sub.add_argument("--out", metavar="DIR", type=Path, help=tr("where to write it"))
    about = tr("the size of its cells, in pixels; a labelled key to the tiles is written too")
    sub.add_argument("--cell", metavar="WxH", type=_cell, help=about)

    sub = command(skin_making.check, tr("say what is wrong with a skin"), "check boing")
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    add_date(sub)

    sub = command(skin_making.preview, tr("draw a game in a skin"), "preview boing --out boing.png")
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    sub.add_argument("--out", metavar="FILE", type=Path, help=tr("where to write it"))
    enlarge = tr("how many times to enlarge it")
    sub.add_argument("--scale", metavar="N", type=whole_number(1, 8), default=1, help=enlarge)
    sub.add_argument("--screen", action="store_true", help=tr("draw the whole screen"))
    add_date(sub)

    sub = command(
        skin_making.export, tr("write a skin's strips as PNG files"), "export mono --out copy"
    )
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    sub.add_argument("--out", metavar="DIR", type=Path, required=True, help=tr("where to write it"))

    sub = command(
        skin_making.pack,
        tr("check a skin, and zip it with a preview"),
        "pack boing --out boing.zip",
    )
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    sub.add_argument(
        "--out", metavar="FILE", type=Path, required=True, help=tr("where to write it")
    )

    sub = command(_install, tr("add a pack to your skins"), "install RMMUIMine.lha")
    sub.add_argument("skin", metavar="PATH", help=tr("a folder, an archive or a picture"))

    sub = command(_remove, tr("take a pack out of your skins"), "remove boing")
    sub.add_argument("name", metavar="NAME", help=tr("the skin's name"))
    return parser


def _cell(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,3})(?:[xX×](\d{1,3}))?", text.strip())
    width, height = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not MIN_CELL <= min(width, height) <= max(width, height) <= MAX_CELL:
        # i18n: {least} and {most} are numbers.
        cause = tr(
            "must be a size such as 32x32, with sides from {least} to {most}",
            least=MIN_CELL,
            most=MAX_CELL,
        )
        raise argparse.ArgumentTypeError(cause)
    return width, height


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
        if 1971 <= day.year < 3000:  # What every system's clock can show.
            return day
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(tr("must be a date, such as 2026-12-24"))


def _list(options: argparse.Namespace) -> int:
    entries, problems = list_skins()
    warn_once(problems)
    if options.json:
        print_json([_as_json(entry) for entry in entries])
    else:
        _print_entries(entries)
    return 0


def _install(options: argparse.Namespace) -> int:
    path, pack = Path(options.skin), Path(options.skin.rpartition(":")[0] or options.skin)
    installed = install(pack if paths.exists(pack) and not paths.exists(path) else path)
    warn_once([*installed.problems, *installed.unmet])
    _print_entries(installed.entries)
    if installed.replaced:
        mention_kept(installed.replaced)
    play = typed_command("--skin", installed.entries[0].spec)
    # i18n: {folder} is a path; {command} is a command to type.
    warn(tr("It is in {folder}. Play with {command}", folder=installed.folder, command=play))
    return 0


def _remove(options: argparse.Namespace) -> int:
    undo = typed_command("skin", "install", str(remove(options.name)))
    _unchoose(options.name)
    # i18n: {command} is a command to type.
    warn(tr("The skin was set aside. To have it back: {command}", command=undo))
    return 0


def _unchoose(pack: str) -> None:
    """Or the game would complain of the missing skin at every start."""
    with Store.inspect() as store:
        settings = store.settings()
    chosen = {key: getattr(settings, key).partition(":")[0] for key in SKIN_KEYS}
    gone = [key for key, name in chosen.items() if name.casefold() == pack.casefold()]
    if gone and not named(pack):
        with Store.open(warn) as store:
            store.save_settings(**dict.fromkeys(gone, ""))


def _print_entries(entries: list[SkinEntry]) -> None:
    # i18n: Headings of the list of skins. A skin's strips are its pictures: field, face, digits.
    headings = tr("Skin"), tr("Name"), tr("Strips"), tr("Author"), tr("Licence")
    rows = [
        (entry.spec, entry.title, " ".join(_roles(entry)), entry.author, entry.licence)
        for entry in entries
    ]
    print_table([headings, *rows])


def _as_json(entry: SkinEntry) -> dict[str, object]:
    return {
        "name": entry.spec,
        "title": entry.title,
        "author": entry.author,
        "licence": entry.licence,
        "version": entry.version,
        "description": entry.description,
        "url": entry.url,
        "strips": _roles(entry),
        "shipped": entry.ours,
    }


def _roles(entry: SkinEntry) -> list[Role]:
    return [role for role in Role if role in entry.roles]
