"""Replays, boards and positions as files: read by their content, written by their extension."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from muimine.content.files import MB, read_limited, too_large, write_atomically, wrong_extension
from muimine.errors import Problem, blaming
from muimine.formats.boards import texts
from muimine.formats.boards.board import check_size, read_board, write_board
from muimine.formats.boards.gamecode import BoardCode
from muimine.formats.boards.mbf import is_mbf, read_mbf, write_mbf
from muimine.formats.boards.position import OnlyAPosition
from muimine.formats.boards.shared import SharedBoard
from muimine.formats.replays import evf, mvf
from muimine.formats.replays.rawvf import is_rawvf, read_rawvf, write_rawvf
from muimine.formats.replays.replay import Replay
from muimine.formats.text import decode_text
from muimine.i18n import tr
from muimine.mines.field import Field

_MAX_BYTES = 32 * MB
_SNIFFED_BYTES = 256 * 1024  # Enough to get past the longest list of mines that an AVF can have.

_MBF_SUFFIXES = ".mbf", ".abf"
_REPLAY_WRITERS = {".evf": evf.write_evf, ".rawvf": write_rawvf}
_BOARD_WRITERS: dict[str, Callable[[Field], bytes]] = {
    **dict.fromkeys(_MBF_SUFFIXES, write_mbf),
    ".txt": lambda field: write_board(field).encode(),
}
WRITTEN_SUFFIXES = [*_REPLAY_WRITERS, *_BOARD_WRITERS]

_THROUGH_TOOLLIB = ".avf", ".rmv", ".mvf"
_TEXT_READERS = {".mine": texts.read_mine_file, ".board": texts.read_board_text}

_Reader = Callable[[bytes], Replay | Field | SharedBoard]


def read_whole_file(path: Path) -> Replay | SharedBoard:
    """A replay, a board or a position, whichever the file holds."""
    data = read_limited(path, _MAX_BYTES)
    with blaming(path):
        if not data:
            raise Problem(tr("The file is empty."))
        if reader := _reader_by_content(path, data) or _reader_by_name(path, data):
            found = reader(data)
            return SharedBoard(found) if isinstance(found, Field) else found
        raise Problem(tr("This is neither a replay nor a board."))


def read_pasted(text: str) -> SharedBoard | None:
    """None unless it is meant as the rows of a board or a position."""
    data = text.encode(errors="replace")
    if len(data) > _MAX_BYTES:
        raise too_large(_MAX_BYTES)
    data = re.sub(rb"(?m)^```\w*|```\s*\Z", b"", data)  # A chat keeps rows straight between these.
    reader = texts.text_reader(_start_of_text(data))
    return reader(data) if reader else None


def read_game_file(path: Path) -> Replay | Field:
    """A replay, or else the mines of a board."""
    found = read_whole_file(path)
    return found if isinstance(found, Replay) else _field_in(found, path)


def read_replay_file(path: Path) -> Replay:
    found = read_game_file(path)
    if isinstance(found, Field):
        raise _only_a_board(path)
    return found


def read_board_file(path: Path) -> BoardCode:
    """A board that can be played, with its first cell if the file names one. A replay has one."""
    found = read_whole_file(path)
    board = SharedBoard(found.field) if isinstance(found, Replay) else found
    field = _field_in(board, path)
    with blaming(path):
        check_size(field.size)
    return BoardCode(field, board.start)


def is_game_file(path: Path) -> bool:
    """Whether a dropped file is for `read_whole_file`, be it sound or damaged."""
    if path.suffix.lower() in (*_REPLAY_WRITERS, *_THROUGH_TOOLLIB, *_MBF_SUFFIXES, *_TEXT_READERS):
        return True
    try:
        return path.is_file() and bool(_reader_by_content(path, read_limited(path, _MAX_BYTES)))
    except Problem:
        return False


def write_game_file(path: Path, game: Replay | Field) -> None:
    """An extension of a board's takes only the board from a replay."""
    suffix = path.suffix.lower()
    with blaming(path):
        if suffix in _BOARD_WRITERS:
            data = _BOARD_WRITERS[suffix](game if isinstance(game, Field) else game.field)
        elif suffix not in _REPLAY_WRITERS:
            raise wrong_extension(path, WRITTEN_SUFFIXES)
        elif isinstance(game, Field):
            raise _only_a_board(path)
        else:
            data = _REPLAY_WRITERS[suffix](game)
    write_atomically(path, data)


def _reader_by_content(path: Path, data: bytes) -> _Reader | None:
    """Few formats have a signature, so the surest signs are tried first."""
    start = data[:_SNIFFED_BYTES]
    text = _start_of_text(data)
    if start.startswith(b"*rmv"):
        return partial(_through_toollib, "RMV")
    if reader := texts.text_reader(text):
        return reader
    # Any file may happen to have an MBF's length, such as an EVF that is cut short.
    if is_mbf(data) and (path.suffix.lower() in _MBF_SUFFIXES or _is_sound_mbf(data)):
        return read_mbf
    if start.startswith(mvf.SIGNATURE):
        return partial(_through_toollib, "MVF")
    if start[5:6] in (b"\3", b"\4", b"\5", b"\6") and re.search(rb"\[[0-3]\|[ -~]{12}", start):
        return partial(_through_toollib, "AVF")
    if start[:1] and start[0] in evf.VERSIONS:
        return evf.read_evf
    if is_rawvf(text):
        return read_rawvf
    return texts.read_id_file if texts.holds_game_id(text) else None


def _start_of_text(data: bytes) -> str:
    return decode_text(data[:_SNIFFED_BYTES])


def _is_sound_mbf(data: bytes) -> bool:
    try:
        read_mbf(data)
    except Problem:
        return False
    return True


def _reader_by_name(path: Path, data: bytes) -> _Reader | None:
    """For what the content does not give away. It is mostly damaged, and its reader can say how."""
    suffix = path.suffix.lower()
    if suffix == ".evf":
        return partial(_through_toollib, "EVF") if data[0] < min(evf.VERSIONS) else evf.read_evf
    if suffix in _TEXT_READERS:
        return _TEXT_READERS[suffix]
    if suffix in _THROUGH_TOOLLIB:
        return partial(_through_toollib, suffix[1:].upper())
    if suffix in _MBF_SUFFIXES:
        return read_mbf
    if suffix == ".rawvf":
        return read_rawvf
    like_a_board = re.search(r"^[ \t]*[*.]{2}|\A\s*\Z", decode_text(data[:4096]), re.MULTILINE)
    return read_board if like_a_board or suffix == ".txt" else None


def _through_toollib(format_name: str, data: bytes) -> Replay:
    from muimine.content.toollib import read_through_toollib

    return read_through_toollib(data, format_name)


def _field_in(board: SharedBoard, path: Path) -> Field:
    if board.field is None:
        assert board.position
        raise OnlyAPosition(path, board.position)
    return board.field


def _only_a_board(path: Path) -> Problem:
    return Problem(tr("A board has no moves, so it cannot be a replay."), file=path)
