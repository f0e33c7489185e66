"""Making skins of a pack that has no `skin.lua`, as the Amiga's packs have none.

Pictures are known by their content. A picture's role comes from its name, else from its folder, and
its shape must agree. The rest of the name is its label, and strips with one label make a variant.
"""

from __future__ import annotations

import math
import posixpath
import re
from itertools import count, product
from typing import NamedTuple

from muimine import progress
from muimine.content.skins.names import (
    bare,
    label,
    nicknamed_role,
    role_words,
    roles_in,
    stock_role,
)
from muimine.content.skins.pack import Pack, passed_over
from muimine.content.skins.skin import Skin, to_keep
from muimine.content.skins.strips import TILE_COUNT, Role, Strip, distortion
from muimine.content.skins.tile_folders import folder_strip, holds_tiles
from muimine.errors import Problem, blaming, printable
from muimine.formats.pictures.picture import EXTENSIONS, picture_size
from muimine.formats.pictures.sheet import SHEET_SIZE
from muimine.i18n import tr

_UNLABELLED = "default"
_PREVIEW = r"(?:preview|(?<![a-z])prev(?![a-z])|overview|screenshot|snapshot)"
# Anywhere in a file's name, but only as the whole of a folder's.
_NOT_A_STRIP = re.compile(rf"{_PREVIEW}[^/]*$|(?:^|/){_PREVIEW}s?/|\.info$", re.IGNORECASE)
# Of the Amiga's screens, whose widths all divide into five faces.
_SCREEN_SIZES = {*product((320, 640), (200, 256, 400, 480, 512)), (800, 600)}
# How many times wider or taller than usual a tile may be. Hires pixels alone make it twice.
_LEEWAY_IF_NAMED, _LEEWAY_IF_GUESSED = 4.0, 2.2


class _Picture(NamedTuple):
    file: str
    size: tuple[int, int] | Problem


def recognise(pack: Pack) -> list[Skin]:
    pictures = [_measure(pack, file) for file in progress.each(_candidates(pack))]
    folders = _tile_folders(pack, pictures)
    pictures = [one for one in pictures if posixpath.dirname(one.file) not in folders]
    roles = {picture.file: _named_roles(pack, picture) for picture in pictures}
    roles |= {folder: [role] for folder, role in folders.items()}
    if not any(roles.values()):
        roles = {picture.file: _guessed_roles(picture) for picture in pictures}
    if not any(roles.values()):
        raise _why_none(pack, pictures)
    lacking = set(Role).difference(*roles.values())
    for picture in pictures:
        roles[picture.file] = roles[picture.file] or _spoilt_roles(picture, lacking)
    variants = _group(pack, {file: found for file, found in roles.items() if found})
    firsts = {
        role: strip for strips in reversed(variants.values()) for role, strip in strips.items()
    }
    doubts = tuple(
        Problem(tr("This picture is not used as a strip."), file=pack.place(file))
        for file, found in roles.items()
        if not found
    ) + passed_over(pack, "", firsts)
    if len(variants) == 1:
        return [Skin(pack.path, next(iter(variants)), printable(pack.name), firsts, doubts=doubts)]
    return [
        Skin(pack.path, name, printable(f"{pack.name}: {name}"), strips, firsts, doubts=doubts)
        for name, strips in variants.items()
    ]


def _candidates(pack: Pack) -> list[str]:
    """Pictures, and files whose name alone makes it a fault that they are not."""

    def is_meant(file: str) -> bool:
        is_typed = posixpath.splitext(file)[1].casefold() in EXTENSIONS
        return bool(stock_role(file)) and (is_typed or not label(bare(file)))

    files = [file for file in pack.files if len(pack.files) == 1 or not _NOT_A_STRIP.search(file)]
    return sorted(
        (file for file in files if pack.is_picture(file) or is_meant(file)), key=str.lower
    )


def _tile_folders(pack: Pack, pictures: list[_Picture]) -> dict[str, Role]:
    """Folders such as `field` that hold single tiles. On the Amiga, one holds whole strips."""
    sizes = {posixpath.dirname(file): size for file, size in pictures}
    found = {}
    for folder, size in sizes.items():
        if (name := posixpath.basename(folder).casefold()) in set(Role):
            role = Role(name)
            tile_shaped = not isinstance(size, Problem) and distortion(size, role) <= 2
            if tile_shaped and holds_tiles(pack, folder, role):
                found[folder] = role
    return found


