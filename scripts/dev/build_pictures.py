"""Remake the pictures of the README and the manual. It needs no display.

python scripts/dev/build_pictures.py [NAME...] [--out FOLDER]
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.canvas import Picture
from art.manual import gallery, windows
from art.manual.demo import demo
from art.skins import colourblind, deluxe, mono, workbench

MAKERS: dict[str, Callable[[], Picture | bytes]] = {
    "demo.gif": demo,
    "proof.png": windows.proof,
    "figures-panel.png": windows.figures_panel,
    "replay-window.png": windows.replay,
    "review-window.png": windows.review,
    "statistics-window.png": windows.statistics,
    "study-window.png": windows.study,
    "cursor-maze.png": windows.cursor_maze,
    "lessons.png": partial(windows.previewed, "lessons"),
    "shell.png": partial(windows.previewed, "shell", "shell_term"),
    "screen-magicwb.png": partial(gallery.screen, "magicwb"),
    "screen-plan9.png": partial(gallery.screen, "plan9"),
    "screen-winter.png": partial(gallery.screen, "winter"),
    "screen-workbench13.png": partial(gallery.screen, "workbench13"),
    "skin-colourblind.png": partial(gallery.strips, colourblind.draw),
    "skin-deluxe.png": partial(gallery.strips, deluxe.draw),
    "skin-mono.png": partial(gallery.strips, mono.draw),
    "skin-workbench.png": partial(gallery.strips, workbench.draw),
}


def _main() -> None:
    parser = argparse.ArgumentParser(description="Remake the pictures in docs/images.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture (default: all)")
    images = Path(__file__).resolve().parents[2] / "docs" / "images"
    parser.add_argument("--out", type=Path, default=images, help="where to write them")
    options = parser.parse_args()
    if unknown := set(options.names) - set(MAKERS):
        parser.error(f"no picture is called {min(unknown)}; there are {', '.join(MAKERS)}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.names or MAKERS:
        made = MAKERS[name]()
        if isinstance(made, bytes):
            (options.out / name).write_bytes(made)
        else:
            made.save(options.out / name, optimize=True)


if __name__ == "__main__":
    _main()
