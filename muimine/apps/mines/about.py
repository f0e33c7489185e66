"""The Program Info window."""

from __future__ import annotations

from pathlib import Path

from muimine import __version__
from muimine.i18n import tr
from muimine.workbench.about import AboutWindow


class ProgramInfo(AboutWindow):
    """Says what MUIMine is, and who made and translated it."""

    name = "program_info"

    def build(self) -> None:
        self.fill(
            tr("Program Info"),
            Path(__file__).with_name("logo.png"),
            f"MUIMine {__version__}",
            tr("Clear the field without touching a mine."),
            tr("A homage to Geoffrey Whaite's MUIMine of 1998, with its own code, art and music."),
            tr("© 2026 The MUIMine authors. Free software under the MIT licence."),
            *_translators(),
        )


def _translators() -> list[str]:
    # i18n: Do not translate this: say who made the translation. Program Info shows it.
    credit = tr("translator-credits")
    return [] if credit == "translator-credits" else [credit]
