"""The program's own pictures, which no skin changes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

_FOLDER = Path(__file__).with_name("pictures")
APP_ICON, BACKDROP, MUI_LOGO = (_FOLDER / f"{n}.png" for n in ("app_icon", "backdrop", "mui_logo"))


@cache
def picture(file: Path) -> Image.Image:
    # Not Image.open, which would first import the readers of other formats.
    from PIL import PngImagePlugin

    with PngImagePlugin.PngImageFile(file) as image:
        return image.copy()
