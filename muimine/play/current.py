"""The game that is being played: its moves, its clock, and keeping it saved."""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import date
from functools import partial

from muimine.background import Background, LatestTask
from muimine.formats.boards import gamecode
from muimine.i18n import tr
from muimine.mines.field import FirstClick
from muimine.mines.game import Action, Game, next_mark
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mines.match import Match
from muimine.mines.record import Aid, Record
from muimine.play import boards, daily
from muimine.play.events import Notice, TableSignals
from muimine.play.saving import GameSaver
from muimine.play.wording import grade_not_met
from muimine.signals import Signal
from muimine.store.daily import day_of
from muimine.store.preferences import Preferences
from muimine.store.schema import nearest_date
from muimine.store.store import Store
from muimine.store.suspended import Suspended
from muimine.text import sentences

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

    @property
    def grade(self) -> Grade:
        """That of the board, or else of the one that the first click will ask for."""
        record = self.match.record
        is_settled = record.field or record.day or self.dealing
        return record.grade if is_settled else self._preferences.settings.grade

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

    def suspended_daily(self, day: date) -> Suspended | None:
        self._background.writer.flush()  # It may have been abandoned a moment ago.
        return self._store.suspended.daily(day)

    def act(self, action: Action, cell: Cell) -> None:
        if self.dealing:
            return
        if self.match.needs_field(action, cell):
            if day := day_of(self.match.record):  # Its dealing was stopped.
                self.open_code(daily.board_of(day))
            else:
                self._open_first(cell, self._preferences.settings.rule, self.grade)
            return
        before = self.match.game
        self._alter(partial(self.match.play, action, cell))
        if self.match.game is not before:
            self.played.emit(action, before, self.match.game)

    def mark(self, cell: Cell) -> None:
        """Put on or take off a flag, or a question mark if those are in use."""
        if cell in self.match.game.grid:
            self.act(next_mark(self.match.game, cell, self._preferences.settings.marks), cell)

    def flag_for_player(self, cells: list[Cell]) -> None:
        """Flag several cells at one click, which is an aid. Each is a move of the record."""
        before = self.match.game
        self._alter(partial(self.match.play_together, Action.FLAG, cells))
        if self.match.game is not before:
            self.note_aid(Aid.AUTO_FLAGS)
            self.played.emit(Action.FLAG, before, self.match.game)

    def open_code(self, code: gamecode.SeededCode) -> None:
        """Lay the mines as the code says, whatever the settings, and open its first cell."""
        self._open_first(code.start, code.rule, code.grade, code.fingerprint)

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

    def _open_first(
        self, start: Cell, rule: FirstClick, grade: Grade, fingerprint: int | None = None
    ) -> None:
        """Lay the mines and open `start`. A game code's `fingerprint` says what should be laid."""
        record = self.match.record

        def open_start(laid: boards.Laid) -> None:
            field, record.rule, record.grade = laid
            record.start = start if record.grade else None
            remarks = _shortfalls(laid, rule, grade)
            if fingerprint not in (None, gamecode.fingerprint(field)):
                remarks = [gamecode.other_version()]
            if day := day_of(record):
                record.first_try = self._begin_first_try(day)
                remarks.append(daily.greeting(day, record.first_try))
            if remarks:
                self._timers.soon(partial(self._signals.reported.emit, Notice(sentences(*remarks))))
            self.match.lay(field)
            self.act(Action.OPEN, start)
            if self._pause_when_dealt:
                self._stop_clock()

        self._pause_when_dealt, record.grade = False, grade
        work = partial(boards.lay, record.size, start, rule, record.seed, grade)
        if rule is FirstClick.NO_GUESS:
            self._laying_since = self._timers.clock()
            self._laying.start(work, open_start, failed=self._signals.changed.emit)
            self._signals.changed.emit()
        else:
            open_start(work())

    def _begin_first_try(self, day: date) -> int | None:
        """The time now, unless the day's board has been tried before."""
        self._background.writer.flush()  # A try of a moment ago may not have been entered yet.
        return None if self._store.daily.of(day) else nearest_date(time.time())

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


def _shortfalls(laid: boards.Laid, rule: FirstClick, grade: Grade) -> list[str]:
    """A sentence for each promise that a board was asked for and does not keep."""
    sentences = (
        [grade_not_met(grade), tr("This board has no grade.")] if laid.grade != grade else []
    )
    return sentences if laid.rule is rule else [*sentences, tr("This board may need a guess.")]
