"""The window that asks who set a new best time."""

from __future__ import annotations

from muimine.apps.mines.game_window import GameWindow
from muimine.apps.mines.scores.best_times import BestTimesWindow, table_title
from muimine.apps.mines.scores.placing import place_beside
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Padded, Row
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import NOWHERE, Extent, Rect
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.times import MAX_NAME, NewBest
from muimine.workbench.application import Application

_COLUMNS = 64, 28, 20
"""The widths at which its words are wrapped, in the order in which they are tried."""
_NAME_COLUMNS = 14
_STRIP_COLUMNS_TAKEN = _NAME_COLUMNS + 10  # By the name, the button and the gaps.
_STRIP_MARGIN = Extent(6, 2)


class NamePrompt(MinesWindow):
    """Asks for a name. The time is saved already, and however this closes the name is kept.

    It stands clear of the game's window. Where there is no room for that, it is a strip at the foot
    of the screen, which the game always leaves free.
    """

    modal = True

    def __init__(self, app: Application, table: Table, best: NewBest) -> None:
        super().__init__(app, table)
        self._best = best
        self._name = String(self.workbench.settings.player, columns=_NAME_COLUMNS, limit=MAX_NAME)
        self._built_for = NOWHERE, NOWHERE

    def build(self) -> None:
        self._built_for = self._surroundings()
        # i18n: A button. _ marks its hot key.
        self.default = ok = Button(tr("_Ok"), self.dismiss)
        game = GameWindow.find(self.screen)
        for columns in _COLUMNS:
            self._build_box(ok, columns)
            if not game:
                self.centre_on(self.room)
                return
            self.lay_out(place_beside(game.rect, self.limits().usual, game.room))
            if not self.rect & game.rect:
                return
        self._build_strip(ok)
        strip = self.room.middle(*self.limits().usual)
        self.lay_out(strip._replace(y=self.room.bottom - strip.height))

    def take_first_place(self, around: Rect) -> None:
        """Its shape and its place were chosen together, in `build`."""

    def opened(self) -> None:
        self.watch(self.screen.changed)

    def update(self) -> None:
        if self._built_for != self._surroundings():
            self.build()

    def remark(self) -> str:
        """The game's figures, which would otherwise give way to a strip at the foot."""
        return "\n".join(self.table.summary)

    def closed(self) -> None:
        self.table.name_best(self._best.entry_id, self._name.text)

    def dismiss(self) -> None:
        self.close()
        was_open, game = BestTimesWindow.find(self.screen), GameWindow.find(self.screen)
        times = BestTimesWindow.show(self.app, self.table)
        times.point_out(self._best)
        placed_by_user = was_open or times.home(otherwise=NOWHERE)
        if game and not placed_by_user:
            times.lay_out(place_beside(game.rect, times.rect.extent, game.room))

    def _build_box(self, ok: Button, columns: int) -> None:
        self.gadgets, self.margin = MinesWindow.gadgets, MinesWindow.margin
        words = Padded(*(Text(line, Align.CENTRE, columns=columns) for line in self._words()))
        root = Column(words.framed(Frame.TEXT), self._name, ok)
        self.set_content(tr("A New Best Time"), root, self._name)

    def _build_strip(self, ok: Button) -> None:
        self.gadgets, self.margin = frozenset(), _STRIP_MARGIN
        columns = self.room.width // self.screen.theme.font.width - _STRIP_COLUMNS_TAKEN
        words = Column(*(Text(line, Align.RIGHT, columns=columns) for line in self._words()), gap=1)
        self.set_content("", Row(words, self._name, ok), self._name)

    def _words(self) -> tuple[str, str]:
        level = table_title(self._best.category, self.table.levels)
        praise = (
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the best time for {level}!", level=level),
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the second best time for {level}!", level=level),
            # i18n: {level} is a level's name, such as Beginner.
            tr("You have the third best time for {level}!", level=level),
        )[self._best.rank - 1]
        return praise, tr("What is your name?")

    def _surroundings(self) -> tuple[Rect, Rect]:
        game = GameWindow.find(self.screen)
        return self.room, game.rect if game else NOWHERE
