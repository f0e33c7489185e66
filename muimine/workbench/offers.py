"""Offering to use a font or a picture that has been dropped on the screen."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from muimine.content import personal
from muimine.content.backdrops import read_backdrop
from muimine.content.files import read_limited
from muimine.content.fonts import load_font
from muimine.errors import Problem, printable
from muimine.formats.archives.archive import MAX_UNPACKED
from muimine.formats.fonts.bdf import write_bdf
from muimine.i18n import tr
from muimine.timers import Job
from muimine.workbench.workbench import Workbench

_AMIGA_FONTS = (b"\x00\x00\x03\xf3", b"\x0f")


def font_offer(workbench: Workbench, path: Path) -> Job:
    """Reads the font, which may be slow, and returns the asking."""
    font, name, data = load_font(path), path.name, read_limited(path, MAX_UNPACKED)
    if data.startswith(_AMIGA_FONTS):  # Its files have names such as 13, and mean little apart.
        family = path.stem if path.suffix.casefold() == ".font" else path.absolute().parent.name
        name, data = f"{family}-{font.height}.bdf", write_bdf(font)
    # i18n: {name} is a file's name.
    question = tr("Use {name} as the screen's font?", name=printable(Path(name).stem))
    use = partial(_use, workbench, "font", personal.FONTS, name, data)
    return partial(workbench.notices.confirm, question, use)


def backdrop_offer(workbench: Workbench, path: Path) -> Job:
    """Reads the picture, which may be slow, and returns the asking."""
    read_backdrop(path)
    # i18n: {name} is a file's name.
    question = tr("Use {name} as the backdrop?", name=printable(path.name))
    data = read_limited(path, MAX_UNPACKED)
    use = partial(_use, workbench, "backdrop", personal.BACKDROPS, path.name, data)
    return partial(workbench.notices.confirm, question, use)


def _use(workbench: Workbench, setting: str, folder: str, name: str, data: bytes) -> None:
    """A copy is kept, so that it is still there when the original has been tidied away."""
    try:
        workbench.looks.reload(**{setting: personal.keep(folder, name, data)})
    except Problem as problem:
        workbench.notices.complain(problem)
