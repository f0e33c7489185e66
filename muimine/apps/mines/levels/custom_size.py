"""Reading a one-off size of field, whose mines are a count or a percentage."""

from __future__ import annotations

import re

from muimine.errors import Problem
from muimine.formats.boards.board import size_complaint
from muimine.i18n import tr
from muimine.mines.level import Size

_PERCENT = r"\s*(\d{1,3}(?:[.,٫]\d{0,6})?|[.,٫]\d{1,6})\s*[%٪]?\s*"


def mines_at(percent: str, cells: int) -> int:
    """The nearest count that leaves a mine and a safe cell; 0 unless it is between 0 and 100."""
    found = re.fullmatch(_PERCENT, percent)
    share = float(re.sub("[,٫]", ".", found[1])) / 100 if found else 0
    return max(1, min(int(cells * share + 0.5), cells - 1)) if 0 < share < 1 else 0


def read_size(text: str) -> Size:
    """From such as `30x16/99` or `30 16 20%`. Raises a Problem if no field can be so."""
    found = re.fullmatch(r"\s*(\d{1,9})\D+(\d{1,9})[^\d.,-]+(?:(\d{1,9})|(.+[%٪]))\s*", text)
    if not found:
        raise Problem(size_question())
    width, height = int(found[1]), int(found[2])
    size = Size(width, height, int(found[3]) if found[3] else mines_at(found[4], width * height))
    if complaint := size_complaint(size):
        raise Problem(complaint)
    return size


def size_question() -> str:
    # i18n: Keep the two examples as they are.
    return tr("Give the width, height and mines, as in 30x16/99 or 30x16/20%.")
