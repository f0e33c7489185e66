"""The field as the player plays it, by mouse and by keyboard."""

from __future__ import annotations

from math import floor
from typing import Self

from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.view import FieldContents, FieldView
from muimine.content.skins.loaded import Imagery
from muimine.i18n import tr
from muimine.mines.game import Action
from muimine.mines.gestures import FieldButton, Gesture, Intent
from muimine.mines.grid import Cell
from muimine.mines.level import MAX_SIDE
from muimine.mines.match import Match
from muimine.mines.record import TRAIL_UNITS
from muimine.mui.core.events import Key, Mod, Mouse, Press, Release, Wheel
from muimine.mui.geometry import Point, clamp
from muimine.mui.theme.painter import Align, Painter, Pattern
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.timers import Job

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PAGES = {"home": (-1, 0), "end": (1, 0), "pageup": (0, -1), "pagedown": (0, 1)}
# The click that brings the window back must not also land on a field that was hidden till then.
_BLIND_MS = 200
_SECOND_CLICK_MS = 400
_PROOF_MARGIN = 4  # A hint's numbers, and their neighbours, are seldom further from its cell.


class PlayField(FieldView):
    """Turns clicks and keys into moves. `changed` asks for `update` to be called."""

    def __init__(self, imagery: Imagery, table: Table, changed: Job) -> None:
        super().__init__(imagery, table.match.game)
        self._table = table
        self._changed = changed
        self._gesture = Gesture()
        self._cursor = Cell(0, 0)
        self._cursor_shown = False
        self._finding_place = True
        self._resuming = False
        """Whether the buttons that are down are those of the click that ended a pause."""
        self._last_resuming: tuple[int, Cell | None] | None = None
        self._hidden = table.match.paused
        self._blind_until = 0
        self._followed: Cell | None = None
        self._advised: Cell | None = None
        self._pointing = True
        """Whether the pointer has been used more lately than the cursor."""
        self.asking = False
        """Whether the next click asks about its cell, and makes no move."""
        self.touched: Match | None = None
        """The game in which the left button was last pressed here."""

    @property
    def tense(self) -> bool:
        """Whether a button is down that will open something."""
        return self._gesture.pending

    @property
    def _pointed_cell(self) -> Cell | None:
        """By the pixel, since a cell need not be a whole number of units."""
        return self.cell_at(self.screen.pointer_pixel)

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.touched = old.touched
        if old.cells == self.cells:
            self._cursor, self._cursor_shown = old._cursor, old._cursor_shown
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
        """Ask about the cell under the pointer, or at the cursor if that was used last."""
        pointed = self._pointed_cell if self._pointing and self.screen.pointer else None
        self._explain(pointed or self._cursor)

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
        pressed = self._gesture.pressed_cells(
            table.match.game, self._pointed_cell, table.preferences.settings.left_chords
        )
        contents = FieldContents(game, pressed, odds=table.assistant.odds).advising(advice)
        if self._cursor_shown and self._cursor != table.match.game.exploded:
            contents = contents._replace(marks={**contents.marks, self._cursor: Mark.CURSOR})
        self.show(contents)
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
            self._cursor_shown = False
            if event.button is Mouse.LEFT:
                self.touched = match
            self._obey(self._gesture.press(_button(event), match.game, cell), cell)

    def point(self, at: Point) -> None:
        self._pointing = True
        x, y = self.place_at(self.screen.pointer_pixel)
        self._table.match.point(floor(x * TRAIL_UNITS), floor(y * TRAIL_UNITS))
        if self.screen.dragging:
            self._changed()

    def release(self, event: Release) -> None:
        self._changed()
        table, cell = self._table, self._pointed_cell
        self._resuming &= self.screen.dragging
        self._obey(
            self._gesture.release(table.match.game, cell, table.preferences.settings.left_chords),
            cell,
        )

    def let_go(self) -> None:
        self._changed()
        self._gesture = Gesture()

    def key(self, event: Key) -> bool:
        if Mod.AMIGA in event.mods:
            return False
        if event.name in _ARROWS | _PAGES:
            self._move_cursor(event)
        elif self.asking and event.name in ("space", "return", "escape"):
            self._explain(None if event.name == "escape" else self._cursor)
        elif event.name not in ("space", "return", "f"):
            return False
        elif event.repeat:
            pass
        elif self._table.match.paused:
            self._table.current.resume()
            self._cursor_shown = True  # So that the next press is not made blind.
        else:
            self._cursor_shown = True
            self.reveal(self._cursor)
            is_open = self._table.match.game.is_open(self._cursor)
            intent = Intent.MARK if event.name == "f" else Intent.CHORD if is_open else Intent.OPEN
            self._obey(intent, self._cursor)
        self._changed()
        return True

    def wheel(self, event: Wheel) -> bool:
        self._changed()  # Another cell may now be under a button that is held.
        return super().wheel(event)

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

    def _move_cursor(self, event: Key) -> None:
        paging = event.name in _PAGES or Mod.SHIFT in event.mods
        steps = zip(
            self._cursor, (_ARROWS | _PAGES)[event.name], self.in_view, self.cells, strict=True
        )
        self._cursor = Cell(
            *(
                clamp(at + step * (page if paging else 1), 0, total - 1)
                for at, step, page, total in steps
            )
        )
        self._cursor_shown, self._pointing = True, False
        self.reveal(self._cursor)

    def _obey(self, intent: Intent | None, cell: Cell | None) -> None:
        if intent and cell:
            self._cursor = cell
            if intent is Intent.MARK:
                self._table.current.mark(cell)
            else:
                self._table.current.act(
                    Action.OPEN if intent is Intent.OPEN else Action.CHORD, cell
                )


def _button(event: Press) -> FieldButton:
    if event.button is Mouse.LEFT and Mod.SHIFT in event.mods:
        return FieldButton.MIDDLE
    if event.button is Mouse.LEFT and Mod.AMIGA in event.mods:
        return FieldButton.RIGHT
    return FieldButton[event.button.name]
