"""What the commands that print stored games share."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence

from muimine.cli.progress import progress_bar
from muimine.cli.usage import print_lines, warn
from muimine.content.levels import load_levels
from muimine.mines.level import Level
from muimine.store.store import Store


def print_report(
    report: Callable[[Namespace, Store, Sequence[Level]], Iterable[str]], options: Namespace
) -> int:
    levels, problem = load_levels()
    if problem:  # Levels only lend their names here, so a bad script is no reason to fail.
        warn(problem)
    with progress_bar(), Store.inspect(warn) as store:
        print_lines(report(options, store, levels))
    return 0
