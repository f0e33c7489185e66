"""The Program Info and About MUI windows."""

from __future__ import annotations

from muimine import __version__
from muimine.desktop.app_window import AppWindow
from muimine.desktop.art import picture
from muimine.i18n import tr
from muimine.mui.buttons import Button
from muimine.mui.frames import Frame
from muimine.mui.gadget import Spacer
from muimine.mui.geometry import Extent
from muimine.mui.groups import Column, Padded, Row
from muimine.mui.painter import Align
from muimine.mui.text import Picture, Text

_ROOM = Extent(14, 10)


class _Notice(AppWindow):
    def _fill(self, title: str, logo: str, heading: str, *paragraphs: str) -> None:
        texts = (
            Text(heading, Align.CENTRE, bold=True),
            Text("\n\n".join(paragraphs), Align.CENTRE, columns=46),
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self.close)
        body = Padded(Column(Picture(picture(logo)), *texts, gap=_ROOM.height), room=_ROOM).framed(
            Frame.TEXT
        )
        self.set_content(title, Column(body, Row(Spacer(), self.default, Spacer())), self.default)


class ProgramInfo(_Notice):
    def build(self) -> None:
        self._fill(
            tr("Program Info"),
            "logo",
            f"MUIMine {__version__}",
            tr("Clear the field without touching a mine."),
            tr("A homage to Geoffrey Whaite's MUIMine of 1998, with its own code, art and music."),
            tr("© 2026 The MUIMine authors. Free software under the MIT licence."),
            *_translators(),
        )


class AboutMui(_Notice):
    def build(self) -> None:
        self._fill(
            tr("About MUI"),
            "mui_logo",
            "Magic User Interface",
            tr("MUI, by Stefan Stuntz, gave Amiga programs windows that laid themselves out."),
            tr(
                "Geoffrey Whaite built the first MUIMine with it. "
                "These windows are our tribute to both, and hold no code or art from either."
            ),
        )


def _translators() -> list[str]:
    # i18n: Do not translate this: say who made the translation. Program Info shows it.
    credit = tr("translator-credits")
    return [] if credit == "translator-credits" else [credit]
