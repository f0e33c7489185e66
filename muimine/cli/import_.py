"""`muimine import`: take in the levels and best times of the Amiga program."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from muimine.cli.usage import Parser, warn
from muimine.content.files import MB, read_limited
from muimine.content.levels import load_levels, save_levels, user_script
from muimine.errors import Problem, blaming
from muimine.formats.amiga_encodings import decode
from muimine.formats.board import size_complaint
from muimine.formats.leveldata import SavedLevel, read_level_data
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.store.store import Store
from muimine.store.turns import one_at_a_time

_LIMIT = 1 * MB


def run(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    with blaming(options.file):
        found = read_level_data(read_limited(options.file, _LIMIT), options.encoding)
    _own_levels()  # A bad script stops the import before anything is made.
    usable = _playable(found, options.file)
    with Store.open(warn) as store:
        added = _add_levels([saved.level for saved in usable]) if store.on_disk else 0
        times = sum(store.times.merge(saved.level.size, saved.times) for saved in usable)
        if not store.on_disk:
            raise Problem(tr("The best times could not be saved."))
    # i18n: After an import. {levels} and {times} are numbers.
    print(
        tr(
            "New levels: {levels}. New best times: {times}.",
            levels=added,
            times=times,
        )
    )
    return 0


def _add_levels(theirs: Sequence[Level]) -> int:
    """Returns how many were new."""
    with one_at_a_time(user_script()):
        levels = _own_levels()
        merged = _merged(levels, theirs)
        if merged != levels and (backup := save_levels(merged)):
            # i18n: {file} is the path of the copy.
            warn(tr("Your previous script is kept as {file}", file=backup))
    return len(merged) - len(levels)


def _own_levels() -> list[Level]:
    levels, problem = load_levels()
    if problem:
        raise problem  # Merging into the fallback levels would replace the user's script.
    return levels


def _parser() -> Parser:
    parser = Parser(
        "muimine import",
        tr("Take in the levels and best times of MUIMine for the Amiga."),
        ("muimine import MUIMineLevelData", "muimine import MUIMineLevelData --encoding amiga-pl"),
    )
    parser.add_argument("file", metavar="FILE", type=Path, help=tr("a MUIMineLevelData file"))
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=_encoding,
        default="latin-1",
        help=tr("the encoding of its names, if not Latin-1"),
    )
    return parser


def _encoding(name: str) -> str:
    try:
        decode(bytes(range(256)), name.lower())
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(tr("must be an encoding, such as iso-8859-2")) from None
    return name.lower()


def _playable(found: Sequence[SavedLevel], file: Path) -> list[SavedLevel]:
    playable = []
    for saved in found:
        if cause := size_complaint(saved.level.size):
            # i18n: {level} is a level's name; {cause} is a whole sentence.
            text = tr("{level} was left out. {cause}", level=saved.level.name, cause=cause)
            warn(Problem(text, file=file))
        else:
            playable.append(saved)
    return playable


def _merged(ours: Sequence[Level], theirs: Sequence[Level]) -> list[Level]:
    """A size that we have keeps our name. A new one whose name is taken gets its size added."""
    by_size = {level.size: level for level in ours}
    taken = {level.name.casefold() for level in ours}
    for name, size in theirs:
        if size not in by_size:
            sized = f"{name} {size}".strip()
            names = chain((name, sized), (f"{sized} ({n})" for n in count(2)))
            free = next(choice for choice in names if choice and choice.casefold() not in taken)
            by_size[size] = Level(free, size)
            taken.add(free.casefold())
    return list(by_size.values())
