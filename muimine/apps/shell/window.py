"""The Shell's window."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial

from muimine import progress
from muimine.apps.shell.grid import TextGrid
from muimine.apps.shell.interpreter import Exit, Interpreter
from muimine.apps.shell.line import CommandLine
from muimine.apps.shell.prompt import CommandPrompt
from muimine.apps.shell.transcript import MOST_LINES
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.core.events import Key
from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.border import Part
from muimine.textui.commands import Outcome
from muimine.textui.events import FUNCTION_KEYS, Click, ClickKind, Input, SpecialKey
from muimine.textui.layouts import keystrokes
from muimine.textui.page import Colour, Style, paragraph
from muimine.textui.scene import Scene
from muimine.workbench.application import Application
from muimine.workbench.window import AppWindow

_SPECIAL_KEYS = {
    "left": SpecialKey.LEFT,
    "right": SpecialKey.RIGHT,
    "up": SpecialKey.UP,
    "down": SpecialKey.DOWN,
    "home": SpecialKey.HOME,
    "end": SpecialKey.END,
    "pageup": SpecialKey.PAGE_UP,
    "pagedown": SpecialKey.PAGE_DOWN,
    "return": SpecialKey.ENTER,
    "escape": SpecialKey.ESCAPE,
    "backspace": SpecialKey.BACKSPACE,
    **{f"f{number}": key for number, key in FUNCTION_KEYS.items()},
}
_WHEEL_ROWS = {ClickKind.WHEEL_UP: -3, ClickKind.WHEEL_DOWN: 3}
_PROBLEM = Style(Colour.RED)
# The click that brings the window forward must not also land on a field that was hidden till then.
_BLIND_MS = 200


class ShellWindow(AppWindow):
    """Shows the prompt or, while one is running, a text game."""

    name = "shell"
    gadgets = frozenset({Part.CLOSE, Part.ZOOM, Part.DEPTH, Part.SIZE})
    margin = Extent(2, 2)

    def __init__(
        self, app: Application, line: CommandLine, interpreter: Callable[[], Interpreter]
    ) -> None:
        super().__init__(app)
        self.scene: Scene | None = None
        self.last_line = ""
        self.prompt = CommandPrompt(line, interpreter, self._run_line)
        self._interpreter = interpreter
        self._attended = False
        """Whether the game has been told that the player is looking at it."""
        self._blind_until = 0
        self._before_zoom: Rect | None = None
        # i18n: The Shell's first line. Keep the words help and term as they are.
        self.prompt.transcript.print([tr("Type help for the commands, or term to play.")])

    @property
    def room(self) -> Rect:
        """Where 80 columns take the screen's whole width, the side borders hang over its edges."""
        room = self.screen.room
        return room.inset(min(0, (room.width - self.wish().width) // 2), 0)

    def wish(self) -> Extent:
        return self.limits().usual

    def build(self) -> None:
        self.grid = TextGrid(self._click)
        self.set_content("AmigaShell", self.grid)

    def opened(self) -> None:
        self.watch(self.screen.changed)

    def update(self) -> None:
        if self.scene and self.scene.finished:
            self.end_game()
        self._follow_attention(self.active and self.screen.focused)
        page = self.grid.blank_page()
        if self.scene is None:
            self.prompt.draw(page)
        elif self.scene.fits(page):
            self.scene.draw(page)
        else:
            # i18n: {size} is columns by rows, such as 80x24.
            text = tr("The window is too small. Enlarge it to {size}.", size=self.scene.least_size)
            page.put_lines(0, 0, paragraph(text, page.width))
        self.grid.show(page)

    def run(self, line: str, command: Callable[[], Outcome]) -> None:
        """Carry out the command that `line` stands for, in place of any game."""
        self.end_game()
        self.last_line = line
        self.notices.with_progress(line, partial(_work_out, command), self._take)

    def end_game(self) -> None:
        if scene := self.scene:
            self.scene = None
            scene.close()
            self.prompt.transcript.print(scene.output.splitlines())
            self.update_soon()

    def key(self, event: Key) -> bool:
        if self.scene is None:
            used = self.prompt.key(event)
        else:
            special = _SPECIAL_KEYS.get(event.name)
            inputs: list[Input] = (
                [special] if special else [*filter(str.isprintable, keystrokes(event.text))]
            )
            for given in inputs:
                self._pass_on(given)
            used = bool(inputs)
        self.update_soon()
        return used

    def activated(self, active: bool) -> None:
        """At once, since the window that comes forward next may show the same game."""
        self._blind_until = self.screen.clock() + _BLIND_MS
        self._follow_attention(active)

    def close(self) -> None:
        self.end_game()
        super().close()

    def zoom(self) -> None:
        """Fill the screen, or go back to the size and place from before."""
        before, self._before_zoom = self._before_zoom, None
        if before is None:
            before, self._before_zoom = self.room, self.rect
        self.size_dragged(before)

    def dragged(self) -> None:
        self._before_zoom = None
        super().dragged()

    def screen_resized(self, before: Rect) -> None:
        if self._before_zoom is None:
            super().screen_resized(before)
        else:
            self.lay_out(self.room)

    def _run_line(self, line: str) -> None:
        self.run(line, partial(self._interpreter().run, line))

    def _take(self, outcome: Outcome | Problem | Exit) -> None:
        if isinstance(outcome, Exit):
            self.close()
        elif isinstance(outcome, Problem):
            self.prompt.transcript.print(str(outcome).splitlines(), _PROBLEM)
        elif not callable(outcome):
            self.prompt.transcript.print(outcome)
        elif self.is_open:
            self.scene, self._attended = outcome(), True
            self.scene.changed.connect(self.update_soon)
            if not self.scene.fits(self.grid.blank_page()):
                self.sized_by_user = False
                self.refit()
        self.update_soon()

    def _follow_attention(self, active: bool) -> None:
        """A game's time stands still unless it is in front, whole, and under no menu."""
        if scene := self.scene:
            attended = active and not self.screen.popup and scene.fits(self.grid.blank_page())
            if attended != self._attended:
                self._attended = attended
                (scene.show if attended else scene.hide)()

    def _click(self, click: Click) -> None:
        if self.scene is None:
            self.prompt.transcript.scroll(_WHEEL_ROWS.get(click.button, 0))
        elif self.scene.uses_mouse and self.screen.clock() >= self._blind_until:
            self._pass_on(click)
        self.update_soon()

    def _pass_on(self, given: Input) -> None:
        if self.scene:
            self.scene.receive(given, self._attended)


def _work_out(command: Callable[[], Outcome]) -> Outcome | Problem | Exit:
    """On another thread. Of a long report, only as much is kept as the transcript would keep."""
    try:
        outcome = command()
        progress.check()
        return outcome if callable(outcome) else deque(outcome, maxlen=MOST_LINES)
    except (Problem, Exit) as ending:
        return ending
