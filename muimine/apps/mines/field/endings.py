"""Animating the end of a game. The animations are imported only once a game has ended."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from muimine.apps.mines.field.view import FieldView
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mui.theme.painter import Painter
from muimine.play.table import Table

_FRAME_MS = 16


class Animation(Protocol):
    """Something that plays on a field for a moment, and leaves it as it was."""

    duration_ms: int

    def show(self, ms: int) -> None:
        """Move on to this long after the start, and mark what must be repainted."""

    def paint(self, painter: Painter) -> None:
        """Draw whatever lies over the cells. The painter works in pixels."""

    def clear(self) -> None:
        """Take all of it off the field."""


class _Playing(NamedTuple):
    animation: Animation
    began_ms: int
    field: FieldView
    layout: object


class Endings:
    """Plays an animation on a field when a move wins or loses the game on the table."""

    def __init__(self, table: Table) -> None:
        self._preferences = table.preferences
        self._timers = table.background.timers
        self._playing: _Playing | None = None
        self._due = False
        self._last_ending: Game | None = None
        """How this game last ended, which is what Redo would bring back."""
        table.current.moved.connect(self._note_move)

    def start_if_due(self, field: FieldView) -> None:
        """Call this once the field shows the latest position."""
        if self._due and self._preferences.settings.animation and field.pixels:
            self._playing = _Playing(_animation(field), self._timers.clock(), field, _layout(field))
            self._next_frame()
        self._due = False

    def stop(self) -> None:
        """End the animation, or forget one that has yet to begin."""
        playing, self._playing, self._due = self._playing, None, False
        if playing:
            self._timers.cancel(self._next_frame)
            playing.animation.clear()

    def paint(self, painter: Painter) -> None:
        if playing := self._playing:
            playing.animation.paint(painter.in_pixels().within(playing.field.pixels))

    def _note_move(self, game: Game, before: Game | None, _: Cell | None) -> None:
        self.stop()
        if before is None:
            self._last_ending = None
        elif game.over:
            self._due, self._last_ending = game != self._last_ending, game

    def _next_frame(self) -> None:
        """Frames follow the clock, so a slow machine shows fewer of them and takes no longer."""
        assert self._playing
        animation, began_ms, field, layout = self._playing
        ms, wanted = self._timers.clock() - began_ms, self._preferences.settings.animation
        if wanted and ms < animation.duration_ms and layout == _layout(field):
            self._timers.after(_FRAME_MS, self._next_frame)
            animation.show(ms)
        else:
            self.stop()


def _layout(field: FieldView) -> object:
    """An animation is made for one view of a field, and ends if that is moved or scrolled."""
    return field.pixels, field.tile, field.corner


def _animation(field: FieldView) -> Animation:
    if fatal := field.contents.game.exploded:
        from muimine.apps.mines.field.shockwave import Shockwave

        return Shockwave(field, fatal)
    from muimine.apps.mines.field.bouncing_ball import BouncingBall

    return BouncingBall(field)
