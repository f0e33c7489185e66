"""The window that starts a game of any size, without making a level of it."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.levels.custom_size import mines_at
from muimine.apps.mines.window import MinesWindow
from muimine.formats.boards.board import size_complaint
from muimine.i18n import tr, tr_number
from muimine.mines.level import Size
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import PAIR_GAP, Column, Columns, Padded, Row
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.workbench.application import Application


class CustomWindow(MinesWindow):
    """Asks for a size. The count of mines and their percentage follow each other.

    Whichever of the two was typed last stays as it is when the width or the height changes.
    """

    name = "custom"

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._texts = {key: str(value) for key, value in table.match.record.size._asdict().items()}
        self._by_percent = False
        self.strings: dict[str, String] = {}
        self._edit("mines", self._texts["mines"])

    def build(self) -> None:
        limits = {"width": 5, "height": 5, "mines": 7, "percent": 7}
        self.strings = {
            key: String(
                self._texts[key],
                columns=6,
                limit=limit,
                digits=key != "percent",
                changed=partial(self._edit, key),
            )
            for key, limit in limits.items()
        }
        width, height, mines, percent = self.strings.values()
        # i18n: The label of a box to type in. _ marks its hot key.
        sides = Columns((Label(tr("_Width"), width), width), (Label(tr("_Height"), height), height))
        # i18n: The label of a box to type in. _ marks its hot key.
        density = Columns((Label(tr("_Mines"), mines), mines), (Label("%", percent), percent))
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._play).helping(tr("Start a new game."))
        buttons = Row(self.default, Button(tr("_Cancel"), self.close), same_size=True)
        root = Column(Padded(Row(sides, density, gap=PAIR_GAP)), buttons)
        self.set_content(tr("Custom"), root, width)

    @property
    def _size(self) -> Size:
        return Size(*(int(self._texts[key] or 0) for key in Size._fields))

    def _edit(self, key: str, text: str) -> None:
        self._texts[key] = text
        self._by_percent = key == "percent" or (self._by_percent and key != "mines")
        size = self._size
        if self._by_percent:
            other, text = "mines", str(mines_at(self._texts["percent"], size.cells) or "")
        else:
            possible = size.mines < size.cells
            other = "percent"
            text = tr_number(100 * size.mines / size.cells, ".1f") if possible else ""
        self._texts[other] = text
        if other in self.strings:
            self.strings[other].set_text(text)

    def _play(self) -> None:
        if complaint := size_complaint(self._size):
            self.notices.tell(complaint)
        else:
            self.close()
            self.app.open()
            self.table.dealer.deal(Request(self._size))
