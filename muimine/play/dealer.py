"""Choosing which game is on the table."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from muimine.formats.boards import gamecode
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, Size
from muimine.mines.record import Aid, Record
from muimine.play import boards, daily
from muimine.play.current import CurrentGame
from muimine.play.request import Request
from muimine.play.saving import GameSaver
from muimine.signals import Signal
from muimine.store.daily import day_of
from muimine.store.preferences import Preferences
from muimine.store.store import Store


class _SetAside(NamedTuple):
    record: Record
    saver: GameSaver
    elapsed_ms: int


class Dealer:
    """Starts new games, and can bring back the unfinished one that a new game displaced."""

    def __init__(self, store: Store, preferences: Preferences, current: CurrentGame) -> None:
        self.daily_chosen: Signal[()] = Signal()
        """A try at a daily board is about to begin or go on."""
        self._store = store
        self._preferences = preferences
        self._current = current
        self._source = boards.BoardSource()
        self._next_size: Size | None = None
        self._own_size = BEGINNER
        """What the player goes back to after a daily board."""
        self._set_aside: _SetAside | None = None
        self._waiting: _SetAside | None = None
        self._practice: Record | None = None
        # One that an earlier run abandoned is not read unless it is wanted: it may be huge.
        self._may_recall = store.suspended.any_abandoned()

    def begin(self, request: Request, first_size: Size) -> None:
        """Resume the suspended game, unless the command line asks for another."""
        saved = self._recall(abandoned=False)
        self._own_size = request.default_size or self._preferences.settings.size or first_size
        if saved and not request.wants_new_game:
            self._current.replace(*saved)
        else:
            self._set_aside = saved  # It stays suspended too, so the next plain start can find it.
            self.deal(request._replace(size=request.size or self._own_size))

    def deal(self, request: Request) -> None:
        """The game that a command line asks for. Its size is not saved as the player's choice."""
        self._source = boards.BoardSource(request.field, request.seed)
        if request.day:
            self.play_daily(request.day)
        elif request.code:
            self._replace(boards.coded_board(request.code))
            self._open_start(request.code)
        else:
            self._deal_next(request.size)

    def new_game(self, size: Size | None = None) -> None:
        if size is not None:
            self._source = boards.BoardSource()
            self._preferences.change(size=size)
        elif self._end_practice():
            return
        self._deal_next(size)

    def interrupt(self, practice: Record, saver: GameSaver) -> None:
        """Go on with a game for practice. One under way waits, and is the next `new_game`."""
        current, match = self._current, self._current.match
        if match.under_way and match.record is not self._practice:
            current.pause()
            self._waiting = _SetAside(match.record, current.saver, match.elapsed_ms)
        self._practice = practice
        current.replace(practice, saver)
        current.resume()

    @property
    def has_game_waiting(self) -> bool:
        return self._waiting is not None

    @property
    def next_size(self) -> Size:
        record = self._current.match.record
        return self._next_size or (self._own_size if record.day else record.size)

    def choose_size(self, size: Size) -> None:
        """As `new_game`, but a game under way is played out first."""
        if self._current.match.under_way or self._waiting:
            self._next_size = size
            self._preferences.change(size=size)
        else:
            self.new_game(size)

    def choose_grade(self, grade: Grade) -> None:
        """For the next board, which is dealt now unless a game is under way."""
        self._preferences.change(grade=grade)
        self._source = boards.BoardSource()
        if not (self._current.match.under_way or self._waiting):
            self._deal_next(None)

    def choose_rule(self, rule: FirstClick) -> None:
        """For the next first click. Only a No Guess board can have a grade."""
        if rule is not FirstClick.NO_GUESS and self._preferences.settings.grade:
            self._preferences.change(grade=Grade.NONE)
        self._preferences.change(first_click=rule)

    def play_daily(self, day: date) -> None:
        """Begin a try at a day's board, unless one is under way or suspended, which goes on."""
        self._end_practice()
        self.daily_chosen.emit()
        current = self._current
        if day_of(current.match.record) == day and (current.match.under_way or current.dealing):
            return
        self._source = boards.BoardSource()
        if saved := current.suspended_daily(day):
            if self._set_aside and day_of(self._set_aside.record) == day:
                self._set_aside = None  # It is this very game.
            self._replace(saved.record, current.new_saver(saved), saved.elapsed_ms)
        else:
            record = boards.coded_board(code := daily.board_of(day))
            record.day = day.toordinal()
            self._replace(record)
            current.open_code(code)

    @property
    def can_retry(self) -> bool:
        """Whether there is a board yet, for `retry` and `game_code`."""
        return self._current.match.record.field is not None

    def retry(self) -> None:
        """This board again. One that is promised to be fair from a first cell has that opened."""
        record = self._current.match.record
        if self.can_retry:
            promised = record.rule is FirstClick.NO_GUESS or record.start is not None
            self._play_known(boards.same_board(record))
            if promised and (start := boards.start_of(record)):
                self._current.act(Action.OPEN, start)

    def play_field(self, field: Field, start: Cell | None = None) -> None:
        self._play_known(boards.given_board(field, start))
        if start:
            self._current.act(Action.OPEN, start)

    def play_code(self, text: str) -> None:
        """Raises a Problem, and leaves the game as it is, if `text` is not a code."""
        code = gamecode.read_code(text)
        self._play_known(boards.coded_board(code))
        self._open_start(code)

    def game_code(self) -> str | None:
        code = boards.code_of(self._current.match.record)
        return gamecode.write_code(code) if code else None

    @property
    def can_bring_back(self) -> bool:
        displaced = self._set_aside is not None or self._may_recall
        return displaced and not (self._current.match.paused or self._waiting)

    def bring_back(self) -> None:
        """Go back to the unfinished game that a new one displaced."""
        displaced = self._set_aside or self._recall(abandoned=True)
        self._set_aside, self._may_recall = None, False
        if displaced:
            displaced.record.aids |= Aid.UNDO
            self._current.replace(*displaced)
            self._current.resume()
            displaced.saver.save(self._current.match)

    def _recall(self, abandoned: bool) -> _SetAside | None:
        if saved := self._store.suspended.latest(abandoned):
            return _SetAside(saved.record, self._current.new_saver(saved), saved.elapsed_ms)
        return None

    def _deal_next(self, size: Size | None) -> None:
        size, self._next_size = size or self.next_size, None
        self._own_size = size
        self._replace(self._source.next_record(size, self._preferences.settings.rule))

    def _play_known(self, record: Record) -> None:
        last = self._current.match.record
        if (record.size, record.field) != (last.size, last.field):
            self._source = boards.BoardSource()
        self._replace(record)

    def _end_practice(self) -> bool:
        """Put back, paused, the game that was interrupted, and say whether there was one."""
        waiting, self._waiting = self._waiting, None
        if waiting:
            self._current.replace(*waiting)
        return waiting is not None

    def _replace(self, record: Record, saver: GameSaver | None = None, elapsed_ms: int = 0) -> None:
        self._end_practice()
        old, old_saver = self._current.match, self._current.saver
        if old.under_way:
            self._set_aside = _SetAside(old.record, old_saver, old.elapsed_ms)
            old_saver.abandon()
        elif old.game.over:
            self._set_aside, self._may_recall = None, False
        self._current.replace(record, saver, elapsed_ms)

    def _open_start(self, code: gamecode.SeededCode | gamecode.BoardCode) -> None:
        if isinstance(code, gamecode.SeededCode):
            self._current.open_code(code)
        elif code.start:
            self._current.act(Action.OPEN, code.start)
