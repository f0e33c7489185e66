"""The gallery of skins."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from art.canvas import Picture, enlarged
from art.manual.tiles import every_tile
from art.skin import Skin

_CELL_WIDTH = 32
_CHRISTMAS_EVE = "2026-12-24"  # Winter changes with the date.


def screen(skin: str) -> bytes:
    """The whole screen, as a PNG file. It is drawn in an empty home, away from the user's files."""
    with TemporaryDirectory() as home:
        out = Path(home, "screen.png")
        options = "--screen", "--scale=2", f"--date={_CHRISTMAS_EVE}", f"--out={out}"
        subprocess.run(
            [sys.executable, "-m", "muimine", "skin", "preview", skin, *options],
            env=os.environ | {"MUIMINE_HOME": home, "LANGUAGE": "en"},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return out.read_bytes()


def strips(draw_skin: Callable[[], Skin]) -> Picture:
    """Every tile and face, with cells of the same size whatever the skin."""
    skin = draw_skin()
    return enlarged(every_tile(skin), _CELL_WIDTH // skin.tiles.covered.width).convert("RGB")
