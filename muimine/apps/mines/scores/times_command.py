"""The command `times`: the best times as text."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Sequence

from muimine.content.levels import in_menu_order, title
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.store.store import Store
from muimine.store.times import seconds_text
from muimine.textui.arguments import Syntax, add_json_option
from muimine.textui.tables import table_lines


def syntax() -> Syntax:
    return Syntax("times", tr("Print the best times."), ("times", "times --json"), add_json_option)


def report(options: Namespace, store: Store, levels: Sequence[Level]) -> list[str]:
    entries = [
        (size, no_guess, rank, entry)
        for size in in_menu_order((size for size, *_ in store.times.tables()), levels)
        for no_guess in (False, True)
        for rank, entry in enumerate(store.times.table(size, no_guess), 1)
    ]
    if options.json:
        data = [
            size._asdict()
            | {"rank": rank, "seconds": entry.ms / 1000, "name": entry.name}
            | {"no_guess": no_guess}
            for size, no_guess, rank, entry in entries
        ]
        return [json.dumps(data)]
    rows = [
        (_table_name(title(size, levels), no_guess), size, rank, seconds_text(entry.ms), entry.name)
        for size, no_guess, rank, entry in entries
    ]
    headings = tr("Level"), tr("Size"), tr("Rank"), tr("Time"), tr("Name", context="player")
    return table_lines([headings, *rows]) if rows else [tr("There are no best times yet.")]


def _table_name(level: str, no_guess: bool) -> str:
    # i18n: A table of best times. {level} is a level's name; No Guess is the first-click rule.
    return tr("{level}, No Guess", level=level) if no_guess else level
