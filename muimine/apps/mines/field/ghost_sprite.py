"""The ghost's picture, which floats over the whole of the main window."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from muimine.apps.mines.field.view import FieldView
from muimine.mui.geometry import Rect
from muimine.mui.resizing import resized
from muimine.play.ghost import GhostPlace, Pose
from muimine.workbench.art import picture

_FRAMES = {Pose.RESTING: 0, Pose.PRESSING: 2, Pose.SHAKING: 3}


class Sprite(NamedTuple):
    """A picture, and the pixels of the screen that it covers."""

    image: Image.Image
    pixels: Rect


def ghost_sprite(ghost: GhostPlace, field: FieldView) -> Sprite:
    """As large as a cell, but never so small that it could be missed."""
    gliding_frame = int(ghost.x + ghost.y) % 2
    image = _frame(_FRAMES.get(ghost.pose, gliding_frame), min(field.tile))
    return Sprite(image, Rect(*field.pixel_at(ghost.x, ghost.y), 0, 0).middle(*image.size))


@lru_cache(maxsize=8)
def _frame(number: int, cell: int) -> Image.Image:
    strip = picture(Path(__file__).with_name("ghost.png"))
    side = strip.height
    frame = strip.crop((number * side, 0, (number + 1) * side, side))
    return resized(frame, (max(side, cell),) * 2)
