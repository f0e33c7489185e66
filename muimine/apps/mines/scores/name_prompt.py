"""The window that asks who set a new best time."""

from __future__ import annotations

from muimine.apps.mines.scores.best_times import BestTimesWindow, table_title
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Padded
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.times import MAX_NAME, NewBest
from muimine.workbench.application import Application


class NamePrompt(MinesWindow):
    """Asks for a name. The time is saved already, and however this closes the name is kept."""

    modal = True

    def __init__(self, app: Application, table: Table, best: NewBest) -> None:
        super().__init__(app, table)
        self._best = best
        self._name = String(self.workbench.settings.player, limit=MAX_NAME)

    def build(self) -> None:
        level = table_title(self._best.size, self._best.no_guess, self.table.levels)
        praise = (
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the best time for {level}!", level=level),
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the second best time for {level}!", level=level),
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the third best time for {level}!", level=level),
        )[self._best.rank - 1]
        message = Padded(Text(praise, Align.CENTRE), Text(tr("What is your name?"), Align.CENTRE))
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self.dismiss)
        root = Column(message.framed(Frame.TEXT), self._name, self.default)
        self.set_content(tr("A New Best Time"), root, self._name)

    def closed(self) -> None:
        self.table.name_best(self._best.entry_id, self._name.text)

    def dismiss(self) -> None:
        self.close()
        BestTimesWindow.show(self.app, self.table).point_out(self._best)
