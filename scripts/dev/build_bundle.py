"""Build a folder that runs with no Python installed, for this system. Prints the program's path."""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
from bundle.contents import ROOT
from PIL import Image

from muimine.workbench.art import APP_ICON

_PROGRAMS = {"win32": "MUIMine.exe", "darwin": "MUIMine.app/Contents/MacOS/muimine"}


def _build(work: Path) -> Path:
    """bundle/MUIMine.spec finds the icon in `work`, and leaves the licences there."""
    with Image.open(APP_ICON) as icon:  # PyInstaller would enlarge it smoothly.
        icon.resize((1024, 1024), Image.Resampling.NEAREST).save(work / "icon.png")
    spec = Path(__file__).with_name("bundle") / "MUIMine.spec"
    PyInstaller.__main__.run(
        [str(spec), "--log-level=ERROR", f"--workpath={work}", f"--distpath={work / 'dist'}"]
    )
    folder = work / "dist" / "MUIMine"
    if sys.platform == "darwin":  # The application has its own copy of the folder's files.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(work / "dist" / "MUIMine.app", folder)
    elif sys.platform == "win32":
        # Windows ignores case, but a console tries .com before .exe. So `muimine` prints there.
        (folder / "console.exe").rename(folder / "muimine.com")
    shutil.move(work / "licences", folder)
    return folder


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where MUIMine/ goes")
    folder = parser.parse_args().out.absolute() / "MUIMine"
    if folder.exists() and not (folder / "licences" / "MUIMine").is_dir():
        parser.error(f"{folder} is not an earlier bundle, so it will not be replaced.")
    with tempfile.TemporaryDirectory() as work:
        built = _build(Path(work))
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built, folder)
    print(folder / _PROGRAMS.get(sys.platform, "muimine"))


if __name__ == "__main__":
    _main()
