"""AVF, RMV, MVF and early EVF replays, unpacked by ms_toollib and played by our own rules.

On a damaged file that library aborts its whole process and leaves a log in the working folder, so
it gets a process and a folder of its own.
"""

from __future__ import annotations

import importlib.util
import json
import re
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from muimine import progress
from muimine.errors import Problem
from muimine.formats.replays import mvf
from muimine.formats.replays.rawvf import INPUT_CODES
from muimine.formats.replays.replay import (
    Claims,
    Replay,
    check_replay_size,
    damaged,
    mouse_event,
    reenact,
)
from muimine.i18n import tr
from muimine.mines.classic_buttons import ClickSettings, MouseEvent, MouseInput
from muimine.mines.field import Field
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size
from muimine.processes import start_module

_CHILD = "muimine.content.toollib_child"
_PATIENCE_SECONDS = 10
_POLL_SECONDS = 0.1
_UNPACKING = 0.7  # Of the gauge.
_INPUTS = {
    **INPUT_CODES,  # ms_toollib has RAWVF's names for events, and these besides.
    "pf": MouseInput.EARLY_FLAG,
    "cc": MouseInput.BOTH_DOWN,
    "l": MouseInput.LEFT_CHANGES,
    "r": MouseInput.RIGHT_CHANGES,
    "m": MouseInput.MIDDLE_CHANGES,
}


def read_through_toollib(data: bytes, format_name: str) -> Replay:
    """`format_name` is AVF, RMV, MVF or EVF."""
    if format_name == "MVF":
        mvf.check_version(data)
    with progress.part(0, _UNPACKING):
        found = _unpack(data, format_name)
    rows, square = found["mines"], found["square"]
    if not (rows and square) or any(code not in _INPUTS for _, code, _, _ in found["events"]):
        raise damaged()
    mines = [Cell(x, y) for y, row in enumerate(rows) for x, mined in enumerate(row) if mined]
    check_replay_size(Size(len(rows[0]), len(rows), len(mines)))
    grid = Grid(len(rows[0]), len(rows))

    def events() -> Iterator[MouseEvent]:
        for ms, code, x, y in progress.each(found["events"]):
            yield mouse_event(ms, _INPUTS[code], x, y, square)

    claims = Claims(ms=found["ms"], player=found["player"], started=found["started"])
    click_settings = ClickSettings(question_marks=_has_question_marks(data, format_name))
    with progress.part(_UNPACKING, 1):
        return reenact(Field(grid, grid.mask(mines)), events, claims, [click_settings])


def _unpack(data: bytes, format_name: str) -> Any:
    if importlib.util.find_spec("ms_toollib") is None:
        # i18n: {format} is a file format, such as AVF; {extra} and {command} are not translated.
        cause = tr(
            "Reading this {format} file needs the extra {extra}. To add it, run: {command}",
            format=format_name,
            extra="muimine[replays]",
            command=_install_command(),
        )
        raise Problem(cause)
    with tempfile.TemporaryDirectory(prefix="muimine-", ignore_cleanup_errors=True) as scratch:
        Path(scratch, "replay").write_bytes(data)
        try:
            return json.loads(_output_of([f"{format_name.title()}Video", "replay"], scratch))
        except ValueError:
            raise damaged() from None


def _install_command() -> str:
    """pipx and uv make environments that have no pip."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject muimine ms_toollib"
    if importlib.util.find_spec("pip") is None:
        return f"uv pip install --python {sys.executable} ms_toollib"
    return f"{sys.executable} -m pip install ms_toollib"


def _output_of(arguments: list[str], folder: str) -> bytes:
    """Nothing if it fails. It tells nothing of its progress, so the gauge shows our patience."""
    began = time.monotonic()
    with start_module(_CHILD, *arguments, folder=folder, stdout=subprocess.PIPE) as child:
        try:
            while (waited := time.monotonic() - began) < _PATIENCE_SECONDS:
                progress.report(waited, _PATIENCE_SECONDS)
                with suppress(subprocess.TimeoutExpired):
                    output, _ = child.communicate(timeout=_POLL_SECONDS)
                    return b"" if child.returncode else output
        finally:
            child.kill()
    raise Problem(tr("Reading the file took too long."))


def _has_question_marks(data: bytes, format_name: str) -> bool:
    """ms_toollib does not pass this setting on, and without it right clicks would be misread."""
    if format_name == "AVF":
        setting = re.search(rb"(.).\[[0-3]\|", data, re.DOTALL)
        return setting is not None and setting[1] == b"\x11"
    if format_name == "RMV":
        # It is the first of the properties. The header has the lengths of the sections before them.
        first_version = data[4:6] == b"\0\1"
        header, lengths = (28, ">10x5H") if first_version else (30, ">12x4H")
        at = header + sum(struct.unpack_from(lengths, data))
        return data[at : at + 1] == b"\1"
    return format_name == "MVF" and mvf.has_question_marks(data)
