"""The one kind of error that users are shown."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

from muimine.i18n import tr

# Persian is spelt with joiners, and right-to-left text needs marks and isolates. No overrides.
_UNSEEN = "\u200c\u200d\u200e\u200f\u061c\u2066\u2067\u2068\u2069"


class Problem(Exception):
    """Something wrong with what the user gave us. `cause` is a translated sentence.

    Readers know the cause and the line; `blaming` adds the file.
    """

    def __init__(
        self, cause: str, *, file: str | os.PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = [] if self.file is None else [os.fspath(self.file)]
        if self.line is not None:
            # i18n: Where in a file a fault is. {number} is the line's number.
            place.append(tr("line {number}", number=self.line))
        return printable(f"{', '.join(place)}: {self.cause}" if place else self.cause)


class UsageProblem(Problem):
    """A command line that cannot be obeyed: exit status 2 rather than 1."""


@contextmanager
def blaming(file: str | os.PathLike[str]) -> Iterator[None]:
    """Name `file` in any Problem raised inside, and turn the system's errors into Problems."""
    try:
        yield
    except Problem as problem:
        if problem.file is None:
            problem.file = file
        raise
    except OSError as error:
        raise Problem(_explain(error), file=file) from error


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return "".join(
        char if char.isprintable() or char in _UNSEEN else " " if char.isspace() else "?"
        for char in text
    )


def _explain(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return tr("There is no such file.")
    if isinstance(error, IsADirectoryError):
        return tr("This is a folder, not a file.")
    if isinstance(error, PermissionError):
        return tr("Permission was denied.")
    return error.strerror or str(error)
