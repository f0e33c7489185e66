"""The command `levels`: the levels as text."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Sequence

from muimine.i18n import tr, tr_name
from muimine.mines.level import Level
from muimine.textui.arguments import Syntax, add_json_option
from muimine.textui.tables import table_lines


def syntax() -> Syntax:
    about = tr("Print the levels, in the order of the menu.")
    return Syntax("levels", about, ("levels", "levels --json"), add_json_option)


def report(options: Namespace, levels: Sequence[Level]) -> list[str]:
    if options.json:
        return [json.dumps([{"name": name, **size._asdict()} for name, size in levels])]
    headings = tr("Name"), tr("Width"), tr("Height"), tr("Mines")
    return table_lines([headings, *((tr_name(name), *size) for name, size in levels)])
