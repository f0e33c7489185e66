"""`muimine skin`: the tools for those who make skins, and those who collect them."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Callable, Iterable
from math import isqrt
from pathlib import Path

from PIL import Image

from muimine import progress
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, print_json, print_table, warn
from muimine.content import paths
from muimine.content.files import write_atomically, wrong_extension
from muimine.content.skins import workshop
from muimine.content.skins.checking import skin_problems
from muimine.content.skins.imagery import Imagery, SkinChoice, load_imagery, skin_imagery
from muimine.content.skins.install import install, remove
from muimine.content.skins.library import DEFAULT, Library, SkinEntry, list_skins, named
from muimine.content.skins.names import stock_role
from muimine.content.skins.preview import game_picture
from muimine.content.skins.skin import Skin
from muimine.content.skins.strips import MAX_PIXELS_AT_ONCE, Role
from muimine.errors import Problem, UsageProblem, blaming, printable
from muimine.formats.pictures.picture import EXTENSIONS, write_png
from muimine.i18n import tr
from muimine.mui.theme.pens import make_pens, stands_out
from muimine.store.settings import SKIN_KEYS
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

    sub = command(_list, tr("list the skins and their variants"), "list --json")
    sub.add_argument("--json", action="store_true", help=tr("print JSON"))

    sub = command(_new, tr("start a skin to paint over"), "new boing --from magicwb")
    sub.add_argument("name", metavar="NAME", help=tr("the skin's name"))
    sub.add_argument("--from", dest="skin", metavar="SKIN", default=DEFAULT, help=any_skin)
    sub.add_argument("--out", metavar="DIR", type=Path, help=tr("where to write it"))

    sub = command(_check, tr("say what is wrong with a skin"), "check boing")
    sub.add_argument("skin", metavar="SKIN", help=any_skin)

    sub = command(_preview, tr("draw a game in a skin"), "preview boing --out boing.png")
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    sub.add_argument("--out", metavar="FILE", type=Path, help=tr("where to write it"))
    enlarge = tr("how many times to enlarge it")
    sub.add_argument("--scale", metavar="N", type=whole_number(1, 8), default=1, help=enlarge)

    sub = command(_export, tr("write a skin's strips as PNG files"), "export mono --out copy")
    sub.add_argument("skin", metavar="SKIN", help=any_skin)
    sub.add_argument("--out", metavar="DIR", type=Path, required=True, help=tr("where to write it"))

    sub = command(_install, tr("add a pack to your skins"), "install RMMUIMine.lha")
    sub.add_argument("skin", metavar="PATH", help=tr("a folder, an archive or a picture"))

    sub = command(_remove, tr("take a pack out of your skins"), "remove boing")
    sub.add_argument("name", metavar="NAME", help=tr("the skin's name"))
    return parser


def _list(options: argparse.Namespace) -> int:
    entries, problems = list_skins()
    _warn_once(problems)
    if options.json:
        print_json([_as_json(entry) for entry in entries])
    else:
        _print_entries(entries)
    return 0


def _new(options: argparse.Namespace) -> int:
    with progress.part(0, 0.5):
        imagery, skin = _sound_skin(options.skin, Library())
    name, folder = options.name, options.out
    if folder is None and Path(name).name != name:
        name, folder = Path(name).name, Path(name)
    # A copy of somebody else's work keeps their credit.
    author = "" if skin.file.is_relative_to(paths.shipped("skins")) else skin.author
    with progress.part(0.5, 1):
        files = workshop.skin_files(imagery, skin._replace(title=name, author=author))
    if folder is None:
        folder = workshop.start_skin(name, files)
    elif paths.entries(folder):
        raise Problem(tr("The folder is not empty."), file=folder)
    else:
        workshop.write_files(folder, files)
    print(printable(str(folder)))
    play = _command("--skin", name if named(name) == [folder] else str(folder.absolute()))
    # i18n: {command} is a command to type.
    warn(
        tr("Play with {command}, paint over the pictures, and press F5 to see them.", command=play)
    )
    return 0


def _check(options: argparse.Namespace) -> int:
    library = Library()
    with progress.part(0, 0.3):
        skins = library.find(options.skin)
    with progress.part(0.3, 0.8), blaming(options.skin):
        of_variants = skin_problems(skins, library)
    with progress.part(0.8, 1):
        drawn, problems = load_imagery(SkinChoice(options.skin), library)
    problems += of_variants
    _warn_once([*(doubt for skin in skins for doubt in skin.doubts), *problems])
    _mention_overrides(drawn)
    pens = make_pens(drawn.pens)
    if not stands_out(pens.text, pens.background):
        # i18n: text and background are the names of pens in skin.lua; keep them.
        warn(tr("The pens text and background are too alike for words to be read."))
    if problems:
        return 1
    imagery = skin_imagery(skins[0], library)[0] if drawn.overrides else drawn
    for role, tiles in zip(Role, (imagery.field, imagery.face, imagery.mines), strict=True):
        strip = skins[0].strip(role)
        source = strip.file.name if strip else f"({skins[0].base or DEFAULT})"
        print(
            printable(f"{role:<7} {len(tiles):>2} x {tiles[0].width}x{tiles[0].height}  {source}")
        )
    # i18n: {name} is the name of a skin.
    print(printable(tr("{name} is ready to play.", name=options.skin)))
    return 0


def _preview(options: argparse.Namespace) -> int:
    file = options.out or Path("skin-preview.png")
    if file.suffix.lower() in EXTENSIONS - {".png"}:
        raise wrong_extension(file, [".png"])
    with progress.part(0, 0.6):
        imagery, skin = _as_drawn(options.skin)
    with progress.part(0.6, 1):
        data = write_png(_enlarged(game_picture(imagery), options.scale))
    strips = (strip.file.resolve() for strip in skin.strips.values())
    if stock_role(file.name) or file.resolve() in strips:
        _write_keeping(file.parent, {file.name: data})
    else:
        write_atomically(file, data)
    if options.out is None:
        print(file)
    return 0


def _enlarged(picture: Image.Image, scale: int) -> Image.Image:
    most = isqrt(MAX_PIXELS_AT_ONCE // (picture.width * picture.height))
    if scale > most:
        # i18n: {least} and {most} are numbers.
        cause = tr("must be a whole number from {least} to {most}", least=1, most=most)
        raise UsageProblem(f"--scale: {cause}")
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def _export(options: argparse.Namespace) -> int:
    with progress.part(0, 0.5):
        imagery, skin = _as_drawn(options.skin)
    with progress.part(0.5, 1):
        _write_keeping(options.out, workshop.skin_files(imagery, skin))
    return 0


def _write_keeping(folder: Path, files: dict[str, bytes]) -> None:
    for backup in workshop.write_files(folder, files):
        _mention_kept(backup)


def _install(options: argparse.Namespace) -> int:
    path, pack = Path(options.skin), Path(options.skin.rpartition(":")[0] or options.skin)
    installed = install(pack if paths.exists(pack) and not paths.exists(path) else path)
    _warn_once(installed.problems)
    _print_entries(installed.entries)
    if installed.replaced:
        _mention_kept(installed.replaced)
    play = _command("--skin", installed.entries[0].spec)
    # i18n: {folder} is a path; {command} is a command to type.
    warn(tr("It is in {folder}. Play with {command}", folder=installed.folder, command=play))
    return 0


def _remove(options: argparse.Namespace) -> int:
    undo = _command("skin", "install", str(remove(options.name)))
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


def _sound_skin(spec: str, library: Library) -> tuple[Imagery, Skin]:
    skin = library.find(spec)[0]
    imagery, problems = skin_imagery(skin, library)
    if problems:
        raise problems[0]
    return imagery, skin


def _as_drawn(spec: str) -> tuple[Imagery, Skin]:
    """With overrides, as in the game; but a faulty skin is refused, not swapped for the default."""
    library = Library()
    with progress.part(0, 0.5):
        skin = _sound_skin(spec, library)[1]
    with progress.part(0.5, 1):
        imagery, problems = load_imagery(SkinChoice(spec), library)
    _warn_once(problems)
    _mention_overrides(imagery)
    return imagery, skin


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
        "strips": _roles(entry),
        "shipped": entry.ours,
    }


def _roles(entry: SkinEntry) -> list[Role]:
    return [role for role in Role if role in entry.roles]


def _mention_overrides(imagery: Imagery) -> None:
    for file in imagery.overrides.values():
        # i18n: {file} is a picture in the program directory, which wins over every skin.
        warn(tr("{file} overrides the choice of skin.", file=file))


def _mention_kept(path: Path) -> None:
    # i18n: {file} is the path of a file or a folder.
    warn(tr("What was there before is kept as {file}", file=path))


def _warn_once(problems: Iterable[Problem]) -> None:
    for message in dict.fromkeys(map(str, problems)):
        warn(message)


def _command(*words: str) -> str:
    """As it would be typed here."""
    if os.name == "nt":
        return " ".join(f'"{word}"' if " " in word else word for word in ("muimine", *words))
    return shlex.join(("muimine", *words))
