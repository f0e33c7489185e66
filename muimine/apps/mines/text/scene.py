"""The text minesweeper: keys and clicks become calls on the table, and the table is drawn."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.apps.mines.moves import RestartGuard, make_move, step_after_hint, step_by_key
from muimine.apps.mines.praise import praise
from muimine.apps.mines.text import dialogues, layout
from muimine.apps.mines.text.boards import key_boards
from muimine.apps.mines.text.cursor import FieldCursor
from muimine.apps.mines.text.key_panels import keys_in_force
from muimine.apps.mines.text.keys import BOARD_COMMANDS, terminal_keymap, word_for
from muimine.apps.mines.text.speech import speech
from muimine.formats.boards.position import write_position
from muimine.i18n import tr
from muimine.mines.gestures import Intent
from muimine.mines.level import MAX_SIDE, Level
from muimine.play.events import Report
from muimine.play.table import Table
from muimine.store.keymap import Keymap
from muimine.store.times import NewBest
from muimine.textui.events import Click, ClickKind, Input
from muimine.textui.page import Area, Page
from muimine.textui.panels import Panel, Prompt
from muimine.textui.scene import Scene

_MOVES = {
    "left": (-1, 0), "down": (0, 1), "up": (0, -1), "right": (1, 0),
    "jump_left": (-MAX_SIDE, 0), "jump_down": (0, 10),
    "jump_up": (0, -10), "jump_right": (MAX_SIDE, 0),
}  # fmt: skip
_WHEEL = {ClickKind.WHEEL_UP: -3, ClickKind.WHEEL_DOWN: 3}
_RESUMING = (*_MOVES, "open", "flag", "pause")
# A terminal does not say that a key is repeating. These outlast the waits between repeats.
_RESTART_GUARD_MS, _KEY_REPEAT_MS = 700, 120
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
        self._jobs = self._make_jobs()
        self._guard = RestartGuard(table, _RESTART_GUARD_MS)
        self._cursor = FieldCursor(table)
        self._remarks = [greeting] if greeting else []
        self._panels: list[Panel] = []
        self._spoiled = False
        self._latest_best: NewBest | None = None
        self._face = Area(0, 0, 0, 0)
        table.signals.changed.connect(self._update_soon)
        self._update()

    @property
    def wants_right_button(self) -> bool:
        return not (self.hidden or self._panels or self._table.match.game.over)

    @property
    def takes_text(self) -> bool:
        return bool(self._panels) and isinstance(self._panels[0], Prompt)

    def is_quit_key(self, key: Input) -> bool:
        return self._keymap.command(word_for(key)) == "quit"

    def handle(self, given: Input) -> None:
        table, command = self._table, self._keymap.command(word_for(given))
        table.ghost.note_input()
        if self._panels:
            self._panels[0].handle(given)
        elif table.match.paused and (isinstance(given, Click) or command in _RESUMING):
            self._remarks.clear()
            table.current.resume()
        elif table.match.game.over and self._asks_for_next_game(given):
            if self._guard.allows:
                table.dealer.new_game()
            self._guard.hold(_KEY_REPEAT_MS)
        elif isinstance(given, Click):
            self._click(given)
        elif command in _MOVES:
            self._cursor.move(*_MOVES[command])
        elif command:
            self._remarks.clear()
            self._jobs[command]()
        self._update()

    def draw(self, page: Page) -> None:
        if not (self._panels and self._panels[0].fills_page):
            self._draw_game(page)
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
        for panel in self._panels:
            panel.close()
        table.signals.changed.disconnect(self._update_soon)
        table.background.timers.cancel(self._update)
        self._guard.close()
        table.ghost.allow(self, False)
        table.current.pause_for_absence()
        super().close()

    def hear(self, report: Report) -> None:
        if isinstance(report, NewBest):
            self._announce(report)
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
    def _keymap(self) -> Keymap:
        return terminal_keymap(self._table.preferences.settings.terminal_keys)

    def _draw_game(self, page: Page) -> None:
        table, match, keymap = self._table, self._table.match, self._keymap
        attended, width = not (self._panels or self.hidden), page.width - 1
        lines = speech(table, keymap, self._remarks, attended, width)
        self._cursor.arrange(page, len(lines))
        view, board = self._cursor.view, table.board_name(self._levels)
        busy, hide_clock = table.current.dealing, table.preferences.settings.hide_clock
        self._face = layout.draw_status(page, view, match, board, busy, hide_clock)
        self._cursor.draw_field(page)
        stepping = bool(table.assistant.advice and table.assistant.advice.steps)
        keys = [] if self._panels else layout.key_hints(keymap, match.game.over, stepping, width)
        layout.draw_footer(page, view, keys, lines)

    def _make_jobs(self) -> dict[str, Callable[[], object]]:
        table = self._table
        return {
            "open": self._step,
            "flag": lambda: table.current.mark(self._cursor.cell),
            **{
                command: partial(table.dealer.new_game, board.size)
                for command, board in zip(BOARD_COMMANDS, key_boards(), strict=True)
            },
            "new": table.dealer.new_game,
            "retry": table.dealer.retry,
            "undo": table.undo,
            "redo": table.redo,
            "pause": table.current.pause,
            "hint": self._hint,
            "explain": lambda: table.assistant.explain(self._cursor.cell),
            "step_back": partial(table.assistant.turn, -1),
            "step_on": partial(table.assistant.turn, 1),
            "odds": lambda: table.assistant.show_odds(not table.assistant.showing_odds),
            "ghost": self._switch_ghost,
            "code": self._show_code,
            "position": self._copy_position,
            "levels": lambda: self._open(dialogues.levels(table, self._levels, self._open)),
            "options": lambda: self._open(dialogues.options(table, self._open)),
            "review": self._review,
            "times": self._show_times,
            "help": lambda: self._open(keys_in_force(table.preferences.settings)),
            "redraw": self._redraw,
            "quit": self._quit,
        }

    def _asks_for_next_game(self, given: Input) -> bool:
        if isinstance(given, Click):
            return given.button is ClickKind.MIDDLE
        return word_for(given) in self._keymap.keys["new_when_over"]

    def _click(self, click: Click) -> None:
        table = self._table
        if click.button in _WHEEL:
            self._cursor.move(0, _WHEEL[click.button])
        elif self._face.holds(click.x, click.y):
            table.dealer.new_game()
        elif self._cursor.click(click.x, click.y):
            self._remarks.clear()
            cell, swapped = self._cursor.cell, table.preferences.settings.swap_buttons
            if click.button is (ClickKind.LEFT if swapped else ClickKind.RIGHT):
                make_move(table, Intent.MARK, cell)
            elif click.button is ClickKind.MIDDLE or table.match.game.is_open(cell):
                make_move(table, Intent.CHORD, cell)
            else:
                make_move(table, Intent.OPEN, cell)

    def _step(self) -> None:
        if not step_after_hint(self._table):
            step_by_key(self._table, self._cursor.cell)

    def _hint(self) -> None:
        self._cursor.expect_hint()
        self._table.assistant.hint()

    def _switch_ghost(self) -> None:
        self._table.ghost.switch(not self._table.ghost.on)
        on = self._table.ghost.on
        self._remarks.append(
            tr("The ghost plays when you stop.") if on else tr("The ghost is gone.")
        )

    def _show_code(self) -> None:
        """It is printed at the end too, where it can be copied. So is a daily board's result."""
        if self._table.match.record.day and (result := self._table.daily_result()):
            self.output = result
            self._remarks.append(tr("Your result will be printed when you quit."))
            return
        self.output = self._table.dealer.game_code() or ""
        if not self.output:
            self._remarks.append(tr("There is no board until the first step."))
        elif len(self.output) > _LONGEST_SHOWN_CODE:
            self._remarks.append(tr("The game code will be printed when you quit."))
        else:
            self._remarks.append(f"muimine --code {self.output}")

    def _copy_position(self) -> None:
        if self._table.match.game.opened:
            self.output = write_position(self._table.match.game).rstrip()
            self._remarks.append(tr("The position will be printed when you quit."))
        else:
            self._remarks.append(tr("There is no board until the first step."))

    def _review(self) -> None:
        from muimine.apps.mines.text.review import ReviewPanel

        if self._table.match.game.over:
            self._open(ReviewPanel(self._table, self._update_soon))

    def _show_times(self) -> None:
        table = self._table
        self._open(dialogues.best_times(table, table.store.times, self._levels, self._latest_best))

    def _announce(self, best: NewBest) -> None:
        self._latest_best, settings = best, self._table.preferences.settings
        words = praise(best, self._levels)
        if settings.keep_name and settings.player:
            self._remarks.append(words)
        else:
            self._open(dialogues.name_prompt(self._table, best, words))

    def _open(self, panel: Panel) -> None:
        self._panels.append(panel)

    def _redraw(self) -> None:
        self._spoiled = True

    def _quit(self) -> None:
        self.finished = True

    def _update_soon(self) -> None:
        self._table.background.timers.soon(self._update)

    def _update(self) -> None:
        """Bring the clock, the cursor and the viewport into line with whatever has changed."""
        table, match = self._table, self._table.match
        self._panels = [panel for panel in self._panels if not panel.closed]
        table.ghost.allow(self, not (self.hidden or self._panels))
        if self._panels and not self.hidden:
            table.current.pause_for_absence()
        elif not self.hidden:
            table.current.resume_after_absence()
        if match is not self._match:
            self._match, self._remarks = match, []
        self._cursor.follow_table()
        self.changed.emit()
