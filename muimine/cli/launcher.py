"""`muimine launcher`: add the game to the Linux desktop's menu of applications."""

from __future__ import annotations

import re
import sys
from pathlib import Path

import platformdirs

from muimine.cli.usage import Parser
from muimine.content.files import write_atomically
from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr
from muimine.workbench import art


def run(arguments: list[str]) -> int:
    examples = ("muimine launcher", "muimine launcher --remove")
    parser = Parser(
        "muimine launcher", tr("Add MUIMine to the menu of applications, on Linux."), examples
    )
    parser.add_argument("--remove", action="store_true", help=tr("take it out again"))
    options = parser.parse_args(arguments)
    if sys.platform in ("win32", "darwin"):
        raise Problem(tr("This command is only for Linux desktops."))
    data = platformdirs.user_data_path()
    entry = data / "applications" / "muimine.desktop"
    icon = data / "icons" / "hicolor" / "64x64" / "apps" / "muimine.png"
    if options.remove:
        for path in entry, icon:
            with blaming(path):
                path.unlink(missing_ok=True)
        return 0
    write_atomically(icon, art.APP_ICON.read_bytes())
    write_atomically(entry, _entry(Path(sys.executable)).encode())
    print(printable(str(entry)))
    return 0


def _entry(python: Path) -> str:
    # The format escapes twice over: once as an argument in quotes, and once as any value.
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(python))
    value = argument.replace("\\", "\\\\").replace("%", "%%")
    return (
        "[Desktop Entry]\n"
        "Type=Application\n"
        "Name=MUIMine\n"
        f"Comment={printable(tr('Clear the field without touching a mine.'))}\n"
        f'Exec="{value}" -m muimine\n'
        "Icon=muimine\n"
        "Terminal=false\n"
        "Categories=Game;LogicGame;\n"
        "Keywords=minesweeper;mines;amiga;\n"
        "StartupWMClass=MUIMine\n"
    )
