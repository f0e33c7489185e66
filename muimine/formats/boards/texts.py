"""Boards and positions as text, ours or another program's, told apart by how they begin."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeAlias

from muimine.errors import Problem
from muimine.formats.boards import jsminesweeper, metasweeper, tatham
from muimine.formats.boards.board import read_board
from muimine.formats.boards.position import WrittenPosition, is_heading, read_positions
from muimine.formats.boards.rows import Line
from muimine.formats.boards.shared import SharedBoard
from muimine.formats.text import decode_text, filled_lines
from muimine.i18n import tr
from muimine.mines.level import MAX_SIDE

TextReader: TypeAlias = Callable[[bytes], SharedBoard]

_LINES_READ = 10 * MAX_SIDE


def text_reader(start: str) -> TextReader | None:
    """The reader for a text that begins so, if any. Of several boards, each reads the first."""
    _, first = next(filled_lines(start), (0, ""))
    if re.fullmatch(r"\s*+[*.][*.\s]*+", start):
        return read_plain_board
    if is_heading(first):
        return _read_position
    if jsminesweeper.is_mine_heading(first):
        return read_mine_file
    return read_board_text if metasweeper.is_board_signature(first) else None


def holds_game_id(start: str) -> bool:
    """The weakest sign of all, since an ID of Tatham's may stand among any words."""
    return not re.search(r"[\0-\x08]", start) and tatham.has_game_id(start)


def read_id_file(data: bytes) -> SharedBoard:
    return SharedBoard(*tatham.read_game_id(decode_text(data)))


def read_plain_board(data: bytes) -> SharedBoard:
    return SharedBoard(read_board(data))


def read_mine_file(data: bytes) -> SharedBoard:
    return SharedBoard(position=_first(jsminesweeper.read_mine_positions(_lines_of(data))))


def read_board_text(data: bytes) -> SharedBoard:
    return next(metasweeper.read_board_texts(_lines_of(data)))


def read_any_positions(lines: Iterable[str]) -> Iterator[WrittenPosition]:
    """All that a text holds, in the format of the first. No more is read than each one needs."""
    lines = iter(lines)
    filled = ((n, text) for n, line in enumerate(lines, 1) if (text := line.strip()))
    if not (opening := next(filled, None)):
        return
    number, first = opening
    if jsminesweeper.is_mine_heading(first):
        yield from jsminesweeper.read_mine_positions(chain([opening], filled))
    elif metasweeper.is_board_signature(first):
        for board in metasweeper.read_board_texts(chain([opening], filled)):
            if not board.position:
                raise Problem(tr("This is a whole board, not a position in a game."))
            yield board.position
    else:
        yield from read_positions(chain([first], lines), number)


def _read_position(data: bytes) -> SharedBoard:
    text = decode_text(data)
    first, _ = next(filled_lines(text))
    lines = islice(io.StringIO(text), first - 1, first + _LINES_READ)
    return SharedBoard(position=_first(read_positions(lines, first)))


def _lines_of(data: bytes) -> Iterator[Line]:
    text = decode_text(data)
    if not text.strip():
        raise Problem(tr("The file is empty."))
    return filled_lines(text)


def _first(positions: Iterator[WrittenPosition]) -> WrittenPosition:
    """What follows is read too, since it may be rows that belong to the first."""
    first, *_ = islice(positions, 2)
    return first
