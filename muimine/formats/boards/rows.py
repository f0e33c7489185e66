"""Rows of cells in a text whose heading has said how many there are."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mines.level import Size

Line: TypeAlias = tuple[int, str]
"""A line's number, and its text."""


def checked_rows(lines: Iterable[Line], signs: str, size: Size, heading: int) -> list[str]:
    """In capitals and with no spaces. Too few are blamed on the line `heading`."""
    rows: list[str] = []
    for number, text in lines:
        row = "".join(text.split()).upper()
        if len(rows) == size.height:
            raise wrong_height(size.height, number)
        if stray := row.strip(signs)[:1]:
            # i18n: {signs} is a list such as H F ? 0-8; {character} is one that does not belong.
            cause = tr(
                "A row holds only {signs}, not {character}.",
                signs=" ".join(signs).replace(" 1 2 3 4 5 6 7 ", "-"),
                character=stray,
            )
            raise Problem(cause, line=number)
        if len(row) != size.width:
            # i18n: {found} and {expected} are numbers of cells.
            cause = tr(
                "This row is {found} wide, but the heading says {expected}.",
                found=len(row),
                expected=size.width,
            )
            raise Problem(cause, line=number)
        rows.append(row)
    if len(rows) < size.height:
        raise wrong_height(size.height, heading)
    return rows


def wrong_height(height: int, line: int) -> Problem:
    # i18n: There are more rows than that, or fewer. {expected} is a number.
    cause = tr("The number of rows must be {expected}, as the heading says.", expected=height)
    return Problem(cause, line=line)
