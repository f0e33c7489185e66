"""Finding a skin by what `--skin` was given, and listing those that can be found by name."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from muimine import progress
from muimine.content import paths
from muimine.content.sandbox import SharedTime
from muimine.content.skins.names import pack_name
from muimine.content.skins.pack import looks_like_pack, open_pack
from muimine.content.skins.skin import Skin, to_keep
from muimine.content.skins.strips import Role
from muimine.content.skins.variants import Variant, read_all, skins_in, variants_in
from muimine.errors import Problem, blaming, printable
from muimine.formats.archives.archive import MAX_UNPACKED
from muimine.i18n import tr

DEFAULT = "workbench"

_MAX_NAMES_SHOWN = 20
_SCRIPTS_RUN_FOR_A_LIST = 50
_OPENING = 0.3  # Of the gauge, against the running of scripts.


class SkinEntry(NamedTuple):
    """A line of the list of skins."""

    spec: str
    """What to give `--skin` or `SkinChoice`."""
    title: str = ""
    author: str = ""
    licence: str = ""
    roles: frozenset[Role] = frozenset()
    """Those that it has strips of its own for."""
    ours: bool = False
    unread: bool = False
    """Whether only `spec` is known so far. `Library.entry` gives the rest."""
    version: str = ""
    description: str = ""
    url: str = ""


class Library:
    """The skins on disk, as they are when first asked for.

    A pack is opened once and a script run once, however often it is listed, shown or named as a
    base. A new Library sees what has changed since.
    """

    def __init__(self, today: date | None = None) -> None:
        """`today` is the date that scripts are told, if not the real one."""
        self.consulted: set[Path] = set()
        """Every pack that it has tried to open."""
        self._today = today or date.today()
        self._opened: dict[Path, list[Variant]] = {}
        self._bytes_held = 0
        self._times: dict[Path, SharedTime] = {}

    def entries(self, lazily: bool = False) -> tuple[list[SkinEntry], list[Problem]]:
        """Every variant of every pack, the default first, then ours; and why any is left out.

        `lazily` leaves unread the variants of a pack that has a great many scripts.
        """
        packs = {pack_name(path).casefold(): path for path in reversed(installed())}
        order = sorted(packs, key=lambda name: (name != DEFAULT, not is_ours(packs[name]), name))
        entries, problems = [], []
        for pack in (packs[name] for name in progress.each(order)):
            try:
                variants = self._variants(pack)
                if lazily and sum(not each.is_read for each in variants) > _SCRIPTS_RUN_FOR_A_LIST:
                    entries += [SkinEntry(spec, unread=True) for spec in _specs(pack, variants)]
                else:
                    entries += describe(pack, read_all(variants))
            except Problem as problem:
                problems.append(to_keep(problem))
        return entries, problems

    def entry(self, spec: str) -> SkinEntry:
        """For anything that `--skin` takes, even a skin that has gone."""
        try:
            return _entry(spec, self.find(spec)[0], ours=False)
        except Problem:
            return SkinEntry(spec, printable(Path(spec).name))

    def find(self, spec: str) -> list[Skin]:
        """All the variants of `PACK`, or the one that is `PACK:VARIANT`, by name or by path."""
        name, _, variant = spec.rpartition(":")
        with blaming(spec):
            if pack := _locate(spec):
                return self._chosen(pack, "")
            if pack := _locate(name):
                return self._chosen(pack, variant)
        if titled := next((each for each in self.entries()[0] if _same(each.title, spec)), None):
            return self.find(titled.spec)
        if Path(spec).name != spec:
            raise Problem(tr("There is no such file."), file=spec)
        raise unknown_skin(spec)

    def lineage(self, skin: Skin) -> tuple[list[Skin], Problem | None]:
        """A skin, its base, the base of that and so on; and what cut the line short."""
        line, heirs = [skin], set()
        try:
            while line[-1].base:
                heirs.add(line[-1].identity)
                line.append(self._base(line[-1], heirs))
        except Problem as problem:
            return line, problem
        return line, line[-1].fault

    def _base(self, skin: Skin, heirs: Collection[tuple[Path, str]]) -> Skin:
        """A base is named, never a path. One named like its heir is our skin of that name."""
        progress.check()
        name, _, variant = skin.base.partition(":")
        with blaming(skin.file):
            bases = self._siblings(skin) + [self._chosen(pack, variant)[0] for pack in named(name)]
        for base in bases:
            if base.identity not in heirs:
                return base
        if bases:
            # i18n: {name} is a skin that another names as its base, to take what it lacks from.
            cause = tr("The base {name} leads back to this skin.", name=skin.base)
        else:
            # i18n: {name} is a skin that another names as its base, to take what it lacks from.
            cause = tr("The base {name} is not installed.", name=skin.base)
        raise Problem(cause, file=skin.file)

    def _siblings(self, skin: Skin) -> list[Skin]:
        """The variant of the same pack that `skin` names as its base, if there is one."""
        if not skin.variant:
            return []
        own = skin.siblings()
        if len(own) > 1:  # They are the variants of one script, named with or without its folder.
            return [one for one in own if f"-{one.variant}".endswith(f"-{skin.base.casefold()}")]
        pack = next(place for place in skin.file.parent.parents if place.exists())
        return _called(skin.base, self._variants(pack))

    def _chosen(self, pack: Path, variant: str) -> list[Skin]:
        with progress.part(0, _OPENING):
            variants = self._variants(pack)
        with progress.part(_OPENING, 1):
            skins = _called(variant, variants) if variant else read_all(variants)
        if skins:
            return skins
        known = [skin.variant for each in variants if each.is_read for skin in each.skins()]
        known += [each.name for each in variants if not each.is_read]
        specs = [_spec(pack_name(pack), name, len(known)) for name in known]
        raise _unknown(f"{pack_name(pack)}:{variant}", specs)

    def _variants(self, path: Path) -> list[Variant]:
        if (variants := self._opened.get(path)) is None:
            self.consulted.add(path)
            pack = open_pack(path)
            self._bytes_held += pack.bytes_held
            if self._bytes_held > MAX_UNPACKED:  # There is no limit to the number of archives.
                self._opened, self._bytes_held = {}, pack.bytes_held
            # A folder inside a pack is opened as one when a base is looked for there.
            whole = next((place for place in path.parents if place in self._times), path)
            time = self._times.setdefault(whole, SharedTime(whole))
            variants = self._opened[path] = variants_in(pack, time, self._today)
        return variants


def list_skins() -> tuple[list[SkinEntry], list[Problem]]:
    return Library().entries()


def find_skins(spec: str) -> list[Skin]:
    return Library().find(spec)


def describe(pack: Path, skins: Sequence[Skin]) -> list[SkinEntry]:
    name, ours = pack_name(pack), is_ours(pack)
    return [_entry(_spec(name, skin.variant, len(skins)), skin, ours) for skin in skins]


def place_of(spec: str, entries: Sequence[SkinEntry]) -> int | None:
    """Which of `entries` is meant. A pack's name alone means its first variant."""
    for place, entry in enumerate(entries):
        if _same(entry.spec, spec) or _same(entry.spec.rpartition(":")[0], spec):
            return place
    return None


