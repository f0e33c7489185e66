"""Reading a picture that the player wants behind the windows."""

from pathlib import Path

from muimine.content.files import read_limited
from muimine.errors import blaming
from muimine.formats.archives.archive import MAX_UNPACKED
from muimine.formats.pictures.picture import read_picture
from muimine.mui.theme.wallpaper import Fit, Wallpaper

_LEAST_SCENE = 320  # The width of the Amiga's smallest screen.


def read_backdrop(path: Path) -> Wallpaper:
    """A small picture is taken for a pattern, and a large one for a scene."""
    with blaming(path):
        image = read_picture(read_limited(path, MAX_UNPACKED))
    return Wallpaper(image, Fit.TILE if max(image.size) < _LEAST_SCENE else Fit.FILL)
