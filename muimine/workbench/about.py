"""The About MUI window, and the layout that it shares with any window about a program."""

from __future__ import annotations

from pathlib import Path

from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Padded, Row
from muimine.mui.gadgets.text import Picture, Text
from muimine.mui.geometry import Extent
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.workbench.art import MUI_LOGO, picture
from muimine.workbench.window import WorkbenchWindow

_ROOM = Extent(14, 10)


class AboutWindow(WorkbenchWindow):
    """A logo, a heading, some paragraphs and Ok. A subclass calls `fill` in its `build`."""

    def fill(self, title: str, logo: Path, heading: str, *paragraphs: str) -> None:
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


class AboutMui(AboutWindow):
    """Says what MUI was, and who made it."""

    name = "about_mui"

    def build(self) -> None:
        self.fill(
            tr("About MUI"),
            MUI_LOGO,
            "Magic User Interface",
            tr("MUI, by Stefan Stuntz, gave Amiga programs windows that laid themselves out."),
            tr(
                "Geoffrey Whaite built the first MUIMine with it. "
                "These windows are our tribute to both, and hold no code or art from either."
            ),
        )
