"""The skins that one pack holds. A variant's script is not run until its skin is wanted."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Sequence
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
    """A skin's name within its pack, and the skin or else the way to read it."""

    def __init__(self, name: str, skin: Skin | Callable[[], Skin]) -> None:
        self.name = name
        self._skin = skin

    @property
    def is_read(self) -> bool:
        return isinstance(self._skin, Skin)

    def skin(self) -> Skin:
        if not isinstance(self._skin, Skin):
            self._skin = self._skin()
        return self._skin


def variants_in(pack: Pack, time: SharedTime) -> list[Variant]:
    """At least one. Of nested `skin.lua` files, the outermost count."""
    scripts = sorted(file for file in pack.files if posixpath.basename(file).casefold() == SCRIPT)
    if not scripts:
        from muimine.content.skins.recognise import recognise

        return [Variant(skin.variant, skin) for skin in recognise(pack)]
    by_folder = {posixpath.dirname(file): file for file in scripts}
    folders = set(map(PurePosixPath, by_folder))
    outermost = [name for name in by_folder if folders.isdisjoint(PurePosixPath(name).parents)]
    shared = len(posixpath.commonpath(outermost))
    variants = []
    for folder in outermost:
        name = folder[shared:].strip("/").replace("/", "-").replace(":", "_")
        variants.append(Variant(name, partial(_scripted, pack, by_folder[folder], name, time)))
    return variants


def read_all(variants: Sequence[Variant]) -> list[Skin]:
    """Those with a fault come last. If every one has a fault, the first is raised."""
    skins = [variant.skin() for variant in progress.each(variants)]
    skins.sort(key=lambda skin: skin.fault is not None)
    if fault := skins[0].fault:
        raise fault
    return skins


def skins_in(pack: Pack) -> list[Skin]:
    return read_all(variants_in(pack, SharedTime(pack.path)))


def _scripted(pack: Pack, file: str, variant: str, time: SharedTime) -> Skin:
    try:
        return read_script(pack, file, variant, time)
    except Problem as problem:
        return Skin(pack.place(file), variant, printable(variant), {}, fault=to_keep(problem))
