"""Finding a skin by what `--skin` was given, and listing those that can be found by name."""

from __future__ import annotations

import posixpath
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from muimine.content import paths
from muimine.content.skins.names import SCRIPT, pack_name
from muimine.content.skins.pack import Pack, looks_like_pack, open_pack
from muimine.content.skins.script import read_script
from muimine.content.skins.skin import Skin
from muimine.content.skins.strips import Role
from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr

DEFAULT = "workbench"

_MAX_NAMES_SHOWN = 20


class Entry(NamedTuple):
    """A line of the list of skins."""

    spec: str
    """What to give `--skin` or `Choice`."""
    title: str
    author: str
    licence: str
    roles: frozenset[Role]
    """Those that it has strips of its own for."""
    ours: bool


def list_skins() -> tuple[list[Entry], list[Problem]]:
    """Every variant of every pack, the default first, then ours; and why any is left out."""
    packs = {pack_name(path).casefold(): path for path in reversed(installed())}
    entries, problems = [], []
    for name in sorted(packs, key=lambda name: (name != DEFAULT, not is_ours(packs[name]), name)):
        try:
            entries += describe(packs[name], skins_in(open_pack(packs[name])))
        except Problem as problem:
            problems.append(problem)
    return entries, problems


def describe(pack: Path, skins: list[Skin]) -> list[Entry]:
    name = pack_name(pack)
    return [
        Entry(
            f"{name}:{skin.variant}" if len(skins) > 1 else name,
            skin.title,
            skin.author,
            skin.licence,
            frozenset(skin.strips),
            is_ours(pack),
        )
        for skin in skins
    ]


def entry_for(spec: str, entries: Sequence[Entry]) -> Entry:
    """The one of `entries` that `spec` means, or else a new one: for a path, or a skin gone."""
    for entry in entries:
        if _same(entry.spec, spec) or _same(entry.spec.rpartition(":")[0], spec):
            return entry
    try:
        skin = find_skins(spec)[0]
    except Problem:
        return Entry(spec, printable(Path(spec).name), "", "", frozenset(), ours=False)
    return describe(Path(spec), [skin])[0]._replace(spec=spec)


def installed() -> list[Path]:
    """The packs in the user's `skins` folder, then ours. A stray note or icon there is no pack."""
    folders = paths.search_path("skins")
    return [path for folder in folders for path in paths.entries(folder) if looks_like_pack(path)]


def is_ours(pack: Path) -> bool:
    return pack.parent == paths.shipped("skins")


def default_skin() -> Skin:
    """Always our own copy, which is known to be whole."""
    return skins_in(open_pack(paths.shipped("skins") / DEFAULT))[0]


def skins_in(pack: Pack) -> list[Skin]:
    """At least one. Of nested `skin.lua` files, the outermost count."""
    scripts = sorted(file for file in pack.files if posixpath.basename(file).casefold() == SCRIPT)
    if not scripts:
        from muimine.content.skins.recognise import recognise

        return recognise(pack)
    by_folder = {posixpath.dirname(file): file for file in scripts}
    folders = set(map(PurePosixPath, by_folder))
    outermost = [name for name in by_folder if folders.isdisjoint(PurePosixPath(name).parents)]
    shared = len(posixpath.commonpath(outermost))
    skins = [_scripted(pack, by_folder[folder], folder[shared:]) for folder in outermost]
    faults = [skin.fault for skin in skins if skin.fault]
    if len(faults) == len(skins):
        raise faults[0]
    return sorted(skins, key=lambda skin: skin.fault is not None)


def _scripted(pack: Pack, file: str, folder: str) -> Skin:
    variant = folder.strip("/").replace("/", "-").replace(":", "_")
    try:
        return read_script(pack, file, variant)
    except Problem as problem:
        return Skin(pack.place(file), variant, printable(variant), {}, fault=problem)


def find_skins(spec: str) -> list[Skin]:
    """All the variants of `PACK`, or the one that is `PACK:VARIANT`. A pack is a name or a path."""
    name, _, variant = spec.rpartition(":")
    with blaming(spec):
        if pack := _locate(spec):
            return skins_in(open_pack(pack))
        if pack := _locate(name):
            return _variants(pack, variant)
    if titled := _by_title(spec):
        return find_skins(titled)
    if Path(spec).name != spec:
        raise Problem(tr("There is no such file."), file=spec)
    raise unknown_skin(spec)


def unknown_skin(name: str) -> Problem:
    return _unknown(name, sorted({pack_name(path) for path in installed()}, key=str.casefold))


def find_base(skin: Skin, heirs: Collection[Skin]) -> Skin:
    """A base is named, never a path. One that is named like its heir is our skin of that name."""
    name, _, variant = skin.base.partition(":")
    taken = {heir.file.absolute() for heir in heirs}
    with blaming(skin.file):
        bases = _siblings(skin) + [_variants(pack, variant)[0] for pack in named(name)]
    for base in bases:
        if base.file.absolute() not in taken:
            return base
    if bases:
        # i18n: {name} is a skin that another names as its base, to take what it lacks from.
        cause = tr("The base {name} leads back to this skin.", name=skin.base)
    else:
        # i18n: {name} is a skin that another names as its base, to take what it lacks from.
        cause = tr("The base {name} is not installed.", name=skin.base)
    raise Problem(cause, file=skin.file)


def named(name: str) -> list[Path]:
    """The installed packs of that name, in any letter case; the one that wins is first."""
    return [path for path in installed() if pack_name(path).casefold() == name.casefold()]


def _siblings(skin: Skin) -> list[Skin]:
    """The variant of the same pack that `skin` names as its base, if there is one."""
    if not skin.variant:
        return []
    pack = next(place for place in skin.file.parent.parents if place.exists())
    return [each for each in skins_in(open_pack(pack)) if _same(each.variant, skin.base)]


def _locate(name: str) -> Path | None:
    if not name:
        return None
    if packs := named(name.strip()):
        return packs[0]
    path = Path(name)
    with suppress(RuntimeError):  # A name such as ~old is not somebody's home.
        path = path.expanduser()
    return path if path.exists() else None


def _variants(pack: Path, variant: str) -> list[Skin]:
    skins = skins_in(open_pack(pack))
    if not variant:
        return skins
    if matches := [skin for skin in skins if _same(skin.variant, variant)]:
        return matches
    raise _unknown(f"{pack_name(pack)}:{variant}", [each.spec for each in describe(pack, skins)])


def _by_title(title: str) -> str | None:
    return next((each.spec for each in list_skins()[0] if _same(each.title, title)), None)


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.strip().casefold()


def _unknown(name: str, known: list[str]) -> Problem:
    shown = ", ".join(known[:_MAX_NAMES_SHOWN]) + ", ..." * (len(known) > _MAX_NAMES_SHOWN)
    # i18n: {name} is what the user typed; {skins} is a list of names.
    cause = tr("There is no skin called {name}. The skins are: {skins}.", name=name, skins=shown)
    return Problem(cause)
