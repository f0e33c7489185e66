"""The text minesweeper: keys and clicks become calls on the table, and the table is drawn."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.apps.mines.text import dialogues, field, layout
from muimine.apps.mines.text.boards import key_boards
from muimine.content.levels import title
from muimine.i18n import tr
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import MAX_SIDE, Level
from muimine.play.advice import STEP_KEYS, Advice
from muimine.play.events import Report
from muimine.play.table import Table
from muimine.store.times import NewBest
from muimine.textui.events import DIRECTIONS, Click, ClickKind, Input, SpecialKey
from muimine.textui.page import BOLD, PLAIN, Area, Line, Page, paragraph
from muimine.textui.panels import Panel
from muimine.textui.scene import Scene

_MOVES = DIRECTIONS | {
    "a": (-1, 0), "s": (0, 1), "w": (0, -1), "d": (1, 0),
    "4": (-1, 0), "2": (0, 1), "8": (0, -1), "6": (1, 0),
    SpecialKey.HOME: (-MAX_SIDE, 0), SpecialKey.END: (MAX_SIDE, 0),
    SpecialKey.PAGE_UP: (0, -10), SpecialKey.PAGE_DOWN: (0, 10),
}  # fmt: skip
_WHEEL = {ClickKind.WHEEL_UP: -3, ClickKind.WHEEL_DOWN: 3}
_STEP_KEYS = ("g", " ", SpecialKey.ENTER)
_FLAG_KEYS = ("f", "0")
_BOARD_KEYS = "nNmM"
_SCROLL_MARGIN = 2
_LONGEST_SHOWN_CODE = 200


class MinesScene(Scene):
    """Minesweeper in characters. Whoever starts it passes it the table's reports, through `hear`.

    With `shared`, the table is in a window too, whose setting says whether leaving it pauses.
    """

    least_room = 32, 10
    uses_mouse = True

    def __init__(self, table: Table, greeting: str = "", shared: bool = False) -> None:
        super().__init__()
        self.hidden = False
        self._table = table
        self._shared = shared
        self._match = table.match
        self._commands = self._bind_keys()
        self._remarks = [greeting] if greeting else []
        self._panels: list[Panel] = []
        self._spoiled = False
        self._followed: Advice | None = None
        self._cursor = Cell(0, 0)
        self._margin = _SCROLL_MARGIN
        self._view = layout.fresh_viewport(table.match)
        self._face = Area(0, 0, 0, 0)
        table.signals.changed.connect(self._update_soon)
        self._update()

    @property
    def wants_right_button(self) -> bool:
        return not (self.hidden or self._panels or self._table.match.game.over)

    def handle(self, given: Input) -> None:
        self._table.ghost.note_input()
        if self._panels:
            self._panels[0].handle(given)
            self._panels = [panel for panel in self._panels if not panel.closed]
        elif self._table.match.paused and self._is_play(given):
            self._remarks.clear()
            self._table.current.resume()
        elif isinstance(given, Click):
            self._click(given)
        elif given in _MOVES:
            self._move_cursor(*_MOVES[given])
        elif given in self._commands:
            self._remarks.clear()
            self._commands[given]()
        self._update()

    def draw(self, page: Page) -> None:
        table, match = self._table, self._table.match
        speech = self._speech(page.width - 1)
        view = layout.arrange(page, self._view, *self._focus(), len(speech))
        board = title(match.record.size, self._levels)
        self._view = view
        self._face = layout.draw_status(page, view, match, board, table.current.dealing)
        if match.paused:
            field.draw_hidden_field(page, view)
        else:
            self._draw_field(page)
        keys = [] if self._panels else layout.key_hints(match.game.over, bool(self._steps))
        layout.draw_footer(page, view, keys, speech)
        if self._panels:
            page.caret = None
            self._panels[0].draw(page)
        page.spoiled, self._spoiled = self._spoiled, False

    def hide(self) -> None:
        table, self.hidden = self._table, True
        if not self._shared or table.preferences.settings.pause_on_leaving:
            table.current.pause_for_absence()
        self._update()
        if not self._shared:  # Ctrl-Z must not stop us while we hold the database's lock.
            table.background.writer.flush()

    def show(self) -> None:
        self.hidden = False
        self._update()

    def close(self) -> None:
        table, self.hidden = self._table, True
        table.signals.changed.disconnect(self._update_soon)
        table.background.timers.cancel(self._update)
        table.ghost.allow(self, False)
        table.current.pause_for_absence()
        super().close()

    def hear(self, report: Report) -> None:
        if isinstance(report, NewBest):
            self._panels.append(dialogues.name_prompt(self._table, report))
            self._show_times(report)
        else:
            self._remarks = list(dict.fromkeys([*self._remarks, report.text]))
        self._update_soon()

    def warn(self, text: str) -> None:
        self._panels.append(dialogues.warning(text))
        self._update_soon()

    @property
    def _levels(self) -> list[Level]:
        levels = self._table.levels
        sizes = {level.size for level in levels}
        return [*levels, *(board for board in key_boards() if board.size not in sizes)]

    @property
    def _steps(self) -> int:
        advice = self._table.assistant.advice
        return len(advice.steps) if advice else 0

    def _focus(self) -> tuple[Cell, int]:
        """The cell to keep in view, and the margin around it."""
        table = self._table
        if ghost := table.ghost.place:
            return Cell(int(ghost.x), int(ghost.y)), self._margin
        shown = table.assistant.shown
        if self._stepping and shown and shown.focus:
            return shown.focus, _SCROLL_MARGIN
        return self._cursor, self._margin

    @property
    def _stepping(self) -> bool:
        """Whether a step is shown, and the player has not moved away from its cell."""
        advice = self._table.assistant.advice
        here = advice and (self._table.match.game.over or advice.target == self._cursor)
        return bool(here and self._table.assistant.step)

    def _bind_keys(self) -> dict[Input, Callable[[], object]]:
        table = self._table
        return {
            **dict.fromkeys(_STEP_KEYS, self._step),
            **dict.fromkeys(_FLAG_KEYS, lambda: table.current.mark(self._cursor)),
            **{
                key: partial(table.dealer.new_game, board.size)
                for key, board in zip(_BOARD_KEYS, key_boards(), strict=True)
            },
            "b": table.dealer.new_game,
            "R": table.dealer.retry,
            "u": table.undo,
            "U": table.redo,
            "p": table.current.pause,
            "H": self._hint,
            "W": lambda: table.assistant.explain(self._cursor),
            **{key: partial(table.assistant.turn, way) for key, way in STEP_KEYS.items()},
            "o": lambda: table.assistant.show_odds(not table.assistant.showing_odds),
            "G": self._switch_ghost,
            "c": self._show_code,
            "L": lambda: self._panels.append(dialogues.levels(table, self._levels)),
            "O": lambda: self._panels.append(dialogues.options(table)),
            "t": self._show_times,
            "?": lambda: self._panels.append(dialogues.keys()),
            "r": self._redraw,
            "q": self._quit,
        }

    def _is_play(self, given: Input) -> bool:
        return isinstance(given, Click) or given in (*_MOVES, *_STEP_KEYS, *_FLAG_KEYS, "p")

    def _click(self, click: Click) -> None:
        if click.button in _WHEEL:
            self._move_cursor(0, _WHEEL[click.button])
        elif self._face.holds(click.x, click.y):
            self._table.dealer.new_game()
        elif cell := self._view.cell_at(click.x, click.y):
            self._remarks.clear()
            self._cursor, self._margin = cell, 0  # The field must not slide under the pointer.
            if click.button is ClickKind.LEFT:
                self._step()
            elif click.button is ClickKind.RIGHT:
                self._table.current.mark(cell)
            else:
                self._table.current.act(Action.CHORD, cell)

    def _move_cursor(self, dx: int, dy: int) -> None:
        (x, y), size = self._cursor, self._table.match.record.size
        x, y = max(0, min(x + dx, size.width - 1)), max(0, min(y + dy, size.height - 1))
        self._cursor, self._margin = Cell(x, y), _SCROLL_MARGIN

    def _step(self) -> None:
        is_open = self._table.match.game.is_open(self._cursor)
        self._table.current.act(Action.CHORD if is_open else Action.OPEN, self._cursor)

    def _hint(self) -> None:
        self._followed = None
        self._table.assistant.hint()

    def _switch_ghost(self) -> None:
        self._table.ghost.switch(not self._table.ghost.on)
        on = self._table.ghost.on
        self._remarks.append(
            tr("The ghost plays when you stop.") if on else tr("The ghost is gone.")
        )

    def _show_code(self) -> None:
        """It is printed at the end too, where it can be copied."""
        self.output = self._table.dealer.game_code() or ""
        if not self.output:
            self._remarks.append(tr("There is no board until the first step."))
        elif len(self.output) > _LONGEST_SHOWN_CODE:
            self._remarks.append(tr("The game code will be printed when you quit."))
        else:
            self._remarks.append(f"muimine --code {self.output}")

    def _show_times(self, new: NewBest | None = None) -> None:
        self._panels.append(
            dialogues.best_times(self._table, self._table.store.times, self._levels, new)
        )

    def _redraw(self) -> None:
        self._spoiled = True

    def _quit(self) -> None:
        self.finished = True

    def _update_soon(self) -> None:
        self._table.background.timers.soon(self._update)

    def _update(self) -> None:
        """Bring the clock, the cursor and the viewport into line with whatever has changed."""
        table, match = self._table, self._table.match
        table.ghost.allow(self, not (self.hidden or self._panels))
        if self._panels and not self.hidden:
            table.current.pause_for_absence()
        elif not self.hidden:
            table.current.resume_after_absence()
        if match is not self._match:
            self._match, self._remarks = match, []
        if match.record.size[:2] != (self._view.across.total, self._view.down.total):
            self._view, self._cursor = layout.fresh_viewport(match), Cell(0, 0)
        advice = table.assistant.advice
        if advice and advice.target and advice != self._followed:
            self._followed = advice
            # The cursor goes to a hinted cell, ready to act; to a verdict's only to show it.
            if not (match.game.over and self._view.place(advice.target)):
                self._cursor, self._margin = advice.target, _SCROLL_MARGIN
        self.changed.emit()

    def _draw_field(self, page: Page) -> None:
        table, view = self._table, self._view
        shown = table.assistant.shown
        field.draw_field(page, view, table.assistant.game_shown, table.assistant.odds, shown)
        if table.ghost.place:
            field.draw_ghost(page, view, table.ghost.place)
        elif table.assistant.odds or (shown and shown.shading):
            page.caret = view.place(self._cursor)  # Brackets would hide a neighbour's figures.
        else:
            field.draw_cursor(page, view, self._cursor)

    def _speech(self, width: int) -> list[Line]:
        table = self._table
        paused = table.match.paused and not (self._panels or self.hidden)
        shown, step = table.assistant.shown, table.assistant.step
        sayings = [
            *((remark, BOLD) for remark in self._remarks),
            (paused and tr("Paused. Press Space to go on."), BOLD),
            (shown and (f"{step}/{self._steps}  " if step else "") + shown.text, PLAIN),
            *((line, PLAIN) for line in table.summary if not step),
            (self._odds_legend(), PLAIN),
        ]
        return [line for text, style in sayings if text for line in paragraph(text, width, style)]

    def _odds_legend(self) -> str | None:
        table = self._table
        if not table.assistant.showing_odds or table.match.game.over or table.match.paused:
            return None
        distant = (
            field.distant_percent(table.match.game, table.assistant.odds)
            if table.assistant.odds
            else None
        )
        legend = tr("The chance of a mine is shown in per cent.")
        if distant is None:
            return legend
        # i18n: {percent} is the chance of a mine in each cell that shows no figure, such as 19.
        return f"{legend} " + tr("In the other cells it is {percent}.", percent=distant)
