"""The game that is being played: its moves, its clock, and keeping it saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.background import Background, LatestTask
from muimine.formats.boards import gamecode
from muimine.i18n import tr
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, Game, next_mark
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mines.match import Match
from muimine.mines.record import Aid, Record
from muimine.play import boards
from muimine.play.events import Notice, TableSignals
from muimine.play.saving import GameSaver
from muimine.signals import Signal
from muimine.store.preferences import Preferences
from muimine.store.store import Store
from muimine.store.suspended import Suspended

_DEALING_QUIET_MS = 400
_DEALING_REDRAW_MS = 100


class CurrentGame:
    """The one game on a table. It begins as an untouched one, which a `Dealer` replaces."""

    def __init__(
        self, store: Store, preferences: Preferences, background: Background, signals: TableSignals
    ) -> None:
        self.moved: Signal[Game, Game | None, Cell | None] = Signal()
        """The new position and, unless the game is a new one, the last and the cell played."""
        self.played: Signal[Action, Game, Game] = Signal()
        """A move that did something, and the positions before and after. Not an undo or a redo."""
        self._store = store
        self._preferences = preferences
        self._background = background
        self._timers = background.timers
        self._signals = signals
        self._laying = LatestTask(background)
        self._laying_since = 0
        self._pause_when_dealt = self._paused_for_absence = False
        self.match = Match(Record(BEGINNER), self._timers.clock)
        self.saver = self.new_saver()
        signals.changed.connect(partial(self._timers.soon, self._keep_time))

    @property
    def dealing(self) -> bool:
        """Whether a No Guess board is being found. Moves are ignored until it is."""
        return self._laying.busy

    @property
    def dealing_progress(self) -> float | None:
        """How far the search for a board has got, once it has proved to be slow."""
        slow = self._timers.clock() - self._laying_since >= _DEALING_QUIET_MS
        return self._laying.fraction if self.dealing and slow else None

    def replace(self, record: Record, saver: GameSaver | None = None, elapsed_ms: int = 0) -> None:
        """Take up another game. One that was begun before comes with its saver and its time."""
        self.match = Match(record, self._timers.clock, elapsed_ms)
        self.saver = saver or self.new_saver()
        self._paused_for_absence = False
        self._laying.cancel()
        self.moved.emit(self.match.game, None, None)
        self._signals.changed.emit()

    def new_saver(self, resumed: Suspended | None = None) -> GameSaver:
        return GameSaver(self._store, self._background, self._signals, resumed)

    def act(self, action: Action, cell: Cell) -> None:
        if self.dealing:
            return
        if self.match.needs_field(action, cell):
            self.open_first(cell, self._preferences.settings.first_click)
            return
        before = self.match.game
        self._alter(partial(self.match.play, action, cell))
        if self.match.game is not before:
            self.played.emit(action, before, self.match.game)

    def mark(self, cell: Cell) -> None:
        """Put on or take off a flag, or a question mark if those are in use."""
        if cell in self.match.game.grid:
            self.act(next_mark(self.match.game, cell, self._preferences.settings.marks), cell)

    def open_first(self, start: Cell, rule: FirstClick, fingerprint: int | None = None) -> None:
        """Lay the mines and open `start`. A game code's `fingerprint` says what should be laid."""
        record, report = self.match.record, self._signals.reported.emit

        def open_start(laid: tuple[Field, FirstClick]) -> None:
            field, record.rule = laid
            if fingerprint not in (None, gamecode.fingerprint(field)):
                self._timers.soon(partial(report, Notice(gamecode.other_version())))
            elif record.rule is not rule:
                self._timers.soon(partial(report, Notice(tr("This board may need a guess."))))
            self.match.lay(field)
            self.act(Action.OPEN, start)
            if self._pause_when_dealt:
                self._stop_clock()

        self._pause_when_dealt = False
        work = partial(boards.lay, record.size, start, rule, record.seed)
        if rule is FirstClick.NO_GUESS:
            self._laying_since = self._timers.clock()
            self._laying.start(work, open_start, failed=self._signals.changed.emit)
            self._signals.changed.emit()
        else:
            open_start(work())

    def undo(self) -> None:
        """While a board is being found, the move to take back is the click that asked for it."""
        if self.dealing:
            self._laying.cancel()
            self._signals.changed.emit()
        else:
            self._alter(self.match.undo)

    def redo(self) -> None:
        self._alter(self.match.redo)

    def pause(self) -> None:
        self._paused_for_absence = False
        self._stop_clock()

    def resume(self) -> None:
        self._pause_when_dealt = self._paused_for_absence = False
        self.match.resume()
        self._signals.changed.emit()

    def pause_for_absence(self) -> None:
        """The player has turned away from the field."""
        if self.match.ticking or (self.dealing and not self._pause_when_dealt):
            self._paused_for_absence = True
            self._stop_clock()

    def resume_after_absence(self) -> bool:
        """The player is back, at any view of the field. Returns whether that ended a pause."""
        if absent := self._paused_for_absence:
            self.resume()
        return absent

    def note_aid(self, aid: Aid) -> None:
        if aid not in self.match.record.aids:
            self.match.record.aids |= aid
            self.saver.save(self.match)

    def close(self) -> None:
        """Leave the game for the next start to resume."""
        self._laying.close()
        self.pause()
        self.saver.leave()

    def _stop_clock(self) -> None:
        self._pause_when_dealt = self.dealing
        self.match.pause()
        self.saver.save_clock(self.match)
        self._signals.changed.emit()

    def _alter(self, change: Callable[[], object]) -> None:
        """Change the match, save it, and announce it."""
        match = self.match
        before, moves = match.game, match.record.moves
        clicks = len(moves)
        change()
        if len(moves) == clicks:
            return
        if match.game is not before:
            self.moved.emit(match.game, before, moves[-1].cell if moves else None)
        if match.game.over:
            self.saver.finish(match, self._preferences.settings.player)
        else:
            self.saver.save(match)
        self._signals.changed.emit()

    def _keep_time(self) -> None:
        """Save the clock, and announce a change as its next second turns."""
        self.saver.save_clock(self.match)
        self._timers.cancel(self._time_passed)
        if self.dealing:
            self._timers.after(_DEALING_REDRAW_MS, self._time_passed)
        elif self.match.ticking:
            self._timers.after(1000 - self.match.elapsed_ms % 1000, self._time_passed)

    def _time_passed(self) -> None:
        self._signals.changed.emit()
