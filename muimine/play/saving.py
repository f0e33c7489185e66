"""Saving one game as it is played, without making the player wait for the disk."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from muimine.background import Background
from muimine.i18n import tr
from muimine.mines.details import Details, details
from muimine.mines.game import Game
from muimine.mines.match import Match
from muimine.mines.metrics import Figures, figures
from muimine.mines.record import Aid, Record
from muimine.play.events import Notice, TableSignals
from muimine.store.daily import DailyResult
from muimine.store.packing import pack_record
from muimine.store.records import Measure, set_by_last_game
from muimine.store.store import Store, category_of
from muimine.store.suspended import GameUpdate, Lost, Suspended, Taken

_QUICKLY_MEASURED_CELLS = 1000  # The details of such a game take about 5 ms.


class GameResults(NamedTuple):
    """What has been worked out about a game that is over. It fills up in this order."""

    outcome: Game
    figures: Figures
    details: Details | None = None
    records: Sequence[Measure] = ()
    """Those that it set."""


class _Amount(NamedTuple):
    moves: int
    samples: int
    aids: Aid


class GameSaver:
    """Saves one game, and scores it when it ends.

    The public methods decide what to write; the writer's thread runs the private ones.
    """

    def __init__(
        self,
        store: Store,
        background: Background,
        signals: TableSignals,
        resumed: Suspended | None = None,
    ) -> None:
        self._store = store
        self._background = background
        self._post = background.timers.post
        self._writer = background.writer
        self._signals = signals
        self._sent = _amount(resumed.record) if resumed else None
        self._sent_ms = resumed.elapsed_ms if resumed else 0
        self._scored = resumed.scored if resumed else False
        # The writer alone writes these.
        self._ticket = resumed.ticket if resumed else None
        self._taken = False
        self._ending: GameResults | None = None
        self.daily_results: list[DailyResult] = []
        """All of them, as they stood when this game ended, if it is a daily board."""

    def ending_of(self, game: Game) -> GameResults | None:
        """None until the game is over and its figures have been worked out."""
        ending = self._ending
        return ending if ending and ending.outcome is game else None

    def save(self, match: Match) -> None:
        """Call after every change to a game that is not over: it sends only what is new."""
        record, sent, ms = match.record, self._sent, match.elapsed_ms
        if not match.under_way:
            if sent:
                self._submit(self._release)
            self._sent = None
            return
        if sent is None:
            self._submit(partial(self._begin, record.copy(), ms, self._scored))
        else:
            kept = min(sent.moves, len(record.moves))
            news = record.moves[kept:], record.trail[sent.samples :]
            self._submit(partial(self._extend, GameUpdate(kept, *news, record.aids, ms)))
        self._sent, self._sent_ms = _amount(record), ms

    def save_clock(self, match: Match) -> None:
        """Once for each second that the clock shows, and exactly when it stops."""
        ms, grain = match.elapsed_ms, 1000 if match.ticking else 1
        if match.under_way and not self._sent:
            self.save(match)  # What had been saved is lost.
        elif self._sent and ms // grain != self._sent_ms // grain:
            self._sent_ms = ms
            self._submit(partial(self._keep_clock, ms))

    def leave(self) -> None:
        """The program is ending, and the next start should resume this game."""
        if self._sent:
            self._submit(partial(self._keep_clock, self._sent_ms))

    def finish(self, match: Match, player: str) -> None:
        """Only a game's first ending counts, however often it is undone."""
        record = match.record.copy()
        if record.size.cells > _QUICKLY_MEASURED_CELLS:
            self._background.let_drawing_go_first()
        self._writer.submit(partial(self._measure, record, match.game))
        self._writer.submit(self._mention_if_taken)  # Again, or a win would seem to be ignored.
        self._submit(self._release if self._scored else partial(self._score, record, player))
        if record.day:
            self._writer.submit(self._read_daily_results)
        self._sent, self._scored = None, True

    def abandon(self) -> None:
        self._submit(self._abandon)

    def _submit(self, write: Callable[[], None]) -> None:
        def unless_taken() -> None:
            try:
                if not self._taken:
                    write()
            except Taken:
                self._taken = True
                self._mention_if_taken()
            except Lost:
                self._ticket = None
                self._post(self._forget_sent)

        self._writer.submit(unless_taken)

    def _forget_sent(self) -> None:
        """On the main thread. Whoever hears of the change has the whole game saved again."""
        self._sent = None
        self._signals.changed.emit()

    def _mention_if_taken(self) -> None:
        if self._taken:
            text = tr("This game has gone on in another copy of MUIMine, and counts there.")
            self._post(partial(self._signals.reported.emit, Notice(text)))

    def _begin(self, record: Record, ms: int, scored: bool) -> None:
        self._release()  # A late `_forget_sent` can have a game begun twice.
        self._store.daily.enter(record)
        self._ticket = self._store.suspended.begin(pack_record(record), ms, scored)

    def _extend(self, progress: GameUpdate) -> None:
        if self._ticket:
            self._ticket = self._store.suspended.extend(self._ticket, progress)

    def _keep_clock(self, ms: int) -> None:
        if self._ticket:
            self._store.suspended.keep_clock(self._ticket, ms)

    def _abandon(self) -> None:
        if self._ticket:
            self._store.suspended.abandon(self._ticket)

    def _release(self) -> None:
        ticket, self._ticket = self._ticket, None
        if ticket:
            self._store.suspended.release(ticket)

    def _measure(self, record: Record, outcome: Game) -> None:
        self._announce(ending := GameResults(outcome, figures(record, outcome)))
        self._announce(ending._replace(details=details(record)))

    def _announce(self, ending: GameResults) -> None:
        self._ending = ending
        self._post(self._signals.changed.emit)  # The front end has a summary to show.

    def _read_daily_results(self) -> None:
        self.daily_results = self._store.daily.all()
        self._post(self._signals.changed.emit)

    def _score(self, record: Record, player: str) -> None:
        ending = self._ending
        assert ending
        ticket, self._ticket = self._ticket, None
        best = self._store.score(record, ending.figures, player, ticket, ending.details)
        self._post(self._signals.scores_changed.emit)
        if best:
            self._post(partial(self._signals.reported.emit, best))
        if ending.figures.won and ending.figures.ms and not record.aids:
            records = set_by_last_game(self._store.history, category_of(record))
            self._announce(ending._replace(records=records))


def _amount(record: Record) -> _Amount:
    return _Amount(len(record.moves), len(record.trail), record.aids)
