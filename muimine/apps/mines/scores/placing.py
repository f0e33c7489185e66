"""Finding a place for a window that leaves the game in sight."""

from __future__ import annotations

from muimine.mui.geometry import Extent, Rect

GAP = 4
"""Between the game's window and one that is put beside it."""


def place_beside(game: Rect, extent: Extent, room: Rect) -> Rect:
    """Right or left of the game, or below or above it: the first of those that hides the least."""
    middle = game.middle(*extent)
    places = (
        middle._replace(x=game.right + GAP),
        middle._replace(x=game.x - GAP - extent.width),
        middle._replace(y=game.bottom + GAP),
        middle._replace(y=game.y - GAP - extent.height),
    )

    def hidden(place: Rect) -> int:
        part = place & game
        return part.width * part.height if part else 0

    return min((place.kept_in(room) for place in places), key=hidden)
