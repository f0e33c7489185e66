"""Replays and boards as files: read by their content, written by their extension."""

from pathlib import Path

from muimine.content.files import MB, read_limited
from muimine.errors import blaming
from muimine.formats.board import read_board
from muimine.formats.mbf import is_mbf, read_mbf
from muimine.mines.field import Field

_MAX_BYTES = 32 * MB


def read_board_file(path: Path) -> Field:
    data = read_limited(path, _MAX_BYTES)
    with blaming(path):
        return read_mbf(data) if is_mbf(data) and data.strip(b"*.\r\n") else read_board(data)
