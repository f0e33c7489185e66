"""The `skin` commands for those who make skins."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from datetime import date
from math import isqrt
from pathlib import Path

from PIL import Image

from muimine import progress
from muimine.cli.skin_output import mention_kept, typed_command, warn_once
from muimine.cli.usage import warn
from muimine.content import paths
from muimine.content.files import write_atomically, wrong_extension
from muimine.content.skins import workshop
from muimine.content.skins.advice import contrast_warnings, miscount_warning
from muimine.content.skins.checking import skin_problems
from muimine.content.skins.exporting import skin_files
from muimine.content.skins.imagery import SkinChoice, load_imagery, skin_imagery
from muimine.content.skins.library import (
    DEFAULT,
    Library,
    is_ours,
    named,
    pack_of,
)
from muimine.content.skins.loaded import Imagery
from muimine.content.skins.names import pack_name, stock_role
from muimine.content.skins.preview import game_picture
from muimine.content.skins.skin import Skin
from muimine.content.skins.strips import MAX_PIXELS_AT_ONCE, Role
from muimine.content.skins.template import labelled_tiles, with_cell
from muimine.errors import Problem, UsageProblem, blaming, printable
from muimine.formats.pictures.picture import EXTENSIONS, write_png
from muimine.i18n import tr

_MOST_ADVISED = 20  # Variants. Each must be read whole, and a pack may have a thousand.


def new(options: argparse.Namespace) -> int:
    with progress.part(0, 0.5):
        imagery, skin = _sound_skin(options.skin, Library())
    name, folder = options.name, options.out
    if folder is None and Path(name).name != name:
        name, folder = Path(name).name, Path(name)
    # A copy of somebody else's work keeps their credit.
    author = "" if skin.file.is_relative_to(paths.shipped("skins")) else skin.author
    with progress.part(0.5, 1):
        imagery = with_cell(imagery, options.cell) if options.cell else imagery
        own = skin._replace(title=name, author=author, version="", description="", url="")
        files = skin_files(imagery, own)
        if options.cell:
            files["template.png"] = write_png(labelled_tiles(imagery))
    if folder is None:
        folder = workshop.start_skin(name, files)
    elif paths.entries(folder):
        raise Problem(tr("The folder is not empty."), file=folder)
    else:
        workshop.write_files(folder, files)
    print(printable(str(folder)))
    play = typed_command("--skin", name if named(name) == [folder] else str(folder.absolute()))
    # i18n: {command} is a command to type.
    warn(
        tr("Play with {command}, paint over the pictures, and press F5 to see them.", command=play)
    )
    return 0


def check(options: argparse.Namespace) -> int:
    library = Library(options.date)
    if not (checked := _checked(options.skin, library)):
        return 1
    imagery, skin = checked
    for role, tiles in zip(Role, (imagery.field, imagery.face, imagery.mines), strict=True):
        strip = skin.strip(role)
        source = strip.file.name if strip else f"({skin.base or DEFAULT})"
        print(
            printable(f"{role:<7} {len(tiles):>2} x {tiles[0].width}x{tiles[0].height}  {source}")
        )
    # i18n: {name} is the name of a skin.
    print(printable(tr("{name} is ready to play.", name=options.skin)))
    return 0


def _checked(spec: str, library: Library) -> tuple[Imagery, Skin] | None:
    """Say all that is wrong or doubtful. Returns the first variant, unless something is wrong."""
    with progress.part(0, 0.3):
        skins = library.find(spec)
    with progress.part(0.3, 0.8), blaming(spec):
        of_variants = skin_problems(skins, library)
    with progress.part(0.8, 0.9):
        drawn, problems = load_imagery(SkinChoice(spec), library)
    problems += of_variants
    warn_once([*(doubt for skin in skins for doubt in skin.doubts), *problems])
    _mention_overrides(drawn)
    with progress.part(0.9, 1):
        first = skin_imagery(skins[0], library)[0] if drawn.overrides else drawn
        warn_once(_advice(first, skins[0]))
        for skin in progress.each(skins[1:_MOST_ADVISED]):
            warn_once(_advice(skin_imagery(skin, library)[0], skin))
    return None if problems else (first, skins[0])


def _advice(imagery: Imagery, skin: Skin) -> Iterator[Problem]:
    for role, tiles in (Role.FIELD, imagery.field), (Role.FACE, imagery.face):
        if role in skin.strips and (warning := miscount_warning(tiles, role)):
            yield Problem(warning, file=skin.strips[role].file)
    variant = f"{skin.variant}: " if len(skin.siblings()) > 1 else ""
    yield from (Problem(variant + text, file=skin.file) for text in contrast_warnings(imagery))


def pack(options: argparse.Namespace) -> int:
    file: Path = options.out
    if file.suffix.lower() != ".zip":
        raise wrong_extension(file, [".zip"])
    library = Library()
    with progress.part(0, 0.6):
        checked = _checked(options.skin, library)
    if not checked:
        return 1
    source = pack_of(options.skin) or checked[1].file
    for base in library.consulted - {source}:
        if not (is_ours(base) or base.is_relative_to(source)):
            # i18n: {name} is the name of a skin.
            warn(tr("Whoever installs it needs the skin {name} too.", name=pack_name(base)))
    with progress.part(0.6, 1):
        preview = write_png(_screen(options.skin, 1, None))
        _write_keeping(file.parent, {file.name: workshop.zipped_pack(source, preview, file)})
    return 0


def preview(options: argparse.Namespace) -> int:
    file = options.out or Path("skin-preview.png")
    if file.suffix.lower() in EXTENSIONS - {".png"}:
        raise wrong_extension(file, [".png"])
    with progress.part(0, 0.6):
        imagery, skin = _as_drawn(options.skin, options.date)
    with progress.part(0.6, 1):
        if options.screen:
            data = write_png(_screen(options.skin, options.scale, options.date))
        else:
            data = write_png(_enlarged(game_picture(imagery), options.scale))
    own = (
        *(one for strip in skin.strips.values() for one in strip.pictures),
        *skin.extras.pictures,
    )
    if stock_role(file.name) or file.resolve() in (one.file.resolve() for one in own):
        _write_keeping(file.parent, {file.name: data})
    else:
        write_atomically(file, data)
    if options.out is None:
        print(file)
    return 0


def _screen(spec: str, scale: int, today: date | None) -> Image.Image:
    from muimine.apps.preview.skin import screen_picture

    return screen_picture(spec, scale, today or date.today())


def _enlarged(picture: Image.Image, scale: int) -> Image.Image:
    most = isqrt(MAX_PIXELS_AT_ONCE // (picture.width * picture.height))
    if scale > most:
        # i18n: {least} and {most} are numbers.
        cause = tr("must be a whole number from {least} to {most}", least=1, most=most)
        raise UsageProblem(f"--scale: {cause}")
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def export(options: argparse.Namespace) -> int:
    with progress.part(0, 0.5):
        imagery, skin = _as_drawn(options.skin)
    with progress.part(0.5, 1):
        _write_keeping(options.out, skin_files(imagery, skin))
    return 0


def _write_keeping(folder: Path, files: dict[str, bytes]) -> None:
    for backup in workshop.write_files(folder, files):
        mention_kept(backup)


def _sound_skin(spec: str, library: Library) -> tuple[Imagery, Skin]:
    skin = library.find(spec)[0]
    imagery, problems = skin_imagery(skin, library)
    if problems:
        raise problems[0]
    return imagery, skin


def _as_drawn(spec: str, today: date | None = None) -> tuple[Imagery, Skin]:
    """With overrides, as in the game; but a faulty skin is refused, not swapped for the default."""
    library = Library(today)
    with progress.part(0, 0.5):
        skin = _sound_skin(spec, library)[1]
    with progress.part(0.5, 1):
        imagery, problems = load_imagery(SkinChoice(spec), library)
    warn_once(problems)
    _mention_overrides(imagery)
    return imagery, skin


def _mention_overrides(imagery: Imagery) -> None:
    for file in imagery.overrides.values():
        # i18n: {file} is a picture in the program directory, which wins over every skin.
        warn(tr("{file} overrides the choice of skin.", file=file))
