"""The gadget that Cursor Maze is played on: it feeds the game its input and shows its frames."""

from __future__ import annotations

from PIL import Image

from muimine.apps.cursormaze import panels
from muimine.apps.cursormaze.attempt import Attempt
from muimine.apps.cursormaze.game import ButtonAction, MazeGame
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.paint.brushes import words_in
from muimine.apps.cursormaze.paint.stage import moving_parts, paint
from muimine.apps.cursormaze.scenes import STAGE, Title
from muimine.mui.core.events import (
    Event,
    Key,
    KeyUp,
    Leave,
    Mod,
    Motion,
    Mouse,
    Press,
    Release,
    Shift,
)
from muimine.mui.gadgets.well import Well
from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.painter import Painter
from muimine.timers import Job

_FRAME_MS = 16
_NUDGE = 1e-4
# Switching to another program can look like the pointer leaving, until the focus goes too.
_GRACE_MS = 150
_ARROWS = {"left": Vector(-1, 0), "right": Vector(1, 0), "up": Vector(0, -1), "down": Vector(0, 1)}
_COMMAND_KEYS = ("space", "return", "escape", *"123456789")


class Stage(Well):
    """Shows the game and gives it its input. It calls `changed` at every frame."""

    focusable = True
    zoom = 1.0
    """How many of the monitor's pixels make one of the maze's."""

    def __init__(self, game: MazeGame, changed: Job) -> None:
        self._changed = changed
        self._game = game
        self._picture: Image.Image | None = None
        self._moving: list[Box] = []
        self._held: panels.StageButton | None = None
        self._frame_due = False
        self._pointer_gone = False
        self._was_in_play = False

    @property
    def now(self) -> float:
        return self.screen.clock() / 1000

    @property
    def picture_size(self) -> Extent:
        return Extent(int(STAGE.width * self.zoom), int(STAGE.height * self.zoom))

    def draw(self, painter: Painter) -> None:
        self._picture = self._picture or paint(self._game, self.now, self._held)
        stage, step = self.pixels, 1 / self.zoom
        if part := stage & painter.clip:
            # The nudge keeps every sample off the edges between pixels, where rounding would make
            # a part that is repainted alone differ from the whole.
            x, y = (part.x - stage.x) * step + _NUDGE, (part.y - stage.y) * step + _NUDGE
            mapping = step, 0, x, 0, step, y
            painter.picture(
                self._picture.transform(part.extent, Image.Transform.AFFINE, mapping), part.origin
            )
        if painter.theme.on_text:
            for text, box in words_in(self._picture):
                if (ink := self._in_pixels(box)) & part:
                    painter.theme.on_text(painter, text, ink & stage, ink)

    def request_frame(self) -> None:
        """Frames keep to a fixed beat, so that a late one delays no other."""
        if not self._frame_due:
            self._frame_due = True
            self.screen.timers.after(_FRAME_MS - self.screen.clock() % _FRAME_MS, self._next_frame)

    def keep_up(self) -> None:
        """Ask for the next frame, unless nothing moves or the player has gone elsewhere."""
        if self._was_in_play and not self._in_play:
            self.interrupt()
        self._was_in_play = self._in_play
        if self._in_play and self._game.moving:
            self.request_frame()

    def interrupt(self) -> None:
        """Something other than the game has the player's attention."""
        self._pointer_gone = False
        self._game.leave(self.now)
        self._moving = []
        self.request_frame()

    def stop(self) -> None:
        self.screen.timers.cancel(self._next_frame)
        self.screen.timers.cancel(self._lose_pointer)

    def observe(self, event: Event) -> None:
        """Follow the pointer all over the screen, since a flick may end far outside the stage."""
        if not self._in_play:
            return
        match event:
            case Motion() | Press() | Release():
                self._lose_pointer()
                self._game.point(self._place, self.now)
            case Leave() if not self.screen.dragging:  # A drag goes on telling us where it is.
                self._pointer_gone = True
                self.screen.timers.after(_GRACE_MS, self._lose_pointer)
            case Shift(down):
                self._game.creep(down, self.now)
            case KeyUp(name) if name in _ARROWS:
                self._game.arrow(_ARROWS[name], False, self.now)
        self.request_frame()

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT:
            start = self._game.pad_at(self._place)
            if start is None:
                self._held = self._pointed_button()
            else:
                self._game.begin(start)
            self._track()

    def release(self, event: Release) -> None:
        if event.button is Mouse.LEFT:
            if self._held and self._held == self._pointed_button():
                self._game.act(self._held.action, self.now)
                self._track()
            self.let_go()

    def let_go(self) -> None:
        self._held = None
        self.request_frame()

    def key(self, event: Key) -> bool:
        game, now, name = self._game, self.now, event.name
        if Mod.AMIGA in event.mods or (isinstance(game.scene, Title) and name == "escape"):
            return False
        if name in _ARROWS:
            game.creep(Mod.SHIFT in event.mods, now)
            game.arrow(_ARROWS[name], True, now)
        elif name not in _COMMAND_KEYS:
            return False
        elif not event.repeat:
            self._command(name)
        self.request_frame()
        return True

    def _command(self, key: str) -> None:
        game, self._moving = self._game, []
        if key.isdigit():
            game.begin(int(key) - 1)
        elif game.running:
            game.pause(self.now)
        elif key == "escape":
            game.act(ButtonAction.MENU, self.now)
        elif buttons := panels.buttons(game):
            game.act(buttons[0].action, self.now)
            scene = game.scene
            if isinstance(scene, Attempt) and scene.begun and not scene.by_keys and game.pointer:
                game.point(game.pointer, self.now)  # It may have stayed where the pause began.

    @property
    def _in_play(self) -> bool:
        """Whether the window has the player's input, with no menu or requester over it."""
        screen = self.screen
        return screen.active is self.window and screen.focused and not screen.popup

    def _next_frame(self) -> None:
        self._game.advance(self.now)
        self._frame_due, self._picture = False, None
        self._changed()
        before, self._moving = self._moving, moving_parts(self._game)
        stage = self.pixels
        if not (before and len(before) == len(self._moving)):
            self.redraw_pixels(stage)
            return
        for old, new in zip(before, self._moving, strict=True):
            self.redraw_pixels((self._in_pixels(old) | self._in_pixels(new)) & stage)

    def _in_pixels(self, box: Box) -> Rect:
        return Rect(*(round(side * self.zoom) for side in box)).moved(*self.pixels.origin)

    def _lose_pointer(self) -> None:
        if self._pointer_gone:
            self._pointer_gone = False
            self._game.lose_pointer(self.now)
            self.request_frame()

    def _track(self) -> None:
        """The scene may have changed under a pointer that has not moved."""
        self._game.point(self._place, self.now)
        self.request_frame()

    def _pointed_button(self) -> panels.StageButton | None:
        place = self._place
        return next((each for each in panels.buttons(self._game) if each.box.holds(place)), None)

    @property
    def _place(self) -> Vector:
        """The middle of the maze's pixel that the pointer is on, so that all sizes play alike."""
        sides = zip(self.screen.pointer_pixel, self.pixels.origin, strict=True)
        return Vector(*((at - edge + 0.5) // self.zoom + 0.5 for at, edge in sides))
