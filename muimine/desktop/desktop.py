"""The program on the screen: it owns the table, opens the windows, and keeps them up to date."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from muimine import __version__, i18n
from muimine.content.levels import load_levels
from muimine.content.skins.imagery import Choice, Imagery, load_imagery
from muimine.content.translations import load_translation
from muimine.desktop import menus
from muimine.desktop.app_window import AppWindow
from muimine.desktop.art import picture
from muimine.desktop.game_window import GameWindow
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mines.level import Level, Size
from muimine.mui.backdrop import Backdrop, Icon
from muimine.mui.bubbles import NOTE_ROOM
from muimine.mui.client import Client, Place
from muimine.mui.events import Drop, Event, Focus, Key, Leave
from muimine.mui.menu import Item
from muimine.mui.pens import PEN_SETS, make_pens
from muimine.mui.screen import Screen
from muimine.play.events import NewBest, Notice
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.store.settings import SKIN_KEYS, Settings
from muimine.store.store import Store

if TYPE_CHECKING:
    from muimine.play.events import Event as TableEvent

_Window = TypeVar("_Window", bound=AppWindow)
_NOTICE_MS = 6000
_REST_MS = 500


class Desktop(Client):
    """`warn` repeats on standard error what a requester says. `inline` is as for a Table."""

    def __init__(
        self,
        screen: Screen,
        store: Store,
        levels: list[Level],
        request: Request,
        warn: Callable[[object], None],
        inline: bool = False,
    ) -> None:
        self.screen = screen
        self.store = store
        self.flags = request.overrides
        self.table = Table(store, levels, request, screen.clock, lambda: screen.wake(), inline)
        self._warn = warn
        self._notice = ""
        self._unsaved: dict[str, Any] = {}
        self._told_of_scale = False
        screen.full_screen = self.settings.full_screen
        screen.place = Place.from_text(self.settings.window)
        self.imagery, problems = self._load_imagery()
        self.game = GameWindow(self)
        screen.client = self
        self._dress()
        self.game.open()
        self.complain(*problems)
        self.settle()

    @property
    def settings(self) -> Settings:
        return self.table.settings

    # For windows and menus

    def show(self, kind: type[_Window]) -> _Window:
        """Open the one window of this kind, or bring it forward."""
        window = self.find(kind) or kind(self)
        window.open()
        return window

    def find(self, kind: type[_Window]) -> _Window | None:
        return next((window for window in self.screen.windows if isinstance(window, kind)), None)

    def new_game(self, size: Size | None = None) -> None:
        self.play(lambda: self.table.new_game(size))

    def play(self, deal: Callable[[], object]) -> None:
        """Do something to the game with its window in front."""
        self._notice = ""
        self.game.open()
        deal()

    def change(self, *, save: bool = True, reread: bool = False, **settings: Any) -> None:
        """Change settings, for good or for this run. `reread` says that files have changed too."""
        before = self.settings
        if save:
            self.table.change(**settings)
        else:
            self.table.settings = self.settings._replace(**settings)
        if (
            reread
            or self.settings.language != before.language
            or skin_choice(self.settings) != skin_choice(before)
        ):
            self._reload_looks()
        else:
            self._dress()

    def remember(self, **settings: Any) -> None:
        """Change settings that a drag alters many times a second, and save them once it rests."""
        self.table.settings = self.settings._replace(**settings)
        self._unsaved |= settings
        self.screen.timers.after(_REST_MS, self._save_remembered)

    def toggle_full_screen(self) -> None:
        self.screen.full_screen = not self.screen.full_screen

    def reload(self) -> None:
        """Read the levels, skins and catalogs from disk again."""
        self.table.levels, problem = load_levels()
        self._reload_looks()
        self.complain(*filter(None, [problem]))

    def rebuild(self) -> None:
        for window in list(self.screen.windows):
            if isinstance(window, AppWindow):
                window.build()

    def notify(self, text: str) -> None:
        """Say something at the edge of the screen for a few seconds."""
        self._notice = text
        self.screen.timers.after(_NOTICE_MS, self._end_notice)

    def tell(self, message: str) -> None:
        from muimine.desktop.requesters import tell

        tell(self.screen, message)

    def complain(self, *problems: Problem) -> None:
        for problem in problems:
            self._warn(problem)
        if problems:
            self.tell("\n\n".join(map(str, problems)))

    def quit(self) -> None:
        for window in reversed(self.screen.windows):
            window.close()
        self._save_remembered()
        self.table.close()
        self.screen.finished = True

    # For the screen

    def menus(self) -> Sequence[Item]:
        return menus.build(self)

    def traps_right_button(self) -> bool:
        return self.game.traps_right_button

    def observe(self, event: Event) -> bool:
        if not isinstance(event, Focus | Leave):
            self.table.stir()
        if isinstance(self.screen.active, AppWindow):
            self.screen.active.observe(event)
        match event:
            case Drop(paths):
                from muimine.desktop.drops import take_files

                take_files(self, paths)
            case Key("f5", repeat=False):
                self.reload()
            case Key("f11", repeat=False):
                self.toggle_full_screen()
            case Key("f1", repeat=False) if not self.screen.blocked:
                menus.opener(self, "controls", "ControlsWindow")()
            case _:
                return False
        return True

    def settle(self) -> None:
        screen, table = self.screen, self.table
        if screen.finished:
            return
        table.hold(screen.dragging or screen.popup is not None or not self.game.active)
        for event in table.poll():
            self._hear(event)
        self._follow_host()
        for window in list(screen.windows):
            if isinstance(window, AppWindow):
                window.refresh()
        screen.set_bar_text(f"MUIMine {__version__}   {self._button_advice()}")
        screen.note_text = self._notice or self._remark()
        if (wait_ms := table.due_ms()) is None:
            screen.timers.cancel(_wake)
        else:
            screen.timers.after(wait_ms, _wake)

    def fail(self, error: Exception) -> None:
        from muimine.desktop.guru import meditate

        meditate(self, error, self._warn)

    def _follow_host(self) -> None:
        screen, settings = self.screen, self.settings
        if screen.full_screen != settings.full_screen:
            self.remember(full_screen=screen.full_screen)
        if screen.place and str(screen.place) != settings.window:
            self.remember(window=str(screen.place))
        if screen.scale_refused and not self._told_of_scale:
            # i18n: {scale} is how many times the screen is enlarged, such as 2.
            self.notify(tr("The window has room only for scale {scale}.", scale=screen.scale))
        self._told_of_scale = screen.scale_refused

    def _save_remembered(self) -> None:
        self.screen.timers.cancel(self._save_remembered)
        if self._unsaved:
            self.table.change(**self._unsaved)
            self._unsaved = {}

    def _hear(self, event: TableEvent) -> None:
        if isinstance(event, NewBest):
            from muimine.desktop.name_prompt import NamePrompt

            NamePrompt(self, event).open(over=self.game)
        elif isinstance(event, Notice):
            self.notify(event.text)
        else:
            self.tell(event.text)

    def _button_advice(self) -> str:
        if self.traps_right_button():
            # i18n: In the screen bar; at most 62 characters.
            return tr("The right button flags; click here for menus")
        # i18n: In the screen bar; at most 62 characters.
        return tr("Hold the right button for menus")

    def _remark(self) -> str:
        """That of the window in front, or else the game's if there is room for it."""
        screen = self.screen
        if isinstance(screen.active, AppWindow) and (remark := screen.active.remark()):
            return remark
        foot = screen.room.bottom - NOTE_ROOM
        others = (window for window in screen.windows if window is not self.game)
        crowded = any(window.rect.bottom > foot for window in others)
        return self.game.remark() if self.game.is_open and not crowded else ""

    def _end_notice(self) -> None:
        self._notice = ""

    def _reload_looks(self) -> None:
        from muimine.desktop.progress_window import run_with_progress

        translation, problems = load_translation(self.settings.language)
        i18n.use(translation)

        def show(loaded: tuple[Imagery, list[Problem]]) -> None:
            self.imagery, more = loaded
            self._dress()
            self.rebuild()
            self.complain(*problems, *more)

        as_before = partial(show, (self.imagery, []))
        run_with_progress(self, tr("Setup Imagery"), self._load_imagery, show, as_before)

    def _load_imagery(self) -> tuple[Imagery, list[Problem]]:
        return load_imagery(skin_choice(self.settings))

    def _dress(self) -> None:
        screen, settings = self.screen, self.settings
        screen.chosen_scale = settings.scale
        screen.help.enabled = settings.bubble_help
        open_maze = menus.opener(self, "maze_window", "MazeWindow")
        icons = [
            Icon(picture("game_icon"), "MUIMine", self.game.open),
            Icon(picture("maze_icon"), tr("Cursor Maze"), open_maze),
        ]
        screen.backdrop = Backdrop(picture("backdrop"), icons)
        screen.set_pens(make_pens(PEN_SETS.get(settings.pens, self.imagery.pens)))


def whole_skin(spec: str) -> dict[str, Any]:
    """The settings that take every strip from one skin."""
    return dict.fromkeys(SKIN_KEYS, "") | {"skin": spec}


def skin_choice(settings: Settings) -> Choice:
    return Choice(*(getattr(settings, key) for key in SKIN_KEYS))


def _wake() -> None:
    """A timer that needs do nothing: the screen calls `settle` after any timer."""
