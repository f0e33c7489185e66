"""Putting packs in the user's `skins` folder, and taking them out. Nothing is ever deleted."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from muimine import progress
from muimine.content import paths
from muimine.content.files import make_folder
from muimine.content.skins.checking import missing_bases, own_faults
from muimine.content.skins.library import Library, SkinEntry, describe, is_ours, named, unknown_skin
from muimine.content.skins.pack import Pack, open_pack
from muimine.content.skins.variants import skins_in
from muimine.errors import Problem, blaming
from muimine.formats.archives.archive import safe_path
from muimine.i18n import tr
from muimine.progress import Progress

_WRITING = 0.5  # Of a draft's part of the gauge. The rest is for reading it back.


class InstalledSkin(NamedTuple):
    """What installing a pack did: where it went, what it holds, and what it displaced."""

    name: str
    folder: Path
    entries: list[SkinEntry]
    """The variants that can be used: at least one."""
    problems: list[Problem]
    """What is wrong with the others."""
    replaced: Path | None
    """Where an earlier pack of the same name is kept."""
    unmet: list[Problem]
    """Bases that its variants name, and that are not there."""


def user_folder() -> Path:
    return paths.program_directory() / "skins"


def install(path: Path) -> InstalledSkin:
    """Unpack or copy a pack. If that fails or is cancelled, the user's folder is as it was."""
    with progress.part(0, 0.1):
        pack = open_pack(path)
    with progress.part(0.1, 0.3):
        skins = skins_in(pack)
    with progress.part(0.3, 0.6), blaming(path):
        problems = [fault for fault in own_faults(skins) if fault]
    if len(problems) == len(skins):
        raise problems[0]
    files, name = _contents(pack), _free_name(pack.name)
    earlier = next(iter(named(name)), None)
    folder, replaced = user_folder() / name, None
    with progress.part(0.6, 1):
        if earlier and _holds(earlier, files):
            folder, entries = earlier, _usable(earlier, suspect=bool(problems))
        else:
            with drafting(name, files) as draft, progress.part(_WRITING, 1):
                # The copy is read, since names may have been changed to suit every disk.
                entries = _usable(draft, suspect=bool(problems))
                replaced = _swap(draft, folder, earlier)
    library = Library()
    based = any(skin.base for skin in skins)
    with Progress().watching():  # It is installed now, so this must not be cancelled.
        unmet = missing_bases(library.find(str(folder)), library) if based else []
    return InstalledSkin(name, folder, entries, problems, replaced, unmet)


def remove(name: str) -> Path:
    """Move one of the user's packs out of the way, and return where to."""
    packs = named(name)
    if not packs and named(pack := name.rpartition(":")[0]):
        # i18n: {name} is what the user typed; {pack} is the name of a pack of skins.
        cause = tr(
            "{name} is a variant. Only its whole pack, {pack}, can be removed.",
            name=name,
            pack=pack,
        )
        raise Problem(cause)
    if not packs:
        raise unknown_skin(name)
    if is_ours(packs[0]):
        # i18n: {name} is the name of a skin.
        raise Problem(tr("{name} comes with MUIMine and cannot be removed.", name=name))
    with blaming(packs[0]):
        return _set_aside(packs[0])


@contextmanager
def drafting(name: str, files: Mapping[str, bytes]) -> Iterator[Path]:
    """A hidden folder of `files` among the user's skins, to be renamed into place or vanish."""
    parent = user_folder()
    is_new = not parent.exists()
    try:
        with blaming(parent):
            make_folder(parent)
            with tempfile.TemporaryDirectory(prefix=".draft-", dir=parent) as scratch:
                draft = Path(scratch, name)
                with progress.part(0, _WRITING):
                    for file, data in progress.each(files.items()):
                        (draft / file).parent.mkdir(parents=True, exist_ok=True)
                        (draft / file).write_bytes(data)
                yield draft
    finally:
        if is_new:
            with suppress(OSError):
                parent.rmdir()  # Succeeds only if nothing was installed.


def _usable(pack: Path, suspect: bool) -> list[SkinEntry]:
    skins = skins_in(open_pack(pack))
    faults = own_faults(skins) if suspect else [None] * len(skins)
    return [entry for entry, fault in zip(describe(pack, skins), faults, strict=True) if not fault]


def _swap(draft: Path, folder: Path, earlier: Path | None) -> Path | None:
    kept = _set_aside(earlier) if earlier else None
    try:
        draft.rename(folder)
    except OSError:
        if kept and earlier:
            shutil.move(kept, earlier)
        raise
    return kept


def _set_aside(pack: Path) -> Path:
    """Into a numbered folder, so that it keeps its name and can be installed again as it was."""
    folders = (paths.program_directory() / "removed-skins" / str(n) for n in count(1))
    aside = next(folder for folder in folders if not paths.find(folder, pack.name))
    aside.mkdir(parents=True, exist_ok=True)
    shutil.move(pack, aside / pack.name)
    return aside / pack.name


def _contents(pack: Pack) -> dict[str, bytes]:
    return {name: pack.read(file) for file in pack.files if (name := safe_path(file))}


def _holds(pack: Path, files: Mapping[str, bytes]) -> bool:
    try:
        return _contents(open_pack(pack)) == files
    except Problem:
        return False


def _free_name(wanted: str) -> str:
    """A stranger's pack must not hide one of ours."""
    name = (safe_path(wanted.lstrip(". ")) or "skin").replace("/", "_")
    return f"{name}-2" if any(map(is_ours, named(name))) else name
