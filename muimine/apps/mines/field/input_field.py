"""The controls of a field: its buttons, its keys and its cursor."""

from __future__ import annotations

from typing import Self

from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.view import FieldContents, FieldView
from muimine.apps.mines.keys.defaults import WAYS, window_keymap
from muimine.content.skins.loaded import Imagery
from muimine.mines.game import Game
from muimine.mines.gestures import FieldButton, Gesture, Intent
from muimine.mines.grid import Cell
from muimine.mui.core.events import Key, Mod, Mouse, Press, Release, Wheel
from muimine.mui.geometry import Point, clamp
from muimine.store.preferences import Preferences
from muimine.timers import Job
from muimine.workbench.keys import command_for


class InputField(FieldView):
    """A field that turns clicks and keys into intents. A subclass gives `game` and `obey`.

    `changed` is called when the cursor or the pressed cells may have to be shown anew.
    """

    def __init__(
        self, imagery: Imagery, game: Game, preferences: Preferences, changed: Job
    ) -> None:
        super().__init__(imagery, game)
        self._preferences = preferences
        self._changed = changed
        self._gesture = Gesture()
        self._cursor = Cell(0, 0)
        self._cursor_shown = False
        self._pointing = False
        """Whether the pointer has been used more lately than the cursor."""

    @property
    def game(self) -> Game:
        """As it stands now, which may be a move ahead of what is shown."""
        raise NotImplementedError

    def obey(self, intent: Intent, cell: Cell) -> None:
        raise NotImplementedError

    @property
    def tense(self) -> bool:
        """Whether a button is down that will open something."""
        return self._gesture.pending

    @property
    def pressed_cells(self) -> list[Cell]:
        return self._gesture.pressed_cells(self.game, self._pointed_cell, self._left_chords)

    @property
    def latest_cell(self) -> Cell:
        """The one under the pointer, or at the cursor if that was used last."""
        return self._watched_cell or self._cursor

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self._pointing = old._pointing
        if old.cells == self.cells:
            self._cursor, self._cursor_shown = old._cursor, old._cursor_shown

    def press(self, event: Press) -> None:
        self._changed()
        self._cursor_shown, self._pointing, cell = False, True, self._pointed_cell
        self._act(self._gesture.press(self._button(event), self.game, cell), cell)

    def point(self, at: Point) -> None:
        if self.screen.dragging or self._cursor_shown:
            self._changed()
        self._pointing, self._cursor_shown = True, False

    def release(self, event: Release) -> None:
        self._changed()
        cell = self._pointed_cell
        self._act(self._gesture.release(self.game, cell, self._left_chords), cell)

    def let_go(self) -> None:
        self._changed()
        self._gesture = Gesture()

    def key(self, event: Key) -> bool:
        command = self._command(event) or ""
        if way := WAYS.get(command.removeprefix("jump_")):
            self._move_cursor(way, paging=command not in WAYS or Mod.SHIFT in event.mods)
        elif command not in ("open", "flag"):
            return False
        elif not event.repeat:
            self._act_by_key(marking=command == "flag")
        self._changed()
        return True

    def wheel(self, event: Wheel) -> bool:
        self._changed()  # Another cell may now be under a button that is held.
        return super().wheel(event)

    @property
    def _pointed_cell(self) -> Cell | None:
        """By the pixel, since a cell need not be a whole number of units."""
        return self.cell_at(self.screen.pointer_pixel)

    @property
    def _watched_cell(self) -> Cell | None:
        """The cell under the pointer, if that was used last and no other window is in between."""
        at = self.screen.pointer
        in_sight = self._pointing and at and self.screen.window_at(at) is self.window
        return self._pointed_cell if in_sight else None

    @property
    def _cursor_in_sight(self) -> bool:
        """A hint's ring stands for the cursor too."""
        ringed = self.contents.marks.get(self._cursor) in (Mark.SAFE, Mark.MINE, Mark.GUESS)
        shaded = self._cursor in self.contents.shading
        in_view = self.cell_rect(self._cursor) & self.pixels
        return bool(in_view) and (self._cursor_shown or ringed or shaded)

    @property
    def _left_chords(self) -> bool:
        return self._preferences.settings.left_chords

    def _with_cursor(self, contents: FieldContents) -> FieldContents:
        if not self._cursor_shown or self._cursor == self.game.exploded:
            return contents
        return contents._replace(marks={**contents.marks, self._cursor: Mark.CURSOR})

    def _move_cursor(self, way: tuple[int, int], paging: bool) -> None:
        steps = zip(self._cursor, way, self.in_view, self.cells, strict=True)
        self._cursor = Cell(
            *(
                clamp(at + step * (page if paging else 1), 0, total - 1)
                for at, step, page, total in steps
            )
        )
        self._cursor_shown, self._pointing = True, False
        self.reveal(self._cursor)

    def _command(self, event: Key) -> str | None:
        return command_for(event, window_keymap(self._preferences.settings.keys))

    def _act_by_key(self, marking: bool) -> None:
        """A cursor that could not be seen is only shown, unless there is nothing to lose yet."""
        if cell := self._watched_cell:
            self._cursor = cell
        else:
            seen = self._cursor_in_sight or not self.game.opened
            self._cursor_shown, self._pointing = True, False
            self.reveal(self._cursor)
            if not seen:
                return
        if marking:
            self.obey(Intent.MARK, self._cursor)
        else:
            self._step(self._cursor)

    def _step(self, cell: Cell) -> None:
        self.obey(Intent.CHORD if self.game.is_open(cell) else Intent.OPEN, cell)

    def _act(self, intent: Intent | None, cell: Cell | None) -> None:
        if intent and cell:
            self._cursor = cell
            self.obey(intent, cell)

    def _button(self, event: Press) -> FieldButton:
        if event.button is Mouse.LEFT and Mod.SHIFT in event.mods:
            return FieldButton.MIDDLE
        if event.button is Mouse.LEFT and Mod.AMIGA in event.mods:
            return FieldButton.RIGHT
        return FieldButton[event.button.name]
