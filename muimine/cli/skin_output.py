"""What the `skin` commands share in what they say."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterable
from pathlib import Path

from muimine.cli.usage import warn
from muimine.errors import Problem
from muimine.i18n import tr


def mention_kept(path: Path) -> None:
    # i18n: {file} is the path of a file or a folder.
    warn(tr("What was there before is kept as {file}", file=path))


def warn_once(problems: Iterable[Problem]) -> None:
    for message in dict.fromkeys(map(str, problems)):
        warn(message)


def typed_command(*words: str) -> str:
    """As it would be typed here."""
    if os.name == "nt":
        return " ".join(f'"{word}"' if " " in word else word for word in ("muimine", *words))
    return shlex.join(("muimine", *words))
