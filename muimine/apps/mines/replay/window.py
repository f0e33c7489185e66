"""The window that plays a replay."""

from __future__ import annotations

import re
from functools import partial

from muimine.apps.mines.field.counters import DigitCounter, Face, FaceButton
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.pane import FieldPane
from muimine.apps.mines.field.view import FieldContents
from muimine.apps.mines.field.window import FieldWindow
from muimine.apps.mines.figure_panel import FigurePanel
from muimine.apps.mines.keys.defaults import viewing_command
from muimine.apps.mines.replay.field import ReplayField
from muimine.apps.mines.replay.playback import Playback
from muimine.apps.mines.replay.saving import SaveWindow
from muimine.background import LatestTask
from muimine.content.levels import title
from muimine.errors import printable
from muimine.formats.replays.replay import Replay
from muimine.i18n import tr, tr_number
from muimine.mines.details import details
from muimine.mines.game import Game
from muimine.mines.level import size_flaw
from muimine.mui.core.bubbles import NoteSteps
from muimine.mui.core.events import Key
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.sliders import Slider
from muimine.mui.gadgets.text import Label, Text
from muimine.mui.gadgets.transport import Sign, SignButton
from muimine.mui.geometry import Axis, clamp
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.adviser import Adviser
from muimine.play.figure_sheet import Sheet, final_sheet
from muimine.play.table import Table
from muimine.play.wording import summary_text, with_grade
from muimine.text import shorten
from muimine.timers import Job
from muimine.workbench.application import Application

_SPEEDS = (0.25, 0.5, 1, 2, 4, 16)
_FRAME_MS = 25
_PATH_MS = 1000
_SLIDER_MS = 100
_LONGEST_NAME = 20


def watch(app: Application, table: Table, replay: Replay) -> ReplayWindow:
    """Start playing a replay, in place of any other."""
    if other := ReplayWindow.find(app.screen):
        other.close()
    window = ReplayWindow(app, table, replay)
    window.open()
    window.playback.toggle()
    return window


def watch_last_game(app: Application, table: Table) -> None:
    """The game on the table. Its record is copied, because Undo would change it."""
    watch(app, table, Replay(table.match.record.copy(), app.workbench.settings.player))


def watch_past_game(
    app: Application, table: Table, game_id: int, player: str, date: int | None = None
) -> None:
    """`date` is when the game ended, if that is known."""
    if record := table.store.history.load_record(game_id):
        started = None if date is None else date - record.moves[-1].ms / 1000
        watch(app, table, Replay(record, player, started))
    else:
        app.workbench.notices.tell(tr("The replay of this game is no longer kept."))


