"""The table at which games are played: the one object that a front end drives.

A front end turns input into calls, draws `match`, `advice`, `odds`, `summary` and `ghost`, and
calls `poll` when it is woken or `due_ms` has passed. Any of those may have changed after a poll.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from muimine.formats import gamecode
from muimine.i18n import tr
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, next_mark
from muimine.mines.grid import Cell
from muimine.mines.level import Level, Size
from muimine.mines.match import Match
from muimine.mines.record import Aid, Record
from muimine.play import dealing
from muimine.play.advice import Advice, Adviser
from muimine.play.background import Background, Thinker
from muimine.play.events import Event, Notice, Trouble
from muimine.play.ghost import Apparition, Ghost, Hands
from muimine.play.keeping import Keeper
from muimine.play.request import Request
from muimine.play.wording import dealing_text, summary_text
from muimine.store.store import Store
from muimine.store.suspended import Suspended
from muimine.store.times import tidy_name

if TYPE_CHECKING:
    from muimine.solver import Analysis

_DEALING_QUIET_MS = 400
_DEALING_REDRAW_MS = 100


class _SetAside(NamedTuple):
    record: Record
    elapsed_ms: int
    keeper: Keeper


class Table:
    def __init__(
        self,
        store: Store,
        levels: list[Level],
        request: Request,
        clock: Callable[[], int],
        wake: Callable[[], None],
        inline: bool = False,
    ) -> None:
        """`clock` is monotonic, in milliseconds. `wake` asks for a poll, from any thread.

        With `inline` there are no threads: work is done at once, and shows after the next poll.
        """
        self.levels = levels
        self.inline = inline
        overrides: dict[str, Any] = dict(request.overrides)
        self.settings = store.settings()._replace(**overrides)
        self._store = store
        self._clock = clock
        self._background = Background(wake, inline)
        self._scribe = self._background.worker()
        self._dealer = dealing.Dealer(request.field, request.seed)
        self._layer = Thinker(self._background)
        self._adviser = Adviser(self._background)
        hands = Hands(
            match=lambda: self.match,
            dealing=lambda: self.dealing,
            rule=lambda: self.settings.first_click,
            note=self._note,
            move=self._move,
            new_game=self._deal,
        )
        self._ghost = Ghost(self._background, clock, hands)
        self._ghost.switch(request.ghost)
        self._set_aside: _SetAside | None = None
        # One that an earlier run abandoned is not read unless it is wanted: it may be huge.
        self._may_recall = store.suspended.any_abandoned()
        self._next_size: Size | None = None
        self._pause_when_dealt = False
        self._dealing_since = 0
        self._begin(request)
        store.watch(lambda text: self._background.report(Trouble(text)))

    def close(self) -> None:
        """Finish saving. The store is the caller's to close, afterwards."""
        self.pause()
        self._keeper.leave()
        self.flush()
        self._background.close()

    def flush(self) -> None:
        """Wait until all that has happened is in the store."""
        self._scribe.flush()

    def poll(self) -> list[Event]:
        events = self._background.deliver()
        self._ghost.step()
        self._keeper.save_clock(self.match)
        return events

    def due_ms(self) -> int | None:
        """How soon `poll` is wanted. While the clock runs, that is as each second turns."""
        if self._background.has_mail:
            return 0
        second = 1000 - self.match.elapsed_ms % 1000 if self.match.ticking else None
        waits = (second, self._ghost.due_ms(), _DEALING_REDRAW_MS if self.dealing else None)
        return min((wait for wait in waits if wait is not None), default=None)

    def change(self, **settings: Any) -> None:
        """Apply and save. A new first-click rule holds from the next field that is laid."""
        self.settings = self.settings._replace(**settings)
        self._scribe.submit(partial(self._store.save_settings, **settings))

    def name_best(self, entry_id: int, name: str) -> None:
        self._store.times.rename(entry_id, name)
        self.change(player=tidy_name(name))

    # Choosing a game

    def new_game(self, size: Size | None = None) -> None:
        self.stir()
        if size is not None:
            self._dealer = dealing.Dealer()
            self.change(size=size)
        self._deal(size)

    @property
    def next_size(self) -> Size:
        return self._next_size or self.match.record.size

    def choose_size(self, size: Size) -> None:
        """As `new_game`, but a game under way is played out first."""
        if self.match.under_way:
            self._next_size = size
            self.change(size=size)
        else:
            self.new_game(size)

    @property
    def can_retry(self) -> bool:
        """Whether there is a board yet, for `retry` and `game_code`."""
        return self.match.record.field is not None

    def retry(self) -> None:
        """This board again. A No Guess board's promise holds only from its start, which opens."""
        record = self.match.record
        if self.can_retry:
            promised = record.rule is FirstClick.NO_GUESS
            self._play_known(dealing.same_board(record))
            if promised and (start := dealing.start_of(record)):
                self._move(Action.OPEN, start)

    def play_field(self, field: Field) -> None:
        self._play_known(dealing.given_board(field))

    def play_code(self, text: str) -> None:
        """Raises a Problem, and leaves the game as it is, if `text` is not a code."""
        code = gamecode.read_code(text)
        self._play_known(dealing.coded_board(code))
        self._open_start(code)

    def game_code(self) -> str | None:
        code = dealing.code_of(self.match.record)
        return gamecode.write_code(code) if code else None

    # Playing

    @property
    def dealing(self) -> bool:
        """Whether a No Guess board is being found. Moves are ignored until it is."""
        return self._layer.busy

    def act(self, action: Action, cell: Cell) -> None:
        self.stir()
        self._move(action, cell)

    def mark(self, cell: Cell) -> None:
        if cell in self.match.game.grid:
            self.act(next_mark(self.match.game, cell, self.settings.marks), cell)

    def point(self, x: int, y: int) -> None:
        """The pointer has moved to here, in `TRAIL_UNITS` from the field's corner."""
        self.stir()
        self.match.point(x, y)

    def pause(self) -> None:
        self.stir()
        self._pause_when_dealt = self.dealing
        self.match.pause()
        self._keeper.save_clock(self.match)

    def resume(self) -> None:
        self.stir()
        self._pause_when_dealt = False
        self.match.resume()
        self._note_overlay()

    @property
    def can_undo(self) -> bool:
        displaced = self._set_aside is not None or self._may_recall
        return self.dealing or self.match.can_undo or (displaced and not self.match.paused)

    @property
    def can_redo(self) -> bool:
        return self.match.can_redo and not self.dealing

    def undo(self) -> None:
        """Take back a move or, with none left, the new game that displaced an unfinished one.

        While a board is being found, the move to take back is the click that asked for it.
        """
        self.stir()
        if self.dealing:
            self._layer.drop()
        elif self.match.can_undo:
            self._alter(self.match.undo)
        elif self.can_undo:
            self._bring_back(self._set_aside or self._recalled(abandoned=True))

    def redo(self) -> None:
        self.stir()
        if self.can_redo:
            self._alter(self.match.redo)

    @property
    def summary(self) -> list[str]:
        """Lines about a game that is over, or about a board that is slow to be found."""
        if self.dealing and self._clock() - self._dealing_since >= _DEALING_QUIET_MS:
            return [dealing_text(self._layer.fraction)]
        figures = self._keeper.figures_of(self.match.game)
        if figures and figures.won and self.match.record.aids:
            excuse = tr("With help, an undo or a known board, a win sets no best time.")
            return [excuse, summary_text(figures)]
        return [summary_text(figures)] if figures else []

    # Help

    @property
    def advice(self) -> Advice | None:
        return None if self.match.paused else self._adviser.advice

    @property
    def odds(self) -> Analysis | None:
        """Ask it for `probability(cell)`. None unless shown, under way and worked out."""
        return None if self.match.paused else self._adviser.odds

    @property
    def showing_odds(self) -> bool:
        return self._adviser.showing_odds

    def hint(self) -> None:
        self.stir()
        if not (self.match.paused or self.match.game.over or self.dealing):
            self._adviser.hint(self.match.game)
            if self.match.under_way:
                self._note(Aid.HINT)

    def show_odds(self, show: bool) -> None:
        self._adviser.show_odds(show, self.match.game)
        self._note_overlay()

    @property
    def ghost(self) -> Apparition | None:
        return self._ghost.apparition

    @property
    def ghost_on(self) -> bool:
        return self._ghost.on

    def set_ghost(self, on: bool) -> None:
        self._ghost.switch(on)

    def hold(self, held: bool) -> None:
        """Say whether a button is down or a dialog is open. The ghost stays away meanwhile."""
        self._ghost.hold(held)

    def stir(self) -> None:
        """Report input of any kind: it sends the ghost away."""
        self._ghost.stir()

    def _begin(self, request: Request) -> None:
        saved = self._recalled(abandoned=False)
        if saved and not request.wants_new_game:
            self._seat(Match(saved.record, self._clock, saved.elapsed_ms), saved.keeper)
            return
        self._set_aside = saved  # It stays suspended too, so the next plain start can find it.
        size = request.size or request.default_size or self.settings.size or self.levels[0].size
        if request.code:
            record = dealing.coded_board(request.code)
        else:
            record = self._dealer.next_record(size, self.settings.first_click)
        self._seat(Match(record, self._clock), self._new_keeper())
        if request.code:
            self._open_start(request.code)

    def _bring_back(self, displaced: _SetAside | None) -> None:
        self._set_aside, self._may_recall = None, False
        if displaced:
            record, elapsed_ms, keeper = displaced
            record.aids |= Aid.UNDO
            self._seat(Match(record, self._clock, elapsed_ms), keeper)
            self.resume()
            keeper.save(self.match)

    def _recalled(self, abandoned: bool) -> _SetAside | None:
        saved = self._store.suspended.latest(abandoned)
        return _SetAside(saved.record, saved.elapsed_ms, self._new_keeper(saved)) if saved else None

    def _deal(self, size: Size | None = None) -> None:
        size, self._next_size = size or self.next_size, None
        self._replace(self._dealer.next_record(size, self.settings.first_click))

    def _play_known(self, record: Record) -> None:
        self.stir()
        if record.size != self.match.record.size or record.field != self.match.record.field:
            self._dealer = dealing.Dealer()
        self._replace(record)

    def _replace(self, record: Record) -> None:
        old = self.match
        if old.under_way:
            self._set_aside = _SetAside(old.record, old.elapsed_ms, self._keeper)
            self._keeper.abandon()
        elif old.game.over:
            self._set_aside, self._may_recall = None, False
        self._seat(Match(record, self._clock), self._new_keeper())

    def _seat(self, match: Match, keeper: Keeper) -> None:
        self.match, self._keeper = match, keeper
        self._layer.drop()
        self._adviser.follow(match.game)

    def _new_keeper(self, resumed: Suspended | None = None) -> Keeper:
        return Keeper(self._store, self._background, self._scribe, resumed)

    def _open_start(self, code: gamecode.SeededCode | gamecode.BoardCode) -> None:
        if isinstance(code, gamecode.SeededCode):
            self._lay(code.start, code.rule, code.fingerprint)
        elif code.start:
            self._move(Action.OPEN, code.start)

    def _move(self, action: Action, cell: Cell) -> None:
        if self.dealing:
            return
        if self.match.needs_field(action, cell):
            self._lay(cell, self.settings.first_click)
        else:
            self._alter(partial(self.match.play, action, cell))

    def _lay(self, start: Cell, rule: FirstClick, fingerprint: int | None = None) -> None:
        record = self.match.record

        def open_start(laid: tuple[Field, FirstClick]) -> None:
            field, record.rule = laid
            if fingerprint not in (None, gamecode.fingerprint(field)):
                self._background.report(Notice(gamecode.other_version()))
            elif record.rule is not rule:
                self._background.report(Notice(tr("This board may need a guess.")))
            self.match.lay(field)
            self._move(Action.OPEN, start)
            if self._pause_when_dealt:
                self.pause()

        self._pause_when_dealt = False
        work = partial(dealing.lay, record.size, start, rule, record.seed)
        if rule is FirstClick.NO_GUESS:
            self._dealing_since = self._clock()
            self._layer.ask(work, open_start)
        else:
            open_start(work())

    def _alter(self, change: Callable[[], object]) -> None:
        """Change the match, and let the adviser and the store follow."""
        match = self.match
        before, moves = match.game, match.record.moves
        clicks = len(moves)
        change()
        if len(moves) == clicks:
            return
        if match.game is not before:
            self._adviser.follow(match.game, before, moves[-1].cell if moves else None)
        if match.game.over:
            self._keeper.finish(match, self.settings.player)
        else:
            self._keeper.save(match)
            self._note_overlay()

    def _note_overlay(self) -> None:
        if self.showing_odds and self.match.ticking:
            self._note(Aid.OVERLAY)

    def _note(self, aid: Aid) -> None:
        if aid not in self.match.record.aids:
            self.match.record.aids |= aid
            self._keeper.save(self.match)
