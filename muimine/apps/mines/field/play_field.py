"""The field as the player plays it, by mouse and by keyboard."""

from __future__ import annotations

from math import floor
from typing import Self

from muimine.apps.mines.field.input_field import InputField
from muimine.apps.mines.field.view import FieldContents
from muimine.apps.mines.moves import make_move, step_after_hint, step_by_key
from muimine.content.skins.loaded import Imagery
from muimine.i18n import tr
from muimine.mines.game import Game
from muimine.mines.gestures import FieldButton, Intent
from muimine.mines.grid import Cell
from muimine.mines.level import MAX_SIDE
from muimine.mines.match import Match
from muimine.mines.record import TRAIL_UNITS
from muimine.mui.core.events import Key, Mouse, Press, Release
from muimine.mui.geometry import Point
from muimine.mui.theme.painter import Align, Painter, Pattern
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.timers import Job

# The click that brings the window back must not also land on a field that was hidden till then.
_BLIND_MS = 200
_SECOND_CLICK_MS = 400
_PROOF_MARGIN = 4  # A hint's numbers, and their neighbours, are seldom further from its cell.
_SWAPPED = {FieldButton.LEFT: FieldButton.RIGHT, FieldButton.RIGHT: FieldButton.LEFT}


class PlayField(InputField):
    """Turns clicks and keys into moves. `changed` asks for `update` to be called."""

    def __init__(self, imagery: Imagery, table: Table, changed: Job) -> None:
        super().__init__(imagery, table.match.game, table.preferences, changed)
        self._table = table
        self._finding_place = True
        self._resuming = False
        """Whether the buttons that are down are those of the click that ended a pause."""
        self._last_resuming: tuple[int, Cell | None] | None = None
        self._hidden = table.match.paused
        self._blind_until = 0
        self._followed: Cell | None = None
        self._advised: Cell | None = None
        self.asking = False
        """Whether the next click asks about its cell, and makes no move."""
        self.flagging = False
        """Whether flag mode is on, in which the two buttons change places."""
        self.touched: Match | None = None
        """The game in which the left button was last pressed here."""

    @property
    def game(self) -> Game:
        return self._table.match.game

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.touched = old.touched
        self.flagging = old.flagging and self._preferences.settings.flag_button
        if old.cells == self.cells:
            self._followed, self._finding_place = old._followed, old._finding_place
            self._advised = old._advised

    def start_afresh(self) -> None:
        """A new game owes nothing to buttons that are already down, and has nothing to hide."""
        self.let_go()
        self._blind_until, self._finding_place = 0, True
        self._resuming, self._last_resuming = False, None
        self.asking = False

    def hint(self) -> None:
        """Its cell is brought into view and takes the cursor, even if it is the same one again."""
        self._followed = self._advised = None
        self.asking = self._pointing = False
        self._table.assistant.hint()
        self._changed()

    def explain(self) -> None:
        self._explain(self.latest_cell)

    def ask(self) -> None:
        self.asking = True
        self._changed()

    def ignore_next_click(self) -> None:
        self._blind_until = self.screen.clock() + _BLIND_MS

    def update(self) -> None:
        table = self._table
        if table.match.paused != self._hidden:
            self._hidden = table.match.paused
            self.let_go()
            self.redraw()
        if self._finding_place:
            self._find_place()
        self.asking &= table.assistant.can_explain
        advice, game = table.assistant.shown, table.assistant.game_shown
        self._follow_hint()
        odds, dimming = table.assistant.odds, table.preferences.settings.dim_numbers
        contents = FieldContents(game, self.pressed_cells, odds=odds, dimming=dimming)
        self.show(self._with_cursor(contents.advising(advice)))
        target = advice and advice.focus
        if ghost := table.ghost.place:
            target = Cell(int(ghost.x), int(ghost.y))
        if target and target != self._followed:
            self.reveal(target, _PROOF_MARGIN)
        self._followed = target

    def draw(self, painter: Painter) -> None:
        if not self._hidden:
            super().draw(painter)
            return
        # The cover and its word are parts of the window, so they are drawn in units.
        painter.fill(self.pixels, painter.pens.fill)
        scale = self.screen.scale
        cover = self.pixels.trimmed(right=scale - 1, bottom=scale - 1).in_units(scale)
        painter = painter._replace(clip=painter.clip.in_units(scale) & cover, scale=scale)
        painter.pattern(cover, Pattern.DISABLED, painter.pens.background)
        word = tr("Paused")
        plate = cover.middle(self.font.text_width(word) + 2 * self.font.width, 2 * self.font.height)
        if cover.covers(plate):
            painter.frame(Frame.BUTTON, plate)
            painter.text(word, plate, Align.CENTRE, bold=True)

    def press(self, event: Press) -> None:
        self._changed()
        match, now, cell = self._table.match, self.screen.clock(), self._pointed_cell
        if match.paused or self._resuming or self._repeats_resuming(now, cell):
            self._table.current.resume()
            self._resuming, self._last_resuming = True, (now, cell)
        elif self.asking:
            self._explain(cell)
        elif not match.game.over and now >= self._blind_until:
            if event.button is Mouse.LEFT:
                self.touched = match
            super().press(event)

    def point(self, at: Point) -> None:
        x, y = self.place_at(self.screen.pointer_pixel)
        self._table.match.point(floor(x * TRAIL_UNITS), floor(y * TRAIL_UNITS))
        super().point(at)

    def release(self, event: Release) -> None:
        self._resuming &= self.screen.dragging
        super().release(event)

    def key(self, event: Key) -> bool:
        if not (self.asking and (event.name == "escape" or self._command(event) == "open")):
            return super().key(event)
        self._explain(None if event.name == "escape" else self.latest_cell)
        return True

    def obey(self, intent: Intent, cell: Cell) -> None:
        make_move(self._table, intent, cell)

    @property
    def _left_chords(self) -> bool:
        """A finger has no other way to chord."""
        return super()._left_chords or self._preferences.settings.flag_button

    def _button(self, event: Press) -> FieldButton:
        """Flag mode waits for the first cell to be opened, since flags are of no use till then."""
        button, flagging = super()._button(event), self.flagging and bool(self.game.opened)
        swapped = self._preferences.settings.swap_buttons != flagging
        return _SWAPPED.get(button, button) if swapped else button

    def _act_by_key(self, marking: bool) -> None:
        if self._table.match.paused:
            self._cursor_shown = not self._watched_cell
            self._table.current.resume()
        elif marking or self._watched_cell or not step_after_hint(self._table):
            super()._act_by_key(marking)

    def _step(self, cell: Cell) -> None:
        step_by_key(self._table, cell)

    def _explain(self, cell: Cell | None) -> None:
        self.asking = False
        if cell:
            self._cursor, self._cursor_shown = cell, False
            self._table.assistant.explain(cell)
        self._changed()

    def _follow_hint(self) -> None:
        """The hint's ring stands for the cursor, until an arrow key moves that on."""
        advice = self._table.assistant.advice
        before, self._advised = self._advised, advice and advice.target
        if self._advised and self._advised != before and not self._table.match.game.over:
            self._cursor, self._cursor_shown = self._advised, False

    def _find_place(self) -> None:
        """A game that has come back goes on from its last move."""
        self._finding_place, match = False, self._table.match
        if match.under_way:
            self._cursor = match.record.moves[-1].cell
            self.reveal(self._cursor, MAX_SIDE)

    def _repeats_resuming(self, now: int, cell: Cell | None) -> bool:
        """A double click on a paused field must not open the cell that it could not see."""
        last = self._last_resuming
        return last is not None and last[1] == cell and now - last[0] < _SECOND_CLICK_MS