def installed() -> list[Path]:
    """The packs in the user's `skins` folder, then ours. A stray note or icon there is no pack."""
    folders = paths.search_path("skins")
    return [path for folder in folders for path in paths.entries(folder) if looks_like_pack(path)]


def named(name: str) -> list[Path]:
    """The installed packs of that name, in any letter case; the one that wins is first."""
    return [path for path in installed() if pack_name(path).casefold() == name.casefold()]


def pack_of(spec: str) -> Path | None:
    """The folder or file that a skin's name or path leads to."""
    return _locate(spec) or _locate(spec.rpartition(":")[0])


def is_ours(pack: Path) -> bool:
    return pack.parent == paths.shipped("skins")


def default_skin() -> Skin:
    """Always our own copy, which is known to be whole."""
    return skins_in(open_pack(paths.shipped("skins") / DEFAULT))[0]


def unknown_skin(name: str) -> Problem:
    return _unknown(name, sorted({pack_name(path) for path in installed()}, key=str.casefold))


def _entry(spec: str, skin: Skin, ours: bool) -> SkinEntry:
    entry = SkinEntry(spec, skin.title, skin.author, skin.licence, frozenset(skin.strips), ours)
    return entry._replace(version=skin.version, description=skin.description, url=skin.url)


def _spec(pack: str, variant: str, variants: int) -> str:
    return f"{pack}:{variant}" if variants > 1 else pack


def _specs(pack: Path, variants: Sequence[Variant]) -> list[str]:
    name = pack_name(pack)
    return [_spec(name, variant.name, len(variants)) for variant in variants]


def _called(name: str, variants: Sequence[Variant]) -> list[Skin]:
    return [skin for variant in variants for skin in variant.called(name)]


def _locate(name: str) -> Path | None:
    if not name:
        return None
    if packs := named(name.strip()):
        return packs[0]
    path = Path(name)
    with suppress(RuntimeError):  # A name such as ~old is not somebody's home.
        path = path.expanduser()
    return path if path.exists() else None


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.strip().casefold()


def _unknown(name: str, known: list[str]) -> Problem:
    shown = ", ".join(known[:_MAX_NAMES_SHOWN]) + ", ..." * (len(known) > _MAX_NAMES_SHOWN)
    # i18n: {name} is what the user typed; {skins} is a list of names.
    cause = tr("There is no skin called {name}. The skins are: {skins}.", name=name, skins=shown)
    return Problem(cause)
