"""The menu bar: the menus of the application in front, and then those that are always there.

The windows that items open are imported only then, so that no start waits for them.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.mui.menus.item import SEPARATOR, Item, disabled, without_shortcuts
from muimine.mui.theme.border import Part
from muimine.store.settings import AUTOMATIC, FIT
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.fitted_window import FittedWindow
from muimine.workbench.icons import clean_up_icons
from muimine.workbench.keys import bound_ctrl_keys
from muimine.workbench.window import front_application
from muimine.workbench.workbench import Workbench


def menu_bar(
    workbench: Workbench, applications: Sequence[Application], open_preferences: Job
) -> list[Item]:
    """As on the Amiga, Quit ends the first menu, whichever that is."""
    front = front_application(workbench.screen)
    own = front.menus() if front else ()
    # i18n: A menu's title, as a noun. It holds Full Screen, Zoom In and Zoom Out.
    view = Item(tr("View"), items=_view(workbench.screen))
    programs = Item("Workbench", items=_programs(workbench, applications))
    mui = [
        Item(tr("About MUI..."), partial(_about_mui, workbench)),
        Item(tr("MUI Settings..."), open_preferences),
        SEPARATOR,
        _sound(workbench),
    ]
    menus = [*own, view, programs] if own else [programs, view]
    menus.append(Item(tr("MUI"), items=mui))
    if workbench.screen.blocked:
        menus = [menu._replace(items=disabled(menu.items)) for menu in menus]
    # i18n: One letter, typed with Ctrl. Best left as it is.
    leave = Item(tr("Quit"), workbench.quit, tr("Q", context="shortcut for Quit"))
    menus[0] = menus[0]._replace(items=[*menus[0].items, SEPARATOR, leave])
    return without_shortcuts(menus, bound_ctrl_keys(workbench.settings.keys))


def toggle_full_screen(screen: Screen) -> None:
    screen.full_screen = not screen.full_screen


def _programs(workbench: Workbench, applications: Sequence[Application]) -> list[Item]:
    return [
        *(Item(app.title, app.open) for app in applications if app.icon),
        SEPARATOR,
        # i18n: A menu item: choose a replay, a board, a skin, a catalog or a backup.
        Item(tr("Open..."), partial(_open, workbench, applications)),
        # i18n: A menu item: write all of the user's data to one file.
        Item(tr("Back Up..."), partial(_back_up, workbench)),
        SEPARATOR,
        Item(
            # i18n: A menu item: put the icons back in their column.
            tr("Clean Up Icons"),
            partial(clean_up_icons, workbench, applications),
            enabled=bool(workbench.settings.icon_places),
        ),
    ]


def _view(screen: Screen) -> list[Item]:
    """The items for zooming act on the active window, or else the frontmost that can zoom."""
    full_screen = Item(
        # i18n: In the View menu: fill the whole monitor.
        tr("Full Screen"),
        partial(toggle_full_screen, screen),
        # i18n: One letter, typed with Ctrl. Best left as it is.
        tr("F", context="shortcut for Full Screen"),
        screen.full_screen,
    )
    active = screen.active
    if active and Part.ZOOM in active.gadgets and not isinstance(active, FittedWindow):
        # Not every style has a zoom gadget.
        return [full_screen, SEPARATOR, Item(tr("Zoom to Fit"), active.zoom)]
    fitted = [each for each in (*screen.windows, active) if isinstance(each, FittedWindow)]
    return [full_screen, SEPARATOR, *_zooming(fitted[-1])] if fitted else [full_screen]


def _sound(workbench: Workbench) -> Item:
    return Item(
        # i18n: A menu item, ticked unless all sound is muted.
        tr("Sound"),
        workbench.sounds.toggle,
        # i18n: One letter, typed with Ctrl. Best left as it is: on a Mac, M would minimise.
        tr("U", context="shortcut for Sound"),
        workbench.settings.sound,
    )


def _zooming(window: FittedWindow) -> list[Item]:
    return [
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


def _about_mui(workbench: Workbench) -> None:
    from muimine.workbench.about import AboutMui

    (AboutMui.find(workbench.screen) or AboutMui(workbench)).open()


def _open(workbench: Workbench, applications: Sequence[Application]) -> None:
    from muimine.workbench.open_requester import OpenRequester
    from muimine.workbench.opening import open_files

    OpenRequester(workbench, lambda path: open_files(workbench, applications, [path])).open()


def _back_up(workbench: Workbench) -> None:
    from muimine.workbench.backup import BackupWindow

    BackupWindow(workbench).open()
