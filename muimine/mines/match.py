"""A game being played: its record, its present state, its clock, and undo."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from muimine.mines.field import Field
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.grid import Cell
from muimine.mines.record import Aid, Record, TrailPoint, play_all

_SAMPLE_EVERY_MS = 20
_STATES_KEPT = 64


class Match:
    """A game in progress: its record, its present position and its clock.

    `clock` is monotonic, in milliseconds. A record with a game under way begins paused.
    """

    def __init__(self, record: Record, clock: Callable[[], int], elapsed_ms: int = 0) -> None:
        self.record = record
        self._recent: deque[tuple[int, Game]] = deque(maxlen=_STATES_KEPT)
        """For the last moves that did something: the place in the record, and the state before."""
        self.game = self._replay(remembering=_STATES_KEPT)
        self.paused = self.under_way
        self._clock = clock
        self._banked_ms = max(elapsed_ms, record.moves[-1].ms if record.moves else 0)
        self._running_since: int | None = None
        self._undone: list[list[Move]] = []
        self._joined: set[int] = set()
        """The places in the record of moves that were made by one click with the move before."""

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
        self.game = self.game._replace(field=field)
        self._recent.clear()

    def play(self, action: Action, cell: Cell) -> bool:
        """Make a move and say whether it changed anything."""
        if self.paused or self.game.over or cell not in self.game.grid:
            return False
        assert not self.needs_field(action, cell)
        changed = self._apply(action, cell)
        if changed:
            self._undone.clear()
        return changed

    def play_together(self, action: Action, cells: Sequence[Cell]) -> None:
        """Make moves that each change something, and that one undo takes back."""
        if not (self.paused or self.game.over):
            self._undone.clear()
            self._apply_together(action, cells)

    def point(self, x: int, y: int) -> None:
        """Note where the pointer is, in `TRAIL_UNITS`."""
        trail, ms = self.record.trail, self.elapsed_ms
        if self.ticking and (not trail or ms - trail[-1].ms >= _SAMPLE_EVERY_MS):
            trail.append(TrailPoint(ms, x, y))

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
        undone = [self._take_back()]
        while len(self.record.moves) in self._joined:
            self._joined.remove(len(self.record.moves))
            undone.insert(0, self._take_back())
        self._undone.append(undone)
        self.record.aids |= Aid.UNDO
        self._settle_clock(self.elapsed_ms)

    def redo(self) -> None:
        if self.can_redo:
            moves = self._undone.pop()
            self._apply_together(moves[0].action, [move.cell for move in moves])

    def _apply_together(self, action: Action, cells: Sequence[Cell]) -> None:
        first = len(self.record.moves)
        self._joined.update(range(first + 1, first + len(cells)))
        for cell in cells:
            self._apply(action, cell)

    def _take_back(self) -> Move:
        moves, reach = self.record.moves, _STATES_KEPT
        while not self._recent:
            self._replay(remembering=reach)
            reach *= 8
        place, self.game = self._recent.pop()
        move = moves[place]
        del moves[place:]
        return move

    def _apply(self, action: Action, cell: Cell) -> bool:
        ms, before = self.elapsed_ms, self.game
        self.record.moves.append(Move(ms, action, cell))
        self.game = self._step(before, len(self.record.moves) - 1)
        self._settle_clock(ms)
        return self.game is not before

    def _replay(self, remembering: int) -> Game:
        """The record's outcome. The states before so many of its last moves are kept for undo."""
        moves = self.record.moves
        since = max(0, len(moves) - remembering)
        game = play_all(self.record.outset(), moves[:since])
        for place in range(since, len(moves)):
            game = self._step(game, place)
        return game

    def _step(self, game: Game, place: int) -> Game:
        _, action, cell = self.record.moves[place]
        after = play(game, action, cell)
        if after is not game:
            self._recent.append((place, game))
        return after

    def _settle_clock(self, ms: int) -> None:
        """Start the clock, or stop it at `ms`, as the state of the game now requires."""
        if self.under_way and not self.paused:
            if not self.ticking:
                self._running_since = self._clock()
        else:
            self._banked_ms, self._running_since = ms, None
