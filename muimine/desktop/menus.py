"""The Game, Level, View and MUI menus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from muimine.desktop.fitted_window import FittedWindow
from muimine.errors import Problem
from muimine.i18n import tr, tr_name
from muimine.mines.field import FirstClick
from muimine.mui import font
from muimine.mui.menu import SEPARATOR, Item
from muimine.mui.text import shorten
from muimine.store.settings import AUTOMATIC, FIT

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop

_LEVEL_KEYS = "1234567890"
_LEVELS_IN_A_MENU = 20
_LONGEST_NAME = 32 * font.WIDTH


def build(desktop: Desktop) -> list[Item]:
    game, levels, view, mui = _game(desktop), _levels(desktop), _view(desktop), _mui(desktop)
    if desktop.screen.blocked:
        game, levels, view, mui = map(_disabled, (game, levels, view, mui))
    # i18n: One letter, typed with Ctrl. Best left as it is.
    quit_key = tr("Q", context="shortcut for Quit")
    return [
        Item(tr("Game"), items=[*game, SEPARATOR, _item(tr("Quit"), desktop.quit, quit_key)]),
        Item(tr("Level"), items=levels),
        # i18n: A menu's title, as a noun. It holds Full Screen, Zoom In and Zoom Out.
        Item(tr("View"), items=view),
        Item(tr("MUI"), items=mui),
    ]


def opener(desktop: Desktop, module: str, kind: str) -> Callable[[], object]:
    """Opens a window whose module is imported only then, so that the game starts sooner."""
    return lambda: desktop.show(getattr(import_module(f"muimine.desktop.{module}"), kind))


def _game(desktop: Desktop) -> list[Item]:
    table, window = desktop.table, partial(opener, desktop)
    return [
        _item(
            tr("Start New Game"), desktop.new_game, tr("S", context="shortcut for Start New Game")
        ),
        _item(
            tr("Pause"),
            desktop.game.toggle_pause,
            tr("P", context="shortcut for Pause"),
            table.match.paused,
            table.match.under_way,
        ),
        _item(
            tr("Undo"),
            partial(desktop.play, table.undo),
            tr("Z", context="shortcut for Undo"),
            enabled=table.can_undo,
        ),
        _item(
            tr("Redo"),
            partial(desktop.play, table.redo),
            tr("Y", context="shortcut for Redo"),
            enabled=table.can_redo,
        ),
        SEPARATOR,
        Item(tr("Board"), items=_board(desktop)),
        Item(tr("Assistance"), items=_assistance(desktop)),
        Item(tr("Options"), items=_options(desktop)),
        SEPARATOR,
        _item(
            tr("Show Best Times..."),
            window("best_times", "BestTimesWindow"),
            tr("B", context="shortcut for Show Best Times"),
        ),
        Item(tr("Statistics..."), window("statistics_window", "StatisticsWindow")),
        _item(
            tr("Setup Levels..."),
            window("level_editor", "LevelEditor"),
            tr("L", context="shortcut for Setup Levels"),
        ),
        _item(
            tr("Setup Imagery..."),
            window("imagery_window", "ImageryWindow"),
            # i18n: One letter, typed with Ctrl. Best left as it is.
            tr("G", context="shortcut for Setup Imagery"),
        ),
        # i18n: A menu item: write all of the user's data to one file.
        Item(tr("Back Up..."), window("backup_window", "BackupWindow")),
        SEPARATOR,
        Item(tr("Cursor Maze"), window("maze_window", "MazeWindow")),
        SEPARATOR,
        Item(tr("Controls..."), window("controls", "ControlsWindow")),
        _item(
            tr("Program Info..."),
            window("about", "ProgramInfo"),
            tr("I", context="shortcut for Program Info"),
        ),
    ]


def _board(desktop: Desktop) -> list[Item]:
    table = desktop.table
    return [
        _item(
            tr("Play This Board Again"),
            partial(desktop.play, table.retry),
            tr("R", context="shortcut for Play This Board Again"),
            enabled=table.can_retry,
        ),
        _item(
            tr("Copy Game Code"),
            partial(_copy_code, desktop),
            tr("C", context="shortcut for Copy Game Code"),
            enabled=table.can_retry,
        ),
        _item(
            tr("Paste Game Code"),
            partial(_paste_code, desktop),
            tr("V", context="shortcut for Paste Game Code"),
        ),
        Item(tr("Watch Replay"), partial(_watch_replay, desktop), enabled=table.match.game.over),
    ]


def _assistance(desktop: Desktop) -> list[Item]:
    table, odds, ghost = desktop.table, desktop.table.showing_odds, desktop.table.ghost_on
    return [
        _item(
            tr("Hint"),
            partial(desktop.play, desktop.game.hint),
            tr("H", context="shortcut for Hint"),
            enabled=not table.match.game.over,
        ),
        _item(
            tr("Probabilities"),
            partial(table.show_odds, not odds),
            tr("O", context="shortcut for Probabilities"),
            odds,
        ),
        # i18n: A creature that plays by itself when the player is idle.
        Item(tr("Ghost"), partial(table.set_ghost, not ghost), ticked=ghost),
    ]


def _options(desktop: Desktop) -> list[Item]:
    settings = desktop.settings
    rules = {
        FirstClick.ANY: tr("First Click: Any"),
        FirstClick.SAFE: tr("First Click: Safe"),
        FirstClick.OPENING: tr("First Click: Opening"),
        FirstClick.NO_GUESS: tr("First Click: No Guess"),
    }
    return [
        *(
            Item(
                label,
                partial(desktop.change, first_click=rule),
                ticked=rule is settings.first_click,
            )
            for rule, label in rules.items()
        ),
        SEPARATOR,
        Item(
            tr("Question Marks"),
            partial(desktop.change, marks=not settings.marks),
            ticked=settings.marks,
        ),
        Item(
            # i18n: To chord is to open the neighbours of a number whose mines are all flagged.
            tr("Left Click Chords"),
            partial(desktop.change, left_chords=not settings.left_chords),
            ticked=settings.left_chords,
        ),
    ]


def _levels(desktop: Desktop) -> list[Item]:
    current = desktop.table.match.record.size
    items = [
        Item(
            shorten(tr_name(name), _LONGEST_NAME),
            partial(desktop.new_game, size),
            _LEVEL_KEYS[n : n + 1],
            size == current,
        )
        for n, (name, size) in enumerate(desktop.table.levels)
    ]
    for first in reversed(range(_LEVELS_IN_A_MENU, len(items), _LEVELS_IN_A_MENU)):
        # i18n: Leads to the rest of a long list of levels.
        items[first:] = [Item(tr("More"), items=items[first:])]
    return items


def _view(desktop: Desktop) -> list[Item]:
    """The items for zooming act on the active window, or else the frontmost that can zoom."""
    screen = desktop.screen
    fitted = [each for each in (*screen.windows, screen.active) if isinstance(each, FittedWindow)]
    window = fitted[-1] if fitted else desktop.game
    sizes = [
        # i18n: In the View menu: make the field's cells larger.
        Item(tr("Zoom In"), partial(window.zoom_by, 1), "+"),
        # i18n: In the View menu: make the field's cells smaller.
        Item(tr("Zoom Out"), partial(window.zoom_by, -1), "-"),
        # i18n: In the View menu: make the field as large as the screen allows.
        Item(tr("Zoom to Fit"), window.zoom, ticked=window.wanted == FIT),
        Item(
            # i18n: In the View menu: let the game choose the size of the field's cells.
            tr("Automatic Size"),
            partial(window.resize_contents, AUTOMATIC),
            ticked=window.wanted == AUTOMATIC,
        ),
    ]
    full_screen = _item(
        # i18n: In the View menu: fill the whole monitor.
        tr("Full Screen"),
        desktop.toggle_full_screen,
        # i18n: One letter, typed with Ctrl. Best left as it is.
        tr("F", context="shortcut for Full Screen"),
        screen.full_screen,
    )
    return [full_screen, SEPARATOR, *(sizes if fitted else _disabled(sizes))]


def _mui(desktop: Desktop) -> list[Item]:
    return [
        Item(tr("About MUI..."), opener(desktop, "about", "AboutMui")),
        Item(tr("MUI Settings..."), opener(desktop, "settings_window", "SettingsWindow")),
    ]


def _item(
    label: str,
    action: Callable[[], object],
    shortcut: str,
    ticked: bool | None = None,
    enabled: bool = True,
) -> Item:
    """An item with a shortcut from the catalog, where a blank means none."""
    return Item(label, action, shortcut.strip()[:1], ticked, enabled)


def _disabled(items: Sequence[Item]) -> list[Item]:
    return [
        item if item is SEPARATOR else item._replace(enabled=False, items=_disabled(item.items))
        for item in items
    ]


def _watch_replay(desktop: Desktop) -> None:
    from muimine.desktop.replay_window import watch_last_game

    watch_last_game(desktop)


def _copy_code(desktop: Desktop) -> None:
    if code := desktop.table.game_code():
        desktop.screen.clipboard.write(code)
        # i18n: {code} is a game code: letters and digits that stand for a board.
        desktop.notify(tr("Copied: {code}", code=shorten(code, 2 * _LONGEST_NAME)))


def _paste_code(desktop: Desktop) -> None:
    try:
        desktop.play(partial(desktop.table.play_code, desktop.screen.clipboard.read()))
    except Problem as problem:
        desktop.tell(str(problem))
