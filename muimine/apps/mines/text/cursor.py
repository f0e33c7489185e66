"""The text game's cursor, and the part of the field that is shown around it."""

from __future__ import annotations

from muimine.apps.mines.text import field, layout
from muimine.mines.grid import Cell
from muimine.play.advice import Advice
from muimine.play.table import Table
from muimine.textui.page import Page

_SCROLL_MARGIN = 2


class FieldCursor:
    """Follows the player's keys and clicks and the hints, and scrolls the field to stay in view."""

    def __init__(self, table: Table) -> None:
        self.cell = Cell(0, 0)
        self.view = layout.fresh_viewport(table.match)
        self._table = table
        self._margin = _SCROLL_MARGIN
        self._followed: Advice | None = None

    def move(self, dx: int, dy: int) -> None:
        (x, y), size = self.cell, self._table.match.record.size
        x, y = max(0, min(x + dx, size.width - 1)), max(0, min(y + dy, size.height - 1))
        self.cell, self._margin = Cell(x, y), _SCROLL_MARGIN

    def click(self, x: int, y: int) -> bool:
        """Go to the cell at a column and a row of the page, if there is one."""
        if cell := self.view.cell_at(x, y):
            self.cell, self._margin = cell, 0  # The field must not slide under the pointer.
        return cell is not None

    def expect_hint(self) -> None:
        """The next hint takes the cursor, even if it is the same one again."""
        self._followed = None

    def follow_table(self) -> None:
        match, advice = self._table.match, self._table.assistant.advice
        if match.record.size[:2] != (self.view.across.total, self.view.down.total):
            self.view, self.cell = layout.fresh_viewport(match), Cell(0, 0)
        if advice and advice.target and advice != self._followed:
            self._followed = advice
            # The cursor goes to a hinted cell, ready to act; to a verdict's only to show it.
            if not (match.game.over and self.view.place(advice.target)):
                self.cell, self._margin = advice.target, _SCROLL_MARGIN

    def arrange(self, page: Page, speech_rows: int) -> None:
        self.follow_table()  # The Shell may draw before we have heard of a new game.
        self.view = layout.arrange(page, self.view, *self._focus(), speech_rows)

    def draw_field(self, page: Page) -> None:
        table, view, assistant = self._table, self.view, self._table.assistant
        if table.match.paused:
            field.draw_hidden_field(page, view)
            return
        shown, dimming = assistant.shown, table.preferences.settings.dim_numbers
        field.draw_field(page, view, assistant.game_shown, assistant.odds, shown, dimming)
        if table.ghost.place:
            field.draw_ghost(page, view, table.ghost.place)
        elif assistant.odds or (shown and shown.shading):
            page.caret = view.place(self.cell)  # Brackets would hide a neighbour's figures.
        else:
            field.draw_cursor(page, view, self.cell)

    def _focus(self) -> tuple[Cell, int]:
        """The cell to keep in view, and the margin around it."""
        table = self._table
        if ghost := table.ghost.place:
            return Cell(int(ghost.x), int(ghost.y)), self._margin
        shown = table.assistant.shown
        if self._stepping and shown and shown.focus:
            return shown.focus, _SCROLL_MARGIN
        return self.cell, self._margin

    @property
    def _stepping(self) -> bool:
        """Whether a step is shown, and the player has not moved away from its cell."""
        advice = self._table.assistant.advice
        here = advice and (self._table.match.game.over or advice.target == self.cell)
        return bool(here and self._table.assistant.step)
