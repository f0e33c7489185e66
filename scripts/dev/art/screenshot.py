"""The whole screen in an installed skin, for the gallery in the docs."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def screenshot(skin: str, date: str) -> bytes:
    """As a PNG file. The game draws it in an empty home, so the user's own files play no part."""
    with TemporaryDirectory() as home:
        out = Path(home, "screen.png")
        options = "--screen", "--scale=2", f"--date={date}", f"--out={out}"
        subprocess.run(
            [sys.executable, "-m", "muimine", "skin", "preview", skin, *options],
            env=os.environ | {"MUIMINE_HOME": home, "LANGUAGE": "en"},
            check=True,
        )
        return out.read_bytes()
