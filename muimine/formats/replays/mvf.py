"""What is read of Minesweeper Clone's MVF replays before ms_toollib is trusted with one."""

from muimine.errors import Problem
from muimine.formats.replays.replay import damaged
from muimine.i18n import tr

SIGNATURE = b"\x11M"
"""The versions before 0.97 have none."""

_VERSION_AT, _VERSION_097 = 27, b"5"
_QUESTION_MARKS_AT = 96


def check_version(data: bytes) -> None:
    """Of any other version, ms_toollib reads nothing or aborts."""
    if len(data) <= _VERSION_AT:
        raise damaged()
    if not (data.startswith(SIGNATURE) and data.startswith(_VERSION_097, _VERSION_AT)):
        # i18n: Minesweeper Clone is a program's name.
        cause = tr("This is not from Minesweeper Clone 0.97, the only version that can be read.")
        raise Problem(cause)


def has_question_marks(data: bytes) -> bool:
    return any(data[_QUESTION_MARKS_AT : _QUESTION_MARKS_AT + 1])
