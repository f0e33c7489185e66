"""The styles of borders, frames and menus, by the names that skins and settings give them."""

from __future__ import annotations

from collections.abc import Mapping

from muimine.mui.theme.pens import RGB, make_pens
from muimine.mui.theme.theme import Theme
from muimine.mui.theme.workbench3 import WORKBENCH_3

STYLE_NAMES = ("workbench3", "workbench13", "xen", "flat")


def style_theme(name: str, pens: Mapping[str, RGB]) -> Theme:
    """A style in the given pens, which may be few or none. An unknown name gives the first style.

    Equal arguments give equal themes.
    """
    match name:
        case "workbench13":
            from muimine.mui.theme.workbench13 import workbench13_theme

            return workbench13_theme(pens)
        case "xen":
            from muimine.mui.theme.xen import xen_theme

            return xen_theme(pens)
        case "flat":
            from muimine.mui.theme.flat import flat_theme

            return flat_theme(pens)
        case _:
            return WORKBENCH_3._replace(pens=make_pens(pens))
