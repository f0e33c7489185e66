"""Metasweeper's `.board` texts, spelt in ASCII or in emoji.

A signature and `key: value` lines are followed by `[real]`, the board, and `[view]`, the position.
Either may be missing.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from muimine.errors import Problem
from muimine.formats.boards.board import check_size, field_of
from muimine.formats.boards.position import WrittenPosition, no_heading
from muimine.formats.boards.rows import Line, checked_rows
from muimine.formats.boards.shared import SharedBoard
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.level import Size

_MAX_LINES = 10_000
_SIGNATURE = re.compile(r"[#\s]{0,9}MINESWEEPER-BOARD\b", re.IGNORECASE)  # A chat may eat the #.
_SECTION = re.compile(r"\[\s*(\w+)\s*\]")
_KEYS = "columns", "rows", "mines"
_DIGITS = "012345678"
# A digit's emoji is the digit and two marks. Programs add and drop the first of those at will.
_FROM_EMOJI = str.maketrans(
    "\u2b1c\u2753\U0001f6a9\u274c\U0001f4a5\U0001f4a3", "U?F#X*", "\ufe0e\ufe0f\u20e3"
)
_REAL_AS_OURS = str.maketrans(_DIGITS, "." * len(_DIGITS))
_VIEW_SIGNS = "U?F#X@*" + _DIGITS
_VIEW_AS_OURS = str.maketrans("U?X@*#0", "#####F.")  # As it was before a loss showed the mines.


def is_board_signature(line: str) -> bool:
    return _SIGNATURE.match(line) is not None


def read_board_texts(lines: Iterable[Line]) -> Iterator[SharedBoard]:
    """From lines that are not blank. Each board lasts until the next signature."""
    board: list[Line] = []
    for number, text in lines:
        if not is_board_signature(text):
            if not board:
                raise no_heading("# MINESWEEPER-BOARD v0.1", number)
        elif board:
            yield _read(board)
            board = []
        if len(board) == _MAX_LINES:
            # i18n: {limit} is 10000.
            cause = tr("The text is longer than the limit of {limit} lines.", limit=_MAX_LINES)
            raise Problem(cause, line=number)
        board.append((number, text))
    if board:
        yield _read(board)


def _read(lines: list[Line]) -> SharedBoard:
    heading: list[Line] = []
    sections: dict[str, list[Line]] = {}
    part = heading
    for number, text in lines:
        if found := _SECTION.fullmatch(text):
            part = sections.setdefault(found[1].lower(), [])
        part.append((number, text.translate(_FROM_EMOJI)))
    size = Size(*(_number(key, heading) for key in _KEYS))
    check_size(size._replace(mines=1), heading[0][0])
    real, view = sections.get("real"), sections.get("view")
    if not (real or view):
        raise _lacks("[view]", heading[-1][0])
    return SharedBoard(
        field=_board(real, size) if real else None, position=_position(view, size) if view else None
    )


def _number(key: str, heading: list[Line]) -> int:
    for _, text in heading:
        if found := re.fullmatch(rf"{key}\s*:\s*([0-9]{{1,9}})", text, re.IGNORECASE):
            return int(found[1])
    raise _lacks(f"{key}: 9", heading[0][0])


def _board(section: list[Line], size: Size) -> Field:
    line = section[0][0]
    rows = checked_rows(section[1:], "*" + _DIGITS, size, line)
    field = field_of([row.translate(_REAL_AS_OURS) for row in rows])
    if field.size != size:
        # i18n: {found} and {expected} are numbers.
        cause = tr(
            "The number of mines is {found}, but the heading says {expected}.",
            found=field.size.mines,
            expected=size.mines,
        )
        raise Problem(cause, line=line)
    check_size(size, line)
    return field


def _position(section: list[Line], size: Size) -> WrittenPosition:
    line = section[0][0]
    rows = checked_rows(section[1:], _VIEW_SIGNS, size, line)
    return WrittenPosition(size.mines, [row.translate(_VIEW_AS_OURS) for row in rows], line)


def _lacks(example: str, line: int) -> Problem:
    # i18n: {example} is a line of the file, which is not translated.
    return Problem(tr("A line such as {example} is missing.", example=f'"{example}"'), line=line)
