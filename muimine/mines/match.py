"""A game being played: its record, its present state, its clock, and undo."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from muimine.mines.field import Field
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.grid import Cell
from muimine.mines.record import Aid, Record, Sample

_SAMPLE_EVERY_MS = 20


class Match:
    """`clock` is monotonic, in milliseconds. A record with a game under way begins paused."""

    def __init__(self, record: Record, clock: Callable[[], int], elapsed_ms: int = 0) -> None:
        self.record = record
        self.game = record.outcome()
        self.paused = self.under_way
        self._clock = clock
        self._banked_ms = max(elapsed_ms, record.moves[-1].ms if record.moves else 0)
        self._running_since: int | None = None
        self._undone: list[Move] = []

    @property
    def under_way(self) -> bool:
        return bool(self.game.opened) and not self.game.over

    @property
    def ticking(self) -> bool:
        return self._running_since is not None

    @property
    def elapsed_ms(self) -> int:
        running = 0 if self._running_since is None else self._clock() - self._running_since
        return self._banked_ms + running

    @property
    def mines_left(self) -> int:
        return self.record.size.mines - self.game.flagged.bit_count()

    def needs_field(self, action: Action, cell: Cell) -> bool:
        """Whether this move is the first click, for which `lay` must be called beforehand."""
        return (
            self.record.field is None
            and action is Action.OPEN
            and cell in self.game.grid
            and not self.game.flagged & self.game.grid.bit(cell)
        )

    def lay(self, field: Field) -> None:
        self.record.field = field
        self.game = replace(self.game, field=field)

    def play(self, action: Action, cell: Cell) -> bool:
        """Make a move and say whether it changed anything."""
        if self.paused or self.game.over or cell not in self.game.grid:
            return False
        assert not self.needs_field(action, cell)
        changed = self._apply(action, cell)
        if changed:
            self._undone.clear()
        return changed

    def point(self, x: int, y: int) -> None:
        """Note where the pointer is, in `TRAIL_UNITS`."""
        trail, ms = self.record.trail, self.elapsed_ms
        if self.ticking and (not trail or ms - trail[-1].ms >= _SAMPLE_EVERY_MS):
            trail.append(Sample(ms, x, y))

    def pause(self) -> None:
        self.paused = self.under_way
        self._settle_clock(self.elapsed_ms)

    def resume(self) -> None:
        self.paused = False
        self._settle_clock(self.elapsed_ms)

    @property
    def can_undo(self) -> bool:
        return self.game != Game(self.game.field) and not self.paused

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.paused

    def undo(self) -> None:
        """Take back the last move that did something. The clock does not go back."""
        if not self.can_undo:
            return
        moves, game = self.record.moves, self.record.outset()
        place, before = 0, game
        for at, move in enumerate(moves):
            after = play(game, move.action, move.cell)
            if after is not game:
                place, before = at, game
            game = after
        self._undone.append(moves[place])
        del moves[place:]
        self.record.aids |= Aid.UNDO
        self.game = before
        self._settle_clock(self.elapsed_ms)

    def redo(self) -> None:
        if self.can_redo:
            move = self._undone.pop()
            self._apply(move.action, move.cell)

    def _apply(self, action: Action, cell: Cell) -> bool:
        ms, before = self.elapsed_ms, self.game
        self.record.moves.append(Move(ms, action, cell))
        self.game = play(before, action, cell)
        self._settle_clock(ms)
        return self.game is not before

    def _settle_clock(self, ms: int) -> None:
        """Start the clock, or stop it at `ms`, as the state of the game now requires."""
        if self.under_way and not self.paused:
            if not self.ticking:
                self._running_since = self._clock()
        else:
            self._banked_ms, self._running_since = ms, None
