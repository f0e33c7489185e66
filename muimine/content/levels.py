"""Level scripts: the user's `levels.lua`, and the preset sets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path

from muimine.content import paths
from muimine.content.files import read_limited, too_large, unused_name, write_atomically
from muimine.content.sandbox import SCRIPT_LIMIT, Data, quote, run_file, run_script
from muimine.errors import Problem, blaming
from muimine.formats.boards.board import size_complaint
from muimine.i18n import tr, tr_name
from muimine.mines.level import Flaw, Level, Refusal, Size, first_refusal
from muimine.text import fold_name

MAX_LEVELS = 1000
"""The most that an import may bring the list to. A script can return about twice as many."""

_HEADER = "-- Your MUIMine levels, in the order of the Level menu.\n"


def user_script() -> Path:
    home = paths.program_directory()
    return paths.find(home, "levels.lua") or home / "levels.lua"


def load_levels() -> tuple[list[Level], Problem | None]:
    """The user's levels; or the classic three, with the reason if the user's script is bad."""
    script, problem = user_script(), None
    if paths.exists(script):
        try:
            return read_levels(script), None
        except Problem as found:
            problem = found
    return read_levels(paths.shipped("scripts/levels") / "classic.lua"), problem


@cache
def terminal_levels() -> list[Level]:
    """The four boards that have keys of their own in the text game."""
    return read_levels(paths.shipped("scripts/levels") / "shell.lua")


def join_levels(theirs: Sequence[Level]) -> tuple[list[Level], int]:
    """The user's levels with these added, and how many were new.

    A size that we have keeps our name. A new one whose name is taken gets its size added.
    """
    ours, problem = load_levels()
    if problem:
        raise problem  # Merging into the fallback levels would replace the user's script.
    by_size = {level.size: level for level in ours}
    taken = {level.name.casefold() for level in ours}
    for name, size in theirs:
        if size not in by_size:
            sized = f"{name} {size}".strip()
            names = chain((name, sized), (f"{sized} ({n})" for n in count(2)))
            free = next(choice for choice in names if choice and choice.casefold() not in taken)
            by_size[size] = Level(free, size)
            taken.add(free.casefold())
            check_count(len(by_size))
    return list(by_size.values()), len(by_size) - len(ours)


def check_count(levels: int) -> None:
    if levels > MAX_LEVELS:
        # i18n: {limit} is 1000.
        raise Problem(tr("That would be more than the limit of {limit} levels.", limit=MAX_LEVELS))


def presets() -> list[Path]:
    return paths.lua_scripts("scripts/levels")


def read_levels(script: Path) -> list[Level]:
    with blaming(script):
        return _levels(run_file(script))


def save_levels(levels: Sequence[Level], replacing: Sequence[Level] | None = None) -> Path | None:
    """Write the user's script, and return where the old one is kept if anything would be lost.

    That is so if the user wrote it, or if another program has changed it from `replacing`.
    """
    script, backup = user_script(), None
    with blaming(script):
        text = checked_script(levels)
        if script.exists() and not _is_ours(script, replacing):
            backup = unused_name(script, "backup")
            write_atomically(backup, script.read_bytes())
    write_atomically(script, text)
    return backup


def checked_script(levels: Sequence[Level]) -> bytes:
    """A script that returns these levels; or a Problem, if the next start would refuse it."""
    text = _script_text(levels).encode()
    if len(text) > SCRIPT_LIMIT:
        raise too_large(SCRIPT_LIMIT)
    _levels(run_script(text))
    return text


def title(size: Size, levels: Sequence[Level]) -> str:
    """What to call a size, translated."""
    name = stored_name(size, levels)
    # i18n: The name of a size of field that is not in the list of levels.
    return tr_name(name) if name else tr("Custom")


def stored_name(size: Size, levels: Sequence[Level]) -> str | None:
    """That of one of `levels`, or else of one of the text game's boards."""

    def name_among(known: Sequence[Level]) -> str | None:
        return next((level.name for level in known if level.size == size), None)

    return name_among(levels) or name_among(terminal_levels())


def in_menu_order(sizes: Iterable[Size], levels: Sequence[Level]) -> list[Size]:
    """Each size once. Those with no name come last, in the order given."""
    places = {level.size: place for place, level in enumerate(levels)}
    return sorted(dict.fromkeys(sizes), key=lambda size: places.get(size, len(places)))


def find_level(name: str, levels: Sequence[Level]) -> Level | None:
    """By its stored name or else its translated one, in any letter case."""
    wanted = fold_name(name.strip())
    by_name = {fold_name(tr_name(level.name)): level for level in levels}
    by_name |= {fold_name(level.name): level for level in levels}
    return by_name.get(wanted)


def explain(refusal: Refusal, levels: Sequence[Level]) -> str:
    """A refusal as a sentence that names the level and the cause."""
    level = levels[refusal.place]
    if refusal.flaw is Flaw.NO_NAME:
        # i18n: {number} is the level's place in the list.
        return tr("Level {number} has no name.", number=refusal.place + 1)
    if refusal.twin is None:
        cause = size_complaint(level.size)
    elif refusal.flaw is Flaw.SAME_NAME:
        cause = tr("Another level has the same name.")
    else:
        # i18n: {level} is the name of another level.
        cause = tr(
            "It has the same width, height and mines as {level}.", level=tr_name(refusal.twin.name)
        )
    return f"{tr_name(level.name)}: {cause}"


def _levels(data: Data) -> list[Level]:
    if not isinstance(data, list) or not data:
        raise Problem(tr("The script must return a list of at least one level."))
    levels = [_level(entry, number) for number, entry in enumerate(data, 1)]
    if refusal := first_refusal(levels):
        raise Problem(explain(refusal, levels))
    return levels


def _level(entry: Data, number: int) -> Level:
    keys = {key.casefold(): item for key, item in entry.items()} if isinstance(entry, dict) else {}

    def whole(key: str) -> int:
        value = keys.get(key)
        if type(value) is not int:
            # i18n: {number} is the level's place in the script; {key} is width, height or mines.
            raise Problem(
                tr("Level {number} needs a whole number for {key}.", number=number, key=key)
            )
        return value

    name = keys.get("name")
    size = Size(whole("width"), whole("height"), whole("mines"))
    return Level(str(name).strip() if type(name) in (str, int) else "", size)


def _script_text(levels: Sequence[Level]) -> str:
    lines = (
        f"  {{ name = {quote(name)}, width = {width}, height = {height}, mines = {mines} }},\n"
        for name, (width, height, mines) in levels
    )
    return f"{_HEADER}return {{\n{''.join(lines)}}}\n"


def _is_ours(script: Path, expected: Sequence[Level] | None) -> bool:
    try:
        text = _script_text(expected or read_levels(script))
        return read_limited(script, SCRIPT_LIMIT) == text.encode()
    except Problem:
        return False
