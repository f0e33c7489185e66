"""The desktop's own pictures, which no skin changes."""

from functools import cache
from pathlib import Path

from PIL import Image, PngImagePlugin


def file(name: str) -> Path:
    return Path(__file__).with_name("pictures") / f"{name}.png"


@cache
def picture(name: str) -> Image.Image:
    # Not Image.open, which would first import the readers of other formats.
    with PngImagePlugin.PngImageFile(file(name)) as image:
        return image.copy()
