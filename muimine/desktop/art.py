"""The desktop's own pictures, which no skin changes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image


def file(name: str) -> Path:
    return Path(__file__).with_name("pictures") / f"{name}.png"


@cache
def picture(name: str) -> Image.Image:
    # Not Image.open, which would first import the readers of other formats.
    from PIL import PngImagePlugin

    with PngImagePlugin.PngImageFile(file(name)) as image:
        return image.copy()
