"""The applications' icons, and where the user has put them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from muimine.mui.gadgets.icons import Icon, IconBoard
from muimine.mui.geometry import Point
from muimine.workbench.application import Application
from muimine.workbench.art import picture
from muimine.workbench.places import SavedPlace, read_places, write_places
from muimine.workbench.workbench import Workbench


def show_icons(workbench: Workbench, applications: Sequence[Application]) -> None:
    def save(places: Mapping[str, Point]) -> None:
        text = write_places({name: SavedPlace(at) for name, at in places.items()})
        workbench.preferences.change(icon_places=text)

    screen, saved = workbench.screen, read_places(workbench.settings.icon_places)
    own = workbench.looks.imagery.icons
    icons = [
        Icon(app.name, own.get(app.name) or picture(app.icon), app.title, app.open)
        for app in applications
        if app.icon
    ]
    screen.cancel_input()
    screen.backdrop = IconBoard(screen, icons, {name: saved[name].at for name in saved}, save)
    screen.damage(screen.room)


def clean_up_icons(workbench: Workbench, applications: Sequence[Application]) -> None:
    """Put them all back down the side."""
    workbench.preferences.change(icon_places="")
    show_icons(workbench, applications)
