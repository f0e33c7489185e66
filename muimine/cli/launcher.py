"""`muimine launcher`: add the game, and the files that it opens, to a Linux desktop."""

from __future__ import annotations

import re
import subprocess
import sys
from contextlib import suppress
from html import escape
from pathlib import Path

import platformdirs

from muimine.cli.usage import Parser
from muimine.content.files import write_atomically
from muimine.errors import Problem, blaming, printable
from muimine.i18n import tr
from muimine.processes import is_bundle
from muimine.workbench import art

_REPLAY, _BOARD = "application/x-minesweeper-replay", "application/x-minesweeper-board"
_EXTENSIONS = {
    _REPLAY: ("avf", "evf", "mvf", "rawvf", "rmv"),
    _BOARD: ("abf", "board", "mbf", "mine"),
}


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
    files = {
        data / "icons" / "hicolor" / "64x64" / "apps" / "muimine.png": art.APP_ICON.read_bytes(),
        data / "mime" / "packages" / "muimine.xml": _file_types().encode(),
        entry: _entry().encode(),
    }
    for path, content in files.items():
        if options.remove:
            with blaming(path):
                path.unlink(missing_ok=True)
        else:
            write_atomically(path, content)
    _update_index("update-mime-database", data / "mime")
    _update_index("update-desktop-database", entry.parent)
    if not options.remove:
        print(printable(str(entry)))
    return 0


def _update_index(tool: str, folder: Path) -> None:
    with suppress(OSError):  # A desktop that lacks the tool has no such index.
        subprocess.run([tool, folder], capture_output=True, check=False)


def _entry() -> str:
    # The format escapes twice over: once as an argument in quotes, and once as any value.
    argument = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable)
    value = argument.replace("\\", "\\\\").replace("%", "%%")
    command = f'"{value}"' if is_bundle() else f'"{value}" -m muimine'
    return (
        "[Desktop Entry]\n"
        "Type=Application\n"
        "Name=MUIMine\n"
        f"Comment={printable(tr('Clear the field without touching a mine.'))}\n"
        f"Exec={command} %f\n"
        "Icon=muimine\n"
        "Terminal=false\n"
        "Categories=Game;LogicGame;\n"
        "Keywords=minesweeper;mines;amiga;\n"
        f"MimeType={_REPLAY};{_BOARD};\n"
        "StartupWMClass=MUIMine\n"
    )


def _file_types() -> str:
    names = {
        # i18n: What a file manager calls this kind of file.
        _REPLAY: tr("Minesweeper replay"),
        # i18n: What a file manager calls this kind of file.
        _BOARD: tr("Minesweeper board"),
    }
    lines = ['<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">']
    for kind, extensions in _EXTENSIONS.items():
        lines += [
            f'  <mime-type type="{kind}">',
            f"    <comment>{escape(printable(names[kind]))}</comment>",
            '    <icon name="muimine"/>',
            *(f'    <glob pattern="*.{extension}"/>' for extension in extensions),
            "  </mime-type>",
        ]
    return "\n".join([*lines, "</mime-info>", ""])