def _measure(pack: Pack, file: str) -> _Picture:
    try:
        with blaming(pack.place(file)):
            return _Picture(file, picture_size(pack.read(file)))
    except Problem as problem:
        return _Picture(file, to_keep(problem))


def _named_roles(pack: Pack, picture: _Picture) -> list[Role]:
    if picture.size == SHEET_SIZE:
        return list(Role)
    if role := stock_role(picture.file):
        return [role]  # Even if it is faulty, so that its maker is told how.
    names = picture.file.split("/")[::-1]
    # Whole words first: MineFields/Surface is no face.
    hinted = [role for name in (*map(role_words, names), *names) for role in roles_in(name)]
    # These say less: a pack called Minefield may hold a face too.
    suggested = filter(None, (nicknamed_role(picture.file), *roles_in(role_words(pack.name))))
    return [
        *(role for role in hinted if _oddness(picture, role) <= _LEEWAY_IF_GUESSED),
        *(role for role in hinted if _oddness(picture, role) <= _LEEWAY_IF_NAMED),
        *(role for role in suggested if _oddness(picture, role) <= _LEEWAY_IF_GUESSED),
    ][:1]


def _spoilt_roles(picture: _Picture, lacking: set[Role]) -> list[Role]:
    """A faulty picture is the strip that it is named as, if the pack has no better one."""
    meant = [role for role in roles_in(role_words(picture.file))[::-1] if role in lacking]
    if isinstance(picture.size, Problem):
        return meant[:1]
    return [role for role in meant if _distortion(picture.size, role) <= _LEEWAY_IF_GUESSED][:1]


def _guessed_roles(picture: _Picture) -> list[Role]:
    likeliest = min(Role, key=lambda role: _oddness(picture, role))
    return [likeliest] if _oddness(picture, likeliest) <= _LEEWAY_IF_GUESSED else []


def _oddness(picture: _Picture, role: Role) -> float:
    if isinstance(picture.size, Problem) or picture.size[0] % TILE_COUNT[role]:
        return math.inf
    return _distortion(picture.size, role)


def _distortion(size: tuple[int, int], role: Role) -> float:
    if size in _SCREEN_SIZES:
        return math.inf
    width, height = size
    return distortion((width / TILE_COUNT[role], height), role)


def _why_none(pack: Pack, pictures: list[_Picture]) -> Problem:
    """The fault of a picture that was plainly meant as a strip, or else what a strip is."""
    for picture in pictures:
        if isinstance(picture.size, Problem):
            return picture.size
        for role in roles_in(picture.file)[-1:]:
            try:
                pack.strip(picture.file).tiles(role)
            except Problem as problem:
                return problem
    cause = tr(
        "No strip was found. A strip has field, face or digits in its name, and is one row of "
        "16, 5 or 12 tiles, each roughly square. A Minesweeper X sheet is 144 x 122 pixels."
    )
    return Problem(cause, file=pack.path)


def _group(pack: Pack, roles: dict[str, list[Role]]) -> dict[str, dict[Role, Strip]]:
    """The variants by name: the unlabelled one first, then those with the most strips."""
    shared = len(posixpath.commonpath([posixpath.dirname(file) for file in roles]))
    spellings: dict[str, str] = {}
    variants: dict[str, dict[Role, Strip]] = {}
    for file, found in roles.items():
        own = "" if nicknamed_role(file) in found else bare(file)
        names = [*posixpath.dirname(file)[shared:].split("/"), own]
        wanted = "-".join(filter(None, map(label, names))).replace(":", "_") or _UNLABELLED
        strip = pack.strip(file) if file in pack.files else folder_strip(pack, file, found[0])
        for n in count(1):
            name = wanted if n == 1 else f"{wanted}-{n}"
            loosely = re.sub(r"[ ._-]+", " ", name.casefold())
            strips = variants.setdefault(spellings.setdefault(loosely, name), {})
            if strips.keys().isdisjoint(found):
                strips.update(dict.fromkeys(found, strip))
                break
    order = sorted(variants, key=lambda name: (name != _UNLABELLED, -len(variants[name])))
    return {name: variants[name] for name in order}
