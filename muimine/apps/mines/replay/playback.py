"""How far a replay has been played, and how fast it is going."""

from __future__ import annotations

from collections.abc import Callable

from muimine.formats.replays.replay import Replay
from muimine.mines.game import Game, Move
from muimine.mines.record import play_all
from muimine.mui.geometry import clamp
from muimine.timers import Job

# A move costs about as much as its field is wide, but never less than on a field of this width.
_LEAST_WIDTH = 100
_COLUMNS_IN_A_SLICE = 80_000


class Playback:
    """A moment in a replay, which moves with the clock while it plays. It calls `changed` then.

    Several moves can share a time, so a moment is both `ms` and a count of `moves_made`.
    """

    def __init__(self, replay: Replay, clock: Callable[[], int], changed: Job) -> None:
        self._changed = changed
        self.end_ms = replay.ms
        self.ms = self.moves_made = 0
        self.speed = 1.0
        self._moves = replay.record.moves
        self._timeline = replay.timeline
        self._slice = _COLUMNS_IN_A_SLICE // max(_LEAST_WIDTH, replay.record.size.width)
        self._shown = 0, self._timeline.game_after(0)
        self._clock = clock
        self._anchor: tuple[int, int] | None = None
        """While playing: the clock and `ms` when it last set off."""

    @property
    def playing(self) -> bool:
        return self._anchor is not None

    @property
    def game(self) -> Game:
        """The same object for as long as it holds. Until `prepared`, it may lag behind."""
        count, (shown, game) = min(self.moves_made, self._timeline.ready), self._shown
        if count == shown + 1:
            self._shown = count, play_all(game, self._moves[shown:count])
        elif count != shown:
            self._shown = count, self._timeline.game_after(count)
        return self._shown[1]

    @property
    def prepared(self) -> bool:
        return self._timeline.ready == len(self._moves)

    @property
    def last_move(self) -> Move | None:
        return self._moves[self.moves_made - 1] if self.moves_made else None

    def prepare(self) -> None:
        """Work through a few milliseconds' worth of moves: all of any ordinary game."""
        self._timeline.prepare(self._timeline.ready + self._slice)
        self._changed()

    def toggle(self) -> None:
        """Pause, or play: from the start if the end has been reached."""
        self._changed()
        if self.playing:
            self._anchor = None
            return
        if self._at_end:
            self.rewind()
        self._anchor = self._clock(), self.ms

    def advance(self) -> None:
        """Catch up with the clock."""
        if self._anchor:
            since, ms = self._anchor
            self._go_to(ms + int((self._clock() - since) * self.speed))

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._set_off_again()

    def seek(self, ms: int) -> None:
        self._go_to(ms)
        self._set_off_again()

    def step(self, moves: int) -> None:
        """Pause, so many moves later or earlier."""
        self._anchor = None
        self.moves_made = clamp(self.moves_made + moves, 0, len(self._moves))
        self.ms = self.last_move.ms if self.last_move else 0
        self._changed()

    def rewind(self) -> None:
        self.step(-self.moves_made)

    @property
    def _at_end(self) -> bool:
        return (self.ms, self.moves_made) == (self.end_ms, len(self._moves))

    def _go_to(self, ms: int) -> None:
        self.ms = clamp(ms, 0, self.end_ms)
        self.moves_made = self._timeline.moves_by(self.ms)
        if self._at_end:
            self._anchor = None
        self._changed()

    def _set_off_again(self) -> None:
        if self._anchor:
            self._anchor = self._clock(), self.ms
