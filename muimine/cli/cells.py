"""A cell as it is typed and printed: `x,y`, from 0 at the top left."""

import argparse
import re

from muimine.i18n import tr
from muimine.mines.grid import Cell


def cell_argument(text: str) -> Cell:
    if found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        return Cell(int(found[1]), int(found[2]))
    raise argparse.ArgumentTypeError(tr("must be a column and a row, such as 3,4"))


def cell_name(cell: Cell) -> str:
    return f"{cell.x},{cell.y}"