class ReplayWindow(FieldWindow):
    """Plays a replay, with a tape recorder's buttons and the solver's view if it is wanted."""

    name = "replay"
    field: ReplayField

    def __init__(self, app: Application, table: Table, replay: Replay) -> None:
        super().__init__(app, table)
        self.replay = replay
        self.playback = Playback(replay, self.screen.clock, self.update_soon)
        self._sheet = Sheet()
        self._prepare()
        self._showing_path = True
        self._frame_due = False
        self._adviser = Adviser(self.workbench.background, self.update_soon)
        self._summing = LatestTask(self.workbench.background)
        self._advised: Game | None = None

    def build(self) -> None:
        replay, game = self.replay, self.playback.game
        self.field = ReplayField(self.workbench.looks.imagery, game)
        pane: Gadget = FieldPane(self.field)
        self.figures = FigurePanel(Axis.DOWN) if self.workbench.settings.figures else None
        if self.figures:
            pane = self.figures.beside(pane)
        root = Column(self._panel(), pane, self._transport(), self._options())
        level = with_grade(title(replay.record.size, self.table.levels), replay.record.grade)
        about = filter(None, (shorten(printable(replay.player), _LONGEST_NAME), level))
        # i18n: A window title. {game} is the player's name and the level's.
        self.set_content(tr("Replay - {game}", game=", ".join(about)), root, self.play_button)

    def _panel(self) -> Gadget:
        imagery = self.workbench.looks.imagery
        self.mines_left = DigitCounter(imagery.mines, self.replay.record.size.mines)
        self.seconds = DigitCounter(imagery.time)
        self.face = FaceButton(imagery.face, self.playback.rewind)
        self.face.helping(tr("Go to the start (Home)."))
        self.summary = Text(self._summary(), Align.RIGHT, columns=56)
        panel = Row(self.mines_left, self.face, self.seconds, self.summary)
        return panel.framed(Frame.PANEL).unmirrored()

    def _summary(self) -> str:
        return _in_two_lines(summary_text(self.replay.figures)) if self.playback.prepared else "…"

    def _transport(self) -> Gadget:
        playback = self.playback
        self.play_button = SignButton(Sign.PLAY, playback.toggle)
        buttons = Row(
            SignButton(Sign.START, playback.rewind).helping(tr("Go to the start (Home).")),
            SignButton(Sign.BACK, partial(playback.step, -1)).helping(tr("One move back (Left).")),
            self.play_button.helping(tr("Play or pause (Space).")),
            SignButton(Sign.FORWARD, partial(playback.step, 1)).helping(tr("One move on (Right).")),
            SignButton(Sign.END, self._go_to_end).helping(tr("Go to the end (End).")),
            gap=2,
        )
        self.slider = Slider(
            0,
            _notch(playback.end_ms),
            _notch(playback.ms),
            lambda notch: playback.seek(notch * _SLIDER_MS),
            lambda notch: tr_number(min(notch * _SLIDER_MS, playback.end_ms) / 1000, ".1f"),
        )
        self.speed = Cycle(
            [f"{tr_number(speed, 'g')}×" for speed in _SPEEDS],
            _SPEEDS.index(playback.speed),
            lambda chosen: playback.set_speed(_SPEEDS[chosen]),
        )
        self.speed.helping(tr("The speed (+ and -)."))
        return Row(buttons.weighing(0), self.slider, self.speed.weighing(0)).unmirrored()

    def _options(self) -> Gadget:
        path = CheckMark(self._showing_path, self._show_path)
        solver = CheckMark(self._adviser.showing_odds, self._show_solver)
        # i18n: A button that starts a game on the replay's board. _ marks its hot key.
        play_board = Button(tr("Play _Board"), self._play_board)
        play_board.enable(not size_flaw(self.replay.record.size))
        return Row(
            path.helping(tr("Show where the pointer has just been.")),
            # i18n: Beside a tick box: the trail of the mouse pointer. _ marks its hot key.
            Label(tr("_Path"), path),
            Spacer().weighing(0),
            solver.helping(tr("Show the chance of a mine in each cell, and the solver's choice.")),
            # i18n: Beside a tick box: what the computer makes of the position. _ marks its hot key.
            Label(tr("S_olver"), solver),
            Spacer().weighing(10),
            # i18n: A button that judges the guesses in the replay. _ marks its hot key.
            Button(tr("_Review"), self._review),
            # i18n: A button. _ marks its hot key.
            Button(tr("_Save..."), self._save),
            play_board,
            # i18n: A button. _ marks its hot key.
            Button(tr("_Close"), self.close),
        )

    def opened(self) -> None:
        super().opened()
        if self.playback.prepared:
            self._summing.start(self._sum_up, self._show_figures)

    def update(self) -> None:
        super().update()
        if self.figures:
            self.figures.show(self._sheet)
        playback = self.playback
        game = playback.game
        self._consult(game)
        self._show_field(game)
        self.mines_left.show(self.replay.record.size.mines - game.flagged.bit_count())
        self.seconds.show(playback.ms // 1000)
        self.face.show(Face.of(game))
        self.play_button.show(Sign.PAUSE if playback.playing else Sign.PLAY)
        self.slider.set_value(_notch(playback.ms))
        if playback.playing and not self._frame_due:
            self._frame_due = True
            self.screen.timers.after(_FRAME_MS, self._next_frame)

    def remark(self) -> str:
        """Not while it plays, when the reason would change too fast to be read."""
        advice = self._adviser.shown
        return advice.text if advice and not self.playback.playing else ""

    def remark_steps(self) -> NoteSteps | None:
        return self.steps_of(self._adviser.advice, self._adviser.step, self._adviser.turn)

    def key(self, event: Key) -> bool:
        playback = self.playback
        jobs: dict[str | None, Job] = {
            "left": partial(playback.step, -1),
            "right": partial(playback.step, 1),
            "jump_left": playback.rewind,
            "jump_right": self._go_to_end,
            "zoom_in": partial(self._change_speed, 1),
            "zoom_out": partial(self._change_speed, -1),
            "step_back": partial(self._adviser.turn, -1),
            "step_on": partial(self._adviser.turn, 1),
        }
        command = viewing_command(event, self.workbench.settings.keys)
        for_the_slider = self.slider.focused and event.mods and not event.text
        if command in jobs and not for_the_slider:
            jobs[command]()
        elif command != "open" or event.name == "return":  # Return presses the focused button.
            return super().key(event)
        elif not event.repeat:
            playback.toggle()
        return True

    def closed(self) -> None:
        self.screen.timers.cancel(self._next_frame)
        self.screen.timers.cancel(self._prepare)
        self._show_solver(False)
        self._adviser.close()
        self._summing.close()

    def _prepare(self) -> None:
        """A long game on a huge field is worked through between events, so nothing freezes."""
        self.playback.prepare()
        if not self.playback.prepared:
            self.screen.timers.after(1, self._prepare)
        elif self.is_open:
            self._summing.start(self._sum_up, self._show_figures)

    def _sum_up(self) -> Sheet:
        replay = self.replay
        return final_sheet(replay.figures, details(replay.record) if self.figures else None)

    def _show_figures(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.summary.set_text(self._summary())
        self.update_soon()

    def _next_frame(self) -> None:
        self._frame_due = False
        if self.screen.dragging and self.slider.focused:
            self.playback.seek(self.playback.ms)  # Time stands still while the knob is held.
        else:
            self.playback.advance()

    def _consult(self, game: Game) -> None:
        """The solver works on its own thread, and its answer brings another update."""
        if self._adviser.showing_odds and game is not self._advised:
            self._advised, made, move = game, self.playback.moves_made, self.playback.last_move
            before = self.replay.timeline.game_after(made - 1) if game.lost else None
            self._adviser.follow(game, before, move.cell if move else None)
            if not game.over:
                self._adviser.hint(game)

    def _show_field(self, game: Game) -> None:
        playback, field, advice = self.playback, self.field, self._adviser.shown
        move, ms = playback.last_move, playback.ms
        marks = {move.cell: Mark.CURSOR} if move and not game.over else {}
        game = self._adviser.game_shown(game)
        if move and game is not field.contents.game:
            field.reveal(move.cell)
        odds = self._adviser.odds
        if not odds and self._adviser.showing_odds and playback.playing and game.opened:
            # The last figures stay until the next are ready, or they would blink at every move.
            odds = None if game.over else field.contents.odds
        field.show(FieldContents(game, marks=marks, odds=odds).advising(advice))
        since = ms - _PATH_MS if self._showing_path else ms
        field.show_path(self.replay.timeline.trail(since, ms) if move else [])

    def _show_path(self, showing: bool) -> None:
        self._showing_path = showing
        self.update_soon()

    def _show_solver(self, showing: bool) -> None:
        self._advised = None
        self._adviser.show_odds(showing, self.playback.game)
        if not showing:
            self._adviser.follow(self.playback.game)  # Which withdraws its advice.

    def _change_speed(self, steps: int) -> None:
        self.speed.choose(clamp(self.speed.chosen + steps, 0, len(_SPEEDS) - 1))

    def _go_to_end(self) -> None:
        self.playback.seek(self.playback.end_ms)

    def _review(self) -> None:
        from muimine.apps.mines.review.window import show_review

        if self.playback.playing:
            self.playback.toggle()
        show_review(self.app, self.table, self.replay.record)

    def _save(self) -> None:
        SaveWindow(self.workbench, self.replay).open(over=self)

    def _play_board(self) -> None:
        self.close()
        self.app.open()
        self.table.dealer.play_field(self.replay.field)


def _notch(ms: int) -> int:
    """Rounded up, so that the slider's last notch reaches the end."""
    return -(-ms // _SLIDER_MS)


def _in_two_lines(figures: str) -> str:
    """Break a list at a comma rather than between a figure and its name."""
    commas = re.finditer("[,،] |[、，]", figures)  # A decimal comma has no space after it.
    breaks = [(figures[: comma.start()], figures[comma.end() :]) for comma in commas]
    return "\n".join(min(breaks, key=lambda lines: max(map(len, lines)), default=[figures]))
