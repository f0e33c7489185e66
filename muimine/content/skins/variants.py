"""The skins that one pack holds. A variant's script is not run until its skin is wanted."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import PurePosixPath

from muimine import progress
from muimine.content.sandbox import SharedTime
from muimine.content.skins.names import SCRIPT
from muimine.content.skins.pack import Pack
from muimine.content.skins.script import read_script
from muimine.content.skins.skin import Skin, to_keep
from muimine.errors import Problem, printable


class Variant:
    """A name within a pack, and the skins that its script gives or else the way to read them."""

    def __init__(self, name: str, skins: list[Skin] | Callable[[], list[Skin]]) -> None:
        self.name = name
        self._skins = skins

    @property
    def is_read(self) -> bool:
        return isinstance(self._skins, list)

    def skins(self) -> list[Skin]:
        if not isinstance(self._skins, list):
            self._skins = self._skins()
        return self._skins

    def called(self, name: str) -> list[Skin]:
        """Those of its skins that `name` means. The script is run only if it could have one."""
        name, own = name.strip().casefold(), self.name.casefold()
        if name == own:
            return self.skins()
        if not own or name.startswith(f"{own}-"):
            return [skin for skin in self.skins() if skin.variant.casefold() == name]
        return []


def variants_in(pack: Pack, time: SharedTime, today: date) -> list[Variant]:
    """At least one. Of nested `skin.lua` files, the outermost count."""
    scripts = sorted(file for file in pack.files if posixpath.basename(file).casefold() == SCRIPT)
    if not scripts:
        from muimine.content.skins.recognise import recognise

        return [Variant(skin.variant, [skin]) for skin in recognise(pack)]
    by_folder = {posixpath.dirname(file): file for file in scripts}
    folders = set(map(PurePosixPath, by_folder))
    outermost = [name for name in by_folder if folders.isdisjoint(PurePosixPath(name).parents)]
    shared = len(posixpath.commonpath(outermost))
    variants = []
    for folder in outermost:
        name = folder[shared:].strip("/").replace("/", "-").replace(":", "_")
        variants.append(
            Variant(name, partial(_scripted, pack, by_folder[folder], name, time, today))
        )
    return variants


def read_all(variants: Sequence[Variant]) -> list[Skin]:
    """Those with a fault come last. If every one has a fault, the first is raised."""
    skins = [skin for variant in progress.each(variants) for skin in variant.skins()]
    skins.sort(key=lambda skin: skin.fault is not None)
    if fault := skins[0].fault:
        raise fault
    return skins


def skins_in(pack: Pack) -> list[Skin]:
    return read_all(variants_in(pack, SharedTime(pack.path), date.today()))


def _scripted(pack: Pack, file: str, variant: str, time: SharedTime, today: date) -> list[Skin]:
    try:
        return read_script(pack, file, variant, time, today)
    except Problem as problem:
        return [Skin(pack.place(file), variant, printable(variant), {}, fault=to_keep(problem))]
