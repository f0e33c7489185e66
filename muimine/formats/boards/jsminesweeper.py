"""JSMinesweeper's `.mine` positions: a line `WxHxMINES`, then rows of `H`, `F`, `?` and digits."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from muimine.formats.boards.board import check_size
from muimine.formats.boards.position import WrittenPosition, no_heading
from muimine.formats.boards.rows import Line, checked_rows, wrong_height
from muimine.mines.level import Size

_HEADING = re.compile(r"([0-9]{1,9})[x\u00d7]([0-9]{1,9})[x\u00d7]([0-9]{1,9})", re.IGNORECASE)
_SIGNS = "HF?012345678"
_AS_OURS = str.maketrans("H?0", "##.")  # `?` is a mine shown after a loss.


def is_mine_heading(line: str) -> bool:
    return _heading(line) is not None


def read_mine_positions(lines: Iterable[Line]) -> Iterator[WrittenPosition]:
    """From lines that are not blank. Each position is given as soon as its last row is read."""
    lines, size = iter(lines), None
    for number, text in lines:
        if not (heading := _heading(text)):
            if size and not text.upper().strip(_SIGNS):
                raise wrong_height(size.height, number)
            raise no_heading("9x9x10", number)
        size = Size(*map(int, heading.groups()))
        check_size(size._replace(mines=1), number)
        rows = checked_rows(islice(lines, size.height), _SIGNS, size, number)
        yield WrittenPosition(size.mines, [row.translate(_AS_OURS) for row in rows], number)


def _heading(line: str) -> re.Match[str] | None:
    return _HEADING.fullmatch("".join(line.split()))
