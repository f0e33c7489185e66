"""Rebuild the skins and the program's own pictures from their source in art/.

python scripts/dev/build_art.py [FOLDER]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from art import icons, logos
from art.canvas import Picture
from art.lessons_icon import lessons_icon
from art.skins import colourblind, deluxe, magicwb, mono, plan9, workbench, workbench13
from art.skins.winter import files as winter

_SKINS = {
    "workbench": workbench.draw,
    "magicwb": magicwb.draw,
    "workbench13": workbench13.draw,
    "plan9": plan9.draw,
    "mono": mono.draw,
    "deluxe": deluxe.draw,
    "colourblind": colourblind.draw,
}
_PICTURES = {
    "apps/chasemaze/icon": icons.chasemaze_icon,
    "apps/shell/icon": icons.shell_icon,
    "apps/cursormaze/icon": icons.maze_icon,
    "apps/mines/coach/icon": lessons_icon,
    "apps/mines/field/ghost": icons.ghost,
    "apps/mines/icon": icons.game_icon,
    "apps/mines/logo": logos.logo,
    "workbench/pictures/app_icon": icons.app_icon,
    "workbench/pictures/backdrop": icons.backdrop,
    "workbench/pictures/mui_logo": logos.mui_logo,
}


def _files() -> Iterator[tuple[str, Picture | str | bytes]]:
    for name, draw_skin in _SKINS.items():
        for file, content in draw_skin().files().items():
            yield f"skins/{name}/{file}", content
    for file, content in winter.files().items():
        yield f"skins/winter/{file}", content
    for name, draw_picture in _PICTURES.items():
        yield f"muimine/{name}.png", draw_picture()


def _main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild every picture that MUIMine ships.")
    checkout = Path(__file__).resolve().parents[2]
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=checkout,
        help="where to write (default: this checkout)",
    )
    folder = parser.parse_args().folder
    for name, content in _files():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8", newline="\n")
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            content.save(path, optimize=True)


if __name__ == "__main__":
    _main()
