"""The main window: two counters, the face, and the field."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from muimine.apps.mines.field.counters import DigitCounter, Face, FaceButton, FlagModeButton
from muimine.apps.mines.field.endings import Endings
from muimine.apps.mines.field.ghost_sprite import Sprite, ghost_sprite
from muimine.apps.mines.field.pane import FieldPane
from muimine.apps.mines.field.play_field import PlayField
from muimine.apps.mines.field.window import FieldWindow
from muimine.apps.mines.figure_panel import FigurePanel
from muimine.apps.mines.keys.defaults import window_keymap
from muimine.apps.mines.keys.names import naming_key, with_step_key
from muimine.apps.mines.moves import RestartGuard
from muimine.i18n import tr
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.mui.core.bubbles import NoteSteps
from muimine.mui.core.events import Event, Key, Mouse, Press
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.geometry import Axis, Extent
from muimine.mui.theme.border import Border
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.keymap import Keymap
from muimine.store.settings import CellSize
from muimine.text import sentences, with_stop
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.keys import command_for, key_word

_REPEATING = ("zoom_in", "zoom_out", "step_back", "step_on", "undo", "redo")
_RESTART_GUARD_MS = 400


class GameWindow(FieldWindow):
    """Shows the game on the table, and lets it be played.

    `other_jobs` are for those of the keymap's commands that are done outside this window.
    """

    name = "game"
    field: PlayField

    def __init__(self, app: Application, table: Table, other_jobs: Mapping[str, Job]) -> None:
        super().__init__(app, table)
        self._other_jobs = other_jobs
        self._guard = RestartGuard(table, _RESTART_GUARD_MS)
        self.flag_mode: FlagModeButton | None = None
        self._ghost: Sprite | None = None
        self._endings = Endings(table)
        self._shown = self.table.match
        self._size = self._shown.record.size
        self._was_lost = False
        table.ghost.allow(self, False)

    @property
    def border(self) -> Border:
        """In full screen the field gets the room of the title bar."""
        border = super().border
        return border._replace(title="", gadgets=frozenset()) if self.screen.full_screen else border

    @property
    def margin(self) -> Extent:  # type: ignore[override]
        return Extent(2, 2) if self.screen.full_screen else Extent(4, 3)

    @property
    def wanted(self) -> CellSize:
        settings = self.workbench.settings
        return settings.full_screen_cell if self.screen.full_screen else settings.cell

    def want(self, size: CellSize) -> None:
        self.workbench.preferences.remember(
            **{"full_screen_cell" if self.screen.full_screen else "cell": size}
        )

    @property
    def traps_right_button(self) -> bool:
        match = self.table.match
        if not self.is_open or match.paused or match.game.over:
            return False
        opens = self.workbench.settings.swap_buttons
        return opens or match.under_way or self.field.touched is match

    @property
    def keymap(self) -> Keymap:
        return window_keymap(self.workbench.settings.keys)

    def build(self) -> None:
        imagery, match = self.workbench.looks.imagery, self.table.match
        self._size = match.record.size
        self._endings.stop()
        self.mines_left = DigitCounter(imagery.mines, match.mines_left).helping(
            tr("Mines still to be flagged.")
        )
        self.seconds = DigitCounter(imagery.time, self._seconds_shown()).helping(
            tr("Seconds played so far.")
        )
        self.face = FaceButton(imagery.face, self.new_game).helping(tr("Start a new game."))
        self.field = PlayField(imagery, self.table, self.update_soon)
        self.flag_mode = None
        if self.workbench.settings.flag_button:
            self.flag_mode = FlagModeButton(imagery.field, self._switch_flag_mode)
            self.flag_mode.helping(tr("Flag mode"))
        buttons = filter(None, (self.face, self.flag_mode))
        panel = Row(self.mines_left, Spacer(), *buttons, Spacer(), self.seconds)
        panel.framed(Frame.PANEL).unmirrored()
        self.screen.title = name = self._title()
        root = Column(panel, FieldPane(self.field))
        self.figures = FigurePanel(Axis.DOWN) if self.workbench.settings.figures else None
        self.set_content(name, self.figures.beside(root) if self.figures else root, self.field)

    def set_cell(self, cell: int) -> None:
        super().set_cell(cell)
        if button := self.flag_mode:  # With its frame, it is about as tall as the face.
            button.zoom = self.face.tile_size.height * 2 / 3 / button.drawn_size.height

    def opened(self) -> None:
        super().opened()
        self.watch(self.table.signals.changed, self.workbench.preferences.changed)

    def update(self) -> None:
        super().update()
        screen = self.screen
        self.table.ghost.allow(self, self.active and not (screen.dragging or screen.popup))
        match = self.table.match
        if match is not self._shown:
            self._shown = match
            self.field.start_afresh()
        if match.game.lost and not self._was_lost:
            self.notices.end_note()  # It would hide the verdict.
        self._was_lost = match.game.lost
        if match.record.size != self._size:
            self._change_level()
        elif self._title() != self.title or self.workbench.settings.flag_button != bool(
            self.flag_mode
        ):
            self.rebuild()
        if self.workbench.settings.figures != bool(self.figures):
            self.rebuild()
        if self.figures:
            self.figures.show(self.table.sheet)
        if self.flag_mode:
            self.flag_mode.show(self.field.flagging)
        self.mines_left.show(match.mines_left)
        self.seconds.show(self._seconds_shown())
        self.field.update()
        self._endings.start_if_due(self.field)
        self.face.show(Face.of(match.game, anxious=self.field.tense or self.table.current.dealing))

        ghost = ghost_sprite(self.table.ghost.place, self.field) if self.table.ghost.place else None
        if ghost != self._ghost:
            for sprite in filter(None, (ghost, self._ghost)):
                self.damage(sprite.pixels.in_units(self.screen.scale))
            self._ghost = ghost

    def observe(self, event: Event) -> None:
        """A click or a key cuts an animation short. A held key may be what ended the game."""
        if isinstance(event, Press) or (isinstance(event, Key) and not event.repeat):
            self._endings.stop()
        if self._is_click_to_restart(event):
            self.screen.timers.soon(self.new_game)  # After the field has ignored the press.

    def remark(self) -> str:
        table = self.table
        if table.match.paused:
            usual = tr("Click the field or press P to go on.")
            return naming_key(self.keymap, "pause", usual) if self.active else ""
        if self.field.asking:
            return tr("Click the cell that you want explained.")
        shown, summary = table.assistant.shown, () if table.assistant.step else table.summary
        advice = shown and with_step_key(shown.text, self.keymap)
        text = "\n".join(filter(None, (advice, *summary)))
        offered = self.active and summary and table.match.game.over and not self.remark_steps()
        return self._offering_review(text) if offered else text

    def _offering_review(self, remark: str) -> str:
        """The offer is left out where it would make the note taller than the room kept for it."""
        # i18n: After a game. Keep the R, which is a key.
        offer = naming_key(self.keymap, "review", tr("Press R for a review."))
        font = self.screen.theme.font
        width = self.screen.rect.width - 4 * font.width
        ended = with_stop(remark) if self.figures else remark  # A plain sentence has its own.
        longer = (f"{remark}\n{offer}", sentences(ended, offer)) if offer else ()
        return next((text for text in longer if len(font.wrap(text, width)) <= 2), remark)

    def remark_steps(self) -> NoteSteps | None:
        assistant = self.table.assistant
        advice = None if self.field.asking else assistant.advice
        return self.steps_of(advice, assistant.step, assistant.turn)

    def new_game(self, size: Size | None = None) -> None:
        self.come_forward()
        self.table.dealer.new_game(size)

    def come_forward(self) -> None:
        """Get ready to show something new, which a note about the past would only confuse."""
        self.notices.end_note()
        self.open()

    def hint(self) -> None:
        self.notices.end_note()
        self.field.hint()

    def ask(self) -> None:
        """Explain the cell that is clicked next."""
        self.field.ask()

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        self._endings.paint(painter)
        if self._ghost:
            painter.in_pixels().picture(self._ghost.image, self._ghost.pixels.origin)

    def toggle_pause(self) -> None:
        self.field.touched = None
        if self.table.match.paused:
            self.open()
            self.table.current.resume()
        else:
            self.table.current.pause()

    def activated(self, active: bool) -> None:
        if not active and (self.workbench.settings.pause_on_leaving or not self.is_open):
            self.table.current.pause_for_absence()
        elif active and self.table.current.resume_after_absence():
            self.field.ignore_next_click()

    def closed(self) -> None:
        self.field.touched = None
        self._endings.stop()
        self.table.ghost.allow(self, False)

    def key(self, event: Key) -> bool:
        if self.table.match.game.over and key_word(event) in self.keymap.keys["new_when_over"]:
            if self._guard.allows and not event.repeat:
                self.new_game()
            return True
        if self.field.key(event):
            return True
        command = command_for(event, self.keymap) or ""
        job = self._jobs().get(command)
        if job and (command in _REPEATING or not event.repeat):
            job()
        return job is not None

    def help_key(self, event: Key) -> bool:
        """For a key that was pressed in any of the game's windows. Returns whether it was used."""
        if used := command_for(event, self.keymap) == "help":
            self._other_jobs["help"]()
        return used

    def _jobs(self) -> dict[str, Callable[[], object]]:
        table = self.table
        return {
            "flag_mode": self._switch_flag_mode,
            "new": self.new_game,
            "beginner": partial(self.new_game, BEGINNER),
            "intermediate": partial(self.new_game, INTERMEDIATE),
            "expert": partial(self.new_game, EXPERT),
            "retry": table.dealer.retry,
            "undo": table.undo,
            "redo": table.redo,
            "pause": self.toggle_pause,
            "hint": self.hint,
            "explain": self._explain,
            "step_back": partial(self._turn, -1),
            "step_on": partial(self._turn, 1),
            "odds": partial(table.assistant.show_odds, not table.assistant.showing_odds),
            "zoom_in": partial(self._zoom_by_key, 1),
            "zoom_out": partial(self._zoom_by_key, -1),
            "quit": self.workbench.quit,
            **self._other_jobs,
        }

    def _explain(self) -> None:
        self.notices.end_note()
        self.field.explain()

    def _turn(self, steps: int) -> None:
        self.notices.end_note()
        self.table.assistant.turn(steps)

    def _zoom_by_key(self, steps: int) -> None:
        if not self.screen.dragging:
            self.zoom_by(steps)

    def _switch_flag_mode(self) -> None:
        """Its key brings the button too, since nothing else shows the mode."""
        self.field.flagging = not self.field.flagging
        self.workbench.preferences.use(flag_button=True)

    def _is_click_to_restart(self, event: Event) -> bool:
        if not (isinstance(event, Press) and event.button is Mouse.MIDDLE and self._guard.allows):
            return False
        return self.screen.window_at(event.at) is self and not self.screen.dragging

    def _seconds_shown(self) -> int | None:
        match = self.table.match
        hidden = self.workbench.settings.hide_clock and not match.game.over
        return None if hidden else match.elapsed_ms // 1000

    def _title(self) -> str:
        # i18n: The main window's title. {level} is a level's name, such as Beginner.
        return tr("MUI Mine - {level}", level=self.table.board_name(self.table.levels))

    def _change_level(self) -> None:
        """A new field is shown whole if it can be, however far the last was zoomed into."""
        if self.wanted.exact and self.wanted != self.cell_flag:
            self.want(CellSize(self.wanted.width))
        self.sized_by_user = False
        self.rebuild()
