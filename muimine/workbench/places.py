"""Where icons and windows were left, and the text that this is stored as."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from muimine.mui.geometry import Extent, Point

_ENTRY = r"(\w+) (-?\d{1,5}),(-?\d{1,5})(?: (\d{1,5})x(\d{1,5}))?"


class SavedPlace(NamedTuple):
    """A point and, for a window that the user has resized, a size. Both are in units."""

    at: Point
    extent: Extent | None = None

    def __str__(self) -> str:
        size = f" {self.extent.width}x{self.extent.height}" if self.extent else ""
        return f"{self.at.x},{self.at.y}{size}"


def write_places(places: Mapping[str, SavedPlace]) -> str:
    return "; ".join(f"{name} {place}" for name, place in places.items())


def read_places(text: str) -> dict[str, SavedPlace]:
    """The reverse of `write_places`. An entry that makes no sense is left out."""
    places = {}
    for entry in filter(None, text.split("; ")):
        if found := re.fullmatch(_ENTRY, entry):
            name, x, y, width, height = found.groups()
            extent = Extent(int(width), int(height)) if width else None
            places[name] = SavedPlace(Point(int(x), int(y)), extent)
    return places
