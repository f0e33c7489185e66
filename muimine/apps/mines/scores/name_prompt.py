"""The window that asks who set a new best time."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.game_window import GameWindow
from muimine.apps.mines.praise import praise
from muimine.apps.mines.scores.best_times import BestTimesWindow, rank_text
from muimine.apps.mines.scores.placing import place_beside
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.core.events import Key
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.core.screen import Screen
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.groups import Column, Columns, Padded, Row
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import NOWHERE, Extent, Rect
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.times import MAX_NAME, NewBest, seconds_text
from muimine.text import sentences, shorten
from muimine.workbench.application import Application
from muimine.workbench.keys import command_for, is_function_key

_COLUMNS = 64, 28, 20
"""The widths at which its words are wrapped, in the order in which they are tried."""
_NAME_COLUMNS = 14
_STRIP_COLUMNS_TAKEN = _NAME_COLUMNS + 10  # By the name, the button and the gaps.
_STRIP_MARGIN = Extent(6, 2)
_ALWAYS_COLUMNS, _TICK_COLUMNS = 13, 3


def announce(app: Application, table: Table, best: NewBest) -> None:
    """Ask who set a new best time, unless the player has said that it is always the same one."""
    settings = table.preferences.settings
    if settings.keep_name and settings.player:
        app.workbench.notices.show_note("\n".join([praise(best, table.levels), *table.summary]))
        _point_out(app.screen, best)
    else:
        NamePrompt(app, table, best).open()


class NamePrompt(MinesWindow):
    """Asks for a name. The time is saved already, under the name offered, which Esc leaves it.

    It stands clear of the game's window. Where there is no room for that, it is a strip at the foot
    of the screen, which the game always leaves free.
    """

    modal = True

    def __init__(self, app: Application, table: Table, best: NewBest) -> None:
        super().__init__(app, table)
        self._best = best
        self._offered, self._always = (
            self.workbench.settings.player,
            self.workbench.settings.keep_name,
        )
        self._name = String(self._offered, columns=_NAME_COLUMNS, limit=MAX_NAME)
        self._built_for = NOWHERE, NOWHERE

    def build(self) -> None:
        self._built_for = self._surroundings()
        # i18n: A button. _ marks its hot key.
        self.default = ok = Button(tr("_Ok"), self.close)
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

    def key(self, event: Key) -> bool:
        """A function key for a new game does not have to wait for Return."""
        game = GameWindow.find(self.screen)
        if game and is_function_key(event) and command_for(event, game.keymap) == "new":
            self.close()
            game.new_game()
            return True
        return super().key(event)

    def closed(self) -> None:
        """Spaces are no name, but a player's haste to start the next game."""
        typed = self._name.text
        self.table.name_best(self._best.entry_id, self._offered if typed.isspace() else typed)
        if self._always != self.workbench.settings.keep_name:
            self.workbench.preferences.change(keep_name=self._always)
        _point_out(self.screen, self._best)

    def dismiss(self) -> None:
        self._name.set_text(self._offered)
        self._always = self.workbench.settings.keep_name
        self.close()

    def _build_box(self, ok: Button, columns: int) -> None:
        self.gadgets, self.margin = MinesWindow.gadgets, MinesWindow.margin
        words, question = (Text(line, Align.CENTRE, columns=columns) for line in self._words())
        top = Padded(words, Row(Spacer(), self._times(), Spacer()), question).framed(Frame.TEXT)
        root = Column(top, self._name, self._always_row(columns - _TICK_COLUMNS), ok)
        self.set_content(tr("A New Best Time"), root, self._name)

    def _build_strip(self, ok: Button) -> None:
        self.gadgets, self.margin = frozenset(), _STRIP_MARGIN
        taken = _STRIP_COLUMNS_TAKEN + _ALWAYS_COLUMNS + _TICK_COLUMNS
        columns = self.room.width // self.screen.theme.font.width - taken
        words = Text(sentences(*self._words()), Align.RIGHT, columns=columns)
        row = Row(words, self._name, self._always_row(_ALWAYS_COLUMNS), ok)
        self.set_content("", row, self._name)

    def _times(self) -> Gadget:
        """The table that the time has entered, with its own row in bold."""
        rows = []
        for rank, entry in enumerate(self.table.store.times.table(*self._best.category), 1):
            is_new = entry.id == self._best.entry_id
            name = "" if is_new else shorten(entry.name, _NAME_COLUMNS - 4)
            time = Text(seconds_text(entry.ms), Align.RIGHT, bold=is_new)
            rows.append((Text(rank_text(rank), bold=is_new), time, Text(name)))
        return Padded(Columns(*rows)).weighing(0) if rows else Spacer()

    def _always_row(self, columns: int) -> Gadget:
        tick = CheckMark(self._always, partial(setattr, self, "_always"))
        return Row(tick, Text(tr("Always use my name"), columns=columns))

    def _words(self) -> tuple[str, str]:
        return praise(self._best, self.table.levels), tr("What is your name?")

    def _surroundings(self) -> tuple[Rect, Rect]:
        game = GameWindow.find(self.screen)
        return self.room, game.rect if game else NOWHERE


def _point_out(screen: Screen, best: NewBest) -> None:
    if times := BestTimesWindow.find(screen):
        times.point_out(best)
