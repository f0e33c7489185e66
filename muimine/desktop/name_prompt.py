"""The window that asks who set a new best time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.desktop.app_window import AppWindow
from muimine.desktop.best_times import BestTimesWindow, table_title
from muimine.i18n import tr
from muimine.mui.buttons import Button
from muimine.mui.frames import Frame
from muimine.mui.groups import Column, Padded
from muimine.mui.painter import Align
from muimine.mui.string import String
from muimine.mui.text import Text
from muimine.store.times import MAX_NAME, NewBest

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop


class NamePrompt(AppWindow):
    """The time is already saved, under the last name. However this closes, the name is kept."""

    modal = True

    def __init__(self, desktop: Desktop, best: NewBest) -> None:
        super().__init__(desktop)
        self._best = best
        self._name = String(desktop.settings.player, limit=MAX_NAME)

    def build(self) -> None:
        level = table_title(self._best.size, self._best.no_guess, self.desktop.table.levels)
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
        self.desktop.table.name_best(self._best.entry_id, self._name.text)

    def dismiss(self) -> None:
        self.close()
        self.desktop.show(BestTimesWindow).point_out(self._best)
